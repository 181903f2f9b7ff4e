import pytest

import mapdb
from to_spirv.emitting import binary, function, kernel


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("call void %p()", "a call through a pointer"),
        ('call spir_func void @f(ptr %p) ["deopt"(i32 1)]', 'operand bundles, and this call has "deopt"'),
        ("store ptr @f, ptr %p", "SPV_INTEL_function_pointers"),
        ('call void asm "nop", ""()', "inline assembly"),
        ("%r = addrspacecast ptr %p to ptr addrspace(1)", "from address space 0 to 1"),
        ("%r = inttoptr i64 1 to ptr addrspace(77)", "address space 77"),
        ("%r = load bfloat, ptr %p", "--spirv-ext=+SPV_KHR_bfloat16"),
        ("store {[0 x i32], i32} zeroinitializer, ptr %p", "empty array"),
        ("%r = load {i32, [0 x i32]}, ptr %p", "empty array"),
        ('%r = select i1 true, target("other.thing") poison, target("other.thing") poison', "other.thing"),
    ],
)
def test_a_refusal_names_the_function_and_the_cause(body, cause):
    with pytest.raises(mapdb.MapdbError) as refusal:
        binary(function(body, "ptr %p"))
    assert "function @f" in str(refusal.value)
    assert cause in str(refusal.value)


@pytest.mark.parametrize(
    ("llvm", "message"),
    [
        ("@g = thread_local addrspace(1) global i32 0", "@g: .*thread-local"),
        ("@g = addrspace(1) global {[0 x i8], i8} {[0 x i8] poison, i8 1}", "@g: .*empty array"),
        (kernel("", "ptr byval({i32, [0 x i32]}) %p"), "@k: .*empty array"),
        ('target datalayout = "E-i64:64"\n' + kernel(""), "big-endian"),
        ('target datalayout = "e"\n' + kernel("alloca {i32, [2 x i64]}"), "@k: .*aligns .* unlike OpenCL"),
        (
            "declare ptr addrspace(1) @_Z26__spirv_CompositeConstructi(i32)\n"
            + kernel("call ptr addrspace(1) @_Z26__spirv_CompositeConstructi(i32 0)"),
            "@k: .*cannot give a pointer",
        ),
        ("@g = external global i32", "@g: .*private address space"),
        ("@g = addrspace(1) global ptr addrspace(1) @g", "@g: .*its own address"),
        ("@g = addrspace(1) global i32 0, !spirv.Decorations !{!{i32 44}}", "@g: Alignment has 0 operands"),
        ("@g = addrspace(1) global i32 0, !spirv.Decorations !{!{i32 99999}}", "@g: .*known Decoration"),
        ("@g = addrspace(1) global i8 0, align 4294967296", "@g: an alignment"),
        (kernel("", "", "!reqd_work_group_size !{}"), "@k: .*!reqd_work_group_size"),
        (kernel("", "", '"VCFloatControl"="16"'), "@k: .*VCFloatControl.*SPV_INTEL_float_controls2"),
        (kernel("ptrtoint ptr addrspace(2) %p to i64", "ptr addrspace(2) byref(i32) %p"), "@k: .*byref"),
        (kernel("", "ptr inalloca(i32) %p"), "@k: .*inalloca"),
        (
            'target datalayout = "e-p:32:32"\n'
            + kernel("%s = alloca <{ptr, i32}>\ngetelementptr i8, ptr %s, i32 4"),
            "pointers different sizes",
        ),
        (
            'target datalayout = "e-p3:32:32"\n'
            + kernel("%a = alloca [2 x ptr addrspace(3)]\nload i64, ptr %a"),
            "would move",
        ),
        (
            "define spir_func void @v(ptr %list, ...) {\ncall void @llvm.va_start.p0(ptr %list)\nret void\n}",
            "@v: .*va_start",
        ),
    ],
)
def test_a_refusal_names_the_global(llvm, message):
    with pytest.raises(mapdb.MapdbError, match=message):
        binary(llvm)
