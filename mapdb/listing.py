"""Writes rows with named columns as a table, JSON or CSV. Whatever a cell holds stays text."""

import csv
import json
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import TextIO

FORMATS = ("table", "json", "csv")
Row = Mapping[str, object]

# Control characters, line separators and the marks that reorder text.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_FORMULA_STARTS = ("=", "+", "-", "@")


def printable(text: str) -> str:
    """With an escape in place of each character that a terminal would act on."""
    return _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], text)


def cell_text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{value:.2f}"
    if isinstance(value, list | tuple):
        return ", ".join(map(cell_text, value))
    return "" if value is None else printable(str(value))


def write_listing(
    columns: Sequence[str], rows: Iterable[Row], format: str, out: TextIO, title: str = ""
) -> None:
    """A cell is text, a number, a bool, None or a list of these. Only a table shows `title`."""
    cells = [[row[column] for column in columns] for row in rows]
    if format == "json":
        write_json([dict(zip(columns, row, strict=True)) for row in cells], out)
    elif format == "csv":
        csv.writer(out, lineterminator="\n").writerows(map(_csv_cell, row) for row in [columns, *cells])
    else:
        numeric = [any(type(row[at]) in (int, float) for row in cells) for at in range(len(columns))]
        texts = [[cell_text(cell) for cell in row] for row in [columns, *cells]]
        (_write_rich if out.isatty() else _write_plain)(printable(title), texts, numeric, out)


def write_json(value: object, out: TextIO) -> None:
    out.write(json.dumps(value, indent=2) + "\n")


def _csv_cell(value: object) -> str:
    text = cell_text(value)
    is_formula = not isinstance(value, int | float) and text.lstrip().startswith(_FORMULA_STARTS)
    return f"'{text}" if is_formula else text


def _write_plain(title: str, texts: list[list[str]], numeric: list[bool], out: TextIO) -> None:
    widths = [max(map(len, column)) for column in zip(*texts, strict=True)]
    if title:
        out.write(f"{title}\n")
    for row in texts:
        cells = zip(row, widths, numeric, strict=True)
        out.write("  ".join(text.rjust(n) if right else text.ljust(n) for text, n, right in cells).rstrip())
        out.write("\n")


def _write_rich(title: str, texts: list[list[str]], numeric: list[bool], out: TextIO) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(
        title=Text(title, "bold") or None,
        title_justify="left",
        box=box.SIMPLE_HEAD,
        show_edge=False,
        min_width=len(title),
    )
    for heading, right in zip(texts[0], numeric, strict=True):
        table.add_column(Text(heading), justify="right" if right else "left", overflow="fold")
    for row in texts[1:]:
        table.add_row(*map(Text, row))
    Console(file=out).print(table)
