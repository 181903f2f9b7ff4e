"""The bitcode writer, judged by each LLVM: llvm-dis must see what llvm-as makes of the printed text."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mapdb
from mapdb.errors import InputError, UnsupportedError
from mapdb.generated.dialects import DIALECTS
from mapdb.generated.node_records import NODE_BITS, NODE_LAYOUT
from mapdb.llvm.bitcode.through_llvm import disassemble
from mapdb.llvm.bitcode.writing.module_writer import write_bitcode
from mapdb.llvm.debug_fields import NODE_FIELDS
from mapdb.llvm.module import GlobalVariable, Module
from mapdb.llvm.printer import print_module
from mapdb.llvm.reading import read_module
from mapdb.llvm.types import I32, StructType, integer, pointer_to
from mapdb.llvm.values import Argument, ConstantInt
from mapdb.translate import pipeline
from mapdb.translate.options import Options
from support import tools

SAMPLES = sorted((tools.ROOT / "tests/llvm/data").glob("*.ll"))
# Each dialect, with the oldest installed LLVM that reads it.
READERS = {"spir12": 14, "llvm14": 14, "llvm15": 15, "llvm17": 19, "llvm19": 19, "llvm22": 22}
KERNEL = """
typedef struct node { global struct node *next; float4 data[2]; } node;
enum kind { LOW = -1, HIGH = 1 << 30 };
constant sampler_t nearest = CLK_FILTER_NEAREST;
static inline float scaled(float x, int by) { int twice = by * 2; return x * twice; }
kernel void k(read_only image2d_t image, global node *list, global atomic_int *count, enum kind kind) {
  local int shared[4];
  for (int i = 0; list; list = list->next, i++)
    list->data[i & 1] = read_imagef(image, nearest, (int2)(i, shared[i & 3])) + scaled(i, kind);
  atomic_fetch_add(count, 1);
}
"""


def shown(bitcode, llvm):
    text = tools.run(f"llvm-dis-{llvm}", "-o", "-", stdin=bitcode).decode("latin-1")
    return re.sub(r'(?m)^(; ModuleID|source_filename = "<).*\n| *; preds.*', "", text)


def assert_same_as_text(module, dialect, spv_ir=False):
    llvm = READERS[dialect]
    text = print_module(module, DIALECTS[dialect], spv_ir).encode("utf-8", "surrogateescape")
    expected = tools.run(f"llvm-as-{llvm}", "-o", "-", stdin=text)
    assert shown(write_bitcode(module, DIALECTS[dialect], spv_ir), llvm) == shown(expected, llvm)


@pytest.mark.parametrize("dialect", ["llvm14", "llvm15", "llvm19", "llvm22"])
@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)
def test_samples(sample, dialect):
    try:
        print_module(read_module(sample.read_bytes()), DIALECTS[dialect])
    except UnsupportedError as error:
        assert "--dialect" in str(error)
        return
    assert_same_as_text(read_module(sample.read_bytes()), dialect)


@pytest.fixture(scope="module", params=["-O0", "-O2"])
def kernel(request):
    return tools.compile_opencl(KERNEL, "-g", request.param)


@pytest.mark.parametrize("dialect", READERS)
def test_a_kernel_with_debug_information(kernel, dialect):
    assert_same_as_text(read_module(kernel), dialect)


@pytest.mark.parametrize("target_env", ["CL2.0", "SPV-IR"])
@pytest.mark.parametrize("dialect", ["llvm14", "llvm19"])
def test_a_kernel_that_comes_back(kernel, dialect, target_env):
    options = Options()
    options.dialect, options.target_env = DIALECTS[dialect], target_env
    module = pipeline.spirv_to_module(mapdb.to_spirv(kernel), options)
    assert_same_as_text(module, dialect, target_env == "SPV-IR")


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.integers(1, 200), st.integers(-(1 << 200), 1 << 200)), min_size=1, max_size=8))
def test_integers_of_any_width_keep_their_values(numbers):
    module = Module()
    for index, (width, number) in enumerate(numbers):
        variable = GlobalVariable(integer(width), f"v{index}", 1)
        variable.initializer = ConstantInt(integer(width), number)
        module.add(variable)
    back = read_module(disassemble(write_bitcode(module, DIALECTS["llvm22"], False)))
    assert [each.initializer.value for each in back.variables] == [n % (1 << width) for width, n in numbers]


def test_a_chain_of_structs_may_be_longer_than_the_nesting_limit():
    module = Module()
    link = I32
    for index in range(2000):
        struct = StructType(f"s{index}")
        struct.define((pointer_to(link, 1),))
        link = struct
    module.add(GlobalVariable(link, "head", 1))
    assert shown(write_bitcode(module, DIALECTS["llvm14"], False), 14).count(" = type ") == 2000


def test_every_field_of_a_debug_node_has_a_place_in_its_record():
    shared = re.compile("ptrAuth.+|sourceLanguageName")
    for kind in NODE_FIELDS.keys() - {"DIArgList"}:
        placed = {name for name, _ in NODE_LAYOUT[kind] + NODE_BITS[kind]}
        assert {name for name in NODE_FIELDS[kind] if not shared.fullmatch(name)} <= placed, kind


def test_a_value_of_another_function_is_refused_whatever_its_mark():
    module = read_module("define i32 @f(i32 %a) {\n  ret i32 %a\n}")
    stranger = module.functions[0].blocks[0].instructions[0].operands[0] = Argument(I32, "stranger")
    for stranger.mark in range(4):
        with pytest.raises(UnsupportedError, match="function @f: %stranger is used where it is not defined"):
            write_bitcode(module, DIALECTS["llvm22"], False)


def test_an_unknown_attribute_is_refused():
    module = read_module("declare void @f()")
    module.functions[0].attributes = {"speedy": ""}
    with pytest.raises(InputError, match="there is no attribute speedy"):
        write_bitcode(module, DIALECTS["llvm22"], False)


@pytest.mark.parametrize("write", [pipeline.spirv_to_bitcode, pipeline.spirv_to_llvm])
def test_the_way_back_starts_no_llvm(kernel, monkeypatch, write):
    spirv = mapdb.to_spirv(kernel)
    monkeypatch.setattr("mapdb.llvm.bitcode.through_llvm.ask_llvm", lambda *_: pytest.fail("LLVM was asked"))
    assert write(spirv, Options())


@pytest.mark.parametrize("write", [pipeline.spirv_to_bitcode, pipeline.spirv_to_llvm])
def test_invalid_ir_is_never_written(write):
    spirv = tools.assemble("""
        OpCapability Addresses
        OpCapability Kernel
        OpCapability Linkage
        OpMemoryModel Physical64 OpenCL
        OpDecorate %f LinkageAttributes "f" Export
        %int = OpTypeInt 32 0
        %bool = OpTypeBool
        %type = OpTypeFunction %int %bool %int
        %f = OpFunction %int None %type
        %test = OpFunctionParameter %bool
        %x = OpFunctionParameter %int
        %entry = OpLabel
        OpBranchConditional %test %then %end
        %then = OpLabel
        %sum = OpIAdd %int %x %x
        OpBranch %end
        %end = OpLabel
        OpReturnValue %sum
        OpFunctionEnd""")
    with pytest.raises(InputError, match="dominate"):
        write(spirv, Options())
