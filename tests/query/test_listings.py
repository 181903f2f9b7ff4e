"""The forms of an answer, and users' tables in them."""

import csv
import io
import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict

import pytest
from click.shell_completion import ShellComplete

import mapdb
from mapdb.cli.main import main
from support.commands import invoke

MINE = """format: 1
section: "=HYPERLINK(1) \\e[2J [bold]'; DROP TABLE rule; --"
builtins:
- {cl: "float mine(float x)", spv: std.sin(std.cos(x))}
- {cl: "float sin(float x)", spv: std.native_sin(x), only: forward, override: true}
"""


@pytest.fixture(scope="module")
def mine(tmp_path_factory):
    path = tmp_path_factory.mktemp("tables") / "mine.yaml"
    path.write_text(MINE)
    return path


def test_a_family_is_brief_until_all_is_asked_for():
    brief, whole = (invoke("query", "fabs", *flags).stdout for flags in ([], ["--all"]))
    assert (brief.count("_Z4fabs"), whole.count("_Z4fabs")) == (1, 18)
    assert len(brief.splitlines()) < 20


def test_the_api_json_and_csv_give_the_same_overloads():
    answer = mapdb.query("fabs")
    assert json.loads(invoke("query", "fabs", "--format=json").stdout) == json.loads(
        json.dumps(asdict(answer))
    )
    rows = csv.DictReader(io.StringIO(invoke("query", "fabs", "--format=csv").stdout))
    assert [row["symbol"] for row in rows] == [o.symbol for each in answer.mappings for o in each.overloads]


def test_symbols_are_shown_and_found_in_any_dialect():
    old = "_Z15get_image_width16ocl_image2darray"
    assert old in invoke("query", "get_image_width", "--all", "--dialect=spir12").stdout
    assert "image2d_array_t" in invoke("query", old).stdout


def test_a_users_text_stays_text(mine):
    (row,) = csv.DictReader(io.StringIO(invoke("query", "mine", "--tables", mine, "--format=csv").stdout))
    assert row["section"] == "'=HYPERLINK(1) \\x1b[2J [bold]'; DROP TABLE rule; --"
    assert "\\x1b[2J [bold]" in invoke("query", "mine", "--tables", mine).stdout
    assert not mapdb.query("'; DROP TABLE rule; --")


def test_an_override_takes_just_its_own_overloads(mine):
    trees = {each.tree: len(each.overloads) for each in mapdb.query("sin", tables=mine).mappings}
    assert trees == {"std.sin(x)": 17, "std.native_sin(x)": 1}


def test_the_shell_completes_builtins():
    found = ShellComplete(main, {}, "mapdb", "_MAPDB_COMPLETE").get_completions(["query"], "read_image")
    assert {each.value for each in found} == {"read_imagef", "read_imageh", "read_imagei", "read_imageui"}


def test_threads_get_the_same_answers():
    terms = ["barrier", "fabs(half)", "OpIsNan", "get_work_dim"] * 2
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(mapdb.query, terms)) == list(map(mapdb.query, terms))


def test_diff_names_what_changed_and_ignores_a_move(mine, tmp_path):
    before, moved = tmp_path / "before.db", tmp_path / mine.name
    invoke("build", "-o", before, "--tables", mine)
    moved.write_text(f"\n\n{MINE}")
    assert invoke("diff", before, "--tables", moved, "--exit-code").stdout == "Nothing differs.\n"
    rows = list(csv.DictReader(io.StringIO(invoke("diff", before, "--format=csv").stdout)))
    changes = {(row["change"], row["kind"], row["name"]): (row["old"], row["new"]) for row in rows}
    assert changes["changed", "overload", "sin(float)"] == ("tree: std.native_sin(x)", "tree: std.sin(x)")
    assert ("removed", "builtin", "mine") in changes
    assert "1 builtin removed" in invoke("diff", before).stdout
