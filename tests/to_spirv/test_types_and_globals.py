import re

import pytest

import mapdb
from support import tools
from to_spirv.emitting import binary, emitted, function, kernel, lines_with


@pytest.mark.parametrize("first", ["%a", "%b", "%a addrspace(1)*", "%b addrspace(1)* addrspace(1)*"])
def test_recursive_structs_are_declared_from_any_starting_point(first):
    structs = "%a = type { i32, %b addrspace(1)* addrspace(1)* }\n%b = type { %a, %b addrspace(1)* }\n"
    assert "OpTypeForwardPointer" in emitted(structs + function(f"%v = alloca {first}\n%w = alloca i8*"))


def test_a_long_chain_of_structs_needs_no_recursion():
    chain = "".join(f"%s{n} = type {{ %s{n + 1}* }}\n" for n in range(2000)) + "%s2000 = type { i8 }\n"
    assert binary(chain + function("%v = alloca %s0")).count(b"\x1e\x00\x03\x00") == 2001


def test_a_packed_struct_is_marked():
    assert "OpDecorate %p CPacked" in emitted("%p = type <{ i8, i32 }>\n" + function("%v = alloca %p"))


def test_a_struct_may_end_in_an_empty_array():
    body = "%r = getelementptr {i32, [0 x i32]}, ptr %p, i32 0, i32 1, i32 5"
    assert "OpTypeArray %uint %ulong_1" in emitted(function(body, "ptr %p"))


def test_a_cooperative_matrix_takes_its_parameters_as_constants():
    parameter = 'target("spirv.CooperativeMatrixKHR", float, 3, 8, 16, 2) %m'
    text = emitted(function("", parameter), extensions=["SPV_KHR_cooperative_matrix"])
    assert "OpTypeCooperativeMatrixKHR %float %uint_3 %uint_8 %uint_16 %uint_2" in text


@pytest.mark.parametrize(
    ("definition", "extensions", "linkage"),
    [
        ("addrspace(1) global i32 1", [], "Export"),
        ("external addrspace(1) global i32", [], "Import"),
        ("available_externally addrspace(1) global i32 1", [], "Import"),
        ("linkonce_odr addrspace(1) global i32 1", [], "Export"),
        ("linkonce_odr addrspace(1) global i32 1", ["SPV_KHR_linkonce_odr"], "LinkOnceODR"),
        ("internal addrspace(1) global i32 1", [], None),
    ],
)
def test_linkage(definition, extensions, linkage):
    found = lines_with(emitted(f"@g = {definition}", extensions=extensions), "LinkageAttributes")
    assert found == ([f'OpDecorate %g LinkageAttributes "g" {linkage}'] if linkage else [])


ADDRESSES = """
@table = addrspace(1) global [2 x ptr addrspace(1)]
  [ptr addrspace(1) @later, ptr addrspace(1) getelementptr (i32, ptr addrspace(1) @later, i64 1)]
@later = addrspace(1) global [2 x i32] [i32 1, i32 2]
@unused = addrspace(1) global i32 0
"""


def test_an_initialiser_can_hold_addresses_of_later_variables():
    text = emitted(ADDRESSES)
    assert (
        text.index("%later = OpVariable") < text.index("PtrAccessChain") < text.index("%table = OpVariable")
    )


def test_an_interface_lists_what_a_kernel_reaches():
    reader = function("%p = load ptr addrspace(1), ptr addrspace(1) @table\n%n = add nsw i32 1, 1")
    text = emitted(ADDRESSES + reader + kernel("call spir_func void @f()"))
    assert lines_with(text, "OpEntryPoint") == ['OpEntryPoint Kernel %k "k" %later %table']


@pytest.mark.parametrize(
    ("version", "listed"), [("1.3", "%__spirv_BuiltInWorkDim"), ("1.4", "%g %__spirv_BuiltInWorkDim")]
)
def test_an_interface_suits_the_version(version, listed):
    llvm = "@g = addrspace(1) global i32 0\ndeclare spir_func i32 @_Z12get_work_dimv()\n"
    llvm += function("%n = call spir_func i32 @_Z12get_work_dimv()\nstore i32 %n, ptr addrspace(1) @g")
    spirv = mapdb.to_spirv(f'target triple = "spirv64v{version}"\n{llvm}{kernel("call spir_func void @f()")}')
    tools.validate(spirv)
    (entry_point,) = lines_with(tools.disassemble(spirv), "OpEntryPoint")
    assert sorted(entry_point.split()[4:]) == sorted(listed.split())


def test_floating_point_constants_keep_their_bits():
    text = emitted("@g = addrspace(1) global {double, half} {double 0x7FF0000000000001, half 0xH8000}")
    assert "OpConstant %double 0x1.0000000000001p+1024" in text
    assert "OpConstant %half -0x0p+0" in text


def test_listed_decorations_replace_derived_ones():
    text = emitted(
        "@g = addrspace(1) global i32 0, align 4, !spirv.Decorations !{!{i32 44, i32 16}, !{i32 21}}"
    )
    assert lines_with(text, "Alignment|Volatile") == ["OpDecorate %g Alignment 16", "OpDecorate %g Volatile"]


def test_untyped_pointers_keep_the_pointee_of_a_copied_parameter():
    callee = function("%m = getelementptr i32, ptr %s, i64 1\nstore i32 0, ptr %m", "ptr byval(i64) %s")
    caller = kernel("%v = alloca i64\ncall spir_func void @f(ptr byval(i64) %v)")
    text = emitted(callee + caller, extensions=["SPV_KHR_untyped_pointers"])
    assert "%s = OpFunctionParameter %_ptr_Function_ulong" in text
    assert "%v = OpUntypedVariableKHR" in text
    assert "%m = OpUntypedPtrAccessChainKHR" in text


def test_a_difference_of_untyped_pointers_still_counts_elements():
    name = "@_Z15__spirv_PtrDiffPfS_"
    llvm = f"declare spir_func i64 {name}(ptr, ptr)\n"
    llvm += function(f"%r = call spir_func i64 {name}(ptr %p, ptr %q)", "ptr %p, ptr %q")
    assert "OpBitcast %_ptr_Function_float %q" in emitted(llvm, extensions=["SPV_KHR_untyped_pointers"])


def test_a_small_float_is_converted_through_its_bits():
    name = "@_Z36__builtin_spirv_ConvertE4M3ToFP16EXTi"
    llvm = f"declare spir_func <4 x half> {name}(i32)\n"
    llvm += function(f"%r = call spir_func <4 x half> {name}(i32 %bits)", "i32 %bits")
    text = emitted(llvm, extensions=["SPV_EXT_float8"])
    assert "OpBitcast %v4fp8e4m3 %bits" in text
    assert "%r = OpFConvert %v4half" in text


def test_a_global_of_the_pipe_storage_struct_is_a_constant():
    llvm = """
    %spirv.ConstantPipeStorage = type { i32, i32, i32 }
    %spirv.PipeStorage = type opaque
    @packets = addrspace(1) global %spirv.ConstantPipeStorage { i32 16, i32 4, i32 9 }
    @pipe = addrspace(1) global %spirv.PipeStorage addrspace(1)*
      bitcast (%spirv.ConstantPipeStorage addrspace(1)* @packets to %spirv.PipeStorage addrspace(1)*)
    """
    text = tools.disassemble(binary(llvm))
    assert re.search(r"%packets = OpConstantPipeStorage %\w+ 16 4 9", text)
    assert re.search(r"%pipe = OpVariable %\w+ CrossWorkgroup %packets", text)


def test_an_interface_is_followed_through_recursion():
    llvm = """
    @g = addrspace(1) global i32 0
    define spir_func void @a() {
      %v = load i32, ptr addrspace(1) @g
      %n = add nsw i32 %v, 1
      call spir_func void @b()
      ret void
    }
    define spir_func void @b() {
      call spir_func void @a()
      ret void
    }
    """
    assert 'OpEntryPoint Kernel %k "k" %g' in emitted(llvm + kernel("call spir_func void @b()"))
