"""`mapdb diff`"""

import sys
from collections import Counter
from dataclasses import asdict, fields

import click

from mapdb.listing import write_listing
from mapdb.tables.sources import Sources

from .common import announce_build, tables_option
from .formats import format_option

MOST_OVERLOADS = 20


@click.command("diff")
@click.argument("old", metavar="OLD.db", type=click.Path())
@click.argument("new", metavar="[NEW.db]", type=click.Path(), required=False)
@click.option(
    "--all", "expand", is_flag=True, help=f"List the overloads even if over {MOST_OVERLOADS} differ."
)
@click.option("--exit-code", is_flag=True, help="Exit with status 1 if anything differs.")
@format_option
@tables_option
def command(
    old: str, new: str | None, expand: bool, exit_code: bool, format: str, tables: tuple[str, ...]
) -> None:
    """Show what changed between databases that `mapdb build` saved.

    Without NEW.db, OLD.db is compared with the current tables. A row that only moved has not changed.

    \b
    Examples:
      mapdb build -o before.db
      mapdb diff before.db --tables examples/acme.yaml
    """
    from mapdb.db.comparing import Change, changes
    from mapdb.db.opening import open_current, open_saved

    before = open_saved(old)
    found = list(changes(before, open_saved(new) if new else open_current(Sources(tables), announce_build)))
    is_cut = format == "table" and not expand and sum(e.kind == "overload" for e in found) > MOST_OVERLOADS
    shown = [asdict(each) for each in found if not (is_cut and each.kind == "overload")]
    if shown or format != "table":
        write_listing([field.name for field in fields(Change)], shown, format, sys.stdout)
    if format == "table":
        counts = Counter((each.kind, each.change) for each in found)
        summary = ", ".join(f"{n:,} {kind}{'s' * (n > 1)} {change}" for (kind, change), n in counts.items())
        advice = " --all lists the overloads." if is_cut else ""
        click.echo(f"\n{summary}.{advice}" if found else "Nothing differs.")
    if exit_code and found:
        sys.exit(1)
