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
            )
