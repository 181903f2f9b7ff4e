"""What an audit found, and its forms as tables, JSON and CSV."""

from dataclasses import dataclass, field
from typing import TextIO

import pandas as pd

from mapdb.listing import Row, write_json, write_listing


@dataclass(frozen=True)
class Section:
    """A list of JSON under `key`. `tables` are the same facts as people read them, by title.

    The page has `page_tables` in their place, if there are any.
    """

    key: str
    frame: pd.DataFrame
    tables: dict[str, pd.DataFrame] = field(default_factory=dict)
    page_tables: dict[str, pd.DataFrame] = field(default_factory=dict)


@dataclass(frozen=True)
class Report:
    """`mapped` of `total` is the figure. CSV holds the first section. `refused` kernels cannot run."""

    mapped: int
    total: int
    subject: str
    sections: list[Section]
    note: str = ""
    title: str = "OpenCL C builtins in SPIR-V"
    refused: int = 0

    def tables(self) -> dict[str, pd.DataFrame]:
        titled = (pair for section in self.sections for pair in section.tables.items())
        return {title: frame for title, frame in titled if len(frame)}

    def percent(self) -> float:
        return share(self.mapped, self.total)

    def headline(self) -> str:
        return f"{self.mapped:,} of {self.total:,} {self.subject}: {self.percent():.2f}%"


def share(part: int, whole: int) -> float:
    """Rounded down, so that 100 means all."""
    return part * 10_000 // whole / 100 if whole else 100.0


def rows_of(frame: pd.DataFrame) -> list[Row]:
    records = frame.astype(object).where(frame.notna(), None).to_dict("records")
    return [{str(column): value for column, value in record.items()} for record in records]


def write_report(report: Report, format: str, out: TextIO) -> None:
    if format == "json":
        figure = {"mapped": report.mapped, "total": report.total, "percent": report.percent()}
        write_json(figure | {section.key: rows_of(section.frame) for section in report.sections}, out)
    elif format == "csv":
        frame = report.sections[0].frame
        write_listing(list(frame.columns), rows_of(frame), format, out)
    else:
        for title, frame in report.tables().items():
            write_listing(list(frame.columns), rows_of(frame), format, out, title)
            out.write("\n")
        out.write(f"{report.note}\n{report.headline()}\n".lstrip())


def some(names: "pd.Series[str]", most: int = 3) -> str:
    distinct = names.drop_duplicates().tolist()
    return ", ".join(distinct[:most]) + (f" and {len(distinct) - most:,} more" * (len(distinct) > most))
