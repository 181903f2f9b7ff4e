import re

import pytest
from to_spirv.emitting import binary, emitted, function

import mapdb
from support import assembly, tools


def listed(name, priorities):
    entries = ", ".join(f"{{i32, ptr, ptr}} {{i32 {each}, ptr @at{each}, ptr null}}" for each in priorities)
    functions = "".join(
        f"define internal spir_func void @at{each}() {{\nret void\n}}\n" for each in priorities
    )
    return f"@llvm.{name} = appending global [{len(priorities)} x {{i32, ptr, ptr}}] [{entries}]\n{functions}"


@pytest.mark.parametrize(
    ("name", "mode", "order"),
    [
        ("global_ctors", "Initializer", ["101", "200", "300"]),
        ("global_dtors", "Finalizer", ["300", "200", "101"]),
    ],
)
def test_constructors_run_by_rising_priority_and_destructors_by_falling(name, mode, order):
    text = emitted(listed(name, [200, 300, 101]))
    assert text.count(mode) == 1
    assert re.findall(r"OpFunctionCall %void %at(\d+)", text) == order


@pytest.mark.parametrize("type", ["double", "float4", "short", "struct cell"])
def test_a_kernels_argument_keeps_its_type_where_clang_indexes_by_bytes(type):
    source = f"""struct cell {{ int a; float b; }};
        kernel void k(global {type} *p, int i) {{ p[1] = p[2]; p[i] = p[3]; }}"""
    text = mapdb.to_llvm(mapdb.to_spirv(tools.compile_opencl(source, "-O2")))
    assert f'!{{!"{type}*", !"int"}}' in text


@pytest.mark.parametrize(
    ("word", "version"),
    [
        (102000, "1, i32 2"),
        (0x010200, "1, i32 2"),
        (0x020000, "2, i32 0"),
        (300000, "3, i32 0"),
        (0x030001, "3, i32 0"),
    ],
)
def test_the_source_version_is_read_in_decimal_and_in_bytes(word, version):
    text = mapdb.to_llvm(assembly.module(header=f"OpSource OpenCL_C {word}"))
    node = re.search(r"!opencl.ocl.version = !{(!\d+)}", text)[1]
    assert f"{node} = !{{i32 {version}}}" in text


def test_no_extended_instructions_only_keeps_fmuladd_apart():
    body = """%a = call float @llvm.fmuladd.f32(float %x, float %x, float %x)
        %b = call float @llvm.sin.f32(float %a)
        ret float %b"""
    text = tools.disassemble(binary(function(body, "float %x", "float"), opencl_std=False))
    assert re.findall(r"OpFMul|OpFAdd| mad | sin ", text) == ["OpFMul", "OpFAdd", " sin "]
