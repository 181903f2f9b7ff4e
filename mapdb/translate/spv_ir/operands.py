"""Matches a call's arguments with the operands that the grammar gives its instruction."""

from __future__ import annotations

from mapdb.errors import InputError
from mapdb.generated import op
from mapdb.generated import spv_ir as tables
from mapdb.llvm.builder import Builder
from mapdb.llvm.handles import handle_name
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
from mapdb.translate.spv_ir.names import Meaning


def fits(entry: grammar.Entry, count: int) -> bool:
    """Whether the instruction can have this many operands."""
    required = sum(1 for operand in entry.operands if not operand.quantifier)
    is_open = any(
        operand.quantifier == "*" or grammar.kind(operand.kind).category == "BitEnum"
        for operand in entry.operands
    )
    return required <= count and (is_open or count <= len(entry.operands))


def gives_bool(opcode: int) -> bool:
    entry = grammar.INSTRUCTIONS.entry(opcode)
    is_relation = entry is not None and entry.category == "Relational_and_Logical" and opcode != op.Select
    return is_relation or opcode in tables.BOOLEAN_RESULTS


def takes_bool(opcode: int, position: int) -> bool:
    return str(position) in tables.BOOLEAN_OPERANDS.get(opcode, "").split()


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
    """The argument as a literal, or with the type that the operand's name or the mangled name gives it."""
    if isinstance(value, ConstantInt) and grammar.kind(operand.kind).category != "Id":
        return Literal(value.value)
    if not isinstance(value.type, PointerType):
        return value
    if operand.name in tables.HANDLE_OPERANDS:
        named = target_type(handle_name(tables.HANDLE_OPERANDS[operand.name]))
    elif operand.name in tables.HANDLE_LIST_OPERANDS:
        named = pointer_to(target_type(handle_name(tables.HANDLE_LIST_OPERANDS[operand.name])))
    elif operand.name == "Param":
        named = pointer_to(I8)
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


def required_pointee(meaning: Meaning, result: Type, values: list[Value]) -> Type | None:
    """What the instruction's first pointer must point to, if its other types decide that."""
    extended = meaning.opcode == op.ExtInst
    rule = tables.EXTENDED_POINTEES.get(meaning.extended) if extended else tables.POINTEES.get(meaning.opcode)
    if rule is None:
        return None
    subject, _, change = rule.partition(" ")
    # Core instructions take their data last of their fixed operands, OpenCL.std first.
    last = sum(1 for operand in meaning.entry.operands if not operand.quantifier) - 1
    data = values[0 if extended else last].type
    type = {"result": result, "data": data, "int": I32, "half": HALF, "char": I8}[subject]
    return scalar_of(type) if change == "lane" else shaped_like(type, I32) if change == "ints" else type
