"""Copies OpenCL C's types into the database."""

from mapdb.db import schema
from mapdb.db.storing.batch import InsertBatch
from mapdb.mangling.ctype import CType


def stored_type(batch: InsertBatch, type: CType) -> int:
    """The id of its row, which is added on first use."""
    if type.text not in batch.types:
        parameters = [stored_type(batch, parameter) for parameter in type.parameters]
        type_id = batch.types[type.text] = batch.add(
            schema.Type,
            spelling=type.text,
            kind=type.kind,
            element_id=None if type.element is type else stored_type(batch, type.element),
            length=type.length if type.kind in ("vector", "array") else None,
            address_space=type.space if type.kind == "pointer" else None,
            is_const=type.const,
            is_volatile=type.volatile,
        )
        for position, parameter_id in enumerate(parameters):
            batch.add(schema.BlockParameter, block_id=type_id, position=position, type_id=parameter_id)
    return batch.types[type.text]
