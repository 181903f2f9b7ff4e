"""Copies the sets, maps and builtin rows into the database."""

from collections import defaultdict

from mapdb.db import schema
from mapdb.db.filler import Filler
from mapdb.mangling.codes import Codes
from mapdb.mangling.mangle import mangle_with
from mapdb.rules.terms import Term
from mapdb.tables.rows import Rule


def fill_sets_and_maps(filler: Filler) -> None:
    for found in filler.tables.chapters.sets.values():
        set_id = filler.add(schema.TypeSet, found.place, name=found.name)
        for position, member in enumerate(found.members):
            filler.add(schema.TypeSetMember, set_id=set_id, position=position, member=member)
    for each in filler.tables.chapters.maps.values():
        map_id = filler.add(
            schema.ValueMap,
            each.place,
            name=each.name,
            is_mask=each.is_mask,
            kind_id=filler.kinds[each.kind],
            helper=each.helper,
            field=each.field or None,
        )
        for value in each.values:
            filler.add(
                schema.MapValue,
                map_id=map_id,
                name=value.name,
                number=value.number,
                spirv_number=value.spirv_number,
                entry_id=filler.entries.get((each.kind, value.spirv_name)),
                comes_back=value.comes_back,
            )


def fill_rows(filler: Filler) -> None:
    chapters = filler.tables.chapters
    titles = dict.fromkeys(
        [row.chapter for row in chapters.rows] + [each.chapter for each in chapters.imports]
    )
    chapter_ids = {title: filler.add(schema.Chapter, title=title) for title in titles}
    builtin_ids: dict[str, int] = {}
    codes = _default_codes(filler)
    for row in chapters.rows:
        row_id = filler.add(
            schema.Row,
            row.place,
            chapter_id=chapter_ids[row.chapter],
            signature=row.signature,
            tree=row.tree,
            mangled=row.mangled,
            override=row.override,
            hook=row.hook or None,
            why=row.why or None,
        )
        for rule in row.rules:
            rule_id = _fill_rule(filler, rule, row_id)
            if rule.back is None:
                _fill_overloads(filler, rule, rule_id, builtin_ids, codes)
    for each in chapters.imports:
        filler.add(
            schema.KeptImport,
            each.place,
            chapter_id=chapter_ids[each.chapter],
            names=each.names,
            extension=each.extension or None,
            why=each.why,
        )


def _default_codes(filler: Filler) -> Codes:
    """From the tables being loaded, which the generated code may not reflect yet."""
    codes: dict[str, dict[str, dict[str, str]]] = defaultdict(lambda: defaultdict(dict))
    for rule in filler.tables.mangling:
        codes[rule.dialect][rule.category][rule.subject] = rule.code
    return Codes(codes, next(dialect.name for dialect in filler.tables.dialects if dialect.is_default))


def _fill_rule(filler: Filler, rule: Rule, row_id: int) -> int:
    optional = ("condition", "back_in", "warning", "section", "since", "extension")
    rule_id = filler.add(
        schema.Rule,
        row_id=row_id,
        signature=rule.signature,
        tree=rule.tree_text,
        back=rule.back_text or None,
        direction=rule.direction,
        **{column: getattr(rule, column) or None for column in optional},
    )
    for name, values in rule.variables.items():
        for value in values:
            filler.add(schema.RuleVariable, rule_id=rule_id, name=name, value=value)
    _fill_term(filler, rule.tree, rule_id, None, False)
    if rule.back is not None:
        _fill_term(filler, rule.back, rule_id, None, True)
    return rule_id


def _fill_term(filler: Filler, term: Term, rule_id: int, parent_id: int | None, in_back: bool) -> None:
    term_id = filler.add(
        schema.RuleTerm,
        rule_id=rule_id,
        parent_id=parent_id,
        in_back=in_back,
        role=term.role,
        name=term.name,
        type=term.type,
        number=term.number,
        entry_id=filler.entries.get((term.kind, term.name)),
    )
    for child in term.children:
        _fill_term(filler, child, rule_id, term_id, in_back)


def _fill_overloads(
    filler: Filler, rule: Rule, rule_id: int, builtin_ids: dict[str, int], codes: Codes
) -> None:
    for width, overloads in rule.overloads.items():
        for overload in overloads:
            if overload.name not in builtin_ids:
                builtin_ids[overload.name] = filler.add(schema.Builtin, name=overload.name)
            filler.add(
                schema.Overload,
                builtin_id=builtin_ids[overload.name],
                rule_id=rule_id,
                result=overload.result.text,
                parameters=", ".join(parameter.text for parameter in overload.parameters),
                pointer_width=width or None,
                symbol=mangle_with(overload, codes) if rule.row.mangled else overload.name,
            )
