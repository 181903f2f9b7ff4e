"""Copies the layouts of bitcode records into the database."""

from mapdb.db import schema
from mapdb.db.storing.batch import InsertBatch


def store_node_records(batch: InsertBatch) -> None:
    for record in batch.tables.node_records:
        record_id = batch.add(
            schema.BitcodeRecord,
            record.place,
            kind=record.kind,
            code=record.code,
            version=record.version,
            metadata_sizes=record.metadata_sizes,
        )
        for name, mask in record.bits.items():
            batch.add(schema.BitcodeBit, record_id=record_id, mask=mask, name=name)
        for position, (name, form) in enumerate(record.fields):
            batch.add(schema.BitcodeField, record_id=record_id, position=position, name=name, form=form)
