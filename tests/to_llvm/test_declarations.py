"""Types, constants, variables and linkage."""

import re

import pytest

import mapdb
from support.assembly import converted, module
from support.llvm import llvm_bin


def translated(declarations, header="", functions="", **options):
    return mapdb.to_llvm(module(functions, declarations=declarations, header=header), **options)


def initial_value(declarations, type, header="", **options):
    """What a variable holds whose initializer is %value."""
    variable = f"\n%to = OpTypePointer CrossWorkgroup %{type}\n%v = OpVariable %to CrossWorkgroup %value"
    text = translated(declarations + variable, f'OpName %v "v"\n{header}', **options)
    return re.search(r"@v = internal addrspace\(1\) global (.*)", text)[1]


def test_a_forward_pointer_closes_a_cycle():
    declarations = """OpTypeForwardPointer %link CrossWorkgroup
        %links = OpTypeArray %link %c2
        %node = OpTypeStruct %i8 %links
        %link = OpTypePointer CrossWorkgroup %node
        %v = OpVariable %link CrossWorkgroup"""
    header = 'OpName %node "node"\nOpDecorate %node CPacked'
    assert "%node = type <{ i8, [2 x %node addrspace(1)*] }>" in translated(
        declarations, header, dialect="llvm14"
    )


def test_a_long_chain_of_structs_needs_no_recursion():
    chain = "".join(f"%s{n + 1} = OpTypeStruct %s{n}\n" for n in range(3000))
    declarations = f"%s0 = OpTypeStruct %i32\n{chain}%to = OpTypePointer Function %s3000"
    assert "store i32 4," in converted(
        "%n = OpSizeOf %i32 %p\nOpStore %out %n", "to p, p_i32 out", declarations=declarations
    )


def test_a_long_chain_of_folded_constants_is_not_too_deep():
    chain = "".join(f"%k{n + 1} = OpSpecConstantOp %i32 IAdd %k{n} %c2\n" for n in range(3000))
    declarations = f"%k0 = OpConstant %i32 0\n{chain}%value = OpSpecConstantOp %i32 IMul %k3000 %c2"
    assert initial_value(declarations, "i32") == "i32 12000"


def test_deep_and_wide_declarations_are_refused():
    arrays = "%a0 = OpTypeArray %i8 %c2\n" + "".join(
        f"%a{n + 1} = OpTypeArray %a{n} %c2\n" for n in range(40)
    )
    doubling = "".join(f"%k{n + 1} = OpConstantComposite %a{n + 1} %k{n} %k{n}\n" for n in range(40))
    with pytest.raises(mapdb.LimitError, match="parts when spelt out"):
        translated(f"{arrays}%k0 = OpConstantNull %a0\n{doubling}")
    pointers = "".join(f"%q{n + 1} = OpTypePointer Function %q{n}\n" for n in range(2000))
    with pytest.raises(mapdb.LimitError, match="nests more than 120 deep"):
        translated(f"%q0 = OpTypePointer Function %i8\n{pointers}")


@pytest.mark.parametrize(
    ("given", "expected"), [({}, "[6 x i8] zeroinitializer"), ({7: 5}, "[10 x i8] zeroinitializer")]
)
def test_a_specialisation_constant_sets_a_length(given, expected):
    declarations = """%n = OpSpecConstant %i32 3
        %twice = OpSpecConstantOp %i32 IMul %n %c2
        %array = OpTypeArray %i8 %twice
        %value = OpConstantNull %array"""
    assert initial_value(declarations, "array", "OpDecorate %n SpecId 7", spec_constants=given) == expected


def test_composite_constant_expressions_fold():
    declarations = """%pair = OpSpecConstantComposite %v2i32 %c1 %c2
        %none = OpConstantNull %v3i32
        %set = OpSpecConstantOp %v3i32 CompositeInsert %c8 %none 1
        %mixed = OpSpecConstantOp %v2i32 VectorShuffle %pair %set 3 1
        %value = OpSpecConstantOp %v2i32 IMul %mixed %pair"""
    assert initial_value(declarations, "v2i32") == "<2 x i32> <i32 8, i32 4>"


ADDRESS = """%x = OpVariable %g_i32 CrossWorkgroup
    %address = OpSpecConstantOp %i64 ConvertPtrToU %x
    %value = OpSpecConstantOp %i64 IMul %address %address"""


def test_a_constant_that_llvm_cannot_write_is_computed_in_the_function():
    text = converted("OpReturnValue %value", result="i64", declarations=ADDRESS)
    assert re.search(r"(%\d+) = mul i64 ptrtoint .*\n  ret i64 \1", text)
    with pytest.raises(mapdb.UnsupportedError, match="cannot compute its initializer"):
        initial_value(ADDRESS, "i64")


def test_an_initializer_may_hold_an_address():
    declarations = "%x = OpVariable %g_v4i32 CrossWorkgroup\n"
    declarations += "%value = OpSpecConstantOp %g_i32 InBoundsPtrAccessChain %x %c0 %c2"
    found = initial_value(declarations, "g_i32", 'OpName %x "x"')
    assert found == "ptr addrspace(1) getelementptr inbounds (<4 x i32>, ptr addrspace(1) @x, i32 0, i32 2)"


@pytest.mark.parametrize(
    ("linkage", "initializer", "expected"),
    [
        ("Export", "%c3", "@v = addrspace(1) global i32 3"),
        ("Export", "", "@v = common addrspace(1) global i32 0"),
        ("Import", "", "@v = external addrspace(1) global i32"),
        ("Import", "%c3", "@v = available_externally addrspace(1) global i32 3"),
        ("LinkOnceODR", "%c3", "@v = linkonce_odr addrspace(1) global i32 3"),
    ],
)
def test_linkage(linkage, initializer, expected):
    header = f'OpName %x "other"\nOpDecorate %x LinkageAttributes "v" {linkage}'
    assert f"{expected}\n" in translated(f"%x = OpVariable %g_i32 CrossWorkgroup {initializer}", header)


def test_a_private_name_gives_way_to_a_public_one():
    declarations = "%a = OpVariable %g_i32 CrossWorkgroup %c1\n%b = OpVariable %g_i32 CrossWorkgroup %c2"
    text = translated(declarations, 'OpName %a "v"\nOpDecorate %b LinkageAttributes "v" Export')
    assert "@v.1 = internal addrspace(1) global i32 1" in text
    assert "@v = addrspace(1) global i32 2" in text


@pytest.mark.parametrize("dialect", ["llvm14", "llvm22"])
def test_an_import_of_the_modules_own_export_is_the_same_variable(dialect):
    declarations = "%a = OpVariable %g_f32 CrossWorkgroup\n%b = OpVariable %g_i32 CrossWorkgroup %c2"
    header = 'OpDecorate %a LinkageAttributes "v" Import\nOpDecorate %b LinkageAttributes "v" Export'
    options = {"dialect": dialect, "llvm_bin": llvm_bin(dialect[4:])}
    body = "%x = OpLoad %f32 %a\nOpReturnValue %x"
    text = converted(body, result="f32", declarations=declarations, header=header, options=options)
    assert re.findall(r"(?m)^@.*", text) == ["@v = addrspace(1) global i32 2"]
    assert re.search("load float, .*@v", text)


def test_a_constant_variable_may_hold_a_sampler():
    declarations = """%sampler = OpTypeSampler
        %to = OpTypePointer UniformConstant %sampler
        %literal = OpConstantSampler %sampler Repeat 1 Linear
        %v = OpVariable %to UniformConstant %literal"""
    text = converted("%s = OpLoad %sampler %v\nOpReturnValue %s", result="sampler", declarations=declarations)
    assert "@__translate_sampler_initializer(i32 39)" in text


def test_handles_take_their_parameters_from_their_operands():
    declarations = """%image = OpTypeImage %void 2D 1 0 0 0 Unknown WriteOnly
        %sampled = OpTypeSampledImage %image
        %matrix = OpTypeCooperativeMatrixKHR %f16 %c3 %c8 %c4 %c2"""
    text = converted("", "sampled a, matrix b", declarations=declarations)
    assert 'target("spirv.SampledImage", void, 1, 1, 0, 0, 0, 0, 1) %a' in text
    assert 'target("spirv.CooperativeMatrixKHR", half, 3, 8, 4, 2) %b' in text


@pytest.mark.parametrize(
    ("decoration", "complaint"),
    [
        ("OpMemberDecorate %s 1 Offset 4", None),
        ("OpDecorate %a ArrayStride 8", None),
        ("OpMemberDecorate %s 1 Offset 16", "member 1 has the Offset 16"),
        ("OpDecorate %a ArrayStride 16", "ArrayStride is 16"),
        ("OpMemberDecorate %s 0 RowMajor", "decoration RowMajor"),
        ("OpDecorate %c1 BuiltIn WorkgroupSize", "only builtins that are variables"),
    ],
)
def test_a_layout_that_differs_from_llvms_is_refused(decoration, complaint):
    declarations = "%s = OpTypeStruct %i8 %i32\n%a = OpTypeArray %s %c2\n%value = OpConstantNull %a"
    if complaint is None:
        assert initial_value(declarations, "a", decoration) == "[2 x %structtype] zeroinitializer"
    else:
        with pytest.raises(mapdb.UnsupportedError, match=complaint):
            translated(declarations, decoration)


def test_auxiliary_data_is_restored_on_request():
    source = """target triple = "spir64"
        define spir_func void @f() cold "mode"="quick" !note !0 { ret void }
        !0 = !{!"text", i32 5}"""
    spirv = mapdb.to_spirv(source, preserve_auxdata=True)
    text = mapdb.to_llvm(spirv, preserve_auxdata=True)
    assert 'cold nounwind "mode"="quick"' in text
    assert '!{!"text", i32 5}' in text
    assert "quick" not in mapdb.to_llvm(spirv)


def test_small_floats_are_integers_that_calls_convert():
    body = "%wide = OpFConvert %f16 %x\nOpReturnValue %wide"
    text = converted(body, "f8 x", result="f16", declarations="%f8 = OpTypeFloat 8 !4214")
    assert re.search(r"call spir_func half @\w+ConvertE4M3ToFP16EXT\w+\(i8 %x\)", text)
