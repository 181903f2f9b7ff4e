"""Values that the specifications define, computed on PoCL, directly and after a trip back."""

import numpy as np
import pytest

import mapdb
from support import pocl, tools

SOURCE = """
kernel void dimensions(global const uint *dimension, global ulong *out) {
  for (int i = 0; i < 3; i++) {
    out[3 * i] = get_global_size(dimension[i]);
    out[3 * i + 1] = get_global_id(dimension[i]);
    out[3 * i + 2] = get_num_groups(dimension[i]);
  }
  out[9] = get_local_size(3);
  out[10] = get_local_id(7);
}
kernel void saturation(global const int *in, global long *out) {
  out[0] = convert_uchar_sat(in[0]);
  out[1] = convert_uint_sat(in[0]);
  out[2] = convert_ulong_sat_rte(in[0]);
  out[3] = convert_char_sat((uint)in[0]);
  out[4] = convert_int_sat((uint)in[0]);
  out[5] = convert_long((uint)in[0]);
  out[6] = convert_ulong(in[0]);
  out[7] = convert_char_sat(in[1]);
}
kernel void three_lanes(global const float *in, global float *out) {
  vstore3(vload3(1, in).zyx, 1, out);
}
kernel void truths(global const float *in, global int *out) {
  float2 v = vload2(0, in);
  out[0] = isnan(v.x);
  vstore2(isnan(v), 1, out);
  vstore2(isnotequal(v, v), 2, out);
  out[6] = any(isnan(v));
  out[7] = all(isnan(v));
  out[1] = any(out[0]);
}
kernel void exchange(global atomic_float *cell, global float *expected, global int *out) {
  out[0] = atomic_compare_exchange_strong(cell, expected, 2.0f);
  out[1] = atomic_compare_exchange_strong(cell, expected, 3.0f);
}
"""


@pytest.fixture(scope="module", params=["forward", "there and back"])
def program(request):
    spirv = mapdb.to_spirv(tools.compile_opencl(SOURCE, "-O1"))
    if request.param != "forward":
        spirv = mapdb.to_spirv(mapdb.to_llvm(spirv, target_env="CL2.0"))
    return pocl.build(spirv)


def test_a_dimension_out_of_range_has_size_one_and_id_zero(program):
    _, out = pocl.run(program, "dimensions", np.array([0, 3, 0xFFFFFFFF], "u4"), np.full(11, 9, "u8"))
    assert out.tolist() == [1, 0, 1] * 3 + [1, 0]


def test_saturation_between_signed_and_unsigned(program):
    _, out = pocl.run(program, "saturation", np.array([-5, 300], "i4"), np.zeros(8, "i8"))
    assert out.tolist() == [0, 0, 0, 127, 2**31 - 1, 2**32 - 5, -5, 127]


def test_three_lanes_take_three_elements(program):
    _, out = pocl.run(program, "three_lanes", np.arange(8, dtype="f4"), np.full(8, -1, "f4"))
    assert out.tolist() == [-1, -1, -1, 5, 4, 3, -1, -1]


def test_true_is_one_in_a_scalar_and_all_bits_in_a_vector(program):
    _, out = pocl.run(program, "truths", np.array([np.nan, 1], "f4"), np.zeros(8, "i4"))
    assert out.tolist() == [1, 0, -1, 0, -1, 0, 1, 0]


def test_a_failed_exchange_of_floats_updates_what_was_expected(program):
    cell, expected, out = pocl.run(
        program, "exchange", np.array([1], "f4"), np.array([7], "f4"), np.zeros(2, "i4")
    )
    assert (cell.tolist(), expected.tolist(), out.tolist()) == ([3], [1], [0, 1])
