"""The option that every listing takes."""

import click

from mapdb.cli.common import Command
from mapdb.listing import FORMATS


def format_option(command: Command) -> Command:
    return click.option(
        "--format",
        type=click.Choice(FORMATS),
        default="table",
        show_default=True,
        help="The form of the output.",
    )(command)
