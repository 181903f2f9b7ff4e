"""The programs, types and symbols in mapping.json and in mapdb.hpp."""

import json
import re
import subprocess
import sys

import jsonschema
import pytest
from sqlalchemy.orm import Session

import mapdb
from mapdb.db.opening import open_current
from mapdb.generate.cpp import cpp_header
from mapdb.generate.mapping import whole_mapping
from mapdb.generate.mapping_schema import mapping_schema
from mapdb.tables.sources import Sources
from support import tools
from support.plugin import effects_of
from support.probes import probe_tables, probing_modules


@pytest.fixture(scope="module")
def mapping():
    with Session(open_current(Sources(probe_tables()))) as session:
        return json.loads(json.dumps(whole_mapping(session)))


def overload_of(mapping, symbol):
    return next(each for rule in mapping["rules"] for each in rule["overloads"] if each["symbol"] == symbol)


def test_the_schema_accepts_the_mapping_and_refuses_a_wrong_step(mapping):
    # One rule of each row, and one overload of each rule, keep this quick.
    rules = {rule["row"]: rule | {"overloads": rule["overloads"][:1]} for rule in mapping["rules"]}
    validator = jsonschema.Draft7Validator(mapping_schema())
    validator.validate(mapping | {"rules": list(rules.values())})
    assert mapping.keys() == mapping_schema()["properties"].keys()
    wrong = json.loads(json.dumps(mapping["rules"][0]))
    del wrong["program"]["forward"]["steps"][-1]["arguments"]["operands"]
    assert not validator.is_valid(mapping | {"rules": [wrong], "correspondences": [], "types": {}})


def test_an_overload_has_its_types_symbols_and_needs(mapping):
    found = overload_of(mapping, "_Z6vload4mPU3AS1KDh")
    assert found["parameter_types"] == ["ulong", "const global half *"]
    pointer = mapping["types"]["const global half *"]
    assert (pointer["element"], pointer["address_space"], pointer["const"]) == ("half", 1, True)
    assert pointer["llvm"] == "ptr addrspace(1)"
    assert found["instances"][0]["spv_ir"] == ["_Z25__spirv_ocl_vloadn_Rhalf4mPU3AS1KDhi"]
    assert found["instances"][0]["numbers"] == {"N": 4}
    found = overload_of(mapping, "_Z16sub_group_rotateii")
    assert "GroupNonUniformRotateKHR" in found["capabilities"]
    assert found["extensions"] == ["SPV_KHR_subgroup_rotate"]
    assert overload_of(mapping, "_Z16sub_group_balloti")["spirv_version"] == "1.3"
    assert overload_of(mapping, "_Z10acme_blendff")["instances"][0]["spv_ir"] == [
        "_Z22__spirv_acme_blendACMEff"
    ]


def test_a_type_that_the_signature_hides_follows_the_pointer_width(mapping):
    found = overload_of(mapping, "_Z15get_image_width14ocl_image1d_ro")
    assert [each["pointer_width"] for each in found["instances"]] == [None]
    found = overload_of(mapping, "_Z15get_global_sizej")
    assert found["instances"][0]["types"] == {"vec(size_t, 3)": "ulong3"}


def test_the_symbols_are_those_that_the_translator_writes(mapping):
    listed = {
        symbol
        for rule in mapping["rules"]
        for overload in rule["overloads"]
        for instance in overload["instances"]
        for symbol in instance["spv_ir"]
    }
    spirv = mapdb.to_spirv(probing_modules()[0], extensions="all", tables=probe_tables())
    written = re.findall(
        r"@(_Z\d+__spirv_\w+)", mapdb.to_llvm(spirv, target_env="SPV-IR", tables=probe_tables())
    )
    assert len(set(written)) > 500
    assert set(written) <= listed


def test_the_example_lowers_from_the_json_alone(mapping, tmp_path):
    source = """
    kernel void k(global float4 *out, constant float *in, write_only image2d_t image, local int *count) {
      float4 sum = fma(vload4(get_global_id(0), in), 2.0f, sqrt(out[get_work_dim()]));
      barrier(CLK_LOCAL_MEM_FENCE);
      write_imageui(image, (int2)(max(*count, 3)), convert_uint4_sat_rte(sum));
      *count = isnan(sum.x);
    }"""
    llvm = tools.compile_opencl(source, "-O1", "-S").decode()
    (tmp_path / "k.ll").write_text(llvm)
    (tmp_path / "mapping.json").write_text(json.dumps(mapping))
    script = [sys.executable, "-S", tools.ROOT / "examples/lower_from_json.py", "mapping.json", "k.ll"]
    lowered = subprocess.run(script, cwd=tmp_path, capture_output=True, text=True, check=True).stdout
    assert set(re.findall(r"call .*@(_Z\d+[a-z]\w*)", lowered)) == {"_Z5isnanf"}
    ours, theirs = (mapdb.to_llvm(mapdb.to_spirv(each), target_env="SPV-IR") for each in (lowered, llvm))
    assert effects_of(ours) == effects_of(theirs)


def test_the_header_has_the_same_look_ups(mapping, tmp_path):
    (tmp_path / "mapdb.hpp").write_text(cpp_header(mapping))
    (tmp_path / "main.cpp").write_text("""
        #include "mapdb.hpp"
        using namespace mapdb;
        using Text = std::string_view;
        constexpr const Overload &load = *find_overload("_Z6vload4mPU3AS1KDh");
        static_assert(load.parameter_types[1] == find_type("const global half *") && !find_type("flot"));
        static_assert(load.parameter_types[1]->element == load.result_type->element);
        static_assert(load.parameter_types[1]->address_space == 1);
        static_assert(Text(load.result_type->llvm) == "<4 x half>");
        static_assert(Text(load.instance()->spv_ir[0]) == "_Z25__spirv_ocl_vloadn_Rhalf4mPU3AS1KDhi");
        static_assert(find_named(load.instance()->slots, "N")->number == 4 && !load.instance(32));
        constexpr const Step &last = load.rule->forward.steps[load.rule->forward.steps.size() - 1];
        static_assert(Text(last.operation) == "instruction");
        static_assert(Text(last.result) == load.rule->forward.result);
        static_assert(find_named(find_named(last.arguments, "instruction")->items, "number")->integer == 171);
        static_assert(Text(find_named(last.arguments, "operands")->items[1].text) == "p");
        static_assert(Text(load.rule->reverse.build[0].operation) == "call");
        constexpr const Needs &rotating = *find_overload("_Z16sub_group_rotateii")->needs;
        static_assert(Text(rotating.extensions[0]) == "SPV_KHR_subgroup_rotate");
        constexpr const Rule &blend = *find_instruction(Set::Other, 0).begin()->rule;
        static_assert(Text(blend.instruction.set_name) == "ACME.widgets");
    """)
    tools.run(
        "clang++-22", "-std=c++17", "-Wall", "-Wextra", "-Werror", "-fsyntax-only", tmp_path / "main.cpp"
    )
