"""Memory holds the same bytes, in the same places, after legalisation."""

import itertools

import llvmlite.binding as llvm
import pytest

import mapdb
from mapdb.errors import UnsupportedError
from mapdb.llvm.layout import DataLayout
from support import host, tools
from support.snippets import module_of

BYTES = bytes(index * 7 % 251 for index in range(4096))


def program(text):
    module, _ = host.legalised_module(text)
    assert host.faults(module) == []
    return host.Program(host.modelled(module))


def offsets_function(name, call):
    """A function of a buffer and of three numbers: the target's offset, the source's and a length."""
    return f"""
    define void @{name}(ptr %buffer, ptr %numbers) {{
      %all = load [3 x i32], ptr %numbers
      %to = extractvalue [3 x i32] %all, 0
      %from = extractvalue [3 x i32] %all, 1
      %length = extractvalue [3 x i32] %all, 2
      %byte = trunc i32 %from to i8
      %target = getelementptr i8, ptr %buffer, i32 %to
      %source = getelementptr i8, ptr %buffer, i32 %from
      {call}
      ret void
    }}"""


def numbers(*values):
    return b"".join(value.to_bytes(4, "little") for value in values)


@pytest.mark.parametrize("length", [0, 1, 13, 2000])
@pytest.mark.parametrize("known", [True, False])
def test_memmove_and_memset(length, known):
    size = f"i32 {length if known else '%length'}, i1 false"
    compiled = program(
        offsets_function("move", f"call void @llvm.memmove(ptr %target, ptr %source, {size})")
        + offsets_function("set", f"call void @llvm.memset(ptr %target, i8 %byte, {size})")
        + offsets_function("set9", f"call void @llvm.memset(ptr %target, i8 9, {size})")
        + offsets_function("clear", f"call void @llvm.memset(ptr %target, i8 0, {size})")
    )
    for target, source in itertools.product((3, 8, 20), repeat=2):
        written = {
            "move": BYTES[source : source + length],
            "set": bytes([source]) * length,
            "set9": b"\x09" * length,
            "clear": bytes(length),
        }
        for name, middle in written.items():
            after = compiled.run(name, BYTES, numbers(target, source, length))[0]
            assert after == BYTES[:target] + middle + BYTES[target + length :], name


def test_masked_accesses_touch_only_their_lanes():
    compiled = program("""
    define void @f(ptr %data, ptr %bits, ptr %out) {
      %mask = load <4 x i1>, ptr %bits
      %old = call <4 x i8> @llvm.masked.load.v4i8.p0(ptr %data, <4 x i1> %mask, <4 x i8> splat (i8 45))
      call void @llvm.masked.store.v4i8.p0(<4 x i8> splat (i8 42), ptr %data, <4 x i1> %mask)
      store <4 x i8> %old, ptr %out
      ret void
    }""")
    assert compiled.run("f", b"abcd", b"\x05", bytes(4)) == [b"*b*d", b"\x05", b"a-c-"]


def test_ptrmask_clears_address_bits():
    compiled = program("""
    define void @f(ptr %out) {
      %v = alloca [64 x i8], align 32
      %inside = getelementptr i8, ptr %v, i32 27
      %masked = call ptr @llvm.ptrmask(ptr %inside, i64 -8)
      %a = ptrtoint ptr %masked to i8
      %b = ptrtoint ptr %v to i8
      %offset = sub i8 %a, %b
      store i8 %offset, ptr %out
      ret void
    }""")
    assert compiled.run("f", b"\0") == [bytes([24])]


CONSTANTS = {
    "i24": ("-2", b"\xfe\xff\xff"),
    "i72": ("18446744073709551618", b"\x02" + bytes(7) + b"\x01"),
    "<1 x i16>": ("<i16 258>", b"\x02\x01"),
    "<5 x i8>": ("<i8 1, i8 2, i8 3, i8 4, i8 5>", b"\x01\x02\x03\x04\x05"),
    "<4 x i4>": ("<i4 1, i4 2, i4 3, i4 4>", b"\x21\x43"),
    "<32 x i8>": ("splat (i8 6)", b"\x06" * 32),
    "<17 x float>": ("splat (float 1.0)", b"\0\0\x80\x3f" * 17),
}


@pytest.mark.parametrize("type", CONSTANTS)
def test_variables_keep_their_layout_and_bytes(type):
    initializer, data = CONSTANTS[type]
    text = f"""
    %S = type {{ i8, {type}, i8 }}
    @g = global %S {{ i8 1, {type} {initializer}, i8 2 }}
    define void @f(ptr %out) {{
      %member = getelementptr %S, ptr @g, i32 0, i32 1
      call void @llvm.memcpy(ptr %out, ptr %member, i32 {len(data)}, i1 false)
      ret void
    }}"""
    assert program(text).run("f", bytes(len(data))) == [data]

    original = llvm.parse_assembly(host.HEADER + text, llvm.create_context())
    measured, struct = llvm.create_target_data(original.data_layout), original.get_struct_type("S")
    module, _ = host.legalised_module(text)
    layout = DataLayout(module)
    assert layout.size_of(module.structs[0]) == measured.get_abi_size(struct)
    assert layout.member_offsets(module.structs[0]) == [
        measured.get_element_offset(struct, n) for n in range(3)
    ]


def test_a_struct_whose_members_would_move_is_refused():
    with pytest.raises(UnsupportedError, match=r"cannot keep its layout.*SPV_EXT_long_vector"):
        host.legalised_module("%S = type { i8, <64 x i32> }\n@g = global %S zeroinitializer")


def test_private_functions_pass_odd_values():
    compiled = program("""
    define internal {i24, <5 x i8>} @pack(i24 signext %a, <5 x i8> %b) {
      %s = insertvalue {i24, <5 x i8>} {i24 7, <5 x i8> poison}, <5 x i8> %b, 1
      %old = extractvalue {i24, <5 x i8>} %s, 0
      %new = add i24 %old, %a
      %t = insertvalue {i24, <5 x i8>} %s, i24 %new, 0
      ret {i24, <5 x i8>} %t
    }
    define internal i100 @negate(i100 %a) {
      %r = sub i100 0, %a
      ret i100 %r
    }
    define void @f(ptr %a, ptr %b, ptr %c) {
      %s = call {i24, <5 x i8>} @pack(i24 signext -9, <5 x i8> splat (i8 3))
      %first = extractvalue {i24, <5 x i8>} %s, 0
      %second = extractvalue {i24, <5 x i8>} %s, 1
      %third = call i100 @negate(i100 1)
      store i24 %first, ptr %a, align 1
      store <5 x i8> %second, ptr %b, align 1
      store i100 %third, ptr %c, align 1
      ret void
    }""")
    assert compiled.run("f", bytes(4), bytes(6), bytes(14)) == [
        b"\xfe\xff\xff\0",
        b"\x03" * 5 + b"\0",
        b"\xff" * 12 + b"\x0f\0",
    ]


def test_typed_pointers_to_odd_types():
    compiled = program("""
    %Bits = type { i24, i8 }
    define void @f(%Bits* %s) {
      %p = getelementptr %Bits, %Bits* %s, i32 0, i32 0
      %old = load i24, i24* %p
      %new = add i24 %old, 1
      store i24 %new, i24* %p
      ret void
    }""")
    assert compiled.run("f", b"\xff\xff\xff\x09\x08") == [b"\0\0\0\x09\x08"]


def test_constant_expressions_of_odd_types():
    compiled = program("""
    @g = global [4 x i24] [i24 1, i24 2, i24 3, i24 4], align 16
    define void @f(ptr %out) {
      %third = load i24, ptr getelementptr ([4 x i24], ptr @g, i32 0, i32 2)
      %low = and i24 ptrtoint (ptr getelementptr (i8, ptr @g, i32 5) to i24), 15
      %sum = add i24 %third, %low
      store i24 %sum, ptr %out, align 1
      ret void
    }""")
    assert compiled.run("f", bytes(3)) == [b"\x08\0\0"]


@pytest.mark.parametrize(("version", "source"), [("1.3", 4), ("1.4", 16)])
def test_a_copy_keeps_each_sides_alignment_where_spirv_can(version, source):
    body = "call void @llvm.memcpy.p0.p0.i64(ptr align 4 %to, ptr align 16 %from, i64 64, i1 false)"
    spirv = mapdb.to_spirv(module_of("ptr %to, ptr %from", body), max_version=version)
    tools.validate(spirv)
    assert f"(ptr align 4 %to, ptr align {source} %from," in mapdb.to_llvm(spirv)
