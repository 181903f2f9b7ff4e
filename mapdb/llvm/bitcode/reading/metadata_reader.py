"""Reads metadata: strings, values, tuples, named lists and attachments."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mapdb.generated.record_codes import METADATA_RECORD, METADATA_RECORD_BACK
from mapdb.llvm.bitcode.reading.bitstream import END_OF_BLOCK, Bitstream, as_text
from mapdb.llvm.bitcode.reading.constant_reader import ConstantReader
from mapdb.llvm.bitcode.reading.faults import UnfamiliarBitcodeError, damaged
from mapdb.llvm.module import Global
from mapdb.llvm.values import MetadataNode, MetadataString, Value

if TYPE_CHECKING:
    from mypy_extensions import i64

    from mapdb.llvm.bitcode.reading.node_reader import NodeReader

_LENGTH_CHUNK_BITS: Final = 6


class MetadataReader(ConstantReader):
    def __init__(self, data: bytes) -> None:
        super().__init__(data)
        self.metadata: list[Value] = []
        # What stands for each value that is used but not yet defined.
        self.placeholders: dict[int, Value] = {}
        self.argument_lists: list[MetadataNode] = []
        self._awaited_nodes: dict[int, MetadataNode] = {}
        self._attachment_names: dict[int, str] = {}
        self._node_reader: NodeReader | None = None

    def value_or_placeholder(self, number: i64, type_number: i64) -> Value:
        type = self.type_at(type_number)
        if number < len(self.values):
            return self.values[number]
        return self.placeholders.setdefault(number, Value(type))

    def metadata_at(self, number: i64) -> Value:
        if not 0 <= number < len(self.metadata):
            raise damaged("a record names metadata that is not there")
        return self.metadata[number]

    def node_at(self, number: i64) -> MetadataNode:
        node = self.metadata_at(number)
        if not isinstance(node, MetadataNode):
            raise damaged("a record needs a metadata node, and names something else")
        return node

    def metadata_or_awaited(self, number: i64) -> Value:
        """LLVM writes strings and values first, so only nodes are used before they are defined."""
        if number < len(self.metadata):
            return self.metadata[number]
        node = self._awaited_nodes.get(number)
        if node is None:
            node = self._awaited_nodes[number] = MetadataNode([])
        return node

    def take_metadata(self) -> Value | None:
        number = self.take()
        return self.metadata_or_awaited(number - 1) if number else None

    def take_attachments(self, attachments: dict[str, MetadataNode]) -> None:
        while self.left:
            name = self.attachment_name(self.take())
            attachments[name] = self.node_at(self.take())

    def attachment_name(self, kind: int) -> str:
        if kind not in self._attachment_names:
            raise damaged("metadata is attached under a name that is not there")
        return self._attachment_names[kind]

    def read_attachment_names(self) -> None:
        while (code := self.next_record()) != END_OF_BLOCK:
            if code == METADATA_RECORD["kind"]:
                kind: int = self.take()
                self._attachment_names[kind] = self.rest_as_text()

    def read_metadata(self) -> None:
        while (code := self.next_record()) != END_OF_BLOCK:
            record = METADATA_RECORD_BACK.get(code)
            if record is None:
                self._read_debug_node(code, self._new_node())
            elif record == "value":
                type_number = self.take()
                self.metadata.append(self.value_or_placeholder(self.take(), type_number))
            elif record == "tuple" or record == "distinct_tuple":
                self._read_tuple(self._new_node(), record == "distinct_tuple")
            elif record == "strings":
                self._read_strings()
            elif record == "argument_list":
                self._read_argument_list(self._new_node())
            elif record == "name":
                self._read_named_list(self.rest_as_text())
            elif record == "global_attachment":
                self._read_global_attachments(self.value_at(self.take()))
            elif record != "index" and record != "index_offset":
                raise UnfamiliarBitcodeError(f"the metadata record {record}")
        if self._awaited_nodes:
            raise UnfamiliarBitcodeError("metadata that is used before it is defined, and is no node")

    def _read_debug_node(self, code: int, node: MetadataNode) -> None:
        if self._node_reader is None:
            # Only a module with debug information pays for loading its tables.
            from mapdb.llvm.bitcode.reading.node_reader import NodeReader

            self._node_reader = NodeReader(self)
        self._node_reader.read(code, node)

    def _new_node(self) -> MetadataNode:
        node = self._awaited_nodes.pop(len(self.metadata), None) if self._awaited_nodes else None
        made = MetadataNode([]) if node is None else node
        self.metadata.append(made)
        return made

    def _read_tuple(self, node: MetadataNode, distinct: bool) -> None:
        node.distinct = distinct
        while self.left:
            node.operands.append(self.take_metadata())

    def _read_argument_list(self, node: MetadataNode) -> None:
        node.kind = "DIArgList"
        self.argument_lists.append(node)
        while self.left:
            node.operands.append(self.metadata_at(self.take()))

    def _read_strings(self) -> None:
        """The blob holds their lengths as a bitstream, and from `start` on their characters."""
        count, start = self.take(), self.take()
        blob = self.take_blob()
        lengths = Bitstream(blob[:start])
        for _ in range(count):
            end = start + lengths.variable(_LENGTH_CHUNK_BITS)
            if end > len(blob):
                raise damaged("a metadata string is cut off")
            self.metadata.append(MetadataString(as_text(blob[start:end])))
            start = end

    def _read_named_list(self, name: str) -> None:
        if self.next_record() != METADATA_RECORD["named"]:
            raise damaged("named metadata has no list")
        nodes = self.module.metadata.setdefault(name, [])
        while self.left:
            nodes.append(self.node_at(self.take()))

    def _read_global_attachments(self, member: Value) -> None:
        if not isinstance(member, Global):
            raise damaged("metadata is attached to something that is no global")
        self.take_attachments(member.metadata)
