"""Each extension whose LLVM form is metadata, an attribute, an annotation or an intrinsic."""

import re

import pytest
from to_spirv.emitting import binary, emitted, function, kernel

import mapdb
from support import assembly, tools

POINTER = "ptr addrspace(1) %p"


def attached(text, parameters=""):
    return kernel("", parameters, text)


def plain_function(text):
    return function("").replace(") {", f") {text} {{")


def looping(*properties, header="br i1 %again, label %body, label %done", body=""):
    blocks = f"br label %head\nhead:\n{header}\nbody:\n{body}\nbr label %head, !llvm.loop !0\ndone:"
    nodes = "".join(f", !{{{each}}}" for each in properties)
    return function(f"%array = alloca [8 x i32]\n{blocks}", "i1 %again") + f"!0 = distinct !{{!0{nodes}}}\n"


def annotating(text, body, parameters=POINTER):
    """`TEXT` in the body stands for the operands after the thing annotated."""
    spelt = text.replace('"', "\\22")
    return kernel(body.replace("TEXT", "ptr @text, ptr null, i32 0"), parameters) + (
        f'@text = private constant [{len(text) + 1} x i8] c"{spelt}\\00", section "llvm.metadata"\n'
        "declare void @llvm.var.annotation.p0.p0(ptr, ptr, ptr, i32, ptr)\n"
        "declare ptr addrspace(1) @llvm.ptr.annotation.p1.p0(ptr addrspace(1), ptr, ptr, i32, ptr)\n"
        "declare i32 @llvm.annotation.i32.p0(i32, ptr, ptr, i32)\n"
    )


def on_variable(text):
    return annotating(text, "%v = alloca i32\ncall void @llvm.var.annotation.p0.p0(ptr %v, TEXT, ptr null)")


def on_pointer(text):
    return annotating(
        text,
        "%v = getelementptr i32, ptr addrspace(1) %p, i64 1\n"
        "%q = call ptr addrspace(1) @llvm.ptr.annotation.p1.p0(ptr addrspace(1) %v, TEXT, ptr null)\n"
        "store i32 0, ptr addrspace(1) %q",
    )


def calling(name, result, *arguments, attributes=""):
    types = [argument.split()[0] for argument in arguments]
    call = f"call {result} @{name}({', '.join(arguments)}) {attributes}"
    body = call if result == "void" else f"%v = {call}\nret {result} %v"
    return function(body, ", ".join(arguments), result) + f"declare {result} @{name}({', '.join(types)})\n"


def variable(rest):
    return f"@v = addrspace(1) global i32 0{rest}\n"


def same(extension, make, form, spirv):
    """A form that comes back as it went."""
    return extension, make(form), spirv, form


def loop(form, spirv):
    return same("INTEL_fpga_loop_controls", looping, form, spirv)


def memory(form, spirv):
    return same("INTEL_fpga_memory_attributes", on_variable, form, spirv)


def kernel_form(extension, form, spirv):
    return same(f"INTEL_{extension}", attached, form, spirv)


def function_form(extension, form, spirv):
    return same(f"INTEL_{extension}", plain_function, form, spirv)


PIPE_STORAGE = """%spirv.ConstantPipeStorage = type { i32, i32, i32 }
@v = addrspace(1) global %spirv.ConstantPipeStorage { i32 4, i32 4, i32 1 }, !io_pipe_id !{i32 7}
%spirv.PipeStorage = type opaque
@holder = addrspace(1) global %spirv.PipeStorage addrspace(1)* bitcast (
  %spirv.ConstantPipeStorage addrspace(1)* @v to %spirv.PipeStorage addrspace(1)*)
"""
INDEXED = (
    "%at = getelementptr [8 x i32], ptr %array, i64 0, i64 1, !llvm.index.group !1\nstore i32 0, ptr %at"
)
CACHE_CONTROL = "!spirv.DecorationCacheControlINTEL !{!{i32 6442, i32 1, i32 2, i32 0}}"

# The extension, the module, what its SPIR-V holds without vendors' suffixes, and what it comes back with.
CASES = [
    kernel_form("kernel_attributes", "!max_work_group_size !{i32 8, i32 4, i32 2}", "MaxWorkgroupSize 8 4 2"),
    kernel_form("kernel_attributes", "!max_global_work_dim !{i32 2}", "MaxWorkDim 2"),
    kernel_form("kernel_attributes", "!no_global_work_offset !{}", "%k NoGlobalOffset"),
    kernel_form("kernel_attributes", "!num_simd_work_items !{i32 8}", "NumSIMDWorkitems 8"),
    kernel_form("kernel_attributes", "!scheduler_target_fmax_mhz !{i32 500}", "SchedulerTargetFmaxMhz 500"),
    kernel_form("kernel_attributes", '!ip_interface !{!"streaming"}', "StreamingInterface 0"),
    kernel_form(
        "kernel_attributes", '!ip_interface !{!"csr", !"wait_for_done_write"}', "RegisterMapInterface 1"
    ),
    (
        "INTEL_maximum_registers",
        attached("!RegisterAllocMode !{i32 2}"),
        "MaximumRegisters 2",
        "i32 6461, i32 2}",
    ),
    (
        "INTEL_maximum_registers",
        attached("!RegisterAllocMode !{!{i32 3}}"),
        "RegistersId %uint_3",
        "6462, !{i32 3}}",
    ),
    (
        "INTEL_maximum_registers",
        attached('!RegisterAllocMode !{!"AutoINTEL"}'),
        "Registers Auto",
        '6463, !"AutoINTEL"}',
    ),
    function_form("fpga_cluster_attributes", "!stall_enable !{i32 1}", "%f StallEnable"),
    function_form("fpga_cluster_attributes", "!stall_free !{i32 1}", "%f StallFree"),
    function_form("fpga_dsp_control", "!prefer_dsp !{i32 2}", "MathOpDSPMode 2 0"),
    function_form(
        "fpga_dsp_control", "!prefer_dsp !{i32 2} !propagate_dsp_preference !{i32 1}", "DSPMode 2 1"
    ),
    function_form(
        "fpga_invocation_pipelining_attributes", "!initiation_interval !{i32 3}", "InitiationInterval 3"
    ),
    function_form("fpga_invocation_pipelining_attributes", "!max_concurrency !{i32 4}", "MaxConcurrency 4"),
    function_form("fpga_invocation_pipelining_attributes", "!pipeline_kernel !{i32 0}", "PipelineEnable 0"),
    function_form("vector_compute", '"VCStackCall"', "%f StackCall"),
    function_form("vector_compute", '"VCSIMTCall"="5"', "%f SIMTCall 5"),
    kernel_form("vector_compute", '"VCFunction"', "%k VectorComputeFunction"),
    (
        "INTEL_vector_compute",
        attached('"VCFunction" "VCSLMSize"="64"'),
        "LocalMemorySize 64",
        '"VCSLMSize"="64"',
    ),
    (
        "INTEL_vector_compute",
        attached('"VCFunction" "VCNamedBarrierCount"="8"'),
        "BarrierCount 8",
        'Count"="8"',
    ),
    (
        "INTEL_vector_compute",
        attached('"VCFunction"', 'i32 "VCArgumentIOKind"="1" %a'),
        "%a FuncParamIOKind 1",
        'Kind"="1" %a',
    ),
    (
        "INTEL_vector_compute",
        attached('"VCFunction"', 'i32 "VCSingleElementVector" %a'),
        "%a SingleElementVector",
        '"VCSingleElementVector"',
    ),
    (
        "INTEL_vector_compute",
        variable(' "VCGlobalVariable" "VCByteOffset"="8"'),
        "VariableOffset 8",
        '"VCByteOffset"="8"',
    ),
    ("INTEL_vector_compute", variable(' "VCGlobalVariable" "VCVolatile"'), "%v Volatile", '"VCVolatile"'),
    (
        "INTEL_vector_compute,INTEL_fast_composite",
        plain_function('"VCFunction" "VCCallable"'),
        "CallableFunction",
        '"VCCallable"',
    ),
    (
        "INTEL_vector_compute,INTEL_float_controls2",
        attached('"VCFunction" "VCFloatControl"="145"'),
        "RoundingModeRTP 16",
        '"VCFloatControl"="145"',
    ),
    (
        "INTEL_runtime_aligned",
        attached("!kernel_arg_runtime_aligned !{i1 false, i1 true}", f"i32 %a, {POINTER}"),
        "%p FuncParamAttr RuntimeAligned",
        "!kernel_arg_runtime_aligned !{i1 false, i1 true}",
    ),
    (
        "INTEL_fpga_buffer_location",
        attached("!kernel_arg_buffer_location !{i32 -1, i32 3}", f"i32 %a, {POINTER}"),
        "%p BufferLocation 3",
        "!kernel_arg_buffer_location !{i32 -1, i32 3}",
    ),
    (
        "INTEL_fpga_buffer_location",
        on_pointer('{5921:"2"}'),
        "%v BufferLocation 2",
        "{sycl-buffer-location:2}",
    ),
    (
        "INTEL_fpga_argument_interfaces",
        attached("!spirv.ParameterDecorations !{!{!{i32 6177, i32 32}}}", POINTER),
        "%p MMHostInterfaceAddressWidth 32",
        "!{i32 6177, i32 32}",
    ),
    (
        "INTEL_fpga_latency_control",
        on_pointer('{6172:"1"}{6173:"0,1,5"}'),
        "%v LatencyControlConstraint 0 1 5",
        "{sycl-latency-anchor-id:1}{sycl-latency-constraint:0,1,5}",
    ),
    loop('!"llvm.loop.ii.count", i32 2', "InitiationInterval 2"),
    loop('!"llvm.loop.max_concurrency.count", i32 4', "MaxConcurrency 4"),
    loop('!"llvm.loop.intel.pipelining.enable", i32 0', "PipelineEnable 0"),
    loop('!"llvm.loop.coalesce.count", i32 3', "LoopCoalesce 3"),
    loop('!"llvm.loop.coalesce.enable"', "LoopCoalesce 0"),
    loop('!"llvm.loop.max_interleaving.count", i32 3', "MaxInterleaving 3"),
    loop('!"llvm.loop.intel.speculated.iterations.count", i32 4', "SpeculatedIterations 4"),
    loop('!"llvm.loop.fusion.disable"', "NoFusion"),
    loop('!"llvm.loop.intel.max_reinvocation_delay.count", i32 2', "MaxReinvocationDelay 2"),
    (
        "INTEL_unstructured_loop_controls",
        looping('!"llvm.loop.unroll.enable"', header="br label %body"),
        "OpLoopControl 1",
        '!{!"llvm.loop.unroll.enable"}',
    ),
    memory("{register:1}", "%v Register"),
    memory("{memory:MLAB}{bankwidth:4}{numbanks:2}", "%v Numbanks 2"),
    memory("{private_copies:3}{pump:2}{max_replicates:2}", "%v Doublepump"),
    memory("{simple_dual_port:1}{merge:key:depth}", '%v Merge "key" "depth"'),
    memory("{bank_bits:4,5}{force_pow2_depth:1}", "%v BankBits 4 5"),
    memory("{stride_size:4}{word_size:8}{true_dual_port}", "%v Wordsize 8"),
    (
        "INTEL_fpga_memory_attributes",
        on_variable('{5826:"DEFAULT"}{5826:"MLAB"}'),
        '%v Memory "MLAB"',
        '"{memory:MLAB}\\00',
    ),
    same("INTEL_fpga_memory_accesses", on_pointer, "{params:15}{cache-size:64}", "%v CacheSize 64"),
    (
        "INTEL_fpga_reg",
        annotating(
            "__builtin_intel_fpga_reg", "%v = call i32 @llvm.annotation.i32.p0(i32 %a, TEXT)", "i32 %a"
        ),
        "%v = OpFPGAReg %uint %a",
        "@llvm.annotation.i32.p0(i32 %a",
    ),
    (
        "INTEL_cache_controls",
        kernel(f"%x = load i32, {POINTER}, {CACHE_CONTROL}", POINTER),
        "CacheControlLoad 1 Streaming",
        "i32 0, !spirv.Decorations !{!{i32 6442, i32 1, i32 2}}",
    ),
    (
        "INTEL_global_variable_host_access",
        variable(', !spirv.Decorations !{!{i32 6188, i32 1, !"name"}}'),
        '%v HostAccess Read "name"',
        '!{i32 6188, i32 1, !"name"}',
    ),
    (
        "INTEL_fp_max_error",
        kernel("%v = fdiv float %a, %a, !fpmath !{float 2.5}", "float %a"),
        "%v FPMaxErrorDecoration 2.5",
        '!fpbuiltin-max-error !{!"2.500000"}',
    ),
    (
        "INTEL_fp_max_error",
        calling("llvm.fpbuiltin.sin.f32", "float", "float %a", attributes='"fpbuiltin-max-error"="4.0"'),
        "%v FPMaxErrorDecoration 4",
        '"fpbuiltin-max-error"="4.000000"',
    ),
    (
        "INTEL_fp_max_error",
        calling("_Z3cosf", "float", "float %a", attributes='"fpbuiltin-max-error"="0.5"'),
        "%v FPMaxErrorDecoration 0.5",
        '"fpbuiltin-max-error"="0.500000"',
    ),
    (
        "INTEL_fp_fast_math_mode",
        kernel("%v = fmul contract float %a, %a", "float %a"),
        "%v FPFastMathMode AllowContract",
        "fmul contract float",
    ),
    ("EXT_optnone", plain_function("noinline optnone"), "DontInline|OptNone", "optnone"),
    ("INTEL_optnone", plain_function("noinline optnone"), "DontInline|OptNone", "optnone"),
    (
        "KHR_expect_assume",
        calling("llvm.expect.i32", "i32", "i32 %a", "i32 %b"),
        "OpExpect %uint %a %b",
        "@llvm.expect.i32(i32 %a, i32 %b)",
    ),
    ("KHR_expect_assume", calling("llvm.assume", "void", "i1 %a"), "OpAssumeTrue %a", "@llvm.assume(i1 %a)"),
    (
        "EXT_arithmetic_fence",
        calling("llvm.arithmetic.fence.f32", "float", "float %a"),
        "OpArithmeticFence %float %a",
        "@llvm.arithmetic.fence.f32(float %a)",
    ),
    (
        "INTEL_usm_storage_classes",
        function("%v = addrspacecast ptr addrspace(5) %a to ptr addrspace(1)", "ptr addrspace(5) %a"),
        "OpPtrCastToCrossWorkgroup",
        "ptr addrspace(5) %a to",
    ),
]
# SPIRV-Tools cannot read these: it lacks the entry or some of its operands, or does not let it repeat.
BEYOND_SPIRV_TOOLS = [
    (
        "INTEL_global_variable_fpga_decorations",
        variable(", !spirv.Decorations !{!{i32 6190, i32 1}}"),
        "InitMode InitOnDeviceReset",
        "!{i32 6190, i32 1}",
    ),
    (
        "INTEL_cache_controls",
        on_pointer('{6443:"0,1"}{6443:"1,3"}'),
        "CacheControlStore 0 1",
        "!{i32 6443, i32 1, i32 3}",
    ),
    same("INTEL_io_pipes", variable, ", !io_pipe_id !{i32 7}", "IOPipeStorage 7"),
    (
        "INTEL_vector_compute,INTEL_float_controls2",
        plain_function('"VCFunction" "VCFloatControl"="1057"'),
        "FunctionDenormMode 16 0",
        '"VCFloatControl"="1057"',
    ),
    kernel_form("subgroup_requirements", "!intel_reqd_sub_group_size !{i32 -1}", " 6446 0"),
    function_form("loop_fuse", "!loop_fuse !{i32 3, i32 1}", "FuseLoopsInFunction 3 1"),
    loop(
        '!"llvm.loop.intel.loopcount_max", i64 9', " 16777216 4294967295 4294967295 9 0 4294967295 4294967295"
    ),
    (
        "INTEL_fpga_loop_controls",
        looping('!"llvm.loop.parallel_access_indices", !1, i32 5', body=INDEXED) + "!1 = distinct !{}",
        " 262144 1 ",
        '!{!"llvm.loop.parallel_access_indices", distinct !{}, i32 5}',
    ),
    (
        "INTEL_global_variable_decorations",
        variable(', !spirv.Decorations !{!{i32 6147, i32 1, !"name"}}'),
        'HostAccess 1 "name"',
        '!{i32 6147, i32 1, !"name"}',
    ),
    (
        "INTEL_optimization_hints",
        calling("llvm.assume", "void", "i1 %a"),
        '"SPV_INTEL_optimization_hints"',
        "@llvm.assume(i1 %a)",
    ),
    (
        "INTEL_arithmetic_fence",
        calling("llvm.arithmetic.fence.f32", "float", "float %a"),
        '"SPV_INTEL_arithmetic_fence"',
        "@llvm.arithmetic.fence.f32(float %a)",
    ),
]


def names_of(extensions):
    return [f"SPV_{name}" for name in extensions.split(",")]


def without_vendors(text):
    return re.sub(r"(?<=[a-zDGP])(INTEL|ALTERA|KHR|EXT)\b", "", text)


def with_nodes_inline(llvm):
    nodes = dict(re.findall(r"^(!\d+) = (.*)$", llvm, re.MULTILINE))
    for _ in range(3):
        llvm = re.sub(r"!\d+(?! =|\d)", lambda use: nodes[use[0]], llvm)
    return llvm


def each(cases):
    ids = [f"{case[0]}: {case[2]}" for case in cases]
    return pytest.mark.parametrize(("extensions", "llvm", "spirv", "back"), cases, ids=ids)


@each(CASES)
def test_the_form_gives_what_the_specification_says(extensions, llvm, spirv, back):
    assert spirv in without_vendors(emitted(llvm, extensions=names_of(extensions)))


@each(BEYOND_SPIRV_TOOLS)
def test_the_form_gives_its_words(extensions, llvm, spirv, back):
    module = binary(llvm, extensions=names_of(extensions))
    assert spirv in without_vendors(mapdb.spirv_to_text(module))
    assert mapdb.spirv_to_binary(mapdb.spirv_to_text(module)) == module


@each(CASES + BEYOND_SPIRV_TOOLS)
def test_the_form_comes_back_and_goes_again_without_a_warning(extensions, llvm, spirv, back):
    warnings = []
    options = {"extensions": names_of(extensions), "on_warning": warnings.append}
    first = mapdb.to_llvm(binary(llvm, **options), on_warning=warnings.append)
    assert back in with_nodes_inline(first)
    assert back in with_nodes_inline(mapdb.to_llvm(mapdb.to_spirv(first, **options)))
    # A floating-point mode is kept, but LLVM's optimiser does not heed it.
    assert [each for each in warnings if "comes back only as a note" not in each] == []


# llvm-spirv 19 has no fast_composite, and reads the id of a pipe only on a variable.
@each([case for case in CASES + BEYOND_SPIRV_TOOLS if not re.search("fast_composite|io_pipes", case[0])])
def test_llvm_spirv_reads_it_as_the_same_form(extensions, llvm, spirv, back, tmp_path):
    (tmp_path / "m.spv").write_bytes(binary(llvm, extensions=names_of(extensions)))
    bitcode = tools.run("llvm-spirv-19", "-r", "--spirv-target-env=SPV-IR", tmp_path / "m.spv", "-o", "-")
    assert back in with_nodes_inline(tools.run("llvm-dis-22", stdin=bitcode).decode())


@each(CASES + BEYOND_SPIRV_TOOLS)
def test_without_the_extension_a_hint_is_left_out_and_a_meaning_refused(extensions, llvm, spirv, back):
    if re.search(r"VCFloatControl|io_pipe_id|@v = .*spirv.Decorations|llvm.fpbuiltin", llvm):
        with pytest.raises(mapdb.UnsupportedError, match=r"--spirv-ext=\+SPV_"):
            binary(llvm)
    else:
        assert " Extension " not in mapdb.spirv_to_text(binary(llvm))


@pytest.mark.parametrize(("mode", "threads"), [(0, 0), (1, 8), (2, 4)])
def test_without_its_extension_a_register_mode_is_the_text_that_intels_driver_reads(mode, threads):
    text = emitted(attached(f"!RegisterAllocMode !{{i32 {mode}}}"))
    assert f'OpDecorate %k UserSemantic "num-thread-per-eu {threads}"' in text


@pytest.mark.parametrize("text", ["{1:2}", "{5827:many}", "{params:0}{cache-size:0}", "{", "", "{numbanks}"])
def test_an_annotation_that_asks_for_no_decoration_stays_text(text):
    extensions = names_of("INTEL_fpga_memory_attributes,INTEL_fpga_memory_accesses")
    assert re.findall(r"OpDecorate %v (.*)", emitted(on_pointer(text), extensions=extensions)) == [
        f'UserSemantic "{text}"'
    ]


def test_the_fields_of_an_annotation_are_parted_from_its_other_text():
    text = emitted(
        on_variable("{sizeinfo:4}{numbanks:2}{mine:1}"), extensions=["SPV_INTEL_fpga_memory_attributes"]
    )
    assert re.findall(r"OpDecorate %v ([NU].*)", without_vendors(text)) == [
        "Numbanks 2",
        'UserSemantic "{mine:1}"',
    ]


def test_precise_operations_are_not_fused():
    body = "%p = call float @llvm.fpbuiltin.fmul.f32(float %a, float %a)\n"
    body += "%s = call float @llvm.fpbuiltin.fadd.f32(float %p, float %a)"
    declared = "".join(
        f"declare float @llvm.fpbuiltin.{name}.f32(float, float)\n" for name in ("fmul", "fadd")
    )
    assert "ContractionOff" in emitted(
        kernel(body, "float %a") + declared, extensions=["SPV_INTEL_fp_max_error"]
    )


def test_a_precise_sine_and_cosine_are_stored_each_in_its_place():
    llvm = calling(
        "llvm.fpbuiltin.sincos.f32",
        "void",
        "float %a",
        "ptr %s",
        "ptr %c",
        attributes='"fpbuiltin-max-error"="1.0"',
    )
    text = emitted(llvm, extensions=["SPV_INTEL_fp_max_error"])
    assert re.findall(r" (sin|cos) %a\nOpStore (%\w)", text) == [("sin", "%s"), ("cos", "%c")]
    assert text.count("FPMaxErrorDecorationINTEL 1") == 2


def test_blocking_pipes_go_there_and_back():
    operands = 'target("spirv.Pipe", 0) %pipe, ptr addrspace(4) %to, i32 4, i32 4'
    llvm = function(
        f"call spir_func void @__read_pipe_2_bl({operands})", operands.removesuffix(", i32 4, i32 4")
    )
    llvm += 'declare spir_func void @__read_pipe_2_bl(target("spirv.Pipe", 0), ptr addrspace(4), i32, i32)'
    extensions = ["SPV_INTEL_blocking_pipes"]
    assert "ReadPipeBlockingINTEL" in mapdb.spirv_to_text(binary(llvm, extensions=extensions))
    assert f"@__read_pipe_2_bl({operands})" in mapdb.to_llvm(binary(llvm, extensions=extensions))


def test_constant_pipe_storage_keeps_the_id_of_its_pipe():
    spirv = binary(PIPE_STORAGE, extensions=["SPV_INTEL_io_pipes"])
    text = mapdb.spirv_to_text(spirv)
    assert re.search(r"Decorate (\d+) IOPipeStorageINTEL 7.*ConstantPipeStorage \d+ \1 ", text, re.DOTALL)
    assert "!io_pipe_id !{i32 7}" in with_nodes_inline(mapdb.to_llvm(spirv))


@pytest.mark.parametrize(("switch", "count"), [("i32 1", 1), ("i1 true", 1), ("i32 0", 0)])
def test_sycl_switches_a_decoration_that_has_no_operand(switch, count):
    llvm = attached(f"!spirv.ParameterDecorations !{{!{{!{{i32 6183, {switch}}}}}}}", POINTER)
    text = emitted(llvm, extensions=["SPV_INTEL_fpga_argument_interfaces"])
    assert text.count("StableKernelArgument") == count


def test_auxiliary_data_carries_the_attributes_of_a_variable():
    spirv = binary(variable(' "acme-size"="32" "acme-scope"'), preserve_auxdata=True)
    tools.validate(spirv)
    assert '"acme-size"="32"' in mapdb.to_llvm(spirv, preserve_auxdata=True)


@pytest.mark.parametrize(
    ("llvm", "warning"),
    [
        (looping('!"llvm.loop.unroll.enable"', header="br label %body"), "no exit of its own"),
        (
            looping('!"llvm.loop.unroll.enable"', header="switch i1 %again, label %body [i1 0, label %done]"),
            "switch",
        ),
        (looping('!"acme.loop.fast"'), "the loop property acme.loop.fast is not translated"),
        (looping('!"llvm.loop.ii.count", i32 2'), "+SPV_INTEL_fpga_loop_controls keeps it"),
        (kernel(f"store i32 0, {POINTER}, !spirv.Decorations !{{}}", POINTER), "it has no result"),
        (function("") + "!spirv.ExecutionMode = !{!0}\n!0 = !{ptr @f, i32 31}", "@f is no kernel"),
    ],
)
def test_a_hint_that_has_no_place_gets_a_warning(llvm, warning):
    warnings = []
    binary(llvm, on_warning=warnings.append)
    assert [warning in each for each in warnings] == [True]


def test_an_arrays_addresses_in_nested_loops_get_a_group_for_each():
    llvm = function(
        """%array = alloca [8 x i32]
        %other = alloca [8 x i32]
        br label %outer
        outer: br i1 %again, label %inner, label %done
        inner: br i1 %again, label %body, label %next
        body:
        %in = getelementptr [8 x i32], ptr %array, i64 0, i64 1, !llvm.index.group !{!0, !1}
        %beside = getelementptr [8 x i32], ptr %other, i64 0, i64 1
        br label %inner, !llvm.loop !3
        next: br label %outer, !llvm.loop !2
        done:
        %after = getelementptr [8 x i32], ptr %array, i64 0, i64 1""",
        "i1 %again",
    )
    for group in (0, 1):
        hint = f'!{{!"llvm.loop.parallel_access_indices", !{group}}}'
        llvm += f"!{group} = distinct !{{}}\n!{group + 2} = distinct !{{!{group + 2}, {hint}}}\n"
    back = mapdb.to_llvm(binary(llvm, extensions=["SPV_INTEL_fpga_loop_controls"]))
    [(marked, groups)] = re.findall(r"(%\w+) = getelementptr .*!llvm.index.group (!\d+)", back)
    listed = re.findall(r'parallel_access_indices", (!\d+)', back)
    assert marked == "%in"
    assert len(listed) == 2
    assert sorted(re.search(rf"{groups} = !{{(.*)}}", back)[1].split(", ")) == sorted(listed)


def test_a_variable_of_vector_compute_may_be_private():
    llvm = '@v = internal global i32 7 "VCGlobalVariable"\n' + function(
        "%x = load i32, ptr @v\nret i32 %x", "", "i32"
    )
    spirv = binary(llvm, extensions=["SPV_INTEL_vector_compute"])
    assert re.search(r"%v = OpVariable \S+ Private", tools.disassemble(spirv))
    assert "@v = internal global i32 7" in mapdb.to_llvm(spirv)
    with pytest.raises(mapdb.UnsupportedError, match="private address space"):
        binary(llvm)


def test_a_prefetch_through_an_untyped_pointer_counts_bytes():
    llvm = function(f"call spir_func void @_Z8prefetchPU3AS1Kfm({POINTER}, i64 %n)", f"{POINTER}, i64 %n")
    llvm += "declare spir_func void @_Z8prefetchPU3AS1Kfm(ptr addrspace(1), i64)"
    extensions = ["SPV_KHR_untyped_pointers"]
    assert re.search(
        r"(%\d+) = OpIMul %ulong %n %ulong_4\nOpUntypedPrefetchKHR %p \1",
        emitted(llvm, extensions=extensions),
    )
    back = mapdb.to_llvm(binary(llvm, extensions=extensions))
    assert re.search(
        r"(%\d+) = mul i64 %n, 4\n.*@_Z8prefetchPU3AS1K[ch]m\(ptr addrspace\(1\) %p, i64 \1\)", back
    )


def test_llvm_spirvs_decoration_for_runtime_alignment_goes_on_as_the_specified_attribute():
    extensions = ["SPV_INTEL_runtime_aligned"]
    theirs = binary(
        attached("!spirv.ParameterDecorations !{!{!{i32 5940, i32 1}}}", POINTER), extensions=extensions
    )
    ours = mapdb.to_spirv(mapdb.to_llvm(theirs, target_env="SPV-IR"), extensions=extensions)
    tools.validate(ours)
    assert "%p FuncParamAttr RuntimeAligned" in tools.disassemble(ours)


@pytest.mark.parametrize("body", ["%v = OpVariable %p_pair Function", ""])
def test_a_members_decorations_annotate_it_in_each_local_variable(body):
    warnings = []
    llvm = assembly.converted(
        body,
        declarations="%pair = OpTypeStruct %i32 %i32\n%p_pair = OpTypePointer Function %pair",
        header="OpMemberDecorate %pair 1 NumbanksINTEL 2\nOpMemberDecorate %pair 1 RegisterINTEL",
        options={"on_warning": warnings.append},
    )
    assert ("{register:1}{numbanks:2}" in llvm, len(warnings)) == ((True, 0) if body else (False, 1))


def test_a_hint_on_a_constant_does_not_stop_the_way_back():
    warnings = []
    assembly.converted("", header="OpDecorate %c1 RegisterINTEL", options={"on_warning": warnings.append})
    assert warnings == ["the decoration RegisterALTERA of a type or constant is left out"]
