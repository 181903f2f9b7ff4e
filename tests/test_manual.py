"""Runs the examples in the manual and in each command's help, and checks the manual's links."""

import os
import re
import shutil
import subprocess
import sysconfig

import click
import pytest

from mapdb.cli.main import COMMANDS, main
from mapdb.tables.loading import load_tables
from mapdb.tables.sources import Sources
from support import tools
from support.commands import invoke

PAGES = [tools.ROOT / "README.md", *sorted((tools.ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.MULTILINE | re.DOTALL)


def run_shell(script, folder):
    """In a folder that holds `examples/`. A `clang` in the script is clang 22."""
    shutil.copytree(tools.ROOT / "examples", folder / "examples")
    if re.search(r"clang|--verify", script):
        (folder / "clang").symlink_to(tools.tool("clang-22"))
        tools.tool("spirv-val")
    path = os.pathsep.join([sysconfig.get_path("scripts"), str(folder), tools.SEARCH_PATH])
    command = [tools.tool("bash"), "-eo", "pipefail", "-c", script]
    done = subprocess.run(
        command, cwd=folder, env=os.environ | {"PATH": path}, capture_output=True, check=False
    )
    assert done.returncode == 0, done.stderr.decode()


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "sh")], ids=lambda page: page.name)
def test_the_commands_on_a_page(page, tmp_path):
    run_shell("".join(blocks(page, "sh")), tmp_path)


def leaf_commands():
    for name in COMMANDS:
        command = main.get_command(click.Context(main), name)
        yield from [f"{name} {inner}" for inner in getattr(command, "commands", [])] or [name]


@pytest.mark.parametrize("name", list(leaf_commands()))
def test_the_examples_in_a_commands_help(name, tmp_path):
    examples = invoke(*name.split(), "--help").output.partition("Examples:\n")[2].partition("\n\n")[0]
    assert f"mapdb {name}" in examples
    assert f"`mapdb {name}" in (tools.ROOT / "docs/commands.md").read_text("utf-8")
    if name == "import grammar":
        # The grammar is Khronos's, so the least that has its shape stands in.
        empty = (
            '{"major_version": 1, "minor_version": 6, "revision": 1, "instructions": [], "operand_kinds": []}'
        )
        names = "spirv.core", "extinst.opencl.std.100"
        examples = (
            "mkdir grammar\n"
            + "".join(f"echo '{empty}' >grammar/{each}.grammar.json\n" for each in names)
            + examples
        )
    run_shell(examples, tmp_path)


@pytest.mark.parametrize("page", ["rules.md", "adding-a-builtin.md", "adding-an-extension.md"])
def test_the_tables_on_a_page_load(page, tmp_path):
    texts = blocks(tools.ROOT / "docs" / page, "yaml")
    for index, text in enumerate(texts):
        # A row that stands alone is like a shipped one.
        whole = f"format: 2\nbuiltins:\n{text}  override: true\n" if text.startswith("- ") else text
        (tmp_path / f"{index}.yaml").write_text(whole)
    assert sum(name.startswith(str(tmp_path)) for name in load_tables(Sources([tmp_path])).files) == len(
        texts
    )


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere_and_the_readme_lists_every_page(page):
    text = re.sub(r"```.*?```|`[^`]*`", "", page.read_text("utf-8"), flags=re.DOTALL)
    for target in re.findall(r"\]\(([^)#]+)", text):
        assert target.startswith("https://") or (page.parent / target).exists(), target
    assert page == PAGES[0] or f"(docs/{page.name})" in PAGES[0].read_text("utf-8")
