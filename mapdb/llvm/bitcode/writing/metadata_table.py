"""Numbers a module's metadata, and writes it: strings, then constants, then nodes."""

from __future__ import annotations

from mapdb.generated.record_codes import METADATA_RECORD
from mapdb.llvm.bitcode.writing.bitstream import BitWriter, encoded
from mapdb.llvm.bitcode.writing.constant_pool import ConstantPool
from mapdb.llvm.bitcode.writing.metadata_records import Index, Item, MetadataRecord
from mapdb.llvm.bitcode.writing.type_table import TypeTable
from mapdb.llvm.module import Global
from mapdb.llvm.values import MetadataNode, MetadataString, Value


class MetadataTable:
    """Everything is added before any id is asked for."""

    def __init__(self, types: TypeTable, constants: ConstantPool, llvm: int) -> None:
        self._types = types
        self._constants = constants
        self._llvm = llvm
        # Each of the three counts from 0. A constant goes by its id in the pool, and has its type's id too.
        self._strings: dict[str, int] = {}
        self._values: dict[int, tuple[int, int]] = {}
        self._nodes: dict[MetadataNode, int] = {}
        self._records: list[MetadataRecord] = []
        # The nodes that have no operands but numbers, such as expressions, by their records.
        self._leaves: dict[tuple[Item, ...], int] = {}
        # The names of attachments.
        self._kinds: dict[str, int] = {}

    def count(self) -> int:
        return len(self._strings) + len(self._values) + len(self._records)

    def add(self, item: Item) -> None:
        if isinstance(item, MetadataNode):
            if item not in self._nodes:
                self._add_nodes(item)
        elif isinstance(item, str):
            self._strings.setdefault(item, len(self._strings))
        elif isinstance(item, MetadataString):
            self._strings.setdefault(item.text, len(self._strings))
        elif isinstance(item, Value):
            entry = len(self._values), self._types.id_of(item.type)
            self._values.setdefault(self._constants.id_of(item), entry)

    def add_attachment(self, kind: str, node: MetadataNode) -> None:
        self._kinds.setdefault(kind, len(self._kinds))
        self.add(node)

    def _add_nodes(self, root: MetadataNode) -> None:
        """Outside cycles a node follows those that it names, which spares a reader placeholders."""
        entered: dict[MetadataNode, MetadataRecord] = {}
        # Each node is there twice: to be entered, and under its children to be numbered.
        waiting = [(root, False)]
        while waiting:
            node, has_entered = waiting.pop()
            if has_entered:
                self._number(node, entered[node])
            elif node not in entered and node not in self._nodes:
                record = entered[node] = self._record_of(node)
                waiting.append((node, True))
                for item in record.items:
                    child = item.node if isinstance(item, Index) else item
                    if isinstance(child, MetadataNode):
                        waiting.append((child, False))
                    elif not isinstance(child, int):
                        self.add(child)

    def _number(self, node: MetadataNode, record: MetadataRecord) -> None:
        position = len(self._records)
        if not node.distinct and (node.kind == "DIExpression" or not record.items):
            position = self._leaves.setdefault((record.code, *record.items), position)
        self._nodes[node] = position
        if position == len(self._records):
            self._records.append(record)

    def _record_of(self, node: MetadataNode) -> MetadataRecord:
        if node.kind:
            from mapdb.llvm.bitcode.writing.node_records import node_record

            return node_record(node, self._llvm)
        items: list[Item] = [0 if operand is None else operand for operand in node.operands]
        return MetadataRecord(METADATA_RECORD["distinct_tuple" if node.distinct else "tuple"], items)

    def id_of(self, item: str | Value) -> int:
        if isinstance(item, MetadataNode):
            return len(self._strings) + len(self._values) + self._nodes[item]
        if isinstance(item, str):
            return self._strings[item]
        if isinstance(item, MetadataString):
            return self._strings[item.text]
        return len(self._strings) + self._values[self._constants.id_of(item)][0]

    def pair(self, kind: str, node: MetadataNode) -> list[int]:
        return [self._kinds[kind], self.id_of(node)]

    def pairs(self, attachments: dict[str, MetadataNode]) -> list[int]:
        return [number for kind, node in attachments.items() for number in self.pair(kind, node)]

    def write(self, stream: BitWriter, named: dict[str, list[MetadataNode]], bodiless: list[Global]) -> None:
        """A function with a body has its attachments there, and any other global has them here."""
        if self._kinds:
            stream.enter("metadata_kinds")
            for kind, id in self._kinds.items():
                stream.named_record(METADATA_RECORD["kind"], id, encoded(kind))
            stream.leave()
        stream.enter("metadata")
        self._write_strings(stream)
        for constant, (_, type) in self._values.items():
            stream.record(METADATA_RECORD["value"], [type, constant])
        for record in self._records:
            stream.record(record.code, [self._operand(item) for item in record.items])
        for name, nodes in named.items():
            stream.text_record(METADATA_RECORD["name"], name)
            stream.record(METADATA_RECORD["named"], [self.id_of(node) for node in nodes])
        for member in bodiless:
            if member.metadata:
                operands = [self._constants.id_of(member), *self.pairs(member.metadata)]
                stream.record(METADATA_RECORD["global_attachment"], operands)
        stream.leave()

    def _operand(self, item: Item) -> int:
        if isinstance(item, int):
            return item
        return self.id_of(item.node) if isinstance(item, Index) else self.id_of(item) + 1

    def _write_strings(self, stream: BitWriter) -> None:
        if not self._strings:
            return
        texts = [encoded(text) for text in self._strings]
        lengths = BitWriter()
        for text in texts:
            lengths.variable(len(text))
        head = lengths.contents()
        stream.blob_record(METADATA_RECORD["strings"], [len(texts), len(head)], head + b"".join(texts))
