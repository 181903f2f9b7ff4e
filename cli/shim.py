"""`mapdb shim`"""

import os
import shutil
import sys
import sysconfig
from pathlib import Path

import click

from mapdb.errors import MapdbError

from .translator.links import LINK_NAME, dialect_for


@click.command("shim")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--llvm",
    "versions",
    metavar="N",
    type=int,
    multiple=True,
    help="Make llvm-spirv-N, which writes for LLVM N. Repeatable. Without it, only llvm-spirv is made.",
)
@click.option("--force", is_flag=True, help="Replace programs of these names that are already there.")
def command(folder: Path, versions: tuple[int, ...], force: bool) -> None:
    """Make links in DIR through which toolchains find mapdb in llvm-spirv's place.

    \b
    Examples:
      mapdb shim --llvm 19 bin
      bin/llvm-spirv-19 --version
    """
    for version in versions:
        dialect_for(version)
    translator = _translator()
    links = [folder / name for name in [f"{LINK_NAME}-{version}" for version in versions] or [LINK_NAME]]
    for link in links:
        if os.path.lexists(link) and not force and Path(os.path.realpath(link)).name != translator.name:
            raise MapdbError("another program has this name; --force replaces it", str(link))
    for link in links:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            link.unlink(missing_ok=True)
            link.symlink_to(translator)
        except OSError as error:
            raise MapdbError(f"cannot make this link: {error.strerror}", str(link)) from None
        click.echo(link)


def _translator() -> Path:
    """The mapdb-spirv that was installed with this mapdb."""
    folders = [os.path.dirname(os.path.realpath(sys.argv[0])), sysconfig.get_path("scripts")]
    found = shutil.which("mapdb-spirv", path=os.pathsep.join(folders)) or shutil.which("mapdb-spirv")
    if found is None:
        raise MapdbError("mapdb-spirv is neither beside mapdb nor on PATH; reinstall mapdb")
    return Path(found).absolute()
