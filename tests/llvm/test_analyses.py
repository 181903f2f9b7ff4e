"""Dominators against their definition, and the data layout against LLVM's."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mapdb.llvm import types
from mapdb.llvm.flow import immediate_dominators, reverse_postorder, successors
from mapdb.llvm.instructions import Instruction
from mapdb.llvm.layout import DataLayout
from mapdb.llvm.module import Block, Function
from mapdb.llvm.reading import read_module
from support.tools import run

SPIR = "e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024"
TYPES = [
    *["i1", "i24", "i64", "i65", "half", "double", "ptr", "ptr addrspace(3)", "<3 x float>", "<5 x i8>"],
    *[
        "<9 x i1>",
        "<2 x ptr>",
        "[3 x i24]",
        "{}",
        "{ i8, i64, i8 }",
        "<{ i8, i64 }>",
        "{ i8, [2 x <3 x i16>] }",
    ],
]


def reachable(entry, avoiding=None):
    seen, waiting = {avoiding}, [entry]
    while waiting:
        if (block := waiting.pop()) not in seen:
            seen.add(block)
            waiting += successors(block)
    return seen - {avoiding}


@given(st.lists(st.lists(st.integers(1, 11), max_size=3), min_size=12, max_size=12))
def test_a_block_is_dominated_by_what_it_cannot_be_reached_without(edges):
    function = Function(types.function_of(types.VOID, ()), "f")
    blocks = function.blocks = [Block() for _ in edges]
    for block, targets in zip(blocks, edges, strict=True):
        block.instructions.append(Instruction("switch", types.VOID, [blocks[target] for target in targets]))
    order, dominators = reverse_postorder(function), immediate_dominators(function)
    assert set(order) == reachable(blocks[0]) == {blocks[0], *dominators}
    for block in order[1:]:
        strict = [other for other in order if other is not block and block not in reachable(blocks[0], other)]
        assert dominators[block] is strict[-1]
        assert order.index(strict[-1]) < order.index(block)


@pytest.mark.parametrize("layout", [SPIR, "e", "e-p3:16:16-i64:64-i128:128-f64:32"])
def test_sizes_and_alignments_are_llvms(layout):
    text = f'target datalayout = "{layout}"\ndeclare void @all({", ".join(TYPES)})\n'
    for number, type in enumerate(TYPES):
        for name, indices in (
            ("size", f"{type}, ptr null, i32 1"),
            ("align", f"{{i8, {type}}}, ptr null, i32 0, i32 1"),
        ):
            text += f"@{name}{number} = global i32 ptrtoint (ptr getelementptr ({indices}) to i32)\n"
    folded = run("opt-22", "-S", "-passes=globalopt", stdin=text).decode()
    module = read_module(text)
    ours, parameters = DataLayout(module), module.symbols["all"].signature.parameters
    measures = [measure(type) for type in parameters for measure in (ours.size_of, ours.align_of)]
    assert measures == [int(number) for number in re.findall(r"global i32 (\d+)", folded)]


def test_members_lie_at_aligned_offsets():
    struct = types.struct_of((types.I8, types.vector_of(types.FLOAT, 3), types.I16, types.I64))
    assert DataLayout(read_module(f'target datalayout = "{SPIR}"')).member_offsets(struct) == [0, 16, 32, 40]
