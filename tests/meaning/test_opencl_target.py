"""An OpenCL target imports nothing that only SPV-IR has, or says that it does."""

import re

import pytest

import mapdb
from support import assembly

DECLARATIONS = """%image = OpTypeImage %void 2D 0 0 0 0 Unknown ReadOnly
    %sampler = OpTypeSampler
    %sampled = OpTypeSampledImage %image
    %input = OpTypePointer Input %v3i64
    %global_id = OpVariable %input Input
    %local_id = OpVariable %input Input"""
HEADER = "OpDecorate %global_id BuiltIn GlobalInvocationId\nOpDecorate %local_id BuiltIn LocalInvocationId"
PARAMETERS = "image m, sampler s, bool t, i8 b, i32 i, i64 n, f32 x, v2i32 pair, v4i32 mask"


def came_back(body):
    spirv = assembly.function(body, PARAMETERS, declarations=DECLARATIONS, header=HEADER)
    warnings = []
    return mapdb.to_llvm(spirv, target_env="CL2.0", on_warning=warnings.append), warnings


@pytest.mark.parametrize(
    ("body", "calls"),
    [
        ("%r = OpBitCount %i32 %n", ["8popcountl"]),
        ("%r = OpBitCount %i64 %b", ["8popcountc"]),
        ("%r = OpImageQueryOrder %i64 %m", ["23get_image_channel_order14ocl_image2d_ro"]),
        ("%r = OpImageQuerySizeLod %v2i16 %m %c0", ["13get_image_dim14ocl_image2d_ro"]),
        ("%r = OpGroupNonUniformBallotFindLSB %i64 %c3 %mask", ["25sub_group_ballot_find_lsbDv4_j"]),
        ("%r = OpGroupNonUniformShuffle %f32 %c3 %x %n", ["17sub_group_shufflefj"]),
        ("%r = OpGroupBroadcast %f32 %c2 %x %pair", ["20work_group_broadcastfmm"]),
        ("%r = OpGroupBroadcast %v2i32 %c2 %pair %pair", ["20work_group_broadcastjmm"] * 2),
        ("%r = OpGroupSMax %v2i32 %c2 Reduce %pair", ["21work_group_reduce_maxi"] * 2),
        (
            "%both = OpSampledImage %sampled %m %s\n%again = OpImage %image %both\n"
            "%r = OpImageQueryLevels %i32 %again",
            ["24get_image_num_mip_levels14ocl_image2d_ro"],
        ),
        (
            "%either = OpSelect %input %t %global_id %local_id\n%r = OpLoad %v3i64 %either",
            ["13get_global_idj"] * 3 + ["12get_local_idj"] * 3,
        ),
    ],
)
def test_what_opencl_c_can_say_comes_back_as_its_builtins(body, calls):
    text, warnings = came_back(body)
    assert re.findall(r"call .* @_Z(\w+)", text) == calls
    assert ("__spirv_" in text, warnings) == (False, [])


def test_a_count_is_extended_without_a_sign():
    assert re.search(r"zext i8 %\S+ to i64", came_back("%r = OpBitCount %i64 %b")[0])


def test_what_is_left_is_reported():
    text, warnings = came_back("OpControlBarrier %i %i %i")
    assert "__spirv_ControlBarrier" in text
    assert ["__spirv_ControlBarrier" in warning for warning in warnings] == [True]
