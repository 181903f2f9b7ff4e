"""The layouts of bitcode records as Python."""

from sqlalchemy import select
from sqlalchemy.orm import Session

from mapdb.db.schema import BitcodeBit, BitcodeField, BitcodeRecord
from mapdb.generate.python.source import literal, new_module
from mapdb.generate.writer import Writer


def node_records_module(session: Session) -> str:
    about = "How bitcode lays out the nodes of debug information."
    writer = new_module(about, "data/bitcode/node_records.yaml", "from typing import Final")
    records = session.scalars(select(BitcodeRecord).order_by(BitcodeRecord.id)).all()
    _write_numbers(writer, "NODE_CODE", {each.kind: each.code for each in records})
    _write_numbers(writer, "NODE_VERSION", {each.kind: each.version for each in records})
    _write_numbers(writer, "NODE_METADATA_SIZES", {each.kind: each.metadata_sizes for each in records})
    writer.line("# The fields that stand in the first word, each with its mask.")
    with writer.block("NODE_BITS: Final[dict[str, tuple[tuple[str, int], ...]]] = {", "}"):
        for record in records:
            bits = session.scalars(select(BitcodeBit).filter_by(record_id=record.id))
            writer.line(f"{literal(record.kind)}: {literal(tuple((bit.name, bit.mask) for bit in bits))},")
    writer.line("# The fields that follow it, each with its form.")
    with writer.block("NODE_LAYOUT: Final[dict[str, tuple[tuple[str, str], ...]]] = {", "}"):
        for record in records:
            query = select(BitcodeField).filter_by(record_id=record.id).order_by(BitcodeField.position)
            fields = (literal((field.name, field.form)) for field in session.scalars(query))
            writer.listing(f"{literal(record.kind)}: (", fields, "),")
    return writer.text()


def _write_numbers(writer: Writer, name: str, numbers: dict[str, int]) -> None:
    pairs = (f"{literal(kind)}: {number}" for kind, number in numbers.items())
    writer.listing(f"{name}: Final[dict[str, int]] = {{", pairs, "}")
