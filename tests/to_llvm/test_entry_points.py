"""Kernels, their metadata and execution modes, and the attributes of functions."""

import re

import pytest

import mapdb
from support.assembly import converted, module

SIGNATURE = "%signature = OpTypeFunction %void %g_i32"


def procedure(name, body=""):
    start = f"%{name} = OpFunction %void None %signature\n%{name}_p = OpFunctionParameter %g_i32"
    return f"{start}\n%{name}_entry = OpLabel\n{body}\nOpReturn\nOpFunctionEnd\n"


def caller(name, callee):
    return procedure(name, f"%{name}_call = OpFunctionCall %void %{callee} %{name}_p")


def definitions(header, *functions):
    text = mapdb.to_llvm(module("".join(functions), declarations=SIGNATURE, header=header))
    return re.findall(r"define (.*) void @(\S+)\(", text), text


def attachment(text, name):
    return re.search(rf"(?m)^{re.search(rf'!{name} (![0-9]+)', text)[1]} = !{{(.*)}}", text)[1]


WRAPPED = """OpEntryPoint Kernel %outer "k"
    OpExecutionMode %outer LocalSize 1 2 3
    OpName %outer_p "p"
    OpDecorate %inner LinkageAttributes "k" Export"""
INNER = procedure("inner", "OpStore %inner_p %c7")


def test_a_wrapper_merges_with_the_function_of_its_name():
    found, text = definitions(WRAPPED, INNER, caller("outer", "inner"))
    assert found == [("spir_kernel", "k")]
    assert "store i32 7, ptr addrspace(1) %p" in text
    assert attachment(text, "reqd_work_group_size") == "i32 1, i32 2, i32 3"


def test_a_wrapped_function_that_others_call_stays_a_function():
    header = f'{WRAPPED}\nOpDecorate %other LinkageAttributes "other" Export'
    found, _ = definitions(header, INNER, caller("outer", "inner"), caller("other", "inner"))
    assert found == [("internal spir_func", "k.body"), ("spir_kernel", "k"), ("spir_func", "other")]


def test_a_kernel_that_calls_a_function_of_another_name_is_no_wrapper():
    found, _ = definitions(WRAPPED.replace('"k" Export', '"work" Export'), INNER, caller("outer", "inner"))
    assert found == [("spir_func", "work"), ("spir_kernel", "k")]


def test_each_name_of_an_entry_point_is_a_kernel():
    header = 'OpEntryPoint Kernel %inner "a"\nOpEntryPoint Kernel %inner "b"\nOpName %inner "a"'
    found, _ = definitions(header, INNER)
    assert found == [("internal spir_func", "a.body"), ("spir_kernel", "a"), ("spir_kernel", "b")]


def test_execution_modes_are_kept():
    header = """OpEntryPoint Kernel %inner "k"
        OpExecutionModeId %inner LocalSizeHintId %c4 %c2 %c1
        OpExecutionMode %inner VecTypeHint 0x40005
        OpExecutionMode %inner ContractionOff
        OpExecutionMode %inner RoundingModeRTZ 32"""
    _, text = definitions(header, INNER)
    assert attachment(text, "work_group_size_hint") == "i32 4, i32 2, i32 1"
    assert attachment(text, "vec_type_hint") == "<4 x float> poison, i32 1"
    assert "!{ptr @k, i32 4463, i32 32}" in text
    assert "opencl.enable.FP_CONTRACT" not in text


def test_an_initializer_is_a_global_constructor():
    text = converted("", header='OpEntryPoint Kernel %f "f"\nOpExecutionMode %f Initializer')
    assert re.search(r"@llvm.global_ctors = appending .* i32 65535, ptr @f, ptr null", text)


def test_kernel_arguments_are_described():
    declarations = """%s = OpTypeStruct %i32
        %p_s = OpTypePointer Function %s
        %image = OpTypeImage %void 2D 1 1 0 0 Unknown ReadWrite
        %pipe = OpTypePipe WriteOnly"""
    header = """OpEntryPoint Kernel %f "f"
        OpName %s "struct.S"
        OpDecorate %a Volatile
        OpDecorate %a FuncParamAttr NoAlias
        OpDecorate %b FuncParamAttr Zext
        OpDecorate %c FuncParamAttr ByVal
        OpDecorate %d FuncParamAttr NoCapture"""
    parameters = "g_v4f32 a, i16 b, p_s c, image d, pipe e"
    text = converted(
        "", parameters, declarations=declarations, header=header, options={"argument_names": True}
    )
    assert "(ptr addrspace(1) noalias %a, i16 zeroext %b, ptr byval(%struct.S) %c, target(" in text
    assert attachment(text, "kernel_arg_addr_space") == "i32 1, i32 0, i32 0, i32 1, i32 1"
    listed = {
        "access_qual": ["none", "none", "none", "read_write", "write_only"],
        "type": ["float4*", "ushort", "struct S", "image2d_array_depth_t", "pipe"],
        "type_qual": ["volatile restrict", "", "", "", "pipe"],
        "name": list("abcde"),
    }
    for name, expected in listed.items():
        assert re.findall('!"(.*?)"', attachment(text, f"kernel_arg_{name}")) == expected


def test_recorded_type_names_replace_derived_ones():
    header = 'OpEntryPoint Kernel %f "f"\n%names = OpString "kernel_arg_type.f.vec<int, 4>*,size_t,"'
    text = converted("", "g_v4i32 a, i64 b", header=header)
    assert attachment(text, "kernel_arg_type") == '!"vec<int, 4>*", !"size_t"'
    assert attachment(text, "kernel_arg_base_type") == '!"int4*", !"long"'


@pytest.mark.parametrize(
    ("control", "expected"),
    [
        ("Inline", "alwaysinline nounwind"),
        ("Inline|DontInline", "noinline nounwind"),
        ("Pure", "nounwind memory(read)"),
        ("Const", "nounwind memory(none)"),
    ],
)
def test_function_controls(control, expected):
    assert f"attributes #0 = {{ {expected} }}" in converted("", control=control)


def test_other_decorations_of_parameters_become_metadata():
    text = converted("", "g_i32 a, g_i32 b", header="OpDecorate %b Restrict\nOpDecorateId %a AlignmentId %c8")
    assert "ptr addrspace(1) align 8 %a" in text
    assert re.search(r"= !\{i32 19\}", text)
    assert len(attachment(text, "spirv.ParameterDecorations").split(",")) == 2


@pytest.mark.parametrize(
    ("name", "restored"), [("spirv.llvm_bswap_i32", True), ("spirv.llvm_fshl_i32", False)]
)
def test_a_helper_is_an_intrinsic_again_if_its_signature_fits(name, restored):
    helper = """%helper = OpFunction %i32 None %signature
        %y = OpFunctionParameter %i32
        %start = OpLabel
        OpReturnValue %y
        OpFunctionEnd"""
    body = "%r = OpFunctionCall %i32 %helper %x\nOpReturnValue %r"
    text = converted(body, "i32 x", result="i32", functions=helper, header=f'OpName %helper "{name}"')
    assert ("call i32 @llvm.bswap.i32(i32 %x)" in text) == restored
    assert (name in text) != restored


def test_functions_that_lead_to_a_barrier_are_convergent():
    names = ("waits", "calls", "idle")
    header = "\n".join(f'OpDecorate %{name} LinkageAttributes "{name}" Export' for name in names)
    functions = (
        procedure("waits", "OpControlBarrier %c2 %c2 %c0"),
        caller("calls", "waits"),
        procedure("idle"),
    )
    _, text = definitions(header, *functions)
    groups = dict(re.findall(r"attributes (#\d) = (.*)", text))
    found = {name: groups[group] for name, group in re.findall(r"define .* @(\w+)\(.* (#\d)", text)}
    assert [name for name in names if "convergent" in found[name]] == ["waits", "calls"]
