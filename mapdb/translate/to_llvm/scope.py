"""Looks up and checks operands while instructions are built."""

from __future__ import annotations

from collections.abc import Callable

from mapdb.errors import InputError
from mapdb.llvm.builder import Builder
from mapdb.llvm.instructions import Instruction
from mapdb.llvm.intrinsics import type_suffix
from mapdb.llvm.printer import type_text
from mapdb.llvm.types import (
    I1,
    ArrayType,
    FloatType,
    IntegerType,
    PointerType,
    StructType,
    Type,
    VectorType,
    pointer_to,
    scalar_of,
    shaped_like,
)
from mapdb.llvm.values import Constant, Value
from mapdb.spirv.module import Instruction as Step
from mapdb.translate.to_llvm.context import Context, constant_cast, mismatch


class Scope(Builder):
    """A function's body, or the expression of a specialisation constant."""

    __slots__ = ("callees", "context", "converges", "keeps_lifetimes", "locals")

    def __init__(self, context: Context) -> None:
        super().__init__([])
        self.context = context
        self.locals: dict[int, Value] = {}
        # False once one lifetime marker could not be kept, which makes the others unsafe.
        self.keeps_lifetimes = True
        # Whether it has an instruction that work-items execute together, and the functions that it calls.
        self.converges = False
        self.callees: set[Value] = set()

    def definition(self, number: int) -> Step | None:
        return self.context.index.definitions.get(number)

    def missing(self, number: int) -> Value:
        """The value of an id that has none yet."""
        raise NotImplementedError

    def lane_number(self, lane: int) -> Value:
        found = self.context.lane_numbers.get(lane)
        if found is None:
            found = self.context.lane_numbers[lane] = super().lane_number(lane)
        return found

    def mask(self, lanes: list[int]) -> Value:
        key = tuple(lanes)
        found = self.context.masks.get(key)
        if found is None:
            found = self.context.masks[key] = super().mask(lanes)
        return found

    def value(self, number: int) -> Value:
        found = self.locals.get(number)
        if found is None:
            found = self.context.values.get(number)
            if found is None:
                return self.missing(number)
        return found

    def value_as(self, number: int, type: Type) -> Value:
        found = self.value(number)
        return found if found.type is type else self.conform(found, type, f"the type of id {number}")

    def conform(self, value: Value, type: Type, what: str = "an operand's type") -> Value:
        """The value as one of the type. Pointees may differ, which costs a cast only with typed pointers."""
        actual = value.type
        if actual is type:
            return value
        if not differ_in_pointee(actual, type):
            raise mismatch(what, actual, type)
        if not self.context.typed_pointers:
            return value
        return (
            constant_cast(value, type) if isinstance(value, Constant) else self.make("bitcast", type, value)
        )

    def result(self, value: Value, step: Step) -> Value:
        """The value as an instruction's result. Later instructions rely on a typed pointer's pointee."""
        type = self.context.type(step.type)
        conformed = self.conform(value, type, "the type of what it gives")
        return conformed if step.type in self.context.untyped else self.cast("bitcast", conformed, type)

    def pointing_to(self, pointer: Value, pointee: Type) -> Value:
        space = pointer_type(scalar_of(pointer.type), "the type of its pointer").space
        return self.conform(pointer, shaped_like(pointer.type, pointer_to(pointee, space)))

    def is_untyped(self, number: int) -> bool:
        """Whether an id is an untyped pointer, whose value has whichever pointee was convenient."""
        definition = self.definition(number) if self.context.untyped else None
        return definition is not None and definition.type in self.context.untyped

    def integer(self, number: int) -> Value:
        found = self.value(number)
        if not isinstance(found.type, IntegerType) or found.type is I1:
            raise mismatch(f"the type of id {number}", found.type, "an integer")
        return found

    def call_intrinsic(self, name: str, result: Type, arguments: list[Value], overload: Type) -> Instruction:
        parameters = tuple([argument.type for argument in arguments])
        function = self.context.intrinsic(f"llvm.{name}.{type_suffix(overload, False)}", result, parameters)
        return self.call(function, arguments)


# Converts one instruction, and gives its value if it has one.
Handler = Callable[[Scope, Step], "Value | None"]


def differ_in_pointee(first: Type, second: Type) -> bool:
    if isinstance(first, VectorType) and isinstance(second, VectorType) and first.length == second.length:
        first, second = first.element, second.element
    return isinstance(first, PointerType) and isinstance(second, PointerType) and first.space == second.space


def pointer_type(type: Type, what: str) -> PointerType:
    if not isinstance(type, PointerType):
        raise mismatch(what, type, "a pointer")
    return type


def pointee_of(type: Type, what: str) -> Type:
    pointee = pointer_type(type, what).pointee
    assert pointee is not None
    return pointee


def vector_type(type: Type, what: str) -> VectorType:
    if not isinstance(type, VectorType):
        raise mismatch(what, type, "a vector")
    return type


def length_of(type: Type) -> int:
    if isinstance(type, StructType) and not type.opaque:
        return len(type.members)
    if not isinstance(type, (VectorType, ArrayType)):
        raise InputError(f"{type_text(type)} is not a vector, an array or a struct")
    return type.length


def member_of(type: Type, position: int) -> Type:
    if position >= length_of(type):
        raise InputError(f"{type_text(type)} has no member {position}")
    if isinstance(type, StructType):
        return type.members[position]
    assert isinstance(type, (VectorType, ArrayType))
    return type.element


def require_integers(type: Type, what: str) -> None:
    if not isinstance(scalar_of(type), IntegerType):
        raise mismatch(what, type, "an integer or a vector of them")


def require_floats(type: Type, what: str) -> None:
    if not isinstance(scalar_of(type), FloatType):
        raise mismatch(what, type, "a floating-point number or a vector of them")


def require_booleans(type: Type, what: str) -> None:
    if scalar_of(type) is not I1:
        raise mismatch(what, type, "a Boolean or a vector of them")


def require_type(found: Type, wanted: Type, what: str) -> None:
    if found is not wanted and not differ_in_pointee(found, wanted):
        raise mismatch(what, found, wanted)
