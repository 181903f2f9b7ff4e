"""A report as one HTML page, which needs no network."""

from importlib.resources import files

from jinja2 import Environment, StrictUndefined

from mapdb.audit.coverage import STATUSES
from mapdb.audit.overloads import mapped_overloads
from mapdb.audit.report import Report, rows_of
from mapdb.listing import cell_text
from mapdb.lookup.store import Store
from mapdb.version import VERSION


def page_text(report: Report, store: Store) -> str:
    """A table that counts by status is drawn as a chart."""
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters["cell"] = cell_text
    template = environment.from_string(files(__package__).joinpath("page.html.jinja").read_text("utf-8"))
    tables = [
        {"title": title.partition("; --")[0], "columns": list(frame), "rows": rows_of(frame)}
        for title, frame in report.tables().items()
    ]
    builtins = (
        mapped_overloads(store)
        .groupby(["name", "tree", "status", "chapter", "row"], as_index=False)
        .agg(overloads=("symbol", "size"), parameters=("parameters", "first"), symbols=("symbol", " ".join))
    )
    gaps = [rows_of(section.frame) for section in report.sections if section.key == "gaps"]
    return template.render(
        report=report,
        version=VERSION,
        statuses=STATUSES,
        tables=tables,
        gaps=gaps[0] if gaps else [],
        builtins=rows_of(builtins),
    )
