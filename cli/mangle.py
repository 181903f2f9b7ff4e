"""`mapdb mangle`"""

import click

from mapdb.names import mangle

from .common import tables_option
from .dialect_options import dialect_option


@click.command("mangle")
@click.argument("signatures", nargs=-1, required=True, metavar="SIGNATURE...")
@dialect_option("Whose spelling to write.")
@click.option(
    "--pointer-width", type=click.Choice([32, 64]), default=64, help="The bits in size_t.  [default: 64]"
)
@tables_option
def command(signatures: tuple[str, ...], dialect: str, pointer_width: int, tables: tuple[str, ...]) -> None:
    """Print the symbol that clang gives each OpenCL C signature.

    The result type and the parameters' names may be left out. A pointer with no address space is private.

    \b
    Examples:
      mapdb mangle 'float4 read_imagef(read_only image2d_t image, sampler_t sampler, float2 at)'
      mapdb mangle --dialect spir12 'get_image_dim(image2d_array_t)'
    """
    for signature in signatures:
        click.echo(mangle(signature, dialect=dialect, pointer_width=pointer_width))
