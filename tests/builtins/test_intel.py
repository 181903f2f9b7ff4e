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
    calls = [call for call in sampled_calls(guarded=True) if "_avc_" not in str(call[1])]
    assert imports_of(mapdb.to_spirv(calling_module(calls))) == {symbol_of(*call) for call in calls}


def test_with_them_they_are_valid_instructions_that_come_back():
    calls = sampled_calls(guarded=True)
    spirv = mapdb.to_spirv(calling_module(calls), extensions=["+all", "-SPV_KHR_untyped_pointers"])
    tools.validate(spirv)
    assert imports_of(spirv) == set()
    warnings = []
    text = mapdb.to_llvm(spirv, target_env="CL2.0", on_warning=warnings.append)
    declared = set(re.findall(r"^declare .*?@(\w+)\(", text, re.MULTILINE))
    returning = {symbol_of(*call) for call in calls if call[0].direction == "both" and not call[0].back_in}
    assert returning - declared == set()
    assert warnings == []


def test_the_peer_gives_the_same_instructions():
    calls = [call for call in sampled_calls(guarded=True) if call[0].extension in KNOWN_TO_PEER]
    # The peer knows this builtin by its later name alone.
    calls = [call for call in calls if call[1].name != "intel_sub_group_ime_ref_window_size"]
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
