"""Keeps strict floating-point operations apart from relaxed ones.

LLVM fuses or reorders two operations only if both allow it. In SPIR-V the one that uses a result decides
alone. So an operation loses that leave if an operand may come from one that does not give it.
"""

from __future__ import annotations

from typing import Final

from mapdb.llvm.instructions import Instruction
from mapdb.llvm.module import Module
from mapdb.llvm.travel import Travel, instructions_of
from mapdb.llvm.values import Value
from mapdb.translate.options import Options

_ROUNDING: Final = frozenset(["fadd", "fsub", "fmul", "fdiv", "frem"])
_RELAYING: Final = frozenset(
    [
        *("phi", "select", "fneg", "fpext", "fptrunc", "bitcast"),
        *("extractelement", "insertelement", "shufflevector", "extractvalue", "insertvalue"),
    ]
)
_FAST: Final = ("reassoc", "nnan", "ninf", "nsz", "arcp", "contract", "afn")


def protect_strict_operations(module: Module, options: Options) -> None:
    operations = [
        instruction
        for function in module.functions
        for instruction in instructions_of(function)
        if instruction.op in _ROUNDING or (instruction.op == "spirv" and instruction.flags)
    ]
    travel: Travel | None = None
    withdrawn: list[tuple[Instruction, str]] = []
    for flag in ("contract", "reassoc"):
        relaxed = [each for each in operations if _has(each, flag)]
        strict: list[Value] = [each for each in operations if each.op in _ROUNDING and not _has(each, flag)]
        if relaxed and strict:
            travel = travel or Travel(module)
            reached = travel.reached_from(strict, _relayed)
            withdrawn += [(each, flag) for each in relaxed if not reached.isdisjoint(each.operands)]
    for instruction, flag in withdrawn:
        flags = _FAST if "fast" in instruction.flags else instruction.flags
        instruction.flags = tuple([each for each in flags if each != flag])


def _has(instruction: Instruction, flag: str) -> bool:
    return flag in instruction.flags or "fast" in instruction.flags


def _relayed(instruction: Instruction) -> list[Value]:
    return instruction.operands if instruction.op in _RELAYING else []
