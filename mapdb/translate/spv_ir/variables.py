"""Builtin variables, which SPV-IR spells as globals or as functions of the lane."""

from __future__ import annotations

from mapdb.errors import InputError
from mapdb.generated import spv_ir as tables
from mapdb.llvm.builder import Builder
from mapdb.llvm.cleanup import drop_unused
from mapdb.llvm.instructions import Call, ConstantExpression, Instruction
from mapdb.llvm.module import Function, GlobalVariable, Module
from mapdb.llvm.rewriting import Rewriter
from mapdb.llvm.types import (
    ArrayType,
    IntegerType,
    PointerType,
    Type,
    VectorType,
    lanes_of,
    scalar_of,
    scalar_width,
    vector_of,
)
from mapdb.llvm.values import ConstantInt, Undefined, Value
from mapdb.translate.builtins.variables import builtin_variable
from mapdb.translate.spv_ir.names import builtin_of, plain_name


def mark_variables(module: Module) -> None:
    for variable in module.variables:
        if variable.builtin < 0 and variable.initializer is None:
            variable.builtin = builtin_of(plain_name(variable.name))


def read_variable(builder: Builder, module: Module, builtin: int, call: Call) -> Value:
    """What `__spirv_BuiltInX()` or `__spirv_BuiltInX(lane)` gives."""
    if not scalar_width(call.type):
        raise InputError("a builtin variable is a number or a vector of numbers")
    lanes = 4 if builtin in tables.MASK_VARIABLES else 3
    variable = builtin_variable(module, builtin, vector_of(call.type, lanes) if call.operands else call.type)
    held = variable.value_type
    if (scalar_of(held) if call.operands else held) is not call.type or (call.operands and held is call.type):
        raise InputError(f"its type differs from that of other uses of {variable.name}")
    whole = builder.load(held, variable)
    return builder.extract_element(whole, call.operands[0]) if call.operands else whole


def simplify_reads(module: Module) -> None:
    """Makes each read of a builtin variable a load of the whole, without casts or address arithmetic."""
    for function in indirect_readers(module):
        reads = _IndirectReads()
        reads.rewrite(function)
        drop_unused(function, reads.addresses)


def indirect_readers(module: Module) -> list[Function]:
    """The functions that do more with a builtin variable than load the whole of it."""
    if not any([variable.builtin >= 0 for variable in module.variables]):
        return []
    return [function for function in module.functions if _reads_indirectly(function)]


def _reads_indirectly(function: Function) -> bool:
    for block in function.blocks:
        for instruction in block.instructions:
            for operand in instruction.operands:
                if isinstance(operand, GlobalVariable):
                    is_whole = instruction.op == "load" and instruction.type is operand.value_type
                    if operand.builtin >= 0 and not is_whole:
                        return True
                elif isinstance(operand, ConstantExpression) and _leads_to_builtin(operand):
                    return True
    return False


def _leads_to_builtin(pointer: Value) -> bool:
    while isinstance(pointer, ConstantExpression):
        pointer = pointer.expression.operands[0]
    return isinstance(pointer, GlobalVariable) and pointer.builtin >= 0


class _Place:
    """Somewhere in a builtin variable: `offset` bytes in, plus `lane` lanes if that is not constant."""

    __slots__ = ("lane", "offset")

    def __init__(self) -> None:
        self.offset = 0
        self.lane: Value | None = None


class _IndirectReads(Rewriter):
    __slots__ = ("addresses", "origins")

    def __init__(self) -> None:
        # The casts and element pointers that led to builtin variables.
        self.addresses: set[Value] = set()
        self.origins: dict[Value, GlobalVariable] = {}

    def wants(self, instruction: Instruction) -> bool:
        if instruction.op != "load":
            if _is_step(instruction):
                origin = self._origin(instruction.operands[0])
                if origin is not None:
                    self.origins[instruction] = origin
                    self.addresses.add(instruction)
            return False
        pointer = instruction.operands[0]
        origin = self._origin(pointer)
        return origin is not None and (pointer is not origin or instruction.type is not origin.value_type)

    def _origin(self, pointer: Value) -> GlobalVariable | None:
        while isinstance(pointer, ConstantExpression) and _is_step(pointer.expression):
            pointer = pointer.expression.operands[0]
        if isinstance(pointer, GlobalVariable):
            return pointer if pointer.builtin >= 0 else None
        return self.origins.get(pointer)

    def replace(self, builder: Builder, instruction: Instruction) -> Value | None:
        variable = self._origin(instruction.operands[0])
        assert variable is not None
        held, wanted = variable.value_type, instruction.type
        size = scalar_width(held) // 8
        place = _place_of(variable, instruction.operands[0], size)
        # An optimiser reads just the low bits of a lane that is only truncated. SPIR is little-endian.
        narrowed = (
            isinstance(wanted, IntegerType)
            and wanted.width < size * 8
            and isinstance(scalar_of(held), IntegerType)
        )
        if place is None or not (narrowed or scalar_of(wanted) is scalar_of(held)) or place.offset % size:
            return instruction
        first, count = place.offset // size, lanes_of(wanted)
        # Clang reads three lanes as four.
        if first < 0 or first + count > lanes_of(held) + (count == 4):
            return instruction
        if place.lane is not None and (first or count > 1 or lanes_of(held) == 1):
            return instruction
        whole = builder.load(held, variable)
        if wanted is held:
            return whole
        if lanes_of(held) == 1:
            return builder.resize(whole, wanted)
        if count == 1:
            lane = builder.extract_element(whole, first if place.lane is None else place.lane)
            return builder.resize(lane, wanted)
        lanes = [each if each < lanes_of(held) else -1 for each in range(first, first + count)]
        return builder.shuffle(whole, Undefined(held, True), lanes)


def _is_step(instruction: Instruction) -> bool:
    is_pointer = isinstance(instruction.type, PointerType)
    return is_pointer and instruction.op in ("addrspacecast", "bitcast", "getelementptr")


def _place_of(variable: GlobalVariable, pointer: Value, lane_size: int) -> _Place | None:
    place = _Place()
    while pointer is not variable:
        step = pointer.expression if isinstance(pointer, ConstantExpression) else pointer
        assert isinstance(step, Instruction)
        reached = step.subject
        for index in step.operands[1:]:
            stride = 0 if reached is None else _size_of(reached)
            if stride and isinstance(index, ConstantInt):
                place.offset += index.signed() * stride
            elif stride == lane_size and place.lane is None:
                place.lane = index
            else:
                return None
            reached = reached.element if isinstance(reached, (VectorType, ArrayType)) else None
        pointer = step.operands[0]
    return place if lane_size else None


def _size_of(type: Type) -> int:
    """The bytes in numbers, or in a vector or array of them; 0 for any other type."""
    if isinstance(type, ArrayType):
        return type.length * _size_of(type.element)
    return scalar_width(type) // 8 * (4 if lanes_of(type) == 3 else lanes_of(type))
