"""`mapdb lower`"""

import click

from mapdb.errors import InputError, UnsupportedError
from mapdb.files import input_name, read_input, refuse_overwriting, write_output
from mapdb.llvm.bitcode import assemble
from mapdb.translate.vendor.igc import lower_igc

from .common import tables_option

TARGETS = {"igc": lower_igc}


@click.command("lower")
@click.argument("source", metavar="IN", type=click.Path(allow_dash=True, readable=False))
@click.option("--target", required=True, type=click.Choice(list(TARGETS)), help="The vendor's compiler.")
@click.option(
    "--platform",
    metavar="NAME",
    help="The GPU or its generation, such as tgllp, mtl or xe2. The default is the newest.",
)
@click.option(
    "-o",
    "output",
    metavar="OUT",
    default="-",
    type=click.Path(allow_dash=True, readable=False),
    help="Bitcode if the name ends in .bc, and otherwise text. Standard output by default.",
)
@click.option(
    "--llvm-bin",
    metavar="DIR",
    envvar="MAPDB_LLVM_BIN",
    help="The folder of the llvm-as and llvm-dis that read and write bitcode.",
)
@tables_option
def command(
    source: str, target: str, output: str, platform: str | None, llvm_bin: str | None, tables: tuple[str, ...]
) -> None:
    """Lower a vendor's builtins in an LLVM module, and leave the rest as it is.

    \b
    Examples:
      mapdb lower --target igc --platform tgllp examples/bindful.ll
      mapdb lower --target igc examples/bindless.ll -o lowered.ll
    """
    refuse_overwriting([source], output)
    data = read_input(source)
    try:
        text, warnings = TARGETS[target](data, llvm_bin, platform, tables)
        lowered = assemble(text, llvm_bin) if output.endswith(".bc") else text
    except (InputError, UnsupportedError) as error:
        raise error.within(input_name(source)) from None
    for warning in warnings:
        click.echo(f"Warning: {input_name(source)}: {warning}", err=True)
    write_output(output, lowered)
