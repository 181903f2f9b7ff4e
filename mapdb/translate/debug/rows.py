"""The rows of data/debug/rows.yaml, and the choice of one for a node or an item."""

from __future__ import annotations

from typing import Final

from mapdb.generated import debug_rows
from mapdb.generated.dwarf import DI_FLAG, DI_SP_FLAG
from mapdb.llvm.debug_fields import NODE_FIELDS
from mapdb.llvm.values import MetadataNode
from mapdb.translate.debug.items import Item


class Row:
    def __init__(self, row: debug_rows.Row) -> None:
        self.kind, self.instruction, self.attached, conditions, self.operands = row
        named: dict[str, list[str]] = {"tag": [], "flag": [], "having": [], "given": []}
        for role, name in conditions:
            named[role].append(name)
        # A macro calls its tag "type".
        self.tag_field = "type" if self.kind == "DIMacro" else "tag"
        self.tags = [NODE_FIELDS[self.kind][self.tag_field].numbers[name] for name in named["tag"]]
        self.flags = [
            ("flags", DI_FLAG[name]) if name in DI_FLAG else ("spFlags", DI_SP_FLAG[name])
            for name in named["flag"]
        ]
        self.having, self.given = named["having"], named["given"]

    def takes(self, node: MetadataNode) -> bool:
        return (
            (not self.tags or node.number(self.tag_field) in self.tags)
            and all(node.number(field) & flag for field, flag in self.flags)
            and (not self.having or any(field in node.fields for field in self.having))
        )

    def new_node(self) -> MetadataNode:
        node = MetadataNode([], self.kind)
        node.fields.update(self.flags)
        if self.tags:
            node.fields[self.tag_field] = self.tags[0]
        return node


ROWS: Final = [Row(row) for row in debug_rows.ROWS]
_BY_KIND: Final = {row.kind: [each for each in ROWS if each.kind == row.kind] for row in ROWS}
_BY_INSTRUCTION: Final = {
    row.instruction: [each for each in ROWS if each.instruction == row.instruction] for row in ROWS
}


def row_of_node(node: MetadataNode) -> Row | None:
    return next((row for row in _BY_KIND.get(node.kind, ()) if not row.attached and row.takes(node)), None)


def attached_rows(node: MetadataNode) -> list[Row]:
    return [row for row in _BY_KIND[node.kind] if row.attached and row.takes(node)]


def row_of_item(item: Item) -> Row | None:
    for row in _BY_INSTRUCTION.get(item.name, ()):
        if all(item.operands.get(operand) is not None for operand in row.given):
            return row
    return None
