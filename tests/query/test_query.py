import json
import re
import sqlite3

import pytest
from click.testing import CliRunner

import mapdb
from mapdb.cli.main import main
from support import tools


def run(*arguments):
    return CliRunner().invoke(main, [str(each) for each in arguments], catch_exceptions=False)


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
        ("convert_*", "--all"),
    ],
)
def test_each_kind_of_term(term, expected):
    result = run("query", term)
    assert result.exit_code == 0
    assert expected in result.stdout
    assert "refused" not in result.stdout


@pytest.mark.parametrize(("term", "expected"), [("read_imgef", "read_imagef"), ("fabs(int)", "own function")])
def test_a_miss_is_explained(term, expected):
    result = run("query", term)
    assert result.exit_code == 1
    assert expected in result.stderr


def test_json_has_the_capabilities_that_a_translation_declares():
    (mapping,) = json.loads(run("query", "fabs(double8)", "--example", "--format=json").stdout)["mappings"]
    spirv = mapdb.spirv_to_text(mapdb.to_spirv(mapping["example"]["llvm"]))
    assert mapping["overloads"][0]["capabilities"] == ["Float64", "Vector16"]
    assert {"Float64", "Vector16"} <= set(re.findall(r"Capability (\w+)", spirv))


def test_a_saved_database_answers_the_manuals_sql_and_is_compared(tmp_path):
    saved = tmp_path / "saved.db"
    run("build", "-o", saved)
    (sql,) = re.findall(r"```sql\n(.*?)```", (tools.ROOT / "docs/schema.md").read_text("utf-8"), re.DOTALL)
    assert ("barrier",) in sqlite3.connect(saved).execute(sql).fetchall()
    assert run("diff", saved, "--exit-code").exit_code == 0
    result = run("diff", saved, "--tables", tools.ROOT / "examples/acme.yaml", "--format=json", "--exit-code")
    assert result.exit_code == 1
    assert {("added", "builtin")} <= {(each["change"], each["kind"]) for each in json.loads(result.stdout)}
