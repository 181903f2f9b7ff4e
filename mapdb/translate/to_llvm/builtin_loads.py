"""Turns a load from within a builtin variable into a load of all of it, which is what becomes a call."""

from __future__ import annotations

from typing import Final

from mapdb import limits
from mapdb.generated.address_spaces import STORAGE_CLASSES_BACK
from mapdb.generated.enums import StorageClass
from mapdb.llvm.instructions import ConstantExpression, Instruction
from mapdb.llvm.module import Function, GlobalVariable
from mapdb.llvm.types import I32, ArrayType, StructType, Type, VectorType
from mapdb.llvm.values import ConstantInt, Value
from mapdb.translate.to_llvm.scope import Scope

INPUT_SPACE: Final = STORAGE_CLASSES_BACK[StorageClass.Input]
_ADDRESSING: Final = ("bitcast", "addrspacecast", "getelementptr")


def load_builtin(scope: Scope, pointer: Value, type: Type) -> Value | None:
    """The value at the pointer, if that is a builtin variable or a component of one."""
    steps: list[Instruction] = []
    while len(steps) < limits.NESTING:
        step = pointer.expression if isinstance(pointer, ConstantExpression) else pointer
        if not isinstance(step, Instruction) or step.op not in _ADDRESSING:
            break
        steps.append(step)
        pointer = step.operands[0]
    if not isinstance(pointer, GlobalVariable) or pointer.builtin < 0:
        return None
    whole = pointer.value_type
    lane = _lane(scope, steps, scope.context.layout.size_of(type))
    if type is whole and isinstance(lane, ConstantInt) and not lane.value:
        scope.spent.update(steps)
        return scope.load(whole, pointer)
    if lane is None or not isinstance(whole, VectorType) or whole.element is not type:
        return None
    scope.spent.update(steps)
    return scope.extract_element(scope.load(whole, pointer), lane)


def _lane(scope: Scope, steps: list[Instruction], lane_size: int) -> Value | None:
    """How many lanes the steps add to an address: a constant, one run-time index, or None if neither."""
    offset = 0
    variable: list[Value] = []
    for step in steps:
        type = step.subject
        for at, index in enumerate(step.operands[1:]):
            if at and isinstance(type, (VectorType, ArrayType)):
                type = type.element
            elif type is None or (at and isinstance(type, StructType)):
                return None
            stride = scope.context.layout.size_of(type)
            if isinstance(index, ConstantInt):
                offset += index.signed() * stride
            elif stride == lane_size:
                variable.append(index)
            else:
                return None
    if variable:
        return variable[0] if len(variable) == 1 and not offset else None
    return ConstantInt(I32, offset // lane_size) if lane_size and offset % lane_size == 0 else None


def remove_unused(function: Function, candidates: set[Value]) -> None:
    """Removes those of the instructions that only others of them use."""
    pending = [
        operand
        for block in function.blocks
        for instruction in block.instructions
        if instruction not in candidates
        for operand in instruction.operands
    ]
    while pending:
        used = pending.pop()
        if used in candidates and isinstance(used, Instruction):
            candidates.remove(used)
            pending += used.operands
    for block in function.blocks:
        block.instructions = [each for each in block.instructions if each not in candidates]
