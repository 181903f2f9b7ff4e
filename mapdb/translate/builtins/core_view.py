"""SPIR-V instructions as rules see them, including those that became ordinary LLVM instructions."""

from __future__ import annotations

from mapdb.generated import op
from mapdb.generated.instructions import BINARY_OPERATORS
from mapdb.generated.rule_interface import InstructionKey
from mapdb.llvm.instructions import Instruction, SpirvInstruction
from mapdb.llvm.types import Type, scalar_width
from mapdb.llvm.values import Value
from mapdb.spirv import grammar
from mapdb.spirv.operands import known_entry


def key_of(node: SpirvInstruction) -> InstructionKey:
    entry = grammar.current().extended(node.extended) if node.extended >= 0 else None
    return ("Op", node.opcode) if entry is None else (entry.kind.name, entry.number)


def instruction_of(key: InstructionKey, type: Type, operands: list[Value]) -> SpirvInstruction:
    instruction_set, number = key
    if instruction_set == "Op":
        return SpirvInstruction(number, type, operands)
    return SpirvInstruction(
        op.ExtInst, type, operands, known_entry(grammar.kind(instruction_set), number).extended
    )


def as_spirv(value: Value) -> SpirvInstruction | None:
    """Only for arithmetic and bit operations on numbers, where the two languages agree."""
    if isinstance(value, SpirvInstruction):
        return value
    if not isinstance(value, Instruction) or value.op not in BINARY_OPERATORS or scalar_width(value.type) < 2:
        return None
    return SpirvInstruction(BINARY_OPERATORS[value.op], value.type, value.operands)
