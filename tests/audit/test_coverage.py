"""`mapdb audit` of the tables, and `mapdb import clang`."""

import csv
import io
import json
import shutil

import pytest

from mapdb.audit.clang import RECORD, Guards, read_record
from mapdb.tables.sources import SHIPPED
from support import tools
from support.commands import invoke

STATUSES = "both_ways", "one_way", "hooked", "import", "missing"


def audited(*words):
    return json.loads(invoke("audit", "--format=json", *words).stdout)


def group(report, by, name):
    (found,) = [row for row in report["coverage"] if (row["by"], row["group"]) == (by, name)]
    return found


@pytest.fixture(scope="module")
def shipped():
    return audited()


def test_every_overload_is_mapped_or_is_a_vendors_import(shipped):
    gaps = [gap for gap in shipped["gaps"] if gap["kind"] == "overload"]
    assert len(gaps) == shipped["total"] - shipped["mapped"]
    assert {gap["status"] for gap in gaps} == {"import"}
    assert {gap["name"].partition("_")[0] for gap in gaps} == {"amd"}
    assert sum(row["total"] for row in shipped["coverage"] if row["by"] == "chapter") == shipped["total"]
    assert all(sum(row[status] for status in STATUSES) == row["total"] for row in shipped["coverage"])


def test_the_readme_has_the_measured_figure(shipped):
    assert f"{shipped['mapped']:,} of the {shipped['total']:,}" in (tools.ROOT / "README.md").read_text(
        "utf-8"
    )


@pytest.mark.parametrize(
    ("name", "status"),
    [
        ("sin", "both_ways"),
        ("get_global_id", "both_ways"),
        ("get_fence", "both_ways"),
        ("isless", "one_way"),
        ("amd_bfe", "import"),
    ],
)
def test_the_status_of_a_builtin(name, status):
    (row,) = [row for row in audited("--only", name)["coverage"] if row["by"] == "chapter"]
    assert row[status] == row["total"] > 0


def test_hooks_and_instructions_are_counted(shipped):
    assert group(shipped, "beyond", "Device-side enqueue")["hooked"] > 0
    assert group(shipped, "instructions", "OpenCL.std")["percent"] == 100
    missing = {gap["name"] for gap in shipped["gaps"] if gap["kind"] == "instruction"}
    assert "OpGroupNonUniformQuadSwap" in missing
    assert not missing & {"OpIAdd", "OpLoad", "OpDPdx", "OpTraceRayKHR", "FragCoord", "Layer"}


def test_a_vendors_coverage(shipped):
    statuses = {row["name"]: row["status"] for row in shipped["vendors"] if row["vendor"] == "igc"}
    assert statuses["__builtin_IB_OCL_3d_ld_rw"] == statuses["write_imagef"] == "lowered"
    assert statuses["__builtin_IB_get_image_width"] == statuses["get_image_dim"] == "partly"
    assert statuses["get_image_channel_order"] == "kept"
    assert statuses["intel_sub_group_block_read"] == "missing"
    assert "Its own builtins" in invoke("audit", "--only", "__builtin_IB_write*").stdout


def test_removing_a_row_lowers_the_figure(shipped, tmp_path):
    data = shutil.copytree(SHIPPED, tmp_path / "data")
    (data / "builtins/shuffle.yaml").write_text("format: 1\n")
    geometric = data / "builtins/geometric.yaml"
    rows = geometric.read_text().split("\n\n")
    geometric.write_text("\n\n".join(row for row in rows if "distance(" not in row))
    report = audited("--data", data)
    missing = [gap for gap in report["gaps"] if (gap["kind"], gap["status"]) == ("overload", "missing")]
    assert {gap["name"] for gap in missing} == {"shuffle", "shuffle2", "distance", "fast_distance"}
    assert report["total"] == shipped["total"]
    assert report["mapped"] == shipped["mapped"] - len(missing)
    assert group(report, "version", "CL1.2")["missing"] == len(missing)
    assert group(report, "extension", "cl_khr_fp16")["missing"] == 36
    # An intrinsic still reaches `distance`.
    assert group(report, "instructions", "OpenCL.std")["missing"] == 3
    invoke("audit", "--fail-under", shipped["percent"])
    failed = invoke("audit", "--data", data, "--fail-under", shipped["percent"], status=1)
    assert f"under the required {shipped['percent']}%" in failed.stderr


def test_a_users_row_closes_a_gap(shipped, tmp_path):
    row = "{cl: 'uint amd_max3(uint a, uint b, uint c)', spv: 'std.u_max(std.u_max(a, b), c)', only: forward}"
    (tmp_path / "mine.yaml").write_text(f"format: 1\nchapter: '=Mine'\nbuiltins: [{row}]")
    assert audited("--tables", tmp_path)["mapped"] == shipped["mapped"] + 1
    rows = csv.DictReader(io.StringIO(invoke("audit", "--tables", tmp_path, "--format=csv").stdout))
    assert [row["one_way"] for row in rows if row["group"] == "'=Mine"] == ["1"]


def test_gaps_are_listed_one_to_a_line(shipped):
    rows = list(csv.DictReader(io.StringIO(invoke("audit", "--gaps", "--format=csv").stdout)))
    assert len(rows) == len(shipped["gaps"])
    assert "amd_bfe(int, uint, uint)" in {row["signature"] for row in rows}
    table = invoke("audit").stdout
    assert "\x1b" not in table
    assert table.endswith(f"are mapped: {shipped['percent']:.2f}%\n")


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        (["--only", "nothing*"], 1, "no builtin with a name like 'nothing*'"),
        (["--device", "opencl1.2"], 2, "needs a FILE"),
        (["--verify", "k.ll"], 2, "not for files"),
        (["--clang", "clang"], 2, "go with --verify"),
        (["--translator", "'open"], 2, "no closing quotation"),
        (["--translator", "no-such-translator"], 1, "cannot find the program no-such-translator"),
        (["--fail-under", "101"], 2, "not in the range"),
    ],
)
def test_a_mistake_is_named(words, status, message):
    assert message in invoke("audit", *words, status=status).stderr


def test_the_record_is_what_clang_declares(tmp_path):
    invoke("import", "clang", "--clang", tools.tool("clang-22"), "-o", tmp_path / "clang.csv")
    assert read_record(tmp_path / "clang.csv").equals(read_record(SHIPPED / RECORD))


def test_guards_name_the_extensions_around_a_declaration():
    header = (
        b"A\n#if defined(__opencl_c_x) && \\\n defined(cl_a) // cl_not\nB\n#ifdef cl_b\n"
        b"#if __opencl_c_part\nC\n#endif\n#else\nD\n#endif\n#endif\n#ifndef cl_c\nE\n#endif\n"
    )
    found = [Guards(header).around({"offset": header.index(letter)}) for letter in b"ABCDE"]
    assert found == ["", "__opencl_c_x cl_a", "__opencl_c_x cl_a cl_b", "__opencl_c_x cl_a", ""]
