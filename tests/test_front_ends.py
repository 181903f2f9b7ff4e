"""HIP, OpenMP offload and Julia's globals, as their compilers write them."""

import re

import numpy as np
import pytest

import mapdb
from support import pocl, tools
from support.trips import HEADER, exit_status, there_and_back

HIP = """
#define D __attribute__((device))
struct Shape { D virtual int area(int side) const { return side; } };
struct Square : Shape { D int area(int side) const override { return side * side; } };
struct Job { float weights[5]; int count; };
D float table[4] = {1, 2, 3, 4};
__attribute__((constant)) int offsets[2] = {1, 2};
extern __attribute__((shared)) float scratch[];
__attribute__((global)) void run(float *__restrict out, Job job, int *total) {
    Shape shape; Square square;
    const Shape *chosen = job.count ? &shape : &square;
    scratch[job.count] = table[job.count & 3] + offsets[job.count & 1] + job.weights[job.count];
    __hip_atomic_fetch_add(total, chosen->area(job.count), __ATOMIC_RELAXED, 3);
    out[0] = __builtin_sqrtf(scratch[1]);
}"""
OPENMP = """
#pragma omp declare target
static const float weights[3] = {1, 2, 3};
int calls;
#pragma omp end declare target
float total(float *values, int count) {
    float sum = 0;
#pragma omp target teams distribute parallel for map(to : values[:count]) reduction(+ : sum)
    for (int i = 0; i < count; i++) {
        sum += values[i] * weights[i % 3];
#pragma omp atomic
        calls++;
    }
#pragma omp target parallel
    {
#pragma omp critical
        values[0] += 1;
    }
    return sum;
}"""
PORTABLE = """
#include <gpuintrin.h>
typedef float float3 __attribute__((ext_vector_type(3)));
__gpu_kernel void places(unsigned __gpu_global *out, float3 __gpu_global *corner) {
    out[__gpu_thread_id_x()] = 10 * __gpu_thread_id_x() + __gpu_num_blocks_y();
    __gpu_sync_threads();
    if (__gpu_thread_id_x() == 0)
        out[0] = out[__gpu_num_threads_x() - 1] + __builtin_spirv_length(*corner);
}
#ifdef SUBGROUPS
__gpu_kernel void lanes(unsigned __gpu_global *out) {
    out[__gpu_lane_id()] = __gpu_read_first_lane_u32(__gpu_lane_mask(), out[1]);
}
#endif"""
BYREF = """target triple = "spirv64-amd-amdhsa"
%range = type { i32, [2 x i32] }
define spir_kernel void @k(ptr addrspace(1) %out, ptr addrspace(2) byref(%range) %range) addrspace(4) {
  %at = load i32, ptr addrspace(2) %range
  %place = getelementptr %range, ptr addrspace(2) %range, i32 0, i32 1, i32 %at
  %value = load i32, ptr addrspace(2) %place
  store i32 %value, ptr addrspace(1) %out
  ret void
}"""
TABLES = """@odd = private unnamed_addr constant [2 x i32] [i32 1, i32 3]
@even = private unnamed_addr constant [3 x i32] [i32 0, i32 2, i32 4]
declare spir_func void @keep(ptr)
define spir_kernel void @k(ptr addrspace(1) %out, i32 %at) {
  %high = icmp ugt i32 %at, 1
  %table = select i1 %high, ptr @odd, ptr getelementptr (i32, ptr @even, i32 1)
  %place = getelementptr i32, ptr %table, i32 %at
  %value = load i32, ptr %place
  store i32 %value, ptr addrspace(1) %out
  ret void
}"""


@pytest.mark.parametrize("level", ["-O0", "-O2"])
@pytest.mark.parametrize("target", ["--offload=spirv64", "--offload-arch=amdgcnspirv"])
def test_hip(target, level):
    flags = ["-x", "hip", "--cuda-device-only", "-nogpulib", "-nogpuinc", "-S", "-emit-llvm", target, level]
    back = there_and_back(tools.run("clang-22", *flags, "-", "-o", "-", stdin=HIP).decode(), "all")[1]
    assert re.search(r"define spir_kernel void @_Z3runPf3JobPi\(.*byval\(%struct.Job\)", back)
    assert re.search(r"^@_ZTV6Square = .*@_ZNK6Square4areaEi", back, re.M)


@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_openmp(level, tmp_path):
    source = tmp_path / "offload.c"
    source.write_text(OPENMP)
    flags = ["-fopenmp", "-fopenmp-targets=spirv64-intel", "--offload-device-only", "-nogpulib", level]
    llvm = tools.run("clang-22", *flags, "-S", "-emit-llvm", source, "-o", "-").decode()
    back = there_and_back(llvm, "SPV_INTEL_function_pointers")[1]
    assert back.count("define spir_kernel") == 2
    assert re.search(r"call .*@__kmpc_parallel_\d+\(", back)


def portable(*flags):
    flags = ["-x", "c", "--target=spirv64", "-ffreestanding", "-O2", "-S", "-emit-llvm", *flags]
    return tools.run("clang-22", *flags, "-", "-o", "-", stdin=PORTABLE).decode()


def test_clangs_portable_gpu_functions_become_opencls():
    back = there_and_back(portable("-DSUBGROUPS"), target_env="CL2.0")[1]
    called = set(re.findall(r"^declare .*@_Z\d+([a-z_]+?)(?:[ijv]|[A-Z].*|jj|j12.*)\(", back, re.M))
    assert called >= {"get_local_id", "get_num_groups", "length", "sub_group_ballot", "work_group_barrier"}
    assert "spv" not in back


def test_clangs_checked_cast_becomes_opencls():
    llvm = """define spir_func ptr addrspace(3) @f(ptr addrspace(4) %p) {
      %local = call ptr addrspace(3) @llvm.spv.generic.cast.to.ptr.explicit.p3(ptr addrspace(4) %p)
      store float 1.0, ptr addrspace(3) %local
      ret ptr addrspace(3) %local
    }"""
    assert "@__to_local(" in there_and_back(llvm, target_env="CL2.0")[1]


def test_clangs_portable_gpu_functions_run():
    spirv = mapdb.to_spirv(portable(), max_version="1.2")
    out = pocl.run(spirv, "places", np.zeros(3, "u4"), np.array([3, 4, 0, 0], "f4"), size=3, local=3)[0]
    assert list(out) == [26, 11, 21]


def test_amds_runtime_still_finds_the_compilers_options():
    options = '@llvm.cmdline = private addrspace(1) constant [4 x i8] c"-O3\\00", section ".llvmcmd"\n'
    assert re.search(r'@llvm.cmdline = .*c"-O3', there_and_back(BYREF + options)[1])


def test_extra_arguments_that_nothing_reads_are_left_out():
    llvm = """define linkonce_odr i32 @last(i32 %x, ...) { ret i32 %x }
    define i32 @program() {
      %x = call i32 (i32, ...) @last(i32 7, double 1.0, i8 signext 2)
      ret i32 %x
    }"""
    assert exit_status(there_and_back(llvm)[1]) == 7


def test_a_byref_struct_arrives_by_value():
    argument = np.array((1, (5, 6)), dtype=[("at", "i4"), ("values", "i4", 2)])[()]
    assert pocl.run(mapdb.to_spirv(BYREF, max_version="1.2"), "k", np.zeros(1, "i4"), argument)[0][0] == 6


def test_constants_in_space_0_move_to_constant_memory():
    spirv = mapdb.to_spirv(
        HEADER + TABLES.replace("declare spir_func void @keep(ptr)", ""), max_version="1.2"
    )
    tools.validate(spirv)
    assert "UniformConstant" in tools.disassemble(spirv)
    assert pocl.run(spirv, "k", np.zeros(1, "i4"), np.int32(1))[0][0] == 4


def test_one_with_a_generic_pointer_moves_to_global_memory():
    cast = "%generic = addrspacecast ptr %place to ptr addrspace(4)\nret void"
    assert "@odd = internal addrspace(1) constant" in there_and_back(TABLES.replace("ret void", cast))[1]


def test_a_pointer_that_must_stay_private_is_refused():
    with pytest.raises(mapdb.UnsupportedError, match=r"call @keep: .*address space 0"):
        there_and_back(TABLES.replace("ret void", "call spir_func void @keep(ptr %place)\nret void"))
