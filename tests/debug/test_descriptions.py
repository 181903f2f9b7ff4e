"""Sources, compile units and the types that only some front ends describe."""

import re

import pytest

import mapdb
from support import tools
from support.commands import invoke
from support.debugging import FORMATS, VALID_FORMATS, module, trip

CHECKSUM = 'checksumkind: CSK_MD5, checksum: "0123456789abcdef0123456789abcdef"'
DESCRIPTOR = "!DIExpression(DW_OP_push_object_address, DW_OP_deref)"
FORTRAN = f"""
!9 = !DICompositeType(tag: DW_TAG_structure_type, scope: !10, size: 256, elements: !{{!11, !12}})
!10 = !DIModule(scope: null, name: "physics", file: !1, line: 1)
!11 = !DIDerivedType(tag: DW_TAG_member, name: "title", scope: !9, baseType: !13, size: 128)
!12 = !DIDerivedType(tag: DW_TAG_member, name: "cells", scope: !9, baseType: !14, size: 128, offset: 128)
!13 = !DIStringType(name: "character", stringLengthExpression: {DESCRIPTOR})
!14 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, elements: !{{!15}}, dataLocation: {DESCRIPTOR})
!15 = !DISubrange(lowerBound: -2, upperBound: {DESCRIPTOR})"""


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize(
    "file",
    [CHECKSUM, r'source: "one\0Atwo two\0Athree three"', f'{CHECKSUM}, source: "shorter than its lines say"'],
    ids=["checksum", "text", "both"],
)
def test_a_source_keeps_its_checksum_and_text(file, format):
    back = trip(module(file=f", {file}"), format)
    assert re.findall(r"!DIFile\((.*)\)", back) == [f'filename: "f.cl", directory: "/src", {file}']


def test_a_compile_unit_has_the_checksum_where_llvm_spirv_looks():
    text = mapdb.spirv_to_text(mapdb.to_spirv(module(file=f", {CHECKSUM}")))
    comment = re.search(r'String (\d+) "//__CSK_MD5:0123', text)[1]
    source = re.search(rf"(\d+) \d+ DebugSource \d+ {comment} ", text)[1]
    assert re.search(rf"DebugCompilationUnit \d+ 5 {source} ", text)


def test_a_long_text_is_continued_between_characters():
    llvm = module(file=f', source: "{"é" * 150_000}"')
    assert r"\C3\A9" * 150_000 in trip(llvm, "nonsemantic-shader-100")
    assert "source:" not in trip(llvm, warnings=["more than 256 KiB"])


def test_a_build_identifier_and_its_path():
    llvm = module(unit=', splitDebugFilename: "f.dwo", dwoId: 18446744073709551615')
    assert re.search(r'"f.dwo".*dwoId: 18446744073709551615', trip(llvm, "nonsemantic-shader-100"))


@pytest.mark.parametrize("format", FORMATS)
def test_fortran(format):
    """spirv-val lacks the instructions that set 200 has for these."""
    is_200 = format.endswith("200")
    back = trip(module(type="!9", nodes=FORTRAN, language="DW_LANG_Fortran95"), format, valid=not is_200)
    assert re.search(r'!DIModule\(scope: null, name: "physics"', back)
    assert f'!DIStringType(name: "character", stringLengthExpression: {DESCRIPTOR})' in back
    assert f"dataLocation: {DESCRIPTOR}" in back
    assert f"!DISubrange(lowerBound: -2, upperBound: {DESCRIPTOR})" in back
    assert ("DW_LANG_Fortran95" in back) == is_200


@pytest.mark.parametrize("format", VALID_FORMATS)
@pytest.mark.parametrize("scope", ["!12", "!1"], ids=["class", "file"])
def test_a_static_member_that_no_class_lists(scope, format):
    nodes = f"""!9 = !DIGlobalVariableExpression(var: !10, expr: !13)
    !13 = !DIExpression(DW_OP_consts, 18446744073709551614, DW_OP_stack_value)
    !10 = distinct !DIGlobalVariable(name: "n", scope: !0, type: !4, isLocal: false, declaration: !11)
    !11 = !DIDerivedType(tag: DW_TAG_variable, name: "n", scope: {scope}, baseType: !4,
        flags: DIFlagStaticMember)
    !12 = !DICompositeType(tag: DW_TAG_class_type, name: "C", flags: DIFlagFwdDecl)"""
    back = trip(module(nodes=nodes, unit=", globals: !{!9}"), format)
    assert "DW_OP_constu, 18446744073709551614, DW_OP_stack_value" in back
    assert re.search(r'DIGlobalVariable\(name: "n".*declaration: ', back)
    assert ('name: "C"' in back) == (scope == "!12")


@pytest.mark.parametrize("value", ["null", "i1 true", "ptr null", "ptr @f"])
def test_the_value_of_a_template_parameter(value):
    nodes = f"""!9 = !DICompositeType(tag: DW_TAG_class_type, name: "C", templateParams: !{{!10}})
    !10 = !DITemplateValueParameter(name: "V", type: !4, value: {value})"""
    assert re.search(
        rf'ValueParameter\(name: "V", type: !\d+, value: {value}\)', trip(module(type="!9", nodes=nodes))
    )


def test_a_virtual_base_is_left_out_since_its_offset_is_not_fixed():
    nodes = """!9 = !DICompositeType(tag: DW_TAG_class_type, name: "D", size: 128, elements: !{!10})
    !10 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !9, baseType: !11, offset: 24, flags: DIFlagVirtual)
    !11 = !DICompositeType(tag: DW_TAG_class_type, name: "B", size: 32)"""
    assert "inheritance" not in trip(module(type="!9", nodes=nodes), warnings=["virtual base classes"])


def test_a_module_outlives_a_tool_that_renumbers_it_or_strips_its_names():
    nodes = """!9 = !DIDerivedType(tag: DW_TAG_typedef, name: "handle", baseType: !10)
    !10 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !4, size: 64)"""
    text = tools.disassemble(mapdb.to_spirv(module(type="!9", nodes=nodes)))
    assert 'DW_TAG_typedef, name: "handle"' in mapdb.to_llvm(tools.assemble(text))
    nameless = mapdb.to_llvm(tools.assemble(re.sub(r".*OpName .*", "", text)))
    assert "DW_TAG_pointer_type" in nameless
    assert "handle" not in nameless


def test_a_debug_line_goes_before_a_core_one():
    text = tools.disassemble(mapdb.to_spirv(module(), debug_format="nonsemantic-shader-100"))
    path = re.search(r'(%\w+) = OpString "/src/f.cl"', text)[1]
    back = mapdb.to_llvm(tools.assemble(text.replace("OpReturn", f"OpLine {path} 99 1\nOpReturn")))
    assert re.findall(r"DILocation\(line: (\d+)", back) == ["3"]


def test_a_device_that_reads_none_gets_a_valid_module_without_it(tmp_path):
    profile = tmp_path / "device.yaml"
    profile.write_text((tools.ROOT / "examples/device.yaml").read_text())
    said = []
    nodes = '!9 = !DIDerivedType(tag: DW_TAG_typedef, name: "nothing", baseType: null)'
    spirv = mapdb.to_spirv(module(type="!9", nodes=nodes), device=profile, on_warning=said.append)
    tools.validate(spirv)
    assert "DebugInfo" not in tools.disassemble(spirv)
    assert any("is left out" in each for each in said)


@pytest.mark.parametrize("term", ["DIDerivedType", "DebugTypeMember", "DW_TAG_member"])
def test_a_row_is_found_from_either_side(term):
    (row,) = [each for each in mapdb.query(term).debug_rows if each.describes == "member"]
    operands = {each.name: each for each in row.operands}
    assert (row.node, row.instruction, operands["Type"].fields) == (
        "DIDerivedType",
        "DebugTypeMember",
        ("baseType",),
    )
    assert set(row.sets) - set(operands["Parent"].sets) == {
        f"NonSemantic.Shader.DebugInfo.{n}" for n in (100, 200)
    }


def test_the_report_of_a_query():
    assert "DICompositeType <-> DebugTypeEnum" in invoke("query", "DICompositeType").stdout
    assert (
        "DebugTypeComposite,Members,members,elements"
        in invoke("query", "DICompositeType", "--format=csv").stdout
    )
    assert "DW_OP_mul <-> Mul" in invoke("query", "DW_OP_mul").stdout
    assert "No row pairs DILabel" in invoke("query", "DILabel").stdout
