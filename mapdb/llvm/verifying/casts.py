"""Which casts there are between two types."""

from __future__ import annotations

from mapdb.llvm.types import (
    FloatType,
    IntegerType,
    PointerType,
    TargetType,
    Type,
    VectorType,
    lanes_of,
    scalar_of,
    scalar_width,
)


def is_valid_cast(op: str, source: Type, target: Type) -> bool:
    if op == "bitcast":
        return _is_valid_bitcast(source, target)
    if isinstance(source, VectorType) != isinstance(target, VectorType) or lanes_of(source) != lanes_of(
        target
    ):
        return False
    before, after = scalar_of(source), scalar_of(target)
    if isinstance(before, IntegerType):
        if isinstance(after, IntegerType):
            widens = op == "zext" or op == "sext"
            return before.width < after.width if widens else op == "trunc" and before.width > after.width
        if isinstance(after, FloatType):
            return op == "uitofp" or op == "sitofp"
        return op == "inttoptr" and isinstance(after, PointerType)
    if isinstance(before, FloatType):
        if isinstance(after, FloatType):
            return (
                before.width < after.width
                if op == "fpext"
                else op == "fptrunc" and before.width > after.width
            )
        return isinstance(after, IntegerType) and (op == "fptoui" or op == "fptosi")
    if isinstance(before, PointerType):
        if isinstance(after, PointerType):
            return op == "addrspacecast" and before.space != after.space
        return isinstance(after, IntegerType) and (op == "ptrtoint" or op == "ptrtoaddr")
    return False


def _is_valid_bitcast(source: Type, target: Type) -> bool:
    before, after = scalar_of(source), scalar_of(target)
    if isinstance(before, PointerType) and isinstance(after, PointerType):
        return before.space == after.space and lanes_of(source) == lanes_of(target)
    if isinstance(source, TargetType) and isinstance(target, TargetType):
        return True
    bits = scalar_width(source) * lanes_of(source)
    return bits != 0 and bits == scalar_width(target) * lanes_of(target)
