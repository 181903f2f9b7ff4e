"""The generated LLVM plugin, which is built once."""

import random
import re

import pytest

import mapdb
from support import tools
from support.plugin import built_plugin, effects_of, run_opt, transformed
from support.probes import probe_tables, probing_modules


@pytest.fixture(scope="module")
def plugin():
    return built_plugin()


def to_spirv(llvm):
    return mapdb.to_spirv(llvm, extensions="all", tables=probe_tables())


def to_llvm(spirv, target="SPV-IR"):
    return mapdb.to_llvm(spirv, target_env=target, tables=probe_tables())


def spv_ir_symbols(llvm):
    return set(re.findall(r"^declare .*?@(_Z\d+__spirv_\w+)", llvm, re.MULTILINE))


def calls(llvm):
    return re.findall(r"call .*?@(?!llvm\.)([\w.]+)\(", llvm)


def opencl(source, *flags):
    return tools.compile_opencl(source, "-S", *(flags or ["-O1"])).decode()


@pytest.fixture(scope="module")
def translated():
    """Each module that probes the rules, as it is, in SPIR-V, and in mapdb's SPV-IR."""
    return [(llvm, spirv := to_spirv(llvm), to_llvm(spirv)) for llvm in probing_modules()]


def test_every_rule_lowers_to_the_instructions_of_the_python_translator(plugin, translated):
    for llvm, _, spv_ir in translated:
        lowered = transformed(plugin, "mapdb-lower", llvm)
        assert all(
            re.match(r"_Z\d+__spirv_|__translate_ocl|__clang_ocl|\w+_block_invoke", each)
            for each in calls(lowered)
        )
        assert spv_ir_symbols(spv_ir) <= spv_ir_symbols(lowered)
        # Both take one more trip through SPIR-V, which has one spelling where LLVM has several.
        assert effects_of(to_llvm(to_spirv(lowered))) == effects_of(to_llvm(to_spirv(spv_ir)))


@pytest.mark.parametrize("target", ["CL1.2", "CL2.0"])
def test_every_rule_raises_to_the_calls_of_the_python_translator(plugin, translated, target):
    for _, spirv, spv_ir in translated:
        assert effects_of(transformed(plugin, f"mapdb-raise<{target}>", spv_ir)) == effects_of(
            to_llvm(spirv, target)
        )


RUN_TIME = """
void f(global atomic_int *p, cl_mem_fence_flags flags, memory_order order, memory_scope scope) {
  work_group_barrier(flags, scope);
  atomic_work_item_fence(flags, order, scope);
  atomic_fetch_add_explicit(p, 1, order, scope);
}"""


def test_run_time_flags_go_through_helpers_that_a_round_trip_takes_away(plugin):
    llvm = opencl(RUN_TIME)
    lowered = transformed(plugin, "mapdb-lower", llvm)
    assert effects_of(to_llvm(to_spirv(lowered))) == effects_of(to_llvm(to_spirv(llvm)))
    assert {f"__translate_ocl_memory_{name}" for name in ("fence", "order", "scope")} <= set(calls(lowered))
    raised = transformed(plugin, "mapdb-raise<CL2.0>", lowered)
    assert "__translate" not in raised
    assert calls(raised) == calls(llvm)


def test_a_32_bit_module_with_pointers_for_handles(plugin):
    source = """float4 f(read_only image2d_t image, float2 at) {
      const sampler_t sampler = CLK_FILTER_LINEAR | CLK_ADDRESS_CLAMP;
      return read_imagef(image, sampler, at) + get_global_id(1);
    }"""
    llvm = tools.compile_opencl(source, "-O1", "-S", llvm=15, target="spir").decode()
    lowered = transformed(plugin, "mapdb-lower", llvm)
    assert "target(" not in lowered
    assert "i32 @_Z33__spirv_BuiltInGlobalInvocationIdi(i32 1)" in lowered
    tools.validate(mapdb.to_spirv(lowered))
    assert calls(transformed(plugin, "mapdb-raise<CL1.2>", lowered)) == calls(llvm)


def test_builtin_variables_are_raised_from_globals_too(plugin):
    spirv = to_spirv(opencl("size_t f(void) { return get_local_id(2) + get_work_dim(); }"))
    raised = transformed(
        plugin, "mapdb-raise<CL1.2>", mapdb.to_llvm(spirv, target_env="SPV-IR", builtin_format="global")
    )
    assert "__spirv" not in raised
    assert calls(raised) == ["_Z12get_local_idj", "_Z12get_work_dimv"]


IMAGE = 'target("spirv.Image", void, 0, 0, 0, 0, 0, 0, 2)'


@pytest.mark.parametrize(
    ("symbol", "builtin"),
    [
        ("_Z24__spirv_ImageRead_Ruint414ocl_image1d_rwi", "read_imageui"),
        ("_Z23__spirv_ImageRead_Rint414ocl_image1d_rwi", "read_imagei"),
        ("_Z17__spirv_ImageReadIDv4_j14ocl_image1d_rwiET_T0_T1_", "read_imageui"),
        ("_Z18__spirv_ImageWrite14ocl_image1d_rwiDv4_j", "write_imageui"),
        ("_Z18__spirv_ImageWrite14ocl_image1d_rwiDv4_i", "write_imagei"),
        ("_Z18__spirv_ImageWriteI14ocl_image1d_rwiDv4_jEvT_T0_T1_", "write_imageui"),
    ],
)
def test_a_texel_keeps_the_sign_that_only_its_name_has(plugin, symbol, builtin):
    result, texel = ("void", ", <4 x i32> %texel") if "Write" in symbol else ("<4 x i32>", "")
    function = f"spir_func {result} @{symbol}({IMAGE} %image, i32 %at{texel})"
    llvm = f"""target triple = "spir64"
    declare {function}
    define spir_func void @f({IMAGE} %image, i32 %at, <4 x i32> %texel) {{ call {function} ret void }}"""
    (called,) = calls(transformed(plugin, "mapdb-raise<CL2.0>", llvm))
    assert mapdb.demangle(called).startswith(f"{builtin}(")


def test_types_that_no_builtin_has_are_raised_as_by_the_python_translator(plugin):
    llvm = """target triple = "spir64"
    declare spir_func i8 @__spirv_BitCount(i64)
    declare spir_func <2 x float> @__spirv_GroupNonUniformShuffle(i32, <2 x float>, i16)
    declare spir_func <2 x i32> @__spirv_GroupIAdd(i32, i32, <2 x i32>)
    define spir_func void @f(i64 %bits, <2 x float> %reals, i16 %lane, <2 x i32> %integers) {
      %count = call spir_func i8 @__spirv_BitCount(i64 %bits)
      %at = call spir_func <2 x float> @__spirv_GroupNonUniformShuffle(i32 3, <2 x float> %reals, i16 %lane)
      %sums = call spir_func <2 x i32> @__spirv_GroupIAdd(i32 2, i32 0, <2 x i32> %integers)
      ret void
    }"""
    raised = transformed(plugin, "mapdb-raise<CL2.0>", llvm)
    assert "__spirv" not in raised
    assert effects_of(raised) == effects_of(to_llvm(to_spirv(llvm), "CL2.0"))


ODD_TYPES = ["i1", "i8", "i32", "i128", "float", "<3 x i64>", "<4 x i1>", "<4 x float>", "<vscale x 2 x i32>"]
ODD_TYPES += ["ptr", "ptr addrspace(4)", "<2 x ptr>", "{i32, i32}", "[2 x i64]", IMAGE]


def misdeclared(llvm, chance):
    """Calls of one overload of each declared function, with a type changed, left out or added."""
    declared = re.findall(r"^declare spir_func (.*) @(_Z\d+[\w]+)\((.*)\)", llvm, re.MULTILINE)
    by_name = {mapdb.demangle(each[1]).partition("(")[0].partition("_R")[0]: each for each in declared}
    for result, symbol, parameters in by_name.values():
        for copy in range(12):
            types = [result, *re.findall(r"(?:[^,(]|\([^()]*\))+", re.sub(r"sret\(.*?\)", "", parameters))]
            place = chance.randrange(len(types) + 1)
            types[place : place + 1] = chance.sample(ODD_TYPES, 1 if place == 0 else chance.choice([0, 1, 1]))
            own = [f"{type.strip()} %{index}" for index, type in enumerate(types[1:])]
            given = [re.sub(r"^i32 .*", chance.choice([r"\g<0>", "i32 0", "i32 2"]), each) for each in own]
            yield caller(types[0], f"{symbol}.{copy}", ", ".join(own), ", ".join(given))


def caller(result, symbol, parameters, arguments):
    name, returned = ("", "void") if result == "void" else ("%r =", f"{result} %r")
    return f"""declare spir_func {result} @{symbol}({parameters})
    define spir_func {result} @f{symbol}({parameters}) {{
      {name} call spir_func {result} @{symbol}({arguments})
      ret {returned}
    }}"""


@pytest.mark.parametrize("target", ["CL1.2", "CL2.0"])
def test_spv_ir_of_the_wrong_types_gives_a_valid_module(plugin, translated, target):
    llvm = "\n".join(
        each
        for _, _, spv_ir in [translated[0], translated[-1]]
        for each in misdeclared(spv_ir, random.Random(target))
    )
    # opt verifies what it writes.
    assert "__spirv" in transformed(plugin, f"mapdb-raise<{target}>", f'target triple = "spir64"\n{llvm}')


def test_a_tree_inside_itself_is_raised_from_its_root(plugin):
    llvm = opencl("float f(float4 v) { return fmax(fmax(fmax(fmax(v.x, v.y), v.z), v.w), v.x); }")
    assert calls(transformed(plugin, "mapdb-lower,mapdb-raise<CL1.2>", llvm)) == ["_Z4max3fff"] * 2


def test_options_say_what_the_consumer_lacks(plugin):
    llvm = opencl("""uint __attribute__((overloadable)) maybe_shuffle(uint, uint);
    uint f(read_only image1d_t image) { return maybe_shuffle(read_imageui(image, 0).x, 1u); }""")
    assert [
        mapdb.demangle(each).partition("(")[0] for each in calls(transformed(plugin, "mapdb-lower", llvm))
    ] == [
        "__spirv_ImageRead_Ruint4",
        "__spirv_SubgroupShuffleINTEL",
    ]
    older = calls(transformed(plugin, "mapdb-lower<max-version=1.2;without=SPV_INTEL_subgroups>", llvm))
    assert [mapdb.demangle(each).partition("(")[0] for each in older] == [
        "__spirv_ImageRead_Rint4",
        "maybe_shuffle",
    ]
    assert "unknown" in run_opt(plugin, "mapdb-lower<max-version=2>", llvm).stderr


def test_what_is_not_a_builtin_stays(plugin):
    llvm = """target triple = "spir64"
    declare spir_func i32 @_Z3dotii(i32, i32)
    declare spir_func i32 @_Z3cosf(float)
    declare spir_func float @_Z3sinS9_(float)
    declare spir_func i32 @_Z16__spirv_ocl_fmaxi(i32)
    define spir_func float @_Z3sinf(float %x) { ret float %x }
    define spir_func void @f(i32 %i, float %x) {
      call spir_func i32 @_Z3dotii(i32 %i, i32 %i)
      call spir_func i32 @_Z3cosf(float %x)
      call spir_func float @_Z3sinS9_(float %x)
      call spir_func i32 @_Z16__spirv_ocl_fmaxi(i32 %i)
      call spir_func float @_Z3sinf(float %x)
      ret void
    }"""
    assert calls(transformed(plugin, "mapdb-lower,mapdb-raise<CL2.0>", llvm)) == calls(llvm)


@pytest.mark.parametrize(
    ("defined", "declared", "passes", "called"),
    [
        ("_Z15__spirv_ocl_clzi", "_Z3clzi", "mapdb-lower", "_Z15__spirv_ocl_clzi.1"),
        ("_Z3clzi", "_Z15__spirv_ocl_clzi", "mapdb-raise<CL2.0>", "_Z15__spirv_ocl_clzi"),
    ],
)
def test_a_library_is_not_made_to_call_itself(plugin, defined, declared, passes, called):
    llvm = f"""declare i32 @{declared}(i32)
    define i32 @{defined}(i32 %x) {{ %zeros = call i32 @{declared}(i32 %x) ret i32 %zeros }}"""
    assert calls(transformed(plugin, passes, llvm)) == [called]


def test_a_failure_is_a_diagnostic_at_its_source_line(plugin):
    llvm = opencl("void f(void) {\n  work_group_barrier(0, (memory_scope)9);\n}", "-O1", "-g")
    done = run_opt(plugin, "mapdb-lower", llvm)
    assert done.returncode == 1
    assert re.search(r"error: <stdin>:2:3: in function f .*9 is not a valid scope", done.stderr)


@pytest.mark.parametrize(
    ("declaration", "call", "message"),
    [
        (
            "ptr @__translate_sampler_initializer(i32)",
            "ptr @__translate_sampler_initializer(i32 %x)",
            "a constant",
        ),
        ("float @_Z3sinf(float)", "float @_Z3sinf(i32 %x)", "differs from that of the builtin's declaration"),
        (
            "i32 @printf(ptr addrspace(2), ...)",
            "i32 (ptr addrspace(2), ...) @printf(ptr addrspace(2) null, i7 0)",
            "has no spelling in SPV-IR",
        ),
    ],
)
def test_a_call_that_cannot_be_lowered_is_named(plugin, declaration, call, message):
    done = run_opt(
        plugin, "mapdb-lower", f"declare {declaration} define void @f(i32 %x) {{ call {call} ret void }}"
    )
    assert done.returncode == 1
    assert re.search(f"call @.*{message}", done.stderr)


def test_a_warning_is_shown_once(plugin):
    llvm = opencl("void f(void) { sub_group_barrier(1); sub_group_barrier(2); }")
    done = run_opt(plugin, "mapdb-lower,mapdb-raise<CL1.2>", llvm)
    assert calls(done.stdout) == ["_Z7barrierj"] * 2
    assert done.stderr.count("no sub-group barrier") == 1


@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_clang_loads_it_and_llvms_own_back_end_takes_the_result(plugin, level):
    source = (tools.ROOT / "examples/blur.cl").read_text()
    library = plugin / "libmapdb_builtins.so"
    assert "read_imagef" not in opencl(source, level, f"-fpass-plugin={library}")
    options = "keep=__translate_sampler_initializer;keep=get_image_*;keep=read"
    chosen = f"-fplugin={library}", "-mllvm", f"-mapdb-pass=mapdb-lower<{options}>"
    llvm = opencl(source, level, f"-fpass-plugin={library}", *chosen)
    assert "read_imagef" not in llvm
    assert "__translate_sampler_initializer" in calls(llvm)
    spirv = tools.run("llc-22", "-O0", "-mtriple=spirv64", "-filetype=obj", stdin=llvm)
    tools.validate(spirv)
    assert not re.search(r'LinkageAttributes "_Z\w+" Import', tools.disassemble(spirv))


def test_a_program_links_the_static_library(plugin, tmp_path):
    flags = tools.run("llvm-config-22", "--cxxflags", "--ldflags", "--libs").decode().split()
    program = tmp_path / "lower"
    source, include = tools.ROOT / "examples/lower_builtins.cpp", f"-I{plugin.parent}/include"
    tools.run("g++", source, include, plugin / "libmapdb_builtins.a", *flags, "-o", program)
    assert b"__spirv_ImageWrite" in tools.run(str(program), tools.ROOT / "examples/blur.ll")
