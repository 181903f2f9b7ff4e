"""Words, trees and optional parameters."""

import pytest

import mapdb
from mapdb.rules.facts import TYPE_FACTS
from mapdb.tables.nodes import Faults, read_document
from mapdb.tables.rows import Vocabulary, read_row
from mapdb.tables.sources import SHIPPED
from support.tables import shipped


def rules_of(tmp_path, text, splices=False):
    path = tmp_path / "row.yaml"
    path.write_text(text)
    vocabulary = Vocabulary(shipped().grammar, shipped().chapters.maps, {}, TYPE_FACTS)
    row = read_row(read_document(path, "row", Faults()), "", {}, vocabulary, splices)
    return [(rule.signature, rule.tree_text) for rule in row.rules]


def test_a_left_out_parameter_takes_its_map_with_it(tmp_path):
    row = """
    cl: void f(memory_scope scope, memory_order order, uint flags)
    spv: MemoryBarrier(scope(scope), order(order) | fence(flags))
    only: forward
    cases: [{}, {without: {scope: Device, flags: none}}]"""
    assert rules_of(tmp_path, row)[1] == ("void f(memory_order order)", "MemoryBarrier(Device, order(order))")


def test_none_leaves_out_an_operand_a_bit_and_a_decoration(tmp_path):
    row = """
    cl: float4 f{name}(read_only image2d_t image, int2 at)
    spv: ImageRead(image, at, $one | $other) @$mark
    cases:
    - {name: a, one: none, other: none, mark: none}
    - {name: b, one: none, other: Sample(0), mark: NoContraction}"""
    assert [tree for _, tree in rules_of(tmp_path, row)] == [
        "ImageRead(image, at)",
        "ImageRead(image, at, Sample(0)) @NoContraction",
    ]


SPLICED = "{cl: 'int f(int x {more})', spv: 'IAdd(x, {more})', for: {more: {', int y': y}}}"


def test_only_format_1_splices_text(tmp_path):
    assert rules_of(tmp_path, SPLICED, splices=True) == [("int f(int x, int y)", "IAdd(x, y)")]
    assert all("\nformat: 2\n" in f"\n{path.read_text()}" for path in (SHIPPED / "builtins").glob("*.yaml"))


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (SPLICED, "', int y' is not one; 'without' leaves out parameters"),
        ("{cl: int f(int x), spv: 'IAdd({v})', for: {v: 'x, x'}}", "write $v for a whole tree"),
        ("{cl: int f(int x), spv: 'IAdd($v)', for: {v: 'x, x'}}", "expected the end but found ','"),
        ("{cl: int f(int x), spv: '$v(x)', for: {v: Not}}", "$v is a whole tree"),
        ("{cl: int f(int x), spv: Not($v)}", "'$v' is not one of the row's variables"),
        ("{cl: int f(int x), spv: 'IAdd($v, x)', for: {v: none}}", "only the last operands of IAdd"),
        ("{cl: int f(int x), spv: 'IAdd(x, $v)', for: {v: none}}", "IAdd takes 2 operands, not 1"),
        ("{cl: int f(int x), spv: Not(x), without: y}", "'y', which is not a parameter"),
        ("{cl: int f(int x), spv: Not(x), without: x}", "must say what stands for it"),
        ("{cl: int f(int x), spv: Not(if_allowed(Not(x)))}", "or around the whole tree"),
    ],
)
def test_a_fault_says_what_to_write(tmp_path, row, cause):
    with pytest.raises(mapdb.MapdbError) as caught:
        rules_of(tmp_path, row)
    assert cause in caught.value.cause
