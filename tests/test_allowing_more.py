"""Allowing more extensions never breaks a module."""

import random

import pytest
from extensions import (
    test_abort,
    test_alias_scopes,
    test_composites,
    test_function_pointers,
    test_gather_scatter,
    test_inline_assembly,
    test_variable_length_arrays,
)
from test_front_ends import TABLES
from to_spirv.emitting import function

import mapdb
from mapdb.translate.options import Options
from support import tools
from support.trips import HEADER

EVERY = sorted(Options().grammar.kernel_extensions())


def on(type, body):
    return function(
        f"%x = load {type}, ptr %p\n{body}\nstore {type} %y, ptr %p", "ptr %p, ptr addrspace(1) %g"
    )


# Each module, and the extensions that it cannot do without.
MODULES = {
    "bfloat sum": (on("bfloat", "%y = fadd bfloat %x, %x"), ["SPV_KHR_bfloat16"]),
    "bfloat root": (
        on("bfloat", "%y = call bfloat @llvm.sqrt.bf16(bfloat %x)"),
        ["SPV_KHR_bfloat16", "SPV_INTEL_bfloat16_arithmetic"],
    ),
    "fast math": (on("float", "%m = fmul fast float %x, %x\n%y = fadd contract float %m, %x"), []),
    "fma": (on("half", "%y = call half @llvm.fma.f16(half %x, half %x, half %x)"), []),
    "odd width": (on("i24", "%y = call i24 @llvm.smax.i24(i24 %x, i24 7)"), []),
    "four bits": (on("i4", "%y = call i4 @llvm.ctpop.i4(i4 %x)"), []),
    "wide": (on("i128", "%d = udiv i128 %x, 3\n%y = call i128 @llvm.ctlz.i128(i128 %d, i1 false)"), []),
    "odd length": (on("<5 x float>", "%y = call <5 x float> @llvm.fabs.v5f32(<5 x float> %x)"), []),
    "one lane": (on("<1 x i64>", "%y = mul <1 x i64> %x, %x"), []),
    "pointers": (on("<3 x ptr>", "%y = getelementptr i16, <3 x ptr> %x, i32 1"), []),
    "reversed bits": (on("i16", "%y = call i16 @llvm.bitreverse.i16(i16 %x)"), []),
    "frozen": (on("i32", "%s = shl i32 %x, %x\n%y = freeze i32 %s"), []),
    "atomic": (on("i32", "%y = atomicrmw nand ptr addrspace(1) %g, i32 %x seq_cst"), []),
    "expected": (on("i1", "%y = call i1 @llvm.expect.i1(i1 %x, i1 true)\ncall void @llvm.trap()"), []),
    "copy": (function("call void @llvm.memset.p0.i64(ptr %p, i8 1, i64 12, i1 false)", "ptr %p"), []),
    "tables": (TABLES, []),
    "splat": (test_composites.SPLAT, []),
    "scopes": (test_alias_scopes.module(), []),
    "scopes of a call": (
        function(
            "%x = atomicrmw add ptr addrspace(1) %g, i32 1 monotonic, !noalias !0", "ptr addrspace(1) %g"
        )
        + test_alias_scopes.LISTS,
        [],
    ),
    "registers": ("define spir_kernel void @k() !RegisterAllocMode !0 { ret void }\n!0 = !{!{i32 96}}", []),
    "abort": (test_abort.STRUCT, [test_abort.EXTENSION]),
    "assembly": (test_inline_assembly.PROGRAM, [test_inline_assembly.EXTENSION]),
    "call": (test_function_pointers.CALL.replace("SPACE", ""), [test_function_pointers.EXTENSION]),
    "pair": (test_gather_scatter.COPY, []),
    "list": (
        test_variable_length_arrays.LIST.replace("SIZE", "i32 2"),
        [test_variable_length_arrays.EXTENSION],
    ),
    "blur": ((tools.ROOT / "examples/blur.ll").read_text(), []),
}


@pytest.mark.parametrize("name", MODULES)
def test_a_module_goes_there_and_back_with_any_more_extensions(name):
    text, needed = MODULES[name]
    llvm = text if "target triple" in text else HEADER + text
    chance = random.Random(name)
    extras = [[], ["all"], EVERY, *[chance.sample(EVERY, len(EVERY) // 2) for _ in range(4)]]
    cases = [(["all"], "1.1"), *[(extra, chance.choice(["1.1", "1.6"])) for extra in extras]]
    for extra, version in cases:
        mapdb.to_llvm(mapdb.to_spirv(llvm, extensions=[*needed, *extra], max_version=version))
