"""The binary and text forms, against llvm-spirv and SPIRV-Tools."""

from array import array

import pytest
from hypothesis import given
from hypothesis import strategies as st

import mapdb
from mapdb.generated import op
from mapdb.generated.text_names import DEBUG_INSTRUCTIONS
from mapdb.spirv import grammar
from mapdb.spirv.binary import read_binary, write_binary
from mapdb.spirv.module import Instruction, string_words
from mapdb.spirv.operands import fields
from mapdb.spirv.text import read_text, write_text
from support import tools
from support.spirv_modules import KERNEL, counted

SOURCE = r"""
constant char message[] = "a\"b\\c\n";
struct pair { long a; float b; };
__attribute__((reqd_work_group_size(1, 2, 3)))
kernel void k(global struct pair *p, global float *f, read_only image2d_t image, sampler_t sampler) {
    switch (p->a) { case -1: p->a = message[p[1].a]; break; case 7: f[0] = sin(p->b); }
    f[2] = read_imagef(image, sampler, (int2)(get_global_id(0), 2)).x;
    vstore_half_rte(f[3], 0, (global half *)f);
}
"""


def test_text_is_llvm_spirvs_byte_for_byte():
    bitcode = tools.compile_opencl(SOURCE, "-O1", llvm=15)
    peer_binary = tools.run("llvm-spirv-19", "-", stdin=bitcode)
    text = tools.run("llvm-spirv-19", "-spirv-text", "-", stdin=bitcode)
    assert mapdb.spirv_to_text(peer_binary) == text.decode()
    assert mapdb.spirv_to_binary(text) == peer_binary


@pytest.mark.parametrize("version", ["ocl-100", "nonsemantic-shader-200"])
def test_debug_instructions_have_llvm_spirvs_numbers(version):
    flags = [f"--spirv-debug-info-version={version}", "-"]
    bitcode = tools.compile_opencl(SOURCE, "-O0", "-g", llvm=15)
    text = tools.run("llvm-spirv-19", "-spirv-text", *flags, stdin=bitcode)
    assert len(set(text.decode().split()) & set(DEBUG_INSTRUCTIONS)) > 10
    assert mapdb.spirv_to_binary(text) == tools.run("llvm-spirv-19", *flags, stdin=bitcode)


def test_binary_is_valid():
    binary = mapdb.spirv_to_binary(KERNEL)
    tools.validate(binary)
    assert "OpExtInst %uint %1 popcount" in tools.disassemble(binary)


def test_big_endian_reads_the_same():
    binary = mapdb.spirv_to_binary(KERNEL)
    swapped = array("I", binary)
    swapped.byteswap()
    assert mapdb.spirv_to_binary(swapped.tobytes()) == binary


@pytest.mark.parametrize(
    "saved",
    [
        KERNEL.replace("\n", "\r\n"),
        "\ufeff" + KERNEL,
        KERNEL.rstrip(),
        '; a "comment\n\n' + KERNEL.replace("\n", " ; 3 Nop\n"),
        KERNEL.replace(" ", " \t"),
        KERNEL.replace(" 1000 0", " 3 0").replace('"añadir"', '"añadir" 77'),
    ],
    ids=["crlf", "bom", "no final newline", "comments", "tabs", "stale bound and interface"],
)
def test_text_as_people_save_it(saved):
    for data in (saved, saved.encode()):
        assert mapdb.spirv_to_binary(data)[20:] == mapdb.spirv_to_binary(KERNEL)[20:]


@given(st.text('\\"; \r\n\taé\udcff'))
def test_any_string_survives_the_text_form(string):
    module = read_text(KERNEL)
    module.instructions.insert(5, Instruction(op.String, 0, 99, string_words(string)))
    text = write_text(module).encode("utf-8", "surrogateescape")
    assert write_binary(read_text(text)) == write_binary(module)


def test_long_composites_are_split_in_files_and_whole_in_memory():
    module = read_text(counted("MemoryModel 2 2 | TypeInt 1 32 0 | TypeStruct 2 1"))
    module.instructions[-1].operands *= 140_000
    counts = [line.split()[:2] for line in write_text(module).splitlines()[3:6]]
    continued = "TypeStructContinuedINTEL"
    assert counts == [["65535", "TypeStruct"], ["65535", continued], ["8934", continued]]
    assert read_binary(write_binary(module)).instructions[-1].operands == [1] * 140_000


def test_other_long_instructions_are_refused():
    module = read_text(KERNEL)
    module.instructions.insert(5, Instruction(op.String, 0, 99, string_words("x" * 300_000)))
    with pytest.raises(mapdb.UnsupportedError, match="%99 = OpString: it takes 75,003 words"):
        write_binary(module)


@pytest.mark.parametrize(
    ("opcode", "words", "more", "expected"),
    [
        (op.Load, [9, 2, 4], {}, "IdRef MemoryAccess LiteralInteger"),
        (op.Switch, [9, 8, 0, 0, 7], {"case_words": 2}, "IdRef IdRef LiteralInteger IdRef"),
        (op.Decorate, [9, 41, *string_words("name"), 0], {}, "IdRef Decoration LiteralString LinkageType"),
        (
            op.SpecConstantOp,
            [op.CompositeExtract, 9, 0],
            {},
            "LiteralSpecConstantOpInteger IdRef LiteralInteger",
        ),
        (
            op.ExtInst,
            [1, 171, 8, 9, 4],
            {"extended": grammar.kind("OpenCL.std")},
            "IdRef LiteralExtInstInteger IdRef IdRef LiteralInteger",
        ),
    ],
)
def test_fields(opcode, words, more, expected):
    assert [field.kind for field in fields(Instruction(opcode, 0, 0, words), **more)] == expected.split()
