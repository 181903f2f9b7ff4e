"""Text and bitcode of each age is read with its meaning. LLVM's own reading is the reference."""

import re

import pytest

from mapdb.llvm.bitcode import assemble
from mapdb.llvm.printer import type_text
from mapdb.llvm.reading import read_module
from mapdb.llvm.text_reading import parse_as_written
from support.llvm import OPAQUE, TYPED, instructions_of, llvm_bin, normalised, printed
from support.tools import compile_opencl

KERNEL = """
typedef struct { int n; float4 v[2]; } Item;
constant char name[] = "100%d";
int helper(int x) { switch (x) { case 1: return 5; case 7: return x * x; default: return name[x]; } }
kernel void k(global Item *items, read_only image2d_t image, sampler_t sampler) {
    Item copy = items[get_global_id(0)];
    for (int i = 0; i < copy.n; i++) copy.v[i & 1] += read_imagef(image, sampler, (int2)(i, helper(i)));
    items[0] = copy;
}
"""


def code_of(text):
    """The instructions, without the numbers of their attribute groups and metadata."""
    lines = [line for line in normalised(text).splitlines() if line.startswith("  ")]
    return [re.sub(r" #\d+|(?<=!)\d+", "", line) for line in lines]


@pytest.mark.parametrize(
    "read",
    [read_module, lambda text: read_module(assemble(text)), lambda text: parse_as_written(text).module],
    ids=["text", "bitcode", "as written"],
)
def test_every_construct_survives(read):
    assert normalised(printed(read(OPAQUE))) == normalised(OPAQUE)


@pytest.mark.parametrize("llvm", [14, 15, 19, 22])
@pytest.mark.parametrize("flags", ["-O0 -g", "-O2", "-O2 -g -S"])
def test_what_clang_writes_survives(llvm, flags):
    compiled = compile_opencl(KERNEL, *flags.split(), llvm=llvm)
    assert code_of(printed(read_module(compiled))) == code_of(compiled.decode(errors="surrogateescape"))


def test_debug_metadata_keeps_its_fields():
    module = read_module(compile_opencl("kernel void k(global int *p) {\n\n  *p = 7;\n}", "-O2", "-g"))
    store = instructions_of(module.symbols["k"])[0]
    location = store.metadata["dbg"]
    assert (location.kind, location.fields["line"]) == ("DILocation", 3)
    assert location.child("scope").text("name").endswith("k")


def test_typed_pointers_keep_their_pointees():
    walk = read_module(TYPED).symbols["walk"]
    types = {each.name: type_text(each.type) for each in instructions_of(walk)}
    assert types["link"] == "%struct.Node addrspace(1)* addrspace(1)*"
    assert type_text(walk.arguments[1].type) == "%opencl.image2d_ro_t addrspace(1)*"


def test_typed_text_means_what_llvm_makes_of_it():
    assert code_of(printed(read_module(TYPED))) == code_of(TYPED)


def test_typed_bitcode_stays_typed_with_its_own_llvm():
    folder = llvm_bin(14)
    module = read_module(assemble(TYPED, folder), folder)
    assert type_text(module.symbols["walk"].arguments[0].type) == "%struct.Node addrspace(1)*"


def test_old_attributes_get_their_present_spelling():
    module = read_module(TYPED)
    assert module.symbols["walk"].attributes == {"memory": "argmem: read"}
    assert module.symbols["walk"].arguments[0].attributes == {"readonly": "", "captures": "none"}
    assert instructions_of(module.symbols["walk"])[-2].attributes == {"nounwind": "", "memory": "none"}


def test_the_alignment_operand_of_an_old_memcpy_is_not_taken_for_volatile():
    module = read_module("""
        define void @f(i8* %a, i8* %b) {
          call void @llvm.memcpy.p0i8.p0i8.i32(i8* %a, i8* %b, i32 8, i32 4, i1 false)
          ret void
        }
        declare void @llvm.memcpy.p0i8.p0i8.i32(i8*, i8*, i32, i32, i1)""")
    assert "(i8* align 4 %a, i8* align 4 %b, i32 8, i1 false)" in printed(module, "llvm14")


@pytest.mark.parametrize("pointer", ["i32*", "ptr"])
def test_constant_expressions_that_llvm_has_lost_are_read(pointer):
    module = read_module(f"""
        @g = global i32 0
        @h = global i64 mul (i64 ptrtoint ({pointer} @g to i64), i64 3)
        define i32 @f() {{ ret i32 zext (i1 icmp eq ({pointer} @g, {pointer} null) to i32) }}""")
    assert module.symbols["h"].initializer.expression.op == "mul"
    widening = instructions_of(module.symbols["f"])[0].operands[0].expression
    assert (widening.op, widening.operands[0].expression.op) == ("zext", "icmp")


def test_an_intrinsic_needs_no_declaration():
    text = "define i8 @f(i8* %p, i8 %x) { %y = call i8 @llvm.ctpop.i8(i8 %x) ret i8 %y }"
    assert "declare i8 @llvm.ctpop.i8(i8)" in printed(read_module(text))


@pytest.mark.parametrize("flags", [(), ("-g",), ("-S",)])
def test_a_kernel_may_call_a_kernel_as_it_could_in_older_llvms(flags):
    source = "kernel void inner(global int *p) { *p = 7; } kernel void outer(global int *p) { inner(p); }"
    module = read_module(compile_opencl(source, "-O0", *flags, llvm=15))
    calls = [each for each in instructions_of(module.symbols["outer"]) if each.op == "call"]
    assert [call.callee.name for call in calls] == ["inner"]


def test_faulty_debug_information_is_stripped_as_llvm_strips_it(capfd):
    module = read_module("""
        define void @f() !dbg !1 { ret void }
        !llvm.module.flags = !{!0}
        !0 = !{i32 2, !"Debug Info Version", i32 3}
        !1 = distinct !DISubprogram(name: "f", spFlags: DISPFlagDefinition)""")
    assert module.symbols["f"].metadata == {}
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("text", [OPAQUE, TYPED], ids=["opaque", "typed"])
def test_files_as_editors_save_them_read_the_same(text):
    saved = "\ufeff; naïve *\n" + text.rstrip()
    assert printed(read_module(saved.replace("\n", "\r\n").encode())) == printed(read_module(text))


@pytest.mark.parametrize("pointer", ["i8*", "ptr"])
def test_names_may_hold_any_bytes(pointer):
    module = read_module(f'declare void @"größe"({pointer})\ndeclare void @"\\FF\\\\"()'.encode())
    assert list(module.symbols) == ["größe", "\udcff\\"]
    assert '@"\\FF\\5C"' in printed(module)


def test_very_wide_integers_keep_their_value():
    number = 7**7000
    module = read_module(f"@g = global i20000 u0x{number:X}")
    assert read_module(printed(module)).symbols["g"].initializer.value == number


def test_a_call_through_a_cast_is_direct_as_with_opaque_pointers():
    module = read_module("""
        declare void @g(i8*)
        define void @f(i32* %p) { call void bitcast (void (i8*)* @g to void (i32*)*)(i32* %p) ret void }""")
    assert instructions_of(module.symbols["f"])[0].callee is module.symbols["g"]
