"""Turns LLVM's debug nodes into items, by the rows. Nothing here recurses."""

from __future__ import annotations

from collections import deque
from typing import Final

from mapdb.generated.dwarf import DW_MACINFO
from mapdb.llvm.module import Function, GlobalVariable, Module
from mapdb.llvm.values import ConstantInt, MetadataNode, Value
from mapdb.translate.debug.forms import FORMS
from mapdb.translate.debug.forms.form import is_type, nodes_of
from mapdb.translate.debug.items import STRUCTURAL, Item
from mapdb.translate.debug.rows import Row, attached_rows, row_of_node
from mapdb.translate.debug.sets import Format
from mapdb.translate.to_spirv.metadata import strings_in

_SCOPES: Final = frozenset(
    {
        *("DebugCompilationUnit", "DebugFunction", "DebugLexicalBlock", "DebugLexicalBlockDiscriminator"),
        *("DebugModule", "DebugTypeComposite"),
    }
)


class Describer:
    """`item` gives a node's item at once, and `finish` fills in the operands of all that were asked for."""

    def __init__(self, module: Module, format: Format) -> None:
        self.format = format
        self.dwarf_version = _dwarf_version(module)
        self.items: dict[MetadataNode, Item | None] = {}
        # The items that are written even if no other names them.
        self.roots: list[Item] = []
        # What the format has no way to say, as an ordered set.
        self.lost: dict[str, None] = {}
        self.functions: dict[MetadataNode, Function] = {}
        # Each global variable's memory and expression.
        self.storage: dict[MetadataNode, tuple[GlobalVariable | None, MetadataNode | None]] = {}
        # The file that lists each macro, and the definition that each #undef ends.
        self.macro_files: dict[MetadataNode, MetadataNode | None] = {}
        self.undefined_macros: dict[MetadataNode, MetadataNode] = {}
        self._waiting: deque[tuple[Item, MetadataNode, Row]] = deque()
        self._attached: set[tuple[Row, MetadataNode | None]] = set()
        self._no_source = Item("DebugSource", {"File": ""})
        self._stand_ins: dict[tuple[MetadataNode, str], MetadataNode | None] = {}
        self.units = [node for node in module.metadata["llvm.dbg.cu"] if node.kind == "DICompileUnit"]
        # The scope of whatever has none.
        self.unit = self.item(self.units[0])

    def lose(self, what: str) -> None:
        self.lost[what] = None

    def item(self, node: MetadataNode | None) -> Item | None:
        if node is None:
            return None
        item = self.items.get(node)
        if item is None and node not in self.items:
            row = row_of_node(node)
            item = self.items[node] = None if row is None else self._begin(node, row)
        return item

    def _begin(self, node: MetadataNode, row: Row) -> Item:
        item = Item(row.instruction)
        self._waiting.append((item, node, row))
        if item.name not in STRUCTURAL and item.name != "DebugSource":
            self.roots.append(item)
        return item

    def finish(self) -> None:
        while self._waiting:
            item, node, row = self._waiting.popleft()
            for operand, form, fields in row.operands:
                item.operands[operand] = FORMS[form].write(self, node, fields)
            for attached in [] if row.attached else attached_rows(node):
                # A module has one build identifier and one storage path, whatever its compile units say.
                subject = (attached, None if node.kind == "DICompileUnit" else node)
                if self.format.layout(attached.instruction) is not None and subject not in self._attached:
                    self._attached.add(subject)
                    self._begin(node, attached)

    def source(self, file: MetadataNode | None) -> Item:
        found = self.item(file) if file is not None and file.kind == "DIFile" else None
        return found or self._no_source

    def type(self, node: Value | None) -> Item | None:
        """A modifier that SPIR-V lacks gives way to the type that it modifies."""
        if not isinstance(node, MetadataNode) or not is_type(node):
            return None
        return self.items.get(node) or self.item(self._nearest(node, "baseType", None))

    def scope(self, node: MetadataNode | None) -> Item | None:
        """The nearest scope that SPIR-V has."""
        if node is None:
            return None
        known = self.items.get(node)
        if known is not None and known.name in _SCOPES:
            return known
        return self.item(self._nearest(node, "scope", _SCOPES))

    def _nearest(self, start: MetadataNode, field: str, wanted: frozenset[str] | None) -> MetadataNode | None:
        """The first node along a field that has a row, and whose instruction is one of those wanted."""
        passed: list[MetadataNode] = []
        node: MetadataNode | None = start
        while node is not None and (node, field) not in self._stand_ins:
            row = row_of_node(node)
            if row is not None and (is_type(node) if wanted is None else row.instruction in wanted):
                self._stand_ins[node, field] = node
            else:
                self._stand_ins[node, field] = None
                passed.append(node)
                node = node.child(field)
        found = None if node is None else self._stand_ins[node, field]
        for each in passed:
            self._stand_ins[each, field] = found
        return found

    def describe_units(self, module: Module) -> None:
        """Asks for all that the compile units list."""
        for function in module.functions:
            if function.blocks and "dbg" in function.metadata:
                self.functions.setdefault(function.metadata["dbg"], function)
        listed = [each for unit in self.units for each in nodes_of(unit, "globals")]
        holders: dict[MetadataNode, GlobalVariable | None] = dict.fromkeys(listed)
        holders.update({each.metadata["dbg"]: each for each in module.variables if "dbg" in each.metadata})
        for unit in self.units:
            self.item(unit)
            for node in nodes_of(unit, "enums") + nodes_of(unit, "retainedTypes") + nodes_of(unit, "imports"):
                if (item := self.item(node)) is not None:
                    self.roots.append(item)
            self._describe_macros(unit)
        for pair, holder in holders.items():
            if (variable := pair.child("var")) is not None:
                self.item(variable)
                if holder is not None or variable not in self.storage:
                    self.storage[variable] = holder, pair.child("expr")

    def describe_retained(self) -> None:
        """Asks for the variables and imports of each function, which may bring more functions."""
        done = 0
        while done < len(self.items):
            self.finish()
            nodes = list(self.items)[done:]
            done += len(nodes)
            for retained in (each for node in nodes for each in nodes_of(node, "retainedNodes")):
                if retained.kind == "DILabel":
                    self.lose("labels")
                elif (item := self.item(retained)) is not None and item.name in STRUCTURAL:
                    self.roots.append(item)

    def _describe_macros(self, unit: MetadataNode) -> None:
        defined: dict[str, MetadataNode] = {}
        waiting = [(node, unit.child("file")) for node in reversed(nodes_of(unit, "macros"))]
        while waiting:
            node, file = waiting.pop()
            if node in self.macro_files:
                continue
            self.macro_files[node] = file
            waiting += [(each, node.child("file")) for each in reversed(nodes_of(node, "nodes"))]
            name = node.text("name").partition("(")[0]
            if node.number("type") == DW_MACINFO["DW_MACINFO_define"]:
                defined[name] = node
                self.item(node)
            elif name in defined:
                self.undefined_macros[node] = defined.pop(name)
                self.item(node)


def _dwarf_version(module: Module) -> int:
    for flag in module.metadata.get("llvm.module.flags", []):
        if "Dwarf Version" in strings_in(flag) and isinstance(flag.operands[-1], ConstantInt):
            return flag.operands[-1].value
    return 0
