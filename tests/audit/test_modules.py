"""`mapdb audit FILE...`"""

import json
import os

import pytest

import mapdb
from support import tools
from support.commands import invoke

EXAMPLES = tools.ROOT / "examples"
NEEDY = """target triple = "spir64"
declare spir_func double @_Z3sind(double)
declare spir_func i32 @_Z3sini(i32)
declare spir_func i32 @_Z7amd_bfeijj(i32, i32, i32)
declare spir_func i32 @_Z11bit_reversei(i32)
declare spir_func i32 @"=cmd\\1B[2J"()
declare i64 @llvm.readcyclecounter()
declare spir_func float @_Z3cosf(float)
define spir_func void @f(double %x, i32 %i) {
  call spir_func double @_Z3sind(double %x)
  call spir_func double @_Z3sind(double %x)
  call spir_func i32 @_Z3sini(i32 %i)
  call spir_func i32 @_Z7amd_bfeijj(i32 %i, i32 %i, i32 %i)
  call spir_func i32 @_Z11bit_reversei(i32 %i)
  call spir_func i32 @"=cmd\\1B[2J"()
  call i64 @llvm.readcyclecounter()
  ret void
}"""
QUAD_SWAP = """target triple = "spir64"
declare spir_func i32 @__spirv_GroupNonUniformQuadSwap(i32, i32, i32)
define spir_func i32 @f(i32 %x) {
  %y = call spir_func i32 @__spirv_GroupNonUniformQuadSwap(i32 3, i32 %x, i32 0)
  ret i32 %y
}"""


def needs(*words):
    return json.loads(invoke("audit", "--format=json", *words).stdout)["needs"]


def names(rows, **wanted):
    return {row["name"] for row in rows if wanted.items() <= row.items()}


@pytest.fixture
def needy(tmp_path):
    (tmp_path / "my k.ll").write_text(NEEDY)
    return tmp_path / "my k.ll"


def test_what_llvm_ir_needs_and_what_in_it_is_unmapped(needy):
    rows = needs(needy)
    assert names(rows, status="mapped") == {"sin(double)", "bit_reverse(int)"}
    assert names(rows, status="mapped", count=2) == {"sin(double)"}
    whys = {row["name"]: row["why"] for row in rows if row["status"] == "unmapped"}
    assert whys.keys() == {"sin(int)", "amd_bfe(int, uint, uint)", "=cmd\x1b[2J", "llvm.readcyclecounter"}
    assert "these parameters" in whys["sin(int)"]
    assert "AMD" in whys["amd_bfe(int, uint, uint)"]
    assert names(rows, kind="capability") >= {"Float64", "BitInstructions"}
    assert names(rows, kind="extension") == {"SPV_KHR_bit_instructions"}
    assert names(rows, kind="instruction") >= {"OpenCL.std sin", "OpBitReverse"}
    assert needs(needy, "--gaps") == [row for row in rows if row["status"] == "unmapped"]


def test_a_modules_names_stay_text(needy):
    assert "=cmd\\x1b[2J" in invoke("audit", needy).stdout
    assert ",'=cmd\\x1b[2J," in invoke("audit", needy, "--format=csv").stdout


@pytest.mark.parametrize("convert", [mapdb.llvm_to_bitcode, mapdb.to_spirv])
def test_every_form_of_a_module_is_read(convert, tmp_path):
    (tmp_path / "blur").write_bytes(convert((EXAMPLES / "blur.ll").read_text()))
    rows = needs(tmp_path / "blur", "--fail-under=100")
    assert "read_imagef(read_only image2d_t, sampler_t, int2)" in names(rows, status="mapped")
    assert "ImageBasic" in names(rows, kind="capability")
    assert names(rows, kind="variable") == {"GlobalInvocationId"}


def test_an_instruction_with_no_builtin_is_unmapped_only_on_the_way_back(tmp_path):
    (tmp_path / "k.ll").write_text(QUAD_SWAP)
    (tmp_path / "k.spv").write_bytes(mapdb.to_spirv(QUAD_SWAP))
    (gap,) = needs(tmp_path / "k.ll", tmp_path / "k.spv", "--gaps")
    assert gap["file"].endswith("k.spv")
    assert gap["name"].startswith("__spirv_GroupNonUniformQuadSwap")


def test_users_tables_count():
    invoke("audit", EXAMPLES / "acme.ll", "--fail-under=100", status=1)
    invoke("audit", EXAMPLES / "acme.ll", "--fail-under=100", "--tables", EXAMPLES / "acme.yaml")


def test_a_module_that_cannot_be_translated_has_nothing_mapped(tmp_path):
    (tmp_path / "k.ll").write_text((EXAMPLES / "blur.ll").read_text().replace('"spir64', '"x86_64'))
    assert (
        "its target triple is x86_64" in invoke("audit", tmp_path / "k.ll", "--fail-under=1", status=1).stdout
    )


def test_a_users_extension_counts(tmp_path):
    tables = ("--tables", EXAMPLES / "acme_extension.yaml")
    llvm = tools.compile_opencl((EXAMPLES / "acme_extension.cl").read_text())
    (tmp_path / "k.spv").write_bytes(mapdb.to_spirv(llvm, tables=tables[1], extensions="SPV_ACME_widget"))
    (tmp_path / "k.bc").write_bytes(llvm)
    for name in ("k.bc", "k.spv"):
        rows = needs(tmp_path / name, *tables, "--fail-under=100")
        assert {"SPV_ACME_widget", "WidgetACME", "OpWidgetACME", "ACME.widgets blendACME"} <= names(rows)
    report = json.loads(invoke("audit", *tables, "--only=*ACME", "--format=json").stdout)
    assert [gap["name"] for gap in report["gaps"]] == ["OpGadgetSlotACME"]
    assert [row["both_ways"] for row in report["coverage"] if row["by"] == "instructions"] == [3]


@pytest.mark.parametrize("words", [[], ["--format=json"], ["--format=csv"], ["--device=opencl1.2"]])
def test_names_that_are_not_utf_8_are_shown_with_escapes(tmp_path, words):
    path = tmp_path / os.fsdecode(b"k\xfe.ll")
    translatable = NEEDY.replace("llvm.readcyclecounter", "counter").replace("double", "float")
    path.write_text(translatable.replace("=cmd", "caf\\E9").replace("@f(", '@"f\\FF"('))
    listed = invoke(
        "audit", path, "--html", tmp_path / "page.html", *words, status="--device" in str(words)
    ).stdout
    for text in (listed.replace("\\\\", "\\"), (tmp_path / "page.html").read_text("utf-8")):
        assert "caf\\xe9" in text
        assert "k\\xfe.ll" in text


def test_a_vendors_builtin_points_to_its_command():
    assert "`mapdb lower`" in invoke("audit", EXAMPLES / "bindless.ll").stdout


def test_a_broken_file_is_an_error_that_names_it():
    result = invoke("audit", EXAMPLES / "blur.ll", EXAMPLES / "blur.cl", status=1)
    assert result.stdout == ""
    assert "blur.cl: this looks like source code" in result.stderr
