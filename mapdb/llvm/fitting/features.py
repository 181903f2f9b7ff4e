"""What instructions and constant expressions may say in each version of LLVM."""

from __future__ import annotations

from typing import Final

from mapdb.errors import UnsupportedError
from mapdb.generated.syntax import ATOMIC_OPERATION_SINCE, EXPRESSION_UNTIL, FLAGS_SINCE
from mapdb.llvm.instructions import Call, Instruction

_NO_KERNEL_CALLS_SINCE: Final = 21


class OutdatedExpressionError(UnsupportedError):
    """The dialect has the operation only as an instruction."""


def flags_in(instruction: Instruction, llvm: int) -> tuple[str, ...]:
    """A flag that the version lacks is a promise about the code, and can be left out."""
    if llvm >= FLAGS_SINCE.get(instruction.op, 0):
        return instruction.flags
    return ("inbounds",) if "inbounds" in instruction.flags else ()


def check_expression(op: str, llvm: int) -> None:
    if op in EXPRESSION_UNTIL and llvm >= EXPRESSION_UNTIL[op]:
        raise OutdatedExpressionError(
            f"'{op}' is a constant expression only before LLVM {EXPRESSION_UNTIL[op]}; "
            "choose such a version with --dialect"
        )


def check_atomic_operation(operation: str, llvm: int) -> None:
    since = ATOMIC_OPERATION_SINCE.get(operation, 0)
    if llvm < since:
        raise UnsupportedError(f"atomicrmw {operation} needs --dialect llvm{since} or later")


def check_call(call: Call, llvm: int) -> None:
    if llvm >= _NO_KERNEL_CALLS_SINCE and call.convention == "spir_kernel":
        raise UnsupportedError(f"LLVM {llvm} allows no call to a kernel; choose an earlier --dialect")
