"""No translation gives a floating-point operation more freedom than it had."""

import re

import pytest
from to_spirv.emitting import emitted, kernel

import mapdb
from mapdb.cli.translator.running import run
from support import assembly, tools

PARAMETERS = "ptr addrspace(1) %out, float %a, float %b, float %c, i1 %flag"
HELPER = "define internal spir_func float @same(float %x) {\nret float %x\n}\n"
TRAVELS = {
    "directly": "%x = fneg float %strict",
    "select": "%x = select i1 %flag, float %strict, float %c",
    "variable": "%v = alloca float\nstore float %strict, ptr %v\n%x = load float, ptr %v",
    "memory": "store float %strict, ptr addrspace(1) %out\n%x = load float, ptr addrspace(1) %out",
    "call": "%x = call spir_func float @same(float %strict)",
    "lane": "%l = insertelement <2 x float> poison, float %strict, i32 0\n"
    "%x = extractelement <2 x float> %l, i32 0",
}


def translated(first, way, second, **options):
    body = f"%strict = {first} float %a, %b\n{TRAVELS[way]}\n%r = {second} float %x, %c\n"
    return emitted(HELPER + kernel(body + "store float %r, ptr addrspace(1) %out", PARAMETERS), **options)


@pytest.mark.parametrize("way", TRAVELS)
@pytest.mark.parametrize("extensions", [[], ["SPV_KHR_float_controls2"]])
def test_a_strict_product_is_not_fused_with_a_relaxed_sum(way, extensions):
    text = translated("fmul", way, "fadd fast", extensions=extensions)
    assert "ContractionOff" in text
    assert re.findall(r"FPFastMathMode (\S+)", text) == ["NotNaN|NotInf|NSZ|AllowRecip"]


def test_two_relaxed_operations_may_still_fuse():
    text = translated("fmul contract", "variable", "fadd contract", extensions=["SPV_KHR_float_controls2"])
    assert "ContractionOff" not in text
    assert text.count("AllowContract") == 2


def test_each_freedom_is_withdrawn_by_itself():
    text = translated(
        "fadd contract", "select", "fadd reassoc contract", extensions=["SPV_KHR_float_controls2"]
    )
    assert re.findall(r"FPFastMathMode (\S+)", text) == ["AllowContract", "AllowContract"]


def test_a_strict_operation_does_not_take_the_kernels_relaxed_default():
    default = "!spirv.ExecutionMode = !{!0}\n!0 = !{ptr @k, i32 6028, float poison, i32 65536}\n"
    body = "%r = fadd float %a, %b\nstore float %r, ptr addrspace(1) %out"
    text = emitted(kernel(body, PARAMETERS) + default, extensions=["SPV_KHR_float_controls2"])
    assert "OpDecorate %r FPFastMathMode None" in text


@pytest.mark.parametrize(
    ("mode", "warned"),
    [("RoundingModeRTZ 32", True), ("DenormFlushToZero 32", True), ("RoundingModeRTE 32", False)],
)
def test_a_mode_that_llvm_would_ignore_is_reported(mode, warned):
    spirv = assembly.module(
        "%k = OpFunction %void None %type\n%entry = OpLabel\nOpReturn\nOpFunctionEnd",
        header=f'OpEntryPoint Kernel %k "k"\nOpExecutionMode %k {mode}',
        declarations="%type = OpTypeFunction %void",
    )
    warnings = []
    mapdb.to_llvm(spirv, on_warning=warnings.append)
    assert [mode.split()[0] in warning for warning in warnings] == ([True] if warned else [])


@pytest.mark.parametrize(
    ("mode", "count"),
    [
        ("RoundingModeINTEL 32 RTP", 1),
        ("DenormModeINTEL 32 FlushToZero", 1),
        ("DenormModeINTEL 32 Preserve", 0),
    ],
)
def test_a_functions_own_mode_is_reported_too(mode, count):
    warnings = []
    header = f"OpCapability FunctionFloatControlINTEL\nOpDecorate %f Function{mode}"
    assembly.converted("", header=header, options={"on_warning": warnings.append})
    assert len([warning for warning in warnings if "optimiser ignores" in warning]) == count


@pytest.mark.parametrize(
    ("type", "value", "bits"),
    [
        ("f32", "0x40400000", 0x40400000),
        ("f32", "0x1.8p1", 0x40400000),
        ("f64", "0x7FF8000000000001", 0x7FF8000000000001),
        ("f32", "-0.0", 0x80000000),
        ("f32", "-inf", 0xFF800000),
        ("f32", "1e-45", 1),
        ("f16", "1.5", 0x3E00),
        # Each lies just above halfway between two floats. As a double it is halfway, and would go down.
        ("f32", "1.00000005960464477539062500001", 0x3F800001),
        ("f16", "1.00048828125000000000000001", 0x3C01),
    ],
)
def test_a_specialised_float_is_bits_or_is_rounded_once(type, value, bits, tmp_path):
    width = type[1:]
    spirv = assembly.function(
        f"%r = OpBitcast %i{width} %value\nOpReturnValue %r",
        result=f"i{width}",
        header="OpDecorate %value SpecId 7",
        declarations=f"%value = OpSpecConstant %{type} 1",
    )
    source, output = tmp_path / "in.spv", tmp_path / "out.bc"
    source.write_bytes(spirv)
    assert run(["-r", f"--spec-const=7:{type}:{value}", str(source), "-o", str(output)], "mapdb-spirv") == 0
    folded = tools.run("opt-22", "-S", "-passes=instsimplify", output).decode()
    assert int(re.search(r"ret i\d+ (\S+)", folded)[1]) % (1 << int(width)) == bits
