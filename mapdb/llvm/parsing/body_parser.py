"""Parses the blocks of a function, token by token."""

from __future__ import annotations

from mapdb.errors import InputError
from mapdb.llvm.instructions import Call, Instruction
from mapdb.llvm.module import Block, Function
from mapdb.llvm.parsing.instruction_parser import InstructionParser
from mapdb.llvm.parsing.keywords import TERMINATORS
from mapdb.llvm.parsing.tokens import key_of, name_of
from mapdb.llvm.records import add_record, record_from
from mapdb.llvm.rewriting import apply_replacements, final
from mapdb.llvm.types import LABEL, VOID
from mapdb.llvm.values import DebugRecord, MetadataNode, Value


class BodyParser(InstructionParser):
    def __init__(self) -> None:
        super().__init__()
        # The number that the next value without a name has.
        self.next_number = 0
        # The first token of each call, its result included, and the token after its last.
        self.call_tokens: dict[Instruction, tuple[int, int]] = {}
        # The current function's debug records, each with the position of the instruction that follows it.
        self._records: list[tuple[Block, int, DebugRecord]] = []

    def begin_body(self, function: Function, argument_keys: list[str]) -> None:
        self.locals = {}
        self.has_placeholders = False
        self.next_number = 0
        for argument, key in zip(function.arguments, argument_keys, strict=True):
            self.define(self._numbered(key), argument)

    def end_body(self, function: Function) -> None:
        for key in self.awaited:
            raise InputError(f"%{key} is used but never defined")
        for block, position, record in self._records:
            record.values = [final(value) for value in record.values]
            add_record(block, block.instructions[position], record)
        self._records = []
        if self.has_placeholders:
            apply_replacements(function)
            for block in function.blocks:
                for instruction in block.instructions:
                    if isinstance(instruction, Call) and instruction.bundles is not None:
                        for _, values in instruction.bundles:
                            values[:] = [final(value) for value in values]

    def _numbered(self, key: str) -> str:
        """The key itself, or the next number where none is written."""
        key = key or str(self.next_number)
        if key.isdecimal() and len(key) < 20:
            self.next_number = int(key) + 1
        return key

    def define(self, key: str, value: Value) -> None:
        if key in self.locals:
            raise self.error(f"%{key} is defined twice")
        self.locals[key] = value
        value.name = name_of(key)
        if key in self.awaited:
            placeholder = self.awaited.pop(key)
            if placeholder is not value:
                if placeholder.type is LABEL or value.type is LABEL:
                    raise self.error(f"%{key} is used both as a label and as a value")
                placeholder.replacement = value

    def begin_block(self, function: Function, key: str) -> Block:
        key = self._numbered(key)
        awaited = self.awaited.get(key)
        block = awaited if isinstance(awaited, Block) else Block()
        self.define(key, block)
        function.blocks.append(block)
        return block

    def body(self, function: Function) -> None:
        self.expect("{")
        while not function.blocks or not self.accept("}"):
            if self.peek() == "uselistorder":
                self.skip_use_list_order()
                continue
            label = self.take()[:-1] if self.peek().endswith(":") else ""
            self._block(self.begin_block(function, key_of(label)))

    def _block(self, block: Block) -> None:
        while True:
            while self.peek().startswith("#dbg_"):
                self.record(block)
            start = self.at
            instruction = self.statement()
            block.instructions.append(instruction)
            if instruction.op == "call":
                self.call_tokens[instruction] = (start, self.at)
            elif instruction.op in TERMINATORS:
                return

    def record(self, block: Block) -> None:
        """A debug record, which stands after the instructions that the block has so far."""
        kind = self.take().removeprefix("#dbg_")
        self.expect("(")
        operands = [self.metadata()]
        while self.continues(")"):
            operands.append(self.metadata())
        location = operands.pop()
        record = record_from(kind, operands, location) if isinstance(location, MetadataNode) else None
        if record is not None:
            self._records.append((block, len(block.instructions), record))

    def statement(self) -> Instruction:
        """An instruction with the name of its result, which leads `mentioned` afterwards."""
        self.mentioned = []
        key = ""
        if self.peek().startswith("%"):
            key = key_of(self.take()[1:])
            self.mentioned.append(key)
            self.expect("=")
        instruction = self.instruction()
        if instruction.type is not VOID:
            self.define(self._numbered(key), instruction)
        return instruction

    def skip_use_list_order(self) -> None:
        while self.take() != "," or self.peek() != "{":
            pass
        self.skip_brackets("{", "}")
