import re

import pytest

from to_spirv.emitting import emitted, function, lines_with, opcodes


@pytest.mark.parametrize(
    ("instruction", "expected"),
    [
        ("srem i32 %a, %b", "OpSRem %uint %a %b"),
        ("urem i32 %a, %b", "OpUMod %uint %a %b"),
        ("ashr i32 %a, %b", "OpShiftRightArithmetic %uint %a %b"),
        ("frem float %x, %x", "OpFRem %float %x %x"),
        ("fneg float %x", "OpFNegate %float %x"),
        ("xor i1 %c, true", "OpLogicalNotEqual %bool %c %true"),
        ("icmp eq i1 %c, false", "OpLogicalEqual %bool %c %false"),
        ("icmp sle i32 %a, -1", "OpSLessThanEqual %bool %a %uint_4294967295"),
        ("fcmp uno float %x, 1.0", "OpUnordered %bool %x %float_1"),
        ("sext i32 %a to i64", "OpSConvert %ulong %a"),
        ("trunc i32 %a to i8", "OpUConvert %uchar %a"),
        ("fptoui float %x to i16", "OpConvertFToU %ushort %x"),
        ("extractelement <4 x i32> %v, i32 3", "OpCompositeExtract %uint %v 3"),
        ("insertelement <4 x i32> %v, i32 %a, i32 %b", "OpVectorInsertDynamic %v4uint %v %a %b"),
        ("insertelement <4 x i32> %v, i32 %a, i32 1", "OpCompositeInsert %v4uint %a %v 1"),
        (
            "shufflevector <4 x i32> %v, <4 x i32> %v, <2 x i32> <i32 7, i32 poison>",
            "OpVectorShuffle %v2uint %v %v 7 4294967295",
        ),
        ("load volatile i32, ptr %p, align 2", "OpLoad %uint %p Volatile|Aligned 2"),
        ("addrspacecast ptr %p to ptr addrspace(4)", "OpPtrCastToGeneric %_ptr_Generic_uchar %p"),
    ],
)
def test_an_instruction_has_its_counterpart(instruction, expected):
    parameters = "i32 %a, i32 %b, float %x, i1 %c, <4 x i32> %v, ptr %p"
    assert f"%r = {expected}\n" in emitted(function(f"%r = {instruction}", parameters))


def test_a_lane_past_the_end_is_undefined():
    body = "%r = extractelement <2 x i32> %v, i32 2\nret i32 %r"
    assert "OpUndef %uint" in emitted(function(body, "<2 x i32> %v", "i32"))


@pytest.mark.parametrize(("version", "expected"), [("1.3", "INotEqual"), ("1.4", "PtrNotEqual")])
def test_pointers_are_compared_as_the_version_allows(version, expected):
    text = emitted(function("%r = icmp ne ptr %p, null", "ptr %p"), max_version=version)
    assert expected in opcodes(text)


def test_one_condition_selects_a_whole_vector_in_the_first_version():
    text = emitted(function("%r = select i1 %c, <2 x i32> %v, <2 x i32> %v", "i1 %c, <2 x i32> %v"))
    assert "OpCompositeConstruct %v2bool %c %c" in text
    assert "Version: 1.0" in text


@pytest.mark.parametrize(
    ("type", "version"), [("{i32, float}", "1.0"), ("{i32, float}", "1.4"), ('target("spirv.Event")', "1.6")]
)
def test_aggregates_and_handles_can_be_selected(type, version):
    body = f"%r = select i1 %c, {type} %a, {type} %b"
    assert "Select" in opcodes(emitted(function(body, f"i1 %c, {type} %a, {type} %b"), max_version=version))


def test_a_wide_switch_has_wide_literals():
    body = "switch i64 %a, label %other [i64 4294967297, label %one]\none:\nbr label %other\nother:"
    assert "OpSwitch %a %other 4294967297 %one" in emitted(function(body, "i64 %a"))


def test_a_phi_casts_in_its_predecessor():
    body = """
      %i = alloca i32
      %x = alloca float
      br i1 %c, label %left, label %join
    left:
      br label %join
    join:
      %p = phi ptr [%i, %left], [%x, %entry]"""
    found = opcodes(emitted(function(body, "i1 %c")))
    assert found[found.index("Bitcast") + 1] in ("Branch", "BranchConditional")


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"max_version": "1.3"}, 0),
        ({"max_version": "1.0", "extensions": ["SPV_KHR_no_integer_wrap_decoration"]}, 2),
        ({}, 2),
    ],
)
def test_wrap_flags_are_kept_where_allowed(options, expected):
    text = emitted(function("%r = add nuw nsw i32 %a, 1", "i32 %a"), **options)
    assert len(lines_with(text, "No(Signed|Unsigned)Wrap")) == expected


@pytest.mark.parametrize(("version", "decorated"), [("1.5", ["%r"]), ("1.6", ["%r", "%s"])])
def test_fast_math_flags_are_kept_where_allowed(version, decorated):
    body = "%r = fmul nnan arcp float %x, %x\n%s = fcmp nnan arcp olt float %x, %r"
    text = emitted(function(body, "float %x"), max_version=version)
    assert re.findall(r"(%\w+) FPFastMathMode NotNaN\|AllowRecip", text) == decorated


@pytest.mark.parametrize(
    ("instruction", "expected"),
    [
        ('fence syncscope("workgroup") acquire', "OpMemoryBarrier %uint_2 %uint_770"),
        (
            "atomicrmw umax ptr addrspace(1) %p, i32 7 monotonic",
            "OpAtomicUMax %uint %p %uint_0 %uint_0 %uint_7",
        ),
        (
            'store atomic i32 7, ptr addrspace(1) %p syncscope("device") release, align 4',
            "OpAtomicStore %p %uint_1 %uint_772 %uint_7",
        ),
        (
            "cmpxchg ptr addrspace(1) %p, i32 7, i32 9 release acquire",
            "OpAtomicCompareExchange %uint %p %uint_0 %uint_776 %uint_770 %uint_9 %uint_7",
        ),
    ],
)
def test_an_ordering_covers_local_and_global_memory(instruction, expected):
    assert expected in emitted(function(instruction, "ptr addrspace(1) %p"))


def test_a_pointer_is_exchanged_as_an_address():
    body = "%r = cmpxchg ptr addrspace(1) %p, ptr addrspace(1) null, ptr addrspace(1) %p seq_cst seq_cst"
    text = emitted(function(body, "ptr addrspace(1) %p"))
    assert "OpAtomicCompareExchange %ulong" in text
    assert "ConvertUToPtr" in opcodes(text)


LOOP = """
  br label %head
head:
  %i = phi i32 [0, %entry], [%next, %latch]
  %more = icmp ult i32 %i, %n
  br i1 %more, label %latch, label %after
latch:
  %next = add i32 %i, 1
  br label %head, !llvm.loop !0
after:"""


@pytest.mark.parametrize(
    ("hint", "version", "control"),
    [
        ('!"llvm.loop.unroll.disable"', "1.0", "DontUnroll"),
        ('!"llvm.loop.unroll.full"', "1.0", "Unroll"),
        ('!"llvm.loop.unroll.full"', "1.4", "Unroll|PartialCount 1"),
        ('!"llvm.loop.unroll.count", i32 4', "1.4", "PartialCount 4"),
        ('!"llvm.loop.unroll.count", i32 1', "1.4", "DontUnroll"),
        ('!"llvm.loop.unroll.count", i32 4', "1.3", None),
        ('!"llvm.loop.mustprogress"', "1.6", None),
    ],
)
def test_loop_hints_go_to_the_header(hint, version, control):
    text = emitted(
        function(LOOP, "i32 %n") + f"!0 = distinct !{{!0, !1}}\n!1 = !{{{hint}}}", max_version=version
    )
    assert lines_with(text, "OpLoopMerge") == ([f"OpLoopMerge %after %latch {control}"] if control else [])
