"""Copies the sets, maps and builtin rows into the database."""

from collections import defaultdict

from mapdb.db import schema
from mapdb.db.storing.batch import InsertBatch
from mapdb.db.storing.environment import NeedSets
from mapdb.db.storing.types import stored_type
from mapdb.mangling.codes import Codes
from mapdb.mangling.mangle import mangle_with
from mapdb.rules.terms import Term
from mapdb.tables.rows import CheckedRule


def store_sets_and_maps(batch: InsertBatch) -> None:
    for found in batch.tables.chapters.sets.values():
        set_id = batch.add(schema.TypeSet, found.place, name=found.name)
        for position, member in enumerate(found.members):
            batch.add(schema.TypeSetMember, set_id=set_id, position=position, member=member)
    for each in batch.tables.chapters.maps.values():
        map_id = batch.maps[each.name] = batch.add(
            schema.ValueMap,
            each.place,
            name=each.name,
            is_mask=each.is_mask,
            kind_id=batch.kinds[each.kind],
            helper=each.helper,
            field=each.field or None,
        )
        for value in each.values:
            batch.add(
                schema.MapValue,
                map_id=map_id,
                name=value.name,
                number=value.number,
                spirv_number=value.spirv_number,
                entry_id=batch.entries.get((each.kind, value.spirv_name)),
                comes_back=value.comes_back,
            )


def store_rows(batch: InsertBatch) -> None:
    chapters = batch.tables.chapters
    titles = dict.fromkeys(
        [row.chapter for row in chapters.rows] + [each.chapter for each in chapters.imports]
    )
    chapter_ids = {title: batch.add(schema.Chapter, title=title) for title in titles}
    codes = _default_codes(batch)
    need_sets = NeedSets(batch)
    for row in chapters.rows:
        row_id = batch.add(
            schema.Row,
            row.place,
            chapter_id=chapter_ids[row.chapter],
            signature=row.signature,
            tree=row.tree,
            mangled=row.mangled,
            override=row.override,
            why=row.why or None,
        )
        for position, hook in enumerate(row.hook.split(", ") if row.hook else ()):
            batch.add(schema.RowHook, row_id=row_id, position=position, name=hook)
        for rule in row.rules:
            rule_id = _store_rule(batch, rule, row_id)
            if rule.back is None:
                _store_overloads(batch, rule, rule_id, codes, need_sets)
    for each in chapters.imports:
        batch.add(
            schema.KeptImport,
            each.place,
            chapter_id=chapter_ids[each.chapter],
            names=each.names,
            extension=each.extension or None,
            why=each.why,
        )


def _default_codes(batch: InsertBatch) -> Codes:
    """From the tables being loaded, which the generated code may not reflect yet."""
    codes: dict[str, dict[str, dict[str, str]]] = defaultdict(lambda: defaultdict(dict))
    for rule in batch.tables.mangling:
        codes[rule.dialect][rule.category][rule.subject] = rule.code
    return Codes(codes, next(dialect.name for dialect in batch.tables.dialects if dialect.is_default))


def _store_rule(batch: InsertBatch, rule: CheckedRule, row_id: int) -> int:
    optional = ("condition", "back_in", "warning", "section", "since", "extension")
    rule_id = batch.add(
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
            batch.add(schema.RuleVariable, rule_id=rule_id, name=name, value=value)
    _store_term(batch, rule.tree, rule_id, None, False)
    if rule.back is not None:
        _store_term(batch, rule.back, rule_id, None, True)
    return rule_id


def _store_term(batch: InsertBatch, term: Term, rule_id: int, parent_id: int | None, in_back: bool) -> None:
    term_id = batch.add(
        schema.RuleTerm,
        rule_id=rule_id,
        parent_id=parent_id,
        in_back=in_back,
        role=term.role,
        name=term.name,
        type=term.type,
        number=term.number,
        entry_id=batch.entries.get((term.kind, term.name)),
        map_id=batch.maps[term.name] if term.role == "map" else None,
    )
    for child in term.children:
        _store_term(batch, child, rule_id, term_id, in_back)


def _store_overloads(
    batch: InsertBatch,
    rule: CheckedRule,
    rule_id: int,
    codes: Codes,
    need_sets: NeedSets,
) -> None:
    for width, overloads in rule.overloads.items():
        for overload in overloads:
            if overload.name not in batch.builtins:
                batch.builtins[overload.name] = batch.add(schema.Builtin, name=overload.name)
            overload_id = batch.add(
                schema.Overload,
                builtin_id=batch.builtins[overload.name],
                rule_id=rule_id,
                result_id=stored_type(batch, overload.result),
                pointer_width=width or None,
                symbol=mangle_with(overload, codes) if rule.row.mangled else overload.name,
                need_set_id=None if rule.direction == "reverse" else need_sets.id_for(rule.tree, overload),
            )
            for position, parameter in enumerate(overload.parameters):
                type_id = stored_type(batch, parameter)
                batch.add(
                    schema.OverloadParameter, overload_id=overload_id, position=position, type_id=type_id
                )
