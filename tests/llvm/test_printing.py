"""What is printed for a dialect assembles with that version of LLVM."""

import math
import struct

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mapdb.errors import LimitError, UnsupportedError
from mapdb.llvm import types
from mapdb.llvm.bitcode import reprint, verify
from mapdb.llvm.floats import float_text, parse_float
from mapdb.llvm.module import Function, GlobalVariable, Module
from mapdb.llvm.reading import read_module
from support.llvm import OPAQUE, TYPED, instructions_of, llvm_bin, printed

ANNOTATED = """
@text = addrspace(2) constant [2 x i8] c"a\\00"
define void @f(ptr addrspace(1) %p) {
  %v = alloca i32
  %stack = call ptr @llvm.stacksave.p0()
  call void @llvm.var.annotation.p0.p2(ptr %v, ptr addrspace(2) @text, ptr addrspace(2) undef, i32 0,
                                       ptr addrspace(2) null)
  %q = call ptr addrspace(1) @llvm.ptr.annotation.p1.p2(ptr addrspace(1) %p, ptr addrspace(2) @text,
                                                        ptr addrspace(2) undef, i32 0, ptr addrspace(2) null)
  store i32 1, ptr addrspace(1) %q
  call void @llvm.stackrestore.p0(ptr %stack)
  ret void
}"""
OUTDATED = """
@g = global i32 0
define <2 x i64> @f(i1 %c) {
entry:
  br i1 %c, label %other, label %end
other:
  br label %end
end:
  %n = phi i64 [ 1, %entry ], [ udiv (i64 9, i64 ptrtoint (i32* @g to i64)), %other ]
  ret <2 x i64> <i64 1, i64 add (i64 shl (i64 ptrtoint (i32* @g to i64), i64 1), i64 2)>
}"""


@pytest.mark.parametrize("llvm", [14, 15, 19, 22])
@pytest.mark.parametrize(
    "text", [OPAQUE, TYPED, ANNOTATED, OUTDATED], ids=["opaque", "typed", "annotated", "outdated"]
)
def test_each_dialect_assembles_with_its_llvm(text, llvm):
    output = printed(read_module(text), f"llvm{llvm}")
    verify(output, llvm_bin(llvm))
    verify(output)


@pytest.mark.parametrize(
    ("dialect", "spellings"),
    [
        (
            "llvm14",
            ["argmemonly", "i8 addrspace(1)* noalias nocapture", "= zext i32", "memcpy.p0i8.p1i8.i64"],
        ),
        ("llvm15", ["argmemonly", "getelementptr inbounds %", "@llvm.lifetime.start.p0(i64 -1, ptr %one)"]),
        (
            "llvm19",
            ["memory(argmem: readwrite)", "memory(readwrite)", "zext nneg", "icmp ult", "<i32 3, i32 3>"],
        ),
        ("llvm21", ["captures(none)", "icmp samesign", "splat (i32 3)", "lifetime.end.p0(i64 -1, ptr %one)"]),
        ("llvm22", ['target("spirv.Image"', "errnomem", "@llvm.lifetime.end.p0(ptr %one)"]),
    ],
)
def test_each_dialect_says_all_that_it_can(dialect, spellings):
    output = printed(read_module(OPAQUE), dialect)
    assert [spelling for spelling in spellings if spelling not in output] == []


def test_typed_pointers_are_printed_opaque_where_the_dialect_has_no_others():
    output = printed(read_module(TYPED), "llvm19")
    assert "*" not in output
    assert "call void @llvm.memcpy.p0.p1.i64(ptr %bytes" in output


def test_a_lost_expression_is_computed_only_on_its_own_edge():
    other, end = read_module(printed(read_module(OUTDATED))).symbols["f"].blocks[1:]
    assert [each.op for each in other.instructions] == ["udiv", "br"]
    assert [each.op for each in end.instructions] == ["phi", "shl", "add", "insertelement", "ret"]


@pytest.mark.parametrize(
    ("text", "dialect", "message"),
    [
        (
            "@g = global i64 mul (i64 ptrtoint (i64* @g to i64), i64 3)",
            "llvm22",
            "variable @g: 'mul' is a constant expression only before LLVM 21",
        ),
        (
            "define void @f(ptr %p) { atomicrmw fmax ptr %p, float 1.0 monotonic ret void }",
            "llvm14",
            "function @f: atomicrmw fmax needs --dialect llvm15",
        ),
        (
            "define spir_kernel void @k() { call spir_kernel void @k() ret void }",
            "llvm22",
            "call to a kernel",
        ),
    ],
)
def test_what_a_dialect_cannot_say_is_refused(text, dialect, message):
    with pytest.raises(UnsupportedError, match=message):
        printed(read_module(text), dialect)


def test_repeated_local_names_get_the_functions_counter():
    module = read_module("define void @f() { add i8 1, 1 add i8 1, 1 add i8 1, 1 add i8 1, 1 ret void }")
    for instruction, name in zip(
        instructions_of(module.symbols["f"]), ["call", "x", "call", "x"], strict=False
    ):
        instruction.name = name
    results = [line.split()[0] for line in printed(module).splitlines() if " = add" in line]
    assert results == ["%call", "%x", "%call1", "%x2"]


def test_a_name_that_is_linked_to_is_never_changed():
    module = Module()
    private = GlobalVariable(types.I8, "f", 0)
    private.linkage, private.initializer = (
        "internal",
        read_module("@g = global i8 1").variables[0].initializer,
    )
    module.add(private)
    for pointee in (types.I8, types.I32):
        module.add(Function(types.function_of(types.VOID, (types.pointer_to(pointee),)), "f"))
    assert printed(module) == "@f.1 = internal global i8 1\n\ndeclare spir_func void @f(ptr)\n"


def test_types_nested_past_the_limit_are_refused():
    type = types.I8
    for _ in range(5000):
        type = types.array_of(type, 1)
    module = Module()
    module.add(GlobalVariable(type, "g", 0))
    with pytest.raises(LimitError, match="nested"):
        printed(module)


@given(
    st.lists(st.integers(0, 2**32 - 1) | st.sampled_from([0x7FA00001, 0xFF800000, 1, 0x3DCCCCCD]), min_size=1)
)
def test_llvm_reads_the_bits_of_a_float_from_its_text(patterns):
    texts = [float_text(types.FLOAT, bits) for bits in patterns]
    assert [parse_float(types.FLOAT, text) for text in texts] == patterns
    lines = [f"@g{index} = global i32 bitcast (float {text} to i32)" for index, text in enumerate(texts)]
    folded = reprint("\n".join(lines)).splitlines()[-len(texts) :]
    assert [int(line.split()[-1]) % 2**32 for line in folded] == patterns


@pytest.mark.parametrize("number", [0.0, -0.0, 0.1, 1e300, 5e-324, math.inf, math.pi])
def test_a_double_is_spelt_as_llvm_spells_it(number):
    bits = int.from_bytes(struct.pack("<d", number), "little")
    assert reprint(f"@g = global double 0x{bits:X}").split()[-1] == float_text(types.DOUBLE, bits)


def test_local_names_are_cut_to_what_llvm_accepts():
    module = read_module("define i8 @f(i8 %a, i8 %b) { ret i8 %b }")
    for argument in module.symbols["f"].arguments:
        argument.name = "é" * 5000
    function = read_module(printed(module)).symbols["f"]
    assert function.blocks[0].instructions[0].operands == function.arguments[1:]
