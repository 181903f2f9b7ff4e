"""Writes one instruction as a record.

An operand is mostly written as its distance back from the next id. Where a reader could not know its type,
because the operand comes later, the type follows.
"""

from __future__ import annotations

from typing import Final

from mapdb.errors import UnsupportedError
from mapdb.generated.keyword_codes import (
    ALLOCA_MASK,
    ATOMIC_OPERATION,
    CALL_MASK,
    CAST,
    ORDERING,
    UNARY_OPERATION,
)
from mapdb.generated.record_codes import FUNCTION_RECORD
from mapdb.llvm.bitcode.writing.bitstream import BitWriter, alignment_code, with_sign_bit
from mapdb.llvm.bitcode.writing.constant_pool import undefined_use
from mapdb.llvm.bitcode.writing.keywords import (
    BINARY_OPERATION,
    convention_code,
    mask_of,
    optional_flags,
    predicate_code,
)
from mapdb.llvm.bitcode.writing.tables import Tables
from mapdb.llvm.fitting.features import check_atomic_operation, check_call
from mapdb.llvm.instructions import Atomic, Call, Instruction, MemberAccess
from mapdb.llvm.module import Block
from mapdb.llvm.types import METADATA, PointerType
from mapdb.llvm.values import Constant, InlineAssembly, Value

_LOAD: Final = FUNCTION_RECORD["load"]
_STORE: Final = FUNCTION_RECORD["store"]
_ELEMENT_POINTER: Final = FUNCTION_RECORD["getelementptr"]
_BINARY: Final = FUNCTION_RECORD["binary"]
_CAST: Final = FUNCTION_RECORD["cast"]
_CALL: Final = FUNCTION_RECORD["call"]
_EXPLICIT_TYPE: Final = CALL_MASK["explicit_type"]


class InstructionWriter:
    def __init__(self, tables: Tables, stream: BitWriter, has_alloca_space: bool) -> None:
        self.tables = tables
        self.types = tables.types
        self.stream = stream
        # Whether the data layout gives allocas an address space, which a record that names none would get.
        self._has_alloca_space = has_alloca_space
        # Of the present function. The `mark` of each is its id, which for a block is its position.
        self.blocks: list[Block] = []
        self.locals: list[Value] = []
        self.first_local = tables.constants.count
        self.next_id = 0
        self.local_metadata: dict[Value, int] = {}
        # The record so far is the first `_count` of these. Making a list for each would take longer.
        self._operands: list[int] = []
        self._count = 0

    def id_of(self, value: Value) -> int:
        index = value.mark - self.first_local
        is_local = 0 <= index < len(self.locals) and self.locals[index] is value
        if is_local or isinstance(value, (Constant, InlineAssembly)):
            return value.mark
        raise undefined_use(value)

    def metadata_id(self, value: Value) -> int:
        id = self.local_metadata.get(value)
        return self.tables.metadata.id_of(value) if id is None else id

    def _add(self, number: int) -> None:
        if self._count < len(self._operands):
            self._operands[self._count] = number
        else:
            self._operands.append(number)
        self._count += 1

    def _add_distance(self, id: int) -> None:
        self._add((self.next_id - id) & 0xFFFF_FFFF)

    def _add_value(self, value: Value) -> None:
        self._add_distance(self.id_of(value))

    def _add_typed(self, value: Value) -> None:
        id = self.id_of(value)
        self._add_distance(id)
        if id >= self.next_id:
            self._add(self.types.id_of(value.type))

    def _add_block(self, block: Value) -> None:
        if not (0 <= block.mark < len(self.blocks) and self.blocks[block.mark] is block):
            raise undefined_use(block)
        self._add(block.mark)

    def _add_optional_flags(self, instruction: Instruction) -> None:
        flags = optional_flags(instruction, self.tables.llvm)
        if flags:
            self._add(flags)

    def _finish(self, code: int) -> None:
        self.stream.leading_record(code, self._operands, self._count)
        self._count = 0

    def write_instruction(self, instruction: Instruction) -> None:
        op, operands = instruction.op, instruction.operands
        if isinstance(instruction, Call):
            self._write_call(instruction)
        elif isinstance(instruction, Atomic):
            self._write_atomic(instruction)
        elif op == "load" or op == "store":
            self._add_access(instruction)
            self._finish(_LOAD if op == "load" else _STORE)
        elif op == "getelementptr" and instruction.subject is not None:
            self._add(optional_flags(instruction, self.tables.llvm))
            self._add(self.types.id_of(instruction.subject))
            self._add_all_typed(operands)
            self._finish(_ELEMENT_POINTER)
        elif op in BINARY_OPERATION:
            self._add_typed(operands[0])
            self._add_value(operands[1])
            self._add(BINARY_OPERATION[op])
            self._add_optional_flags(instruction)
            self._finish(_BINARY)
        elif op in CAST:
            self._add_typed(operands[0])
            self._add(self.types.id_of(instruction.type))
            self._add(CAST[op])
            self._add_optional_flags(instruction)
            self._finish(_CAST)
        else:
            self._finish(FUNCTION_RECORD[self._add_operands(instruction)])

    def _add_access(self, access: Instruction) -> None:
        if access.op == "load":
            self._add_typed(access.operands[0])
            self._add(self.types.id_of(access.type))
        else:
            self._add_typed(access.operands[1])
            self._add_typed(access.operands[0])
        self._add(alignment_code(access.align))
        self._add(1 if access.flags and "volatile" in access.flags else 0)

    def _add_operands(self, instruction: Instruction) -> str:
        """Gives the name of the record."""
        op, operands = instruction.op, instruction.operands
        if op == "alloca" and instruction.subject is not None:
            self._add(self.types.id_of(instruction.subject))
            self._add_allocation(instruction)
        elif op == "br" or op == "switch" or op == "phi":
            self._add_edges(instruction)
        elif op == "icmp" or op == "fcmp":
            self._add_typed(operands[0])
            self._add_value(operands[1])
            self._add(predicate_code(instruction))
            self._add_optional_flags(instruction)
            return "compare"
        elif op == "select" or op == "insertelement" or op == "shufflevector":
            first, second, last = operands[1:] + operands[:1] if op == "select" else operands
            self._add_typed(first)
            self._add_value(second)
            self._add_typed(last)
            self._add_optional_flags(instruction)
        elif op in UNARY_OPERATION:
            self._add_typed(operands[0])
            self._add(UNARY_OPERATION[op])
            self._add_optional_flags(instruction)
            return "unary"
        elif isinstance(instruction, MemberAccess):
            self._add_all_typed(operands)
            for index in instruction.indices:
                self._add(index)
        elif op == "ret" or op == "extractelement" or op == "freeze" or op == "unreachable":
            self._add_all_typed(operands)
        else:
            raise UnsupportedError(f"LLVM has no instruction '{op}'")
        return op

    def _add_all_typed(self, values: list[Value]) -> None:
        for value in values:
            self._add_typed(value)

    def _add_allocation(self, alloca: Instruction) -> None:
        count = alloca.operands[0] if alloca.operands else self.tables.one
        self._add(self.types.id_of(count.type))
        self._add(self.id_of(count))
        align = alignment_code(alloca.align)
        self._add(
            align & 31 | ALLOCA_MASK["explicit_type"] | mask_of(alloca.flags, ALLOCA_MASK) | align >> 5 << 8
        )
        if isinstance(alloca.type, PointerType) and (alloca.type.space or self._has_alloca_space):
            self._add(alloca.type.space)

    def _add_edges(self, instruction: Instruction) -> None:
        op, operands = instruction.op, instruction.operands
        if op == "br":
            for target in operands[-2:]:
                self._add_block(target)
            if len(operands) > 1:
                self._add_value(operands[0])
            return
        self._add(self.types.id_of(instruction.type if op == "phi" else operands[0].type))
        for index in range(0, len(operands), 2):
            id = self.id_of(operands[index])
            if op == "phi":
                self._add(with_sign_bit(self.next_id - id))
            elif index == 0:
                self._add_distance(id)
            else:
                self._add(id)
            self._add_block(operands[index + 1])
        self._add_optional_flags(instruction)

    def _write_atomic(self, atomic: Atomic) -> None:
        op, operands, scopes = atomic.op, atomic.operands, self.tables.sync_scopes
        if op == "load" or op == "store":
            self._add_access(atomic)
        elif op != "fence":
            self._add_all_typed(operands[:2])
            if op == "cmpxchg":
                self._add_value(operands[2])
            else:
                check_atomic_operation(atomic.predicate, self.tables.llvm)
                self._add(ATOMIC_OPERATION[atomic.predicate])
            self._add(int("volatile" in atomic.flags))
        self._add(ORDERING[atomic.ordering])
        self._add(scopes.setdefault(atomic.scope, len(scopes)))
        if op == "cmpxchg":
            self._add(ORDERING[atomic.failure_ordering])
            self._add(int("weak" in atomic.flags))
        if op == "cmpxchg" or op == "atomicrmw":
            self._add(alignment_code(atomic.align))
        self._finish(FUNCTION_RECORD[f"atomic_{op}" if op == "load" or op == "store" else op])

    def _write_call(self, call: Call) -> None:
        tables = self.tables
        check_call(call, tables.llvm)
        if call.bundles is not None:
            for tag, values in call.bundles:
                self._add(tables.bundle_tags.setdefault(tag, len(tables.bundle_tags)))
                self._add_all_typed(values)
                self._finish(FUNCTION_RECORD["bundle"])
        self._add(
            tables.attributes.list_id(call.attributes, call.result_attributes, call.argument_attributes)
        )
        marks = convention_code(call.convention) << 1 | _EXPLICIT_TYPE | mask_of(call.flags, CALL_MASK)
        if "musttail" in call.flags:
            marks |= CALL_MASK["tail"]
        self._add(marks | CALL_MASK["fast_math"] if optional_flags(call, tables.llvm) else marks)
        self._add_optional_flags(call)
        self._add(self.types.id_of(call.signature))
        self._add_typed(call.callee)
        parameters = call.signature.parameters
        for index, argument in enumerate(call.operands):
            if index >= len(parameters):
                self._add_typed(argument)
            elif parameters[index] is METADATA:
                self._add_distance(self.metadata_id(argument))
            else:
                self._add_value(argument)
        self._finish(_CALL)
