"""SPIR-V assembly, beside SPIRV-Tools' own assembler and disassembler."""

import re
import struct

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mapdb
from mapdb.generated.enums import BuiltIn
from mapdb.spirv.assembly.numbers import NumberType
from mapdb.spirv.assembly.printing import write_assembly
from mapdb.spirv.reading import read_spirv
from support import tools

HEAD = "OpCapability Kernel\nOpCapability Addresses\nOpCapability Linkage\nOpMemoryModel Physical64 OpenCL\n"
SAMPLE = r"""; A comment
OpCapability Kernel OpCapability Addresses
%std = OpExtInstImport "OpenCL.std"
%own = OpExtInstImport "NonSemantic.Own"
OpMemoryModel Physical64 OpenCL
OpEntryPoint Kernel %f "a \"quoted\" \\ name; on
two lines"
OpName %f "7"  OpName %x "café.x"  OpName %y "café.x"  OpName %y "second"
OpDecorate %x LinkageAttributes "x" Export
%void = OpTypeVoid
%u8 = OpTypeInt 8 0  %s16 = OpTypeInt 16 1  %u32 = OpTypeInt 32 0  %s64 = OpTypeInt 64 1
%half = OpTypeFloat 16  %float = OpTypeFloat 32  %double = OpTypeFloat 64
%a = OpConstant %u8 0xFF  %b = OpConstant %s16 -2  %c = OpConstant %s16 0x8000  %n = OpConstant %u32 010
%long = OpConstant %s64 -9223372036854775808
%d = OpConstant %half 0.1  %e = OpConstant %half -0x1p-24  %g = OpConstant %half -0
%h = OpConstant %float 0.1  %i = OpConstant %float -0x1.8p+128  %j = OpConstant %float 1e-45
%k = OpConstant %double 1e300  %l = OpConstant %double 0x1p+1024  %m = OpConstant %float 16777217
%sum = OpSpecConstantOp %u32 IAdd %n %n
%raw = OpConstant %u32 !7
%vector = OpTypeVector %float 4  %array = OpTypeArray %vector %n  %struct = OpTypeStruct %array %u8
%pointer = OpTypePointer CrossWorkgroup %float
%x = OpVariable %pointer CrossWorkgroup  %y = OpVariable %pointer CrossWorkgroup
%type = OpTypeFunction %void
%f = OpFunction %void Inline|Const %type
%entry = OpLabel
%v = OpLoad %float %x Volatile|Aligned 4
%w = OpExtInst %float %std fma %v %v
    %h
%z = OpExtInst %void %own 3 %v %w
OpStore %y %w None
OpSwitch %long %end -1 %end 0x100000000 %end
%end = OpLabel
OpReturn
OpFunctionEnd
"""


def without_generator(binary):
    return binary[:8] + binary[12:]


def lines_of(text):
    return [line for line in text.splitlines() if not line.startswith("; Generator")]


@pytest.fixture(scope="module", params=["sample", "kernel"])
def assembly(request):
    if request.param == "sample":
        return SAMPLE
    return tools.disassemble(mapdb.to_spirv((tools.ROOT / "examples/blur.ll").read_bytes()))


def test_reading_gives_what_spirv_as_gives(assembly):
    version = re.search(r"Version: (\S+)|$", assembly)[1] or "1.6"
    expected = tools.assemble(assembly, version)
    assert without_generator(mapdb.spirv_to_binary(assembly)) == without_generator(expected)


def test_printing_gives_what_spirv_dis_gives(assembly):
    binary = tools.assemble(assembly, "1.6")
    assert lines_of(write_assembly(read_spirv(binary))) == lines_of(tools.disassemble(binary))


def test_builtin_variables_are_named_as_spirv_dis_names_them():
    names = [name for name, number in vars(BuiltIn).items() if number in range(24, 42)]
    names += ["SubgroupEqMask", "SubgroupLtMask", "WarpIDARM"]
    decorations = "".join(f"OpDecorate %{name} BuiltIn {name}\n" for name in names)
    variables = "".join(f"%{name} = OpVariable %pointer Input\n" for name in names)
    types = "%int = OpTypeInt 32 0\n%pointer = OpTypePointer Input %int\n"
    binary = tools.assemble(HEAD + decorations + types + variables, "1.6")
    assert lines_of(write_assembly(read_spirv(binary))) == lines_of(tools.disassemble(binary))


def test_spirv_as_reads_debug_information():
    bitcode = tools.compile_opencl("kernel void k(global int *p) { int x = p[0]; p[1] = x; }", "-g")
    text = write_assembly(read_spirv(mapdb.to_spirv(bitcode)))
    tools.validate(tools.assemble(text, "1.6"))
    assert mapdb.to_llvm(text).count("DILocation") == mapdb.to_llvm(mapdb.to_spirv(bitcode)).count(
        "DILocation"
    )


def test_a_file_saved_with_a_byte_order_mark_and_crlf_reads_the_same():
    saved = ("\ufeff" + SAMPLE.replace("\n", "\r\n")).encode()
    assert mapdb.spirv_to_binary(saved) == mapdb.spirv_to_binary(SAMPLE)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.sampled_from([(8, 3), (16, 7), (16, 10), (32, 23), (64, 52)]), st.integers(0, (1 << 64) - 1))
def test_every_float_keeps_its_bits(shape, bits):
    type = NumberType(shape[0], fraction_bits=shape[1])
    words = list(struct.unpack("<2I", struct.pack("<Q", bits % (1 << shape[0]))))[: type.word_count()]
    assert type.words(type.text(words)) == words


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("OpFoo", "line 5: unknown instruction 'OpFoo'"),
        ("OpTypeVoid", "line 5: OpTypeVoid has a result"),
        ("%x = OpNop", "OpNop has no result"),
        ("%x = OpTypeInt 32", "ends before its LiteralInteger"),
        ("%x = OpTypeVoid 3", "takes no more operands"),
        ("%x = OpTypePointer Global %x", "unknown StorageClass 'Global'"),
        ("%x = OpTypePointer Function %missing", "%missing is used but never defined"),
        ("%t = OpTypeInt 8 0\n%x = OpConstant %t 256", "line 6: 256 does not fit"),
        ("%t = OpTypeFloat 32\n%x = OpConstant %t 1e39", "too large for a float of 32 bits"),
        ("%t = OpTypeVoid\n%x = OpConstant %t 1", "needs an integer or floating-point type"),
        ('OpName %x "open', "line 5: a string has no closing quote"),
        ("%x = OpTypeVoid\n%x = OpTypeBool", "line 6"),
    ],
)
def test_a_mistake_is_named(line, message):
    with pytest.raises(mapdb.InputError, match=re.escape(message)):
        mapdb.spirv_to_binary(HEAD + line)
