"""`freeze` picks one value for something undefined. Core SPIR-V cannot, so the choice is made here."""

from __future__ import annotations

from typing import Final

from mapdb.generated import op
from mapdb.llvm.builder import Builder
from mapdb.llvm.instructions import Call, Instruction
from mapdb.llvm.rewriting import final
from mapdb.llvm.values import ConstantAggregate, Undefined, Value, zero_of
from mapdb.translate.legalise.context import Context

_POISON_FLAGS: Final = ("nsw", "nuw", "exact", "disjoint", "nneg", "samesign", "nnan", "ninf", "fast")


def expand_freeze(context: Context, builder: Builder, freeze: Instruction, settled: set[Value]) -> Value:
    if context.allows("SPV_KHR_poison_freeze") and not context.sizes.odd_within([freeze.type]):
        return builder.spirv(op.FreezeKHR, freeze.type, freeze.operands)
    pending = [freeze]
    while pending:
        _settle(pending.pop(), pending, settled)
    return freeze.operands[0]


def _settle(instruction: Instruction, pending: list[Instruction], settled: set[Value]) -> None:
    """Takes away the instruction's leave to give an undefined result, and queues its sources."""
    instruction.flags = tuple([flag for flag in instruction.flags if flag not in _POISON_FLAGS])
    operands = instruction.operands
    for position, operand in enumerate(operands):
        source = operands[position] = _defined(final(operand))
        if isinstance(source, Instruction) and source not in settled and _computes(source):
            settled.add(source)
            pending.append(source)


def _computes(instruction: Instruction) -> bool:
    if isinstance(instruction, Call):
        return instruction.callee.name.startswith("llvm.")
    return instruction.op not in ("load", "alloca", "atomicrmw", "cmpxchg")


def _defined(value: Value) -> Value:
    if isinstance(value, Undefined):
        return zero_of(value.type)
    if isinstance(value, ConstantAggregate):
        return ConstantAggregate(value.type, [_defined(element) for element in value.elements])
    return value
