"""SPIR-V's booleans are not numbers: they have only logic, equality and selection."""

from __future__ import annotations

from typing import Final

from mapdb.llvm.builder import Builder
from mapdb.llvm.instructions import Instruction
from mapdb.llvm.types import I1, I32, Type, shaped_like
from mapdb.llvm.values import ConstantInt, Value, constant_of, zero_of
from mapdb.translate.legalise.detection import ARITHMETIC, INDEXED

_LOGIC: Final = {"add": "xor", "sub": "xor", "mul": "and"}
# The operand to negate, and the logic that joins the two. Read as signed, true is -1.
_ORDERINGS: Final = {
    "ult": (0, "and"),
    "ule": (0, "or"),
    "ugt": (1, "and"),
    "uge": (1, "or"),
    "slt": (1, "and"),
    "sle": (1, "or"),
    "sgt": (0, "and"),
    "sge": (0, "or"),
}


def expand_boolean(builder: Builder, instruction: Instruction) -> Value:
    op, operands, type = instruction.op, instruction.operands, instruction.type
    if op in ARITHMETIC:
        return _arithmetic(builder, op, operands[0], operands[1])
    if op == "icmp":
        negated, logic = _ORDERINGS[instruction.predicate]
        return builder.binary(logic, builder.binary("xor", operands[negated], 1), operands[1 - negated])
    if op in ("zext", "sext"):
        return _number(builder, operands[0], type, op == "sext")
    if op in ("uitofp", "sitofp", "inttoptr"):
        return builder.make(op, type, _number(builder, operands[0], shaped_like(type, I32), op == "sitofp"))
    if op == "switch" or op in INDEXED:
        for position in range(INDEXED.get(op, 0), len(operands)):
            if operands[position].type is I1:
                operands[position] = _index(builder, operands[position], op == "getelementptr")
        return instruction
    number = operands[0] if op == "trunc" else builder.make(op, shaped_like(type, I32), operands[0])
    return builder.compare("icmp", "ne", builder.binary("and", number, 1), zero_of(number.type))


def _arithmetic(builder: Builder, op: str, left: Value, right: Value) -> Value:
    if op in _LOGIC:
        return builder.binary(_LOGIC[op], left, right)
    # The only defined divisor is true, and the only defined shift is by nothing.
    return zero_of(left.type) if op in ("urem", "srem") else left


def _number(builder: Builder, boolean: Value, type: Type, signed: bool) -> Value:
    return builder.select(boolean, constant_of(type, -1 if signed else 1), zero_of(type))


def _index(builder: Builder, boolean: Value, signed: bool) -> Value:
    if isinstance(boolean, ConstantInt):
        return builder.resize(boolean, I32, signed)
    return _number(builder, boolean, I32, signed)
