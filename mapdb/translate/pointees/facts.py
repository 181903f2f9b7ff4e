"""Gathers, in one walk, what each instruction and constant says of the pointers that it uses."""

from __future__ import annotations

from typing import Final

from mapdb.errors import MapdbError
from mapdb.llvm.instructions import Call, ConstantExpression, Instruction, MemberAccess, SpirvInstruction
from mapdb.llvm.module import Alias, Function, GlobalVariable
from mapdb.llvm.rewriting import place_of
from mapdb.llvm.types import (
    I8,
    ArrayType,
    FunctionType,
    IntegerType,
    PointerType,
    StructType,
    TargetType,
    Type,
    VectorType,
    function_of,
    pointer_to,
    scalar_of,
)
from mapdb.llvm.values import (
    Attributes,
    ConstantAggregate,
    ConstantInt,
    ConstantNull,
    InlineAssembly,
    Undefined,
    Value,
)
from mapdb.spirv import grammar
from mapdb.translate.pointees.slots import Slot, ValueSlots, agree, claim, source
from mapdb.translate.pointees.type_slots import COMPOUND, SLOTTED, TypeSlots, is_alike

# The constants whose type, or whose parts, may hold a pointer.
_OPEN_CONSTANTS: Final[frozenset[type]] = frozenset(
    (ConstantAggregate, ConstantExpression, ConstantNull, Undefined)
)
# The instructions whose pointer operands all have the pointee of the result.
_PASSING: Final = frozenset(
    ("phi", "select", "addrspacecast", "freeze", "retype", "extractelement", "insertelement", "shufflevector")
)


class Facts:
    __slots__ = (
        "all_ones",
        "calls",
        "compounds",
        "derived_handles",
        "expressions",
        "has_function_pointers",
        "integer_handles",
        "meetings",
        "mistyped_calls",
        "pairs",
        "results",
        "returned",
        "slots",
        "subjects",
        "type_slots",
    )

    def __init__(self, type_slots: TypeSlots, has_function_pointers: bool) -> None:
        self.has_function_pointers = has_function_pointers
        self.type_slots = type_slots
        self.slots = ValueSlots()
        # What each function returns, and what the one being walked does.
        self.results: dict[Function, Slot] = {}
        self.returned: Slot | None = None
        # Pairs of slots that met, one after the other.
        self.meetings: list[Slot] = []
        # Whatever else has a type to update afterwards.
        self.compounds: list[Value] = []
        self.subjects: list[tuple[Instruction, Slot | None]] = []
        self.calls: list[Call] = []
        self.mistyped_calls: set[Call] = set()
        self.expressions: dict[ConstantExpression, None] = {}
        self.derived_handles: list[tuple[SpirvInstruction, int]] = []
        self.integer_handles: list[tuple[Value, TargetType]] = []
        # OpenCL C's null event and reservation are all ones. A null stands in until handles are known.
        self.all_ones: list[tuple[list[Value], int, Value]] = []
        self.pairs: list[tuple[Value, Value]] = []

    def meet(self, first: Slot, second: Slot) -> None:
        agree(first, second)
        self.meetings.append(first)
        self.meetings.append(second)

    def slot(self, value: Value) -> Slot:
        found = self.slots.get(value)
        if found is None:
            found = self.slots[value] = self._new_slot(value)
        return found

    def slot_if_any(self, value: Value) -> Slot | None:
        return self.slot(value) if self.type_slots.kind(value.type) == SLOTTED else None

    def _new_slot(self, value: Value) -> Slot:
        """A value's definition outranks its uses, even those that come first."""
        if isinstance(value, Instruction):
            if value.op == "load" and isinstance(value.type, PointerType):
                # Most loads without optimisation read a local variable, whose slot can serve for all.
                holder = self.slots.get(value.operands[0])
                if holder is not None and holder.pointee is value.type and holder.inner is not None:
                    return holder.inner
            elif value.op == "alloca" and value.subject is not None:
                return self._address(value.subject, None)
            elif value.op == "getelementptr" and isinstance(scalar_of(value.type), PointerType):
                return self._element_address(value)
            elif value.op == "retype" and isinstance(value.type, TargetType):
                return self.type_slots.handle(value.type, claim(value.type))
        elif isinstance(value, (GlobalVariable, Alias)):
            return self._address(value.value_type, None)
        elif isinstance(value, ConstantExpression):
            return self.slot(value.expression)
        slot = self.type_slots.slot(value.type)
        # An array of pointers cannot be cast, so all such values have one type.
        if slot.pointee is None and not isinstance(scalar_of(value.type), PointerType):
            slot.pointee = I8
        return slot

    def _address(self, pointee: Type, inner: Slot | None) -> Slot:
        slot = self.type_slots.pointer(pointee, inner)
        slot.addressed = True
        return slot

    def _element_address(self, instruction: Instruction) -> Slot:
        reached = instruction.subject
        assert reached is not None
        inner: Slot | None = None
        for index in instruction.operands[2:]:
            if isinstance(reached, StructType):
                position = index.value if isinstance(index, ConstantInt) else 0
                inner = self.type_slots.member(reached, position)
                reached = reached.members[position]
            elif isinstance(reached, (ArrayType, VectorType)):
                reached = reached.element
        return self._address(reached, inner)

    def walk(self, function: Function) -> None:
        self.returned = self.results.get(function)
        for block in function.blocks:
            for instruction in block.instructions:
                try:
                    self._visit(instruction)
                except MapdbError as error:
                    raise error.within(place_of(function, instruction)) from None

    def _visit(self, instruction: Instruction) -> None:
        operands = instruction.operands
        for operand in operands:
            if not isinstance(operand, (Instruction, ConstantInt)) and type(operand) in _OPEN_CONSTANTS:
                self._visit_constants(operands)
                break
        kind = self.type_slots.kind(instruction.type)
        result = self.slot(instruction) if kind == SLOTTED else None
        if kind == COMPOUND:
            self.compounds.append(instruction)
        name = instruction.op
        if name == "load":
            self._access(operands[0], instruction.type, result)
        elif name == "store":
            self._access(operands[1], operands[0].type, self.slot_if_any(operands[0]))
        elif name == "getelementptr":
            self._visit_element_pointer(instruction, result)
        elif isinstance(instruction, Call):
            self._visit_call(instruction, result)
        elif result is not None:
            self._visit_pointer_result(instruction, result)
        else:
            self._visit_other(instruction)

    def _access(self, pointer: Value, pointee: Type, inner: Slot | None) -> None:
        slot = self.slot(pointer)
        slot.addressed = True
        known = slot if slot.same is None else source(slot)
        if known.pointee is not pointee or (inner is not None and inner is not known.inner):
            self.meet(slot, self._address(pointee, inner))

    def _visit_element_pointer(self, instruction: Instruction, result: Slot | None) -> None:
        subject = instruction.subject
        assert subject is not None
        kind = self.type_slots.kind(subject)
        inner = result.inner if kind == SLOTTED and result is not None else None
        if kind:
            self.subjects.append((instruction, inner))
        self._access(instruction.operands[0], subject, inner)

    def _visit_call(self, call: Call, result: Slot | None) -> None:
        self.calls.append(call)
        callee = call.callee
        if not isinstance(callee, Function):
            self.constant(callee, None)
            if self.has_function_pointers and not isinstance(callee, InlineAssembly):
                self._pass(
                    self._address(_with_copied_types(call.signature, call.argument_attributes or []), None),
                    callee,
                )
        elif call.signature is not callee.signature and not _are_alike(call.signature, callee.signature):
            # It is written as a call through the function's address.
            self.mistyped_calls.add(call)
        elif callee.name.startswith("llvm."):
            # One declaration serves every pointee, so it links no two calls.
            if result is not None and call.operands:
                self._pass(result, call.operands[0])
        else:
            for index, parameter in enumerate(callee.arguments):
                slot = self.slots.get(parameter)
                if slot is not None:
                    self._pass(slot, call.operands[index])
            if result is not None and callee in self.results:
                self.meet(result, self.results[callee])

    def _pass(self, slot: Slot, value: Value) -> None:
        if isinstance(value, Function):
            if self.has_function_pointers:
                self.meet(
                    slot,
                    Slot(_with_copied_types(value.signature, [each.attributes for each in value.arguments])),
                )
        elif self.type_slots.kind(value.type) == SLOTTED:
            self.meet(slot, self.slot(value))

    def _visit_pointer_result(self, instruction: Instruction, result: Slot) -> None:
        name = instruction.op
        if name == "alloca":
            self.subjects.append((instruction, result.inner))
        elif name in _PASSING:
            for operand in instruction.operands:
                self._pass(result, operand)
            first = instruction.operands[0]
            if (
                isinstance(instruction.type, TargetType)
                and name == "retype"
                and isinstance(first.type, IntegerType)
            ):
                self.integer_handles.append((first, instruction.type))
        elif name == "bitcast":
            # It may change the pointee, but a handle stays what it was.
            operand = instruction.operands[0]
            if isinstance(operand.type, PointerType) and operand.type is instruction.type:
                self.meetings += (result, self.slot(operand))
        else:
            self._visit_other(instruction)

    def _visit_other(self, instruction: Instruction) -> None:
        name = instruction.op
        operands = instruction.operands
        if name == "icmp":
            left = self.slot_if_any(operands[0])
            if left is not None:
                self._pass(left, operands[1])
        elif name == "ret":
            if self.returned is not None and operands:
                self._pass(self.returned, operands[0])
        elif name == "atomicrmw" or name == "cmpxchg":
            self._visit_atomic(instruction)
        elif isinstance(instruction, SpirvInstruction):
            self._visit_spirv(instruction)
        elif isinstance(instruction, MemberAccess):
            self._visit_member_access(instruction)

    def _visit_spirv(self, instruction: SpirvInstruction) -> None:
        entry = grammar.instruction(instruction.opcode, instruction.extended)
        if entry is None:
            return
        if entry.derives_handle:
            self.derived_handles.append((instruction, entry.result_handle))
        for operand, second in zip(entry.operands, instruction.operands, strict=False):
            if operand.pointee == "pointee_of":
                first = instruction.operands[operand.pointee_source]
                self._pass(self.slot(first), second)
                self.pairs.append((first, second))

    def _visit_atomic(self, instruction: Instruction) -> None:
        operands = instruction.operands
        value = self.slot_if_any(operands[1])
        if value is not None:
            pair = instruction.type
            found = (
                self.type_slots.member(pair, 0) if isinstance(pair, StructType) else self.slot(instruction)
            )
            if found is not None:
                self.meet(found, value)
            self._pass(value, operands[-1])
        self._access(operands[0], operands[1].type, value)

    def _visit_member_access(self, instruction: MemberAccess) -> None:
        whole = instruction.operands[0]
        place = self.slot_if_any(whole)
        if place is not None:
            self._pass(place, instruction)
        reached = whole.type
        for index in instruction.indices:
            if isinstance(reached, StructType):
                place = self.type_slots.member(reached, index)
                reached = reached.members[index]
            elif isinstance(reached, ArrayType):
                reached = reached.element
        if place is not None:
            self._pass(place, instruction if instruction.op == "extractvalue" else instruction.operands[1])

    def _visit_constants(self, operands: list[Value]) -> None:
        for index, operand in enumerate(operands):
            if type(operand) in _OPEN_CONSTANTS:
                operands[index] = self.constant(operand, None)
                if isinstance(operand, ConstantExpression) and _is_all_ones(operand):
                    null = operands[index] = ConstantNull(operand.type)
                    agree(self.slot(null), self.slot(operand))
                    self.all_ones.append((operands, index, operand))

    def constant(self, value: Value, place: Slot | None) -> Value:
        """Visits a constant standing in `place`. One `null` may serve many types, so each use is a copy."""
        if isinstance(value, ConstantExpression):
            if value not in self.expressions:
                self.expressions[value] = None
                self._visit(value.expression)
        elif isinstance(value, ConstantAggregate):
            return self._aggregate(value, place)
        elif isinstance(value, (ConstantNull, Undefined)) and self.type_slots.kind(value.type):
            poison = isinstance(value, Undefined) and value.poison
            copy = Undefined(value.type, poison) if isinstance(value, Undefined) else ConstantNull(value.type)
            self._place(copy, place)
            return copy
        if place is not None:
            self._pass(place, value)
        return value

    def _aggregate(self, value: ConstantAggregate, place: Slot | None) -> Value:
        whole = value.type
        if self.type_slots.kind(whole):
            value = ConstantAggregate(whole, value.elements.copy())
            place = self._place(value, place)
        elements = value.elements
        for index, element in enumerate(elements):
            if not isinstance(element, ConstantInt):
                inner = self.type_slots.member(whole, index) if isinstance(whole, StructType) else place
                elements[index] = self.constant(element, inner)
        return value

    def _place(self, constant: Value, place: Slot | None) -> Slot | None:
        if self.type_slots.kind(constant.type) == COMPOUND:
            self.compounds.append(constant)
            return None
        if place is not None:
            self.slots[constant] = place
        return self.slot(constant)


def _with_copied_types(signature: FunctionType, attributes: list[Attributes]) -> FunctionType:
    parameters = list(signature.parameters)
    for position, stated in enumerate(attributes[: len(parameters)]):
        pointer, copied = parameters[position], stated.get("byval") or stated.get("sret")
        if isinstance(pointer, PointerType) and isinstance(copied, Type):
            parameters[position] = pointer_to(copied, pointer.space)
    return function_of(signature.result, tuple(parameters), signature.variadic)


def _are_alike(first: FunctionType, second: FunctionType) -> bool:
    if len(first.parameters) != len(second.parameters):
        return False
    return all(map(is_alike, (first.result, *first.parameters), (second.result, *second.parameters)))


def _is_all_ones(pointer: Value) -> bool:
    while isinstance(pointer, ConstantExpression) and isinstance(pointer.type, PointerType):
        cast = pointer.expression
        pointer = cast.operands[0]
        if cast.op not in ("addrspacecast", "bitcast"):
            return cast.op == "inttoptr" and isinstance(pointer, ConstantInt) and pointer.signed() == -1
    return False
