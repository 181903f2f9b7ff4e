"""Options and messages that the commands share."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import click

from mapdb.tables.sources import SHIPPED

Command = TypeVar("Command", bound=Callable[..., object])


def tables_option(command: Command) -> Command:
    return click.option(
        "--tables",
        multiple=True,
        envvar="MAPDB_TABLES",
        type=click.Path(),
        metavar="FILE_OR_DIR",
        help=f"Your own tables. Repeat it, or list them in MAPDB_TABLES with '{os.pathsep}' between.",
    )(command)


def announce_build() -> None:
    click.echo("Building the database from the tables; this takes a few seconds, once.", err=True)


def data_option(command: Command) -> Command:
    folder = click.Path(exists=True, file_okay=False, path_type=Path)
    return click.option("--data", type=folder, default=SHIPPED, help="A changed copy of the shipped tables.")(
        command
    )
