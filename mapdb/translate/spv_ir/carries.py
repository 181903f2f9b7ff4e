"""Addition and subtraction with a carry, which every consumer of LLVM has as intrinsics."""

from __future__ import annotations

from mapdb.llvm.builder import Builder
from mapdb.llvm.instructions import SpirvInstruction
from mapdb.llvm.types import I1, VectorType, scalar_of, shaped_like, struct_of
from mapdb.llvm.values import Undefined, Value
from mapdb.translate.spv_ir.declarations import Declarations


def with_carry(
    builder: Builder, declarations: Declarations, instruction: SpirvInstruction, intrinsic: str
) -> Value:
    """The result and its carry as a pair. SPIR-V's carry is as wide as the result, and LLVM's is a bool."""
    number = instruction.operands[0].type
    lanes = f"v{number.length}" if isinstance(number, VectorType) else ""
    symbol = f"{intrinsic}.{lanes}{scalar_of(number).keyword}"
    flagged = struct_of((number, shaped_like(number, I1)))
    call = declarations.call(builder, symbol, flagged, instruction.operands, {})
    result, flag = builder.extract_value(call, 0), builder.extract_value(call, 1)
    carry = builder.cast("zext", flag, number)
    return builder.insert_value(builder.insert_value(Undefined(instruction.type, True), result, 0), carry, 1)
