"""One-to-one tables as Python dicts and sets: a module for each file of the tables."""

from pathlib import PurePosixPath

from sqlalchemy import select
from sqlalchemy.orm import Session

from mapdb.db.schema import Correspondence, CorrespondencePair, SourceFile
from mapdb.generate.python.source import literal, new_module
from mapdb.generate.writer import Writer, one_line


def correspondence_modules(session: Session) -> dict[str, str]:
    writers: dict[str, Writer] = {}
    for table, path in session.execute(select(Correspondence, SourceFile.path).join(SourceFile)):
        name = f"{PurePosixPath(path).stem}.py"
        if name not in writers:
            writers[name] = new_module("One-to-one tables.", path, "from typing import Final")
        query = (
            select(CorrespondencePair).filter_by(correspondence_id=table.id).order_by(CorrespondencePair.id)
        )
        _write_table(writers[name], table, list(session.scalars(query)))
    return {name: writer.text() for name, writer in writers.items()}


def _write_table(writer: Writer, table: Correspondence, pairs: list[CorrespondencePair]) -> None:
    name = table.name.upper()
    keys, values = ("str" if kind == "text" else "int" for kind in (table.key_kind, table.value_kind))
    writer.line(f"# {one_line(table.about)}")
    if table.value_kind is None:
        with writer.block(f"{name}: Final[frozenset[{keys}]] = frozenset([", "])"):
            for pair in pairs:
                writer.line(_entry([(pair.key, pair.key_number)]))
    else:
        with writer.block(f"{name}: Final[dict[{keys}, {values}]] = {{", "}"):
            for pair in pairs:
                if pair.direction != "reverse":
                    writer.line(_entry([(pair.key, pair.key_number), (pair.value, pair.value_number)]))
    if returning := [pair for pair in pairs if pair.direction in ("both", "reverse")]:
        with writer.block(f"{name}_BACK: Final[dict[{values}, {keys}]] = {{", "}"):
            for pair in returning:
                writer.line(_entry([(pair.value, pair.value_number), (pair.key, pair.key_number)]))
    writer.line()


def _entry(sides: list[tuple[str, int | None]]) -> str:
    """Numbers stand in the code, and the names that they came from in a comment."""
    source = ": ".join(literal(text if number is None else number) for text, number in sides)
    names = [one_line(text) for text, number in sides if number is not None and text != str(number)]
    return f"{source},  # {': '.join(names)}" if names else f"{source},"
