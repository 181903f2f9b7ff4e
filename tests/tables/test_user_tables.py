import re

import pytest

import mapdb
from mapdb import user_tables
from support import tools

EXAMPLES = tools.ROOT / "examples"
FORMAT_1 = tools.ROOT / "tests/fixtures/format_1.yaml"


def calling(result, symbol, *types):
    parameters = ", ".join(f"{type} %p{index}" for index, type in enumerate(types))
    call = f"call spir_func {result} @{symbol}({parameters})"
    body = f"{call}\nret void" if result == "void" else f"%r = {call}\nret {result} %r"
    return f"""target triple = "spir64"
    declare spir_func {result} @{symbol}({parameters})
    define spir_func {result} @f({parameters}) {{\n{body}\n}}"""


def builtins_in(llvm):
    return re.findall(r"declare .*?@_Z\d+([a-z_]+?)(?:[fijh]+|Dv.*)\(", llvm)


def test_acmes_builtins_go_there_and_back():
    bitcode = tools.compile_opencl((EXAMPLES / "acme.cl").read_text(), "-O2")
    spirv = mapdb.to_spirv(bitcode, tables=EXAMPLES / "acme.yaml")
    tools.validate(spirv)
    assert "acme_" not in tools.disassemble(spirv).replace("imp_acme", "")
    assert builtins_in(mapdb.to_llvm(spirv, tables=EXAMPLES / "acme.yaml")) == [
        "get_global_id",
        "acme_abs_rsqrt",
        "acme_hamming",
    ]
    assert sorted(builtins_in(mapdb.to_llvm(spirv))) == ["fabs", "get_global_id", "popcount", "rsqrt"]


def test_an_override_replaces_one_overload_and_leaves_the_others():
    for type, symbol, instruction in [("float", "_Z3sinf", " native_sin "), ("double", "_Z3sind", " sin ")]:
        assert instruction in mapdb.spirv_to_text(
            mapdb.to_spirv(calling(type, symbol, type), tables=FORMAT_1)
        )


def test_a_users_map_has_helpers_and_a_tree_of_core_instructions_comes_back():
    spirv = mapdb.to_spirv(calling("void", "_Z9old_fencei", "i32"), tables=FORMAT_1)
    assert "__translate_ocl_old_reach" in mapdb.spirv_to_text(spirv)
    spirv = mapdb.to_spirv(calling("i32", "_Z7old_madiii", "i32", "i32", "i32"), tables=FORMAT_1)
    llvm = mapdb.to_llvm(spirv, tables=FORMAT_1)
    assert "@_Z7old_madiii(i32 %p0, i32 %p1, i32 %p2)" in llvm
    assert " mul " not in llvm


def test_what_is_generated_is_cached(monkeypatch):
    package = user_tables.rules_package([str(FORMAT_1)])
    del user_tables._finder.packages[package]
    monkeypatch.setattr(user_tables, "_compiled_rules", None)
    assert user_tables.rules_package([str(FORMAT_1)]) == package


def test_a_missing_file_is_named():
    with pytest.raises(mapdb.TableError, match=r"nowhere\.yaml: No such file"):
        mapdb.to_spirv(calling("float", "_Z3sinf", "float"), tables="nowhere.yaml")
