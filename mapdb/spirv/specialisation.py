"""A module's specialisation constants, and the values that a user gives them."""

from __future__ import annotations

import math
import struct
from decimal import Decimal
from typing import Final

from mapdb.errors import InputError, OptionError
from mapdb.generated import op
from mapdb.generated.enums import Decoration
from mapdb.spirv.module import Module

FLOAT_FORMATS: Final = {"f16": "<e", "f32": "<f", "f64": "<d"}


def specialisation_types(module: Module) -> dict[int, str]:
    """The type of each constant, such as "i1", "i32" or "f64", by its SpecId."""
    spec_ids: dict[int, int] = {}
    type_names: dict[int, str] = {}
    found: dict[int, str] = {}
    for instruction in module.instructions:
        opcode, words = instruction.opcode, instruction.operands
        if opcode == op.Decorate and words[1] == Decoration.SpecId:
            spec_ids[words[0]] = words[2]
        elif opcode == op.TypeBool:
            type_names[instruction.result] = "i1"
        elif opcode == op.TypeInt or (opcode == op.TypeFloat and len(words) > 1):
            # A float of another encoding than IEEE's is given by its bits.
            type_names[instruction.result] = f"i{words[0]}"
        elif opcode == op.TypeFloat:
            type_names[instruction.result] = f"f{words[0]}"
        elif instruction.result in spec_ids:
            if instruction.type not in type_names:
                raise InputError(f"id {instruction.result} has a SpecId, but is not a scalar constant")
            found[spec_ids[instruction.result]] = type_names[instruction.type]
    return found


def size_of(type: str) -> int:
    return (int(type[1:]) + 7) // 8


def specialised_bits(module: Module, values: dict[int, tuple[str, int | float | str]]) -> dict[int, int]:
    """The bits of each value. One comes with the type that it was given as, or "" for the constant's own."""
    types = specialisation_types(module)
    bits: dict[int, int] = {}
    for spec_id, (given, value) in values.items():
        if spec_id not in types:
            raise OptionError(f"there is no specialisation constant {spec_id}; --spec-const-info lists them")
        if given and size_of(given) != size_of(types[spec_id]):
            raise OptionError(f"specialisation constant {spec_id} is an {types[spec_id]}, not an {given}")
        try:
            bits[spec_id] = _bits(given or types[spec_id], value)
        except (OverflowError, ValueError, struct.error):
            raise OptionError(
                f"{value!r} does not fit specialisation constant {spec_id}, an {types[spec_id]}"
            ) from None
    return bits


def _bits(type: str, value: int | float | str) -> int:
    if isinstance(value, str):
        return _written_float(type, value.lower())
    if type in FLOAT_FORMATS:
        return int.from_bytes(struct.pack(FLOAT_FORMATS[type], value), "little")
    limit = 1 << min(int(type[1:]), 64)
    if not isinstance(value, int) or not -limit // 2 <= value < limit:
        raise OverflowError
    return value % limit


def _written_float(type: str, text: str) -> int:
    """The bits of "1.5", of "0x1.8p0", or of "0x3fc00000", which gives them itself."""
    if text.startswith("0x") and "." not in text and "p" not in text:
        return _bits(f"i{type[1:]}", int(text, 16))
    if "x" in text:
        return _bits(type, float.fromhex(text))
    number = float(text)
    if type != "f64" and number and math.isfinite(number):
        number = _rounded_to_odd(number, Decimal(text))
    return _bits(type, number)


def _rounded_to_odd(nearest: float, exact: Decimal) -> float:
    """Of the two doubles around a number, the odd one. It is never halfway between two narrower floats."""
    if Decimal(nearest) == exact or _bits("f64", nearest) & 1:
        return nearest
    return math.nextafter(nearest, math.inf if exact > Decimal(nearest) else -math.inf)
