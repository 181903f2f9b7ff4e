"""Reads the body of a function: its blocks, names, source locations and debug records."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mapdb.generated.record_codes import (
    BLOCK_BACK,
    FUNCTION_RECORD,
    FUNCTION_RECORD_BACK,
    METADATA_RECORD,
    NAME_RECORD,
)
from mapdb.llvm.bitcode.reading.bitstream import END_OF_BLOCK, SUBBLOCK
from mapdb.llvm.bitcode.reading.faults import UnfamiliarBitcodeError, damaged
from mapdb.llvm.bitcode.reading.instruction_reader import InstructionReader
from mapdb.llvm.instructions import Call, Instruction
from mapdb.llvm.module import Block, Function
from mapdb.llvm.records import add_record, record_from, records_of
from mapdb.llvm.rewriting import apply_replacements, final
from mapdb.llvm.types import VOID
from mapdb.llvm.values import Argument, MetadataNode, Value

if TYPE_CHECKING:
    from mypy_extensions import i64

_LOCATION: Final[i64] = FUNCTION_RECORD["location"]
_LOCATION_AGAIN: Final[i64] = FUNCTION_RECORD["location_again"]
_BUNDLE: Final[i64] = FUNCTION_RECORD["bundle"]
_BLOCK_COUNT: Final[i64] = FUNCTION_RECORD["block_count"]
# The debug records have the highest codes.
_FIRST_DEBUG_RECORD: Final[i64] = FUNCTION_RECORD["debug_value"]
_NAME_OF_VALUE: Final[i64] = NAME_RECORD["value"]
_NAME_OF_BLOCK: Final[i64] = NAME_RECORD["block"]
# A block has a terminator, and no record is shorter.
_FEWEST_BITS_IN_BLOCK: Final = 4
_LOCATION_FIELDS: Final = ("line", "column", "scope", "inlinedAt", "isImplicitCode", "atomGroup", "atomRank")

Attachments = dict[str, MetadataNode]


class BodyReader(InstructionReader):
    def __init__(self, data: bytes) -> None:
        super().__init__(data)
        self.bundle_tags: list[str] = []
        self._instructions: list[Instruction] = []
        self._finished_blocks: i64 = 0
        self._bundles: list[tuple[str, list[Value]]] = []
        self._bundled_values: list[list[Value]] = []
        self._location: Attachments | None = None
        self._locations: dict[tuple[int, ...], Attachments] = {}

    def read_body(self, function: Function) -> None:
        value_count, metadata_count = len(self.values), len(self.metadata)
        self.values.extend(function.arguments)
        self.blocks = function.blocks
        self._finished_blocks = 0
        while (code := self.next_entry()) != END_OF_BLOCK:
            if code == _LOCATION:
                self._location = self._read_location()
                self._last_instruction().metadata = self._location
            elif code == _LOCATION_AGAIN:
                self._last_instruction().metadata = self._location
            elif code == SUBBLOCK:
                self._read_subblock(function)
            elif code >= _FIRST_DEBUG_RECORD:
                self._read_debug_record(FUNCTION_RECORD_BACK.get(code, ""))
            elif code == _BLOCK_COUNT:
                self._make_blocks(self.take())
            elif code == _BUNDLE:
                self._read_bundle()
            else:
                self._add(self.instruction(code))
        self._finish(function)
        del self.values[value_count:]
        del self.metadata[metadata_count:]

    def _make_blocks(self, count: i64) -> None:
        if self.blocks or count > self.bits_left() // _FEWEST_BITS_IN_BLOCK:
            raise damaged("the count of blocks is wrong")
        for _ in range(count):
            self.blocks.append(Block())

    def _add(self, instruction: Instruction) -> None:
        if self._finished_blocks >= len(self.blocks):
            raise damaged("an instruction is in no block")
        self.blocks[self._finished_blocks].instructions.append(instruction)
        self._instructions.append(instruction)
        if instruction.type is not VOID:
            self.values.append(instruction)
        elif _is_terminator(instruction.op):
            self._finished_blocks += 1
        if self._bundles:
            if not isinstance(instruction, Call):
                raise damaged("an operand bundle belongs to no call")
            instruction.bundles, self._bundles = self._bundles, []

    def _last_instruction(self) -> Instruction:
        if not self._instructions:
            raise damaged("debug information belongs to no instruction")
        return self._instructions[-1]

    def _finish(self, function: Function) -> None:
        if not self.blocks or self._finished_blocks < len(self.blocks) or self._bundles:
            raise damaged("the function ends too early")
        if self.placeholders:
            self._replace_placeholders(function)
        self._instructions = []
        self._bundled_values = []
        self.argument_lists = []
        self._location = None
        self._locations = {}

    def _replace_placeholders(self, function: Function) -> None:
        for number, placeholder in self.placeholders.items():
            placeholder.replacement = value = self.value_at(number)
            if value.type is not placeholder.type:
                raise damaged("a value is used with another type than it has")
        self.placeholders = {}
        apply_replacements(function)
        for values in self._bundled_values:
            values[:] = [final(each) for each in values]
        for record in records_of(function):
            record.values = [final(each) for each in record.values]
            record.address = None if record.address is None else final(record.address)
        for node in self.argument_lists:
            node.operands = [None if each is None else final(each) for each in node.operands]

    def _read_bundle(self) -> None:
        tag = self.take()
        if tag >= len(self.bundle_tags):
            raise damaged("an operand bundle has a tag that is not there")
        values: list[Value] = []
        while self.left:
            values.append(self.operand())
        self._bundles.append((self.bundle_tags[tag], values))
        self._bundled_values.append(values)

    def _read_subblock(self, function: Function) -> None:
        number = self.subblock_id()
        block = BLOCK_BACK.get(number, "")
        if block not in ("constants", "metadata", "value_names", "metadata_attachments"):
            self.skip_block()
            return
        self.enter_block(number)
        if block == "constants":
            self.read_constants()
        elif block == "metadata":
            self.read_metadata()
        elif block == "value_names":
            self._read_names()
        else:
            self._read_attachments(function)

    def _read_names(self) -> None:
        while (code := self.next_record()) != END_OF_BLOCK:
            named: Value
            if code == _NAME_OF_VALUE:
                named = self.value_at(self.take())
                if not isinstance(named, (Instruction, Argument)):
                    raise damaged("a function names a value that is not its own")
            elif code == _NAME_OF_BLOCK:
                named = self.block_at(self.take())
            else:
                continue
            named.name = self.rest_as_text()
            if "\0" in named.name:
                raise damaged("a name holds a null character")

    def _read_attachments(self, function: Function) -> None:
        """Each record is pairs of a name and a node, led by an instruction unless they are the function's."""
        shared: dict[tuple[object, ...], Attachments] = {}
        while (code := self.next_record()) != END_OF_BLOCK:
            if code != METADATA_RECORD["attachment"]:
                continue
            fields = self.small_fields()
            if len(fields) % 2 == 0:
                self._attach(function.metadata, fields)
                continue
            number = fields.pop(0)
            if number >= len(self._instructions):
                raise damaged("metadata is attached to an instruction that is not there")
            instruction = self._instructions[number]
            earlier = instruction.metadata
            key = (id(earlier), *fields)
            if key not in shared:
                self.spend(0 if earlier is None else len(earlier))
                shared[key] = {} if earlier is None else earlier.copy()
                self._attach(shared[key], fields)
            instruction.metadata = shared[key] or None

    def _attach(self, attachments: Attachments, fields: list[int]) -> None:
        for index in range(0, len(fields), 2):
            attachments[self.attachment_name(fields[index])] = self.node_at(fields[index + 1])

    def _read_location(self) -> Attachments:
        fields = self.small_fields()
        key = tuple(fields)
        found = self._locations.get(key)
        if found is None:
            found = self._locations[key] = {"dbg": self._location_of(fields)}
        return found

    def _location_of(self, fields: list[int]) -> MetadataNode:
        location = MetadataNode([], "DILocation")
        for index, field in enumerate(fields):
            if field and index < len(_LOCATION_FIELDS):
                name = _LOCATION_FIELDS[index]
                is_reference = name == "scope" or name == "inlinedAt"
                location.fields[name] = self.node_at(field - 1) if is_reference else field
        return location

    def _read_debug_record(self, record: str) -> None:
        """It follows the instruction that it stands before."""
        if not record:
            raise UnfamiliarBitcodeError("the instruction of an unknown record")
        instruction = self._last_instruction()
        location = self.node_at(self.take())
        operands = [self.metadata_at(self.take())]
        if record != "debug_label":
            operands.append(self.metadata_at(self.take()))
            operands.insert(
                0, self.operand() if record == "debug_plain_value" else self.metadata_at(self.take())
            )
        if record == "debug_assign":
            link, expression, address = [self.metadata_at(self.take()) for _ in range(3)]
            operands += [link, address, expression]
        made = record_from(record.removeprefix("debug_").removeprefix("plain_"), operands, location)
        if made is None:
            raise damaged("a debug record has the wrong operands")
        self.spend(len(made.values))
        block = self._finished_blocks - 1 if _is_terminator(instruction.op) else self._finished_blocks
        add_record(self.block_at(block), instruction, made)


def _is_terminator(op: str) -> bool:
    return op == "br" or op == "ret" or op == "switch" or op == "unreachable"
