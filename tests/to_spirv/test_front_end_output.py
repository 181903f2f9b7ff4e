"""What clang emits for less common source, and SPIR-V has no direct form for."""

import re

import numpy as np
import pytest

import mapdb
from support import pocl, tools
from to_spirv.emitting import binary, emitted, function, kernel, lines_with

UNTYPED = ["SPV_KHR_untyped_pointers"]
GATHER = """
kernel void k(global int *restrict out, global const int *restrict in, int n) {
  global const int *places[16];
#pragma clang loop vectorize_width(4)
  for (int i = 0; i < n; i++) places[i] = in + in[i];
#pragma clang loop vectorize_width(4)
  for (int i = 0; i < n; i++) out[i] = *places[n - 1 - i];
}
"""
EMPTY_ARRAYS = """
typedef struct { int count; int rest[]; } Open;
typedef struct { char tag; long none[0]; int value; } Marked;
kernel void k(global int *out, global const int *in, int n) {
  global const Open *open = (global const Open *)in;
  global const Marked *marked = (global const Marked *)in;
  out[0] = open[n].count;
  out[1] = open[2].rest[n];
  out[2] = marked[n].value;
  out[3] = (marked + n)[-1].value;
}
"""
EXCHANGE = """
kernel void k(global atomic_int *object, global int *expected, global int *out) {
  for (int i = 0; i < 2; i++) out[i] = atomic_compare_exchange_strong(object, expected + i, 7 + i);
}
"""


def translated(llvm, **options):
    spirv = mapdb.to_spirv(llvm, **options)
    tools.validate(spirv)
    return spirv


@pytest.mark.parametrize("llvm", [14, 22])
def test_vectors_of_pointers(llvm):
    text = tools.compile_opencl(GATHER, "-O2", "-S", llvm=llvm).decode()
    assert re.search(r"<4 x (ptr|i32) addrspace", text)
    numbers = np.arange(16, dtype="i4") * 5 % 16
    out = pocl.run(translated(text), "k", np.zeros(14, "i4"), numbers, np.int32(14))[0]
    assert out.tolist() == numbers[numbers[13::-1]].tolist()


def test_a_vector_of_pointers_in_a_struct_is_its_addresses():
    body = "%s = insertvalue {i8, <2 x ptr>} poison, <2 x ptr> %v, 1\nstore {i8, <2 x ptr>} %s, ptr %p"
    text = emitted(function("%v = getelementptr i8, ptr %p, <2 x i64> <i64 1, i64 2>\n" + body, "ptr %p"))
    assert "OpTypeStruct %uchar %v2ulong" in text
    assert len(lines_with(text, "OpConvertPtrToU")) == 2


@pytest.mark.parametrize("extensions", [[], UNTYPED])
def test_an_empty_array_takes_no_room(extensions):
    spirv = translated(tools.compile_opencl(EMPTY_ARRAYS, "-O0"), extensions=extensions)
    plain = translated(mapdb.to_llvm(spirv)) if extensions else spirv
    out = pocl.run(plain, "k", np.zeros(4, "i4"), np.arange(32, dtype="i4"), np.int32(3))[0]
    assert out.tolist() == [3, 6, 14, 10]


def test_a_constructor_has_both_its_names():
    source = "struct A { int x; A(int); }; A::A(int v) : x(v) {}"
    llvm = tools.compile_opencl(source, "-O0", "-S", std="clc++")
    assert b" alias " in llvm
    back = mapdb.to_llvm(translated(llvm))
    assert re.search(r"define spir_func void @_ZNU3AS41AC1Ei\(.*\n.*call .*@_ZNU3AS41AC2Ei\(", back)


def test_expected_in_shared_memory_is_written_only_on_failure():
    spirv = translated(tools.compile_opencl(EXCHANGE, "-O2"))
    assert re.search(r"OpBranchConditional", tools.disassemble(spirv))
    results = pocl.run(spirv, "k", np.array([5], "i4"), np.array([5, 6], "i4"), np.zeros(2, "i4"))
    assert [each.tolist() for each in results] == [[7], [5, 7], [1, 0]]


@pytest.mark.parametrize(
    ("product", "total", "off"),
    [("contract", "", True), ("", "contract", True), ("fast", "contract", False)],
)
def test_fusing_needs_the_leave_of_both_operations(product, total, off):
    body = f"%a = fmul {product} float %x, %x\n%b = fadd {total} float %a, %x"
    assert ("ContractionOff" in emitted(kernel(body, "float %x"))) == off


def test_an_untyped_pointer_steps_over_pointers_as_over_addresses():
    text = emitted(function("%r = getelementptr ptr, ptr %p, i64 1", "ptr %p"), extensions=UNTYPED)
    assert "OpUntypedPtrAccessChainKHR %_ptr_Function %ulong %p %ulong_1" in text


def test_what_the_host_initialises_is_not_constant():
    assert "OpDecorate %g Constant" in emitted("@g = addrspace(1) constant i32 0")
    assert "OpDecorate %g Constant" not in emitted("@g = addrspace(1) externally_initialized constant i32 0")


def test_an_import_may_hold_a_barrier():
    back = mapdb.to_llvm(binary("declare spir_func void @g()\n" + function("call spir_func void @g()")))
    groups = re.findall(r"(?m)^de.* @[fg]\(\) (#\d+)", back)
    assert len(groups) == 2
    assert all(re.search(rf"attributes {group} = .*convergent", back) for group in groups)


def test_invalid_debug_information_gets_a_warning():
    flags = '!llvm.module.flags = !{!0}\n!0 = !{i32 2, !"Debug Info Version", i32 3}\n'
    warnings = []
    binary(flags + "!llvm.dbg.cu = !{!0}\n" + function(""), on_warning=warnings.append)
    assert len(warnings) == 1
    assert "debug information is invalid" in warnings[0]
