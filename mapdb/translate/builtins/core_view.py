"""Shows a rule the SPIR-V instruction that an ordinary LLVM instruction came from."""

from __future__ import annotations

from mapdb.generated.instructions import BINARY_OPERATORS
from mapdb.llvm.instructions import Instruction, SpirvInstruction
from mapdb.llvm.types import scalar_width
from mapdb.llvm.values import Value


def as_spirv(value: Value) -> SpirvInstruction | None:
    """Only for arithmetic and bit operations on numbers, where the two languages agree."""
    if isinstance(value, SpirvInstruction):
        return value
    if not isinstance(value, Instruction) or value.op not in BINARY_OPERATORS or scalar_width(value.type) < 2:
        return None
    return SpirvInstruction(BINARY_OPERATORS[value.op], value.type, value.operands)
