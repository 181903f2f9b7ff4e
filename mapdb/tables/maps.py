"""Records of the maps between OpenCL C's enums and flags and SPIR-V's."""

import re
from dataclasses import dataclass

from mapdb.errors import TableError
from mapdb.rules.primitives import PRIMITIVES
from mapdb.tables.grammar import Grammar, kind_named
from mapdb.tables.nodes import Faults, Node, Place, optional_text

# A helper has a case for every combination of a mask's bits.
MOST_BITS = 8


@dataclass(frozen=True, slots=True)
class MapValue:
    place: Place
    name: str
    number: int
    # An enumerant, or "" for a plain number.
    spirv_name: str
    spirv_number: int
    comes_back: bool


@dataclass(frozen=True, slots=True)
class ValueMap:
    """`field` has the bits of the OpenCL value that are read, or 0 for all."""

    place: Place
    name: str
    is_mask: bool
    kind: str
    helper: str
    field: int
    values: tuple[MapValue, ...]


def read_maps(section: Node, is_mask: bool, grammar: Grammar, faults: Faults) -> list[ValueMap]:
    found = []
    for name, node in section.mapping().items():
        with faults.at(node.place):
            fields = node.fields(
                ["kind", "values"], ["helper"] if is_mask else ["helper", "field", "forward"]
            )
            helper = optional_text(fields, "helper", name)
            for word in (name, helper):
                if not re.fullmatch(r"[a-z][a-z0-9_]*", word) or word in PRIMITIVES:
                    raise TableError(f"'{word}' cannot name a map: use lower case, and no primitive's name")
            kind = fields["kind"].text()
            values = [
                _read_value(key, value, kind, heading == "values", grammar)
                for heading in ("values", "forward")
                if heading in fields
                for key, value in fields[heading].mapping().items()
            ]
            _check_values(values, is_mask)
            field = fields["field"].number() if "field" in fields else 0
            found.append(ValueMap(node.place, name, is_mask, kind, helper, field, tuple(values)))
    return found


def _read_value(name: str, node: Node, kind: str, comes_back: bool, grammar: Grammar) -> MapValue:
    if len(node.items()) != 2:
        raise node.fault("expected [the number in OpenCL C, the SPIR-V enumerant]")
    number, enumerant = node.items()
    if not 0 <= number.number() < 1 << 32:
        raise node.fault("the number does not fit in 32 bits")
    if kind == "LiteralInteger":
        return MapValue(node.place, name, number.number(), "", enumerant.number() & 0xFFFFFFFF, comes_back)
    try:
        entry = kind_named(grammar, kind).entry(enumerant.text())
        return MapValue(node.place, name, number.number(), entry.name, entry.number, comes_back)
    except TableError as error:
        raise node.fault(error.cause) from None


def _check_values(values: list[MapValue], is_mask: bool) -> None:
    if not values or (is_mask and len(values) > MOST_BITS):
        raise TableError(f"a map needs values, and a mask at most {MOST_BITS}")
    seen: dict[tuple[str, int], MapValue] = {}
    for value in values:
        if is_mask and (value.number.bit_count() != 1 or value.spirv_number.bit_count() != 1):
            raise TableError("each side of a mask's value must be one bit", str(value.place))
        for key in [("cl", value.number), ("spv", value.spirv_number)][: 1 + value.comes_back]:
            if (first := seen.setdefault(key, value)) is not value:
                raise TableError(
                    f"{value.name} clashes with {first.name}, at {first.place}", str(value.place)
                )
