"""The tables and the mangler beside every overload that clang declares."""

import csv
import fnmatch
import functools
import json
import re

import pytest

import mapdb
from mapdb.mangling.mangle import mangle
from mapdb.names import read_signature
from support import tools
from support.tables import EXTENSIONS, calling_module, overloads_of, sampled_calls, shipped, symbol_of

NO_GENERIC = "-cl-ext=-__opencl_c_generic_address_space,-__opencl_c_pipes,-__opencl_c_device_enqueue"
SETTINGS = [("CL1.2", 64), ("CL1.2", 32), ("CL2.0", 32), ("CL3.0", 64), (f"CL3.0 {NO_GENERIC}", 64)]


@functools.cache
def declared(standard, width):
    """(name, result, parameters) by symbol."""
    include = tools.run("clang-22", "-print-resource-dir").decode().strip() + "/include"
    options = [
        "-cc1",
        "-triple",
        "spir64" if width == 64 else "spir",
        *f"-cl-std={standard}".split(),
        "-x",
        "cl",
    ]
    dump = tools.run(
        "clang-22", *options, "-internal-isystem", include, "-finclude-default-header", "-ast-dump=json", "-"
    )
    return {
        node["mangledName"]: (
            node["name"],
            node["type"]["qualType"].partition("(")[0],
            [each["type"]["qualType"] for each in node.get("inner", []) if each["kind"] == "ParmVarDecl"],
        )
        for node in json.loads(dump)["inner"]
        if node["kind"] == "FunctionDecl"
    }


def kept_as_import(name):
    return any(fnmatch.fnmatch(name, each.names) for each in shipped().chapters.imports)


@pytest.mark.parametrize(("standard", "width"), SETTINGS)
def test_every_overload_has_clangs_name_and_result_type(standard, width):
    ours = {
        symbol_of(rule, overload): overload
        for rule in shipped().chapters.rules()
        if rule.direction != "reverse"
        for overload in overloads_of(rule, width)
    }
    theirs = {
        symbol: each for symbol, each in declared(standard, width).items() if not kept_as_import(each[0])
    }
    assert len(theirs) > 11_000
    # The one overload that differs from another in `const` alone, which recognition looks past.
    assert theirs.keys() - ours.keys() <= {"_Z9get_fencePU3AS4Kv"}
    for symbol in theirs.keys() & ours.keys():
        assert read_signature(f"f({theirs[symbol][1]} x, int)", width).parameters[0] is ours[symbol].result, (
            symbol
        )


@pytest.mark.parametrize(("standard", "width"), SETTINGS[2:])
def test_mangling_a_declaration_as_clang_prints_it_gives_clangs_name(standard, width):
    for symbol, (name, _, parameters) in declared(standard, width).items():
        if symbol != name:
            assert mangle(read_signature(f"{name}({', '.join(parameters)})", width)) == symbol


@pytest.mark.parametrize(("target", "width"), [("CL1.2", 64), ("CL2.0", 64), ("CL2.0", 32)])
def test_each_rule_is_valid_and_comes_back_under_a_name_that_clang_declares(target, width):
    # spirv-val refuses the first, although the extension allows it, and clang's header lacks the second.
    left_out = "cl_khr_mipmap_image_writes", "cl_khr_work_group_uniform_arithmetic"
    calls = [call for call in sampled_calls(width) if call[0].extension not in left_out]
    spirv = mapdb.to_spirv(calling_module(calls, width), extensions=EXTENSIONS)
    tools.validate(spirv)
    assert not re.search(r'LinkageAttributes "_[_Z](?!spirv_BuiltIn)\w+" Import', tools.disassemble(spirv))
    known = {symbol for setting in SETTINGS if setting[1] == width for symbol in declared(*setting)}
    known |= {symbol_of(*call) for call in calls if not call[0].row.mangled}
    names = re.findall(
        r"^declare .*?@(?!llvm\.)([\w.]+)\(", mapdb.to_llvm(spirv, target_env=target), re.MULTILINE
    )
    assert len(names) > 900
    assert set(names) <= known


# Clang's header guards these by a macro of another name.
OTHER_GUARDS = {
    "cl_khr_subgroups": "__opencl_subgroup_builtins",
    "cl_khr_integer_dot_product": "__opencl_c_integer_dot_product",
}
# A type brings these with it, whichever builtin it is given to.
OF_TYPES = re.compile(r"cl_khr_(fp16|fp64|int64_\w+_atomics|depth_images|3d_image_writes|gl_msaa_sharing)")


def test_every_row_names_the_extension_that_clang_declares_it_under():
    lines = (tools.ROOT / "data/outside/clang.csv").read_text("utf-8").splitlines()
    rows = csv.DictReader(line for line in lines if not line.startswith("#"))
    guards = {row["symbol"]: row["extensions"] for row in rows}
    wrong = []
    for rule in shipped().chapters.rules():
        symbols = [symbol_of(rule, each) for each in overloads_of(rule) if rule.direction != "reverse"]
        for symbol in guards.keys() & symbols:
            if rule.extension:
                right = OTHER_GUARDS.get(rule.extension, rule.extension) in guards[symbol]
            else:
                right = not re.search(r"\bcl_", OF_TYPES.sub("", guards[symbol]))
            wrong += [] if right else [(symbol, rule.extension, guards[symbol])]
    assert wrong == []
