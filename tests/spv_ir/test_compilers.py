"""SPV-IR as C++ compilers spell it."""

import re

import pytest

import mapdb
from support import tools
from support.snippets import module_of

IMAGES = """
template <typename R, typename I, typename C> R __spirv_ImageRead(I, C);
template <typename I, typename C, typename V> void __spirv_ImageWrite(I, C, V);
kernel void k(read_only image2d_t from, write_only image2d_t to, int2 at) {
  __spirv_ImageWrite(to, at, __spirv_ImageRead<TEXEL>(from, at));
}"""
MATRICES = """
namespace __spv {
enum class MatrixUse { A, B };
struct Scope { enum Flag { Subgroup = 3 }; };
template <typename T, Scope::Flag S, unsigned long R, MatrixUse U> struct Matrix;
}
template <typename T, typename P, unsigned long R, __spv::MatrixUse U, __spv::Scope::Flag S, typename... Rest>
__spv::Matrix<P, S, R, U> *__spirv_Anything(T *, const P &, Rest...);
kernel void k(global float *p) {
  __spirv_Anything<global float, short, 8, __spv::MatrixUse::B, __spv::Scope::Subgroup>(p, 1, 2ul, (char)3);
}"""


def compiled(source, *flags):
    return tools.compile_opencl(source, "-O1", *flags, std="CLC++2021")


def disassembled(llvm, **options):
    spirv = mapdb.to_spirv(llvm, **options)
    tools.validate(spirv)
    return tools.disassemble(spirv)


@pytest.mark.parametrize(
    ("texel", "operand", "letter"),
    [("uint4", "ZeroExtend", "ui"), ("int4", "SignExtend", "i"), ("float4", "", "f")],
)
def test_a_templates_arguments_give_a_texels_signedness(texel, operand, letter):
    llvm = compiled(IMAGES, f"-DTEXEL={texel}")
    text = disassembled(llvm)
    assert set(re.findall(r"OpImage(?:Read|Write)(?: %\w+){3} ?(\w*)", text)) == {operand}
    back = mapdb.to_llvm(mapdb.to_spirv(llvm))
    assert re.search(rf"read_image{letter}\d", back)
    assert re.search(rf"write_image{letter}\d", back)
    assert "Extend" not in disassembled(llvm, max_version="1.3")


def test_a_texels_signedness_survives_spv_ir():
    spirv = mapdb.to_spirv(compiled(IMAGES, "-DTEXEL=uint4"))
    back = mapdb.to_llvm(spirv, target_env="SPV-IR")
    assert "__spirv_ImageRead_Ruint4" in back
    assert re.search(r"__spirv_ImageWrite\w+Dv4_ji\(", back)
    assert disassembled(back).count("ZeroExtend") == tools.disassemble(spirv).count("ZeroExtend")


def test_the_parameters_of_an_elaborate_template_are_read():
    from mapdb.mangling.demangle import demangle

    symbol = re.search(r"@(_Z16__spirv_Anything\w+)", compiled(MATRICES, "-S").decode())[1]
    assert [each.element.name for each in demangle(symbol).parameters] == ["float", "short", "ulong", "char"]


def test_a_cast_from_generic_may_be_told_its_storage_class():
    cast = "%r = call ptr addrspace(1) @__spirv_GenericCastToPtr_ToGlobal(ptr addrspace(4) %p, i32 5)"
    assert "OpGenericCastToPtr " in disassembled(module_of("ptr addrspace(4) %p", cast))


@pytest.mark.parametrize("extensions", [(), "all"])
def test_an_array_may_have_a_specialised_length(extensions):
    body = """%n = call i64 @_Z20__spirv_SpecConstantix(i32 4, i64 7)
        %array = alloca float, i64 %n, align 16
        store float 1.0, ptr %array"""
    spirv = mapdb.to_spirv(module_of("", body), extensions=extensions)
    tools.validate(spirv)
    assert "alloca [7 x float], align 16" in mapdb.to_llvm(spirv)
    assert "alloca [100 x float]" in mapdb.to_llvm(spirv, spec_constants={4: 100})


@pytest.mark.parametrize("dialect", ["llvm14", "llvm22"])
def test_handles_may_stand_in_aggregates_and_globals(dialect):
    event = 'target("spirv.Event")'
    outside = f"""%pair = type {{ i32, [2 x {event}] }}
        @one = addrspace(3) global {event} undef
        @many = addrspace(3) global %pair undef"""
    body = f"""%local = alloca %pair
        %event = load {event}, ptr addrspace(3) @one
        %held = insertvalue %pair zeroinitializer, {event} %event, 1, 1
        store %pair %held, ptr %local
        %place = getelementptr %pair, ptr addrspace(3) @many, i64 0, i32 1, i64 1
        store {event} %event, ptr addrspace(3) %place"""
    spirv = mapdb.to_spirv(module_of("", body, outside))
    tools.validate(spirv)
    again = disassembled(mapdb.to_llvm(spirv, dialect=dialect, target_env="SPV-IR"))
    assert re.search(r"OpTypeArray %Event", again)
    assert re.search(r"OpLoad %Event", again)


VARIABLES = {
    "i64": "GlobalLinearId LocalInvocationIndex",
    "i32": "WorkDim SubgroupSize SubgroupMaxSize NumSubgroups NumEnqueuedSubgroups "
    "SubgroupId SubgroupLocalInvocationId",
    "<3 x i64>": "NumWorkgroups WorkgroupSize WorkgroupId LocalInvocationId GlobalInvocationId GlobalSize "
    "EnqueuedWorkgroupSize GlobalOffset",
    "<4 x i32>": "SubgroupEqMask SubgroupGeMask SubgroupGtMask SubgroupLeMask SubgroupLtMask",
}


@pytest.mark.parametrize(
    "target", [{"target_env": "CL2.0"}, {"target_env": "SPV-IR"}, {"builtin_format": "global"}]
)
def test_every_builtin_variable_of_a_kernel_goes_there_and_back(target):
    names = {name: type for type, names in VARIABLES.items() for name in names.split()}
    outside = "\n".join(
        f"@__spirv_BuiltIn{name} = external addrspace(1) constant {type}" for name, type in names.items()
    )
    body = "\n".join(
        f"%{name} = load {type}, ptr addrspace(1) @__spirv_BuiltIn{name}\n"
        f"store {type} %{name}, ptr addrspace(1) %p"
        for name, type in names.items()
    )
    spirv = mapdb.to_spirv(module_of("ptr addrspace(1) %p", body, outside))
    tools.validate(spirv)
    assert set(re.findall(r" BuiltIn (\w+)", disassembled(mapdb.to_llvm(spirv, **target)))) == set(names)


@pytest.mark.parametrize(
    ("name", "outside"),
    [("N4sycl4halfE", ""), ("16class.sycl::half", '%"class.sycl::half" = type { half }')],
)
def test_a_matrixs_stride_counts_the_class_that_its_name_gives(name, outside):
    """The optimiser leaves only a step in bytes to tell what the pointer points to."""
    matrix = 'target("spirv.CooperativeMatrixKHR", half, 3, 8, 8, 0)'
    callee = f'@"_Z32__spirv_CooperativeMatrixLoadKHRPU3AS1{name}il"'
    outside += f"\ndeclare {matrix} {callee}(ptr addrspace(1), i32, i64)"
    body = f"""%q = getelementptr i8, ptr addrspace(1) %p, i64 64
        %m = call {matrix} {callee}(ptr addrspace(1) %q, i32 0, i64 8)"""
    spirv = mapdb.to_spirv(
        module_of("ptr addrspace(1) %p", body, outside), extensions="SPV_KHR_cooperative_matrix"
    )
    assert re.search(r"LoadKHR_R\w+PU3AS1(Dh|16class.sycl::half)il", mapdb.to_llvm(spirv))


@pytest.mark.parametrize("escapes", [False, True])
def test_a_lane_of_a_builtin_variable_in_global_memory_is_read_by_its_offset(escapes):
    name = "@__spirv_BuiltInGlobalInvocationId"
    body = f"""%y = load i64, ptr addrspace(1) getelementptr (i8, ptr addrspace(1) {name}, i64 8)
        store i64 %y, ptr addrspace(1) %p"""
    body += f"\ncall void @use(ptr addrspace(1) {name})" if escapes else ""
    outside = f"{name} = external addrspace(1) constant <3 x i64>\ndeclare void @use(ptr addrspace(1))"
    back = mapdb.to_llvm(mapdb.to_spirv(module_of("ptr addrspace(1) %p", body, outside)))
    assert "@_Z13get_global_idj(i32 1)" in back
    assert (name in back) == escapes


def test_a_class_that_wraps_a_number_stands_for_it():
    outside = """%half = type { half }
        declare void @__spirv_VectorExtractDynamic(ptr sret(%half), <4 x half>, i64)
        declare <4 x half> @__spirv_VectorInsertDynamic(<4 x half>, ptr byval(%half), i64)
        declare void @__spirv_ocl_sqrt(ptr sret(%half), ptr byval(%half))"""
    body = """call void @__spirv_VectorExtractDynamic(ptr sret(%half) %p, <4 x half> %v, i64 %at)
        call void @__spirv_ocl_sqrt(ptr sret(%half) %p, ptr byval(%half) %p)
        %w = call <4 x half> @__spirv_VectorInsertDynamic(<4 x half> %v, ptr byval(%half) %p, i64 %at)"""
    text = disassembled(module_of("ptr %p, <4 x half> %v, i64 %at", body, outside))
    assert re.search(r"OpVectorExtractDynamic %half\w* .*OpExtInst %half.* sqrt.*InsertDynamic", text, re.S)


def test_a_storage_class_may_be_a_number():
    cast = "%r = call ptr addrspace(3) @__spirv_GenericCastToPtrExplicit_To4(ptr addrspace(4) %p, i32 4)"
    assert re.search(
        "OpGenericCastToPtrExplicit .* Workgroup", disassembled(module_of("ptr addrspace(4) %p", cast))
    )


def test_an_instruction_that_later_versions_lack_becomes_its_successor():
    operands = "ptr addrspace(1) %p, i32 1, i32 0, i32 0, i32 1, i32 2"
    body = f"""%old = call i32 @__spirv_AtomicCompareExchangeWeak({operands})
        %differ = call i1 @__spirv_LessOrGreater(float %x, float 1.0)"""
    llvm = re.sub(
        r'triple = "[^"]*"', 'triple = "spirv64v1.6"', module_of("ptr addrspace(1) %p, float %x", body)
    )
    assert re.search(r"OpAtomicCompareExchange .*OpFOrdNotEqual", disassembled(llvm), re.S)


def test_a_class_holds_a_pipes_storage_with_opaque_pointers_too():
    outside = """%spirv.ConstantPipeStorage = type { i32, i32, i32 }
        %holder = type { ptr addrspace(1) }
        @sizes = addrspace(1) global %spirv.ConstantPipeStorage { i32 16, i32 16, i32 1 }
        @held = addrspace(1) global %holder { ptr addrspace(1) @sizes }"""
    body = """%s = load ptr addrspace(1), ptr addrspace(1) @held
        %pipe = call target("spirv.Pipe", 0) @__spirv_CreatePipeFromPipeStorage_read(ptr addrspace(1) %s)"""
    spirv = mapdb.to_spirv(module_of("", body, outside))
    again = tools.disassemble(mapdb.to_spirv(mapdb.to_llvm(spirv, target_env="SPV-IR")))
    assert re.search(r"OpConstantPipeStorage %PipeStorage 16 16 1.*OpLoad %PipeStorage", again, re.S)
