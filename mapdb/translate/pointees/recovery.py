"""Retypes a module so that it holds only typed pointers and target types. It inserts no casts."""

from __future__ import annotations

from typing import Final

from mapdb.llvm.instructions import Instruction
from mapdb.llvm.module import Alias, Function, GlobalVariable, Module
from mapdb.llvm.types import (
    I8,
    IntegerType,
    PointerType,
    TargetType,
    Type,
    function_of,
    pointer_to,
    target_type,
)
from mapdb.llvm.values import Argument, Attributes, Value
from mapdb.translate.handle_types import handle_name
from mapdb.translate.options import Options
from mapdb.translate.pointees.facts import Facts
from mapdb.translate.pointees.hints import declared_types, listed_kernels, mangled_types
from mapdb.translate.pointees.integers import retype_integer_handles
from mapdb.translate.pointees.slots import DECLARED, EXACT, Slot, agree, claim, handle_of, join
from mapdb.translate.pointees.type_slots import COMPOUND, SLOTTED, TypeSlots, leaf_of

_OWN: Final = ("internal", "private")
_POINTEE_ATTRIBUTES: Final = ("byval", "sret", "byref", "elementtype", "inalloca", "preallocated")


def recover_pointees(module: Module, options: Options) -> None:
    """Definitions count most, then attributes, mangled names and kernel metadata, then uses in order."""
    facts = Facts(TypeSlots(), "SPV_INTEL_function_pointers" in options.extensions)
    listed = listed_kernels(module)
    structs: dict[str, Type] = {struct.name: struct for struct in module.structs}
    for function in module.functions:
        _read_signature(facts, function, structs)
        _read_metadata(facts, function, declared_types(function, listed.get(function, {}), structs))
    if options.linkable:
        _fix_visible_types(facts, module)
    _read_globals(facts, module)
    for function in module.functions:
        facts.walk(function)
    if facts.type_slots.has_handles:
        _find_handles(facts)
    _retype_values(facts)
    if facts.integer_handles:
        retype_integer_handles(module, facts.integer_handles)
    _retype_globals(facts, module)
    for value in facts.slots.values:
        value.mark = 0


def _read_signature(facts: Facts, function: Function, structs: dict[str, Type]) -> None:
    type_slots = facts.type_slots
    if type_slots.kind(function.signature.result) == SLOTTED:
        facts.results[function] = facts.slot(Value(function.signature.result))
    has_pointers = False
    for argument in function.arguments:
        slot = facts.slot_if_any(argument)
        if slot is not None:
            has_pointers = has_pointers or isinstance(argument.type, PointerType)
            _read_attributes(facts, argument, slot)
        elif type_slots.kind(argument.type) == COMPOUND:
            facts.compounds.append(argument)
    if has_pointers:
        for argument, named in zip(function.arguments, mangled_types(function, structs), strict=False):
            if isinstance(named, TargetType) and isinstance(argument.type, PointerType):
                facts.meet(facts.slot(argument), type_slots.handle(named, claim(named)))
            elif isinstance(named, PointerType) and isinstance(argument.type, PointerType):
                facts.meet(facts.slot(argument), type_slots.slot(named))


def _read_attributes(facts: Facts, argument: Argument, slot: Slot) -> None:
    for name, pointee in argument.attributes.items():
        if isinstance(pointee, Type) and name in _POINTEE_ATTRIBUTES:
            facts.meet(slot, facts.type_slots.pointer(pointee, None))


def _fix_visible_types(facts: Facts, module: Module) -> None:
    """A pointer that another module can see points to bytes, unless its declaration says what it copies."""
    for function in module.functions:
        if (
            function.linkage in _OWN
            or function.convention == "spir_kernel"
            or function.name.startswith("llvm.")
        ):
            continue
        _point_to_bytes(function.signature.result, facts.results.get(function))
        for argument in function.arguments:
            if not any(name in argument.attributes for name in _POINTEE_ATTRIBUTES):
                _point_to_bytes(argument.type, facts.slots.get(argument))
    for variable in module.variables:
        if variable.linkage not in _OWN:
            _point_to_bytes(variable.value_type, facts.slot(variable).inner)


def _point_to_bytes(type: Type, slot: Slot | None) -> None:
    pointer = leaf_of(type)
    if slot is not None and isinstance(pointer, PointerType) and pointer.pointee is None:
        slot.same, slot.pointee, slot.inner = None, I8, None


def _read_globals(facts: Facts, module: Module) -> None:
    for variable in module.variables:
        inner = facts.slot(variable).inner if facts.type_slots.kind(variable.value_type) == SLOTTED else None
        if variable.initializer is not None:
            variable.initializer = facts.constant(variable.initializer, inner)
        facts.slot(variable)
    for alias in module.aliases:
        alias.aliasee = facts.constant(alias.aliasee, facts.slot(alias))


def _read_metadata(facts: Facts, function: Function, types: list[Type | None]) -> None:
    for argument, declared in zip(function.arguments, types, strict=False):
        if isinstance(declared, TargetType) and isinstance(argument.type, IntegerType):
            facts.integer_handles.append((argument, declared))
        if declared is None or not isinstance(argument.type, PointerType):
            continue
        if isinstance(declared, TargetType):
            facts.meet(facts.slot(argument), facts.type_slots.handle(declared, DECLARED))
        else:
            agree(facts.slot(argument), facts.type_slots.slot(declared))


def _find_handles(facts: Facts) -> None:
    meetings = facts.meetings
    for index in range(0, len(meetings), 2):
        join(meetings[index], meetings[index + 1])
    for instruction, handle in facts.derived_handles:
        image = handle_of(facts.slot(instruction.operands[0]))
        if image is not None:
            made = target_type(handle_name(handle), image.types, image.integers)
            join(facts.type_slots.handle(made, EXACT), facts.slot(instruction))


def _retype_values(facts: Facts) -> None:
    type_slots = facts.type_slots
    for position, value in enumerate(facts.slots.values):
        slot = facts.slots.slots[position]
        if isinstance(value.type, TargetType):
            _trust_operand(value, value.type, slot)
        else:
            value.type = type_slots.resolve(value.type, slot)
    for value in facts.compounds:
        value.type = type_slots.settle(value.type)
    for first, second in facts.pairs:
        _follow_first(first.type, second)
    for constant in facts.expressions:
        constant.type = constant.expression.type
    for operands, index, address in facts.all_ones:
        if not isinstance(operands[index].type, TargetType):
            operands[index] = address
    for instruction, inner in facts.subjects:
        assert instruction.subject is not None
        instruction.subject = type_slots.resolve(instruction.subject, inner)


def _follow_first(first: Type, second: Value) -> None:
    """Where two operands must have one pointee, a `retype` around the second takes the first's."""
    is_retype = isinstance(second, Instruction) and second.op == "retype"
    if is_retype and isinstance(first, PointerType) and isinstance(second.type, PointerType):
        second.type = pointer_to(first.pointee, second.type.space)


def _trust_operand(value: Value, claimed: TargetType, slot: Slot) -> None:
    """A `retype` knows a handle from a builtin's name, which may say less than the handle's origin."""
    if isinstance(value, Instruction) and value.op == "retype":
        found = handle_of(slot)
        if found is not None and found.name == claimed.name:
            value.type = found


def _retype_globals(facts: Facts, module: Module) -> None:
    type_slots = facts.type_slots
    holders: list[GlobalVariable | Alias] = [*module.variables, *module.aliases]
    for holder in holders:
        holder.value_type = type_slots.resolve(holder.value_type, facts.slot(holder).inner)
    for function in module.functions:
        _retype_function(facts, function)
    for call in facts.calls:
        callee = call.callee
        if isinstance(callee, Function) and call not in facts.mistyped_calls:
            call.signature = callee.signature
        else:
            parameters = tuple([type_slots.settle(parameter) for parameter in call.signature.parameters])
            call.signature = function_of(call.type, parameters, call.signature.variadic)
    for struct in module.structs:
        type_slots.settle(struct)
    type_slots.settle_structs()
    module.structs = [struct for struct in module.structs if not type_slots.is_handle_struct(struct)]


def _retype_function(facts: Facts, function: Function) -> None:
    result = facts.type_slots.resolve(function.signature.result, facts.results.get(function))
    parameters = tuple([argument.type for argument in function.arguments])
    function.signature = function_of(result, parameters, function.signature.variadic)
    function.type = pointer_to(function.signature, function.space)
    for argument in function.arguments:
        pointer = argument.type
        if argument.attributes and isinstance(pointer, PointerType) and pointer.pointee is not None:
            updated: Attributes = {
                name: pointer.pointee for name in _POINTEE_ATTRIBUTES if name in argument.attributes
            }
            argument.attributes = {**argument.attributes, **updated}
