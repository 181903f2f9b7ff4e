"""`mapdb demangle`"""

import click

from mapdb.names import demangle

from .common import tables_option
from .dialect_options import dialect_option


@click.command("demangle")
@click.argument("symbols", nargs=-1, required=True, metavar="SYMBOL...")
@dialect_option("Symbols of every dialect are read, whichever is named.")
@tables_option
def command(symbols: tuple[str, ...], dialect: str, tables: tuple[str, ...]) -> None:
    """Print the OpenCL C signature in each mangled symbol.

    \b
    Examples:
      mapdb demangle _Z5fractDv4_fPU3AS1S_
    """
    for symbol in symbols:
        click.echo(demangle(symbol))
