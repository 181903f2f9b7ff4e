"""The types that indices lead to. Each function gives None for an index that names no member."""

from __future__ import annotations

from mapdb.llvm.types import ArrayType, StructType, Type, VectorType
from mapdb.llvm.values import ConstantAggregate, ConstantInt, Value


def member_type(whole: Type, index: int) -> Type | None:
    if isinstance(whole, (ArrayType, VectorType)):
        return whole.element
    return whole.members[index] if isinstance(whole, StructType) and index < len(whole.members) else None


def indexed_member(whole: Type, index: Value) -> Type | None:
    # An index into a struct may be a vector of equal lanes.
    lane = index.elements[0] if isinstance(index, ConstantAggregate) and index.elements else index
    return member_type(whole, lane.value if isinstance(lane, ConstantInt) else 0)


def indexed_type(source: Type, indices: list[Value]) -> Type | None:
    """For the indices of a `getelementptr` after its first."""
    reached = source
    for index in indices:
        member = indexed_member(reached, index)
        if member is None:
            return None
        reached = member
    return reached
