"""Copies OpenCL C's types into the database."""

from mapdb.db import schema
from mapdb.db.storing.batch import InsertBatch
from mapdb.mangling.ctype import CType
from mapdb.tables.images import FLAGS


def store_images(batch: InsertBatch) -> None:
    for image in batch.tables.chapters.images.values():
        batch.add(
            schema.ImageType,
            image.place,
            name=image.name,
            dim_id=batch.entries["Dim", image.dim.name],
            **{flag: flag in image.flags for flag in FLAGS},
            **{f"{vector}_lanes": count for vector, count in image.lanes.items()},
        )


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
