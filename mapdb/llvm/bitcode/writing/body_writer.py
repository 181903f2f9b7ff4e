"""Writes the body of a function: its instructions, debug information, names and attachments."""

from __future__ import annotations

from typing import Final

from mapdb.generated.record_codes import FUNCTION_RECORD, METADATA_RECORD, NAME_RECORD
from mapdb.llvm.bitcode.writing.bitstream import encoded
from mapdb.llvm.bitcode.writing.instruction_writer import InstructionWriter
from mapdb.llvm.module import Function
from mapdb.llvm.printing.names import local_name
from mapdb.llvm.types import VOID
from mapdb.llvm.values import DebugRecord, MetadataNode

_LOCATION: Final = FUNCTION_RECORD["location"]
_LOCATION_AGAIN: Final = FUNCTION_RECORD["location_again"]


class BodyWriter(InstructionWriter):
    def write_body(self, function: Function) -> None:
        self._number_locals(function)
        self.stream.enter("function")
        self.stream.record(FUNCTION_RECORD["block_count"], [len(function.blocks)])
        self._write_local_metadata(function)
        attachments = self._write_instructions(function)
        self._write_names()
        if function.metadata:
            attachments.insert(0, self.tables.metadata.pairs(function.metadata))
        if attachments:
            self.stream.enter("metadata_attachments")
            for operands in attachments:
                self.stream.record(METADATA_RECORD["attachment"], operands)
            self.stream.leave()
        self.stream.leave()

    def _number_locals(self, function: Function) -> None:
        self.blocks = function.blocks
        self.locals = list(function.arguments)
        for position, block in enumerate(function.blocks):
            block.mark = position
            for instruction in block.instructions:
                if instruction.type is not VOID:
                    self.locals.append(instruction)
        for position, value in enumerate(self.locals):
            value.mark = self.first_local + position
        self.next_id = self.first_local + len(function.arguments)

    def _write_local_metadata(self, function: Function) -> None:
        self.local_metadata = {}
        values = self.tables.local_metadata.pop(function)
        if not values:
            return
        self.stream.enter("metadata")
        first = self.tables.metadata.count()
        for value in values:
            if value in self.local_metadata:
                continue
            if isinstance(value, MetadataNode):
                ids = [self.metadata_id(each) for each in value.operands if each is not None]
                self.stream.record(METADATA_RECORD["argument_list"], ids)
            else:
                self.stream.record(
                    METADATA_RECORD["value"], [self.types.id_of(value.type), self.id_of(value)]
                )
            self.local_metadata[value] = first + len(self.local_metadata)
        self.stream.leave()

    def _write_instructions(self, function: Function) -> list[list[int]]:
        """Gives the records of their attachments, each led by the instruction's position."""
        attachments: list[list[int]] = []
        last_location: MetadataNode | None = None
        position = 0
        for block in function.blocks:
            records = block.records
            for instruction in block.instructions:
                self.write_instruction(instruction)
                if instruction.type is not VOID:
                    self.next_id += 1
                if instruction.metadata:
                    operands = [position]
                    for kind, node in instruction.metadata.items():
                        if kind != "dbg":
                            operands += self.tables.metadata.pair(kind, node)
                        elif node is last_location:
                            self.stream.record(_LOCATION_AGAIN, [])
                        else:
                            self._write_location(node)
                            last_location = node
                    if len(operands) > 1:
                        attachments.append(operands)
                # The debug records that stand before an instruction are written after it.
                if records is not None and instruction in records:
                    for record in records[instruction]:
                        self._write_debug_record(record)
                position += 1
        return attachments

    def _write_location(self, location: MetadataNode) -> None:
        operands = [
            location.number("line"),
            location.number("column"),
            self._reference(location.child("scope")),
            self._reference(location.child("inlinedAt")),
            location.number("isImplicitCode"),
        ]
        if "atomGroup" in location.fields or "atomRank" in location.fields:
            operands += [location.number("atomGroup"), location.number("atomRank")]
        self.stream.record(_LOCATION, operands)

    def _reference(self, node: MetadataNode | None) -> int:
        return 0 if node is None else self.tables.metadata.id_of(node) + 1

    def _write_debug_record(self, record: DebugRecord) -> None:
        ids = [self.metadata_id(operand) for operand in self.tables.record_operands[record]]
        # In text the value comes first. Here it follows the variable and the expression.
        operands = [self.metadata_id(record.location), *ids[1:3], ids[0], *ids[3:]]
        if len(operands) == 7:
            operands[5], operands[6] = operands[6], operands[5]
        self.stream.record(FUNCTION_RECORD[f"debug_{record.kind}"], operands)

    def _write_names(self) -> None:
        """Readers make repeated names unique, as the printer does."""
        values = [value for value in self.locals if value.name]
        blocks = [block for block in self.blocks if block.name]
        if not (values or blocks):
            return
        self.stream.enter("value_names")
        for value in values:
            self.stream.named_record(NAME_RECORD["value"], value.mark, encoded(local_name(value.name)))
        for block in blocks:
            self.stream.named_record(NAME_RECORD["block"], block.mark, encoded(local_name(block.name)))
        self.stream.leave()
