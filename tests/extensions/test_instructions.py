"""The extensions that add instructions and types: each goes to SPIR-V, back, and there again."""

import re
from typing import NamedTuple

import pytest

import mapdb
from support import tools
from support.snippets import module_of

GLOBAL = "ptr addrspace(1) %p"
ATOMIC = f"{GLOBAL}, i32 1, i32 0"
IMAGE = 'target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0)'
TASK = 'target("spirv.TaskSequenceINTEL")'


def matrix(component, use=2):
    return f'target("spirv.CooperativeMatrixKHR", {component}, 3, 8, 8, {use})'


FLOATS = matrix("float")


class Sample(NamedTuple):
    """`spirv` is found in the text form, and `back` in what comes back for OpenCL."""

    extensions: str
    parameters: str
    body: str
    spirv: tuple[str, ...]
    back: str
    # Whether spirv-val knows all of its numbers and forms.
    registered: bool = True
    outside: str = ""


def calling(extensions, result, name, parameters, *spirv, literals="", registered=True):
    """One instruction, written as SPV-IR, that comes back as SPV-IR."""
    call = f"call {result} @__spirv_{name}({parameters}{literals})"
    body = call if result == "void" else f"%r = {call}"
    return Sample(extensions, parameters, body, (f" {name} ", *spirv), f"__spirv_{name}", registered)


def builtin(extension, signature, name):
    """One instruction, written as SPV-IR, that comes back as a builtin of OpenCL C."""
    result, instruction, arguments = re.fullmatch(r"(\w+) (\w+)\((.*)\)", signature).groups()
    parameters = ", ".join(re.findall(r"(?:^|(?<=, ))((?:target\(.*?\)|[^,])+? %\w+)", arguments))
    sample = calling(f"SPV_{extension}", result, instruction, arguments)
    return sample._replace(parameters=parameters, back=name)


SAMPLES = [
    Sample(
        "SPV_KHR_fma",
        "float %x",
        "%r = call nnan float @llvm.fma.f32(float %x, float %x, float %x)",
        ("Capability FMAKHR", " FmaKHR ", "FPFastMathMode 1"),
        "call nnan float @llvm.fma.f32(",
    ),
    Sample(
        "SPV_KHR_bfloat16",
        f"<2 x bfloat> %x, {GLOBAL}",
        "call void @_Z7vstore2Dv2_DF16bmPU3AS1DF16b(<2 x bfloat> %x, i64 0, ptr addrspace(1) %p)",
        ("Capability BFloat16TypeKHR", " vstoren "),
        "@_Z7vstore2Dv2_DF16bmPU3AS1DF16b(",
        registered=False,
    ),
    Sample(
        "SPV_INTEL_bfloat16_arithmetic SPV_KHR_bfloat16",
        "bfloat %x",
        "%r = fadd bfloat %x, %x\n%s = call bfloat @llvm.sqrt.bf16(bfloat %r)",
        ("Capability BFloat16ArithmeticINTEL", " FAdd ", " sqrt "),
        "fadd bfloat",
        registered=False,
    ),
    Sample(
        "SPV_INTEL_16bit_atomics",
        GLOBAL,
        "%r = atomicrmw or ptr addrspace(1) %p, i16 1 monotonic",
        ("Capability Int16AtomicsINTEL", " AtomicOr "),
        "atomic_fetch_or_explicitPU3AS4VU7_Atomicss",
        registered=False,
    ),
    Sample(
        "SPV_INTEL_16bit_atomics SPV_KHR_bfloat16 SPV_EXT_shader_atomic_float_add "
        "SPV_EXT_shader_atomic_float_min_max",
        f"{GLOBAL}, bfloat %x",
        "%r = atomicrmw fadd ptr addrspace(1) %p, bfloat %x monotonic\n"
        "%s = atomicrmw fmax ptr addrspace(1) %p, bfloat %x monotonic\n"
        "%t = load atomic bfloat, ptr addrspace(1) %p monotonic, align 2",
        ("AtomicBFloat16AddINTEL", "AtomicBFloat16MinMaxINTEL", "AtomicBFloat16LoadStoreINTEL"),
        "__spirv_AtomicFAddEXTPU3AS1DF16b",
        registered=False,
    ),
    Sample(
        "SPV_EXT_shader_atomic_float16_add",
        f"{GLOBAL}, half %x",
        "%r = atomicrmw fadd ptr addrspace(1) %p, half %x monotonic",
        ("Capability AtomicFloat16AddEXT", '"SPV_EXT_shader_atomic_float_add"'),
        "atomic_fetch_add_explicit",
    ),
    Sample(
        "SPV_INTEL_arbitrary_precision_fixed_point SPV_INTEL_arbitrary_precision_integers",
        "i13 %x",
        "%r = call i5 @__spirv_FixedSqrtINTEL(i13 %x, i1 true, i32 2, i32 3, i32 0, i32 0)",
        (r"FixedSqrtINTEL( \d+){3} 1 2 3 0 0",),
        "call i5 @intel_arbitrary_fixed_sqrt.i5.i13(i13 %x, i1 true, i32 2, i32 3",
    ),
    Sample(
        "SPV_INTEL_arbitrary_precision_floating_point SPV_INTEL_arbitrary_precision_integers",
        "i34 %x",
        "%r = call i66 @__spirv_ArbitraryFloatSinCosINTEL(i34 %x, i32 18, i32 20, i32 0, i32 2, i32 1)",
        (r"ArbitraryFloatSinCosINTEL( \d+){3} 18 20 0 2 1",),
        "call void @intel_arbitrary_float_sincos.i66.i34(ptr sret(i66)",
    ),
    Sample(
        "SPV_INTEL_arbitrary_precision_integers",
        "i20000 %x",
        "%r = add i20000 %x, -1",
        (r"TypeInt \d+ 20000",),
        "add i20000",
    ),
    Sample(
        "SPV_INTEL_bindless_images",
        "i64 %h",
        f"%r = call {IMAGE} @__spirv_ConvertHandleToImageINTEL(i64 %h)\n"
        '%s = call target("spirv.Sampler") @__spirv_ConvertHandleToSamplerINTEL(i64 %h)',
        (" ConvertHandleToImageINTEL ", " ConvertHandleToSamplerINTEL "),
        "@_Z76__spirv_ConvertHandleToImageINTEL_RPU3AS133__spirv_Image__void_1_0_0_0_0_0_0m(",
    ),
    Sample(
        "SPV_INTEL_task_sequence",
        "i32 %x",
        f"%t = call {TASK} @__spirv_TaskSequenceCreateINTEL(ptr @task, i32 10, i32 -1, i32 17, i32 1)\n"
        f"call void @__spirv_TaskSequenceAsyncINTEL({TASK} %t, i32 %x)\n"
        f"call void @__spirv_TaskSequenceGetINTEL({TASK} %t)\n"
        f"call void @__spirv_TaskSequenceReleaseINTEL({TASK} %t)",
        (" TypeTaskSequenceINTEL ", "10 4294967295 17 1", " TaskSequenceGetINTEL "),
        "(ptr @task, i32 10, i32 -1, i32 17, i32 1)",
        registered=False,
        outside="define spir_func void @task(i32 %x) { ret void }",
    ),
    Sample(
        "SPV_INTEL_hw_thread_queries",
        "",
        "%r = call i32 @__spirv_BuiltInSubDeviceIDINTEL()\n"
        "%s = call i32 @__spirv_BuiltInGlobalHWThreadIDINTEL()",
        ("Capability HWThreadQueryINTEL", "BuiltIn 6135", "BuiltIn 6136"),
        "__spirv_BuiltInGlobalHWThreadIDINTEL",
        registered=False,
    ),
    Sample(
        "SPV_INTEL_device_barrier",
        "",
        "%r = call i1 @__spirv_BuiltInDeviceBarrierValidINTEL()",
        ("Capability DeviceBarrierINTEL", "BuiltIn 6186"),
        "__spirv_BuiltInDeviceBarrierValidINTEL",
        registered=False,
    ),
    Sample(
        "SPV_INTEL_blocking_pipes",
        'target("spirv.Pipe", 0) %q, ptr addrspace(4) %p',
        'call void @__spirv_ReadPipeBlockingINTEL(target("spirv.Pipe", 0) %q, ptr addrspace(4) %p, '
        "i32 4, i32 4)",
        (" ReadPipeBlockingINTEL ",),
        "@__read_pipe_2_bl(",
    ),
    Sample(
        "SPV_EXT_split_barrier",
        "",
        "call void @__spirv_ControlBarrierArriveEXT(i32 3, i32 1, i32 0)",
        ("Capability SplitBarrierINTEL", " ControlBarrierArriveINTEL "),
        "rriv",
    ),
    Sample(
        "SPV_EXT_float8",
        "<2 x half> %x",
        "%r = call i16 @__builtin_spirv_ClampConvertFP16ToE4M3INTEL(<2 x half> %x)",
        ("SaturatedToLargestFloat8NormalConversionEXT", r"TypeFloat \d+ 8 4214", " FConvert "),
        "call spir_func <2 x i8> @_Z43__builtin_spirv_ClampConvertFP16ToE4M3INTELDv2_Dh(",
    ),
    Sample(
        "SPV_EXT_float8 SPV_KHR_cooperative_matrix",
        f"{matrix('i8')} %m",
        f"%r = call {matrix('half')} @__builtin_spirv_ConvertE5M2ToFP16EXT({matrix('i8')} %m)",
        ("Capability Float8CooperativeMatrixEXT", " FConvert "),
        "__builtin_spirv_ConvertE5M2ToFP16EXT",
        registered=False,
    ),
    Sample(
        "SPV_EXT_ocp_microscaling_types",
        "i8 %x",
        "%r = call float @__builtin_spirv_ConvertE8M0ToFP32EXT(i8 %x)",
        ("Capability Float8UnsignedE8M0EXT", r"TypeFloat \d+ 8 4226"),
        "__builtin_spirv_ConvertE8M0ToFP32EXT",
    ),
    Sample(
        "SPV_INTEL_int4 SPV_EXT_float8",
        "i32 %x",
        "%r = call <8 x i8> @__builtin_spirv_ConvertInt4ToE4M3INTEL(i32 %x)",
        ("Capability Int4TypeINTEL", " ConvertSToF "),
        "@_Z38__builtin_spirv_ConvertInt4ToE4M3INTELDv8_i(<8 x i4>",
    ),
    Sample(
        "SPV_INTEL_fp_conversions SPV_EXT_float8 SPV_INTEL_int4",
        "half %x, ptr %seed",
        "%r = call i8 @__builtin_spirv_ClampStochasticRoundFP16ToE5M2INTEL(half %x, i32 1, ptr %seed)\n"
        "%s = call i4 @__builtin_spirv_ClampConvertFP16ToInt4INTEL(half %x)",
        (" StochasticRoundFToFINTEL ", "SaturatedToLargest", " ClampConvertFToSINTEL "),
        "@_Z51__builtin_spirv_ClampStochasticRoundFP16ToE5M2INTELDhiPi(",
        registered=False,
    ),
    *(
        calling(f"SPV_INTEL_{name}", *rest, registered=registered)
        for name, registered, *rest in [
            ("sigmoid", False, "half", "FSigmoidINTEL", "half %x"),
            (
                "complex_float_mul_div",
                False,
                "<2 x float>",
                "ComplexFDivINTEL",
                "<2 x float> %x, <2 x float> %y",
            ),
            ("predicated_io", True, "i32", "PredicatedLoadINTEL", f"{GLOBAL}, i1 %c, i32 %x"),
        ]
    ),
    calling(
        "SPV_INTEL_ternary_bitwise_function",
        "i32",
        "BitwiseFunctionINTEL",
        "i32 %a, i32 %b, i32 %c",
        literals=", i32 150",
    ),
    calling(
        "SPV_KHR_cooperative_matrix", FLOATS, "CooperativeMatrixLoadKHR", GLOBAL, literals=", i32 0, i64 8"
    ),
    *(
        calling(
            "SPV_INTEL_joint_matrix SPV_KHR_cooperative_matrix", *rest, literals=literals, registered=False
        )
        for literals, *rest in [
            (
                ", i32 0, i32 0, i32 0, i32 8, i32 8, i64 8",
                FLOATS,
                "CooperativeMatrixLoadCheckedINTEL",
                GLOBAL,
            ),
            (", i32 0, i32 0, i32 0, i64 8", FLOATS, "CooperativeMatrixLoadOffsetINTEL", GLOBAL),
            (
                ", i32 0, i64 8",
                "void",
                "CooperativeMatrixStoreOffsetINTEL",
                f"{GLOBAL}, i32 %r, i32 %c, {FLOATS} %m",
            ),
            (", i32 8, i32 8, i32 1, i32 0, i64 8", "void", "CooperativeMatrixPrefetchINTEL", GLOBAL),
            ("", FLOATS, "CooperativeMatrixApplyFunctionINTEL", f"ptr addrspace(4) %p, {FLOATS} %m"),
            ("", "<2 x i32>", "JointMatrixGetElementCoordINTEL", f"{FLOATS} %m, i32 %i"),
        ]
    ),
    *(
        calling(
            f"SPV_INTEL_subgroup_{name} SPV_INTEL_subgroup_matrix_multiply_accumulate",
            "<8 x float>",
            f"Subgroup{'Scaled' if scales else ''}MatrixMultiplyAccumulateINTEL",
            f"i32 %k, <8 x i16> %a, <8 x i32> %b, <8 x float> %c{scales}",
            f" {bits} \n",
            literals=f", i32 {bits}",
            registered=False,
        )
        for name, scales, bits in [
            ("matrix_multiply_accumulate_float4", "", 0xC0000),
            ("matrix_multiply_accumulate_float8", "", 0x24000),
            ("scaled_matrix_multiply_accumulate", ", i8 %x, i8 %y", 0x300C00),
        ]
    ),
    builtin(
        "INTEL_subgroup_matrix_multiply_accumulate",
        "float SubgroupMatrixMultiplyAccumulateINTEL(i32 16, i16 %a, <8 x i32> %b, float %c, i32 3072)",
        "intel_sub_group_f16_f16_matrix_mad_k16",
    ),
    calling("SPV_INTEL_sigmoid SPV_KHR_bfloat16", "bfloat", "FSigmoidINTEL", "bfloat %x", registered=False),
    Sample(
        "SPV_INTEL_int4 SPV_KHR_cooperative_matrix",
        "i4 %x",
        f"%m = call {matrix('i4')} @__spirv_CompositeConstruct(i4 %x)",
        ("Capability Int4CooperativeMatrixINTEL",),
        "@_Z26__spirv_CompositeConstructi(i4 %x)",
        registered=False,
    ),
    Sample(
        "SPV_INTEL_joint_matrix SPV_KHR_cooperative_matrix",
        f"{FLOATS} %m",
        f"%f = alloca %class.lambda\n"
        f"%r = call {FLOATS} @__spirv_CooperativeMatrixApplyFunctionINTEL(ptr %f, {FLOATS} %m)",
        (" CooperativeMatrixApplyFunctionINTEL ",),
        f"call spir_func {FLOATS} @_Z43__spirv_CooperativeMatrixApplyFunctionINTELP12class.lambda",
        registered=False,
        outside="%class.lambda = type { i32 }",
    ),
    Sample(
        "SPV_INTEL_rounded_divide_sqrt",
        "float %x",
        "%r = fdiv float %x, 3.0, !spirv.Decorations !{!{i32 39, i32 1}}",
        ("Capability RoundedDivideSqrtINTEL", "FPRoundingMode 1"),
        "__spirv_FDiv_rtz",
        registered=False,
    ),
    Sample(
        "SPV_EXT_long_vector",
        "<5 x float> %x",
        "%r = fadd <5 x float> %x, %x",
        ("Capability LongVectorEXT", r"TypeVector \d+ \d+ 5"),
        "fadd <5 x float>",
    ),
    Sample(
        "SPV_EXT_relaxed_printf_string_address_space",
        GLOBAL,
        f"%r = call i32 @_Z18__spirv_ocl_printfPU3AS1c({GLOBAL})",
        (" printf ",),
        "printf",
    ),
    Sample(
        "SPV_EXT_image_raw10_raw12",
        f"{IMAGE} %i",
        f"%t = call i32 @__spirv_ImageQueryFormat({IMAGE} %i)\n%r = icmp eq i32 %t, 19",
        (" ImageQueryFormat ",),
        "get_image_channel_data_type",
    ),
    builtin("EXT_shader_atomic_float_add", f"float AtomicFAddEXT({ATOMIC}, float %x)", "atomic_fetch_add"),
    builtin(
        "EXT_shader_atomic_float_min_max", f"float AtomicFMinEXT({ATOMIC}, float %x)", "atomic_fetch_min"
    ),
    builtin(
        "KHR_bit_instructions", "i32 BitFieldUExtract(i32 %x, i32 %y, i32 %z)", "bitfield_extract_unsigned"
    ),
    builtin("KHR_shader_clock", "i64 ReadClockKHR(i32 3)", "clock_read_sub_group"),
    builtin("KHR_subgroup_rotate", "i32 GroupNonUniformRotateKHR(i32 3, i32 %x, i32 %y)", "sub_group_rotate"),
    builtin(
        "KHR_uniform_group_instructions", "i32 GroupIMulKHR(i32 2, i32 0, i32 %x)", "work_group_reduce_mul"
    ),
    builtin(
        "INTEL_bfloat16_conversion", "i16 ConvertFToBF16INTEL(float %x)", "intel_convert_bfloat16_as_ushort"
    ),
    builtin("INTEL_tensor_float32_conversion", "float RoundFToTF32INTEL(float %x)", "intel_convert_tfloat32"),
    builtin("INTEL_subgroups", "i32 SubgroupShuffleXorINTEL(i32 %x, i32 %y)", "intel_sub_group_shuffle_xor"),
    builtin(
        "INTEL_split_barrier",
        "void ControlBarrierArriveINTEL(i32 2, i32 2, i32 260)",
        "intel_work_group_barrier_arrive",
    ),
    builtin(
        "INTEL_subgroup_buffer_prefetch",
        f"void SubgroupBlockPrefetchINTEL({GLOBAL}, i32 2)",
        "intel_sub_group_block_prefetch_uc2",
    ),
    builtin(
        "INTEL_media_block_io",
        f"i8 SubgroupImageMediaBlockReadINTEL({IMAGE} %i, <2 x i32> %at, i32 16, i32 1)",
        "intel_sub_group_media_block_read_uc",
    ),
    builtin(
        "INTEL_2d_block_io",
        f"void Subgroup2DBlockPrefetchINTEL(i32 1, i32 32, i32 8, i32 2, {GLOBAL}, "
        "i32 64, i32 8, i32 64, <2 x i32> %at)",
        "intel_sub_group_2d_block_prefetch_8b_8r32x2c",
    ),
]


def translated(sample, extensions):
    return mapdb.to_spirv(module_of(sample.parameters, sample.body, sample.outside), extensions=extensions)


def name_of(sample):
    return sample.extensions.split()[0]


@pytest.mark.parametrize("sample", SAMPLES, ids=name_of)
def test_there_and_back_and_there_again(sample):
    allowed = sample.extensions.split()
    spirv = translated(sample, allowed)
    if sample.registered:
        tools.validate(spirv)
    back = mapdb.to_llvm(spirv)
    assert sample.back in back
    for llvm in (None, back, mapdb.to_llvm(spirv, target_env="SPV-IR")):
        text = mapdb.spirv_to_text(spirv if llvm is None else mapdb.to_spirv(llvm, extensions=allowed))
        for pattern in (f'Extension "{allowed[0]}"', *sample.spirv):
            assert re.search(pattern, text), pattern
        assert not re.search(r'"(?!__spirv_BuiltIn)\S+" Import', text)


@pytest.mark.parametrize("sample", SAMPLES, ids=name_of)
def test_an_extension_is_never_used_unasked(sample):
    try:
        text = mapdb.spirv_to_text(translated(sample, sample.extensions.split()[1:]))
    except mapdb.UnsupportedError as error:
        assert "--spirv-ext=+" in str(error)
    else:
        assert name_of(sample) not in text


@pytest.mark.parametrize("sample", SAMPLES, ids=name_of)
def test_allowing_every_extension_never_breaks_a_module(sample):
    spirv = translated(sample, "all")
    if sample.registered:
        tools.validate(spirv)
    mapdb.to_llvm(spirv)


@pytest.mark.parametrize("name", ["SPV_INTEL_fpga_reg", "SPV_ALTERA_fpga_reg"])
def test_an_extension_has_the_name_that_it_was_asked_for_and_is_read_by_either(name):
    spirv = mapdb.to_spirv(
        module_of("i32 %x", "%r = call i32 @__spirv_FPGARegALTERA(i32 %x)"), extensions=name
    )
    assert f'Extension "{name}"' in mapdb.spirv_to_text(spirv)
    mapdb.to_llvm(spirv, extensions=["-all", "+SPV_INTEL_fpga_reg"])
    with pytest.raises(mapdb.UnsupportedError, match=name):
        mapdb.to_llvm(spirv, extensions="-SPV_INTEL_fpga_reg")


@pytest.mark.parametrize(
    ("name", "body"),
    [
        ("SPV_INTEL_arithmetic_fence", "%r = call float @llvm.arithmetic.fence.f32(float 1.0)"),
        ("SPV_INTEL_optimization_hints", "call void @llvm.assume(i1 true)"),
        ("SPV_INTEL_split_barrier", "call void @__spirv_ControlBarrierWaitINTEL(i32 2, i32 2, i32 0)"),
    ],
)
def test_intels_earlier_name_serves_as_well(name, body):
    assert f'Extension "{name}"' in mapdb.spirv_to_text(mapdb.to_spirv(module_of("", body), extensions=name))


def test_a_token_goes_both_ways():
    module = module_of("", "%t = call token @llvm.made.up()")
    spirv = mapdb.to_spirv(module, extensions="SPV_INTEL_token_type", unknown_intrinsics="llvm.made")
    assert " TypeTokenINTEL " in mapdb.spirv_to_text(spirv)
    assert "call token @llvm.made.up()" in mapdb.to_llvm(spirv)


def test_a_stride_keeps_its_unit_where_pointers_are_untyped():
    """Through an untyped pointer it counts bytes, and through a typed one what that points to."""
    load = f"%m = call {FLOATS} @_Z32__spirv_CooperativeMatrixLoadKHRPU3AS1%sil({GLOBAL}, i32 0, i64 8)"
    allowed = ["SPV_KHR_cooperative_matrix", "SPV_KHR_untyped_pointers"]
    for code in "fc":
        spirv = mapdb.to_spirv(module_of(GLOBAL, load.replace("%s", code)), extensions=allowed)
        assert ("OpBitcast" in tools.disassemble(spirv)) == (code == "f")
        assert f"PU3AS1{code}il(" in mapdb.to_llvm(spirv)


def test_arithmetic_on_a_matrix_of_small_floats_is_not_made_arithmetic_on_integers():
    spirv = tools.assemble(
        """OpCapability Kernel OpCapability Addresses OpCapability Linkage
        OpCapability Float8CooperativeMatrixEXT
        OpMemoryModel Physical64 OpenCL
        %void = OpTypeVoid %int = OpTypeInt 32 0 %small = OpTypeFloat 8 Float8E4M3EXT %two = OpConstant %int 2
        %matrix = OpTypeCooperativeMatrixKHR %small %two %two %two %two %type = OpTypeFunction %void %matrix
        %f = OpFunction %void None %type %m = OpFunctionParameter %matrix %entry = OpLabel
        %r = OpCooperativeMatrixMulAddKHR %matrix %m %m %m OpReturn OpFunctionEnd"""
    )
    with pytest.raises(mapdb.UnsupportedError, match="floats of 8 bits or fewer"):
        mapdb.to_llvm(spirv)


# The version that took each in, what needs it, and what shows that it is there.
BEFORE_CORE = {
    "SPV_KHR_no_integer_wrap_decoration": ("1.4", "%r = add nsw i32 %x, 1", "", "add nsw"),
    "SPV_KHR_float_controls": (
        "1.4",
        "",
        "!spirv.ExecutionMode = !{!0}\n!0 = !{ptr @f, i32 4459, i32 32}",
        "4459",
    ),
    "SPV_KHR_integer_dot_product": (
        "1.6",
        "%r = call i32 @_Z20dot_4x8packed_ss_intjj(i32 %x, i32 %x)",
        "",
        "ss_int",
    ),
    "SPV_KHR_non_semantic_info": ("1.6", "", '@v = addrspace(1) global i32 0 "kept"', '"kept"'),
}


@pytest.mark.parametrize("name", BEFORE_CORE)
def test_an_extension_that_became_core_serves_the_version_before(name):
    version, body, outside, back = BEFORE_CORE[name]
    module = module_of("i32 %x", body, outside).replace("spir_func", "spir_kernel")
    for limit, is_declared in ((f"{float(version) - 0.1:.1f}", True), (version, False)):
        spirv = mapdb.to_spirv(module, extensions=name, max_version=limit, preserve_auxdata="kept" in back)
        assert (name in tools.disassemble(spirv)) == is_declared
        assert back in mapdb.to_llvm(spirv, preserve_auxdata=True)


def test_auxiliary_data_does_not_use_an_extension_that_is_forbidden():
    module = module_of("", "", '@v = addrspace(1) global i32 0 "kept"')
    options = {"extensions": "-SPV_KHR_non_semantic_info", "preserve_auxdata": True}
    mapdb.to_spirv(module, **options)
    with pytest.raises(mapdb.UnsupportedError, match="SPV_KHR_non_semantic_info"):
        mapdb.to_spirv(module, max_version="1.5", **options)


def test_a_dot_product_of_shorts_has_its_signed_vector_first():
    body = "%r = call i32 @_Z3dotDv2_tDv2_s(<2 x i16> %x, <2 x i16> %y)"
    spirv, warnings = mapdb.to_spirv(module_of("<2 x i16> %x, <2 x i16> %y", body)), []
    tools.validate(spirv)
    assert "OpSUDot %uint %y %x" in tools.disassemble(spirv)
    assert "@_Z3dotDv2_sDv2_t(<2 x i16> %y, <2 x i16> %x)" in mapdb.to_llvm(spirv, on_warning=warnings.append)
    assert "the driver must define it" in warnings[0]


def test_function_variants_change_their_form_and_are_not_translated():
    spirv = tools.assemble(
        """OpCapability Kernel OpCapability Addresses OpCapability Linkage OpCapability SpecConditionalINTEL
        OpExtension "SPV_INTEL_function_variants" OpMemoryModel Physical64 OpenCL
        OpDecorate %f ConditionalINTEL %chosen
        %bool = OpTypeBool %chosen = OpSpecConstantTrue %bool %void = OpTypeVoid %type = OpTypeFunction %void
        %f = OpFunction %void None %type %entry = OpLabel OpReturn OpFunctionEnd"""
    )
    text = mapdb.spirv_to_text(spirv)
    assert " DecorationConditionalINTEL " in text
    assert mapdb.spirv_to_binary(text) == spirv
    with pytest.raises(mapdb.UnsupportedError, match=r"Conditional|function_variants"):
        mapdb.to_llvm(spirv)


def test_a_fortran_module_is_described_by_intels_instruction():
    described = """!llvm.dbg.cu = !{!0}
        !llvm.module.flags = !{!3}
        !0 = distinct !DICompileUnit(language: DW_LANG_Fortran95, file: !1,
            emissionKind: FullDebug, imports: !{!2})
        !1 = !DIFile(filename: "a.f90", directory: "")
        !2 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !0, entity: !4, file: !1, line: 2)
        !3 = !{i32 2, !"Debug Info Version", i32 3}
        !4 = !DIModule(scope: !0, name: "physics", file: !1, line: 1)"""
    spirv = mapdb.to_spirv(module_of("", "", described), extensions="SPV_INTEL_debug_module")
    assert "Capability DebugInfoModuleINTEL" in mapdb.spirv_to_text(spirv)
    assert re.search(r'!DIModule\(.*name: "physics"', mapdb.to_llvm(spirv))


@pytest.mark.parametrize("sample", SAMPLES, ids=name_of)
def test_a_trip_with_untyped_pointers_and_through_typed_llvm_ones_needs_nothing_more(sample):
    allowed = [*sample.extensions.split(), "SPV_KHR_untyped_pointers"]
    back = mapdb.to_llvm(translated(sample, allowed), target_env="SPV-IR", dialect="llvm14")
    text = mapdb.spirv_to_text(mapdb.to_spirv(back, extensions=allowed))
    assert [pattern for pattern in sample.spirv if not re.search(pattern, text)] == []


def test_pointers_that_change_their_size_stay_typed():
    table = "@table = addrspace(1) global [2 x ptr addrspace(1)] zeroinitializer"
    module = 'target datalayout = "e-p:32:32-i64:64"\n' + module_of(GLOBAL, "", table)
    assert "Untyped" not in mapdb.spirv_to_text(mapdb.to_spirv(module, extensions="SPV_KHR_untyped_pointers"))
