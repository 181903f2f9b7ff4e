"""`mapdb generate`"""

from pathlib import Path

import click

from mapdb.db.opening import open_current
from mapdb.tables.sources import SHIPPED, Sources

from .common import announce_build, data_option, tables_option


@click.command("generate")
@click.option(
    "--target",
    type=click.Choice(["python", "pass", "cpp", "llvm", "json", "schema", "markdown"]),
    default="python",
)
@click.option(
    "-o", "--output", type=click.Path(file_okay=False, path_type=Path), help="The folder to write to."
)
@click.option("--check", is_flag=True, help="Write nothing, and fail if what is there is stale.")
@tables_option
@data_option
def command(target: str, output: Path | None, check: bool, tables: tuple[str, ...], data: Path) -> None:
    """Write code from the database.

    \b
      python    mapdb_translator/, a whole translator; without -o, mapdb's own generated code
      pass      a CMake project: LLVM passes between OpenCL builtins and SPV-IR
      cpp       mapdb.hpp, a C++17 header of look-ups, mangling tables and switches
      llvm      switch_helpers.ll, the fence, order and scope helpers for linking
      json      mapping.json, the whole mapping with each rule's program, and its JSON Schema
      schema    tables.schema.json, which gives editors completion in your own tables
      markdown  extensions.md, the manual's list of extensions

    \b
    Examples:
      mapdb generate --target cpp -o out
      mapdb generate --target python --tables examples/acme.yaml -o out
      mapdb generate --check
    """
    from sqlalchemy.orm import Session

    from mapdb.generate.folder import stale_files, update_folder
    from mapdb.generate.targets import output_of

    if output is None and (target != "python" or tables or data != SHIPPED):
        raise click.UsageError(
            "name a folder with -o; without one, mapdb regenerates its own code from its own tables"
        )
    with Session(open_current(Sources(tables, data), announce_build)) as session:
        made = output_of(target, session, output)
    if not check:
        changed = update_folder(made.files, made.folder, made.owned)
        written = made.folder / changed[0] if len(changed) == 1 else f"{len(changed)} files in {made.folder}"
        click.echo(f"Updated {written}" if changed else f"{made.folder} is up to date", err=True)
    elif stale := stale_files(made.files, made.folder, made.owned):
        raise click.ClickException(f"stale in {made.folder}: {', '.join(stale)}; run `mapdb generate`")
