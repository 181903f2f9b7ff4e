"""Copies the one-to-one tables into the database."""

from mapdb.db import schema
from mapdb.db.storing.batch import InsertBatch


def store_correspondences(batch: InsertBatch) -> None:
    for table in batch.tables.correspondences:
        table_id = batch.add(
            schema.Correspondence,
            table.place,
            name=table.name,
            about=table.about,
            key_kind=table.key_kind,
            value_kind=table.value_kind or None,
            key_kind_id=batch.kinds.get(table.key_kind),
            value_kind_id=batch.kinds.get(table.value_kind),
        )
        for pair in table.pairs:
            batch.add(
                schema.CorrespondencePair,
                correspondence_id=table_id,
                line=pair.place.line,
                direction=pair.direction,
                key=pair.key,
                key_number=pair.key_number,
                value=pair.value,
                value_number=pair.value_number,
                key_entry_id=_entry_id(batch, table.key_kind, pair.key),
                value_entry_id=_entry_id(batch, table.value_kind, pair.value),
            )


def _entry_id(batch: InsertBatch, kind: str, name_or_alias: str) -> int | None:
    if kind not in batch.kinds:
        return None
    return batch.entries[kind, batch.tables.grammar[kind].entry(name_or_alias).name]
