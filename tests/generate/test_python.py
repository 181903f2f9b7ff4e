import os
import shutil
import subprocess
import sys

import pytest

import mapdb
from mapdb.tables.sources import SHIPPED
from support import tools
from support.commands import invoke

SINE = """target triple = "spir64"
declare spir_func float @_Z3sinf(float)
define spir_func float @f(float %x) {
  %y = call spir_func float @_Z3sinf(float %x)
  ret float %y
}"""


def test_the_committed_code_is_not_stale():
    assert invoke("generate", "--check").stdout == ""


@pytest.fixture(scope="module")
def changed(tmp_path_factory):
    """A translator generated from tables in which sin and cos have swapped instructions."""
    folder = tmp_path_factory.mktemp("changed")
    math = shutil.copytree(SHIPPED, folder / "data") / "builtins/math.yaml"
    text = math.read_text().replace(" cos, cosh", " cosh").replace("rsqrt, sin,\n", "rsqrt,\n")
    math.write_text(
        text + '- {cl: "float {f}(float x)", for: {f: {sin: cos, cos: sin}}, spv: "std.{f}(x)"}\n'
    )
    invoke("generate", "--data", folder / "data", "-o", folder / "out")
    return folder


def run_python(folder, *words, stdin):
    command = [sys.executable, *words]
    return subprocess.run(command, cwd=folder / "out", input=stdin, capture_output=True, check=True).stdout


def test_a_changed_row_changes_the_translation_in_both_directions(changed):
    forward = run_python(changed, "-m", "mapdb_translator", "-spirv-text", stdin=SINE.encode())
    assert b" cos " in forward
    assert " sin " in mapdb.spirv_to_text(mapdb.to_spirv(SINE))
    assert b"@_Z3cosf(" in run_python(
        changed, "-m", "mapdb_translator", "-r", "-S", stdin=mapdb.to_spirv(SINE)
    )


def test_the_generated_translator_needs_nothing_of_mapdb(changed):
    script = (
        "import sys; sys.modules.update(mapdb=None, sqlalchemy=None, yaml=None, pandas=None, click=None)\n"
        "import mapdb_translator as t; print(t.to_llvm(t.to_spirv(sys.stdin.read())))"
    )
    assert b"@_Z3sinf(" in run_python(changed, "-c", script, stdin=SINE.encode())


def test_check_names_what_is_stale(changed):
    result = invoke("generate", "--check", "-o", changed / "out", status=1)
    assert "generated/builtins/math.py" in result.stderr
    assert "images.py" not in result.stderr


def test_the_code_does_not_depend_on_the_hash_seed(tmp_path):
    environment = os.environ | {"PYTHONHASHSEED": "4711", "LC_ALL": "C", "MAPDB_CACHE": str(tmp_path)}
    command = [sys.executable, "-c", "from mapdb.cli.main import main; main()", "generate", "--check"]
    assert subprocess.run(command, env=environment, cwd=tmp_path, check=False).returncode == 0


def test_users_tables_never_reach_mapdbs_own_code():
    assert (
        "name a folder" in invoke("generate", "--tables", tools.ROOT / "examples/acme.yaml", status=2).stderr
    )
