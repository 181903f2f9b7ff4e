"""mapdb's own reader of bitcode, against each LLVM's llvm-dis and against damage."""

import random
import struct

import pytest

import mapdb
from mapdb.errors import InputError, LimitError, MapdbError, UnsupportedError
from mapdb.llvm import bitcode
from mapdb.llvm.bitcode.reading.faults import UnfamiliarBitcodeError
from mapdb.llvm.bitcode.reading.module_reader import read_bitcode
from mapdb.llvm.parsing.module_parser import ModuleParser
from mapdb.llvm.reading import read_module
from mapdb.llvm.records import records_of
from mapdb.llvm.text_reading import has_typed_pointers
from mapdb.llvm.upgrading import upgrade
from mapdb.llvm.verifying.module_verifier import verify_module
from support import tools
from support.llvm import OPAQUE, TYPED
from support.same_module import first_difference

BLUR = (tools.ROOT / "examples/blur.cl").read_text()
OLD_EXPRESSIONS = """
@v = global <2 x i32> zeroinitializer
@a = global i64 udiv exact (i64 ptrtoint (<2 x i32>* @v to i64), i64 8)
@b = global i8 select (i1 icmp ult (<2 x i32>* @v, <2 x i32>* inttoptr (i64 64 to <2 x i32>*)), i8 1, i8 2)
@c = global double fneg (double bitcast (i64 ptrtoint (<2 x i32>* @v to i64) to double))
@d = global i32 extractelement (<2 x i32> bitcast (i64 ptrtoint (<2 x i32>* @v to i64) to <2 x i32>), i32 1)
@e = global i32* getelementptr inbounds (<2 x i32>, <2 x i32>* @v, i64 0, i64 1)
"""
ATTRIBUTES = """
declare nofpclass(nan pinf zero) float @f(ptr captures(address, ret: address, provenance) %a,
  ptr captures(ret: address_is_null) initializes((0, 4), (8, 12)) dereferenceable(5000000000) %b,
  i8 range(i8 -3, 5) %c) uwtable(sync) memory(read, argmem: none, target_mem1: write)
declare ptr @g(i32, i32) allockind("alloc,zeroed") allocsize(0, 1) uwtable memory(none)
"""


def assembled(text, llvm):
    return tools.run(f"llvm-as-{llvm}", *(["-opaque-pointers"] if llvm == 15 else []), stdin=text)


def as_printed(data, llvm):
    text = tools.run(f"llvm-dis-{llvm}", stdin=data).decode()
    module = ModuleParser(has_typed_pointers(text)).parse_printed(text)
    upgrade(module)
    return module


@pytest.mark.parametrize(
    ("text", "llvm"),
    [(OPAQUE, 22), (ATTRIBUTES, 22), *[(TYPED, llvm) for llvm in (14, 15, 19, 22)], (OLD_EXPRESSIONS, 14)],
    ids=lambda each: str(each).split()[-1],
)
def test_the_module_is_the_one_that_llvm_prints(text, llvm):
    header = 'target datalayout = "e-G1"\n' if text is TYPED else ""
    data = assembled(header + text, llvm)
    assert first_difference(read_bitcode(data), as_printed(data, llvm)) == ""


@pytest.mark.parametrize("llvm", [15, 22])
@pytest.mark.parametrize("optimisation", ["-O0", "-O2"])
def test_debug_information_is_read_whole(llvm, optimisation):
    data = tools.compile_opencl(BLUR, optimisation, "-g", llvm=llvm)
    module = read_bitcode(data)
    assert verify_module(module)
    assert any(records_of(function) for function in module.functions)
    assert first_difference(module, as_printed(data, llvm)) == ""


def test_typed_pointers_are_kept():
    node, image = read_module(assembled(TYPED, 14)).symbols["walk"].arguments
    assert (node.type.pointee.name, image.type.pointee.name) == ("struct.Node", "opencl.image2d_ro_t")


def test_typed_pointers_are_kept_where_llvm_has_to_verify():
    text = 'define void @f(float* %p) { call void asm "nop", ""() ret void }'
    assert read_module(assembled(text, 14)).functions[0].arguments[0].type.pointee.keyword == "float"


def test_a_usual_kernel_needs_no_llvm(monkeypatch):
    data = tools.compile_opencl(BLUR, "-O2", "-g")
    monkeypatch.setattr("mapdb.llvm.bitcode.through_llvm.ask_llvm", None)
    tools.validate(mapdb.to_spirv(data))


def test_a_wrapper_and_padding_change_nothing():
    data = assembled(TYPED, 14)
    wrapped = struct.pack("<5I", 0x0B17C0DE, 0, 20, len(data), 0) + data + bytes(12)
    assert first_difference(read_bitcode(wrapped), read_bitcode(data + b"\n")) == ""


def test_what_the_reader_does_not_know_goes_through_llvm():
    data = bitcode.assemble("@t = thread_local global i8 1")
    with pytest.raises(UnfamiliarBitcodeError):
        read_bitcode(data)
    assert read_module(data).variables[0].flags == ("thread_local",)
    with pytest.raises(UnsupportedError, match="the type fp128"):
        read_module(bitcode.assemble("declare void @f(fp128)"))


def test_invalid_bitcode_is_refused():
    text = "define i32 @f() {\n  %a = add i32 %b, 1\n  %b = add i32 %a, 1\n  ret i32 %b\n}"
    with pytest.raises(InputError, match=r"function @f: invalid LLVM IR: .* dominate"):
        read_module(tools.run("llvm-as-22", "-disable-verify", stdin=text))


def test_a_file_cut_anywhere_in_its_module_is_called_damaged():
    data = assembled(TYPED, 14)
    for size in range(4, len(data) - 4, 37):
        with pytest.raises(InputError, match="damaged or cut off"):
            read_module(data[:size])


def test_types_past_the_limits_are_refused():
    with pytest.raises(LimitError, match="nested"):
        read_bitcode(bitcode.assemble("@g = external global " + "[1 x " * 101 + "i8" + "]" * 101))
    doubling = "".join(f"%t{level + 1} = type [1 x {{%t{level}, %t{level}}}]\n" for level in range(40))
    with pytest.raises(LimitError, match="parts"):
        read_bitcode(assembled(f"%t0 = type [1 x i8]\n{doubling}declare void @f(%t40*)", 14))


@pytest.mark.parametrize("llvm", [15, 22])
def test_damage_raises_only_mapdbs_errors(llvm):
    intact = tools.compile_opencl((tools.ROOT / "benchmarks/short.cl").read_text(), "-O1", "-g", llvm=llvm)
    chance = random.Random(llvm)
    refused = 0
    for _ in range(300):
        damaged = bytearray(intact)
        damaged[chance.randrange(4, len(damaged))] ^= 1 << chance.randrange(8)
        try:
            verify_module(read_bitcode(bytes(damaged)))
        except MapdbError:
            refused += 1
    assert refused > 75
