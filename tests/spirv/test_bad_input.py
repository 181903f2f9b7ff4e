"""Broken SPIR-V gets a message with the place and the cause."""

from array import array

import pytest
from hypothesis import given
from hypothesis import strategies as st

import mapdb
from mapdb.spirv.reading import read_spirv
from mapdb.spirv.text import write_text
from support.spirv_modules import KERNEL, LLVM_KERNEL, counted

BINARY = mapdb.spirv_to_binary(KERNEL)


def with_word(index, word):
    words = array("I", BINARY)
    words[index] = word
    return words.tobytes()


def edited(old, new):
    assert old in KERNEL
    return KERNEL.replace(old, new)


def declaring(types):
    return counted(f"MemoryModel 2 2 | TypeInt 1 32 0 | Constant 1 2 4 | {types}")


CASES = {
    "the file is empty": b"",
    "cut off inside its header": BINARY[:12],
    "not a whole number of words": BINARY[:-1],
    "no OpMemoryModel": BINARY[:20],
    "OpStore: its word count is 5 with 4 left": BINARY[:-12],
    "function añadir: OpReturn: the file is cut off": BINARY[:-4],
    "byte 20: OpCapability: wrong word count: 0": with_word(5, 17),
    "byte 20: unknown opcode 9": with_word(5, 2 << 16 | 9),
    "byte 20: OpCapability: unknown Capability 999": with_word(6, 999),
    "version is 1.7; mapdb reads 1.0 to 1.6": with_word(1, 0x10700),
    "id 7 is outside the header's bound": with_word(3, 7),
    "this is LLVM IR": LLVM_KERNEL,
    "leave out -r": b"BC\xc0\xde\x35\x14",
    "compile it with clang": "kernel void k() {}",
    "there is no OpMemoryModel": "  OpCapability Kernel\n",
    "not SPIR-V": b"\x7fELF\xff\xfe",
    "line 18: function añadir: %13 = OpIAdd: id 66 is used but never defined": edited("13 6 7", "13 66 7"),
    "id 6 is defined twice": edited("IAdd 3 13", "IAdd 3 6"),
    "its type, id 6, is not a type": edited("IAdd 3 13", "IAdd 6 13"),
    "line 18: wrong word count: IAdd says 4 and has 5": edited("5 IAdd", "4 IAdd"),
    "it ends before its IdRef operand": edited("5 IAdd 3 13 6 7", "4 IAdd 3 13 6"),
    "1 more than its operands take": edited("5 IAdd 3 13 6 7", "6 IAdd 3 13 6 7 7"),
    "unknown instruction 'Plus'": edited("IAdd", "Plus"),
    "unknown OpenCL.std 'count'": edited("popcount", "count"),
    "expected a 32-bit number, not '4294967296'": edited("7 35", "7 4294967296"),
    "a character that UTF-8 lacks": edited("out", "\ud800"),
    "no closing quote": edited('"out"', '"out'),
    "has no branch or return": edited("1 Return\n", ""),
    "inside a function but outside any block": edited("2 Label 12\n", ""),
    "OpTypeStruct: it contains itself": declaring("TypeStruct 3 4 | TypeArray 4 3 2"),
    "OpTypePointer: it contains itself": declaring("TypeForwardPointer 3 5 | TypePointer 3 5 3"),
    "OpConstantComposite: it contains itself": declaring("TypeStruct 3 1 | ConstantComposite 3 4 4"),
    "does not follow an instruction that it can continue": declaring("TypeStructContinuedINTEL 1"),
    "Vulkan or OpenGL shader .'añadir' is a GLCompute": edited("EntryPoint 6", "EntryPoint 5"),
    "declares the Shader capability": edited("Capability Kernel", "Capability Shader"),
}


@pytest.mark.parametrize("message", CASES)
def test_refusal(message):
    with pytest.raises(mapdb.MapdbError, match=message):
        mapdb.to_llvm(CASES[message])


def test_a_structure_may_point_to_itself():
    text = declaring("TypeForwardPointer 3 5 | TypeStruct 4 1 3 | TypePointer 3 5 4")
    assert len(read_spirv(text).instructions) == 6


def test_long_chains_of_types_need_no_recursion():
    chain = " | ".join(f"TypeStruct {number} {number + 1}" for number in range(3, 20_000))
    with pytest.raises(mapdb.InputError, match="contains itself"):
        read_spirv(declaring(f"{chain} | TypeStruct 20000 3"))


WORDS = st.one_of(st.integers(0, 20), st.integers(0, 2**32 - 1), st.sampled_from(array("I", BINARY).tolist()))


@given(st.dictionaries(st.integers(1, len(BINARY) // 4 - 1), WORDS, min_size=1, max_size=3))
def test_a_damaged_binary_is_refused_or_survives_the_text_form(changes):
    words = array("I", BINARY)
    for index, word in changes.items():
        words[index] = word
    try:
        text = write_text(read_spirv(words.tobytes()))
    except mapdb.MapdbError:
        return
    assert mapdb.spirv_to_text(text) == text


@given(st.integers(0, len(KERNEL)), st.integers(0, 9), st.text('0123456789 \n";\\-Nopé\0²', max_size=5))
def test_damaged_text_is_refused_or_survives_the_binary_form(start, length, insertion):
    try:
        text = write_text(read_spirv(KERNEL[:start] + insertion + KERNEL[start + length :]))
    except mapdb.MapdbError:
        return
    assert mapdb.spirv_to_text(mapdb.spirv_to_binary(text)) == text


@given(st.dictionaries(st.integers(5, len(BINARY) // 4 - 1), st.integers(0, 14), min_size=1, max_size=2))
def test_mixed_up_ids_never_reach_the_last_net(changes):
    words = array("I", BINARY)
    for index, word in changes.items():
        words[index] = word
    try:
        outcome = mapdb.to_llvm(words.tobytes())
    except mapdb.MapdbError as error:
        outcome = str(error)
    assert "unexpectedly" not in outcome
