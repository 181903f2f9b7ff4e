"""`mapdb import`"""

from pathlib import Path

import click

from mapdb.tables.grammar_import import import_grammar
from mapdb.tables.sources import SHIPPED


@click.group("import")
def command() -> None:
    """Record facts that others publish."""


@command.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option(
    "-o", "--output", type=click.Path(file_okay=False, path_type=Path), help="[default: data/spirv]"
)
def grammar(folder: Path, output: Path | None) -> None:
    """Write data/spirv from the Khronos JSON grammars in FOLDER."""
    output = output or SHIPPED / "spirv"
    tables = import_grammar(folder)
    output.mkdir(parents=True, exist_ok=True)
    for name, text in tables.items():
        (output / name).write_bytes(text.encode())
        click.echo(f"wrote {output / name}")
