"""What other producers make of OpenCL C comes back with the same kernels, computing the same values."""

import functools
import re
import struct

import numpy as np
import pytest

import mapdb
from support.host import Program
from support.llvm import llvm_bin
from support.tools import compile_opencl, run

SOURCE = """
typedef struct Node { global struct Node *next; char tag; int2 pair; } Node;
constant int table[4] = {3, 1, 4, 1};
__attribute__((noinline)) int weigh(Node node, int n) { return node.pair.y * table[n & 3] + node.tag; }
kernel void inner(global int *values) {
    int counts[8] = {0};
    for (int i = 0; i < 16; i++) {
        switch (values[i] % 5) {
        case 0: case 3: counts[i & 7] += 2; break;
        case 1: counts[1] -= values[i] >> 2; break;
        default: counts[i / 2] ^= weigh((Node){0, i, (int2)(1, values[i])}, i);
        }
    }
    for (int i = 0; i < 8; i++) values[i] = counts[i];
}
kernel void outer(global int *values) { inner(values); values[8] = (int)(values[1] * 0.5f); }
"""
VALUES = np.arange(-20, 92, 7, dtype="i4").tobytes()


@functools.cache
def produced(producer, *flags):
    if producer == "llc-22":
        bitcode = compile_opencl(SOURCE, *flags, target="spirv64", std="CL1.2")
        return run(producer, "-O0", "-filetype=obj", "-", "-o", "-", stdin=bitcode)
    bitcode = compile_opencl(SOURCE, "-Xclang", "-no-opaque-pointers", *flags, llvm=15)
    return run(producer, "-", "-o", "-", stdin=bitcode)


def outcome(text):
    return Program(text.replace("spir_kernel", "")).run("outer", VALUES)


@functools.cache
def expected():
    return outcome(compile_opencl(SOURCE, "-S", "-O0").decode())


@pytest.mark.parametrize("level", ["-O0", "-O1"])
@pytest.mark.parametrize("producer", ["llvm-spirv-15", "llvm-spirv-19", "llc-22"])
def test_kernels_compute_what_clangs_own_do(producer, level):
    text = mapdb.to_llvm(produced(producer, level))
    assert sorted(re.findall(r"define spir_kernel void @(\w+)", text)) == ["inner", "outer"]
    assert outcome(text) == expected()


@pytest.mark.parametrize("version", [14, 15, 19])
def test_each_dialect_assembles(version):
    text = mapdb.to_llvm(
        produced("llvm-spirv-19", "-O1"), dialect=f"llvm{version}", llvm_bin=llvm_bin(version)
    )
    assert ("i32 addrspace(1)* " in text) == (version == 14)


def test_the_other_byte_order_gives_the_same_text():
    data = produced("llvm-spirv-19", "-O1")
    count = len(data) // 4
    assert mapdb.to_llvm(struct.pack(f">{count}I", *struct.unpack(f"<{count}I", data))) == mapdb.to_llvm(data)


@pytest.mark.parametrize("producer", ["llvm-spirv-15", "llvm-spirv-19"])
def test_debug_information_comes_through(producer):
    warnings = []
    text = mapdb.to_llvm(produced(producer, "-O0", "-g"), on_warning=warnings.append)
    assert warnings == []
    assert "#dbg_declare" in text
    assert "!DILocation(line: 10, column:" in text
    assert outcome(text) == expected()


def test_a_function_that_llvm_spirv_calls_const_may_read_memory():
    source = "__attribute__((pure)) int first(global int *p) { return *p; }"
    spirv = run("llvm-spirv-15", "-", "-o", "-", stdin=compile_opencl(source, "-O0", llvm=15))
    assert "memory(read)" in mapdb.to_llvm(spirv)


def test_lines_come_from_non_semantic_debug_information():
    flags = ["--spirv-ext=+SPV_KHR_non_semantic_info", "--spirv-debug-info-version=nonsemantic-shader-100"]
    spirv = run("llvm-spirv-19", *flags, "-", "-o", "-", stdin=compile_opencl(SOURCE, "-O0", "-g", llvm=15))
    assert "!DILocation(line: 10, column:" in mapdb.to_llvm(spirv)
