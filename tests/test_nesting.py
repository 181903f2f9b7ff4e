"""What the way to SPIR-V accepts at the limit of nesting, the way back accepts too."""

import re

import pytest

import mapdb
from mapdb.limits import NESTING
from support.trips import HEADER


def array(depth):
    return "[1 x " * depth + "i32" + "]" * depth


def chained(start, wrap, depth):
    for level in range(depth):
        start = wrap(start, level)
    return f"@a = addrspace(1) global i32 0\n@g = addrspace(1) global {start}"


SHAPES = {
    "array": lambda depth: f"@g = addrspace(1) global {array(depth)} zeroinitializer",
    "pointer": lambda depth: f"declare void @f(i32{'*' * depth})",
    "variable": lambda depth: (
        f"declare void @g(ptr)\ndefine void @f() {{\n%x = alloca {array(depth)}\n%y = alloca ptr\n"
        "store ptr %x, ptr %y\ncall void @g(ptr %y)\nret void\n}"
    ),
    "sum": lambda depth: chained(
        "i64 ptrtoint (ptr addrspace(1) @a to i64)", lambda inner, _: f"i64 add ({inner}, i64 1)", depth
    ),
    "address": lambda depth: chained(
        "ptr addrspace(1) @a",
        lambda inner, level: f"ptr addrspace(1) getelementptr (i{16 << level % 2}, {inner}, i64 1)",
        depth,
    ),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_the_deepest_that_goes_there_comes_back(shape):
    for depth in range(NESTING + 2, NESTING // 2, -1):
        try:
            spirv = mapdb.to_spirv(HEADER + SHAPES[shape](depth))
        except mapdb.LimitError:
            continue
        for dialect in ("llvm14", "llvm22"):
            assert re.search(r"@[fg]\b", mapdb.to_llvm(spirv, dialect=dialect))
        return
    pytest.fail("nothing near the limit was accepted")
