"""Lays out the nodes of debug information, by the rows of `data/bitcode/node_records.yaml`."""

from __future__ import annotations

from typing import Final

from mapdb.errors import UnsupportedError
from mapdb.generated.dwarf import DW_OP
from mapdb.generated.keyword_codes import POINTER_AUTHENTICATION_BIT
from mapdb.generated.node_records import NODE_BITS, NODE_CODE, NODE_LAYOUT, NODE_METADATA_SIZES, NODE_VERSION
from mapdb.llvm.bitcode.writing.bitstream import signed_words
from mapdb.llvm.bitcode.writing.metadata_records import Index, Item, MetadataRecord
from mapdb.llvm.debug_fields import NODE_FIELDS, Field
from mapdb.llvm.types import I64
from mapdb.llvm.values import ConstantInt, MetadataNode, Value

_ALL_ONES: Final = 0xFFFF_FFFF_FFFF_FFFF
_NAMED_LANGUAGE: Final = 1 << 63
_METADATA_SIZES_SINCE: Final = 21


def node_record(node: MetadataNode, llvm: int) -> MetadataRecord:
    kind = node.kind
    if kind not in NODE_CODE:
        raise UnsupportedError(f"bitcode has no record for !{kind} in this place")
    fields = NODE_FIELDS[kind]
    bits = NODE_VERSION[kind] | int(node.distinct)
    for name, mask in NODE_BITS[kind]:
        if node.number(name):
            bits |= mask
    metadata_sizes = (
        bool(NODE_METADATA_SIZES[kind]) and (node.child("size") or node.child("offset")) is not None
    )
    if metadata_sizes:
        if llvm < _METADATA_SIZES_SINCE:
            raise UnsupportedError(
                f"a size that is no constant needs --dialect llvm{_METADATA_SIZES_SINCE} or later"
            )
        bits |= NODE_METADATA_SIZES[kind]
    items: list[Item] = [bits]
    for name, form in NODE_LAYOUT[kind]:
        field = fields.get(name)
        if field is not None and field.since > llvm:
            break
        if field is not None and form == "plain":
            items.append(_plain_item(node, name, field, metadata_sizes))
        else:
            items += _special_items(node, name, form)
    return MetadataRecord(NODE_CODE[kind], items)


def _plain_item(node: MetadataNode, name: str, field: Field, metadata_sizes: bool) -> Item:
    value = node.fields.get(name)
    if isinstance(value, (str, Value)):
        return value
    if not isinstance(value, int):
        return field.default
    if node.kind == "DIGenericSubrange":
        expression = MetadataNode([], "DIExpression")
        expression.fields["operations"] = (DW_OP["DW_OP_consts"], value & _ALL_ONES)
        return expression
    if field.type == "bound" or (field.type == "size" and metadata_sizes):
        return ConstantInt(I64, value)
    return value & _ALL_ONES


def _special_items(node: MetadataNode, name: str, form: str) -> list[Item]:
    value = node.fields.get(name)
    number = node.number(name)
    if form == "index" and isinstance(value, MetadataNode):
        return [Index(value)]
    if form == "optional":
        return [0 if value is None else number + 1]
    if form == "ones_32" or form == "ones_64":
        return [node.number(name, _ALL_ONES if form == "ones_64" else _ALL_ONES >> 32)]
    if form == "trailing":
        return [value] if isinstance(value, str) else []
    if form == "numbers":
        return list(value) if isinstance(value, tuple) else []
    if form == "references":
        return [0 if operand is None else operand for operand in node.operands]
    if form == "language":
        named = node.number("sourceLanguageName")
        return [named | _NAMED_LANGUAGE if named else number]
    if form == "authentication":
        packed = sum([node.number(part) << bit for part, bit in POINTER_AUTHENTICATION_BIT.items()])
        return [packed] if packed else []
    if form == "width" or form == "words" or form == "sized_words":
        return _wide_items(node, number, form)
    return [0]


def _wide_items(node: MetadataNode, number: int, form: str) -> list[Item]:
    sign_bits = 0 if node.number("isUnsigned") else 1
    width = max(64, (~number if number < 0 else number).bit_length() + sign_bits)
    words = signed_words(number, width)
    if form == "width":
        return [width]
    return list(words) if form == "words" else [len(words) << 32 | width, *words]
