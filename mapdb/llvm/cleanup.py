"""Removes what a rewrite has left unused."""

from __future__ import annotations

from mapdb.llvm.instructions import Call, ConstantExpression, Instruction, values_used_by
from mapdb.llvm.module import Function, Global, Module
from mapdb.llvm.records import set_instructions
from mapdb.llvm.values import ConstantAggregate, ConstantInt, Value


def drop_unused(function: Function, candidates: set[Value]) -> None:
    """Removes those of these side-effect-free instructions that nothing else needs."""
    if not candidates:
        return
    needed: set[Value] = set()
    pending = [
        operand
        for block in function.blocks
        for instruction in block.instructions
        if instruction not in candidates
        for operand in values_used_by(instruction)
        if operand in candidates
    ]
    while pending:
        value = pending.pop()
        if value in candidates and value not in needed and isinstance(value, Instruction):
            needed.add(value)
            pending += value.operands
    for block in function.blocks:
        kept = [each for each in block.instructions if each not in candidates or each in needed]
        set_instructions(block, kept)


def remove_unused(module: Module, candidates: set[Global]) -> None:
    """Removes those of these globals that no instruction, initializer or alias mentions."""
    if not candidates:
        return
    pending: list[Value] = [each.initializer for each in module.variables if each.initializer is not None]
    pending += [alias.aliasee for alias in module.aliases]
    for function in module.functions:
        for block in function.blocks:
            for instruction in block.instructions:
                if isinstance(instruction, Call):
                    pending.append(instruction.callee)
                for operand in instruction.operands:
                    if not isinstance(operand, Instruction) and not isinstance(operand, ConstantInt):
                        pending.append(operand)
    unused = set(candidates)
    seen: set[Value] = set()
    while pending:
        value = pending.pop()
        if isinstance(value, Global):
            unused.discard(value)
        elif isinstance(value, (ConstantExpression, ConstantAggregate)) and value not in seen:
            seen.add(value)
            pending += value.elements if isinstance(value, ConstantAggregate) else value.expression.operands
    module.remove(unused)
