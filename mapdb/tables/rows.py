"""Records of the builtin rows, each expanded into a rule for every member of its families."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product

from mapdb import limits
from mapdb.errors import TableError
from mapdb.rules.family import Family, Overload
from mapdb.rules.patterns import Pattern, pattern_of
from mapdb.rules.primitives import PRIMITIVES
from mapdb.rules.syntax import REST, SignatureSyntax
from mapdb.rules.terms import Term
from mapdb.rules.type_scope import TypeFacts
from mapdb.tables.alternatives import Alternative, choices_of, left_out_by
from mapdb.tables.grammar import Grammar
from mapdb.tables.maps import ValueMap
from mapdb.tables.nodes import Node, Place, optional_text
from mapdb.tables.trees import NUMBER, Resolver

VERSIONS = ("CL1.0", "CL1.1", "CL1.2", "CL2.0", "CL2.1", "CL2.2", "CL3.0")
# A file may state these once for all its rows, and a case may change them.
PROVENANCE = ("section", "since", "extension")
CASE_KEYS = ("only", "where", "back_in", "warning", *PROVENANCE)
ROW_KEYS = ("cl", "given", "back", "for", "cases", "mangled", "hook", "why", "override")
# Format 1 has no such key, so there it may name a variable.
WITHOUT = "without"


@dataclass(slots=True)
class CheckedRule:
    """`direction` is "both", "forward" or "reverse". `back_in` is the one target it comes back for, or ""."""

    row: "Row"
    signature: str
    tree_text: str
    back_text: str
    variables: dict[str, tuple[str, ...]]
    condition: str
    direction: str
    back_in: str
    warning: str
    section: str
    since: str
    extension: str
    tree: Term
    back: Term | None
    pattern: Pattern | None
    # By the pointer width that they need, which is 0 where any will do.
    overloads: dict[int, list[Overload]] = field(default_factory=dict)


@dataclass(slots=True)
class Row:
    place: Place
    chapter: str
    signature: str
    tree: str
    mangled: bool
    hook: str
    why: str
    override: bool
    rules: list[CheckedRule] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Vocabulary:
    """What rows may refer to."""

    grammar: Grammar
    maps: dict[str, ValueMap]
    sets: dict[str, tuple[str, ...]]
    facts: TypeFacts


@dataclass(frozen=True, slots=True)
class Case:
    """What one rule of a row is made from: its keys, its capitalised variables, and its words and trees."""

    settings: dict[str, Node]
    capitals: dict[str, tuple[str, ...]]
    alternative: Alternative


def read_row(
    node: Node, chapter: str, inherited: dict[str, Node], vocabulary: Vocabulary, splices: bool = False
) -> Row:
    """`splices` is for format 1, where a lower-case variable may hold any text."""
    case_keys = CASE_KEYS if splices else (*CASE_KEYS, WITHOUT)
    fields = inherited | node.fields(["spv"], (*ROW_KEYS, *case_keys))
    if ("cl" in fields) == ("given" in fields) or ("given" in fields) != ("back" in fields):
        raise node.fault("a row has 'cl', or else 'given' and 'back'")
    row = Row(
        node.place,
        chapter,
        " ".join(fields["cl" if "cl" in fields else "given"].text().split()),
        " ".join(fields["spv"].text().split()),
        "mangled" not in fields or fields["mangled"].flag(),
        ", ".join(fields["hook"].texts()) if "hook" in fields else "",
        optional_text(fields, "why"),
        "override" in fields and fields["override"].flag(),
    )
    cases = [each.mapping() for each in fields["cases"].items()] if "cases" in fields else [{}]
    for case in expanded_cases(node, fields, cases, case_keys, vocabulary, splices):
        row.rules.append(_rule(row, case.settings, case.capitals, case.alternative, vocabulary))
    return row


def expanded_cases(
    node: Node,
    fields: dict[str, Node],
    cases: list[dict[str, Node]],
    case_keys: tuple[str, ...],
    vocabulary: Vocabulary,
    splices: bool = False,
) -> Iterator[Case]:
    """Each case with each choice of its words and trees. Its other keys than `case_keys` are variables."""
    common = fields["for"].mapping() if "for" in fields else {}
    size = 0
    for case in cases:
        settings = fields | {key: value for key, value in case.items() if key in case_keys}
        variables = common | {key: value for key, value in case.items() if key not in case_keys}
        capitals = {key: _values(value, vocabulary) for key, value in variables.items() if key[:1].isupper()}
        words = {key: choices_of(value) for key, value in variables.items() if key not in capitals}
        size += math.prod(map(len, [*capitals.values(), *words.values()]))
        if not 0 < size <= limits.ROW_OVERLOADS:
            raise node.fault(
                f"a row must have from 1 to {limits.ROW_OVERLOADS} overloads, and this has {size}"
            )
        left_out = left_out_by(settings[WITHOUT]) if WITHOUT in settings else {}
        for chosen in product(*words.values()):
            yield Case(
                settings, capitals, Alternative(dict(zip(words, chosen, strict=True)), left_out, splices)
            )


def _values(node: Node, vocabulary: Vocabulary) -> tuple[str, ...]:
    return tuple(dict.fromkeys(value for item in node.texts() for value in vocabulary.sets.get(item, [item])))


def _rule(
    row: Row,
    fields: dict[str, Node],
    variables: dict[str, tuple[str, ...]],
    alternative: Alternative,
    vocabulary: Vocabulary,
) -> CheckedRule:
    signature, tree_text = alternative.signature(row.signature), alternative.tree(row.tree)
    back_text = alternative.back(optional_text(fields, "back"))
    direction = fields["only"].choice(("forward", "reverse")) if "only" in fields else "both"
    direction = "reverse" if back_text else direction
    family = Family(signature, variables, optional_text(fields, "where"))
    resolver = Resolver(vocabulary.grammar, vocabulary.maps, parameter_names(family.signature), variables)
    tree = resolver.tree(tree_text)
    rule = CheckedRule(
        row,
        signature,
        tree_text,
        back_text,
        variables,
        optional_text(fields, "where"),
        direction,
        fields["back_in"].choice(("CL1.2", "CL2.0")) if "back_in" in fields else "",
        optional_text(fields, "warning"),
        optional_text(fields, "section"),
        fields["since"].choice(VERSIONS) if "since" in fields else "",
        optional_text(fields, "extension"),
        tree,
        resolver.back(back_text) if back_text else None,
        pattern_of(tree) if direction != "forward" else None,
    )
    _check_hooks(row, tree)
    _check_parameters(rule, family.signature)
    _expand(rule, family, vocabulary.facts)
    return rule


def parameter_names(signature: SignatureSyntax) -> list[str]:
    names = [parameter.name for parameter in signature.parameters]
    for name in names:
        usable = re.fullmatch(r"[a-z][a-z0-9_]*", name) and name != "result"
        if not (usable or name == REST == names[-1]) or names.count(name) > 1:
            raise TableError("each parameter needs a name of its own, in lower case, other than 'result'")
    return names


def _check_hooks(row: Row, tree: Term) -> None:
    used = {term.name for term in tree.walk() if term.role == "primitive" and PRIMITIVES[term.name].hook}
    named = set(row.hook.split(", ")) if row.hook else set()
    for name in sorted(named):
        if name not in PRIMITIVES or not PRIMITIVES[name].hook:
            raise TableError(f"'{name}' is not a registered hook")
    if not used <= named or (named and not row.why):
        raise TableError(f"the row must say 'hook: [{', '.join(sorted(used | named))}]', and 'why'")


def _check_parameters(rule: CheckedRule, signature: SignatureSyntax) -> None:
    """Neither direction may drop a value."""
    used = {term.name for term in rule.tree.walk() if term.role == "parameter"}
    wildcards = any(
        child.role == "any"
        for term in rule.tree.walk()
        if term.role != "decoration"
        for child in term.children
    )
    if rule.direction != "reverse" and wildcards:
        raise TableError("'_' matches anything, so the row must say 'only: reverse'")
    for parameter in signature.parameters:
        if parameter.default and not NUMBER.fullmatch(parameter.default):
            raise TableError(f"the default of '{parameter.name}' is not a number")
        if rule.direction != "reverse" and parameter.name not in used:
            raise TableError(f"the tree does not use the parameter '{parameter.name}'")
        if rule.pattern and parameter.name not in rule.pattern.bound and not parameter.default:
            raise TableError(f"nothing gives the parameter '{parameter.name}' a value on the way back")


def _expand(rule: CheckedRule, family: Family, facts: TypeFacts) -> None:
    wide = family.overloads(facts, 64)
    if not wide:
        raise TableError("the row's 'where' leaves no overload")
    for overload in wide:
        if not re.fullmatch(r"[A-Za-z_]\w*", overload.name, re.ASCII):
            raise TableError(f"'{overload.name}' is not a name in C")
    sized = any(overload.scope.used_width for overload in wide)
    rule.overloads = {64: wide, 32: family.overloads(facts, 32)} if sized else {0: wide}
    types = list(dict.fromkeys(_types_in(rule.tree)))
    for overload in wide:
        for type in types:
            overload.scope.type(type)


def _types_in(tree: Term) -> Iterator[str]:
    return (
        term.type
        for term in tree.walk()
        if term.type and term.role in ("instruction", "constant", "primitive")
    )
