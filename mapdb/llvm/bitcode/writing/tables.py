"""Everything that the functions of a module refer to by number, gathered before any is written."""

from __future__ import annotations

from mapdb.generated.keyword_codes import FIXED_SYNC_SCOPE
from mapdb.llvm.bitcode.writing.attribute_table import AttributeTable
from mapdb.llvm.bitcode.writing.constant_pool import ConstantPool
from mapdb.llvm.bitcode.writing.metadata_table import MetadataTable
from mapdb.llvm.bitcode.writing.type_table import TypeTable
from mapdb.llvm.fitting.written_types import WrittenTypes
from mapdb.llvm.instructions import Call
from mapdb.llvm.module import Function, Global
from mapdb.llvm.records import operands_of, records_of
from mapdb.llvm.types import I32, METADATA
from mapdb.llvm.values import Constant, ConstantInt, DebugRecord, InlineAssembly, MetadataNode, Value


class Tables:
    def __init__(self, written: WrittenTypes, members: list[Global]) -> None:
        self.llvm = written.dialect.llvm
        self.types = TypeTable(written)
        self.attributes = AttributeTable(self.types, self.llvm)
        self.constants = ConstantPool(self.types, self.llvm, members)
        self.metadata = MetadataTable(self.types, self.constants, self.llvm)
        self.sync_scopes = dict(FIXED_SYNC_SCOPE)
        self.bundle_tags: dict[str, int] = {}
        # The count of an alloca that has none.
        self.one = ConstantInt(I32, 1)
        self.one.mark = self.constants.id_of(self.one)
        # For each function, the values and lists of them that are metadata in that function alone.
        self.local_metadata: dict[Function, list[Value]] = {}
        self.record_operands: dict[DebugRecord, list[Value]] = {}

    def add_body(self, function: Function) -> None:
        """Leaves the id of each constant operand in its `mark`."""
        constants = self.constants
        local: list[Value] = []
        for block in function.blocks:
            for instruction in block.instructions:
                if isinstance(instruction, Call):
                    self._add_call(instruction, local)
                else:
                    for operand in instruction.operands:
                        if isinstance(operand, Constant):
                            operand.mark = constants.id_of(operand)
                if instruction.metadata:
                    self._add_attachments(instruction.metadata)
        for record in records_of(function):
            self.metadata.add(record.location)
            operands = self.record_operands[record] = operands_of(record)
            for operand in operands:
                self._add_metadata_operand(operand, local)
        self.local_metadata[function] = local

    def _add_call(self, call: Call, local: list[Value]) -> None:
        callee = call.callee
        if isinstance(callee, InlineAssembly):
            callee.mark = self.constants.assembly_id(callee, call.signature)
        else:
            self._add_operand(callee)
        parameters = call.signature.parameters
        for index, argument in enumerate(call.operands):
            if index < len(parameters) and parameters[index] is METADATA:
                self._add_metadata_operand(argument, local)
            else:
                self._add_operand(argument)
        if call.bundles is not None:
            for _, values in call.bundles:
                for value in values:
                    self._add_operand(value)

    def _add_operand(self, operand: Value) -> None:
        if isinstance(operand, Constant):
            operand.mark = self.constants.id_of(operand)

    def _add_metadata_operand(self, operand: Value, local: list[Value]) -> None:
        if isinstance(operand, MetadataNode) and operand.kind == "DIArgList":
            for value in operand.operands:
                if value is not None:
                    self._add_metadata_operand(value, local)
            local.append(operand)
        elif operand.type is METADATA or isinstance(operand, Constant):
            self.metadata.add(operand)
        else:
            local.append(operand)

    def _add_attachments(self, attachments: dict[str, MetadataNode]) -> None:
        for kind, node in attachments.items():
            if kind != "dbg":
                self.metadata.add_attachment(kind, node)
                continue
            # A location is written out after its instruction, so only what it names is a node.
            for child in node.fields.values():
                if isinstance(child, MetadataNode):
                    self.metadata.add(child)
