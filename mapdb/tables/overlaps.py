"""Finds rules that claim the same call, or the same instruction."""

from collections import defaultdict
from itertools import combinations

from mapdb.mangling.ctype import CType
from mapdb.rules.family import recognised_as
from mapdb.rules.patterns import Path, Pattern
from mapdb.rules.type_scope import ANY_SPACE
from mapdb.tables.nodes import Faults
from mapdb.tables.rows import CheckedRule


def settle_calls(rules: list[CheckedRule], faults: Faults) -> None:
    """Takes from each rule the overloads that another overrides, and reports any that two still share."""
    owners: dict[tuple[object, ...], CheckedRule] = {}
    for rule in sorted(rules, key=lambda rule: not rule.row.override):
        if rule.direction == "reverse":
            continue
        for width, overloads in rule.overloads.items():
            kept = []
            for overload in overloads:
                call = overload.name, rule.row.mangled, tuple(map(recognised_as, overload.parameters))
                rivals = [owners.setdefault((*call, each), rule) for each in ([width] if width else [32, 64])]
                rival = next((owner for owner in rivals if owner is not rule), None)
                if rival is None:
                    kept.append(overload)
                elif rival.row.override == rule.row.override:
                    advice = "" if rule.row.override else "; to replace it, say 'override: true'"
                    faults.add(rule.row.place, f"{overload} is also mapped at {rival.row.place}{advice}")
                    break
            rule.overloads[width] = kept


def check_instructions(rules: list[CheckedRule], faults: Faults) -> None:
    """Of two rules that can match one instruction, one must ask strictly more of it."""
    groups: dict[tuple[object, ...], list[tuple[CheckedRule, Pattern]]] = defaultdict(list)
    for rule in rules:
        if pattern := rule.pattern:
            groups[pattern.anchor.kind, pattern.anchor.number, rule.back_in, rule.row.override].append(
                (rule, pattern)
            )
    for group in groups.values():
        for (first, one), (second, other) in combinations(group, 2):
            if _ambiguous(one, other) and _share_types(first, one, second, other):
                faults.add(
                    second.row.place,
                    f"{one.anchor.name} would come back both from this row and from {first.row.place}; "
                    "say 'only: forward' in one, 'back_in' to choose by version, or 'override: true'",
                )


def _ambiguous(one: Pattern, other: Pattern) -> bool:
    ours, theirs = one.fixed.keys(), other.fixed.keys()
    both_match = all(one.fixed[path] & other.fixed[path] for path in ours & theirs)
    return both_match and not (ours < theirs or theirs < ours)


def _share_types(first: CheckedRule, one: Pattern, second: CheckedRule, other: Pattern) -> bool:
    paths = sorted(one.types.keys() & other.types.keys())
    ours, theirs = _types_at(first, one, paths), _types_at(second, other, paths)
    spaceless = (
        [ANY_SPACE in (mine.space, yours.space) for mine, yours in zip(ours[0], theirs[0], strict=True)]
        if ours and theirs
        else []
    )
    erased = [{tuple(map(_erased, types, spaceless)) for types in side} for side in (ours, theirs)]
    return bool(erased[0] & erased[1])


def _types_at(rule: CheckedRule, pattern: Pattern, paths: list[Path]) -> list[list[CType]]:
    overloads = [overload for group in rule.overloads.values() for overload in group]
    return [[overload.scope.type(pattern.types[path]) for path in paths] for overload in overloads]


def _erased(type: CType, spaceless: bool = False) -> str:
    """What SPIR-V sees of a type."""
    if type.element is type:
        return type.name.removeprefix("u")
    if type.kind == "atomic":
        return _erased(type.element)
    return f"{type.kind} {type.length} {'' if spaceless else type.space} {_erased(type.element)}"
