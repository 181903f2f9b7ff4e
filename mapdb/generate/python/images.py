"""OpenCL C's image types as Python."""

from sqlalchemy import select
from sqlalchemy.orm import Session

from mapdb.db.schema import GrammarEntry, ImageType
from mapdb.generate.python.source import literal, new_module


def images_module(session: Session) -> str:
    writer = new_module("OpenCL C's image types.", "data/types.yaml", "from typing import Final")
    images = session.execute(
        select(ImageType, GrammarEntry.number).join(GrammarEntry).order_by(ImageType.id)
    ).all()
    writer.line("# The Dim, Depth, Arrayed and MS operands of OpTypeImage.")
    with writer.block("IMAGE_SHAPES: Final[dict[str, tuple[int, int, int, int]]] = {", "}"):
        for image, dim in images:
            shape = dim, int(image.depth), int(image.arrayed), int(image.multisampled)
            writer.line(f"{literal(image.name)}: {literal(shape)},")
    with writer.block("IMAGE_LANES: Final[dict[str, dict[str, int]]] = {", "}"):
        for image, _ in images:
            lanes = f'"coordinate": {image.coordinate_lanes}, "gradient": {image.gradient_lanes}'
            writer.line(f'{literal(image.name)}: {{{lanes}, "size": {image.size_lanes}}},')
    return writer.text()
