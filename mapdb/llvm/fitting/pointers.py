"""Adds the casts that typed pointers need where the model has an opaque pointer or another pointee.

An opaque pointer is written as a pointer to i8.
"""

from __future__ import annotations

from mapdb.llvm.fitting.written_types import WrittenTypes, check_depth
from mapdb.llvm.instructions import Call, ConstantExpression, Instruction, MemberAccess
from mapdb.llvm.members import indexed_type, member_type
from mapdb.llvm.module import Block, Function, Module
from mapdb.llvm.types import FunctionType, PointerType, Type, function_of, pointer_to, scalar_of, shaped_like
from mapdb.llvm.values import (
    Attributes,
    Constant,
    ConstantAggregate,
    ConstantNull,
    InlineAssembly,
    Undefined,
    Value,
)


def _pointing_to(pointer: Type, pointee: Type) -> Type:
    scalar = scalar_of(pointer)
    if not isinstance(scalar, PointerType):
        return pointer
    return shaped_like(pointer, pointer_to(pointee, scalar.space))


def _settle_result(instruction: Instruction) -> None:
    """LLVM works out the pointee of these two for itself."""
    subject = instruction.subject
    if subject is not None:
        pointee = subject if instruction.op == "alloca" else indexed_type(subject, instruction.operands[2:])
        if pointee is not None:
            instruction.type = _pointing_to(instruction.type, pointee)


def _with_stated_pointees(signature: FunctionType, attributes: list[Attributes]) -> FunctionType:
    """A parameter that is, say, `byval(T)` must point to T."""
    parameters = list(signature.parameters)
    for index, own in enumerate(attributes[: len(parameters)]):
        for value in own.values():
            if isinstance(value, Type):
                parameters[index] = _pointing_to(parameters[index], value)
    return function_of(signature.result, tuple(parameters), signature.variadic)


def _settle_signature(call: Call) -> None:
    if isinstance(call.callee, Function):
        attributes = [argument.attributes for argument in call.callee.arguments]
        call.signature = _with_stated_pointees(call.signature, attributes)
    call.signature = _with_stated_pointees(call.signature, call.argument_attributes or [])


def _needed_types(instruction: Instruction) -> list[Type]:
    """For the first operands."""
    op, operands = instruction.op, instruction.operands
    if isinstance(instruction, Call):
        return list(instruction.signature.parameters)
    if op == "load":
        return [_pointing_to(operands[0].type, instruction.type)]
    if op == "store":
        return [operands[0].type, _pointing_to(operands[1].type, operands[0].type)]
    if op == "cmpxchg" or op == "atomicrmw":
        value = member_type(instruction.type, 0) if op == "cmpxchg" else instruction.type
        return [] if value is None else [_pointing_to(operands[0].type, value), value, value]
    if op == "getelementptr" and instruction.subject is not None:
        return [_pointing_to(operands[0].type, instruction.subject)]
    if op == "icmp":
        return [operands[0].type, operands[0].type]
    if op == "select":
        return [operands[0].type, instruction.type, instruction.type]
    if op == "freeze":
        return [instruction.type]
    if op == "insertelement":
        return [instruction.type, scalar_of(instruction.type)]
    if isinstance(instruction, MemberAccess) and op == "insertvalue":
        member: Type | None = instruction.type
        for index in instruction.indices:
            member = None if member is None else member_type(member, index)
        return [] if member is None else [instruction.type, member]
    return []


class PointerFitter:
    def __init__(self, written: WrittenTypes) -> None:
        self._written = written
        self._depth = 0
        self._seen: set[Value] = set()

    def fit_module(self, module: Module) -> None:
        for function in module.functions:
            attributes = [argument.attributes for argument in function.arguments]
            function.signature = _with_stated_pointees(function.signature, attributes)
            for argument, parameter in zip(function.arguments, function.signature.parameters, strict=True):
                argument.type = parameter
            function.type = _pointing_to(function.type, function.signature)
        for alias in module.aliases:
            alias.type = _pointing_to(alias.type, alias.value_type)
        for variable in module.variables:
            variable.type = _pointing_to(variable.type, variable.value_type)
        for alias in module.aliases:
            alias.aliasee = self._fitted(alias.aliasee, alias.type, [])
        for variable in module.variables:
            if variable.initializer is not None:
                variable.initializer = self._fitted(variable.initializer, variable.value_type, [])
        for function in module.functions:
            self._fit_function(function)

    def _fit_function(self, function: Function) -> None:
        phis: list[Instruction] = []
        for block in function.blocks:
            for instruction in block.instructions:
                _settle_result(instruction)
        for block in function.blocks:
            output: list[Instruction] = []
            for instruction in block.instructions:
                if instruction.op == "phi":
                    phis.append(instruction)
                elif instruction.op == "ret" and instruction.operands:
                    instruction.operands[0] = self._fitted(
                        instruction.operands[0], function.signature.result, output
                    )
                else:
                    self._fit_operands(instruction, output)
                output.append(instruction)
            block.instructions = output
        for phi in phis:
            self._fit_phi(phi)

    def _fit_phi(self, phi: Instruction) -> None:
        # Edges from one block must bring one value.
        incoming: dict[Block, Value] = {}
        for index in range(0, len(phi.operands), 2):
            source = phi.operands[index + 1]
            assert isinstance(source, Block)
            if source not in incoming:
                casts: list[Instruction] = []
                incoming[source] = self._fitted(phi.operands[index], phi.type, casts)
                source.instructions[-1:-1] = casts
            phi.operands[index] = incoming[source]

    def _fit_operands(self, instruction: Instruction, output: list[Instruction]) -> None:
        operands = instruction.operands
        if isinstance(instruction, Call):
            _settle_signature(instruction)
        for operand in operands:
            self._fit_inside(operand)
        for index, needed in enumerate(_needed_types(instruction)[: len(operands)]):
            operands[index] = self._fitted(operands[index], needed, output)
        if isinstance(instruction, Call):
            callee = instruction.callee
            needed = _pointing_to(callee.type, instruction.signature)
            if isinstance(callee, InlineAssembly):
                callee.type = needed
            instruction.callee = self._fitted(callee, needed, output)

    def _fit_inside(self, value: Value) -> None:
        if not isinstance(value, (ConstantExpression, ConstantAggregate)) or value in self._seen:
            return
        self._seen.add(value)
        check_depth(self._depth)
        self._depth += 1
        if isinstance(value, ConstantExpression):
            self._fit_operands(value.expression, [])
            _settle_result(value.expression)
            value.type = value.expression.type
        else:
            for index, element in enumerate(value.elements):
                value.elements[index] = self._fitted(
                    element, member_type(value.type, index) or element.type, []
                )
        self._depth -= 1

    def _fitted(self, value: Value, needed: Type, output: list[Instruction]) -> Value:
        self._fit_inside(value)
        if value.type is needed:
            return value
        written = self._written.of(needed)
        if not isinstance(scalar_of(written), PointerType) or self._written.of(value.type) is written:
            return value
        if isinstance(value, Undefined):
            return Undefined(needed, value.poison)
        if isinstance(value, ConstantNull):
            return ConstantNull(needed)
        cast = Instruction("bitcast", needed, [value])
        if isinstance(value, Constant):
            return ConstantExpression(cast)
        output.append(cast)
        return cast
