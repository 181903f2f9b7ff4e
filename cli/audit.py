"""`mapdb audit`"""

from __future__ import annotations

import os
import shlex
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import click

from mapdb.files import input_name, read_input, refuse_overwriting, write_output
from mapdb.lookup.store import Store, escaped
from mapdb.tables.sources import SHIPPED, Sources

from .common import announce_build, data_option, tables_option
from .dialect_options import clang_option
from .formats import format_option


def split_commands(_: click.Context, __: click.Parameter, texts: tuple[str, ...]) -> dict[str, list[str]]:
    try:
        commands = {text: shlex.split(text) for text in texts}
    except ValueError as error:
        raise click.BadParameter(str(error).lower()) from None
    if not all(commands.values()):
        raise click.BadParameter("the command is empty")
    return commands


def announce_trials() -> None:
    click.echo("Translating every builtin there and back for the page; this takes a while, once.", err=True)


@contextmanager
def progress_bar(title: str, total: int) -> Iterator[Callable[[int], None]]:
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import MofNCompleteColumn, Progress

    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task(escape(title), total=total)
        yield lambda count: progress.advance(task, count)


@click.command("audit")
@click.argument("files", metavar="[FILE]...", nargs=-1, type=click.Path(allow_dash=True, readable=False))
@click.option(
    "--device",
    metavar="PROFILE",
    help="Say whether each kernel can run on this device: clinfo's output, a YAML file, or a minimum such as "
    "opencl1.2. PROFILE#2 or PROFILE#NAME chooses among several.",
)
@click.option("--gaps", is_flag=True, help="List each gap or failure, and nothing else.")
@click.option(
    "--fail-under",
    type=click.FloatRange(0, 100),
    default=0,
    metavar="PERCENT",
    help="Exit with status 1 if the figure is lower.",
)
@click.option("--html", type=click.Path(dir_okay=False), help="Also write one page that works offline.")
@click.option(
    "--only", metavar="GLOB", default="*", help="Just the builtins and instructions with such a name."
)
@click.option("--verify", is_flag=True, help="Compile, translate and validate a call of each overload.")
@click.option(
    "--translator",
    "peers",
    metavar="CMD",
    multiple=True,
    callback=split_commands,
    help="Verify this translator too, beside mapdb. It must take llvm-spirv's command line.",
)
@click.option(
    "--std",
    type=click.Choice(["CL1.2", "CL2.0", "CL3.0"]),
    default="CL3.0",
    show_default=True,
    help="The version of OpenCL C to verify.",
)
@clang_option
@click.option(
    "-j", "--jobs", type=click.IntRange(1), help="Processes to verify with. [default: one for each processor]"
)
@format_option
@tables_option
@data_option
def command(
    files: tuple[str, ...],
    device: str | None,
    gaps: bool,
    fail_under: float,
    html: str | None,
    only: str,
    verify: bool,
    peers: dict[str, list[str]],
    std: str,
    clang: str | None,
    jobs: int | None,
    format: str,
    tables: tuple[str, ...],
    data: Path,
) -> None:
    """Measure the tables against clang's overloads and the SPIR-V grammar.

    Given .ll, .bc, .spv or .spt files, say instead what they need, and what in them is unmapped.
    With --device, the exit status is 1 if a kernel cannot run. --verify needs clang and spirv-val.

    \b
    Examples:
      mapdb audit --fail-under 90 --html audit.html
      mapdb audit examples/blur.ll examples/acme.ll
      mapdb audit examples/blur.ll --device examples/device.yaml
      mapdb audit --verify --only 'read_imagef'
    """
    verify = verify or bool(peers)
    if files and (verify or only != "*"):
        raise click.UsageError("--verify, --translator and --only are for clang's overloads, not for files")
    if device is not None and not files:
        raise click.UsageError("--device needs a FILE whose kernels to judge")
    if data != SHIPPED and (files or verify):
        raise click.UsageError("--data cannot change the translator; use --tables")
    if not verify and (clang or jobs or std != "CL3.0"):
        raise click.UsageError("--clang, --std and --jobs go with --verify")
    if html:
        refuse_overwriting([*files, *tables, *filter(None, [device])], html, "--html")
    from mapdb.audit import audits
    from mapdb.audit.device_report import device_report
    from mapdb.audit.modules import modules_report
    from mapdb.audit.report import write_report
    from mapdb.devices.profiles import device_named

    profile = None if device is None else device_named(device)
    modules = {escaped(input_name(path)): read_input(path) for path in dict.fromkeys(files)}
    with closing(Store(Sources(tables, data), announce_build)) as store:
        if profile is not None:
            report = device_report(modules, profile, store, tables, gaps)
        elif files:
            report = modules_report(modules, store, tables, gaps)
        elif verify:
            plan = audits.Verification(clang, std, tables, peers, jobs or os.cpu_count() or 1)
            report = audits.audit_translators(store, plan, only, gaps, progress_bar)
        else:
            report = audits.audit_tables(store, data, only, gaps)
        if html:
            from mapdb.audit.page.reference import reference_for
            from mapdb.audit.page.writing import page_text

            reference = None if gaps else reference_for(report, store, tables, only, announce_trials)
            write_output(html, page_text(report, reference))
    write_report(report, format, sys.stdout)
    if report.mapped * 100 < fail_under * report.total:
        raise click.ClickException(f"{report.percent():.2f}% is under the required {fail_under:g}%")
    if report.refused:
        sys.exit(1)
