"""Copies checked records into an empty database."""

from sqlalchemy import Connection

from mapdb.db import schema
from mapdb.db.filler import Filler
from mapdb.db.filling_rules import fill_rows, fill_sets_and_maps
from mapdb.tables.loading import Tables
from mapdb.version import VERSION


def fill(connection: Connection, tables: Tables) -> None:
    filler = Filler(tables)
    filler.add(schema.BuildInfo, key="mapdb", value=VERSION)
    _fill_grammar(filler)
    _fill_correspondences(filler)
    _fill_dialects(filler)
    fill_sets_and_maps(filler)
    fill_rows(filler)
    filler.insert(connection)


def _fill_grammar(filler: Filler) -> None:
    grammar = filler.tables.grammar
    kinds = filler.kinds = {
        name: filler.add(schema.GrammarKind, name=name, category=grammar[name].category) for name in grammar
    }
    entries = [entry for kind in grammar.values() for entry in kind.entries]
    names = sorted({name for entry in entries for name in entry.extensions})
    extensions = {name: filler.add(schema.Extension, name=name) for name in names}
    for kind in grammar.values():
        for position, base in enumerate(kind.bases):
            filler.add(schema.KindBase, kind_id=kinds[kind.name], position=position, base_id=kinds[base])
    for entry in entries:
        filler.entries[entry.kind, entry.name] = filler.add(
            schema.GrammarEntry,
            entry.place,
            kind_id=kinds[entry.kind],
            name=entry.name,
            number=entry.number,
            category=entry.category,
            version=entry.version or None,
        )
    for entry in entries:
        entry_id = filler.entries[entry.kind, entry.name]
        for alias in entry.aliases:
            filler.add(schema.EntryAlias, entry_id=entry_id, name=alias)
        for position, operand in enumerate(entry.operands):
            filler.add(
                schema.EntryOperand,
                entry_id=entry_id,
                position=position,
                kind_id=kinds[operand.kind],
                quantifier=operand.quantifier,
                name=operand.name,
            )
        for position, name in enumerate(entry.capabilities):
            capability = filler.entries["Capability", grammar["Capability"].entry(name).name]
            filler.add(schema.EntryCapability, entry_id=entry_id, position=position, capability_id=capability)
        for position, name in enumerate(entry.extensions):
            filler.add(
                schema.EntryExtension, entry_id=entry_id, position=position, extension_id=extensions[name]
            )


def _fill_correspondences(filler: Filler) -> None:
    for table in filler.tables.correspondences:
        table_id = filler.add(
            schema.Correspondence,
            table.place,
            name=table.name,
            about=table.about,
            key_kind=table.key_kind,
            value_kind=table.value_kind or None,
        )
        for pair in table.pairs:
            filler.add(
                schema.CorrespondencePair,
                correspondence_id=table_id,
                line=pair.place.line,
                direction=pair.direction,
                key=pair.key,
                key_number=pair.key_number,
                value=pair.value,
                value_number=pair.value_number,
            )


def _fill_dialects(filler: Filler) -> None:
    dialects = {
        dialect.name: filler.add(
            schema.Dialect,
            dialect.place,
            name=dialect.name,
            llvm=dialect.llvm,
            typed_pointers=dialect.typed_pointers,
            opencl_handles=dialect.opencl_handles,
            spv_ir_handles=dialect.spv_ir_handles,
            is_default=dialect.is_default,
        )
        for dialect in filler.tables.dialects
    }
    for rule in filler.tables.mangling:
        filler.add(
            schema.ManglingRule,
            rule.place,
            dialect_id=dialects.get(rule.dialect),
            category=rule.category,
            subject=rule.subject,
            code=rule.code,
        )
