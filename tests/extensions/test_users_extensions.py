"""Extensions that users describe in tables of their own."""

import re
import subprocess
import sys
import textwrap
from concurrent.futures import ThreadPoolExecutor

import pytest

import mapdb
from mapdb.tables.grammar import check_grammar, read_kinds
from mapdb.tables.grammar_additions import read_additions
from mapdb.tables.nodes import Faults, read_document
from mapdb.tables.sources import SHIPPED
from support import tools
from support.commands import invoke

ACME = tools.ROOT / "examples/acme_extension.yaml"
FORMAT_2 = tools.ROOT / "tests/fixtures/format_2.yaml"
GEARS = """
target triple = "spir64"
declare i32 @_Z8old_spinj(i32)
declare i32 @__spirv_BuiltInShaftOLD()
declare <2 x i32> @__spirv_MeshOLD(ptr addrspace(1), i32, i64, i32, i32)
define spir_func void @hold(target("spirv.GearOLD", float, 12) %gear) { ret void }
define spir_kernel void @k(ptr addrspace(1) %p, i64 %turns) !gear_ratio !0 {
  %shaft = call i32 @__spirv_BuiltInShaftOLD()
  %spun = call i32 @_Z8old_spinj(i32 %shaft), !spirv.Decorations !1
  %mesh = call <2 x i32> @__spirv_MeshOLD(ptr addrspace(1) %p, i32 %spun, i64 %turns, i32 1073741824, i32 9)
  ret void
}
!0 = !{i32 3}
!1 = !{!2}
!2 = !{i32 7220, !"best"}
"""


@pytest.fixture(scope="module")
def widgets():
    bitcode = tools.compile_opencl((tools.ROOT / "examples/acme_extension.cl").read_text(), "-O1")
    return bitcode, mapdb.to_spirv(bitcode, tables=ACME, extensions="SPV_ACME_widget")


def declared(llvm):
    return sorted(re.findall(r"declare .*@(\w*(?:acme|ACME|OLD|gear|old)\w*)", llvm))


def test_the_example_goes_there_and_back(widgets):
    text = mapdb.spirv_to_text(widgets[1], tables=ACME)
    for expected in ("Capability WidgetACME", 'Extension "SPV_ACME_widget"', "4 WidgetACME", "blendACME"):
        assert expected in text
    assert mapdb.spirv_to_binary(text, tables=ACME) == widgets[1]
    assert declared(mapdb.to_llvm(text, tables=ACME)) == [
        *("_Z10acme_blendDv4_fS_", "_Z11acme_widgetDv4_f", "_Z11acme_widgetj", "_Z17acme_widget_indexv")
    ]


def test_the_example_goes_through_spv_ir(widgets):
    llvm = mapdb.to_llvm(widgets[1], tables=ACME, target_env="SPV-IR")
    assert "_Z22__spirv_acme_blendACMEDv4_fS_" in declared(llvm)
    again = mapdb.to_spirv(llvm, tables=ACME, extensions="all")
    assert declared(mapdb.to_llvm(again, tables=ACME)) == declared(mapdb.to_llvm(widgets[1], tables=ACME))


def test_it_is_refused_without_its_table_or_its_flag(widgets):
    with pytest.raises(mapdb.UnsupportedError, match=r"unknown opcode 7001.*--tables"):
        mapdb.to_llvm(widgets[1])
    with pytest.raises(mapdb.OptionError, match="unknown extension 'SPV_ACME_widget'"):
        mapdb.to_spirv(widgets[0], extensions="SPV_ACME_widget")
    with pytest.raises(mapdb.UnsupportedError, match=r"add --spirv-ext=\+SPV_ACME_widget"):
        mapdb.to_spirv(widgets[0], tables=ACME)


def test_a_generated_translator_has_it(widgets, tmp_path):
    invoke("generate", "--tables", ACME, "-o", tmp_path)
    command = [sys.executable, "-m", "mapdb_translator", "--spirv-ext=+SPV_ACME_widget", "-", "-o", "-"]
    done = subprocess.run(command, input=widgets[0], cwd=tmp_path, capture_output=True, check=True)
    assert done.stdout == widgets[1]


def test_a_table_of_format_2_gives_everything_that_it_states():
    spirv = mapdb.to_spirv(GEARS, tables=FORMAT_2, extensions="SPV_OLDER_gear")
    text = mapdb.spirv_to_text(spirv, tables=FORMAT_2)
    for pattern in (
        *("Capability WideGearOLD", 'Extension "SPV_OLDER_gear"', r"ExecutionMode \d+ 7230 3"),
        *('GreasedOLD "best"', "BuiltIn 7240", r"TypeGearOLD \d+ \d+ 12", " spin_up ", "INotEqual"),
        r"MeshOLDER( \d+){5} 1073741824 9",
    ):
        assert re.search(pattern, text), pattern
    llvm = mapdb.to_llvm(spirv, tables=FORMAT_2, target_env="SPV-IR")
    assert declared(llvm) == [
        *("_Z20__spirv_gear_spin_upj", "_Z23__spirv_BuiltInShaftOLDv"),
        "_Z24__spirv_MeshOLDER_Ruint2PU3AS1Kibmii",
    ]
    for expected in (
        'target("spirv.GearOLD", float, 12)',
        "!gear_ratio",
        '!{i32 7220, !"best"}',
        "convergent",
    ):
        assert expected in llvm


def test_a_users_type_survives_a_dialect_with_typed_pointers():
    spirv = mapdb.to_spirv(GEARS, tables=FORMAT_2, extensions="all")
    llvm = mapdb.to_llvm(spirv, tables=FORMAT_2, dialect="llvm14", target_env="SPV-IR")
    again = mapdb.to_spirv(llvm, tables=FORMAT_2, extensions="all")
    assert "TypeGearOLD" in mapdb.spirv_to_text(again, tables=FORMAT_2)


def test_a_requirement_applies_only_under_its_condition():
    narrow = mapdb.to_spirv(GEARS.replace("i64", "i32"), tables=FORMAT_2, extensions="all")
    assert "WideGearOLD" not in mapdb.spirv_to_text(narrow, tables=FORMAT_2)
    spinning = """target triple = "spir64"
        declare double @__spirv_gear_spin_up(double)
        define double @f(double %x) { %y = call double @__spirv_gear_spin_up(double %x)  ret double %y }"""
    with pytest.raises(mapdb.UnsupportedError, match="gears cannot spin doubles"):
        mapdb.to_spirv(spinning, tables=FORMAT_2, extensions="all")


def test_threads_use_different_grammars_at_once(widgets):
    def translate(turn):
        source, tables = (widgets[0], ACME) if turn % 2 else (GEARS, FORMAT_2)
        return mapdb.to_spirv(source, tables=tables, extensions="all")

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(translate, range(12))) == [translate(0), translate(1)] * 6


@pytest.fixture(scope="module")
def khronos():
    paths = [SHIPPED / "spirv/opcodes.yaml", SHIPPED / "spirv/operand_kinds.yaml"]
    return [read_document(path, path.name, Faults()).mapping()["kinds"] for path in paths]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("instructions: {MineACME: 61}", r"mine:3: MineACME has the number of Load, at opcodes.yaml:\d+"),
        ("capabilities:\n  A: 7000\n  B: 7000", "mine:5: B has the number of A, at mine:4"),
        ("instructions: {Load: 7000}", r"mine:3: the name Load is taken by the entry at opcodes.yaml:\d+"),
        ("instructions: {Lod: {convergent: true}}", "unknown opcode 'Lod'; did you mean Load"),
        ("instructions: {Load: {result: true}}", "'result' belongs to a new entry"),
        ("instructions: {Mine: 70000}", "from 0 to 65535"),
        ("instructions: {OpMine: 7000}", "without Op, as Mine"),
        ("instructions: {My_op: 7000}", "'My_op' is not a name"),
        ("instructions: {Mine: {number: 7000, operands: [IdReff x]}}", "no operand kind 'IdReff'"),
        ("instructions: {Mine: {number: 7000, operands: [IdRef* x, IdRef y]}}", "comes last"),
        (
            "instructions: {Mine: {number: 7000, operands: [IdRef x], unsigned: y}}",
            "no operand 'y'; it has x",
        ),
        ("instructions: {Mine: {number: 7000, capability: Nothing}}", "unknown Capability 'Nothing'"),
        ("types: {Mine: 7000}", "begin with Type"),
        ("enumerants: {MemoryAccess: {Mine: 0x3000000}}", "a single bit"),
        ("instruction_sets: {Mine: {instructions: {f: 0}}}", "needs a prefix"),
        ("builds_on: SPV_NONE_such", "the spirv_extension of no file"),
        ("requirements: [{what: x, of: Load}]", "either a capability"),
        ("requirements: [{what: x, of: Load, when: {Pointer: {colour: 1}}, version: 1.4}]", "unknown key"),
    ],
)
def test_faults_are_named(khronos, tmp_path, text, expected):
    (tmp_path / "mine").write_text(f"format: 2\nspirv_extension: SPV_ACME_mine\n{textwrap.dedent(text)}")
    faults, grammar = Faults(), {}
    for section in khronos:
        read_kinds(section, grammar, faults)
    read_additions({"mine": read_document(tmp_path / "mine", "mine", faults).mapping()}, grammar, faults)
    check_grammar(grammar, faults)
    with pytest.raises(mapdb.TableError, match=expected):
        faults.raise_any()


def test_the_manuals_list_of_extensions_is_current():
    invoke("generate", "--target", "markdown", "-o", tools.ROOT / "docs", "--check")
