"""Copies the dialects and their mangling into the database."""

from mapdb.db import schema
from mapdb.db.storing.batch import InsertBatch


def store_dialects(batch: InsertBatch) -> None:
    dialects = {
        dialect.name: batch.add(
            schema.Dialect,
            dialect.place,
            name=dialect.name,
            llvm=dialect.llvm,
            typed_pointers=dialect.typed_pointers,
            opencl_handles=dialect.opencl_handles,
            spv_ir_handles=dialect.spv_ir_handles,
            is_default=dialect.is_default,
        )
        for dialect in batch.tables.dialects
    }
    for rule in batch.tables.mangling:
        batch.add(
            schema.ManglingRule,
            rule.place,
            dialect_id=dialects.get(rule.dialect),
            category=rule.category,
            subject=rule.subject,
            code=rule.code,
        )
