import json
import re
import sqlite3

import pytest

import mapdb
from support import tools
from support.commands import invoke


@pytest.mark.parametrize(
    ("term", "expected"),
    [
        ("_Z13get_global_idj", "GlobalInvocationId"),
        ("156", "isnan"),
        ("IsNan", "isnan"),
        ("std.fabs", "fabs("),
        ("__spirv_BuiltInWorkDim", "get_work_dim"),
        ("_Z25__spirv_ConvertFToU_Ruintf", "convert_u"),
        ("cl_khr_mipmap_image", "ImageMipmap"),
        ("__builtin_IB_get_image_width", "ImageQuerySizeLod"),
        ("read_pipe", "__read_pipe_4"),
        ("enqueue_kernel", "DeviceEnqueue"),
        ("amd_bfe", "stays an import"),
        ("fadd", "FAdd"),
        ("dot(__bf162, __bf162)", "BFloat16DotProductKHR"),
        ("llvm.sqrt.f32", "sqrt -> sqrt"),
        ("SPV_KHR_bit_instructions", "bit_reverse"),
        ("convert_*", "--all"),
        ("sqrt float4", "_Z4sqrtDv4_f"),
        ("k.o: undefined reference to `_Z3maxjj'", "uint max(uint, uint)"),
        ("undefined reference to 'max(unsigned int, unsigned int)'", "_Z3maxjj"),
        ("error: undefined symbol: fract(float vector[4], float vector[4] AS1*)", "_Z5fractDv4_fPU3AS1S_"),
        ("_Z6vload4jPU3AS1Kf", "[32-bit]"),
        ("opall", "OpAll  (opcode 155)"),
    ],
)
def test_each_kind_of_term(term, expected):
    result = invoke("query", term)
    assert expected in result.stdout
    assert "refused" not in result.stdout


@pytest.mark.parametrize(("term", "expected"), [("read_imgef", "read_imagef"), ("fabs(int)", "own function")])
def test_a_miss_is_explained(term, expected):
    assert expected in invoke("query", term, status=1).stderr


def test_a_byte_that_is_not_text_is_no_wildcard():
    assert not mapdb.query("si\udcff")


def test_json_has_the_capabilities_that_a_translation_declares():
    (mapping,) = json.loads(invoke("query", "fabs(double8)", "--example", "--format=json").stdout)["mappings"]
    spirv = mapdb.spirv_to_text(mapdb.to_spirv(mapping["example"]["llvm"]))
    assert mapping["overloads"][0]["capabilities"] == ["Float64", "Vector16"]
    assert {"Float64", "Vector16"} <= set(re.findall(r"Capability (\w+)", spirv))


def test_a_saved_database_answers_the_manuals_sql_and_is_compared(tmp_path):
    saved = tmp_path / "saved.db"
    invoke("build", "-o", saved)
    (sql,) = re.findall(r"```sql\n(.*?)```", (tools.ROOT / "docs/schema.md").read_text("utf-8"), re.DOTALL)
    assert ("barrier",) in sqlite3.connect(saved).execute(sql).fetchall()
    invoke("diff", saved, "--exit-code")
    result = invoke(
        "diff", saved, "--tables", tools.ROOT / "examples/acme.yaml", "--format=json", "--exit-code", status=1
    )
    assert {("added", "builtin")} <= {(each["change"], each["kind"]) for each in json.loads(result.stdout)}
