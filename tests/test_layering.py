"""Imports run one way, as docs/architecture.md has it."""

import ast
import re
import subprocess
import sys
from graphlib import TopologicalSorter

import pytest

from support import tools

BASE = {"errors", "limits", "version", "files", "hosting", "generated"}
MODELS = BASE | {"mangling", "rules", "llvm", "spirv"}
ABOVE_TABLES = MODELS | {"tables", "db", "translate", "listing"}
HEAVY = {"sqlalchemy", "alembic", "pandas", "yaml", "click", "jinja2", "llvmlite"}
# What each package may import of mapdb, and of the heavy libraries.
LAYERS = {
    "generated": (set(), set()),
    "spirv": (BASE, set()),
    "mangling": (BASE, set()),
    "rules": (BASE | {"mangling"}, set()),
    "llvm": (BASE | {"mangling"}, set()),
    # A profile in YAML is read as the tables are.
    "devices": (BASE | {"spirv", "tables"}, set()),
    # Users' tables are the one thing that makes the translator call on the generator.
    "translate": (MODELS | {"devices", "user_tables"}, set()),
    "tables": (MODELS, {"yaml"}),
    "db": (MODELS | {"tables", "cache"}, {"sqlalchemy", "alembic"}),
    # It takes the keys of a table file from `tables`, for the JSON Schema, and reads no YAML.
    "generate": (MODELS | {"compiled", "db", "translate", "tables"}, {"sqlalchemy", "jinja2"}),
    "lookup": (ABOVE_TABLES | {"names", "cache"}, set()),
    "audit": (ABOVE_TABLES | {"cache", "devices", "lookup"}, {"pandas", "jinja2"}),
}


def imports_in(path):
    """Wherever they stand: an import inside a function, or for type checking alone, counts too."""
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def imported_by(package):
    return [name for path in (tools.ROOT / "mapdb" / package).rglob("*.py") for name in imports_in(path)]


@pytest.mark.parametrize("package", ["generated", "rules", "translate/builtins", "tables", "generate"])
def test_a_packages_modules_do_not_import_each_other_in_a_circle(package):
    paths = {
        ".".join(path.relative_to(tools.ROOT).with_suffix("").parts): path
        for path in (tools.ROOT / "mapdb" / package).rglob("*.py")
    }
    graph = {
        module: {each for name in imports_in(path) for each in (name, name.rpartition(".")[0])} & paths.keys()
        for module, path in paths.items()
    }
    assert any(graph.values())
    assert len(list(TopologicalSorter(graph).static_order())) == len(paths)


@pytest.mark.parametrize("package", LAYERS)
def test_a_package_imports_only_what_lies_below_it(package):
    names = [name.split(".") for name in imported_by(package)]
    own, heavy = LAYERS[package]
    assert {parts[1] for parts in names if parts[0] == "mapdb"} <= own | {package}
    assert {parts[0] for parts in names} & HEAVY <= heavy


def test_translating_imports_no_heavy_library_and_only_the_chapters_in_use(tmp_path):
    script = "import sys, mapdb; mapdb.to_llvm(mapdb.to_spirv(open(sys.argv[1]).read())); print(*sys.modules)"
    command = [sys.executable, "-c", script, tools.ROOT / "examples/blur.ll"]
    loaded = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True).stdout
    assert not HEAVY & set(loaded.split())
    chapters = set(re.findall(r"generated\.builtins\.(\w+)", loaded))
    assert "images" in chapters
    assert not chapters & {"atomics", "sub_groups", "pipes", "math"}
