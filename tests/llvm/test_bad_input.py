"""Broken, mistaken and outsized input gets an error, and harms nothing."""

import os
import random
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mapdb import limits
from mapdb.errors import InputError, LimitError, MapdbError, OptionError, UnsupportedError
from mapdb.llvm import bitcode, isolation
from mapdb.llvm.parsing.module_parser import ModuleParser
from mapdb.llvm.parsing.tokens import tokenise
from mapdb.llvm.reading import read_module
from support.llvm import OPAQUE, TYPED, llvm_bin, printed

DEBUG_VERSION = '\n!llvm.module.flags = !{!0}\n!0 = !{i32 2, !"Debug Info Version", i32 3}'
UNDOMINATED = "define i32 @f() {\n  %a = add i32 %b, 1\n  %b = add i32 %a, 1\n  ret i32 %b\n}"


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "the input is empty"),
        (b"\xef\xbb\xbf \r\n", "the input is empty"),
        (b"\x03\x02\x23\x07\0\0\1\0", "this is SPIR-V"),
        (b"119734787 65536 393230 10 0\n2 Capability Addresses", "this is SPIR-V"),
        (b"; SPIR-V\n   OpCapability Kernel", "this is SPIR-V"),
        (b"__kernel void k(__global int *p) { *p = 1; }", "source code.*clang -c -emit-llvm"),
        (b"#version 450\nvoid main() {}", "source code"),
        (b"\x7fELF\2\1\1\0\0", "neither LLVM bitcode nor LLVM text"),
        (b"declare void @f()\0 junk", "neither LLVM bitcode nor LLVM text"),
        ("define void @f() {\n  ret\xa0void\n}", "line 2, .*no-break space"),
        (b"BC\xc0\xde", "damaged or cut off"),
        (b"define void @f() {\n  ret void", "line 2, column 11: "),
        (b"define i32 @f(i32* %p) {\n  ret i32 %x\n}", "line 2, column 11: use of undefined value '%x'"),
        (b'target datalayout = "e-p:7"', "line 1, column 21: "),
        (UNDOMINATED, "function @f: invalid LLVM IR: Instruction does not dominate all uses: %b = add"),
        (UNDOMINATED + DEBUG_VERSION, "invalid LLVM IR: Instruction does not dominate all uses"),
        ("define i32 @f() {\n ret i32 zext (i64 ptrtoint (ptr @f to i64) to i32) }", "invalid cast"),
        (
            "define i32 @f() {\n ret i32 zext (i8 ptrtoint (ptr @g to i8) to i32) }",
            "line 2, column 33: @g is",
        ),
        ("%a = type { %a }\n@g = global %a zeroinitializer", "'a' is recursive"),
    ],
)
def test_the_message_gives_the_place_and_the_cause(data, message, capfd):
    with pytest.raises(InputError, match=message):
        read_module(data)
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "define void @f(ptr %p) { %x = va_arg ptr %p, i32 ret void }",
            "function @f: the instruction va_arg",
        ),
        ("define void @f(fp128 %x) { ret void }", "function @f: the type fp128"),
        ("declare void @f(<vscale x 2 x i8>)", "function @f: a scalable vector"),
        ("define void @f() prefix i32 1 { ret void }", "function @f: a function's 'prefix'"),
        ('module asm "nop"', "module-level assembly"),
    ],
)
def test_what_the_model_cannot_hold_is_refused(text, message):
    with pytest.raises(UnsupportedError, match=message):
        read_module(text)


def test_bitcode_of_a_newer_llvm_names_both_versions():
    with pytest.raises(
        InputError, match=r"from LLVM 22\.\S+, and LLVM 14\.\S+ cannot read it; pass --llvm-bin"
    ):
        read_module(bitcode.assemble(OPAQUE), llvm_bin(14))


def test_another_llvm_reports_places_and_faults_too():
    with pytest.raises(InputError, match="line 1, column 1: expected top-level entity"):
        read_module("nonsense", llvm_bin(22))
    with pytest.raises(InputError, match="does not dominate"):
        read_module(UNDOMINATED, llvm_bin(22))


def test_a_folder_without_llvm_is_a_wrong_option(tmp_path):
    with pytest.raises(OptionError, match="--llvm-bin"):
        read_module(OPAQUE, str(tmp_path))


@pytest.mark.parametrize("depth", [200, 1_000_000])
@pytest.mark.parametrize(
    ("before", "opener", "middle", "closer"),
    [("@g = external global ", "{", "i8", "}"), ("@g = external global ", "[1 x ", "i8*", "]")],
)
def test_deep_nesting_is_refused(before, opener, middle, closer, depth):
    with pytest.raises(InputError, match="nested"):
        read_module(before + opener * depth + middle + closer * depth)


def test_sizes_past_the_limits_are_refused():
    with pytest.raises(LimitError, match="splat"):
        ModuleParser(False).parse_written("@g = global <4000000000 x i8> splat (i8 1)")
    with pytest.raises(LimitError, match="far more memory"):
        read_module("@g = global <4000000000 x i64> splat (i64 1)")
    with pytest.raises(LimitError, match="larger than"):
        read_module(bytes(limits.MODULE_BYTES + 1))


def test_damaged_bitcode_never_ends_the_process(capfd):
    intact = bitcode.assemble(OPAQUE)
    chance = random.Random(1)
    refused = 0
    for _ in range(150):
        damaged = bytearray(intact[: chance.choice([len(intact)] * 9 + [chance.randrange(4, len(intact))])])
        damaged[chance.randrange(4, len(damaged))] ^= 1 << chance.randrange(8)
        try:
            read_module(bytes(damaged))
        except MapdbError:
            refused += 1
    assert refused > 50
    assert list(read_module(intact).symbols) == list(read_module(OPAQUE).symbols)
    assert capfd.readouterr() == ("", "")


def test_a_lost_llvm_process_is_replaced():
    read_module(OPAQUE)
    isolation._idle[-1].process.kill()
    assert "flow" in read_module(OPAQUE).symbols


def test_threads_get_their_own_answers():
    texts = [text.replace("spir64", f"spir{number}") for number in range(12) for text in (OPAQUE, TYPED)]
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda text: printed(read_module(text)), texts))
    assert together == [printed(read_module(text)) for text in texts]


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_a_forked_child_leaves_its_parents_llvm_alone():
    expected = printed(read_module(OPAQUE))
    child = os.fork()
    if not child:
        try:
            os._exit(int(bool(isolation._idle) or printed(read_module(OPAQUE)) != expected))
        finally:
            os._exit(2)
    assert printed(read_module(OPAQUE)) == expected
    assert os.waitpid(child, 0)[1] == 0


@st.composite
def mutated_texts(draw):
    text = draw(st.sampled_from([OPAQUE, TYPED]))
    tokens = tokenise(text)
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(tokens) - 1))
        tokens[at : at + draw(st.integers(0, 2))] = draw(st.lists(st.sampled_from(tokens), max_size=2))
    return " ".join(tokens)


@settings(max_examples=150)
@given(mutated_texts() | st.text(max_size=40))
def test_the_parser_raises_only_its_own_errors(text):
    with suppress(MapdbError):
        ModuleParser("*" in text).parse_written(text)
    try:
        module = read_module(text)
    except MapdbError as error:
        assert re.fullmatch(r".{5,600}", str(error))
    else:
        bitcode.verify(printed(module))


def test_named_arrays_are_not_spelt_out():
    aliases = "".join(f"%t{level + 1} = type [1 x {{%t{level}, %t{level}}}]\n" for level in range(60))
    module = read_module(f"%t0 = type [1 x i8]\n{aliases}@g = external global %t60")
    first, second = module.variables[0].value_type.element.members
    assert first is second
