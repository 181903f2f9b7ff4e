"""`mapdb import`"""

from pathlib import Path

import click

from mapdb.files import write_output
from mapdb.tables.grammar_import import import_grammar
from mapdb.tables.sources import SHIPPED

from .dialect_options import clang_option


@click.group("import")
def command() -> None:
    """Record facts that others publish."""


@command.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option(
    "-o", "--output", type=click.Path(file_okay=False, path_type=Path), help="[default: data/spirv]"
)
def grammar(folder: Path, output: Path | None) -> None:
    """Write data/spirv from the Khronos JSON grammars in FOLDER.

    \b
    Examples:
      mapdb import grammar grammar -o spirv
    """
    output = output or SHIPPED / "spirv"
    tables = import_grammar(folder)
    output.mkdir(parents=True, exist_ok=True)
    for name, text in tables.items():
        write_output(output / name, text)
        click.echo(f"wrote {output / name}")


@command.command("clang")
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="[default: data/outside/clang.csv]",
)
@clang_option
def clang_overloads(output: Path | None, clang: str | None) -> None:
    """Record the overloads that clang declares, which `mapdb audit` measures against.

    \b
    Examples:
      mapdb import clang -o clang.csv
    """
    from mapdb.audit.clang import RECORD, Clang, record_text

    output = output or SHIPPED / RECORD
    write_output(output, record_text(Clang(clang)))
    click.echo(f"wrote {output}", err=True)
