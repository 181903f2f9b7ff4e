"""The constants that only debug information names. They must ask nothing more of a device."""

from __future__ import annotations

from typing import Final

from mapdb.errors import UnsupportedError
from mapdb.llvm.module import Function, Global
from mapdb.llvm.types import FLOAT, I1, I8, I32, I64, PointerType, Type, VectorType, integer, pointer_to
from mapdb.llvm.values import (
    ConstantAggregate,
    ConstantFloat,
    ConstantInt,
    ConstantNull,
    Undefined,
    Value,
)
from mapdb.translate.debug.items import without_casts
from mapdb.translate.to_spirv.writer import Writer

# Every device has these, and vectors of up to four of them.
_PLAIN_TYPES: Final = (I1, I32, I64, FLOAT)
_PLAIN_LANES: Final = (2, 3, 4)
_GENERIC_SPACE: Final = 4


def constant_id(writer: Writer, value: Value) -> int:
    """The id of the constant, or of an integer with its bits. 0 if there can be none."""
    value = without_casts(value)
    if isinstance(value, Function):
        declared = writer.declarations.by_function.get(value)
        return 0 if declared is None else declared.id
    if isinstance(value, Global):
        return writer.variable_ids.get(value, 0)
    type = value.type
    if isinstance(type, PointerType) and type.pointee is None:
        type = pointer_to(I8, type.space)
    if _is_at_hand(writer, type) and _is_plain(value):
        try:
            return writer.operand(value, type)
        except UnsupportedError:
            return 0
    if isinstance(value, Undefined):
        return writer.undefined(I32)
    if isinstance(value, ConstantNull) and isinstance(type, PointerType):
        return writer.types.integer_constant(I64, 0)
    if isinstance(value, (ConstantInt, ConstantFloat)):
        bits = value.value if isinstance(value, ConstantInt) else value.bits
        if not bits >> 64:
            is_wide = bits >> 32 or value.type.keyword == "double"
            return writer.types.integer_constant(integer(64 if is_wide else 32), bits)
    return 0


def _is_at_hand(writer: Writer, type: Type) -> bool:
    if type in _PLAIN_TYPES or type in writer.types.ids:
        return True
    if isinstance(type, VectorType):
        return type.length in _PLAIN_LANES and _is_at_hand(writer, type.element)
    return isinstance(type, PointerType) and type.pointee is I8 and type.space < _GENERIC_SPACE


def _is_plain(value: Value) -> bool:
    lanes = value.elements if isinstance(value, ConstantAggregate) else [value]
    return all(isinstance(each, (ConstantInt, ConstantFloat, ConstantNull, Undefined)) for each in lanes)
