"""`__spirv_*` calls and variables, in both directions."""

import re

import pytest

import mapdb
from support.tools import assemble, compile_opencl, disassemble, run, validate

HEADER = 'target triple = "spir64-unknown-unknown"\n'
IMAGE = 'target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0)'
GLOBAL = "ptr addrspace(1)"


def calling(result, symbol, *arguments):
    """A function that returns what the call gives. An argument is a type, or an i32 constant."""
    types = ["i32" if isinstance(each, int) else each for each in arguments]
    passed = [f"i32 {each}" if isinstance(each, int) else f"{each} %a{n}" for n, each in enumerate(arguments)]
    taken = [each for each in passed if "%" in each]
    call = f"call spir_func {result} @{symbol}({', '.join(passed)})"
    body = f"{call}\nret void" if result == "void" else f"%r = {call}\nret {result} %r"
    declaration = f"declare spir_func {result} @{symbol}({', '.join(types)})\n"
    return f"{HEADER}{declaration}define spir_func {result} @f({', '.join(taken)}) {{\n{body}\n}}\n"


def forward(text):
    spirv = mapdb.to_spirv(text)
    validate(spirv)
    return disassemble(spirv)


def back(text, **options):
    return mapdb.to_llvm(mapdb.to_spirv(text), target_env="SPV-IR", **options)


def opcodes(text):
    return re.findall(r"\bOp(\w+)", text[text.index("OpFunction ") :])


# Each is a call that comes back as it went, and what SPIR-V it is.
CALLS = [
    (("float", "_Z16__spirv_ocl_fmaxff", "float", "float"), "OpExtInst %float %\\w+ fmax"),
    (("i32", "_Z17__spirv_ocl_u_maxjj", "i32", "i32"), " u_max "),
    (("i64", "_Z22__spirv_ocl_s_upsampleij", "i32", "i32"), " s_upsample "),
    (("float", "_Z17__spirv_ocl_frexpfPi", "float", "ptr"), " frexp "),
    (("<3 x i32>", "_Z24__spirv_ocl_vloadn_Rint3mPU3AS1Kii", "i64", GLOBAL, 3), " vloadn %\\w+ %\\w+ 3"),
    (("void", "_Z25__spirv_ocl_vstore_half_rfmPU3AS1Dhi", "float", "i64", GLOBAL, 1), " RTZ"),
    (("i8", "_Z34__spirv_ConvertFToU_Ruchar_sat_rtpf", "float"), "SaturatedConversion"),
    (("float", "_Z30__spirv_ConvertUToF_Rfloat_rtzj", "i32"), "FPRoundingMode RTZ"),
    (("i1", "_Z13__spirv_IsNanf", "float"), "OpIsNan %bool"),
    (("<2 x i8>", "_Z13__spirv_IsInfDv2_f", "<2 x float>"), "OpIsInf %v2bool"),
    (("i1", "_Z11__spirv_AnyDv2_c", "<2 x i8>"), "OpAny %bool"),
    (("i32", "_Z18__spirv_AtomicUMaxPU3AS1jiij", GLOBAL, 1, 16, "i32"), "OpAtomicUMax"),
    (("i32", "_Z17__spirv_GroupUMiniij", 2, 1, "i32"), "OpGroupUMin %uint %uint_2 InclusiveScan"),
    (("i32", "_Z21__spirv_UDotKHR_Ruintjjj", "i32", "i32", 0), "OpUDot .* PackedVectorFormat4x8Bit"),
    (("void", "_Z22__spirv_ControlBarrieriii", 2, 2, 272), "OpControlBarrier"),
    (
        (GLOBAL, "_Z41__spirv_GenericCastToPtrExplicit_ToGlobalPU3AS4fi", "ptr addrspace(4)", 5),
        "OpGenericCastToPtrExplicit %_ptr_CrossWorkgroup_float %\\w+ CrossWorkgroup",
    ),
    (
        (
            "<4 x i32>",
            "_Z24__spirv_ImageRead_Ruint4PU3AS133__spirv_Image__void_1_0_0_0_0_0_0Dv2_ii",
            IMAGE,
            "<2 x i32>",
            0x2000,
        ),
        "OpImageRead .* ZeroExtend",
    ),
    (("i64", "_Z33__spirv_BuiltInGlobalInvocationIdi", "i32"), "BuiltIn GlobalInvocationId"),
    (("i32", "_Z22__spirv_BuiltInWorkDimv"), "BuiltIn WorkDim"),
]


@pytest.mark.parametrize(("call", "instruction"), CALLS, ids=[call[1] for call, _ in CALLS])
def test_a_call_is_its_instruction_and_comes_back(call, instruction):
    spirv = forward(calling(*call))
    assert re.search(instruction, spirv)
    assert "OpFunctionCall" not in spirv
    returned = back(calling(*call))
    assert f"@{call[1]}(" in returned
    assert opcodes(forward(returned)) == opcodes(spirv)


def test_names_agree_with_llvm_spirv(tmp_path):
    source = """
    kernel void k(global uint *u, global float4 *f, local int *l, write_only image2d_t im) {
      u[0] = rotate(u[1], 3u) + mul_hi(u[2], u[3]) + atomic_max(u, 1u) + atomic_inc(l) + popcount(u[4]);
      f[0] = fract(f[1], f) + dot(f[2], f[3]) + (float4)(get_local_id(0));
      u[5] = convert_uint_sat_rtz(f[0].x) + work_group_reduce_max(u[0]) + any(isnan(f[1]));
      write_imagef(im, (int2)(0), f[0]);
    }"""
    spirv = run("llvm-spirv-19", "-", "-o", "-", stdin=compile_opencl(source, "-O0", llvm=15))
    (tmp_path / "k.spv").write_bytes(spirv)
    bitcode = run("llvm-spirv-19", "-r", "--spirv-target-env=SPV-IR", tmp_path / "k.spv", "-o", "-")
    theirs = set(re.findall(r"@(_Z\w+)", run("llvm-dis-22", stdin=bitcode).decode()))
    assert len(theirs) > 12
    assert set(re.findall(r"@(_Z\w+)", mapdb.to_llvm(spirv, target_env="SPV-IR"))) == theirs


@pytest.mark.parametrize(
    "call",
    [
        ("float", "__spirv_Dot_product", "<2 x float>", "<2 x float>"),
        ("float", "__spirv_Dot", "float"),
        ("float", "__spirv_ocl_fmax_of_three", "float", "float"),
        ("void", "__spirv_Return"),
        ("i32", "__spirv_BuiltInNothing"),
        ("i32", "my__spirv_BitCount", "i32"),
    ],
    ids=lambda call: call[1],
)
def test_a_function_that_only_looks_similar_stays_a_call(call):
    assert "OpFunctionCall" in forward(calling(*call))


def test_a_defined_function_is_neither_replaced_nor_called_by_its_own_instruction():
    text = calling("i32", "__spirv_BitCount", "i32").replace("@f(", "@_Z16__spirv_BitCounti(")
    text += (
        "define spir_func i32 @g() {\n%r = call spir_func i32 @_Z16__spirv_BitCounti(i32 1)\nret i32 %r\n}"
    )
    assert opcodes(forward(text)).count("FunctionCall") == 1
    assert "@_Z16__spirv_BitCounti.1(" in back(text)
    assert opcodes(forward(back(text))) == opcodes(forward(text))


def test_unmangled_calls_get_the_pointees_that_they_need():
    assert "OpAtomicIAdd" in forward(calling("i64", "__spirv_AtomicIAdd", GLOBAL, 1, 0, "i64"))
    assert " remquo " in forward(calling("<2 x float>", "__spirv_ocl_remquo", *["<2 x float>"] * 2, "ptr"))
    assert "OpPtrEqual" in forward(calling("i1", "__spirv_PtrEqual", "ptr byref(i32)", "ptr byref(float)"))


def test_a_literal_operand_must_be_constant():
    with pytest.raises(mapdb.InputError, match=r"@f.*Operation operand of GroupIAdd must be a constant"):
        mapdb.to_spirv(calling("i32", "__spirv_GroupIAdd", 2, "i32", "i32"))


def test_specialisation_constants():
    text = calling("i64", "__spirv_SpecConstant", 7, "i64").replace("(i64 %a1)", "()")
    spirv = forward(text.replace("%a1", "4294967301"))
    assert "SpecId 7" in spirv
    assert "OpSpecConstant %ulong 4294967301" in spirv


def test_struct_results_go_through_memory_and_do_not_collide():
    spirv = assemble("""
        OpCapability Addresses
        OpCapability Linkage
        OpCapability Kernel
        OpMemoryModel Physical64 OpenCL
        OpName %one "one"
        OpName %other "other"
        %uint = OpTypeInt 32 0
        %one = OpTypeStruct %uint %uint
        %other = OpTypeStruct %uint %uint
        %type = OpTypeFunction %uint %uint
        %f = OpFunction %uint None %type
        %a = OpFunctionParameter %uint
        %entry = OpLabel
        %x = OpUMulExtended %one %a %a
        %high = OpCompositeExtract %uint %x 1
        %y = OpUMulExtended %other %high %a
        %low = OpCompositeExtract %uint %y 0
        OpReturnValue %low
        OpFunctionEnd""")
    text = mapdb.to_llvm(spirv, target_env="SPV-IR")
    assert "@_Z20__spirv_UMulExtendedjj(ptr sret(%one)" in text
    assert "@_Z20__spirv_UMulExtendedjj.1(ptr sret(%other)" in text
    assert opcodes(forward(text)).count("UMulExtended") == 2


VARIABLE = (
    HEADER
    + """
@__spirv_BuiltInWorkgroupId = external addrspace(1) constant <3 x i64>
define spir_func i64 @f() {
  %generic = addrspacecast ptr addrspace(1) @__spirv_BuiltInWorkgroupId to ptr addrspace(4)
  %third = getelementptr i8, ptr addrspace(4) %generic, i64 16
  %z = load i64, ptr addrspace(4) %third
  ret i64 %z
}"""
)


def test_a_lane_read_through_casts_comes_back_as_one_call():
    assert "BuiltIn WorkgroupId" in forward(VARIABLE)
    assert re.findall(r"call .*@(.*\))", back(VARIABLE)) == ["_Z26__spirv_BuiltInWorkgroupIdi(i32 2)"]
    assert "@__spirv_BuiltInWorkgroupId" not in back(VARIABLE)


def test_the_global_format_keeps_variables():
    text = back(VARIABLE, builtin_format="global")
    assert "@__spirv_BuiltInWorkgroupId = external addrspace(1) constant <3 x i64>" in text
    assert "call" not in text


@pytest.mark.parametrize(("name", "intrinsic"), [("IAddCarry", "uadd"), ("ISubBorrow", "usub")])
def test_carries_are_intrinsics_for_opencl(name, intrinsic):
    text = calling("void", f"__spirv_{name}", "ptr sret({i32, i32})", "i32", "i32")
    assert name in opcodes(forward(text))
    assert f"@_Z{len(name) + 8}__spirv_{name}ii(ptr sret(" in back(text)
    assert f"@llvm.{intrinsic}.with.overflow.i32(i32 %a1, i32 %a2)" in mapdb.to_llvm(mapdb.to_spirv(text))


@pytest.mark.parametrize("dialect", ["llvm14", "llvm15", "llvm22"])
def test_unused_handle_results_keep_their_types(dialect):
    sampled = IMAGE.replace("Image", "SampledImage")
    matrix = 'target("spirv.CooperativeMatrixKHR", {}, 3, 8, 8, 2)'.format
    for call in [
        (IMAGE, "__spirv_Image", sampled),
        (matrix("float"), "__spirv_FNegate", matrix("float")),
        (matrix("i32"), "__spirv_ConvertFToU_Rmatrix_rtz", matrix("float")),
    ]:
        extensions = ["SPV_KHR_cooperative_matrix"]
        spirv = mapdb.to_spirv(calling(*call), extensions=extensions)
        text = mapdb.to_llvm(spirv, target_env="SPV-IR", dialect=dialect)
        again = mapdb.to_spirv(text, extensions=extensions)
        validate(again)
        assert opcodes(disassemble(again)) == opcodes(disassemble(spirv))


def test_the_low_half_of_a_lane_is_a_truncated_call():
    text = back(
        VARIABLE.replace("i64 @f", "i32 @f").replace("load i64", "load i32").replace("ret i64", "ret i32")
    )
    assert re.search(r"(%\S+) = call .*WorkgroupIdi\(i32 2\).*\n.* = trunc i64 \1 to i32", text)
