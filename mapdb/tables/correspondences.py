"""Records of the one-to-one tables, such as LLVM's operators beside SPIR-V's."""

import re
from dataclasses import dataclass

from mapdb.errors import TableError
from mapdb.tables.grammar import Grammar, kind_named
from mapdb.tables.nodes import Faults, Node, Place, optional_text

DIRECTIONS = {"pairs": "both", "forward": "forward", "reverse": "reverse"}


@dataclass(frozen=True, slots=True)
class Pair:
    """A side's number is None where that side is text. A member of a set has the direction "member"."""

    place: Place
    direction: str
    key: str
    key_number: int | None
    value: str = ""
    value_number: int | None = None


@dataclass(frozen=True, slots=True)
class Correspondence:
    """Each kind is "text", "number" or a kind of the grammar. A set has no `value_kind`."""

    place: Place
    name: str
    about: str
    key_kind: str
    value_kind: str
    pairs: tuple[Pair, ...]


def read_correspondences(section: Node, grammar: Grammar, faults: Faults) -> list[Correspondence]:
    found = []
    for name, node in section.mapping().items():
        with faults.at(node.place):
            if not re.fullmatch(r"[a-z][a-z0-9_]*", name):
                raise TableError(f"'{name}' is not a name in lower case")
            is_set = "members" in node.mapping()
            required = ["about", "keys", "members" if is_set else "values"]
            fields = node.fields(required, [] if is_set else list(DIRECTIONS))
            kinds = fields["keys"].text(), optional_text(fields, "values")
            pairs = _read_pairs(fields, *kinds, grammar, faults)
            _check_unique(pairs, faults)
            found.append(Correspondence(node.place, name, fields["about"].text(), *kinds, tuple(pairs)))
    return found


def _read_pairs(
    fields: dict[str, Node], keys: str, values: str, grammar: Grammar, faults: Faults
) -> list[Pair]:
    pairs = []
    for member in fields["members"].items() if "members" in fields else ():
        with faults.at(member.place):
            pairs.append(Pair(member.place, "member", member.text(), _number(member, keys, grammar)))
    for heading, direction in DIRECTIONS.items():
        for key, node in fields[heading].mapping().items() if heading in fields else ():
            for value in node.items() if direction == "reverse" else [node]:
                with faults.at(value.place):
                    numbers = _number(Node(node.place, key), keys, grammar), _number(value, values, grammar)
                    pairs.append(Pair(node.place, direction, key, numbers[0], value.text(), numbers[1]))
    return pairs


def _number(node: Node, kind: str, grammar: Grammar) -> int | None:
    if kind == "text":
        return None
    return node.number() if kind == "number" else kind_named(grammar, kind).entry(node.text()).number


def _check_unique(pairs: list[Pair], faults: Faults) -> None:
    seen: dict[tuple[str, int | str], Pair] = {}
    for pair in pairs:
        sides = [("key", pair.key, pair.key_number)] if pair.direction != "reverse" else []
        sides += [("value", pair.value, pair.value_number)] if pair.direction in ("both", "reverse") else []
        for side, text, number in sides:
            first = seen.setdefault((side, text if number is None else number), pair)
            if first is not pair:
                faults.add(pair.place, f"the {side} '{text}' is mapped twice; it is also at {first.place}")
