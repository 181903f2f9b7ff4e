"""Reads a node of debug information, by its layout in `data/bitcode/node_records.yaml`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mapdb.generated import node_records
from mapdb.llvm.bitcode.reading.faults import UnfamiliarBitcodeError, damaged
from mapdb.llvm.bitcode.reading.fields import WORD_BITS, as_signed, wide_number
from mapdb.llvm.debug_fields import NODE_FIELDS, Field
from mapdb.llvm.values import ConstantInt, FieldValue, MetadataNode, MetadataString

if TYPE_CHECKING:
    from mapdb.llvm.bitcode.reading.metadata_reader import MetadataReader

_DISTINCT: Final = 1
_KINDS: Final = {code: kind for kind, code in node_records.NODE_CODE.items()}
_ABSENT: Final = {"ones_32": (1 << 32) - 1, "ones_64": (1 << 64) - 1}
_NAMED_LANGUAGE: Final = 1 << 63
# The only numbers that have more than 32 bits, sizes aside.
_LONG_FIELDS: Final = ("dwoId", "atomGroup")
_WIDEST_ENUMERATOR: Final = 1 << 10


class Slot:
    """One field of a record. `form` is the layout's, or the field's type where the layout says "plain"."""

    __slots__ = ("field", "form", "name")

    def __init__(self, name: str, form: str, field: Field | None) -> None:
        self.name = name
        self.field = field
        self.form = field.type if field is not None and form in ("plain", "trailing") else form


class NodeReader:
    def __init__(self, stream: MetadataReader) -> None:
        self._stream = stream
        self._layouts: dict[str, list[Slot]] = {}
        self._sizes_are_references = False
        self._width = 0

    def read(self, code: int, node: MetadataNode) -> None:
        if code not in _KINDS:
            raise UnfamiliarBitcodeError(f"the metadata record {code}")
        kind = node.kind = _KINDS[code]
        self._read_bits(node, self._stream.take())
        for slot in self._layout(kind):
            if not self._stream.left:
                break
            value = self._value(slot, node)
            if value is not None and (slot.field is None or not slot.field.is_default(value)):
                node.fields[slot.name] = value
        if self._stream.left:
            raise UnfamiliarBitcodeError(f"a {kind} with more fields than are known")

    def _layout(self, kind: str) -> list[Slot]:
        slots = self._layouts.get(kind)
        if slots is None:
            layout = node_records.NODE_LAYOUT[kind]
            slots = self._layouts[kind] = [
                Slot(name, form, NODE_FIELDS[kind].get(name)) for name, form in layout
            ]
        return slots

    def _read_bits(self, node: MetadataNode, bits: int) -> None:
        kind = node.kind
        node.distinct = bits & _DISTINCT != 0
        self._sizes_are_references = bits & node_records.NODE_METADATA_SIZES[kind] != 0
        version = bits & ~(_DISTINCT | node_records.NODE_METADATA_SIZES[kind])
        for name, mask in node_records.NODE_BITS[kind]:
            version &= ~mask
            if bits & mask:
                node.fields[name] = 1
        if version != node_records.NODE_VERSION[kind]:
            raise UnfamiliarBitcodeError(f"another version of {kind}")

    def _value(self, slot: Slot, node: MetadataNode) -> FieldValue | None:
        stream, form = self._stream, slot.form
        if form == "metadata":
            return stream.take_metadata()
        if form == "unsigned" or form == "enum" or form == "flags":
            number = stream.take_wide()
            if number >> 32 and slot.name not in _LONG_FIELDS:
                raise damaged(f"the {slot.name} of a {node.kind} is too large")
            return number
        if form == "string":
            text = stream.take_metadata()
            if text is not None and not isinstance(text, MetadataString):
                raise damaged(f"the {slot.name} of a {node.kind} is no string")
            return None if text is None else text.text
        if form == "bool":
            return 1 if stream.take() else 0
        if form == "index":
            return stream.metadata_or_awaited(stream.take())
        if form == "size" and not self._sizes_are_references:
            return stream.take_wide()
        if form == "size" or form == "bound":
            amount = stream.take_metadata()
            if isinstance(amount, ConstantInt):
                return amount.value if form == "size" else amount.signed()
            return amount
        return self._rare_value(form, node)

    def _rare_value(self, form: str, node: MetadataNode) -> FieldValue | None:
        stream = self._stream
        if form == "numbers":
            return tuple(stream.rest())
        if form == "words":
            bits = wide_number(stream.rest())
            return (
                bits & ((1 << self._width) - 1)
                if "isUnsigned" in node.fields
                else as_signed(bits, self._width)
            )
        if form == "references":
            while stream.left:
                node.operands.append(stream.take_metadata())
            return None
        number = stream.take_wide()
        if form == "signed":
            return as_signed(number, WORD_BITS // 2)
        if form == "optional":
            return number - 1 if number else None
        if form in _ABSENT:
            return None if number == _ABSENT[form] else number
        if form == "language" and number < _NAMED_LANGUAGE:
            return number
        if form == "language":
            node.fields["sourceLanguageName"] = number - _NAMED_LANGUAGE
        elif form == "width" and number <= _WIDEST_ENUMERATOR:
            self._width = number
        elif number or form == "sized_words":
            raise UnfamiliarBitcodeError(f"a rare field of a {node.kind}")
        return None
