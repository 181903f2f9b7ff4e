"""`mapdb translate`, which hands its arguments to the same parser as `mapdb-spirv`."""

import gc

import click
from click.shell_completion import CompletionItem

from .translator.flags import FLAGS, help_text
from .translator.running import run

PROGRAM = "mapdb translate"


class Translate(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.args = args
        return args

    def get_help(self, ctx: click.Context) -> str:
        return help_text(PROGRAM)

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[CompletionItem]:
        if not incomplete.startswith("-"):
            return [CompletionItem(incomplete, type="file")]
        flags = {flag.spelled(): flag.about for flag in FLAGS.values()}
        return [
            CompletionItem(name, help=about) for name, about in flags.items() if name.startswith(incomplete)
        ]


@click.command("translate", cls=Translate)
@click.pass_context
def command(context: click.Context) -> None:
    """Translate between LLVM IR and SPIR-V, with llvm-spirv's flags."""
    if gc.isenabled():
        gc.disable()
        context.call_on_close(gc.enable)
    context.exit(run(context.args, PROGRAM))
