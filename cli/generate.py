"""`mapdb generate`"""

import click
from sqlalchemy import create_engine
from sqlalchemy.orm import Session

from mapdb.db.filling import fill
from mapdb.db.schema import Base
from mapdb.generate.python.package import GENERATED, generated_package, update_folder
from mapdb.tables.loading import load_tables
from mapdb.tables.sources import Sources


@click.command("generate")
def command() -> None:
    """Write code from the database."""
    with create_engine("sqlite://").begin() as connection:
        Base.metadata.create_all(connection)
        fill(connection, load_tables(Sources()))
        for name in update_folder(generated_package(Session(connection)), GENERATED):
            click.echo(f"updated {name}")
