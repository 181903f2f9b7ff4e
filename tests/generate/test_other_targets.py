import ctypes
import json
import sqlite3

import jsonschema
import llvmlite.binding as llvm
import pytest
import yaml

from mapdb.tables import chapters, loading, rows
from mapdb.tables.json_schema import table_schema
from mapdb.tables.sources import SHIPPED
from support import tools
from support.commands import invoke

AWKWARD = """format: 1
builtins:
- cl: int mine(int x)
  spv: Not(x)
  only: forward
  section: "\\"\\"\\" */ ??/ \\\\"
  warning: "\\"); exit() #\\n"
"""
NAMED_AS_IN_CPP = """format: 2
builtins:
- cl: half template(half class, half arguments)
  spv: std.fmax(class, arguments)
  only: forward
"""
# As the OpenCL C and SPIR-V specifications number them.
HELPERS = {
    "memory_fence": {0: 0, 1: 0x100, 2: 0x200, 3: 0x300, 4: 0x800, 5: 0x900, 6: 0xA00, 7: 0xB00},
    "memory_order": {0: 0, 2: 2, 3: 4, 4: 8, 5: 16},
    "memory_scope": {0: 4, 1: 2, 2: 1, 3: 0, 4: 3},
}


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    folder = tmp_path_factory.mktemp("targets")
    tables = folder / 'my "größe" ??\\\n.yaml'
    tables.write_text(AWKWARD)
    (folder / "half.yaml").write_text(NAMED_AS_IN_CPP)
    flags = "--tables", tables, "--tables", folder / "half.yaml"
    for target in ("cpp", "llvm", "json", "python", "pass"):
        invoke("generate", "--target", target, *flags, "-o", folder)
    invoke("build", *flags, "-o", folder / "mapdb.db")
    return folder


def rows_of(out, sql):
    return sqlite3.connect(out / "mapdb.db").execute(sql).fetchall()


def test_the_header_compiles_and_answers_as_the_database_does(out):
    asserts = "".join(
        f"static_assert(translate_ocl_{name}({cl}) == {spirv}u);\n"
        f"static_assert(translate_spirv_{name}({spirv}) == {cl}u);\n"
        for name, cases in HELPERS.items()
        for cl, spirv in cases.items()
    )
    (out / "main.cpp").write_text(f"""
        #include "mapdb.hpp"
        #include <iostream>
        #include <string>
        using namespace mapdb;
        {asserts}
        static_assert(!translate_ocl_memory_scope(9));
        static_assert(find_overload("_Z3maxjj")->rule->instruction.number == 157);
        static_assert(!find_overload("_Z3dotii") && !find_overload("_Z6vload4jPU3AS1Kf", 64));
        static_assert(find_builtin("barrier").size() == 1 && find_builtin("nothing").size() == 0);
        static_assert(std::string_view(find_instruction(Set::OpenCLStd, 57).begin()->name) == "sin");
        static_assert(std::string_view(find_instruction(Set::BuiltIn, 28).begin()->name) == "get_global_id");
        static_assert(mangling_code("images", "image2d_array_t", "spir12") == "ocl_image2darray");
        static_assert(mangling_code("scalars", "uint", "spir12") == "j" && !mangling_code("scalars", "bit"));
        int main() {{
          std::string symbol;
          for (unsigned width; std::cin >> symbol >> width;)
            std::cout << find_overload(symbol, width)->rule->tree << '\\n';
          std::cout << find_builtin("mine").begin()->rule->row;
        }}""")
    tools.run(
        "g++", "-std=c++17", "-Wall", "-Wextra", "-Werror", "-pedantic", out / "main.cpp", "-o", out / "main"
    )
    known = rows_of(
        out,
        "SELECT symbol, pointer_width, tree FROM overload JOIN rule ON rule.id = rule_id "
        "WHERE direction != 'reverse'",
    )
    answers = tools.run(
        str(out / "main"), stdin="".join(f"{symbol} {width or 64}\n" for symbol, width, _ in known)
    )
    *trees, row = answers.decode().split("\n", len(known))
    assert trees == [tree for _, _, tree in known]
    assert row.endswith('my "größe" ??\\\n.yaml:3')


def test_each_llvm_helper_gives_the_right_value_for_every_key(out):
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    module = llvm.parse_assembly((out / "switch_helpers.ll").read_text().replace("spir_func ", ""))
    module.verify()
    engine = llvm.create_mcjit_compiler(module, llvm.Target.from_default_triple().create_target_machine())
    engine.finalize_object()

    def helper(name):
        return ctypes.CFUNCTYPE(ctypes.c_uint32, ctypes.c_uint32)(engine.get_function_address(name))

    for name, cases in HELPERS.items():
        assert {key: helper(f"__translate_ocl_{name}")(key) for key in cases} == cases
        assert {helper(f"__translate_spirv_{name}")(value): value for value in cases.values()} == cases
    for each in json.loads((out / "mapping.json").read_text())["maps"]:
        for switch in (each["forward"], each["reverse"]):
            assert all(helper(switch["helper"])(case["key"]) == case["value"] for case in switch["cases"])
    assert helper("__translate_spirv_memory_fence")(0x310) == 3
    assert helper("__translate_spirv_memory_order")(0x310) == 5


def test_the_json_holds_every_overload(out):
    mapping = json.loads((out / "mapping.json").read_text())
    symbols = [overload["symbol"] for rule in mapping["rules"] for overload in rule["overloads"]]
    assert sorted(symbols) == sorted(symbol for (symbol,) in rows_of(out, "SELECT symbol FROM overload"))
    assert list(mapping) == [
        "format",
        "mapdb",
        "rules",
        "imports",
        "maps",
        "correspondences",
        "bindings",
        "dialects",
        "mangling",
        "types",
        "operations",
    ]


def test_a_users_text_stays_text_in_python(out):
    (path,) = (out / "mapdb_translator/generated/builtins").glob("my_*.py")
    assert '"); exit() #\n' in compile(path.read_text(), "rules", "exec").co_consts


def test_a_users_names_and_text_compile_in_the_plugin(out):
    chapters = [*out.glob("generated/chapters/my_*.cpp"), out / "generated/chapters/half.cpp"]
    flags = "-std=c++17", "-Wall", "-Wextra", "-Werror", f"-I{out}/runtime", f"-I{out}/generated"
    tools.run("g++", *flags, "-fsyntax-only", *chapters)
    assert '"\\042); exit() #\\012"' in chapters[0].read_text()


def test_the_schema_accepts_the_shipped_rows_and_knows_the_loaders_keys():
    schema = table_schema()
    assert json.loads((tools.ROOT / "examples/tables.schema.json").read_text()) == schema
    assert set(schema["properties"]) == {"format", *chapters.SECTIONS, *loading.FORMAT_2_SECTIONS}
    assert set(schema["properties"]["builtins"]["items"]["properties"]) == {
        "spv",
        *rows.ROW_KEYS,
        *rows.CASE_KEYS,
        rows.WITHOUT,
    }
    shipped = [*SHIPPED.glob("builtins/*.yaml"), *SHIPPED.glob("extensions/*.yaml"), SHIPPED / "enums.yaml"]
    for path in [*shipped, *tools.ROOT.glob("examples/acme*.yaml"), *tools.ROOT.glob("tests/fixtures/form*")]:
        jsonschema.validate(yaml.safe_load(path.read_text()), schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"format": 1, "builtins": [{"spv": "x", "colour": "red"}]}, schema)
