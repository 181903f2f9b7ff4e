"""What clang describes, in each format and dialect, and as llvm-spirv reads and writes it."""

import re
from functools import cache

import pytest

import mapdb
from mapdb.cli.translator.running import run
from support import tools
from support.debugging import FORMATS, VALID_FORMATS, dwarf, trip

C = """
typedef struct Node { struct Node *next; float4 colour; union { int i; uchar bytes[4]; } as; } Node;
enum Mode { OFF = -1, ON = 70000 };
constant int table[2][3] = {{1, 2, 3}, {4, 5, 6}};
static float twice(float x) { float y = x * 2; return y; }
kernel void k(global float *restrict out, read_only image2d_t image, sampler_t sampler, enum Mode mode) {
    local int shared[4];
    Node node = {0, read_imagef(image, sampler, (int2)(0, 1)), {mode}};
    _Pragma("unroll 2") for (size_t i = 0; i < get_global_id(0); i++) {
        shared[i] = table[i][mode];
        barrier(CLK_LOCAL_MEM_FENCE);
        out[i] = twice(node.colour.x) + shared[3] + node.as.bytes[1];
    }
}"""
CPP = """
namespace outer { inline namespace inner { template <class T, int N> struct Row { T cells[N]; }; } }
namespace other = outer;
using outer::Row;
struct Base { int b; virtual int first() const; virtual int second() const; static const int limit = 9; };
int Base::first() const { return b; }
class Derived : public Base { public: Derived *next; unsigned low : 3, high : 7; int second() const; };
int Derived::second() const { return low; }
template <template <class, int> class R, bool B, class... More> struct Holder { R<int, 2> row; };
enum class Wide : unsigned long { Top = ~0ul };
int use(Derived &derived, int Base::*member, Holder<Row, true, char, float> &&holder, Wide wide) {
    auto lambda = [&](int more) { struct Local { int kept; } local{more}; return local.kept + derived.b; };
    return lambda(derived.*member) + holder.row.cells[1] + Base::limit + (int)wide;
}"""
HIP = """
struct Shape { __attribute__((device)) virtual int area(int side) const { return side * side; } };
__attribute__((global)) void run(int *out, Shape *shape) { int side = out[1]; out[0] = shape->area(side); }"""
OPENMP = """
void fill(int *values) {
#pragma omp target parallel for map(values[:8])
    for (int i = 0; i < 8; i++) { int square = i * i; values[i] = square; }
}"""
FRONT_ENDS = {
    "c": (C, "-x cl -cl-std=CL1.2 --target=spir64"),
    "c++": (CPP, "-x c++ --target=spirv64 -fno-rtti -fstandalone-debug"),
    "hip": (HIP, "-x hip --cuda-device-only -nogpulib -nogpuinc --offload-arch=amdgcnspirv"),
    "openmp": (OPENMP, "-x c -fopenmp -fopenmp-targets=spirv64-intel --offload-device-only -nogpulib"),
}
EXTENSIONS = ["SPV_INTEL_function_pointers"]
FIELDS = {
    "DISubprogram": "name linkageName line",
    "DILocalVariable": "name line arg",
    "DIGlobalVariable": "name line",
    "DIBasicType": "name size encoding",
    "DICompositeType": "tag name size",
    "DIDerivedType": "tag offset baseName",
    "DIEnumerator": "name value",
    "DILexicalBlock": "line column",
    "DINamespace": "name",
    "DIImportedEntity": "tag name line",
    "DITemplateTypeParameter": "name",
    "DITemplateValueParameter": "tag name",
}


@pytest.fixture(scope="module")
def compiled(tmp_path_factory):
    @cache
    def compile(language, level, *more, llvm=22):
        source, flags = FRONT_ENDS[language]
        path = tmp_path_factory.getbasetemp() / f"debugged-{language}"
        path.write_text(source)
        words = [*flags.split(), level, *(more or ["-g"]), "-w", "-S", "-emit-llvm", path, "-o", "-"]
        return tools.run(f"clang-{llvm}", *words).decode()

    return compile


def facts(llvm):
    """A builtin's declaration leaves with its calls, and takes its description along."""
    llvm = tools.run("opt-22", "-S", stdin=re.sub(r"(?m)^declare !dbg !\d+", "declare", llvm)).decode()
    found = set()
    for kind, body in re.findall(r"= (?:distinct )?!(\w+)\((.*)\)", llvm):
        fields = dict(re.findall(r'(\w+): ("[^"]*"|[^,]*)', body))
        # No set names a pointer type.
        fields["baseName"] = None if "pointer" in fields.get("tag", "") else fields.get("name")
        if kind in FIELDS:
            found.add((kind, *(fields.get(name) for name in FIELDS[kind].split())))
    return found


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("level", ["-O0", "-O2"])
@pytest.mark.parametrize("language", FRONT_ENDS)
def test_everything_comes_back(compiled, language, level, format):
    llvm = compiled(language, level)
    spirv = mapdb.to_spirv(llvm, debug_format=format, extensions=EXTENSIONS, on_warning=len)
    if format in VALID_FORMATS:
        tools.validate(spirv)
    assert facts(llvm) - facts(mapdb.to_llvm(spirv)) == set()


def instructions(spirv):
    """Those of the functions, with each id numbered by its first use there."""
    text = tools.disassemble(spirv)
    code = text[re.search(r".* = OpFunction ", text).start() :]
    numbers = {}
    kept = [
        line.strip() for line in code.splitlines() if not re.search(r"Op(No)?Line| %\w+ Debug[A-Z]", line)
    ]
    return re.sub(r"%\d+\b", lambda id: f"%{numbers.setdefault(id[0], len(numbers))}", "\n".join(kept))


@pytest.mark.parametrize("format", ["ocl-100", "nonsemantic-shader-100"])
@pytest.mark.parametrize(("level", "mem2reg"), [("-O0", False), ("-O0", True), ("-O2", False)])
@pytest.mark.parametrize("language", ["c", "c++"])
def test_debug_information_changes_no_code(compiled, language, level, mem2reg, format):
    options = {"debug_format": format, "extensions": EXTENSIONS, "mem2reg": mem2reg, "on_warning": len}
    described, plain = (mapdb.to_spirv(compiled(language, level, flag), **options) for flag in ("-g", "-g0"))
    assert "DebugLocalVariable" in tools.disassemble(described)
    assert instructions(described) == instructions(plain)
    stripped = [
        tools.run("opt-22", "-S", "--strip-debug", stdin=mapdb.to_llvm(each)).decode().partition("\n!")[0]
        for each in (described, plain)
    ]
    assert re.sub(r"!\d+", "", stripped[0]) == re.sub(r"!\d+", "", stripped[1])


def test_no_instruction_comes_between_a_merge_and_its_branch(compiled):
    spirv = mapdb.to_spirv(compiled("c", "-O0"), debug_format="nonsemantic-shader-100")
    assert re.search(r"OpLoopMerge .*\n\s*OpBranch", tools.disassemble(spirv))
    assert re.search(
        r"br .*!dbg !\d+, !llvm.loop", tools.run("opt-22", "-S", stdin=mapdb.to_llvm(spirv)).decode()
    )


def test_a_lowered_builtin_keeps_its_place(compiled):
    back = trip(compiled("c", "-O0"))
    for builtin, line in [("read_imagef", 8), ("get_global_id", 9), ("barrier", 11)]:
        place = re.search(rf"call .*{builtin}.* !dbg (!\d+)", back)[1]
        assert re.search(rf"^{place} = !DILocation\(line: {line}, column: \d+", back, re.M)


def test_methods_keep_their_order(compiled):
    entries = dwarf(trip(compiled("c++", "-O0"), extensions=EXTENSIONS))
    base = entries[entries.index('("Base")') :]
    assert base.index('("first")') < base.index('("second")')


@pytest.mark.parametrize("suffix", ["ll", "bc"])
@pytest.mark.parametrize(
    ("dialect", "llvm", "spelling"),
    [
        ("llvm14", 14, "call void @llvm.dbg."),
        ("llvm15", 15, "call void @llvm.dbg."),
        ("llvm19", 19, "#dbg_"),
        ("llvm22", 22, "#dbg_"),
    ],
)
def test_each_dialect_has_its_own_spelling(compiled, dialect, llvm, spelling, suffix, tmp_path):
    spirv, back = tmp_path / "k.spv", tmp_path / f"back.{suffix}"
    spirv.write_bytes(mapdb.to_spirv(compiled("c", "-O2"), on_warning=len))
    flags = ["-r", f"--dialect={dialect}", *["-S"] * (suffix == "ll")]
    assert run([*flags, str(spirv), "-o", str(back)], "mapdb-spirv") == 0
    # LLVM strips debug information that does not verify.
    read = tools.run(f"opt-{llvm}", "-S", "-passes=verify", back).decode()
    assert f"{spelling}value(" in read
    assert facts(read) == facts(mapdb.to_llvm(spirv.read_bytes()))


def through_llvm_spirv(module, folder, *flags):
    (folder / "in").write_bytes(module)
    return tools.run(
        "llvm-spirv-19", folder / "in", "--spirv-ext=+SPV_KHR_non_semantic_info", *flags, "-o", "-"
    )


@pytest.mark.parametrize("format", FORMATS)
def test_what_llvm_spirv_writes_is_read(compiled, format, tmp_path):
    bitcode = tools.run("llvm-as-15", stdin=compiled("c", "-O0", llvm=15))
    llvm = tools.run("llvm-dis-22", stdin=bitcode).decode()
    spirv = through_llvm_spirv(bitcode, tmp_path, f"--spirv-debug-info-version={format}")
    assert facts(llvm) - facts(mapdb.to_llvm(spirv)) == set()


@pytest.mark.parametrize("exact", [False, True])
def test_llvm_spirv_reads_what_is_written(compiled, exact, tmp_path):
    """spirv-val refuses a typedef of anything but a basic type, so only the exact forms give its name."""
    llvm = compiled("c", "-O2")
    bitcode = through_llvm_spirv(mapdb.to_spirv(llvm, exact_debug_info=exact, on_warning=len), tmp_path, "-r")
    lost = facts(llvm) - facts(tools.run("llvm-dis-22", stdin=bitcode).decode())
    assert {fact[1] for fact in lost} == (set() if exact else {"DW_TAG_typedef"})


@pytest.mark.parametrize("format", VALID_FORMATS)
def test_an_untyped_global_variable_is_valid_and_keeps_its_description(format):
    llvm = tools.compile_opencl("global int count; kernel void k(int n) { count = n; }", "-g", "-O0")
    back = trip(llvm, format, extensions="SPV_KHR_untyped_pointers")
    assert re.search(r"^@count = .*!dbg", back, re.MULTILINE)
