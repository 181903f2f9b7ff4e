"""A module's specialisation constants, and the values that a user gives them."""

from __future__ import annotations

import struct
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


def specialised_bits(module: Module, values: dict[int, tuple[str, int | float]]) -> dict[int, int]:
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
        except (OverflowError, struct.error):
            raise OptionError(
                f"{value!r} does not fit specialisation constant {spec_id}, an {types[spec_id]}"
            ) from None
    return bits


def _bits(type: str, value: int | float) -> int:
    if type in FLOAT_FORMATS:
        return int.from_bytes(struct.pack(FLOAT_FORMATS[type], value), "little")
    limit = 1 << min(int(type[1:]), 64)
    if not isinstance(value, int) or not -limit // 2 <= value < limit:
        raise OverflowError
    return value % limit
