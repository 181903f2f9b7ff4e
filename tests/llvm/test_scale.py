"""Nothing recurses along what grows with the input."""

import pytest

from mapdb.errors import InputError
from mapdb.llvm.bitcode import assemble, reprint
from mapdb.llvm.flow import immediate_dominators, reverse_postorder
from mapdb.llvm.layout import DataLayout
from mapdb.llvm.reading import read_module
from support.llvm import printed


def test_a_function_of_100000_blocks():
    count = 100_000
    blocks = [f"b{n}:\n br i1 %c, label %b{n + 1}, label %b{n // 2 + 1}" for n in range(count - 1)]
    module = read_module("\n".join(["define void @f(i1 %c) {", *blocks, f"b{count - 1}: ret void }}"]))
    function = module.symbols["f"]
    assert reverse_postorder(function) == function.blocks
    assert list(immediate_dominators(function).values()) == function.blocks[:-1]
    assert printed(module).count("br i1") == count - 1


@pytest.mark.parametrize("pointer", ["ptr", "i8*"])
def test_long_chains_of_structs_and_metadata(pointer):
    count = 5000
    lines = [f"%s{n} = type {{ i8, %s{n + 1} }}\n!{n} = !{{!{n + 1}}}" for n in range(count)]
    ends = [
        f"%s{count} = type {{ i8 }}",
        f"!{count} = !{{}}",
        f"declare void @f({pointer}, %s0)",
        "!all = !{!0}",
    ]
    module = read_module("\n".join(lines + ends))
    assert DataLayout(module).size_of(module.symbols["f"].arguments[1].type) == count + 1
    assert printed(module).count(" = type ") == printed(module).count(" = !{") - 1 == count + 1


@pytest.mark.parametrize("convert", [assemble, reprint])
def test_a_large_module_is_verified_like_a_small_one(convert):
    padding = "\n" * 1_000_000
    valid = "define i32 @f(i32 %x) {\n  %y = add i32 %x, 1\n  ret i32 %y\n}\n"
    assert convert(valid + padding) == convert(valid)
    with pytest.raises(InputError, match="Only PHI nodes may reference their own value"):
        convert(valid.replace("%x, 1", "%y, 1") + padding)
