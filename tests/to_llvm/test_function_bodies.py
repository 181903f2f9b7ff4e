"""Control flow, memory, decorations and source lines."""

import re

import pytest

import mapdb
from support.assembly import converted, function
from support.host import Program
from support.llvm import llvm_bin


def test_a_phi_has_an_entry_for_each_edge():
    body = """OpSwitch %x %end 1 %end 0x100000000 %other 3 %end
        %other = OpLabel
        OpBranch %end
        %end = OpLabel
        %r = OpPhi %i32 %c4 %entry %c2 %other
        OpReturnValue %r"""
    text = converted(body, "i64 x", result="i32")
    assert "i64 4294967296, label %1" in text
    assert "phi i32 [ 4, %0 ], [ 4, %0 ], [ 4, %0 ], [ 2, %1 ]" in text


def test_blocks_may_be_out_of_dominance_order():
    body = """OpBranch %first
        %second = OpLabel
        OpStore %p %sum
        OpStore %p %sum
        OpReturn
        %first = OpLabel
        %x = OpLoad %i32 %p
        %sum = OpIAdd %i32 %x %c3
        OpBranch %second"""
    assert Program(converted(body, "p_i32 p")).run("f", b"\4\0\0\0") == [b"\7\0\0\0"]


@pytest.mark.parametrize(
    ("control", "expected"),
    [
        ("Unroll", '!"llvm.loop.unroll.enable"'),
        ("DontUnroll", '!"llvm.loop.unroll.disable"'),
        ("MaxIterations|PartialCount 9 4", '!"llvm.loop.unroll.count", i32 4'),
        ("DependencyLength 6", '!"llvm.loop.ivdep.safelen", i32 6'),
    ],
)
def test_loop_controls_go_on_the_branch_back(control, expected):
    body = f"""OpBranch %head
        %head = OpLabel
        OpLoopMerge %end %latch {control}
        OpBranchConditional %again %latch %end 9 1
        %latch = OpLabel
        OpBranch %head
        %end = OpLabel"""
    text = converted(body, "bool again")
    assert re.search(r"2:\n  br label %1, !llvm.loop", text)
    assert text.count("!llvm.loop !") == 1
    assert f"!{{{expected}}}" in text
    assert '!"branch_weights", i32 9, i32 1' in text


def test_flags_come_from_decorations_and_groups():
    header = """OpDecorate %group FPFastMathMode NotNaN|NSZ
        %group = OpDecorationGroup
        OpGroupDecorate %group %sum %less
        OpDecorate %product NoSignedWrap
        OpDecorate %product NoUnsignedWrap
        OpDecorate %sum NoContraction"""
    body = "%sum = OpFAdd %f32 %x %x\n%less = OpFOrdLessThan %bool %x %x\n%product = OpIMul %i32 %n %n"
    text = converted(body, "f32 x, i32 n", header=header)
    assert "fadd nnan nsz float %x, %x, !spirv.Decorations" in text
    assert "fcmp nnan nsz olt" in text
    assert "mul nuw nsw i32" in text


def test_a_copy_does_not_decorate_or_rename_its_source():
    header = 'OpName %sum "sum"\nOpName %copy "copy"\nOpDecorate %copy FPFastMathMode Fast'
    text = converted("%sum = OpFAdd %f32 %x %x\n%copy = OpCopyObject %f32 %sum", "f32 x", header=header)
    assert "%sum = fadd float" in text


def test_a_rounding_mode_is_never_dropped():
    header = "OpDecorate %narrow FPRoundingMode RTZ\nOpDecorate %sum FPRoundingMode RTP"
    body = "%narrow = OpFConvert %f16 %x\n%sum = OpFAdd %f32 %x %x"
    text = converted(body, "f32 x", header=header, options={"target_env": "SPV-IR"})
    assert "__spirv_FConvert_Rhalf_rtz" in text
    assert re.search("__spirv_FAdd.*_rtp", text)


def test_memory_operands():
    body = """%x = OpLoad %i32 %a Volatile|Aligned|Nontemporal 16
        OpCopyMemorySized %a %b %c8 Aligned 4 Volatile|Aligned 2"""
    text = converted(body, "p_i32 a, g_i32 b")
    assert "load volatile i32, ptr %a, align 16, !nontemporal" in text
    assert "@llvm.memcpy.p0.p1.i32(ptr align 4 %a, ptr addrspace(1) align 2 %b, i32 8, i1 true)" in text


def test_every_access_to_a_volatile_variable_is_volatile():
    body = """%v = OpVariable %p_v2i32 Function
        %lane = OpAccessChain %p_i32 %v %c1
        OpStore %lane %c1
        OpStore %p %c2"""
    text = converted(body, "p_i32 p", header="OpDecorate %v Volatile")
    assert "store volatile i32 1" in text
    assert "store i32 2" in text


@pytest.mark.parametrize(("size", "markers"), [(0, 2), (8, 2), (4, 0)])
def test_lifetimes_are_kept_only_for_whole_variables(size, markers):
    body = f"""%v = OpVariable %p_i64 Function
        %bytes = OpBitcast %p_i8 %v
        OpLifetimeStart %bytes {size}
        OpLifetimeStop %v 0"""
    assert converted(body).count("call void @llvm.lifetime") == markers


def test_pointers_and_numbers_of_one_size_are_bitcast():
    text = converted("%n = OpBitcast %v2i16 %p\n%q = OpBitcast %g_f32 %n", "g_i8 p", addressing="Physical32")
    assert re.findall(r"= (\w+) .* to (.*)", text) == [
        ("ptrtoint", "i32"),
        ("bitcast", "<2 x i16>"),
        ("bitcast", "i32"),
        ("inttoptr", "ptr addrspace(1)"),
    ]


UNTYPED = """%u = OpTypeUntypedPointerKHR Function
    %s = OpTypeStruct %i8 %f32"""
UNTYPED_BODY = """%v = OpUntypedVariableKHR %u Function %s
    %member = OpUntypedAccessChainKHR %u %s %v %c1
    OpStore %member %x
    %whole = OpExtInst %f32 %std modf %x %p
    %old = OpAtomicIAdd %i32 %p %c1 %c0 %c2
    %typed = OpBitcast %p_f32 %p
    %next = OpPtrAccessChain %p_f32 %typed %c1
    %distance = OpPtrDiff %i32 %member %v
    OpReturnValue %distance"""


@pytest.mark.parametrize("version", [14, 22])
def test_untyped_pointers_are_cast_only_where_llvm_has_pointees(version):
    options = {"target_env": "SPV-IR", "dialect": f"llvm{version}", "llvm_bin": llvm_bin(version)}
    text = converted(UNTYPED_BODY, "f32 x, u p", result="i32", declarations=UNTYPED, options=options)
    assert ("bitcast" in text) == (version == 14)
    assert "getelementptr float, " in text
    assert "__spirv_ocl_modffPf(" in text
    assert "__spirv_AtomicIAddPiiii(" in text
    assert re.search(r"sdiv exact i64 %\d+, 1\n", text)


def test_annotations():
    header = """OpDecorateString %v UserSemantic "on variable"
        OpMemberDecorateString %s 0 UserSemantic "on member"
        OpDecorateString %f UserSemantic "on function" """
    declarations = "%s = OpTypeStruct %i32\n%p_s = OpTypePointer Function %s"
    text = converted("%v = OpVariable %p_s Function", declarations=declarations, header=header)
    numbers = dict(re.findall(r'(@\d) = .* c"on (\w+)', text))
    assert numbers[re.search(r"call void @llvm.var.annotation.*?, ptr (@\d)", text)[1]] == "variable"
    assert numbers[re.search(r"call ptr @llvm.ptr.annotation.*?, ptr (@\d)", text)[1]] == "member"
    assert numbers[re.search(r"@llvm.global.annotations = .*ptr @f, ptr (@\d)", text)[1]] == "function"


def test_lines_hold_until_the_next_or_the_end_of_the_block():
    body = """OpLine %main 3 5
        %a = OpIAdd %i32 %x %c1
        OpLine %included 70 0
        %b = OpIAdd %i32 %x %c2
        OpBranch %next
        %next = OpLabel
        %c = OpIAdd %i32 %x %c3
        %again = OpFunctionCall %void %f %c"""
    warnings = []
    header = '%main = OpString "/src/main.cl"\n%included = OpString "more.h"'
    text = mapdb.to_llvm(function(body, "i32 x", header=header), on_warning=warnings.append)
    nodes = dict(re.findall(r"(?m)^(!\d+) = (.*)", text))
    first, second, call = [
        nodes[re.search(rf"{line}.*, !dbg (!\d+)", text)[1]] for line in ("%x, 1", "%x, 2", "call")
    ]
    assert "line: 3, column: 5" in first
    assert "line: 70" in second
    assert "line: 0" in call
    assert "add i32 %x, 3\n" in text
    assert '!DIFile(filename: "main.cl", directory: "/src")' in text
    assert "DILexicalBlockFile" in nodes[re.search(r"scope: (!\d+)", second)[1]]
    assert warnings == []


@pytest.mark.parametrize(
    ("mode", "expected"), [("DenormPreserve", "ret float 3.0"), ("RoundingModeRTZ", "fadd float")]
)
def test_specialised_values_are_worked_out_unless_a_mode_changes_rounding(mode, expected):
    parts = {"declarations": "%half = OpSpecConstant %f32 1.5", "header": f"OpExecutionMode %f {mode} 32"}
    assert expected in converted("%sum = OpFAdd %f32 %half %half\nOpReturnValue %sum", result="f32", **parts)


def test_a_long_chain_of_blocks_needs_no_recursion():
    count = 5000
    step = "OpBranch %b{1}\n%b{1} = OpLabel\n%x{1} = OpPhi %i32 %x{0} %b{0}\n"
    body = "OpBranch %b0\n%b0 = OpLabel\n%x0 = OpCopyObject %i32 %x\n"
    body += "".join(step.format(at, at + 1) for at in range(count))
    assert converted(body, "i32 x").count("phi i32") == count


@pytest.mark.parametrize(
    ("header", "target_env", "expected"),
    [
        ('OpEntryPoint Kernel %f "f"', "CL1.2", "@_Z12convert_int4Dv4_c(<4 x i8> %x)"),
        ('OpEntryPoint Kernel %f "f"', "SPV-IR", "sext <4 x i8> %x"),
        ("", "CL1.2", "sext <4 x i8> %x"),
    ],
)
def test_opencl_kernels_convert_vectors_by_a_builtin(header, target_env, expected):
    options = {"target_env": target_env}
    assert expected in converted("%wide = OpSConvert %v4i32 %x", "v4i8 x", header=header, options=options)
