"""Intel's builtins use their instruction where its extension is allowed, and otherwise stay imports."""

import re

import pytest

import mapdb
from support import tools
from support.computations import computations
from support.tables import calling_module, sampled_calls, symbol_of

# What llvm-spirv 19 translates too.
KNOWN_TO_PEER = {
    "cl_intel_bfloat16_conversions": "SPV_INTEL_bfloat16_conversion",
    "cl_intel_device_side_avc_motion_estimation": "SPV_INTEL_device_side_avc_motion_estimation",
    "cl_intel_media_block_io": "SPV_INTEL_media_block_io",
    "cl_intel_split_work_group_barrier": "SPV_INTEL_split_barrier",
}


def imports_of(spirv):
    return set(re.findall(r'LinkageAttributes "(\w+)" Import', tools.disassemble(spirv)))


def test_they_stay_imports_without_their_extensions():
    # The types of motion estimation need their extension, whatever is done with them.
    calls = [
        (rule, overload)
        for rule, overload in sampled_calls(guarded=True)
        if not any("_avc_" in type.name for type in (overload.result, *overload.parameters))
    ]
    assert imports_of(mapdb.to_spirv(calling_module(calls))) == {symbol_of(*call) for call in calls}


def test_with_them_they_are_valid_instructions_that_come_back():
    calls, extensions = sampled_calls(guarded=True), ["+all", "-SPV_KHR_untyped_pointers"]
    # spirv-val takes the types of motion estimation for instructions, and wants them in a block.
    known = [call for call in calls if "_avc_" not in call[0].extension]
    tools.validate(mapdb.to_spirv(calling_module(known), extensions=extensions))
    spirv = mapdb.to_spirv(calling_module(calls), extensions=extensions)
    assert imports_of(spirv) == set()
    warnings = []
    text = mapdb.to_llvm(spirv, target_env="CL2.0", on_warning=warnings.append)
    declared = set(re.findall(r"^declare .*?@(\w+)\(", text, re.MULTILINE))
    returning = {symbol_of(*call) for call in calls if call[0].direction == "both" and not call[0].back_in}
    assert returning - declared == set()
    assert warnings == []


def test_the_peer_gives_the_same_instructions():
    calls = [call for call in sampled_calls(guarded=True) if call[0].extension in KNOWN_TO_PEER]
    # The peer leaves these as calls, although it uses their instructions within other builtins.
    calls = [call for call in calls if "_convert_to_mce_" not in call[1].name]
    module, extensions = calling_module(calls), list(KNOWN_TO_PEER.values())
    allowed = "--spirv-ext=" + ",".join(f"+{name}" for name in extensions)
    peer = tools.run("llvm-spirv-19", allowed, "-", "-o", "-", stdin=tools.run("llvm-as-19", stdin=module))
    ours, theirs = computations(mapdb.to_spirv(module, extensions=extensions)), computations(peer)
    differing = [
        (str(overload), ours[f"call{i}"], theirs[f"call{i}"])
        for i, (_, overload) in enumerate(calls)
        if ours[f"call{i}"] != theirs[f"call{i}"]
    ]
    assert differing == []


@pytest.mark.parametrize(
    ("declaration", "instruction"),
    [
        (
            "void intel_sub_group_2d_block_read_transform_16b_32r16x2c"
            "(global void *a, int b, int c, int d, int2 e, private uint *f)",
            "Subgroup2DBlockLoadTransformINTEL(2, 16, 32, 2, p0, p1, p2, p3, p4, p5)",
        ),
        (
            "void intel_sub_group_2d_block_write_8b_4r32x1c"
            "(global void *a, int b, int c, int d, int2 e, private ushort *f)",
            "Subgroup2DBlockStoreINTEL(1, 32, 4, 1, p5, p0, p1, p2, p3, p4)",
        ),
        (
            "void intel_sub_group_block_prefetch_us4(const global ushort *a)",
            "SubgroupBlockPrefetchINTEL(p0, 8)",
        ),
        (
            "int2 intel_sub_group_u4_i4_matrix_mad_k64(ushort2 a, int8 b, int2 c)",
            "64, p0, p1, p2, MatrixBSignedComponentsINTEL|MatrixAPackedInt4INTEL|MatrixBPackedInt4INTEL)",
        ),
    ],
)
def test_a_call_that_clang_compiles_has_the_operands_of_the_specification(declaration, instruction):
    result, name, parameters = re.fullmatch(r"(\w+) (\w+)\((.*)\)", declaration).groups()
    arguments = ", ".join(each[-1] for each in parameters.split(","))
    source = f"""{declaration} __attribute__((overloadable));
        {result} call({parameters}) {{ return {name}({arguments}); }}"""
    extensions = ["+all", "-SPV_KHR_untyped_pointers"]
    spirv = mapdb.to_spirv(tools.compile_opencl(source, "-O1"), extensions=extensions)
    assert instruction in computations(spirv)["call"][0]


MOTION = """#pragma OPENCL EXTENSION cl_intel_device_side_avc_motion_estimation : enable
kernel void search(image2d_t now, image2d_t before, sampler_t sampler, global ulong *out) {
    intel_sub_group_avc_ime_payload_t payload = intel_sub_group_avc_ime_initialize((ushort2)(0), 1, 2);
    payload = intel_sub_group_avc_ime_set_ac_only_haar(payload);
    *out = intel_sub_group_avc_ime_get_motion_vectors(
        intel_sub_group_avc_ime_evaluate_with_single_reference(now, before, sampler, payload));
    out[1] = intel_sub_group_avc_mce_get_default_intra_chroma_mode_base_penalty();
}"""


@pytest.mark.parametrize("dialect", ["llvm14", "llvm15", "llvm22"])
@pytest.mark.parametrize("target", ["CL2.0", "SPV-IR"])
def test_a_motion_search_is_the_same_after_a_trip_through_any_spelling_of_handles(dialect, target):
    extensions = ["SPV_INTEL_device_side_avc_motion_estimation"]
    spirv = mapdb.to_spirv(
        tools.compile_opencl(MOTION, "-O1", "-include", "opencl-c.h"), extensions=extensions
    )
    back = mapdb.to_llvm(spirv, target_env=target, dialect=dialect)
    assert ("__spirv_" in back) == (target == "SPV-IR")
    again = mapdb.to_spirv(back, extensions=extensions)
    instructions = [re.findall(r"Op(\w+INTEL) %", tools.disassemble(each)) for each in (spirv, again)]
    assert instructions[0] == instructions[1]
    assert instructions[0].count("VmeImageINTEL") >= 2
    declared = set(re.findall(r"OpCapability (\w+)", tools.disassemble(again)))
    assert {f"SubgroupAvcMotionEstimation{part}INTEL" for part in ("", "Intra", "Chroma")} | {
        "Groups"
    } <= declared
