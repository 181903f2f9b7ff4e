"""The names that programs written against mapdb rely on, one to a line.

To record a release's: `python -m support.interface > fixtures/release_VERSION/interface.txt`, in `tests/`.
"""

import dataclasses
import inspect
import json
import re
import sqlite3
from pathlib import Path
from tempfile import TemporaryDirectory

import click

import mapdb
from mapdb.cli.main import main
from mapdb.cli.translator.flags import FLAGS
from support import tools
from support.commands import invoke

# The members of each of these have one shape.
KEYED_BY_NAME = ("mapping.types", "operations.forward", "operations.reverse")


def interface():
    with TemporaryDirectory() as name:
        folder = Path(name)
        return {*_database(folder), *_listings(folder), *_generated(folder), *_commands(main), *_python()}


def _database(folder):
    invoke("build", "-o", folder / "saved.db")
    database = sqlite3.connect(folder / "saved.db")
    for kind, name in database.execute("SELECT type, name FROM sqlite_master").fetchall():
        if kind in ("table", "view"):
            yield f"sql {name}"
        if kind == "view":
            yield from (f"sql {name}.{row[1]}" for row in database.execute(f"PRAGMA table_info({name})"))
    database.close()


def _keys(value, path):
    if isinstance(value, list):
        for item in value:
            yield from _keys(item, path)
    # A rule's variables are named by its row.
    elif isinstance(value, dict) and not path.endswith(".variables"):
        for key, item in value.items():
            inner = f"{path}.*" if path.endswith(KEYED_BY_NAME) else f"{path}.{key}"
            yield inner
            yield from _keys(item, inner)


def _listings(folder):
    examples = tools.ROOT / "examples"
    runs = [
        ("query", ["query", "fabs(float)", "--example"]),
        ("query", ["query", "OpFAdd"]),
        ("query", ["query", "llvm.sqrt"]),
        ("audit", ["audit", "--only", "amd_*"]),
        ("audit-file", ["audit", examples / "blur.ll"]),
        ("diff", ["diff", folder / "saved.db", tools.ROOT / "tests/fixtures/schema_0001.db"]),
    ]
    for name, words in runs:
        yield from _keys(json.loads(invoke(*words, "--format=json").stdout), f"json {name}")
    for name, words in (runs[0], runs[3], runs[4]):
        columns = invoke(*words, "--format=csv").stdout.partition("\n")[0].split(",")
        yield from (f"csv {name} column {position} {column}" for position, column in enumerate(columns))


def _generated(folder):
    for target in ("json", "cpp", "llvm", "schema"):
        invoke("generate", "--target", target, "-o", folder / target)
        yield from (f"file {target}/{path.name}" for path in (folder / target).iterdir())
    yield from _keys(json.loads((folder / "json/mapping.json").read_text("utf-8")), "json mapping")
    helpers = (folder / "llvm/switch_helpers.ll").read_text("utf-8")
    yield from (f"llvm {name}" for name in re.findall(r"^define .*@(\w+)", helpers, re.MULTILINE))


def _commands(command, name="mapdb"):
    yield f"command {name}"
    for parameter in command.params:
        if isinstance(parameter, click.Option):
            for flag in parameter.opts:
                yield f"command {name} {flag}"
                yield from (
                    f"command {name} {flag}={each}" for each in getattr(parameter.type, "choices", ())
                )
    if isinstance(command, click.Group):
        context = click.Context(command)
        for inner in command.list_commands(context):
            yield from _commands(command.get_command(context, inner), f"{name} {inner}")
    if command is main:
        for flag in FLAGS.values():
            yield f"command mapdb-spirv {flag.spelled()}"
            yield from (f"command mapdb-spirv {flag.spelled()}={choice}" for choice in flag.choices)


def _python():
    for name in mapdb.__all__:
        value = getattr(mapdb, name)
        yield f"python {name}"
        if inspect.isclass(value):
            yield from (f"python {name} is a {base.__name__}" for base in value.__mro__[1:-1])
        else:
            for position, each in enumerate(inspect.signature(value).parameters.values()):
                place = "keyword" if each.kind is each.KEYWORD_ONLY else position
                default = "" if each.default is each.empty else f" = {each.default!r}"
                yield f"python {name} argument {place} {each.name}{default}"
    yield from (f"python answer.{field.name}" for field in dataclasses.fields(mapdb.query("fabs")))


if __name__ == "__main__":
    print(*sorted(interface()), sep="\n")
