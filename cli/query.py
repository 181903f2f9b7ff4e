"""`mapdb query`"""

import sys
from contextlib import closing
from dataclasses import asdict, fields

import click

from mapdb.errors import MapdbError
from mapdb.listing import printable, write_json, write_listing
from mapdb.lookup.records import Answer, Correspondence, Entry, Lowering, Overload
from mapdb.lookup.report import MOST_CARDS, write_report
from mapdb.lookup.store import Store
from mapdb.tables.sources import Sources

from .common import announce_build, tables_option
from .dialect_options import dialect_option
from .formats import format_option

RULE_COLUMNS = ("tree", "direction", "opencl_version", "opencl_extension", "section", "file", "line")


def complete_name(ctx: click.Context, _: click.Parameter, prefix: str) -> list[str]:
    try:
        with closing(Store(Sources(ctx.params.get("tables") or ()))) as store:
            return store.builtin_names(prefix)
    except MapdbError:
        return []


@click.command("query")
@click.argument("term", shell_complete=complete_name)
@click.option("--all", "expand", is_flag=True, help="List every overload of a family.")
@click.option("--example", is_flag=True, help="Show a call in LLVM IR, and the SPIR-V made of it.")
@dialect_option("Whose mangled names to show.")
@format_option
@tables_option
def command(
    term: str, expand: bool, example: bool, dialect: str, format: str, tables: tuple[str, ...]
) -> None:
    """Say what a builtin becomes, or what an instruction comes from.

    TERM is a builtin's name, signature or mangled symbol; an opcode's name or number; an OpenCL.std
    instruction, builtin variable, __spirv_* name, capability or extension; an LLVM instruction or intrinsic;
    a vendor's builtin or intrinsic; a debug node or instruction; or a glob. If nothing has that name, the
    exit status is 1.

    \b
    Examples:
      mapdb query read_imagef
      mapdb query 'clamp(float4, float, float)' --example
      mapdb query OpControlBarrier
      mapdb query cl_khr_fp64
      mapdb query 'atomic_fetch_m*' --format csv
    """
    from mapdb.lookup.answering import answer

    is_brief = format == "table" and not (expand or example)
    # CSV has no column for what comes back, so it needs no trial.
    most = MOST_CARDS if is_brief else 0 if format == "csv" else None
    found = answer(term, list(tables), dialect, example, most, announce_build)
    if format == "json":
        write_json(asdict(found), sys.stdout)
    elif format == "csv":
        write_csv(found)
    elif found:
        write_report(found, sys.stdout, expand)
    if not found:
        lines = [*found.notes] or [f"Nothing is called '{found.term}'."]
        lines += ["Did you mean:"] * bool(found.suggestions) + [f"  {name}" for name in found.suggestions]
        click.echo("\n".join(map(printable, lines)), err=True)
        sys.exit(1)


def write_csv(found: Answer) -> None:
    """A row for each overload. Failing that, for each debug operand, correspondence, entry or lowering."""
    rows = [
        asdict(overload) | {column: getattr(mapping, column) for column in RULE_COLUMNS}
        for mapping in found.mappings
        for overload in mapping.overloads
    ]
    # A later release's columns come last, so that each keeps its place.
    *first, later = (field.name for field in fields(Overload))
    columns = [*first, *RULE_COLUMNS, later]
    if not rows and found.debug_rows:
        rows = [
            {
                "node": row.node,
                "instruction": row.instruction,
                **asdict(operand),
                "file": row.file,
                "line": row.line,
            }
            for row in found.debug_rows
            for operand in row.operands
        ]
        columns = list(rows[0])
    elif not rows and (others := found.correspondences or found.entries or found.lowerings):
        records: list[Correspondence | Entry | Lowering] = [*others]
        rows = [asdict(record) for record in records]
        columns = list(rows[0])
    write_listing(columns, rows, "csv", sys.stdout)
