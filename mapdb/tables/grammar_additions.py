"""Reads the sections of format 2 that add to the grammar.

A row with a number is a new entry. One without adds facts to an entry that the grammar has.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from mapdb.errors import TableError
from mapdb.tables import instruction_facts
from mapdb.tables.extensions import (
    HEADING,
    Extension,
    InstructionSet,
    check_instruction_sets,
    read_extensions,
    read_instruction_set,
)
from mapdb.tables.grammar import CORE, Entry, Grammar, Kind, Operand, kind_named, read_operand
from mapdb.tables.nodes import Faults, Node, Place, optional_text, optional_texts
from mapdb.tables.requirements import Requirement, read_requirement

# The kind that each section adds to.
KIND_SECTIONS = {
    "capabilities": "Capability",
    "instructions": CORE,
    "types": CORE,
    "decorations": "Decoration",
    "execution_modes": "ExecutionMode",
    "builtin_variables": "BuiltIn",
}
SECTIONS = (*HEADING, *KIND_SECTIONS, "enumerants", "instruction_sets", "requirements")
CORE_SECTIONS = ("instruction_classes", "older_suffixes")
_DEFINING = ("number", "operands", "capability")
_NAMING = ("written_as", "aliases")

Documents = dict[str, dict[str, Node]]


@dataclass(slots=True)
class GrammarAdditions:
    """What the sections hold beside entries, which go into the grammar itself."""

    extensions: list[Extension] = field(default_factory=list)
    instruction_sets: dict[str, InstructionSet] = field(default_factory=dict)
    requirements: list[Requirement] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class _EntryRow:
    section: str
    kind: Kind
    name: str
    place: Place
    fields: dict[str, Node]
    # That of its file, or "".
    extension: str


def read_additions(documents: Documents, grammar: Grammar, faults: Faults) -> GrammarAdditions:
    additions = GrammarAdditions(read_extensions(documents, faults))
    rows: list[_EntryRow] = []
    for fields in documents.values():
        with faults.at(fields["format"].place):
            rows += _entry_rows(fields, grammar, additions.instruction_sets, faults)
    check_instruction_sets(additions.instruction_sets, grammar, faults)
    # Every new entry comes first, so that a row may name one of any file.
    defined = [row for row in rows if "number" not in row.fields or _define(row, faults)]
    stated: dict[tuple[Entry, str], Place] = {}
    for row in defined:
        with faults.at(row.place):
            _describe(row, grammar, stated)
    for fields in documents.values():
        with faults.at(fields["format"].place):
            if "instruction_classes" in fields:
                instruction_facts.inherit_from_classes(fields["instruction_classes"], grammar)
            if "older_suffixes" in fields:
                _write_as_older(fields["older_suffixes"], grammar)
            for node in fields["requirements"].items() if "requirements" in fields else ():
                with faults.at(node.place):
                    additions.requirements.append(read_requirement(node, grammar, additions.extensions))
    return additions


def _entry_rows(
    fields: dict[str, Node], grammar: Grammar, sets: dict[str, InstructionSet], faults: Faults
) -> Iterator[_EntryRow]:
    extension = optional_text(fields, "spirv_extension")
    for section, kind, entries in _sections(fields, grammar, sets):
        for name, node in entries.mapping().items():
            with faults.at(node.place):
                yield _EntryRow(section, kind, name, node.place, _row_fields(section, kind, node), extension)


def _sections(
    fields: dict[str, Node], grammar: Grammar, sets: dict[str, InstructionSet]
) -> Iterator[tuple[str, Kind, Node]]:
    for section, name in KIND_SECTIONS.items():
        if section in fields:
            yield section, kind_named(grammar, name), fields[section]
    for name, node in fields["enumerants"].mapping().items() if "enumerants" in fields else ():
        if name not in grammar or not grammar[name].category.endswith("Enum"):
            raise node.fault(f"the SPIR-V grammar has no kind of enumerant '{name}'")
        yield "enumerants", grammar[name], node
    for name, node in fields["instruction_sets"].mapping().items() if "instruction_sets" in fields else ():
        kind = grammar.setdefault(name, Kind(node.place, name, "Instructions", ()))
        if kind.category != "Instructions" or name == CORE:
            raise node.fault(f"the name {name} is taken by the kind at {kind.place}")
        sets[name] = read_instruction_set(name, node, sets)
        kind.prefix = sets[name].prefix
        if "instructions" in node.mapping():
            yield "instruction_sets", kind, node.mapping()["instructions"]


def _row_fields(section: str, kind: Kind, node: Node) -> dict[str, Node]:
    """A number may stand alone."""
    if isinstance(node.value, str):
        return {"number": node}
    defining: tuple[str, ...] = ("number", "implies") if kind.name == "Capability" else _DEFINING
    if section == "instructions":
        defining += ("result", "class")
    is_instruction = kind.category == "Instructions"
    correction = "corrected_implies" if kind.name == "Capability" else "corrected_operands"
    fields = node.fields(
        [], [*defining, *_NAMING, correction, *(instruction_facts.KEYS if is_instruction else ())]
    )
    if "number" not in fields and (stray := [key for key in defining if key in fields]):
        raise node.fault(f"'{stray[0]}' belongs to a new entry, which needs a number")
    return fields


def _define(row: _EntryRow, faults: Faults) -> bool:
    with faults.at(row.place):
        row.kind.add(_new_entry(row))
        return True
    return False


def _new_entry(row: _EntryRow) -> Entry:
    fields, number = row.fields, row.fields["number"].number()
    limit = 1 << (16 if row.kind.name == CORE else 32)
    if not 0 <= number < limit:
        raise TableError(f"the number must be from 0 to {limit - 1}")
    if row.kind.category == "BitEnum" and number.bit_count() != 1:
        raise TableError(f"{row.kind.name} is a mask, so the number must be a single bit")
    if row.kind.name == CORE and row.name.startswith("Type") != (row.section == "types"):
        raise TableError("the names under 'types' begin with Type, and no other instruction's does")
    operands = _read_operands(optional_texts(fields, "operands"))
    if row.section == "types":
        operands.insert(0, Operand("IdResult", "", ""))
    elif "result" in fields and fields["result"].flag():
        operands[:0] = [Operand("IdResultType", "", ""), Operand("IdResult", "", "")]
    capabilities = optional_texts(fields, "capability") + optional_texts(fields, "implies")
    # What a capability enables needs the extension through that capability.
    needs_extension = row.extension and (row.kind.name == "Capability" or not capabilities)
    return Entry(
        row.place,
        row.kind.name,
        _checked_name(row.kind, row.name),
        number,
        "Type-Declaration" if row.section == "types" else optional_text(fields, "class"),
        "" if row.extension or capabilities else "1.0",
        tuple(operands),
        capabilities,
        (row.extension,) if needs_extension else (),
        (),
    )


def _read_operands(texts: tuple[str, ...]) -> list[Operand]:
    operands = [read_operand(text) for text in texts]
    quantifiers = "".join(operand.quantifier or "1" for operand in operands)
    if not re.fullmatch(r"1*\?*\*?", quantifiers):
        raise TableError("optional operands (?) follow the others, and one that repeats (*) comes last")
    return operands


def _checked_name(kind: Kind, name: str) -> str:
    """In SPV-IR, an underscore ends the name of a core instruction."""
    letters = "[A-Za-z0-9]" if kind.name == CORE else "[A-Za-z0-9_]"
    if not re.fullmatch(f"[A-Za-z]{letters}*", name):
        raise TableError(f"'{name}' is not a name: a letter, and then any of {letters}")
    if kind.name == CORE and re.match("Op[A-Z]", name):
        raise TableError(f"write the name without Op, as {name[2:]}")
    return name


def _describe(row: _EntryRow, grammar: Grammar, stated: dict[tuple[Entry, str], Place]) -> None:
    entry, fields = row.kind.entry(row.name), row.fields
    for key in fields:
        if (first := stated.setdefault((entry, key), row.place)) != row.place:
            raise TableError(f"'{key}' of {entry.name} is also stated at {first}")
    if row.extension and entry.extensions and row.extension not in entry.extensions:
        entry.extensions += (row.extension,)
    if entry.version and any(key.startswith("corrected_") for key in fields):
        raise TableError(f"{entry.name} is part of core SPIR-V, so it cannot be corrected")
    if "corrected_implies" in fields:
        entry.capabilities = tuple(row.kind.entry(name).name for name in fields["corrected_implies"].texts())
    if "corrected_operands" in fields:
        results = entry.operands[: len(entry.operands) - len(entry.arguments())]
        entry.operands = (*results, *_read_operands(fields["corrected_operands"].texts()))
    for alias in optional_texts(fields, "aliases"):
        row.kind.add_alias(entry, _checked_name(row.kind, alias))
    if "written_as" in fields:
        entry.written_as = _checked_name(row.kind, fields["written_as"].text())
        if row.extension in entry.extensions:
            # Where several extensions provide it, that which names it comes first.
            entry.extensions = tuple(dict.fromkeys((row.extension, *entry.extensions)))
        if entry.written_as not in row.kind.by_name:
            row.kind.add_alias(entry, entry.written_as)
    instruction_facts.describe_instruction(entry, fields, grammar)


def _write_as_older(section: Node, grammar: Grammar) -> None:
    for suffix, older in section.mapping().items():
        for entry in (entry for kind in grammar.values() for entry in kind.entries):
            name = entry.name.removesuffix(suffix) + older.text()
            if name in entry.aliases and not entry.written_as:
                entry.written_as = name
