"""Legalised kernels run on PoCL, and give what the unoptimised kernel or Python gives."""

import math
import re

import numpy as np
import pytest

import mapdb
from support import host, pocl, tools

# Each function is one that clang's optimiser rewrites with a type or an intrinsic that SPIR-V lacks.
SOURCE = """
static uint sum_below(uint n) { uint t = 0; for (uint i = 0; i < n; i++) t += i; return t; }
static ulong sum_of_squares(ulong n) { ulong t = 0; for (ulong i = 0; i < n; i++) t += i * i; return t; }
static uint pick(uint x, uint y) {
  switch (x & 3) { case 0: return y * 3; case 1: return y >> 2; case 2: return ~y; default: return y / 7; }
}
static uint any_above(uint4 v, uint limit) { int4 c = v > limit; return c.x | c.y | c.z | c.w ? 3 : 9; }
static uint swapped(uint x) { return x << 24 | (x & 0xff00) << 8 | (x >> 8 & 0xff00) | x >> 24; }
static uint rotated(uint x, uint n) { return x << (n & 31) | x >> (-n & 31); }
static uint added(uint x, uint y) { return x + y < x ? ~0u : x + y; }
static int order(int x, int y) { return (x > y) - (x < y); }
static uint narrow(uint x, uint y) { unsigned _BitInt(24) a = x, b = y | 1; return a * b + a / b; }
static ulong wide(ulong x, ulong y) { unsigned _BitInt(128) p = x; return p * y % (x | 1) + (p * y >> 70); }

kernel void run(global const ulong *in, global ulong *all) {
  ulong a = in[0], b = in[1];
  uint x = a, y = b;
  global ulong *out = all;
  uchar bytes[40];
  for (int i = 0; i < 40; i++) bytes[i] = 5;
  for (int i = 0; i < (x & 15); i++) bytes[i] = y;
  for (int i = 0; i < (y & 15); i++) bytes[i] = bytes[i + 3];
  *out++ = bytes[y % 17];
  *out++ = sum_below(x & 0x3ffff);
  *out++ = sum_of_squares(a & 0xffff);
  *out++ = pick(x, y);
  *out++ = any_above(*(global const uint4 *)in, 2);
  *out++ = swapped(x);
  *out++ = rotated(x, y);
  *out++ = added(x, y);
  *out++ = order(x, y);
  *out++ = narrow(x, y);
  *out++ = wide(a, b);
  *out++ = __builtin_bitreverse32(x) + __builtin_popcount(y) + __builtin_clzl(a | 1) + __builtin_ctzl(b | 64);
  *out++ = __builtin_mul_overflow((int)x, (int)y, (int *)&x);
}
"""
EDGES = [0, 1, 3, 32, 0x1FFFF, 0x80000000, 0xFFFFFFFF, 0x123456789ABCDEF6, 1 << 63, (1 << 64) - 1]


def built(llvm):
    spirv = mapdb.to_spirv(llvm)
    tools.validate(spirv)
    return pocl.build(spirv)


def test_optimised_beside_unoptimised():
    optimised = tools.compile_opencl(SOURCE, "-O2", "-S", std="CL1.2").decode()
    for expected in ("i33", "i65", "i24", "i128", "<4 x i1> .* to i4", "llvm.memset", "llvm.fshl"):
        assert re.search(expected, optimised)
    programs = [built(optimised), built(tools.compile_opencl(SOURCE, "-O0", std="CL1.2"))]
    for a in EDGES:
        for b in EDGES:
            numbers = np.array([a, b], "u8")
            fast, plain = (pocl.run(each, "run", numbers, np.zeros(13, "u8"))[1] for each in programs)
            assert fast.tolist() == plain.tolist(), (a, b)
            assert fast[10] == (a * b % (a | 1) + (a * b >> 70)) % (1 << 64)


def first(call):
    return f"%s = call {call}\n%r = extractvalue {call[: call.index('}') + 1]} %s, 0"


def second(call):
    return first(call)[:-1] + "1"


FREXP = "{double, i32} @llvm.frexp(double %x)"
MODF = "{double, double} @llvm.modf(double %x)"
SINCOS = "{double, double} @llvm.sincos(double %x)"
# LLVM that makes %r of %x, the type of %r, and the same in Python.
MATH = [
    (first(FREXP), "double", lambda x: math.frexp(x)[0]),
    (second(FREXP), "i32", lambda x: math.frexp(x)[1]),
    (first(MODF), "double", lambda x: math.modf(x)[0]),
    (second(MODF), "double", lambda x: math.modf(x)[1]),
    (first(SINCOS), "double", math.sin),
    (second(SINCOS), "double", math.cos),
    ("%r = call double @llvm.powi(double %x, i16 -3)", "double", lambda x: x**-3),
    ("%r = call double @llvm.ldexp(double %x, i64 -4294967295)", "double", lambda x: 0),
    ("%r = call double @llvm.atan2(double %x, double 2.0)", "double", lambda x: math.atan2(x, 2)),
    ("%r = call double @llvm.roundeven(double %x)", "double", round),
    ("%r = call i64 @llvm.lrint(double %x)", "i64", round),
    ("%r = call i64 @llvm.lround(double %x)", "i64", lambda x: math.trunc(x + math.copysign(0.5, x))),
    ("%r = call i8 @llvm.fptosi.sat(double %x)", "i8", lambda x: max(-128, min(127, int(x)))),
    ("%r = call i3 @llvm.fptosi.sat(double %x)", "i3", lambda x: max(-4, min(3, int(x)))),
    ("%r = fcmp olt double %x, 0.0", "i1", lambda x: -(x < 0)),
]


def test_math():
    helpers, calls = "", ""
    for index, (body, type, _) in enumerate(MATH):
        conversion = "fadd double %r, 0.0" if type == "double" else f"sitofp {type} %r to double"
        helpers += f"define internal spir_func double @m{index}(double %x) {{\n{body}\n"
        helpers += f"%d = {conversion}\nret double %d\n}}\n"
        calls += f"%v{index} = call spir_func double @m{index}(double %x)\n"
        calls += f"%p{index} = getelementptr double, ptr addrspace(1) %out, i32 {index}\n"
        calls += f"store double %v{index}, ptr addrspace(1) %p{index}\n"
    kernel = f"define spir_kernel void @run(ptr addrspace(1) %out, double %x) {{\n{calls}ret void\n}}"
    program = built(host.HEADER + helpers + kernel)
    for x in (2.5, -0.5, 3.75, -1000.25):
        (results,) = pocl.run(program, "run", np.zeros(len(MATH)), np.float64(x))
        assert results.tolist() == pytest.approx([expected(x) for _, _, expected in MATH])


def test_memory_and_contended_atomics():
    program = built(
        host.HEADER
        + """
    @table = internal addrspace(2) constant [2 x i24] [i24 1, i24 658188]
    define spir_kernel void @bytes(ptr addrspace(1) %p, i32 %n) {
      %p2 = getelementptr i8, ptr addrspace(1) %p, i32 2
      %p8 = getelementptr i8, ptr addrspace(1) %p, i32 8
      %p13 = getelementptr i8, ptr addrspace(1) %p, i32 13
      call void @llvm.memmove(ptr addrspace(1) %p2, ptr addrspace(1) %p, i32 %n, i1 false)
      call void @llvm.memmove(ptr addrspace(1) %p, ptr addrspace(1) %p2, i32 3, i1 false)
      call void @llvm.memset(ptr addrspace(1) %p8, i8 99, i32 3, i1 false)
      %v = load i24, ptr addrspace(2) getelementptr ([2 x i24], ptr addrspace(2) @table, i32 0, i32 1)
      store i24 %v, ptr addrspace(1) %p13, align 1
      ret void
    }
    define spir_kernel void @count(ptr addrspace(1) %p) {
      %old = atomicrmw uinc_wrap ptr addrspace(1) %p, i32 999 syncscope("device") monotonic
      ret void
    }"""
    )
    (data,) = pocl.run(program, "bytes", np.arange(17, dtype="u1"), np.int32(5))
    assert data.tolist() == [0, 1, 2, 1, 2, 3, 4, 7, 99, 99, 99, 11, 12, 12, 11, 10, 16]
    assert pocl.run(program, "count", np.zeros(1, "u4"), size=4096)[0].tolist() == [96]
