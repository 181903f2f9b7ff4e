"""A variable has its right value or none, whatever the translator does to the code."""

import re

import pytest

import mapdb
from support import tools
from support.debugging import VALID_FORMATS, module, records, trip

LONG = '!9 = !DIBasicType(name: "wide", size: 128, encoding: DW_ATE_signed)'


def function(body, parameters="i32 %a, i32 %b", **parts):
    return module(
        f"define spir_func void @f({parameters}) !dbg !5 {{\n{body}\nret void, !dbg !8\n}}", **parts
    )


def value(subject, expression=""):
    return f"#dbg_value({subject}, !7, !DIExpression({expression}), !8)\n"


def test_an_operation_that_the_format_lacks_ends_the_earlier_value():
    tripled = "DW_OP_constu, 3, DW_OP_mul, DW_OP_stack_value"
    llvm = function(value("i32 %a") + value("i32 %b", tripled))
    back = trip(llvm, warnings=["need --spirv-allow-extra-diexpressions"])
    assert records(back) == [("value", "i32 %a", ""), ("value", "i32 undef", "")]
    assert records(trip(llvm, extra_debug_operations=True, valid=False))[1] == ("value", "i32 %b", tripled)
    assert records(trip(llvm, "nonsemantic-shader-200"))[1] == ("value", "i32 %b", tripled)


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ("DW_OP_lit0, DW_OP_plus", "DW_OP_constu, 0, DW_OP_plus"),
        (
            "DW_OP_consts, 18446744073709551613, DW_OP_plus",
            "DW_OP_constu, 0, DW_OP_constu, 3, DW_OP_minus, DW_OP_plus",
        ),
    ],
)
def test_an_operation_is_spelt_with_those_that_the_format_has(given, expected):
    assert records(trip(function(value("i32 %a", given)))) == [("value", "i32 %a", expected)]


def test_a_value_computed_from_two_others_is_optimised_out():
    added = "DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value"
    back = trip(function(value("!DIArgList(i32 %a, i32 %b)", added)), warnings=["from several others"])
    assert records(back) == [("value", "i32 undef", "")]


def test_a_constant_sampler_shows_its_bits_and_costs_no_call():
    sampler = 'target("spirv.Sampler")'
    llvm = function(
        f"%s = call {sampler} @__translate_sampler_initializer(i32 18)\n" + value(f"{sampler} %s")
    )
    back = trip(f"{llvm}\ndeclare {sampler} @__translate_sampler_initializer(i32)")
    assert records(back) == [("value", "i32 18", "")]
    assert "call " not in back


def test_a_wide_integer_is_described_by_its_words():
    body = "%x = load i128, ptr %p\n%y = add i128 %x, 1\n" + value("i128 %y") + "store i128 %y, ptr %p"
    back = trip(function(body, "ptr %p", type="!9", nodes=LONG))
    assert [each[2] for each in records(back)] == [f"DW_OP_LLVM_fragment, {start}, 64" for start in (0, 64)]
    assert {each[1] for each in records(back)} == set(re.findall(r"store (i64 %\S+),", back))


def test_a_promoted_variable_has_each_value_that_was_stored():
    body = """%x = alloca i32
    #dbg_declare(ptr %x, !7, !DIExpression(), !8)
    store i32 %a, ptr %x
    store i32 %b, ptr %x"""
    assert records(trip(function(body), mem2reg=True)) == [("value", "i32 %a", ""), ("value", "i32 %b", "")]


@pytest.mark.parametrize("format", VALID_FORMATS)
def test_a_declared_address_that_is_no_variable(format):
    body = "%at = getelementptr i32, ptr %p, i32 1\n#dbg_declare(ptr %at, !7, !DIExpression(), !8)"
    assert records(trip(function(body, "ptr %p"), format)) == [("declare", "ptr %at", "")]


def test_an_assignment_is_read_from_memory_only_if_its_store_was_kept():
    assign = "#dbg_assign(i32 {}, !7, !DIExpression(), {}, ptr %x, !DIExpression(), !8)\n"
    body = "%x = alloca i32\n" + assign.format("%a", "!9") + "store i32 %b, ptr %x, !DIAssignID !10\n"
    nodes = "!9 = distinct !DIAssignID()\n!10 = distinct !DIAssignID()"
    back = trip(function(body + assign.format("%b", "!10"), nodes=nodes))
    assert records(back) == [("value", "i32 %a", ""), ("value", "ptr %x", "DW_OP_deref")]


def test_a_constant_asks_nothing_more_of_the_device():
    spirv = mapdb.to_spirv(function(value("double 1.0") + value("half 1.0") + value("i8 3")))
    assert not re.search("Capability (Float64|Float16|Int8)", tools.disassemble(spirv))
    bits = [each[1] for each in records(mapdb.to_llvm(spirv))]
    assert bits == [f"i64 {0x3FF << 52}", f"i32 {0x3C00}", "i32 3"]


@pytest.mark.parametrize("format", VALID_FORMATS)
def test_a_function_does_not_take_the_subprogram_of_code_that_was_moved_into_it(format):
    code = "define spir_func void @g(i32 %a) {\n" + value("i32 %a") + "ret void, !dbg !8\n}"
    back = trip(module(code), format)
    assert re.search(r"@g\(i32 %a\) #\d+ {", back)
    assert records(back) == [("value", "i32 %a", "")]


def test_labels_are_reported():
    nodes = '!9 = !DILabel(scope: !5, name: "again", file: !1, line: 3)'
    assert "DILabel" not in trip(function("#dbg_label(!9, !8)", nodes=nodes), warnings=["labels"])
