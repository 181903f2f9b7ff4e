"""Records of LLVM's debug nodes, and of the rows that pair them with SPIR-V's debug instructions."""

import re
from dataclasses import dataclass, field

from mapdb.errors import TableError
from mapdb.tables.correspondences import Correspondence
from mapdb.tables.grammar import Entry, Grammar
from mapdb.tables.nodes import Faults, Node, Place, optional_text, optional_texts

SECTIONS = ("debug_nodes", "debug_rows")
FIELD_TYPES = ("unsigned", "signed", "bool", "string", "metadata", "bound", "size", "enum", "flags")


@dataclass(frozen=True, slots=True)
class DebugField:
    """`default` is None where having no value differs from having 0."""

    place: Place
    name: str
    type: str
    names: Correspondence | None
    default: int | None
    always: bool
    since: int | None


@dataclass(frozen=True, slots=True)
class DebugNode:
    place: Place
    kind: str
    since: int | None
    fields: dict[str, DebugField]

    def field_named(self, name: str) -> DebugField:
        if name not in self.fields:
            raise TableError(f"{self.kind} has no field '{name}'; it has {', '.join(self.fields)}")
        return self.fields[name]


@dataclass(frozen=True, slots=True)
class DebugOperand:
    name: str
    form: str
    fields: tuple[DebugField, ...]


@dataclass(frozen=True, slots=True)
class DebugRow:
    """`entries` is the instruction in each set that has it."""

    place: Place
    name: str
    node: DebugNode
    entries: list[Entry]
    operands: list[DebugOperand]
    tags: tuple[str, ...]
    flag: str
    having: tuple[DebugField, ...]
    given: str
    attached: bool


@dataclass(slots=True)
class DebugTables:
    nodes: dict[str, DebugNode] = field(default_factory=dict)
    rows: list[DebugRow] = field(default_factory=list)


def read_debug_tables(
    documents: dict[str, dict[str, Node]], grammar: Grammar, tables: list[Correspondence], faults: Faults
) -> DebugTables:
    found = DebugTables()
    named = {table.name: table for table in tables if table.place.file.startswith("data/debug/")}

    def rows_of(section: str) -> list[tuple[str, Node]]:
        sections = [fields[section] for fields in documents.values() if section in fields]
        return [row for each in sections for row in each.mapping().items()]

    for kind, node in rows_of("debug_nodes"):
        with faults.at(node.place):
            found.nodes[kind] = _read_node(kind, node, named)
    for name, node in rows_of("debug_rows"):
        with faults.at(node.place):
            found.rows.append(_read_row(name, node, found.nodes, grammar, named))
    return found


def _read_node(kind: str, node: Node, tables: dict[str, Correspondence]) -> DebugNode:
    keys = node.fields([], ["since", "fields"])
    listed = keys["fields"].mapping() if "fields" in keys else {}
    fields = {name: _read_field(name, each, tables) for name, each in listed.items()}
    return DebugNode(node.place, kind, keys["since"].number() if "since" in keys else None, fields)


def _read_field(name: str, node: Node, tables: dict[str, Correspondence]) -> DebugField:
    keys = {"type": node}
    if not isinstance(node.value, str):
        keys = node.fields(["type"], ["names", "default", "always", "since"])
    type = keys["type"].choice(FIELD_TYPES)
    if ("names" in keys) != (type in ("enum", "flags")):
        raise node.fault("an enum or flags need 'names', and no other type has them")
    names = tables[keys["names"].choice(list(tables))] if "names" in keys else None
    default: int | None = 0
    if optional_text(keys, "default") == "none":
        default = None
    elif "default" in keys:
        default = keys["default"].number() if names is None else _number_of(keys["default"].text(), [names])
    always = "always" in keys and keys["always"].flag()
    since = keys["since"].number() if "since" in keys else None
    return DebugField(node.place, name, type, names, default, always, since)


def _number_of(name: str, tables: list[Correspondence]) -> int | None:
    for pair in (pair for table in tables for pair in table.pairs if pair.key == name):
        return pair.value_number
    raise TableError(f"'{name}' is not in {' or '.join(table.name for table in tables) or 'a field of it'}")


def _read_row(
    name: str, row: Node, nodes: dict[str, DebugNode], grammar: Grammar, tables: dict[str, Correspondence]
) -> DebugRow:
    keys = row.fields(["node", "instruction", "operands"], ["tags", "flag", "having", "given", "attached"])
    node, instruction = nodes[keys["node"].choice(list(nodes))], keys["instruction"].text()
    sets = [kind for kind in grammar.values() if kind.category == "Instructions"]
    entries = [kind.by_name[instruction] for kind in sets if instruction in kind.by_name]
    if not entries:
        raise TableError(f"no instruction set has {instruction}")
    operands = [_read_operand(key, each, node, tables) for key, each in keys["operands"].mapping().items()]
    known = {operand.name for entry in entries for operand in entry.operands}
    for operand in [*keys["operands"].mapping(), *optional_texts(keys, "given")]:
        if operand not in known:
            raise TableError(f"{instruction} has no operand '{operand}'; it has {', '.join(sorted(known))}")
    for value in optional_texts(keys, "tags") + optional_texts(keys, "flag"):
        _number_of(value, [each.names for each in node.fields.values() if each.names is not None])
    return DebugRow(
        row.place,
        name,
        node,
        entries,
        operands,
        optional_texts(keys, "tags"),
        optional_text(keys, "flag"),
        tuple(map(node.field_named, optional_texts(keys, "having"))),
        optional_text(keys, "given"),
        "attached" in keys and keys["attached"].flag(),
    )


def _read_operand(name: str, text: Node, node: DebugNode, tables: dict[str, Correspondence]) -> DebugOperand:
    found = re.fullmatch(r"(\w+)(?:\((.+)\))?", text.text())
    if found is None or found[1] not in [pair.key for pair in tables["forms"].pairs]:
        raise text.fault(f"expected a form of debug_forms.yaml, as in text(name), not '{text.value}'")
    fields = [node.field_named(each.strip()) for each in found[2].split(",")] if found[2] else []
    return DebugOperand(name, found[1], tuple(fields))
