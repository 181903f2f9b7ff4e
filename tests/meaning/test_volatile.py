"""Every access to memory that is decorated Volatile is volatile, however its address gets there."""

import re

import pytest

from support import assembly

DECLARATIONS = """%pair = OpTypeStruct %i32 %i32
    %g_pair = OpTypePointer CrossWorkgroup %pair
    %holder = OpTypeStruct %g_i32
    %cell = OpTypePointer Function %g_i32
    %generic = OpTypePointer Generic %i32
    %passing = OpTypeFunction %g_i32 %g_i32
    %nothing = OpUndef %holder"""
SAME = """%same = OpFunction %g_i32 None %passing
    %given = OpFunctionParameter %g_i32
    %start = OpLabel
    OpReturnValue %given
    OpFunctionEnd"""
TRAVELS = {
    "offset": "%x = OpPtrAccessChain %g_i32 %p %c1",
    "cast": "%x = OpPtrCastToGeneric %generic %p",
    "select": "%x = OpSelect %g_i32 %t %p %other",
    "phi": "OpBranch %next\n%next = OpLabel\n%x = OpPhi %g_i32 %p %entry",
    "integer": "%n = OpConvertPtrToU %i64 %p\n%m = OpIAdd %i64 %n %n\n%x = OpConvertUToPtr %g_i32 %m",
    "variable": "%v = OpVariable %cell Function\nOpStore %v %p\n%x = OpLoad %g_i32 %v",
    "aggregate": "%h = OpCompositeInsert %holder %p %nothing 0\n%x = OpCompositeExtract %g_i32 %h 0",
    "call": "%x = OpFunctionCall %g_i32 %same %p",
}


def converted(body, header):
    parameters = "g_i32 p, g_i32 other, g_pair both, g_pair copy, bool t"
    return assembly.converted(body, parameters, declarations=DECLARATIONS, header=header, functions=SAME)


def volatile_loads(text):
    return [bool(word) for word in re.findall(r"load (volatile )?i32,", text)]


@pytest.mark.parametrize("way", TRAVELS)
def test_a_parameters_decoration_follows_its_pointer_and_no_other(way):
    body = f"{TRAVELS[way]}\n%a = OpLoad %i32 %x\n%b = OpLoad %i32 %other\nOpStore %x %b"
    text = converted(body, "OpDecorate %p Volatile")
    assert volatile_loads(text) == [True, False]
    assert "store volatile i32" in text


def test_a_members_decoration_covers_that_member_and_the_whole():
    body = """%first = OpInBoundsAccessChain %g_i32 %both %c0
        %second = OpInBoundsAccessChain %g_i32 %both %c1
        %a = OpLoad %i32 %first
        %b = OpLoad %i32 %second
        %whole = OpLoad %pair %both
        OpCopyMemory %copy %both"""
    text = converted(body, "OpMemberDecorate %pair 1 Volatile")
    assert volatile_loads(text) == [False, True]
    assert "load volatile %" in text
    assert re.search(r"call void @llvm.memcpy.*i1 true\)", text)
