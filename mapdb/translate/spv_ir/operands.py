"""Matches a call's arguments with the operands that the grammar gives its instruction."""

from __future__ import annotations

from typing import Final

from mapdb.errors import InputError
from mapdb.llvm.builder import Builder
from mapdb.llvm.instructions import ConstantExpression, Instruction
from mapdb.llvm.module import Function
from mapdb.llvm.types import (
    HALF,
    I8,
    I32,
    PointerType,
    TargetType,
    Type,
    pointer_to,
    scalar_of,
    shaped_like,
    target_type,
)
from mapdb.llvm.values import ConstantInt, ConstantNull, Literal, Undefined, Value
from mapdb.spirv import grammar
from mapdb.translate.handle_types import handle_name

_FIXED_POINTEES: Final[dict[str, Type]] = {"char": I8, "int": I32, "half": HALF}


def fits(entry: grammar.Entry, count: int) -> bool:
    """Whether the instruction can have this many operands."""
    required = sum(1 for operand in entry.operands if not operand.quantifier)
    is_open = any(
        operand.quantifier == "*" or grammar.kind(operand.kind).category == "BitEnum"
        for operand in entry.operands
    )
    return required <= count and (is_open or count <= len(entry.operands))


def describe(entry: grammar.Entry, values: list[Value]) -> list[grammar.Operand]:
    """The operand that each value is. Each bit of a mask may add operands of its own."""
    pending = list(reversed(entry.operands))
    described: list[grammar.Operand] = []
    for value in values:
        if not pending:
            raise InputError(f"{entry.name} takes {len(described)} operands here, not {len(values)}")
        operand = pending[-1] if pending[-1].quantifier == "*" else pending.pop()
        described.append(operand)
        kind = grammar.kind(operand.kind)
        if kind.category != "Id" and not isinstance(value, ConstantInt):
            raise InputError(f"the {operand.name or operand.kind} operand of {entry.name} must be a constant")
        if kind.category == "BitEnum" and isinstance(value, ConstantInt):
            pending += reversed(_mask_operands(kind, value.value))
    if pending and not pending[-1].quantifier:
        raise InputError(f"{entry.name} lacks an operand that its mask asks for")
    return described


def _mask_operands(kind: grammar.Kind, mask: int) -> list[grammar.Operand]:
    added: list[grammar.Operand] = []
    for position in range(mask.bit_length()):
        if mask >> position & 1:
            bit = kind.entry(1 << position)
            if bit is None:
                raise InputError(f"{kind.name} has no bit {1 << position:#x}")
            added += bit.operands
    return added


def as_operand(builder: Builder, operand: grammar.Operand, value: Value, named: Type | None) -> Value:
    """The argument as a literal, or with the type that the grammar or the mangled name gives it."""
    if isinstance(value, ConstantInt) and grammar.kind(operand.kind).category != "Id":
        return Literal(value.value)
    if not isinstance(value.type, PointerType):
        return value
    if operand.handle:
        handle = target_type(handle_name(operand.handle))
        named = pointer_to(handle) if operand.pointee else handle
    if isinstance(named, TargetType):
        return _retyped(builder, value, named)
    if isinstance(named, PointerType) and named.pointee is not None and value.type.pointee is None:
        return pointing_to(builder, value, named.pointee)
    return value


def pointing_to(builder: Builder, pointer: Value, pointee: Type) -> Value:
    assert isinstance(pointer.type, PointerType)
    return _retyped(builder, pointer, pointer_to(pointee, pointer.type.space))


def _retyped(builder: Builder, value: Value, type: Type) -> Value:
    if isinstance(value, ConstantNull):
        return ConstantNull(type)
    if isinstance(value, Undefined):
        return Undefined(type, value.poison)
    return builder.cast("retype", value, type)


def invoked(value: Value, casts: set[Value]) -> Value:
    """The function behind any casts, which are added to `casts`."""
    while not isinstance(value, Function):
        cast = value.expression if isinstance(value, ConstantExpression) else value
        if not isinstance(cast, Instruction) or cast.op not in ("bitcast", "addrspacecast"):
            raise InputError("the Invoke operand must be a function")
        casts.add(cast)
        value = cast.operands[0]
    return value


def required_pointee(operand: grammar.Operand, result: Type, values: list[Value]) -> Type | None:
    """What the operand must point to, if the grammar fixes that or the instruction's other types do."""
    if operand.pointee in _FIXED_POINTEES or operand.pointee_source >= len(values):
        return _FIXED_POINTEES.get(operand.pointee)
    source = result if operand.pointee_source < 0 else values[operand.pointee_source].type
    if operand.pointee == "lane_of":
        return scalar_of(source)
    if operand.pointee == "ints_like":
        return shaped_like(source, I32)
    return source if operand.pointee == "type_of" else None
