"""Particular builtins, there and back."""

import re

import pytest

import mapdb
from support import tools


def there(source, *flags, **settings):
    spirv = mapdb.to_spirv(tools.compile_opencl(source, *(flags or ["-O1"]), **settings))
    tools.validate(spirv)
    return spirv


def calls(llvm):
    return re.findall(r"call .*?@(?!llvm\.)([\w.]+)\(", llvm)


def back(source, target="CL2.0", **settings):
    return mapdb.to_llvm(there(source, **settings), target_env=target)


@pytest.mark.parametrize(
    ("declaration", "call", "symbol"),
    [
        ("int convert_score(int)", "convert_score(x)", "_Z13convert_scorei"),
        ("int dot(int, int)", "dot(x, x)", "_Z3dotii"),
        ("int barrier(int, int)", "barrier(x, x)", "_Z7barrierii"),
    ],
)
def test_a_users_own_overload_stays_a_call(declaration, call, symbol):
    source = f"__attribute__((overloadable)) {declaration}; int f(int x) {{ return {call}; }}"
    assert calls(back(source)) == [symbol]


def test_a_builtins_name_with_a_body_is_the_programs_own():
    module = """target triple = "spir64"
    define spir_func float @_Z3sinf(float %x) { ret float %x }
    define spir_func float @f(float %x) { %y = call spir_func float @_Z3sinf(float %x)  ret float %y }"""
    assert "OpExtInst " not in tools.disassemble(mapdb.to_spirv(module))


def test_a_library_that_defines_a_builtin_by_its_instruction_does_not_call_itself():
    module = """target triple = "spir64"
    declare spir_func float @_Z15__spirv_ocl_sinf(float)
    define spir_func float @_Z3sinf(float %x) {
      %y = call spir_func float @_Z15__spirv_ocl_sinf(float %x)
      ret float %y
    }"""
    warnings = []
    assert calls(mapdb.to_llvm(mapdb.to_spirv(module), on_warning=warnings.append)) == [
        "_Z15__spirv_ocl_sinf"
    ]
    assert "must define __spirv_ocl_sin" in warnings[0]


@pytest.mark.parametrize(
    ("source", "symbol"),
    [
        ("uint f(uint a, uint b) { return max(a, b); }", "_Z3maxjj"),
        (
            "uint4 f(read_write image2d_t i, int2 p) { return read_imageui(i, p); }",
            "_Z12read_imageui14ocl_image2d_rwDv2_i",
        ),
        (
            "void f(write_only image2d_t i, int2 p, int4 c) { write_imagei(i, p, c); }",
            "_Z12write_imagei14ocl_image2d_woDv2_iDv4_i",
        ),
        ("float4 f(constant float *p) { return vload4(0, p); }", "_Z6vload4mPU3AS2Kf"),
        ("uchar f(int x) { return convert_uchar_sat_rte(x); }", "_Z17convert_uchar_sati"),
        ("size_t f(void) { return get_local_id(1); }", "_Z12get_local_idj"),
    ],
)
def test_signedness_access_and_address_space_survive(source, symbol):
    assert calls(back(source)) == [symbol]


RUN_TIME = """
void f(global atomic_int *p, cl_mem_fence_flags flags, memory_order order, memory_scope scope) {
  work_group_barrier(flags, scope);
  atomic_work_item_fence(flags, order, scope);
  atomic_fetch_add_explicit(p, 1, order, scope);
}"""


def test_run_time_flags_reach_the_instruction_through_helpers():
    text = tools.disassemble(there(RUN_TIME))
    for name in ("fence", "order", "scope"):
        assert f"OpFunctionCall %uint %__translate_ocl_memory_{name} " in text
    assert not re.search(r"OpControlBarrier %uint_2 %uint_|OpMemoryBarrier %uint_", text)


def test_a_round_trip_unwraps_helpers_instead_of_stacking_them():
    llvm = back(RUN_TIME)
    assert "__translate" not in llvm
    assert re.search(r"@_Z25atomic_fetch_add_explicit\w+\(.*, i32 1, i32 %2, i32 %3\)", llvm)


def test_a_barrier_with_no_flags_orders_nothing():
    assert "OpControlBarrier %uint_2 %uint_2 %uint_0" in tools.disassemble(
        there("void f(void) { barrier(0); }")
    )


def test_a_constant_outside_a_map_is_an_error_that_names_the_call():
    with pytest.raises(
        mapdb.InputError, match=r"function @f: call @_Z18work_group_barrier.*9 is not a valid scope"
    ):
        there("void f(void) { work_group_barrier(0, (memory_scope)9); }")


def test_opencl_12_gets_fences_around_an_ordered_atomic():
    source = "int f(global atomic_int *p) { return atomic_load_explicit(p, memory_order_acquire); }"
    llvm = mapdb.to_llvm(
        there(
            source,
            "-O1",
            "-Xclang",
            "-cl-ext=-__opencl_c_generic_address_space,-__opencl_c_pipes,-__opencl_c_device_enqueue",
            std="CL3.0",
        )
    )
    assert calls(llvm) == ["_Z10atomic_addPU3AS1Vii", "_Z9mem_fencej"]


def test_what_opencl_12_cannot_say_keeps_its_later_name():
    llvm = back("void f(void) { work_group_barrier(CLK_GLOBAL_MEM_FENCE, memory_scope_device); }", "CL1.2")
    assert "@_Z18work_group_barrierj12memory_scope(i32 2, i32 2)" in llvm


def test_a_sub_group_barrier_in_opencl_12_warns():
    warnings = []
    llvm = mapdb.to_llvm(there("void f(void) { sub_group_barrier(1); }"), on_warning=warnings.append)
    assert calls(llvm) == ["_Z7barrierj"]
    assert "no sub-group barrier" in warnings[0]


@pytest.mark.parametrize("standard", ["CL2.0", "CLC++1.0"])
def test_pipes_and_casts_come_back_under_clangs_names(standard):
    source = """
    int f(read_only pipe int in, write_only pipe int out, int *packet) {
      reserve_id_t place = work_group_reserve_read_pipe(in, 2);
      read_pipe(in, place, 1, packet);
      work_group_commit_read_pipe(in, place);
      write_pipe(out, packet);
      return get_pipe_max_packets(out) + is_valid_reserve_id(place) + *to_global(packet) + get_fence(packet);
    }"""
    assert calls(back(source, std=standard)) == calls(
        tools.compile_opencl(source, "-O1", "-S", std=standard).decode()
    )


@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_enqueue_comes_back_under_clangs_names(level):
    source = """
    kernel void k(global int *out, queue_t q) {
      clk_event_t done;
      size_t sizes[2] = {4, 4};
      ndrange_t range = ndrange_2D(sizes);
      enqueue_kernel(q, 0, range, ^{ *out = 1; });
      enqueue_kernel(q, 0, ndrange_1D(1, 8, 2), 0, 0, &done, ^{ *out = 2; });
      enqueue_kernel(q, 0, range, ^(local void *a, local void *b) { *out = 3; }, 4u, 8u);
      enqueue_kernel(q, 0, range, 1, &done, 0, ^(local void *a) {}, 4u);
      *out = get_kernel_work_group_size(^{}) + get_kernel_sub_group_count_for_ndrange(range, ^{});
      release_event(done);
    }"""
    original = tools.compile_opencl(source, level, "-S").decode()
    llvm = mapdb.to_llvm(there(source, level), target_env="CL2.0")
    assert sorted(calls(llvm)) == sorted(calls(original))
    tools.validate(mapdb.to_spirv(llvm))


def test_a_shared_sampled_image_and_a_whole_size_come_back():
    spirv = tools.assemble("""
        OpCapability Addresses
        OpCapability Linkage
        OpCapability Kernel
        OpCapability ImageBasic
        OpCapability ImageMipmap
        OpMemoryModel Physical32 OpenCL
        OpDecorate %f LinkageAttributes "f" Export
        %void = OpTypeVoid
        %int = OpTypeInt 32 0
        %float = OpTypeFloat 32
        %int3 = OpTypeVector %int 3
        %float4 = OpTypeVector %float 4
        %image = OpTypeImage %void 2D 0 1 0 0 Unknown ReadOnly
        %sampler = OpTypeSampler
        %sampled = OpTypeSampledImage %image
        %zero = OpConstant %int 0
        %one = OpConstant %int 1
        %level = OpConstant %float 0
        %type = OpTypeFunction %int3 %image %sampler %float4
        %f = OpFunction %int3 None %type
        %i = OpFunctionParameter %image
        %s = OpFunctionParameter %sampler
        %at = OpFunctionParameter %float4
        %entry = OpLabel
        %both = OpSampledImage %sampled %i %s
        %a = OpImageSampleExplicitLod %float4 %both %at Lod %level
        %b = OpImageSampleExplicitLod %float4 %both %a Lod %level
        %size = OpImageQuerySizeLod %int3 %i %zero
        %smaller = OpImageQuerySizeLod %int3 %i %one
        OpReturnValue %size
        OpFunctionEnd""")
    names = [mapdb.demangle(name).partition("(")[0] for name in calls(mapdb.to_llvm(spirv))]
    # No builtin gives the size of another level, so that keeps its SPIR-V spelling.
    assert names == [
        "read_imagef",
        "read_imagef",
        "get_image_dim",
        "get_image_array_size",
        "__spirv_ImageQuerySizeLod_Rint3",
    ]


def test_spir_12_passes_a_sampler_as_a_number():
    image = "%opencl.image2d_t addrspace(1)*"
    read = "spir_func <4 x float> @_Z11read_imagef11ocl_image2d11ocl_samplerDv2_f"
    module = f"""target triple = "spir"
    %opencl.image2d_t = type opaque
    declare {read}({image}, i32, <2 x float>)
    define spir_func <4 x float> @f({image} %i, <2 x float> %at) {{
      %r = call {read}({image} %i, i32 39, <2 x float> %at)
      ret <4 x float> %r
    }}"""
    spirv = mapdb.to_spirv(module)
    assert re.search(r"OpConstantSampler %\w+ Repeat 1 Linear", tools.disassemble(spirv))
    assert "@__translate_sampler_initializer(i32 39)" in mapdb.to_llvm(spirv)


def test_the_declaration_decides_a_pointers_address_space():
    call = "spir_func i32 @_Z10atomic_incPU3AS1Vi(ptr addrspace(3) %p)"
    module = f"""target triple = "spir"
    declare {call}
    define spir_func i32 @f(ptr addrspace(3) %p) {{ %r = call {call}  ret i32 %r }}"""
    assert calls(mapdb.to_llvm(mapdb.to_spirv(module))) == ["_Z10atomic_incPU3AS3Vi"]


def test_a_range_is_returned_to_where_it_is_stored():
    llvm = back("void f(private ndrange_t *range) { *range = ndrange_1D(4); }")
    assert llvm.count("alloca") == 1
    assert "= load " not in llvm
