import json

import pytest

from mapdb.errors import InputError
from mapdb.tables.grammar import read_kinds
from mapdb.tables.grammar_import import CORE, DEBUG_SETS, OPENCL_STD, import_grammar
from mapdb.tables.nodes import Faults, read_document
from support.tables import overloads_of, shipped


def test_every_row_names_its_section_and_its_version_or_extension():
    for rule in shipped().chapters.rules():
        assert rule.section and (rule.since or rule.extension), rule.row.place


def test_at_least_95_percent_of_the_builtins_need_no_hook():
    names = {
        (each.name, bool(rule.row.hook)) for rule in shipped().chapters.rules() for each in overloads_of(rule)
    }
    assert sum(hooked for _, hooked in names) < 0.05 * len(names)


def test_importing_a_grammar(tmp_path):
    operands = [{"kind": "IdResult"}, {"kind": "Mode", "name": "'The mode'", "quantifier": "?"}]
    core = {
        "major_version": 1,
        "minor_version": 6,
        "revision": 1,
        "instructions": [
            {"opname": "OpTry", "opcode": 7, "aliases": ["OpTryKHR"], "version": "None", "operands": operands}
        ],
        "operand_kinds": [
            {"kind": "Mode", "category": "BitEnum", "enumerants": [{"enumerant": "No", "value": "0x0010"}]}
        ],
    }
    (tmp_path / CORE).write_text(json.dumps(core))
    (tmp_path / OPENCL_STD).write_text(json.dumps({"instructions": [{"opname": "sin", "opcode": 57}]}))
    kinds, faults = {}, Faults()
    for name, text in import_grammar(tmp_path).items():
        (tmp_path / name).write_text(text)
        read_kinds(read_document(tmp_path / name, name, faults).mapping()["kinds"], kinds, faults)
    faults.raise_any()
    entry = kinds["Op"].entry("TryKHR")
    assert (entry.name, entry.number, entry.version) == ("Try", 7, "")
    assert [(each.kind, each.quantifier, each.name) for each in entry.arguments()] == [
        ("Mode", "?", "The mode")
    ]
    assert (kinds["Mode"].entry("No").number, kinds["OpenCL.std"].entry("sin").number) == (16, 57)


def test_importing_the_debug_grammars(tmp_path):
    """The first set numbers an encoding otherwise than the later ones, so it gets a kind of its own."""
    core = {"major_version": 1, "minor_version": 6, "revision": 1, "instructions": [], "operand_kinds": []}
    (tmp_path / CORE).write_text(json.dumps(core))
    (tmp_path / OPENCL_STD).write_text(json.dumps(core))
    for name, file in DEBUG_SETS.items():
        basic = {"opname": "DebugTypeBasic", "opcode": 2, "operands": [{"kind": "Encoding", "name": "'How'"}]}
        enumerants = [{"enumerant": "Float", "value": 4 if name == "DebugInfo" else 3}]
        kind = {"kind": "Encoding", "category": "ValueEnum", "enumerants": enumerants}
        (tmp_path / file).write_text(json.dumps({"instructions": [basic], "operand_kinds": [kind]}))
    kinds, faults = {}, Faults()
    table = tmp_path / "debug_sets.yaml"
    table.write_text(import_grammar(tmp_path)[table.name])
    read_kinds(read_document(table, table.name, faults).mapping()["kinds"], kinds, faults)
    faults.raise_any()
    operands = [kinds[name].entry("DebugTypeBasic").arguments()[0] for name in DEBUG_SETS]
    assert [kinds[each.kind].entry("Float").number for each in operands] == [4, 3, 3]


def test_a_folder_without_the_grammar(tmp_path):
    with pytest.raises(InputError, match=CORE):
        import_grammar(tmp_path)
