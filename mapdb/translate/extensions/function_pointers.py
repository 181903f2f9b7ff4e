"""SPV_INTEL_function_pointers: the addresses of functions, and calls through them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mapdb.errors import InputError, UnsupportedError
from mapdb.generated import op
from mapdb.generated.enums import Decoration
from mapdb.llvm.instructions import Call
from mapdb.llvm.module import Function
from mapdb.llvm.types import FunctionType, Type, function_of, pointer_to
from mapdb.llvm.values import Attributes, Value
from mapdb.spirv.module import Instruction as Step
from mapdb.translate.to_llvm.context import constant_cast, mismatch
from mapdb.translate.to_llvm.functions import recover_parameter, signature_of
from mapdb.translate.to_llvm.index import NO_DECORATIONS, Words
from mapdb.translate.to_llvm.scope import Scope, pointee_of, pointer_type
from mapdb.translate.to_llvm.types import declare_type, function_space
from mapdb.translate.to_spirv.writer import space_of

if TYPE_CHECKING:
    from mapdb.translate.to_spirv.writer import Writer

EXTENSION: Final = "SPV_INTEL_function_pointers"
# The attributes whose type only the argument's pointee can tell in SPIR-V.
_WITH_TYPE: Final = ("byval", "sret")
_PART_OF_THE_CALL: Final = frozenset({*_WITH_TYPE, "signext", "zeroext"})


def write_address(writer: Writer, function: Function, wanted: Type) -> int:
    writer.sections.require_extension(EXTENSION, f"the address of @{function.name}")
    declared = writer.declarations.of(function)
    actual = _pointer_id(writer, function.space, declared.code[0].operands[1])
    result = writer.declared(op.ConstantFunctionPointerINTEL, actual, [declared.id])
    return _recast(writer, result, actual, writer.types.id_of(wanted))


def write_call(writer: Writer, call: Call) -> int:
    writer.sections.require_extension(
        EXTENSION, "a call through a pointer, or with another type than the function's,"
    )
    if len(call.operands) != len(call.signature.parameters):
        raise UnsupportedError("SPIR-V has no variadic calls")
    attributes = call.argument_attributes or [{} for _ in call.operands]
    arguments = [write_argument(writer, *pair) for pair in zip(call.operands, attributes, strict=True)]
    signature = writer.types.function(writer.types.id_of(call.type), [type for _, type in arguments])
    callee, wanted = call.callee, _pointer_id(writer, space_of(call.callee), signature)
    pointer = _recast(writer, writer.value(callee), writer.types.id_of(callee.type), wanted)
    result = writer.emit(
        op.FunctionPointerCallINTEL, call.type, [pointer, *[value for value, _ in arguments]]
    )
    for position, each in enumerate(attributes):
        # spirv-val does not know the decoration, so hints alone are not worth it.
        stated = {} if _PART_OF_THE_CALL.isdisjoint(each) else each
        for bound in reversed(writer.sections.binder.attributes(("argument_attribute",), stated)):
            number = bound.operands[0] if bound.number == Decoration.FuncParamAttr else None
            if isinstance(number, int):
                writer.sections.decorate([result, Decoration.ArgumentAttributeINTEL, position, number])
    writer.declarations.note_unknown_callee()
    return result


def write_argument(writer: Writer, argument: Value, attributes: Attributes) -> tuple[int, int]:
    """The id of an argument and that of its type, which points to any type that an attribute names."""
    types = writer.types
    for name in (*_WITH_TYPE, "elementtype"):
        pointee = attributes.get(name)
        if isinstance(pointee, Type):
            typed = types.typed_pointer(pointer_to(pointee, space_of(argument)))
            return _recast(writer, writer.value(argument), types.id_of(argument.type), typed), typed
    return writer.value(argument), types.id_of(argument.type)


def _pointer_id(writer: Writer, space: int, signature: int) -> int:
    return writer.types.shaped(op.TypePointer, [writer.types.storage_class(space), signature])


def _recast(writer: Writer, pointer: int, actual: int, wanted: int) -> int:
    return pointer if actual == wanted else writer.emit_as(op.Bitcast, wanted, [pointer])


def convert_address(scope: Scope, step: Step) -> Value:
    """The function is made here, ahead of the others, and gets the rest when they are declared."""
    context = scope.context
    number = context.symbols.owner(context.index.merged.get(step.operands[0], step.operands[0]))
    text = context.index.functions.get(number)
    if text is None:
        raise InputError(f"id {step.operands[0]} is not a function")
    if number not in context.values:
        if text.header.operands[1] in context.index.definitions:
            declare_type(context, context.index.definitions[text.header.operands[1]], 1)
        name = context.symbols.name(number)
        context.values[number] = Function(signature_of(context, text), name, function_space(context))
    return constant_cast(context.values[number], pointer_type(context.type(step.type), "its result type"))


def convert_call(scope: Scope, step: Step) -> Value:
    if not step.operands:
        raise InputError("it names no function pointer")
    callee = scope.value(step.operands[0])
    if scope.is_untyped(step.operands[0]):
        given = tuple([scope.value(word).type for word in step.operands[1:]])
        callee = scope.pointing_to(callee, function_of(scope.context.type(step.type), given))
        signature: Type = function_of(scope.context.type(step.type), given)
    else:
        definition = scope.definition(step.operands[0])
        stated = callee.type if definition is None else scope.context.type(definition.type)
        signature = pointee_of(stated, "the type of its first operand")
    if not isinstance(signature, FunctionType):
        raise mismatch("the type of its first operand", callee.type, "a pointer to a function")
    call = Call(signature, callee, converted_arguments(scope, signature, step.operands[1:]))
    call.convention = "spir_func"
    # Nothing says that the function holds no barrier.
    call.attributes, scope.converges = {"convergent": ""}, True
    decorations = scope.context.index.decorations.get(step.result, NO_DECORATIONS)
    call.argument_attributes = [
        recover_parameter(scope.context, type, _of_argument(decorations, position)).attributes
        for position, type in enumerate(signature.parameters)
    ]
    return scope.result(scope.add(call), step)


def converted_arguments(scope: Scope, signature: FunctionType, numbers: list[int]) -> list[Value]:
    if len(numbers) != len(signature.parameters):
        raise InputError(
            f"it passes {len(numbers)} arguments, where {len(signature.parameters)} are expected"
        )
    return [scope.value_as(number, type) for number, type in zip(numbers, signature.parameters, strict=True)]


def _of_argument(decorations: list[Words], position: int) -> list[Words]:
    """Those of a call that are about one argument, as a parameter would have them."""
    return [
        (Decoration.FuncParamAttr, each[2])
        for each in decorations
        if each[:2] == (Decoration.ArgumentAttributeINTEL, position)
    ]
