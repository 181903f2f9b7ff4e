"""Converts arithmetic, bitwise and logical instructions, and comparisons."""

from __future__ import annotations

from typing import Final

from mapdb.generated import op
from mapdb.generated.enums import Capability
from mapdb.generated.instructions import (
    BINARY_OPERATORS_BACK,
    FLOAT_PREDICATES_BACK,
    INTEGER_PREDICATES_BACK,
    LOGICAL_OPERATORS_BACK,
    LOGICAL_PREDICATES_BACK,
    POINTER_PREDICATES_BACK,
)
from mapdb.llvm.instructions import ConstantExpression, Instruction
from mapdb.llvm.types import (
    I1,
    I8,
    I32,
    FloatType,
    IntegerType,
    StructType,
    TargetType,
    Type,
    VectorType,
    integer,
    lanes_of,
    pointer_to,
    scalar_of,
    shaped_like,
)
from mapdb.llvm.values import ConstantInt, ConstantNull, Value, constant_of, zero_of
from mapdb.spirv.module import Instruction as Step
from mapdb.translate.to_llvm.context import mismatch
from mapdb.translate.to_llvm.generic import convert_generic
from mapdb.translate.to_llvm.scope import (
    Handler,
    Scope,
    pointee_of,
    pointer_type,
    require_booleans,
    require_floats,
    require_integers,
    require_type,
)

_RESULT: Final = "its result type"
_OPERANDS: Final = "the type of its operands"
_DIVISIONS: Final = frozenset(["udiv", "sdiv", "urem", "srem"])
_SHIFTS: Final = frozenset({op.ShiftLeftLogical, op.ShiftRightLogical, op.ShiftRightArithmetic})


def _on_pair(scope: Scope, step: Step, keyword: str, type: Type) -> Instruction:
    words = step.operands
    operands = [scope.value_as(words[0], type), scope.value_as(words[1], type)]
    if keyword in _DIVISIONS and Capability.PoisonFreezeKHR in scope.context.index.capabilities:
        from mapdb.translate.extensions.poison_freeze import safe_operands

        operands = safe_operands(scope, keyword, operands[0], operands[1])
    return scope.add(Instruction(keyword, type, operands))


def _integer_binary(scope: Scope, step: Step) -> Value:
    type = scope.context.type(step.type)
    if not isinstance(type, IntegerType):
        if isinstance(type, TargetType):
            return convert_generic(scope, step)
        require_integers(type, _RESULT)
    return _on_pair(scope, step, BINARY_OPERATORS_BACK[step.opcode], type)


def _float_binary(scope: Scope, step: Step) -> Value:
    type = scope.context.type(step.type)
    if not isinstance(type, FloatType):
        if isinstance(type, TargetType):
            return convert_generic(scope, step)
        require_floats(type, _RESULT)
    return _on_pair(scope, step, BINARY_OPERATORS_BACK[step.opcode], type)


def _logical_binary(scope: Scope, step: Step) -> Value:
    type = scope.context.type(step.type)
    require_booleans(type, _RESULT)
    return _on_pair(scope, step, LOGICAL_OPERATORS_BACK[step.opcode], type)


def _shift(scope: Scope, step: Step) -> Value:
    """SPIR-V lets the amount have another width."""
    type = scope.context.type(step.type)
    require_integers(type, _RESULT)
    base, amount = scope.value_as(step.operands[0], type), scope.value(step.operands[1])
    if amount.type is not type:
        require_integers(amount.type, "the type of its shift")
        require_type(amount.type, shaped_like(type, scalar_of(amount.type)), "the type of its shift")
        amount = scope.resize(amount, type)
    return scope.make(BINARY_OPERATORS_BACK[step.opcode], type, base, amount)


def _unary(scope: Scope, step: Step) -> Value:
    type = scope.context.type(step.type)
    if isinstance(type, TargetType):
        return convert_generic(scope, step)
    value = scope.value_as(step.operands[0], type)
    if step.opcode == op.FNegate:
        require_floats(type, _RESULT)
        return scope.make("fneg", type, value)
    (require_booleans if step.opcode == op.LogicalNot else require_integers)(type, _RESULT)
    if step.opcode == op.SNegate:
        return scope.binary("sub", zero_of(type), value)
    if step.opcode == op.BitReverse:
        return scope.call_intrinsic("bitreverse", type, [value], type)
    return scope.binary("xor", value, -1)


def _extended(scope: Scope, step: Step) -> Value:
    """Arithmetic whose result has a low half and a high one."""
    type = scope.context.type(step.type)
    if not isinstance(type, StructType) or len(type.members) != 2 or type.members[0] is not type.members[1]:
        raise mismatch(_RESULT, type, "a struct of two members of one type")
    require_integers(type.members[0], "the type of its result's members")
    return scope.spirv(step.opcode, type, [scope.value_as(word, type.members[0]) for word in step.operands])


def _signed_modulo(scope: Scope, step: Step) -> Value:
    """The result has the divisor's sign, where srem's has the dividend's."""
    type = scope.context.type(step.type)
    require_integers(type, _RESULT)
    remainder = _on_pair(scope, step, "srem", type)
    dividend, divisor = remainder.operands
    signs = scope.binary("xor", dividend, divisor)
    opposed = scope.compare("icmp", "slt", signs, zero_of(type))
    inexact = scope.compare("icmp", "ne", remainder, zero_of(type))
    moved = scope.binary("add", remainder, divisor)
    moved.flags = ("nsw",)
    return scope.select(scope.binary("and", opposed, inexact), moved, remainder)


def _float_modulo(scope: Scope, step: Step) -> Value:
    """The result has the divisor's sign, where frem's has the dividend's."""
    type = scope.context.type(step.type)
    require_floats(type, _RESULT)
    remainder = _on_pair(scope, step, "frem", type)
    divisor = remainder.operands[1]
    signed = scope.call_intrinsic("copysign", type, [remainder, divisor], type)
    moved = scope.binary("fadd", remainder, divisor)
    return scope.select(scope.compare("fcmp", "one", remainder, signed), moved, signed)


def _compared(scope: Scope, step: Step, keyword: str, predicate: str, left: Value) -> Value:
    made = scope.compare(keyword, predicate, left, scope.value_as(step.operands[1], left.type))
    require_type(scope.context.type(step.type), made.type, _RESULT)
    return made


def _compare_integers(scope: Scope, step: Step) -> Value:
    left = scope.value(step.operands[0])
    require_integers(left.type, _OPERANDS)
    return _compared(scope, step, "icmp", INTEGER_PREDICATES_BACK[step.opcode], left)


def _compare_booleans(scope: Scope, step: Step) -> Value:
    left = scope.value(step.operands[0])
    require_booleans(left.type, _OPERANDS)
    return _compared(scope, step, "icmp", LOGICAL_PREDICATES_BACK[step.opcode], left)


def _any_or_all(scope: Scope, step: Step) -> Value:
    """LLVM's back end gives these integers, which could mean a test of the sign or one for zero."""
    require_booleans(scope.value(step.operands[0]).type, "the type of its operand")
    return convert_generic(scope, step)


def _compare_floats(scope: Scope, step: Step) -> Value:
    left = scope.value(step.operands[0])
    require_floats(left.type, _OPERANDS)
    return _compared(scope, step, "fcmp", FLOAT_PREDICATES_BACK[step.opcode], left)


def _addresses(scope: Scope, step: Step) -> tuple[Value, Value]:
    """An instruction's two pointers, as integers."""
    left = scope.value(step.operands[0])
    pointer_type(scalar_of(left.type), _OPERANDS)
    right = scope.value_as(step.operands[1], left.type)
    size = shaped_like(left.type, integer(scope.context.module.pointer_width()))
    return scope.make("ptrtoint", size, left), scope.make("ptrtoint", size, right)


def _compare_pointers(scope: Scope, step: Step) -> Value:
    left, right = _addresses(scope, step)
    require_type(scope.context.type(step.type), shaped_like(left.type, I1), _RESULT)
    return scope.compare("icmp", POINTER_PREDICATES_BACK[step.opcode], left, right)


def _select(scope: Scope, step: Step) -> Value:
    type, words = scope.context.value_type(step.type), step.operands
    condition = scope.value(words[0])
    require_booleans(condition.type, "the type of its condition")
    if isinstance(condition.type, VectorType) and (
        not isinstance(type, VectorType) or lanes_of(condition.type) != type.length
    ):
        raise mismatch("the type of its condition", condition.type, shaped_like(type, I1))
    first, second = scope.value_as(words[1], type), scope.value_as(words[2], type)
    return scope.result(scope.make("select", type, condition, first, second), step)


def _size_of(scope: Scope, step: Step) -> Value:
    context = scope.context
    type = context.type(step.type)
    if not isinstance(type, IntegerType):
        raise mismatch(_RESULT, type, "an integer")
    # Some producers name the pointer's type instead of a pointer.
    pointer = context.types.get(step.operands[0]) or scope.value(step.operands[0]).type
    pointee = pointee_of(pointer, "the type of its operand")
    return ConstantInt(type, context.layout.size_of(context.storable(pointee)))


def _freeze(scope: Scope, step: Step) -> Value:
    type = scope.context.value_type(step.type)
    return scope.make("freeze", type, scope.value_as(step.operands[0], type))


def _pointer_difference(scope: Scope, step: Step) -> Value:
    """Counts elements. Those of an untyped pointer are bytes."""
    context = scope.context
    type = context.type(step.type)
    require_integers(type, _RESULT)
    left, right = _addresses(scope, step)
    require_type(type, shaped_like(left.type, scalar_of(type)), _RESULT)
    pointee = pointee_of(scalar_of(scope.value(step.operands[0]).type), _OPERANDS)
    element = I8 if scope.is_untyped(step.operands[0]) else context.storable(pointee)
    stride = scope.splat(_stride(element, scalar_of(left.type)), left.type)
    elements = scope.binary("sdiv", scope.binary("sub", left, right), stride)
    elements.flags = ("exact",)
    return scope.resize(elements, type, signed=True)


def _stride(element: Type, type: Type) -> Value:
    """LLVM's way to write a size that stays right under another data layout."""
    if element is I8:
        return constant_of(type, 1)
    pointer = pointer_to(element)
    second = Instruction("getelementptr", pointer, [ConstantNull(pointer), ConstantInt(I32, 1)])
    second.subject = element
    return ConstantExpression(Instruction("ptrtoint", type, [ConstantExpression(second)]))


def _binary_handler(opcode: int) -> Handler:
    if opcode in _SHIFTS:
        return _shift
    return _float_binary if BINARY_OPERATORS_BACK[opcode].startswith("f") else _integer_binary


HANDLERS: Final[dict[int, Handler]] = {
    **{opcode: _binary_handler(opcode) for opcode in BINARY_OPERATORS_BACK},
    **dict.fromkeys(LOGICAL_OPERATORS_BACK, _logical_binary),
    **dict.fromkeys(INTEGER_PREDICATES_BACK, _compare_integers),
    **dict.fromkeys(LOGICAL_PREDICATES_BACK, _compare_booleans),
    **dict.fromkeys(FLOAT_PREDICATES_BACK, _compare_floats),
    **dict.fromkeys(POINTER_PREDICATES_BACK, _compare_pointers),
    **dict.fromkeys((op.SNegate, op.FNegate, op.Not, op.LogicalNot, op.BitReverse), _unary),
    **dict.fromkeys((op.IAddCarry, op.ISubBorrow, op.SMulExtended, op.UMulExtended), _extended),
    op.Any: _any_or_all,
    op.All: _any_or_all,
    op.SMod: _signed_modulo,
    op.FMod: _float_modulo,
    op.Select: _select,
    op.PtrDiff: _pointer_difference,
    op.SizeOf: _size_of,
    op.FreezeKHR: _freeze,
}
