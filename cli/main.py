"""The `mapdb` command. Each subcommand is `command` in the module of its name, imported when it is run."""

import sys
from importlib import import_module
from typing import Any

import click

from mapdb.errors import MapdbError, OptionError
from mapdb.version import version_line

from .translator.streams import guard_streams

COMMANDS = (
    *("audit", "build", "check", "demangle", "diff", "generate"),
    *("import", "lower", "mangle", "query", "shim", "translate"),
)


class LazyGroup(click.Group):
    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        """Runs as a program."""
        guard_streams()
        try:
            try:
                return super().__call__(*args, **kwargs)
            finally:
                sys.stdout.flush()
        except BrokenPipeError:
            sys.exit(1)
        except MapdbError as error:
            sys.exit(f"Error: {error}")

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = "import_" if cmd_name == "import" else cmd_name
        command: click.Command = import_module(f"mapdb.cli.{module}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except OptionError as error:
            raise click.UsageError(str(error)) from None
        except MapdbError as error:
            raise click.ClickException(str(error)) from None


def show_version(ctx: click.Context, _: click.Parameter, wanted: bool) -> None:
    if wanted and not ctx.resilient_parsing:
        click.echo(version_line())
        ctx.exit()


@click.group(cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "--version",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=show_version,
    help="Show the version, and which core is in use.",
)
def main() -> None:
    """How each OpenCL builtin maps to SPIR-V: query it, regenerate a translator from it, audit it."""
