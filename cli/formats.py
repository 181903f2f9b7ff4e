"""The option that every listing takes."""

import click

from mapdb.listing import FORMATS

from .common import Command


def format_option(command: Command) -> Command:
    return click.option(
        "--format",
        type=click.Choice(FORMATS),
        default="table",
        show_default=True,
        help="The form of the output.",
    )(command)
