"""What all forms share."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mapdb.generated.dwarf import DI_SP_FLAG, DW_TAG
from mapdb.llvm.debug_fields import NODE_FIELDS
from mapdb.llvm.values import FieldValue, MetadataNode, Value
from mapdb.translate.debug.items import Operand

if TYPE_CHECKING:
    from mapdb.translate.debug.describing import Describer
    from mapdb.translate.debug.restoring import Restorer

Fields = tuple[str, ...]

MEMBER_TAGS: Final = (DW_TAG["DW_TAG_member"], DW_TAG["DW_TAG_variable"], DW_TAG["DW_TAG_inheritance"])
RECORD_TAGS: Final = tuple(DW_TAG[f"DW_TAG_{name}_type"] for name in ("structure", "class", "union"))
VARIABLE_KINDS: Final = ("DILocalVariable", "DIGlobalVariable")
BLOCK_KINDS: Final = ("DILexicalBlock", "DILexicalBlockFile")


class Form:
    """As it stands, it writes DebugInfoNone and reads nothing."""

    def write(self, describer: Describer, node: MetadataNode, fields: Fields) -> Operand:
        return None

    def read(self, restorer: Restorer, node: MetadataNode, fields: Fields, operand: Operand) -> None:
        """The operand may be anything at all, whatever the specification says."""


def put(node: MetadataNode, field: str, value: FieldValue | None) -> None:
    if value is None or NODE_FIELDS[node.kind][field].is_default(value):
        node.fields.pop(field, None)
    else:
        node.fields[field] = value


def new_node(kind: str, **fields: FieldValue | None) -> MetadataNode:
    node = MetadataNode([], kind)
    for field, value in fields.items():
        put(node, field, value)
    return node


def is_type(node: MetadataNode | None) -> bool:
    return node is not None and node.kind.endswith("Type") and node.number("tag") not in MEMBER_TAGS


def is_definition(node: MetadataNode) -> bool:
    return node.kind == "DISubprogram" and bool(node.number("spFlags") & DI_SP_FLAG["DISPFlagDefinition"])


def entries_of(node: MetadataNode, field: str) -> list[Value | None]:
    listing = node.child(field)
    return [] if listing is None else listing.operands


def nodes_of(node: MetadataNode, field: str) -> list[MetadataNode]:
    return [each for each in entries_of(node, field) if isinstance(each, MetadataNode)]


def append_to(node: MetadataNode, field: str, entry: MetadataNode) -> None:
    listing = node.child(field)
    if listing is None:
        listing = node.fields[field] = MetadataNode([])
    listing.operands.append(entry)
