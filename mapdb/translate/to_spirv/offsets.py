"""Addresses inside the types that SPIR-V would lay out differently, because they hold an empty array."""

from __future__ import annotations

from mapdb.llvm.instructions import Instruction
from mapdb.llvm.layout import DataLayout
from mapdb.llvm.types import I8, ArrayType, IntegerType, StructType, Type, VectorType, array_of
from mapdb.llvm.values import ConstantInt, Value


def byte_steps(instruction: Instruction, layout: DataLayout, size: IntegerType) -> list[tuple[Type, Value]]:
    """A `getelementptr` as steps that each pass over a number of bytes, or of arrays of them."""
    assert instruction.subject is not None
    reached: Type = array_of(instruction.subject, 1)
    steps: list[tuple[Type, Value]] = []
    offset = 0
    for index in instruction.operands[1:]:
        if isinstance(reached, StructType):
            assert isinstance(index, ConstantInt)
            offset += layout.member_offsets(reached)[index.value]
            reached = reached.members[index.value]
            continue
        assert isinstance(reached, (ArrayType, VectorType))
        reached = reached.element
        stride = layout.size_of(reached)
        if isinstance(index, ConstantInt):
            offset += stride * index.signed()
        elif stride:
            steps.append((array_of(I8, stride), index))
    steps.append((I8, ConstantInt(size, offset)))
    return steps
