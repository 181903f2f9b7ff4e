import re

import pytest

import mapdb
from support import tools
from to_spirv.emitting import emitted, function, kernel, lines_with


@pytest.mark.parametrize(
    ("attachment", "mode"),
    [
        ("!reqd_work_group_size !{i32 8, i32 4}", "LocalSize 8 4 1"),
        ("!work_group_size_hint !{i32 1, i32 2, i32 3}", "LocalSizeHint 1 2 3"),
        ("!intel_reqd_sub_group_size !{i32 16}", "SubgroupSize 16"),
        ("!vec_type_hint !{<4 x float> poison, i32 0}", f"VecTypeHint {4 << 16 | 5}"),
    ],
)
def test_attachments_become_execution_modes(attachment, mode):
    assert lines_with(emitted(kernel("", "", attachment)), "OpExecutionMode") == [
        f"OpExecutionMode %k {mode}"
    ]


def test_the_old_list_of_kernels_is_read():
    listing = """
    !opencl.kernels = !{!0}
    !0 = !{void (i32*)* @f, !1, !2}
    !1 = !{!"reqd_work_group_size", i32 2, i32 3, i32 4}
    !2 = !{!"kernel_arg_type_qual", !"restrict volatile"}"""
    text = emitted(function("", "i32* %p") + listing)
    assert "OpExecutionMode %f LocalSize 2 3 4" in text
    assert lines_with(text, "OpDecorate") == ["OpDecorate %p FuncParamAttr NoAlias", "OpDecorate %p Volatile"]


def test_a_mode_that_is_not_allowed_is_left_out_with_a_warning():
    llvm = kernel("") + "!spirv.ExecutionMode = !{!0}\n!0 = !{ptr @k, i32 4459, i32 32}"
    warnings = []
    assert "OpExecutionMode %k DenormPreserve 32" in emitted(llvm)
    assert "OpExecutionMode" not in emitted(llvm, max_version="1.3", on_warning=warnings.append)
    assert ["DenormPreserve" in warning for warning in warnings] == [True]


def test_a_kernel_that_is_called_stays_an_entry_point():
    text = emitted(kernel("", "i32 %a") + function("call spir_kernel void @k(i32 1)"))
    assert lines_with(text, "OpEntryPoint") == ['OpEntryPoint Kernel %k "k"']
    assert [line.split()[-2] for line in lines_with(text, "OpFunctionCall")] == ["%k_body", "%k_body"]


def test_a_global_constructor_is_an_initializer():
    entry = "{i32, ptr, ptr}"
    listing = f"@llvm.global_ctors = appending global [1 x {entry}] [{entry} {{i32 1, ptr @f, ptr null}}]\n"
    assert "OpExecutionMode %f Initializer" in emitted(listing + function(""))


@pytest.mark.parametrize(
    ("flags", "setting", "forbidden"),
    [("", "on", True), ("contract", "on", False), ("", "fast", False), ("contract", "off", True)],
)
def test_contraction_is_forbidden_even_across_calls(flags, setting, forbidden):
    product = function(f"%r = fmul {flags} float %x, %x\nret float %r", "float %x", "float")
    total = kernel(f"%p = call spir_func float @f(float %x)\n%s = fadd {flags} float %p, %x", "float %x")
    assert ("ContractionOff" in emitted(product + total, fp_contract=setting)) == forbidden


def test_parameter_attributes():
    text = emitted(function("", "i8 signext %c, ptr readonly captures(none) align 8 dereferenceable(24) %p"))
    assert lines_with(text, "OpDecorate %[cp]") == [
        "OpDecorate %c FuncParamAttr Sext",
        "OpDecorate %p FuncParamAttr NoCapture",
        "OpDecorate %p FuncParamAttr NoWrite",
        "OpDecorate %p Alignment 8",
    ]


def test_argument_type_names_travel_on_request():
    llvm = kernel("", "i32 %a", '!kernel_arg_type !{!"count_t"}')
    assert "OpString" not in emitted(llvm)
    assert 'OpString "kernel_arg_type.k.count_t,"' in emitted(llvm, preserve_argument_types=True)


def translated(source, *flags, **options):
    spirv = mapdb.to_spirv(tools.compile_opencl(source, *flags), **options)
    tools.validate(spirv)
    return tools.disassemble(spirv)


def test_annotations_become_decorations():
    text = translated('kernel void k() { __attribute__((annotate("bank"))) volatile int v = 1; }')
    assert 'UserSemantic "bank"' in text
    assert "OpSource OpenCL_C 200000" in text


def test_source_lines_are_kept():
    warnings = []
    source = "kernel void k(global int *p) {\n\n  *p = 7;\n}"
    lines = translated(source, "-O2", "-g", on_warning=warnings.append).splitlines()
    store = next(number for number, line in enumerate(lines) if "OpStore" in line)
    assert lines[store - 1].split()[::2] == ["OpLine", "3"]
    assert warnings == []


def test_other_attributes_and_metadata_travel_on_request():
    llvm = kernel("", "", 'nounwind "mode"="quick" !note !{!"text", i32 5}')
    assert "AuxData" not in emitted(llvm)
    text = emitted(llvm, preserve_auxdata=True)
    assert re.findall(r'OpString "(.*)"', text) == ["nounwind", "mode", "quick", "note", "text"]
    assert lines_with(text, "OpExtInst")[-1].endswith("%uint_5")


def test_the_arguments_of_an_annotation_join_its_text():
    llvm = """
    @text = private addrspace(1) constant [5 x i8] c"bank\\00", section "llvm.metadata"
    @arguments = private addrspace(1) constant {i32, i32} {i32 2, i32 -3}, section "llvm.metadata"
    declare void @llvm.var.annotation.p0.p1(ptr, ptr addrspace(1), ptr addrspace(1), i32, ptr addrspace(1))
    """
    fields = "ptr %v, ptr addrspace(1) @text, ptr addrspace(1) null, i32 1, ptr addrspace(1) @arguments"
    text = emitted(llvm + function(f"%v = alloca i32\ncall void @llvm.var.annotation.p0.p1({fields})"))
    assert 'OpDecorate %v UserSemantic "bank: 2, -3"' in text
    assert "%text" not in text


def test_an_enqueued_kernel_takes_its_block_as_bytes():
    text = translated(
        "kernel void k(global int *p, queue_t q) { enqueue_kernel(q, 0, ndrange_1D(1), ^{ *p = 1; }); }",
        "-O0",
    )
    head = text[re.search(r"_block_invoke_kernel = OpFunction ", text).end() :]
    assert re.search(r"OpFunctionParameter (\S+)", head)[1] == "%_ptr_Generic_uchar"


@pytest.mark.parametrize(
    ("statement", "opcode"),
    [
        ("vstore2(vload2(0, p), 1, p)", "vstoren"),
        ("prefetch(p, 4)", "OpUntypedPrefetchKHR"),
        ("read_pipe(q, p)", "OpReadPipe"),
        ("atomic_flag_clear((global atomic_flag *)p)", "OpAtomicFlagClear"),
        ("async_work_group_copy(l, p, 4, 0)", "OpGroupAsyncCopy"),
    ],
)
def test_builtins_that_need_a_pointee_get_one_among_untyped_pointers(statement, opcode):
    source = f"kernel void k(global int *p, local int *l, read_only pipe int q) {{ {statement}; }}"
    text = translated(source, "-O0", extensions=["SPV_KHR_untyped_pointers"])
    assert opcode in text
    assert "OpTypeUntypedPointerKHR" in text
