"""Every operation that a step may apply, with what it takes and gives. docs/programs.md describes them."""

from dataclasses import dataclass
from typing import Literal

from mapdb.rules.primitives import GUARD, PRIMITIVES, Primitive

Sort = Literal[
    "value",
    "values",
    "type",
    "word",  # an unsigned number of 32 bits
    "words",
    "number",  # any integer or float
    "instruction",
    "map",
    "builtin",  # the name of one
    "decorations",  # each as its number followed by its operands
    "optional_bits",  # each as its word and its requirement
    "demands",  # each as a type and the value that must have it, or a variable and its literal
]


@dataclass(frozen=True, slots=True)
class Operation:
    parameters: dict[str, Sort]
    gives: Literal["value", "values"] | None = "value"


# Each language spells these in its own way.
INDEXING = {
    "item": Operation({"list": "values", "index": "word"}),
    "items_from": Operation({"list": "values", "index": "word"}, "values"),
}


def _parameters(primitive: Primitive) -> dict[str, Sort]:
    return {
        name: sort if sort == "value" or sort == "values" else "word"
        for name, sort in primitive.parameters.items()
    }


def _building(primitive: Primitive) -> Operation:
    typed: dict[str, Sort] = {"type": "type"} if primitive.typed else {}
    return Operation(typed | _parameters(primitive), "values" if primitive.spreads else "value")


def _undoing(primitive: Primitive) -> Operation:
    """`type` is that of what the primitive is given going forward, and `made` is what it makes."""
    words: dict[str, Sort] = {name: "word" for name, sort in _parameters(primitive).items() if sort == "word"}
    if primitive.check:
        return Operation({"made": "value", **words}, None)
    if primitive.inside is not None:
        return Operation({"type": "type", "made": "value", **dict(list(_parameters(primitive).items())[1:])})
    return Operation(
        {"type": "type", "made": "values" if primitive.spreads else "value", **words},
        "value" if primitive.takes_one_value() else "values",
    )


def _has_way_back(primitive: Primitive) -> bool:
    return primitive.check == "test" or primitive.inside is not None or primitive.outside is not None


_PRIMITIVES = {name: primitive for name, primitive in PRIMITIVES.items() if name != GUARD}

BUILDING = {
    "instruction": Operation(
        {"instruction": "instruction", "type": "type", "operands": "values", "decorations": "decorations"}
    ),
    "variable": Operation({"instruction": "instruction", "type": "type"}),
    "constant": Operation({"type": "type", "number": "number"}),
    "literal": Operation({"word": "word"}),
    "mask": Operation({"bits": "word", "optional": "optional_bits"}, "values"),
    "mapped": Operation({"map": "map", "key": "value"}),
    "mapped_literal": Operation({"map": "map", "key": "value"}),
    "combined": Operation({"parts": "values"}),
    **{name: _building(primitive) for name, primitive in _PRIMITIVES.items()},
}

MATCHING = {
    "decorated": Operation({"node": "value", "decorations": "decorations", "ignored": "words"}, None),
    "operands": Operation({"node": "value", "count": "word"}, "values"),
    "operands_with_mask": Operation({"node": "value", "count": "word"}, "values"),
    "operands_from": Operation({"node": "value", "least": "word"}, "values"),
    "nested": Operation({"value": "value", "instruction": "instruction"}),
    "mask": Operation({"value": "value", "words": "words"}, None),
    "equals": Operation({"value": "value", "number": "number"}, None),
    "same": Operation({"one": "value", "other": "value"}, None),
    "choose": Operation({"demands": "demands"}, None),
    "constant": Operation({"type": "type", "number": "number"}),
    "mapped": Operation({"map": "map", "key": "value"}),
    "combined": Operation({"parts": "values"}),
    "call": Operation({"arguments": "values"}),
    "call_named": Operation({"name": "builtin", "arguments": "values"}),
    "begin_join": Operation({}, None),
    "join": Operation({"part": "value"}, None),
    "end_join": Operation({}),
    **{name: _undoing(primitive) for name, primitive in _PRIMITIVES.items() if _has_way_back(primitive)},
}
