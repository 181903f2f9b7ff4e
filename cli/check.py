"""`mapdb check`"""

from pathlib import Path

import click

from mapdb.tables.loading import load_tables
from mapdb.tables.sources import Sources

from .common import data_option, tables_option


@click.command("check")
@tables_option
@data_option
def command(tables: tuple[str, ...], data: Path) -> None:
    """Check the tables, and report every fault with its file and line.

    \b
    Examples:
      mapdb check --tables examples/acme.yaml
    """
    loaded = load_tables(Sources(tables, data))
    chapters = loaded.chapters
    click.echo(
        f"No faults in {len(loaded.files)} files: {len(chapters.rows)} rows, {len(chapters.rules())} rules."
    )
