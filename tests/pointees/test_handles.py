"""Handles that older LLVMs spell as pointers or integers."""

import re

import pytest

import mapdb
from support.tools import compile_opencl, disassemble, validate

SOURCE = """
float4 fetch(read_only image2d_t image, sampler_t sampler) { return read_imagef(image, sampler, (int2)(0)); }
void ignore(write_only image3d_t image) {}
kernel void k(read_only image2d_t in, write_only image2d_t out, write_only image3d_t unused, sampler_t s,
              read_only pipe int source, global int *to, local int *from) {
  write_imagef(out, (int2)(0), fetch(in, s));
  ignore(unused);
  event_t events[2];
  events[0] = async_work_group_copy(to, from, 4, 0);
  events[1] = async_work_group_copy(to + 4, from, 4, events[0]);
  wait_group_events(2, events);
  reserve_id_t id = reserve_read_pipe(source, 1);
  if (is_valid_reserve_id(id)) commit_read_pipe(source, id);
}
"""
PARAMETERS = [
    "OpTypeImage %void 2D 0 0 0 0 Unknown ReadOnly",
    "OpTypeImage %void 2D 0 0 0 0 Unknown WriteOnly",
    "OpTypeImage %void 3D 0 0 0 0 Unknown WriteOnly",
    "OpTypeSampler",
    "OpTypePipe ReadOnly",
]


def kernel_parameters(spirv):
    validate(spirv)
    text = disassemble(spirv)
    defined = dict(re.findall(r"(%\S+) = (.*)", text))
    kernel = re.search(r"OpEntryPoint Kernel (%\S+)", text)[1]
    return [defined[each] for each in defined[defined[kernel].split()[-1]].split()[2:]]


@pytest.mark.parametrize("level", ["-O0", "-O2"])
@pytest.mark.parametrize("pointers", ["-opaque-pointers", "-no-opaque-pointers"])
def test_clang_15s_handles(level, pointers):
    text = compile_opencl(SOURCE, "-S", level, "-Xclang", pointers, llvm=15)
    assert kernel_parameters(mapdb.to_spirv(text))[:5] == PARAMETERS


@pytest.mark.parametrize("environment", ["CL2.0", "SPV-IR"])
@pytest.mark.parametrize("dialect", ["spir12", "llvm14", "llvm15", "llvm19", "llvm22"])
def test_every_dialects_output_translates_again(dialect, environment):
    spirv = mapdb.to_spirv(compile_opencl(SOURCE, "-O0"))
    again = mapdb.to_spirv(mapdb.to_llvm(spirv, dialect=dialect, target_env=environment))
    assert kernel_parameters(again)[:5] == PARAMETERS


SPIR_12 = """
target triple = "spir-unknown-unknown"
%opencl.image2d_t = type opaque
declare spir_func <4 x float> @_Z11read_imagef11ocl_image2d11ocl_samplerDv2_i(
    %opencl.image2d_t addrspace(1)*, i32, <2 x i32>)
declare spir_func i32 @_Z15get_image_width11ocl_image2d(%opencl.image2d_t addrspace(1)*)
define spir_func void @fetch(%opencl.image2d_t addrspace(1)* %in, i32 %s) {
  %v = call spir_func <4 x float> @_Z11read_imagef11ocl_image2d11ocl_samplerDv2_i(
      %opencl.image2d_t addrspace(1)* %in, i32 %s, <2 x i32> zeroinitializer)
  ret void
}
define spir_kernel void @k(
    %opencl.image2d_t addrspace(1)* %in, %opencl.image2d_t addrspace(1)* %out, i32 %s) {
  %a = alloca i32
  store i32 %s, i32* %a
  %t = load i32, i32* %a
  call spir_func void @fetch(%opencl.image2d_t addrspace(1)* %in, i32 %t)
  call spir_func void @fetch(%opencl.image2d_t addrspace(1)* %in, i32 37)
  %w = call spir_func i32 @_Z15get_image_width11ocl_image2d(%opencl.image2d_t addrspace(1)* %out)
  ret void
}
!opencl.kernels = !{!0}
!0 = !{void (%opencl.image2d_t addrspace(1)*, %opencl.image2d_t addrspace(1)*, i32)* @k, !1, !2}
!1 = !{!"kernel_arg_access_qual", !"read_only", !"write_only", !"none"}
!2 = !{!"kernel_arg_type", !"image2d_t", !"image2d_t", !"sampler_t"}
""".replace("(\n", "(")


def test_spir_12_takes_access_from_metadata_and_passes_samplers_as_integers():
    spirv = mapdb.to_spirv(SPIR_12)
    assert kernel_parameters(spirv) == [PARAMETERS[0], PARAMETERS[1], PARAMETERS[3]]
    assert re.search(r"OpConstantSampler %\S+ Clamp 1 Linear", disassemble(spirv))


def test_arithmetic_on_a_sampler_is_refused():
    with pytest.raises(mapdb.UnsupportedError, match=r"@k.*sampler is used as a number"):
        mapdb.to_spirv(SPIR_12.replace("%a = alloca", "%n = add i32 %s, 1\n%a = alloca"))


@pytest.mark.parametrize("pointers", ["-opaque-pointers", "-no-opaque-pointers"])
def test_events_in_structs_and_null_events(pointers):
    source = """
    typedef struct { int count; clk_event_t event; } box;
    void keep(box *b, clk_event_t event) { b->event = event; }
    kernel void k(global int *valid, global ulong *address) {
      box b;
      keep(&b, CLK_NULL_EVENT);
      *valid = is_valid_event(b.event);
      void *last = (void *)-1;
      *address = (ulong)last;
    }"""
    spirv = mapdb.to_spirv(compile_opencl(source, "-S", "-O0", "-Xclang", pointers, llvm=15))
    validate(spirv)
    text = disassemble(spirv)
    event = re.search(r"(%\S+) = OpTypeDeviceEvent", text)[1]
    assert f"OpTypeStruct %uint {event}" in text
    assert f"OpConstantNull {event}" in text
    assert re.search(r"ConvertUToPtr (%\S+ )?%ulong_18446744073709551615", text)
