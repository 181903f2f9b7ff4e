"""Puts a report, the reference and the page's own scripts and styles into one file."""

from importlib.resources import files

from jinja2 import Environment, StrictUndefined

from mapdb.audit.coverage import STATUSES
from mapdb.audit.page.extensions import opencl_extensions, spirv_extensions
from mapdb.audit.page.reference import Reference
from mapdb.audit.report import Report, rows_of
from mapdb.listing import cell_text
from mapdb.version import VERSION

SCRIPTS = ("signatures.js", "search.js", "view.js")


def page_text(report: Report, reference: Reference | None) -> str:
    """A table that counts by status is drawn as a chart. With no reference, the page has no search."""
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters["cell"] = cell_text
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    tables = [
        {"title": title.partition("; --")[0], "columns": list(frame), "rows": rows_of(frame)}
        for section in report.sections
        for title, frame in (section.page_tables or section.tables).items()
        if len(frame)
    ]
    is_whole = reference is not None and reference.is_whole and report.sections[0].key == "coverage"
    return environment.from_string(_asset("page.html.jinja")).render(
        report=report,
        version=VERSION,
        statuses=STATUSES,
        charts=[table for table in tables if STATUSES[0] in table["columns"]],
        listings=[table for table in tables if STATUSES[0] not in table["columns"]],
        reference=reference.as_json() if reference else None,
        opencl_extensions=opencl_extensions(reference.store, report.sections[0].frame)
        if reference and is_whole
        else [],
        spirv_extensions=spirv_extensions(reference.store) if reference and is_whole else [],
        style=_asset("page.css"),
        script="\n".join(map(_asset, SCRIPTS)),
    )


def _asset(name: str) -> str:
    return files(__package__).joinpath(name).read_text("utf-8")
