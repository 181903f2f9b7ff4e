"""Options that name a dialect. `mapdb generate` takes none, as it must run before there is generated code."""

from collections.abc import Callable

import click

from mapdb.generated.dialects import DEFAULT_DIALECT, DIALECTS

from .common import Command


def dialect_option(help: str) -> Callable[[Command], Command]:
    choices = click.Choice(list(DIALECTS))
    return click.option(
        "--dialect", type=choices, envvar="MAPDB_DIALECT", default=DEFAULT_DIALECT.name, help=help
    )


def clang_option(command: Command) -> Command:
    help = f"The clang to ask. [default: clang-{DEFAULT_DIALECT.llvm}, or else clang]"
    return click.option("--clang", metavar="PROGRAM", help=help)(command)
