"""Capabilities, extensions and versions. spirv-val confirms that what is declared is enough."""

import pytest

import mapdb
from mapdb.generated import op
from mapdb.spirv import grammar
from mapdb.spirv.binary import write_binary
from mapdb.spirv.module import LATEST_VERSION, string_at, version_text
from mapdb.spirv.requirements import declare_requirements
from mapdb.spirv.text import read_text
from support import tools
from support.spirv_modules import counted


def kernel(types="", body="", notes=""):
    """Ids 2 to 5 are void, int, float and bool; 6 and 7 are the ints 0 and 3, and 8 is the float 0."""
    return read_text(
        counted(f"""
            ExtInstImport 1 "OpenCL.std" | MemoryModel 2 2 | EntryPoint 6 10 "k"
            {notes}
            TypeVoid 2 | TypeInt 3 32 0 | TypeFloat 4 32 | TypeBool 5
            Constant 3 6 0 | Constant 3 7 3 | Constant 4 8 0 | TypeFunction 9 2
            {types}
            Function 2 10 0 9 | Label 11
            {body}
            Return | FunctionEnd
        """)
    )


def declared(module, *extensions, max_version=LATEST_VERSION):
    """The version, and what is declared besides Addresses and Kernel."""
    declare_requirements(module, max_version, frozenset(extensions))
    found = [version_text(module.version)]
    for instruction in module.instructions:
        if instruction.opcode == op.Capability:
            found.append(grammar.kind("Capability").name_of(instruction.operands[0]))
        elif instruction.opcode == op.Extension:
            found.append(string_at(instruction.operands, 0)[0])
    return " ".join(name for name in found if name not in ("Addresses", "Kernel"))


def pointer_to(type):
    return f"{type} | TypePointer 21 5 20 | Undef 21 22 | Undef 20 23"


IMAGE = "TypeImage 20 2 1 0 0 0 0 0 0 | Undef 20 21 | TypeVector 22 3 2"
BYTES = "TypeInt 20 8 0 | TypeVector 21 20 4 | Undef 21 22"
CORE = [
    ("1.0", "", ""),
    ("1.0 Int64 Int16 Int8", "TypeInt 20 8 0 | TypeInt 21 16 0 | TypeInt 22 64 0", ""),
    ("1.0 Vector16 Float64", "TypeFloat 20 64 | TypeVector 21 20 8", ""),
    ("1.0 Float16Buffer", "TypeFloat 20 16 | TypePointer 21 5 20", ""),
    ("1.0 Float16Buffer Float16", pointer_to("TypeFloat 20 16"), "FAdd 20 30 23 23"),
    ("1.0 GenericPointer", "TypePointer 20 8 3", ""),
    ("1.0 Int64 Int64Atomics", pointer_to("TypeInt 20 64 0"), "AtomicStore 22 7 6 23"),
    ("1.0 Int64", pointer_to("TypeInt 20 64 0"), "Store 22 23"),
    ("1.0 ImageBasic", IMAGE, "ImageQuerySizeLod 22 30 21 6"),
    ("1.0 ImageBasic ImageMipmap", IMAGE, "ImageQuerySizeLod 22 30 21 6 | ImageQuerySizeLod 22 31 21 7"),
    ("1.0 ImageBasic ImageReadWrite Sampled1D", "TypeImage 20 2 0 0 0 0 0 0 2", ""),
    ("1.0 ImageBasic SampledBuffer", "TypeImage 20 2 5 0 0 0 0 0 0", ""),
    ("1.0 Groups", "", "GroupIAdd 3 30 7 0 6"),
    ("1.1 PipeStorage", "TypePipeStorage 20", ""),
    ("1.3 GroupNonUniformArithmetic", "", "GroupNonUniformIAdd 3 30 7 0 6"),
    ("1.3 GroupNonUniformClustered", "Constant 3 20 4", "GroupNonUniformIAdd 3 30 7 3 6 20"),
    (
        "1.3 GroupNonUniformArithmetic GroupNonUniformClustered",
        "Constant 3 20 4",
        "GroupNonUniformIAdd 3 30 7 3 6 20 | GroupNonUniformIAdd 3 31 7 0 6",
    ),
    ("1.3 GroupNonUniformBallot", "", "GroupNonUniformBroadcast 3 30 7 6 6"),
    ("1.5 GroupNonUniformBallot", "", "IAdd 3 30 6 6 | GroupNonUniformBroadcast 3 31 7 6 30"),
    ("1.4", "TypeStruct 20 3 | Undef 20 21 | Undef 5 22", "Select 20 30 22 21 21"),
    ("1.5", "TypeVector 20 3 2 | TypePointer 21 5 3 | Undef 21 22", "Bitcast 20 30 22"),
    ("1.6 DotProductInput4x8BitPacked DotProduct", "", "UDot 3 30 6 7 0"),
    ("1.6 Int8 DotProductInput4x8Bit DotProduct", BYTES, "UDot 3 30 22 22"),
]


@pytest.mark.parametrize(("expected", "types", "body"), CORE)
def test_core_needs(expected, types, body):
    module = kernel(types, body)
    assert declared(module) == expected
    tools.validate(write_binary(module))


EXTENDED = [
    (
        "ImageBasic SPV_EXT_image_raw10_raw12",
        f"{IMAGE} | Constant 3 23 4304 | Constant 3 24 4323",
        "ImageQueryFormat 3 30 21 | IAdd 3 31 30 23 | IEqual 5 32 24 31",
    ),
    ("BitInstructions SPV_KHR_bit_instructions", "", "BitReverse 3 30 7"),
    (
        "AtomicFloat32AddEXT SPV_EXT_shader_atomic_float_add",
        "TypePointer 21 5 4 | Undef 21 22",
        "AtomicFAddEXT 4 30 22 7 6 8",
    ),
    (
        "Float64 AtomicFloat64MinMaxEXT SPV_EXT_shader_atomic_float_min_max",
        pointer_to("TypeFloat 20 64"),
        "AtomicFMinEXT 20 30 22 7 6 23",
    ),
    ("BFloat16TypeKHR SPV_KHR_bfloat16", "TypeFloat 20 16 0 | Undef 20 21", ""),
    ("LongVectorEXT SPV_EXT_long_vector", "TypeVector 20 3 5", ""),
    ("ArbitraryPrecisionIntegersALTERA SPV_INTEL_arbitrary_precision_integers", "TypeInt 20 7 0", ""),
    (
        "Int8 SPV_EXT_relaxed_printf_string_address_space",
        pointer_to("TypeInt 20 8 0"),
        "ExtInst 3 30 1 printf 22",
    ),
]


@pytest.mark.parametrize(("expected", "types", "body"), EXTENDED)
def test_extensions_are_used_if_allowed_and_named_if_not(expected, types, body):
    extension = expected.split()[-1]
    assert declared(kernel(types, body), extension, "SPV_KHR_linkonce_odr") == f"1.0 {expected}"
    with pytest.raises(mapdb.UnsupportedError, match=rf"Op\w+: .* add --spirv-ext=\+{extension}$"):
        declared(kernel(types, body))


def test_an_extension_stands_in_only_for_a_version_above_the_maximum():
    extension = "SPV_KHR_no_integer_wrap_decoration"
    wrapping = {"body": "IAdd 3 30 6 7", "notes": "Decorate 30 NoSignedWrap"}
    assert declared(kernel(**wrapping)) == "1.4"
    assert declared(kernel(**wrapping), extension) == "1.4"
    assert declared(kernel(**wrapping), extension, max_version=0x10300) == f"1.0 {extension}"


def test_a_version_above_the_maximum_names_both_remedies():
    message = r"function k: %30 = OpUDot: .*--spirv-max-version=1.6 or add --spirv-ext=\+SPV_KHR_integer_dot"
    with pytest.raises(mapdb.UnsupportedError, match=message):
        declared(kernel(body="UDot 3 30 6 7 0"), max_version=0x10500)


def test_a_branch_with_equal_targets_is_valid_in_1_6():
    module = kernel("Undef 5 20", "BranchConditional 20 30 30 | Label 30")
    module.version = LATEST_VERSION
    declared(module)
    tools.validate(write_binary(module))


def test_arithmetic_on_a_storage_type_is_refused():
    with pytest.raises(mapdb.UnsupportedError, match="%30 = OpFAdd: arithmetic on bfloats needs"):
        declared(kernel("TypeFloat 20 16 0 | Undef 20 21", "FAdd 20 30 21 21"), "SPV_KHR_bfloat16")


def test_a_library_needs_linkage_and_keeps_what_it_declared():
    assert declared(read_text(counted("Capability Float16 | MemoryModel 2 2"))) == "1.0 Linkage Float16"


def test_a_long_composite_needs_its_extension():
    module = kernel("TypeStruct 20 3")
    next(i for i in module.instructions if i.opcode == op.TypeStruct).operands *= 65_534
    with pytest.raises(mapdb.UnsupportedError, match=r"--spirv-ext=\+SPV_INTEL_long_composites"):
        declared(module)
