"""`mapdb audit --device`, `mapdb-spirv --device` and their Python forms."""

import functools
import json
import os
import re
import subprocess
import sys

import pytest

import mapdb
from support import tools
from support.commands import invoke

SOURCE = """#pragma OPENCL EXTENSION cl_khr_fp16 : enable
__attribute__((noinline)) static float helper(float x) { return sqrt((double)x * 1.1); }
#define ADD(p, order) atomic_fetch_add_explicit(p, 1, order, memory_scope_work_group)
kernel void plain(global int *p) { atomic_add(p, 1); barrier(2); mem_fence(1); }
kernel void wide(global float *p) { p[0] = helper(p[1]); }
kernel void small(global half *p) { p[0] = sin(p[1]); }
kernel void stores_halves(global half *p, float x) { vstore_half(x, 0, p); }
kernel void voting(global int *p) { p[0] = sub_group_non_uniform_all(p[1]); }
kernel void ordered(global atomic_int *p) { ADD(p, memory_order_acquire); }
kernel void any_order(global atomic_int *p, int o) { ADD(p, o); }
kernel void volume(write_only image3d_t image) { write_imagef(image, (int4)0, (float4)0); }
kernel void bits(global int *p) { p[0] = bitfield_extract_signed(p[1], 2u, 3u); }
kernel void vendor(global uint *p) { p[0] = amd_bfe(p[1], 2u, 3u); }
__attribute__((reqd_work_group_size(32, 32, 1))) kernel void large(global int *p) { p[0] = 1; }
kernel void roomy(global int *p) { local int a[20000]; a[p[0]] = 1; barrier(1); p[1] = a[p[2]]; }
"""
GPU = tools.ROOT / "examples/device.yaml"


@functools.cache
def compiled(*kernels, flags=()):
    lines = [
        line
        for line in SOURCE.splitlines()
        if not kernels or any(f"void {name}(" in line for name in kernels)
    ]
    return tools.compile_opencl("\n".join(lines), "-O1", *flags, std="CL3.0")


@functools.cache
def verdicts(device):
    return {each.kernel: each for each in mapdb.check_device(compiled(flags=("-g",)), device)}


@pytest.mark.parametrize(
    ("device", "kernel", "runs", "lacks"),
    [
        ("opencl1.2", "plain", "yes", []),
        ("opencl2.0", "stores_halves", "yes", []),
        ("opencl1.2", "small", "no", ["cl_khr_fp16"]),
        (
            "opencl1.2",
            "ordered",
            "no",
            ["__opencl_c_atomic_order_acq_rel", "__opencl_c_generic_address_space"],
        ),
        ("opencl2.0", "ordered", "yes", []),
        ("opencl2.0", "any_order", "yes", []),
        ("opencl3.0", "plain", "yes", []),
        ("opencl3.0", "bits", "no", ["cl_khr_extended_bit_ops"]),
        ("opencl3.1", "bits", "yes", []),
        (GPU, "small", "yes", []),
        (GPU, "voting", "no", ["SPIR-V 1.3", "cl_khr_subgroup_non_uniform_vote"]),
        (GPU, "any_order", "unknown", ["__opencl_c_atomic_order_acq_rel", "__opencl_c_atomic_order_seq_cst"]),
        (GPU, "volume", "no", ["cl_khr_3d_image_writes or __opencl_c_3d_image_writes"]),
        (GPU, "vendor", "no", ["cl_amd_media_ops"]),
        (GPU, "large", "no", ["work-groups of 1024"]),
        (GPU, "roomy", "no", ["80000 bytes of local memory"]),
    ],
)
def test_a_kernels_verdict(device, kernel, runs, lacks):
    verdict = verdicts(device)[kernel]
    assert (verdict.runs, sorted({lack.lacks for lack in verdict.lacks})) == (runs, lacks)


def test_a_lack_names_its_capability_builtin_function_and_line():
    found = {(e.lacks, e.reason, e.needed_by, e.function, e.line) for e in verdicts(GPU)["wide"].lacks}
    assert ("__opencl_c_fp64 or cl_khr_fp64", "capability Float64", "sqrt(double)", "helper", 2) in found


def test_the_command_lists_them_and_fails(tmp_path):
    (tmp_path / "k.bc").write_bytes(compiled("plain", "bits"))
    table = invoke("audit", tmp_path / "k.bc", "--device=opencl1.2", status=1).stdout
    assert re.search(
        r"cl_khr_extended_bit_ops +capability BitInstructions +bitfield_extract_signed\(.*\) +bits", table
    )
    assert table.endswith("1 of 2 kernels can run on opencl1.2: 50.00%\n")
    report = json.loads(invoke("audit", tmp_path / "k.bc", "--device", GPU, "--format=json").stdout)
    assert [(row["kernel"], row["runs"]) for row in report["kernels"]] == [("plain", "yes"), ("bits", "yes")]


def test_spirv_is_judged_as_it_is():
    plain = mapdb.to_spirv(compiled("plain"), max_version="1.0")
    (verdict,) = mapdb.check_device(plain, "opencl1.2")
    assert {(lack.lacks, lack.needed_by) for lack in verdict.lacks} == {
        ("OpenCL 2.0", "OpAtomicIAdd"),
        ("OpenCL 2.0", "OpMemoryBarrier"),
    }
    assert mapdb.check_device(plain, "opencl2.0")[0].runs == "yes"


MODULE = """OpCapability Addresses
OpCapability Kernel
{}
OpMemoryModel Physical{} OpenCL
OpEntryPoint Kernel %k "k"
%void = OpTypeVoid
%type = OpTypeFunction %void
%k = OpFunction %void None %type
%entry = OpLabel
{}
OpReturn
OpFunctionEnd"""
POINTERS = 'OpCapability FunctionPointersINTEL\nOpExtension "SPV_INTEL_function_pointers"'


@pytest.mark.parametrize(
    ("parts", "version", "device", "expected"),
    [
        (("", 64, ""), "1.3", GPU, ("k", "no", "SPIR-V 1.3")),
        (("", 32, ""), "1.0", GPU, ("k", "no", "32-bit addresses")),
        (
            ("", 64, "%c = OpFunctionCall %void %k"),
            "1.0",
            GPU,
            ("k", "no", "what no version of OpenCL allows"),
        ),
        (("OpCapability Pipes", 64, ""), "1.0", GPU, ("(the rest of the module)", "no", "__opencl_c_pipes")),
        (
            (POINTERS, 64, ""),
            "1.0",
            GPU,
            ("(the rest of the module)", "unknown", "SPV_INTEL_function_pointers"),
        ),
        (
            (POINTERS, 64, ""),
            "1.0",
            "opencl3.0",
            ("(the rest of the module)", "no", "SPV_INTEL_function_pointers"),
        ),
    ],
)
def test_what_holds_back_a_whole_module(parts, version, device, expected):
    last = mapdb.check_device(tools.assemble(MODULE.format(*parts), version), device)[-1]
    assert (last.kernel, last.runs, *{lack.lacks for lack in last.lacks}) == expected


def synchronisation(spirv):
    """The scopes and semantics of each atomic and barrier."""
    found = re.findall(
        r"Op(AtomicIAdd|\w+Barrier)(?: %uint %\w+(?= %uint_))?((?: %uint_\d+)+)", tools.disassemble(spirv)
    )
    return {name: [int(number) for number in re.findall(r"\d+", operands)] for name, operands in found}


def test_opencl_1_2_gets_device_scope_atomics_and_sequentially_consistent_barriers():
    spirv = mapdb.to_spirv(compiled("plain"), device="opencl1.2")
    tools.run("spirv-val", "--target-env", "opencl1.2", "-", stdin=spirv)
    assert synchronisation(spirv) == {
        "AtomicIAdd": [1, 0x200, 1],
        "ControlBarrier": [2, 2, 0x210],
        "MemoryBarrier": [2, 0x110],
    }


def test_the_least_opencl_3_device_gets_barriers_that_acquire_and_release():
    spirv = mapdb.to_spirv(compiled("plain"), device="opencl3.0")
    assert synchronisation(spirv) == {
        "AtomicIAdd": [2, 0x200, 1],
        "ControlBarrier": [2, 2, 0x208],
        "MemoryBarrier": [2, 0x108],
    }


def test_an_order_that_spv_ir_states_is_never_weakened():
    llvm = """target triple = "spir64"
    declare spir_func void @__spirv_ControlBarrier(i32, i32, i32)
    define spir_kernel void @k() {
      call spir_func void @__spirv_ControlBarrier(i32 2, i32 2, i32 528)
      ret void
    }"""
    with pytest.raises(mapdb.UnsupportedError, match=r"lacks fence_order_seq_cst .*OpControlBarrier in k"):
        mapdb.to_spirv(llvm, device="opencl3.0")


def test_the_device_chooses_the_version_and_the_extensions():
    warnings = []
    llvm = compiled("bits", flags=("-g",))
    spirv = mapdb.to_spirv(llvm, device=GPU, on_warning=warnings.append)
    text = tools.disassemble(spirv)
    tools.validate(spirv)
    assert re.findall(r'OpExtension "(\w+)"', text) == ["SPV_KHR_bit_instructions"]
    assert "OpLine" in text and "DebugInfo" not in text
    assert any("debug" in warning.lower() for warning in warnings)
    assert mapdb.check_device(spirv, GPU)[0].runs == "yes"
    with pytest.raises(mapdb.UnsupportedError, match="lacks cl_khr_extended_bit_ops"):
        mapdb.to_spirv(llvm, device="opencl3.0", extensions=["+all"])


@pytest.mark.parametrize("debug_format", ["ocl-100", "nonsemantic-shader-100"])
def test_a_value_that_only_a_debugger_would_see_needs_nothing(debug_format):
    source = "kernel void k(global int *p) { double unused = 1.5; long wide = 2; p[0] = 1; }"
    llvm = tools.compile_opencl(source, "-O1", "-g", target="spir", std="CL1.2")
    spirv = mapdb.to_spirv(llvm, device="opencl1.2-embedded", debug_format=debug_format)
    tools.run("spirv-val", "--target-env", "opencl1.2embedded", "-", stdin=spirv)
    assert "OpLine" in tools.disassemble(spirv)


def test_debug_information_takes_the_format_that_the_device_reads(tmp_path):
    (tmp_path / "gpu.yaml").write_text(
        "opencl: 3.0\nspirv: 1.2\nextensions: cl_khr_spirv_extended_debug_info"
    )
    llvm, warnings = compiled("plain", flags=("-g",)), []
    options = {"debug_format": "nonsemantic-shader-100", "on_warning": warnings.append}
    text = tools.disassemble(mapdb.to_spirv(llvm, device=tmp_path / "gpu.yaml", **options))
    assert "DebugLocalVariable" in text and "NonSemantic" not in text
    assert "gives way to OpenCL.DebugInfo.100" in warnings[0]


def test_the_translator_refuses_with_the_cause(tmp_path):
    (tmp_path / "k.bc").write_bytes(compiled("voting"))
    command = [sys.executable, "-m", "mapdb.cli.spirv_main", "k.bc", "--device", GPU]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert (done.returncode, (tmp_path / "k.spv").exists()) == (1, False)
    assert "Example GPU lacks SPIR-V 1.3" in done.stderr
    assert "cl_khr_subgroup_non_uniform_vote (capability GroupNonUniformVote" in done.stderr


def test_the_verdicts_agree_with_what_pocl_builds(tmp_path):
    vendors = tools.TOOLS / "pocl/etc/OpenCL/vendors"
    if not vendors.is_dir():
        tools.missing("PoCL")
    pytest.importorskip("pyopencl")
    tools.tool("clinfo")
    settings = {"OCL_ICD_VENDORS": str(vendors), "POCL_DEVICES": "cpu", "POCL_CACHE_DIR": str(tmp_path)}
    script = [sys.executable, tools.ROOT / "benchmarks/drivers.py", "--clang", tools.tool("clang-22")]
    command = [*script, "--per-chapter=1", "-o", tmp_path / "results.json"]
    subprocess.run(
        command, env=os.environ | settings | {"PYOPENCL_NO_CACHE": "1"}, capture_output=True, check=True
    )
    results = json.loads((tmp_path / "results.json").read_text())
    assert len({each["chapter"] for each in results}) > 20
    assert {(each["runs"], each["built"]) for each in results} == {("yes", True), ("no", False)}
