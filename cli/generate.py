"""`mapdb generate`"""

import click
from sqlalchemy.orm import Session

from mapdb.cli.common import announce_build
from mapdb.db.opening import open_current
from mapdb.generate.python.package import GENERATED, generated_package, stale_files, update_folder
from mapdb.tables.sources import Sources


@click.command("generate")
@click.option("--check", is_flag=True, help="Write nothing, and fail if the code is stale.")
def command(check: bool) -> None:
    """Write code from the database."""
    with Session(open_current(Sources(), announce_build)) as session:
        modules = generated_package(session)
    if not check:
        for name in update_folder(modules, GENERATED):
            click.echo(f"updated {name}")
    elif stale := stale_files(modules, GENERATED):
        raise click.ClickException(f"stale: {', '.join(stale)}; run `mapdb generate`")
