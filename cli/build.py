"""`mapdb build`"""

from pathlib import Path

import click

from mapdb.db.opening import current_image
from mapdb.files import refuse_overwriting, write_output
from mapdb.tables.sources import Sources

from .common import announce_build, data_option, tables_option


@click.command("build")
@click.option("-o", "--output", type=click.Path(dir_okay=False), help="Save the database here.")
@tables_option
@data_option
def command(output: str | None, tables: tuple[str, ...], data: Path) -> None:
    """Build the SQLite database. Other commands build it when they need it, so this is for saving one.

    \b
    Examples:
      mapdb build -o mapdb.db
    """
    if output:
        refuse_overwriting(tables, output)
    image = current_image(Sources(tables, data), announce_build)
    if output:
        write_output(output, image)
