"""LLVM's own atomic instructions and fences."""

from __future__ import annotations

from typing import Final

from mapdb.generated import op
from mapdb.generated.enums import MemorySemantics, Scope, StorageClass
from mapdb.generated.instructions import ATOMIC_OPERATORS, ORDERINGS, SYNC_SCOPES
from mapdb.llvm.instructions import Atomic, Instruction
from mapdb.llvm.types import I1, PointerType, Type
from mapdb.llvm.values import Value
from mapdb.translate.to_spirv.writer import Writer, member_type, space_of

# LLVM orders all memory, whichever address the instruction itself touches.
_SHARED_MEMORY: Final = MemorySemantics.WorkgroupMemory | MemorySemantics.CrossWorkgroupMemory


def write_fence(writer: Writer, instruction: Instruction) -> int:
    assert isinstance(instruction, Atomic)
    semantics = ORDERINGS[instruction.ordering] | _SHARED_MEMORY
    return writer.emit_void(op.MemoryBarrier, [_scope(writer, instruction), writer.types.word(semantics)])


def write_atomic(writer: Writer, instruction: Instruction) -> int:
    assert isinstance(instruction, Atomic)
    operands = instruction.operands
    if instruction.op == "store":
        place = _place(writer, instruction, operands[1], operands[0].type, instruction.ordering)
        return writer.emit_void(op.AtomicStore, [*place, _as_number(writer, operands[0])])
    type = instruction.type
    words = _place(writer, instruction, operands[0], type, instruction.ordering)
    opcode = op.AtomicLoad
    if instruction.op == "atomicrmw":
        opcode = ATOMIC_OPERATORS[instruction.predicate]
        words.append(_as_number(writer, operands[1]))
    return _from_number(writer, writer.emit(opcode, _number_type(writer, type), words), type)


def write_compare_exchange(writer: Writer, instruction: Instruction) -> int:
    assert isinstance(instruction, Atomic)
    pointer, expected, desired = instruction.operands
    pair = instruction.type
    type = member_type(pair, 0)
    words = _place(writer, instruction, pointer, type, _success_ordering(instruction))
    words.append(_semantics(writer, pointer, instruction.failure_ordering))
    words += [_as_number(writer, desired), _as_number(writer, expected)]
    found = writer.emit(op.AtomicCompareExchange, _number_type(writer, type), words)
    swapped = writer.emit(op.IEqual, I1, [found, words[-1]])
    first = [_from_number(writer, found, type), writer.undefined(pair), 0]
    return writer.emit(op.CompositeInsert, pair, [swapped, writer.emit(op.CompositeInsert, pair, first), 1])


def _success_ordering(instruction: Atomic) -> str:
    """SPIR-V, unlike LLVM, wants it at least as strong as the ordering of a failure."""
    success = instruction.ordering
    failure = instruction.failure_ordering
    if failure == "seq_cst" or success == "monotonic":
        return failure
    return "acq_rel" if success == "release" and failure == "acquire" else success


def _place(writer: Writer, instruction: Atomic, pointer: Value, type: Type, ordering: str) -> list[int]:
    address = writer.pointer(pointer, _number_type(writer, type))
    return [address, _scope(writer, instruction), _semantics(writer, pointer, ordering)]


def _scope(writer: Writer, instruction: Atomic) -> int:
    # The widest scope is right for any name, known or not.
    return writer.types.word(SYNC_SCOPES.get(instruction.scope, Scope.CrossDevice))


def _semantics(writer: Writer, pointer: Value, ordering: str) -> int:
    order = ORDERINGS[ordering]
    # Nothing synchronises through a relaxed access, or through memory that one work-item owns.
    private = writer.types.storage_class(space_of(pointer)) == StorageClass.Function
    return writer.types.word(order if private or order == MemorySemantics.Relaxed else order | _SHARED_MEMORY)


def _number_type(writer: Writer, type: Type) -> Type:
    """SPIR-V's atomics take no pointers, so those travel as addresses."""
    return writer.types.size_type if isinstance(type, PointerType) else type


def _as_number(writer: Writer, value: Value) -> int:
    if isinstance(value.type, PointerType):
        return writer.emit(op.ConvertPtrToU, writer.types.size_type, [writer.value(value)])
    return writer.value(value)


def _from_number(writer: Writer, number: int, type: Type) -> int:
    return writer.emit(op.ConvertUToPtr, type, [number]) if isinstance(type, PointerType) else number
