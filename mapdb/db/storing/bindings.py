"""Copies the bindings into the database."""

from dataclasses import asdict

from mapdb.db import schema
from mapdb.db.storing.batch import InsertBatch
from mapdb.tables.binding_syntax import Term
from mapdb.tables.grammar import Entry


def store_bindings(batch: InsertBatch) -> None:
    for binding in batch.tables.bindings:
        binding_id = batch.add(
            schema.LlvmBinding,
            binding.place,
            site=binding.site,
            entry_id=_entry_id(batch, binding.entry),
            llvm=binding.llvm_text,
            spirv=binding.spirv_text or None,
            direction=binding.direction,
            effect=binding.effect,
            quiet=binding.quiet,
            applies_to=binding.applies_to or None,
            back_with_id=_entry_id(batch, binding.back_with),
            extension_id=batch.extensions.get(binding.extension),
        )
        for form in binding.forms:
            name_id = batch.add(schema.BindingName, binding_id=binding_id, name=form.name)
            _store_terms(batch, binding_id, name_id, form.terms)
        _store_terms(batch, binding_id, None, binding.terms)


def _entry_id(batch: InsertBatch, entry: Entry | None) -> int | None:
    return None if entry is None else batch.entries[entry.kind, entry.name]


def _store_terms(batch: InsertBatch, binding_id: int, name_id: int | None, terms: tuple[Term, ...]) -> None:
    for position, term in enumerate(terms):
        columns = {"binding_id": binding_id, "name_id": name_id, "position": position, **asdict(term)}
        batch.add(schema.BindingOperand, None, **columns)
