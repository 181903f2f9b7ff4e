"""Turns the constant expressions that a version of LLVM no longer has into instructions."""

from __future__ import annotations

from mapdb.generated.syntax import EXPRESSION_UNTIL
from mapdb.llvm.builder import Builder
from mapdb.llvm.instructions import ConstantExpression, Instruction, MemberAccess
from mapdb.llvm.module import Block, Function, Module
from mapdb.llvm.types import VOID, VectorType, function_of
from mapdb.llvm.values import ConstantAggregate, ConstantNull, Undefined, Value


def parts_of(value: Value) -> list[Value]:
    if isinstance(value, ConstantExpression):
        return value.expression.operands
    return value.elements if isinstance(value, ConstantAggregate) else []


class Expander:
    """Builds each constant that holds an outdated expression once, and leaves the others as they are."""

    def __init__(self, llvm: int) -> None:
        self.builder = Builder([])
        self._llvm = llvm
        self._expanded: dict[Value, Value] = {}

    def expand(self, constant: Value) -> Value:
        waiting = [constant]
        while waiting:
            value = waiting[-1]
            unseen = [part for part in parts_of(value) if part not in self._expanded]
            if unseen:
                waiting += unseen
            elif waiting.pop() not in self._expanded:
                self._expanded[value] = self._build(value, [self._expanded[part] for part in parts_of(value)])
        return self._expanded[constant]

    def _build(self, value: Value, parts: list[Value]) -> Value:
        changed = parts != parts_of(value)
        if not isinstance(value, ConstantExpression):
            return self._build_aggregate(value, parts) if changed else value
        model = value.expression
        if not changed and self._llvm < EXPRESSION_UNTIL.get(model.op, self._llvm + 1):
            return value
        made = Instruction(model.op, model.type, parts)
        if isinstance(model, MemberAccess):
            made = MemberAccess(model.op, model.type, parts, model.indices)
        made.flags = model.flags
        made.predicate = model.predicate
        made.subject = model.subject
        return self.builder.add(made)

    def _build_aggregate(self, value: Value, parts: list[Value]) -> Value:
        known = [Undefined(part.type, True) if isinstance(part, Instruction) else part for part in parts]
        whole: Value = ConstantAggregate(value.type, known)
        for index, part in enumerate(parts):
            if isinstance(part, Instruction) and isinstance(value.type, VectorType):
                whole = self.builder.insert_element(whole, part, index)
            elif isinstance(part, Instruction):
                whole = self.builder.insert_value(whole, part, index)
        return whole


def expand_expressions(function: Function, llvm: int) -> None:
    """Builds each constant in the block that needs it, since a division may be undefined elsewhere."""
    expanders = {block: Expander(llvm) for block in function.blocks}
    phis: list[Instruction] = []
    for block, expander in expanders.items():
        for instruction in block.instructions:
            if instruction.op == "phi":
                phis.append(instruction)
            else:
                instruction.operands = [expander.expand(operand) for operand in instruction.operands]
            expander.builder.output.append(instruction)
    terminators = {block: expander.builder.output.pop() for block, expander in expanders.items()}
    for phi in phis:
        for index in range(0, len(phi.operands), 2):
            source = phi.operands[index + 1]
            assert isinstance(source, Block)
            phi.operands[index] = expanders[source].expand(phi.operands[index])
    for block, expander in expanders.items():
        block.instructions = [*expander.builder.output, terminators[block]]


def move_initializers(module: Module) -> None:
    """Has a new function store the initial values, so that they can be expanded too."""
    block = Block()
    builder = Builder(block.instructions)
    for variable in module.variables:
        if variable.initializer is not None and not variable.name.startswith("llvm."):
            builder.store(variable.initializer, variable)
            variable.initializer = ConstantNull(variable.value_type)
    builder.ret()
    function = Function(function_of(VOID, ()), "")
    function.blocks.append(block)
    module.add(function)
