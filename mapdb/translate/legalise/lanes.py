"""Takes vectors and pairs apart, and puts them together."""

from __future__ import annotations

from mapdb.llvm.builder import Builder
from mapdb.llvm.types import Type, VectorType, lanes_of, scalar_of
from mapdb.llvm.values import ConstantAggregate, ConstantNull, Undefined, Value, zero_of


def lane(builder: Builder, value: Value, index: int) -> Value:
    """One lane of a vector. A scalar stands for itself in every lane."""
    if not isinstance(value.type, VectorType):
        return value
    if isinstance(value, ConstantAggregate):
        return value.elements[index]
    if isinstance(value, ConstantNull):
        return zero_of(scalar_of(value.type))
    if isinstance(value, Undefined):
        return Undefined(scalar_of(value.type), value.poison)
    return builder.extract_element(value, index)


def lanes(builder: Builder, value: Value) -> list[Value]:
    return [lane(builder, value, index) for index in range(lanes_of(value.type))]


def assemble(builder: Builder, type: Type, values: list[Value]) -> Value:
    """The vector of these lanes, or the one value if the type is a scalar."""
    if not isinstance(type, VectorType):
        return values[0]
    vector: Value = Undefined(type, True)
    for index, value in enumerate(values):
        if not isinstance(value, Undefined) or not value.poison:
            vector = builder.insert_element(vector, value, index)
    return vector


def pair(builder: Builder, type: Type, first: Value, second: Value) -> Value:
    return builder.insert_value(builder.insert_value(Undefined(type, True), first, 0), second, 1)
