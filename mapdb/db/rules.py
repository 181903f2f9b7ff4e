"""Reads rules and maps back from the database."""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import combinations
from typing import cast

from sqlalchemy import select
from sqlalchemy.orm import Session

from mapdb.db import schema
from mapdb.rules.switch import Switch
from mapdb.rules.terms import Role, Term


@dataclass(slots=True)
class StoredRule:
    rule: schema.Rule
    row: schema.Row
    path: str
    tree: Term
    back: Term | None
    variables: dict[str, tuple[str, ...]] = field(default_factory=dict)
    # Of the builtins that it has overloads of.
    names: list[str] = field(default_factory=list)

    def place(self) -> str:
        return f"{self.path}:{self.row.line}"


@dataclass(frozen=True, slots=True)
class StoredMap:
    name: str
    place: str
    forward: Switch
    reverse: Switch


def stored_rules(session: Session) -> list[StoredRule]:
    trees = _trees(session)
    query = select(schema.Rule, schema.Row, schema.SourceFile.path).select_from(schema.Rule)
    found = {
        rule.id: StoredRule(rule, row, path, trees[rule.id, False], trees.get((rule.id, True)))
        for rule, row, path in session.execute(
            query.join(schema.Row).join(schema.SourceFile).order_by(schema.Rule.id)
        )
    }
    variable = schema.RuleVariable
    for rule_id, name, value in session.execute(
        select(variable.rule_id, variable.name, variable.value).order_by(variable.id)
    ):
        variables = found[rule_id].variables
        variables[name] = (*variables.get(name, ()), value)
    names = select(schema.Overload.rule_id, schema.Builtin.name).join(schema.Builtin).distinct()
    for rule_id, name in session.execute(names.order_by(schema.Builtin.name)):
        found[rule_id].names.append(name)
    return list(found.values())


def _trees(session: Session) -> dict[tuple[int, bool], Term]:
    """By rule, and by whether it is the `back` expression."""
    query = (
        select(schema.RuleTerm, schema.GrammarKind.name)
        .select_from(schema.RuleTerm)
        .outerjoin(schema.GrammarEntry)
        .outerjoin(schema.GrammarKind)
    )
    children: dict[int, list[Term]] = defaultdict(list)
    roots = {}
    # A child's id is above its parent's.
    for each, kind in session.execute(query.order_by(schema.RuleTerm.id.desc())):
        below = tuple(reversed(children.pop(each.id, [])))
        term = Term(cast("Role", each.role), each.name, each.type, kind or "", each.number, below)
        if each.parent_id is None:
            roots[each.rule_id, each.in_back] = term
        else:
            children[each.parent_id].append(term)
    return roots


def stored_maps(session: Session) -> list[StoredMap]:
    """Each map as its two switches, with every key spelt out."""
    found = []
    query = select(schema.ValueMap, schema.SourceFile.path, schema.GrammarKind.category).select_from(
        schema.ValueMap
    )
    for each, path, category in session.execute(
        query.join(schema.SourceFile).join(schema.GrammarKind).order_by(schema.ValueMap.id)
    ):
        values = select(schema.MapValue.number, schema.MapValue.spirv_number, schema.MapValue.comes_back)
        rows = session.execute(values.where(schema.MapValue.map_id == each.id)).all()
        forward = {cl: spv for cl, spv, _ in rows}
        reverse = {spv: cl for cl, spv, comes_back in rows if comes_back}
        if each.is_mask:
            forward, reverse = _unions(forward), _unions(reverse)
        found.append(
            StoredMap(
                each.name,
                f"{path}:{each.line}",
                _switch(
                    f"__translate_ocl_{each.helper}", forward, each.field or _bits(forward) * each.is_mask
                ),
                _switch(
                    f"__translate_spirv_{each.helper}", reverse, _bits(reverse) * (category == "BitEnum")
                ),
            )
        )
    return found


def _switch(name: str, cases: dict[int, int], mask: int) -> Switch:
    return Switch(name, mask, dict(sorted(cases.items())))


def _unions(bits: dict[int, int]) -> dict[int, int]:
    subsets = (chosen for size in range(len(bits) + 1) for chosen in combinations(bits, size))
    return {sum(chosen): sum(bits[bit] for bit in chosen) for chosen in subsets}


def _bits(cases: dict[int, int]) -> int:
    union = 0
    for key in cases:
        union |= key
    return union
