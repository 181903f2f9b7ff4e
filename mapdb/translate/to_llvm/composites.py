"""Converts the instructions that build and take apart vectors, arrays and structs."""

from __future__ import annotations

from typing import Final

from mapdb import limits
from mapdb.errors import InputError, LimitError
from mapdb.generated import op
from mapdb.llvm.instructions import MemberAccess
from mapdb.llvm.printer import type_text
from mapdb.llvm.types import ArrayType, StructType, TargetType, Type, VectorType
from mapdb.llvm.values import Constant, ConstantAggregate, Undefined, Value
from mapdb.spirv.module import Instruction as Step
from mapdb.translate.to_llvm.context import mismatch
from mapdb.translate.to_llvm.generic import convert_generic
from mapdb.translate.to_llvm.scope import (
    Handler,
    Scope,
    differ_in_pointee,
    length_of,
    member_of,
    vector_type,
)

_RESULT: Final = "its result type"
_UNDEFINED_LANE: Final = 0xFFFFFFFF


def _path(type: Type, indices: list[int]) -> tuple[Type, tuple[int, ...], int]:
    """The member that extractvalue reaches, its indices, and then the lane in it or -1."""
    for depth, position in enumerate(indices):
        member = member_of(type, position)
        if isinstance(type, VectorType) and depth == len(indices) - 1:
            return type, tuple(indices[:-1]), position
        type = member
    return type, tuple(indices), -1


def _extract(scope: Scope, step: Step) -> Value:
    value = scope.value(step.operands[0])
    if isinstance(value.type, TargetType):
        return convert_generic(scope, step)
    member, indices, lane = _path(value.type, step.operands[1:])
    if indices:
        value = scope.add(MemberAccess("extractvalue", member, [value], indices))
    if lane >= 0:
        value = scope.extract_element(value, lane)
    return scope.result(value, step)


def _insert(scope: Scope, step: Step) -> Value:
    type, words = scope.context.type(step.type), step.operands
    if isinstance(type, TargetType):
        return convert_generic(scope, step)
    whole = scope.value_as(words[1], type)
    member, indices, lane = _path(type, words[2:])
    part = scope.value_as(words[0], member if lane < 0 else member_of(member, lane))
    if lane >= 0:
        vector = scope.add(MemberAccess("extractvalue", member, [whole], indices)) if indices else whole
        part = scope.insert_element(vector, part, lane)
    return scope.add(MemberAccess("insertvalue", type, [whole, part], indices)) if indices else part


def _extract_dynamic(scope: Scope, step: Step) -> Value:
    vector = scope.value(step.operands[0])
    if isinstance(vector.type, TargetType):
        return convert_generic(scope, step)
    vector_type(vector.type, "the type of its first operand")
    return scope.result(scope.extract_element(vector, scope.integer(step.operands[1])), step)


def _insert_dynamic(scope: Scope, step: Step) -> Value:
    type, words = scope.context.type(step.type), step.operands
    if isinstance(type, TargetType):
        return convert_generic(scope, step)
    element = scope.value_as(words[1], vector_type(type, _RESULT).element)
    return scope.insert_element(scope.value_as(words[0], type), element, scope.integer(words[2]))


def _shuffle(scope: Scope, step: Step) -> Value:
    """SPIR-V's two vectors may differ in length, so the shorter is widened first."""
    type, words = vector_type(scope.context.type(step.type), _RESULT), step.operands
    first, second = scope.value(words[0]), scope.value(words[1])
    left, right = _lanes(first, type.element), _lanes(second, type.element)
    if len(words) - 2 != type.length:
        raise InputError(f"it picks {len(words) - 2} components, but its result has {type.length}")
    widest = max(left, right)
    lanes: list[int] = []
    for lane in words[2:]:
        if lane >= left + right and lane != _UNDEFINED_LANE:
            raise InputError(f"it picks component {lane}, but its vectors have {left + right}")
        lanes.append(-1 if lane == _UNDEFINED_LANE else lane if lane < left else lane - left + widest)
    first, second = _widened(scope, first, left, widest), _widened(scope, second, right, widest)
    return scope.shuffle(first, second, lanes)


def _lanes(vector: Value, element: Type) -> int:
    type = vector_type(vector.type, "the type of an operand")
    if type.element is not element:
        raise mismatch("the component type of an operand", type.element, element)
    return type.length


def _widened(scope: Scope, vector: Value, length: int, wanted: int) -> Value:
    if length == wanted:
        return vector
    lanes = [*range(length), *[-1] * (wanted - length)]
    return scope.shuffle(vector, Undefined(vector.type, True), lanes)


def construct(scope: Scope, step: Step) -> Value:
    type = scope.context.type(step.type)
    if isinstance(type, TargetType):
        return convert_generic(scope, step)
    parts: list[Value] = []
    for word in step.operands:
        part = scope.value(word)
        if isinstance(type, VectorType) and isinstance(part.type, VectorType):
            parts += [scope.extract_element(part, lane) for lane in range(part.type.length)]
        else:
            parts.append(part)
    return assemble(scope, type, parts)


def replicate(scope: Scope, step: Step) -> Value:
    type = scope.context.type(step.type)
    if isinstance(type, TargetType):
        return convert_generic(scope, step)
    if length_of(type) > limits.CONSTANT_ELEMENTS:
        raise LimitError(f"it has more than {limits.CONSTANT_ELEMENTS:,} parts when spelt out")
    return assemble(scope, type, [scope.value(step.operands[0])] * length_of(type))


def assemble(scope: Scope, type: Type, parts: list[Value]) -> Value:
    """A composite from all of its members."""
    if len(parts) != length_of(type):
        raise InputError(f"it has {len(parts)} constituents, but {type_text(type)} has {length_of(type)}")
    constant = True
    for at, part in enumerate(parts):
        member = member_of(type, at)
        if part.type is not member:
            parts[at] = part = scope.conform(part, member, f"the type of constituent {at}")
        constant = constant and isinstance(part, Constant)
    if constant:
        return ConstantAggregate(type, parts)
    whole: Value = Undefined(type, True)
    for at, part in enumerate(parts):
        if isinstance(type, VectorType):
            whole = scope.insert_element(whole, part, at)
        else:
            whole = scope.insert_value(whole, part, at)
    return whole


def _copy(scope: Scope, step: Step) -> Value:
    return scope.result(scope.value(step.operands[0]), step)


def _copy_logical(scope: Scope, step: Step) -> Value:
    """Goes through memory where the two types are laid out alike, as they are unless just one is packed."""
    value, type = scope.value(step.operands[0]), scope.context.value_type(step.type)
    if not _alike(value.type, type):
        return _copy_members(scope, value, type, 0)
    align = max(8, scope.context.layout.align_of(type))
    memory = scope.variable(value.type, align)
    scope.store(value, memory, align)
    return scope.load(type, scope.pointing_to(memory, type), align)


def _alike(source: Type, target: Type) -> bool:
    """Whether two types have the same layout. Refuses ones that do not match member by member."""
    alike = True
    pending, seen = [(source, target)], {(source, target)}
    while pending:
        first, second = pending.pop()
        if first is second or differ_in_pointee(first, second):
            continue
        if isinstance(first, StructType) and isinstance(second, StructType):
            alike = alike and first.packed == second.packed
            pairs = list(zip(first.members, second.members, strict=False))
        elif isinstance(first, ArrayType) and isinstance(second, ArrayType):
            pairs = [(first.element, second.element)]
        else:
            raise mismatch("a member of its operand", first, second)
        if length_of(first) != length_of(second):
            raise mismatch("a member of its operand", first, second)
        pending += [pair for pair in pairs if pair not in seen]
        seen.update(pairs)
    return alike


def _copy_members(scope: Scope, value: Value, type: Type, depth: int) -> Value:
    if value.type is type or not isinstance(type, (StructType, ArrayType)):
        return scope.conform(value, type)
    if depth >= limits.NESTING or len(scope.output) + length_of(type) > limits.CONSTANT_ELEMENTS >> 4:
        raise LimitError("its types are too large to copy member by member")
    parts = [
        _copy_members(scope, scope.extract_value(value, at), member_of(type, at), depth + 1)
        for at in range(length_of(type))
    ]
    return assemble(scope, type, parts)


def undefined(scope: Scope, step: Step) -> Value:
    return Undefined(scope.context.value_type(step.type), step.opcode == op.PoisonKHR)


HANDLERS: Final[dict[int, Handler]] = {
    op.CompositeExtract: _extract,
    op.CompositeInsert: _insert,
    op.VectorExtractDynamic: _extract_dynamic,
    op.VectorInsertDynamic: _insert_dynamic,
    op.VectorShuffle: _shuffle,
    op.CompositeConstruct: construct,
    op.CompositeConstructReplicateEXT: replicate,
    op.CopyObject: _copy,
    op.CopyLogical: _copy_logical,
    op.Undef: undefined,
    op.PoisonKHR: undefined,
}
