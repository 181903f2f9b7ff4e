"""Converts single operands between the way that LLVM holds them and the way that SPIR-V does."""

from __future__ import annotations

import struct
from typing import Final

from mapdb.errors import InputError
from mapdb.generated.metadata import HINTED_TYPES, HINTED_TYPES_BACK
from mapdb.llvm import types
from mapdb.llvm.values import ConstantFloat, ConstantInt, MetadataNode, MetadataString, Undefined, Value
from mapdb.spirv import grammar
from mapdb.spirv.operands import known_entry

# A word, a string, or an undefined value that stands for the id of its type.
SpirvOperand = int | str | Value

WORD: Final = 0xFFFFFFFF
_MOST_DIGITS: Final = 20
_SCALARS: Final[dict[str, types.Type]] = {
    type.keyword: type
    for type in (types.I8, types.I16, types.I32, types.I64, types.HALF, types.FLOAT, types.DOUBLE)
}


class Enumerant:
    """A decoration, execution mode or control, with its operands. An id of a constant stands as its value."""

    __slots__ = ("kind", "number", "operands")

    def __init__(self, kind: str, number: int, operands: list[SpirvOperand]) -> None:
        self.kind = kind
        self.number = number
        self.operands = operands


def takes_ids(enumerant: Enumerant) -> bool:
    entry = known_entry(grammar.kind(enumerant.kind), enumerant.number)
    return any(operand.kind.startswith("Id") for operand in entry.operands)


def operand_kind(entry: grammar.Entry, position: int) -> str:
    """The last operand may repeat."""
    return entry.operands[min(position, len(entry.operands) - 1)].kind


def integer_in(value: Value | None) -> int | None:
    """Attributes and annotations hold numbers as text."""
    if isinstance(value, ConstantInt):
        return value.value if value.width < 32 else value.signed()
    if isinstance(value, MetadataString):
        digits = value.text.removeprefix("-")
        if digits.isascii() and digits.isdigit() and len(digits) <= _MOST_DIGITS:
            return int(value.text)
    return None


def word_in(value: Value | None) -> int | None:
    number = integer_in(value)
    return number & WORD if number is not None and -(1 << 31) <= number <= WORD else None


def spirv_operand(value: Value | None, kind: str) -> SpirvOperand | None:
    """The value as an operand of this kind, if it can be one."""
    if kind == "LiteralString":
        return value.text if isinstance(value, MetadataString) else None
    if kind == "LiteralFloat" and not isinstance(value, ConstantInt):
        return _float_word(value)
    if kind == "IdRef" and isinstance(value, Undefined):
        return value
    if kind.startswith("Id") and isinstance(value, MetadataNode) and len(value.operands) == 1:
        return word_in(value.operands[0])
    word, enumeration = word_in(value), grammar.kind(kind)
    if enumeration.category != "ValueEnum":
        return word
    if word is None:
        return enumeration.numbers.get(value.text) if isinstance(value, MetadataString) else None
    return None if enumeration.entry(word) is None else word


def _float_word(value: Value | None) -> int | None:
    if isinstance(value, ConstantFloat):
        return value.bits if value.type is types.FLOAT else None
    if not isinstance(value, MetadataString):
        return None
    try:
        return int.from_bytes(struct.pack("<f", float(value.text)), "little")
    except (ValueError, OverflowError):
        return None


def llvm_operand(operand: SpirvOperand, kind: str) -> Value:
    if isinstance(operand, int):
        return (
            ConstantFloat(types.FLOAT, operand) if kind == "LiteralFloat" else ConstantInt(types.I32, operand)
        )
    return MetadataString(operand) if isinstance(operand, str) else operand


def text_of(value: Value) -> str:
    """An operand as an attribute or an annotation spells it."""
    if isinstance(value, ConstantInt):
        return str(value.value)
    if isinstance(value, ConstantFloat):
        number: float = struct.unpack("<f", value.bits.to_bytes(4, "little"))[0]
        # Consumers are used to six decimals, which not every number fits in.
        usual = f"{number:f}"
        return usual if _float_word(MetadataString(usual)) == value.bits else repr(number)
    return value.text if isinstance(value, MetadataString) else ""


def vector_type_number(sample: Value | None) -> Value | None:
    """The number of a value's type: the count of lanes in its high half, and the scalar in its low."""
    if sample is None or types.scalar_of(sample.type).keyword not in HINTED_TYPES:
        return None
    lanes = sample.type.length if isinstance(sample.type, types.VectorType) else 0
    return ConstantInt(types.I32, lanes << 16 | HINTED_TYPES[types.scalar_of(sample.type).keyword])


def vector_type_sample(number: int) -> Value:
    lanes, code = number >> 16, number & 0xFFFF
    if code not in HINTED_TYPES_BACK:
        raise InputError(f"{code} is not the number of a scalar type")
    scalar = _SCALARS[HINTED_TYPES_BACK[code]]
    return Undefined(types.vector_of(scalar, lanes) if lanes > 1 else scalar, True)
