"""Turns items into LLVM's debug nodes, by the rows. Nothing here recurses."""

from __future__ import annotations

from collections import deque

from mapdb.generated.dwarf import DI_SP_FLAG, DW_TAG
from mapdb.generated.enums import StorageClass
from mapdb.llvm.expressions import Operation, expression_of
from mapdb.llvm.module import Function, GlobalVariable, Module
from mapdb.llvm.values import ConstantInt, MetadataNode
from mapdb.translate.debug.decoding import Decoder
from mapdb.translate.debug.expressions import operations_in
from mapdb.translate.debug.forms import FORMS
from mapdb.translate.debug.forms.form import is_definition, is_type, new_node, put
from mapdb.translate.debug.items import Item, Operand
from mapdb.translate.debug.rows import Row, row_of_item
from mapdb.translate.debug.sources import split_path


class Restorer:
    """`node` gives an item's node at once, and `finish` fills in the fields of all that were asked for."""

    def __init__(self, module: Module, decoder: Decoder) -> None:
        self.module, self.decoder = module, decoder
        self.nodes: dict[Item, MetadataNode | None] = {}
        self.lost: dict[str, None] = {}
        self.dwarf_version = 0
        # Address space 0 means what none does, so it is kept only beside others.
        self.has_address_spaces = any(
            item.name == "DebugTypePointer" and item.number("Storage Class") != StorageClass.Function
            for item in decoder.items.values()
        )
        self.unknown_type = new_node(
            "DIBasicType", tag=DW_TAG["DW_TAG_unspecified_type"], name="SPIRV unknown type"
        )
        # Each node's enclosing scope or compile unit, and the composite type that lists each member.
        self.parents: dict[MetadataNode, MetadataNode] = {}
        self.owners: dict[MetadataNode, MetadataNode] = {}
        self.functions: dict[Function, MetadataNode] = {}
        # Each global variable with its expression.
        self.globals: dict[MetadataNode, MetadataNode] = {}
        self.macros: list[tuple[MetadataNode | None, MetadataNode]] = []
        # Each enumerator with its type and its bits, whose sign only the underlying type tells.
        self.enumerators: list[tuple[MetadataNode, MetadataNode, ConstantInt]] = []
        self.files: dict[str, MetadataNode] = {}
        self._operations: dict[Item | None, list[Operation] | None] = {}
        self._expressions: dict[tuple[Operation, ...], MetadataNode] = {}
        self._waiting: deque[tuple[Item, MetadataNode, Row]] = deque()

    def lose(self, what: str) -> None:
        self.lost[what] = None

    def node(self, operand: Operand) -> MetadataNode | None:
        if not isinstance(operand, Item):
            return None
        item = self.decoder.same.get(operand, operand)
        if item not in self.nodes:
            row = row_of_item(item)
            node = self.nodes[item] = None if row is None or row.attached else row.new_node()
            if row is not None and node is not None:
                self._waiting.append((item, node, row))
        return self.nodes[item]

    def type(self, operand: Operand) -> MetadataNode | None:
        node = self.node(operand)
        if isinstance(operand, Item) and node is not None and node.kind.startswith("DITemplate"):
            node = self.node(operand.operands.get("Actual Type"))
        return node if is_type(node) else None

    def file(self, operand: Operand) -> MetadataNode | None:
        """From a source, or from the string that some producers put in its place."""
        if isinstance(operand, Item) and operand.name == "DebugSource" and operand.text("File"):
            node = self.node(operand)
            assert node is not None
            self.files.setdefault(operand.text("File"), node)
            return node
        if not isinstance(operand, str) or not operand:
            return None
        if operand not in self.files:
            folder, name = split_path(operand)
            self.files[operand] = new_node("DIFile", directory=folder, filename=name)
        return self.files[operand]

    def operations(self, expression: Item | None) -> list[Operation] | None:
        if expression not in self._operations:
            self._operations[expression] = operations_in(expression)
        found = self._operations[expression]
        return None if found is None else found.copy()

    def expression(self, operations: list[Operation]) -> MetadataNode:
        """Most records have one of a few, and sharing them spares the verifier and the writer work."""
        key = tuple(operations)
        if key not in self._expressions:
            self._expressions[key] = expression_of(operations)
        return self._expressions[key]

    def define(self, function: Function, subprogram: MetadataNode) -> None:
        self.functions.setdefault(function, subprogram)

    def locate(self, node: MetadataNode, variable: GlobalVariable | None, expression: MetadataNode) -> None:
        pair = self.globals[node] = new_node("DIGlobalVariableExpression", var=node, expr=expression)
        if variable is not None:
            variable.metadata.setdefault("dbg", pair)

    def enumerator(self, enumeration: MetadataNode, name: str, bits: ConstantInt) -> MetadataNode:
        node = new_node("DIEnumerator", name=name)
        self.enumerators.append((node, enumeration, bits))
        return node

    def restore_all(self) -> list[MetadataNode]:
        """Gives the compile units."""
        items = list(self.decoder.items.values())
        for item in items:
            if item.name == "DebugSource":
                self.file(item)
            self.node(item)
        units = [node for node in self.nodes.values() if node is not None and node.kind == "DICompileUnit"]
        units = units or [MetadataNode([], "DICompileUnit")]
        self._finish()
        for item in items:
            self._attach(item, units)
        self._finish()
        return units

    def _finish(self) -> None:
        while self._waiting:
            self._fill(*self._waiting.popleft())

    def _fill(self, item: Item, node: MetadataNode, row: Row) -> None:
        for operand, form, fields in row.operands:
            if operand in item.operands or form in ("type", "storage"):
                FORMS[form].read(self, node, fields, item.operands.get(operand))

    def _attach(self, item: Item, units: list[MetadataNode]) -> None:
        row = row_of_item(item)
        if row is not None and row.attached:
            for node in self._subjects(item, row, units):
                self._fill(item, node, row)
        elif item.name in ("DebugFunctionDefinition", "DebugEntryPoint"):
            subprogram = self.node(item.child("Function") or item.child("Entry Point"))
            if subprogram is not None and is_definition(subprogram):
                self._attach_to_function(item, subprogram)

    def _subjects(self, item: Item, row: Row, units: list[MetadataNode]) -> list[MetadataNode]:
        """The nodes that an attached instruction adds to."""
        if row.kind == "DICompileUnit":
            return units
        target = self.node(item.child("Target"))
        return [target] if target is not None and target.kind in (row.kind, "DISubprogram") else []

    def _attach_to_function(self, item: Item, subprogram: MetadataNode) -> None:
        function, unit = item.operands.get("Definition"), self.node(item.child("Compilation Unit"))
        if isinstance(function, Function):
            self.define(function, subprogram)
        elif unit is not None and unit.kind == "DICompileUnit":
            mark_as_main(subprogram)
            put(unit, "producer", unit.text("producer") or item.text("Compiler Signature"))
            put(unit, "flags", item.text("Command-line Arguments"))


def mark_as_main(subprogram: MetadataNode) -> None:
    put(subprogram, "spFlags", subprogram.number("spFlags") | DI_SP_FLAG["DISPFlagMainSubprogram"])
