"""Copies the SPIR-V grammar into the database."""

from mapdb.db import schema
from mapdb.db.storing.batch import InsertBatch


def store_grammar(batch: InsertBatch) -> None:
    grammar = batch.tables.grammar
    kinds = batch.kinds = {
        name: batch.add(schema.GrammarKind, name=name, category=grammar[name].category) for name in grammar
    }
    entries = [entry for kind in grammar.values() for entry in kind.entries]
    names = sorted({name for entry in entries for name in entry.extensions})
    extensions = {name: batch.add(schema.Extension, name=name) for name in names}
    for kind in grammar.values():
        for position, base in enumerate(kind.bases):
            batch.add(schema.KindBase, kind_id=kinds[kind.name], position=position, base_id=kinds[base])
    for entry in entries:
        batch.entries[entry.kind, entry.name] = batch.add(
            schema.GrammarEntry,
            entry.place,
            kind_id=kinds[entry.kind],
            name=entry.name,
            number=entry.number,
            category=entry.category,
            version=entry.version or None,
        )
    for entry in entries:
        entry_id = batch.entries[entry.kind, entry.name]
        for alias in entry.aliases:
            batch.add(schema.EntryAlias, entry_id=entry_id, name=alias)
        for position, operand in enumerate(entry.operands):
            batch.add(
                schema.EntryOperand,
                entry_id=entry_id,
                position=position,
                kind_id=kinds[operand.kind],
                quantifier=operand.quantifier,
                name=operand.name,
            )
        for position, name in enumerate(entry.capabilities):
            capability = batch.entries["Capability", grammar["Capability"].entry(name).name]
            batch.add(schema.EntryCapability, entry_id=entry_id, position=position, capability_id=capability)
        for position, name in enumerate(entry.extensions):
            batch.add(
                schema.EntryExtension, entry_id=entry_id, position=position, extension_id=extensions[name]
            )
