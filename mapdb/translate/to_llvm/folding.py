"""Evaluates LLVM instructions whose operands are constants, for specialisation and nothing else."""

from __future__ import annotations

import math
import operator
import struct
from collections.abc import Callable
from typing import Final

from mapdb import limits
from mapdb.generated.instructions import CASTS
from mapdb.llvm.instructions import Call, ConstantExpression, Instruction, MemberAccess
from mapdb.llvm.types import (
    BFLOAT,
    DOUBLE,
    I1,
    I8,
    FloatType,
    PointerType,
    Type,
    VectorType,
    lanes_of,
    scalar_of,
    scalar_width,
)
from mapdb.llvm.values import (
    Constant,
    ConstantAggregate,
    ConstantBytes,
    ConstantFloat,
    ConstantInt,
    ConstantNull,
    Undefined,
    Value,
    constant_of,
    zero_of,
)
from mapdb.spirv.module import Instruction as Step
from mapdb.translate.to_llvm.context import from_bits, ids_in
from mapdb.translate.to_llvm.scope import Scope, length_of, member_of

# What every LLVM from 14 on can write as a constant expression.
_EXPRESSIONS: Final = frozenset(
    {"add", "addrspacecast", "bitcast", "getelementptr", "inttoptr", "ptrtoint", "sub", "trunc", "xor"}
)
_FORMATS: Final = {16: "<e", 32: "<f", 64: "<d"}
_LONGEST_SPELT_OUT: Final = 1 << 16
_DOUBLE_DIGITS: Final = 53
_WRAPPING: Final[dict[str, Callable[[int, int], int]]] = {
    "add": operator.add,
    "sub": operator.sub,
    "mul": operator.mul,
    "and": operator.and_,
    "or": operator.or_,
    "xor": operator.xor,
}
_FLOATING: Final[dict[str, Callable[[float, float], float]]] = {
    "fadd": operator.add,
    "fsub": operator.sub,
    "fmul": operator.mul,
    "fdiv": operator.truediv,
    "frem": math.fmod,
    "llvm.copysign": math.copysign,
}


def fold(instruction: Instruction) -> Value | None:
    """The instruction as a constant, or None if LLVM can only compute it at run time."""
    folded = _evaluated(instruction)
    if folded is None and instruction.op in _EXPRESSIONS:
        return ConstantExpression(instruction)
    return folded


def fold_specialised(scope: Scope, step: Step, made: Instruction) -> Value:
    """The instruction just made or, if it computes a plain constant from a specialised one, that constant."""
    context = scope.context
    if context.specialised.isdisjoint(ids_in(step)) or not all(
        isinstance(x, Constant) for x in made.operands
    ):
        return made
    if made.op in CASTS or (made.op.startswith("f") and not context.has_default_floats):
        return made
    folded = _evaluated(made)
    if folded is None:
        return made
    scope.output.pop()
    context.specialised.add(step.result)
    return folded


def _evaluated(instruction: Instruction) -> Value | None:
    return _fold_composite(instruction) or _fold_lanes(instruction)


def _member(constant: Value, at: int) -> Value | None:
    if at >= length_of(constant.type):
        return Undefined(member_of(constant.type, 0), True)
    if isinstance(constant, ConstantAggregate):
        return constant.elements[at]
    if isinstance(constant, ConstantBytes):
        return ConstantInt(I8, constant.data[at])
    if isinstance(constant, Undefined):
        return Undefined(member_of(constant.type, at), constant.poison)
    return zero_of(member_of(constant.type, at)) if isinstance(constant, ConstantNull) else None


def _members(constant: Value) -> list[Value] | None:
    if length_of(constant.type) > _LONGEST_SPELT_OUT:
        return None
    members = [_member(constant, at) for at in range(length_of(constant.type))]
    return None if None in members else [member for member in members if member is not None]


def _with_member(whole: Value, indices: tuple[int, ...], part: Value) -> Value | None:
    members = _members(whole)
    if members is None or not 0 < len(indices) < limits.NESTING or indices[0] >= len(members):
        return None
    member = part if len(indices) == 1 else _with_member(members[indices[0]], indices[1:], part)
    if member is None:
        return None
    members[indices[0]] = member
    return ConstantAggregate(whole.type, members)


def _fold_composite(instruction: Instruction) -> Value | None:
    keyword, operands = instruction.op, instruction.operands
    if keyword == "select" and isinstance(operands[0], ConstantInt):
        return operands[1] if operands[0].value else operands[2]
    if keyword == "shufflevector":
        return _shuffled(instruction)
    last = operands[-1] if operands else None
    if isinstance(instruction, MemberAccess):
        indices = instruction.indices
    elif keyword in ("extractelement", "insertelement") and isinstance(last, ConstantInt):
        indices = (last.value,)
    else:
        return None
    if keyword.startswith("insert"):
        return _with_member(operands[0], indices, operands[1])
    reached: Value | None = operands[0]
    for index in indices:
        reached = None if reached is None else _member(reached, index)
    return reached


def _shuffled(instruction: Instruction) -> Value | None:
    first, second, mask = [_members(operand) for operand in instruction.operands]
    if first is None or second is None or mask is None:
        return None
    both, nothing = first + second, Undefined(scalar_of(instruction.type), True)
    lanes = [both[pick.value] if isinstance(pick, ConstantInt) else nothing for pick in mask]
    return ConstantAggregate(instruction.type, lanes)


def _fold_lanes(instruction: Instruction) -> Value | None:
    type = instruction.type
    if instruction.op == "spirv" or not scalar_width(type):
        return None
    spread = [
        _members(each) if isinstance(each.type, VectorType) else [each] for each in instruction.operands
    ]
    operands = [lanes for lanes in spread if lanes is not None]
    if not operands or len(operands) != len(spread):
        return None
    if instruction.op == "bitcast":
        return _reinterpreted(operands[0], type)
    if any(len(lanes) != lanes_of(type) for lanes in operands):
        return None
    results = [_fold_scalar(instruction, [lanes[at] for lanes in operands]) for at in range(lanes_of(type))]
    return None if None in results else _gathered(type, [result for result in results if result is not None])


def _gathered(type: Type, lanes: list[Value]) -> Value:
    return ConstantAggregate(type, lanes) if isinstance(type, VectorType) else lanes[0]


def _reinterpreted(lanes: list[Value], type: Type) -> Value | None:
    bits = 0
    for lane in reversed(lanes):
        if not isinstance(lane, (ConstantInt, ConstantFloat)):
            return None
        bits = bits << scalar_width(lane.type) | (lane.value if isinstance(lane, ConstantInt) else lane.bits)
    width = scalar_width(type)
    return _gathered(type, [from_bits(scalar_of(type), bits >> at * width) for at in range(lanes_of(type))])


def _fold_scalar(instruction: Instruction, operands: list[Value]) -> Value | None:
    type, first, last = scalar_of(instruction.type), operands[0], operands[-1]
    if instruction.op == "select":
        return (operands[1] if first.value else last) if isinstance(first, ConstantInt) else None
    if type is BFLOAT or first.type is BFLOAT:
        return None
    if isinstance(first, ConstantInt) and isinstance(last, ConstantInt):
        return _fold_integers(instruction, type, first, last)
    if isinstance(first, ConstantFloat) and isinstance(last, ConstantFloat):
        return _fold_floats(instruction, type, first, last)
    if isinstance(first, ConstantNull) and isinstance(first.type, PointerType):
        return zero_of(type) if instruction.op == "ptrtoint" else None
    return None


def _fold_integers(
    instruction: Instruction, type: Type, left: ConstantInt, right: ConstantInt
) -> Value | None:
    keyword, predicate = instruction.op, instruction.predicate
    signed = keyword in ("sdiv", "srem", "ashr", "sext", "sitofp") or predicate.startswith("s")
    first, second = (left.signed(), right.signed()) if signed else (left.value, right.value)
    if keyword == "icmp":
        return ConstantInt(I1, _holds(predicate[-2:], first < second, first == second))
    if isinstance(type, FloatType) and keyword != "call":
        return _rounded(type, float(first) if type is DOUBLE else _rounded_to_odd(first))
    if keyword in _WRAPPING:
        return constant_of(type, _WRAPPING[keyword](first, second))
    if keyword in ("shl", "lshr", "ashr"):
        if right.value >= left.width:
            return Undefined(type)
        return constant_of(type, first << right.value if keyword == "shl" else first >> right.value)
    if keyword in ("udiv", "sdiv", "urem", "srem"):
        if not second:
            return Undefined(type)
        quotient = abs(first) // abs(second) * (1 if (first < 0) == (second < 0) else -1)
        return constant_of(type, quotient if keyword.endswith("div") else first - quotient * second)
    return constant_of(type, first) if keyword in ("trunc", "zext", "sext") else None


def _holds(relation: str, less: bool, equal: bool) -> bool:
    greater = not less and not equal
    truths = {"eq": equal, "ne": not equal, "lt": less, "le": not greater, "gt": greater, "ge": not less}
    return truths[relation]


def _rounded_to_odd(number: int) -> float:
    """A double that rounds to a narrower type just as the integer itself would."""
    size = abs(number)
    lost = max(0, size.bit_length() - _DOUBLE_DIGITS)
    kept = size >> lost | bool(size & ((1 << lost) - 1))
    return math.copysign(math.ldexp(kept, min(lost, 512)), -1 if number < 0 else 1)


def _rounded(type: FloatType, number: float) -> Value:
    try:
        return constant_of(type, number)
    except OverflowError:
        return constant_of(type, math.copysign(math.inf, number))


def _number(constant: ConstantFloat) -> float:
    width = scalar_width(constant.type)
    number: float = struct.unpack(_FORMATS[width], constant.bits.to_bytes(width // 8, "little"))[0]
    return number


def _fold_floats(
    instruction: Instruction, type: Type, left: ConstantFloat, right: ConstantFloat
) -> Value | None:
    keyword, predicate = instruction.op, instruction.predicate
    first, second = _number(left), _number(right)
    if keyword == "fcmp":
        if math.isnan(first) or math.isnan(second):
            return ConstantInt(I1, predicate.startswith("u"))
        if predicate in ("ord", "uno"):
            return ConstantInt(I1, predicate == "ord")
        return ConstantInt(I1, _holds(predicate[1:], first < second, first == second))
    if keyword in ("fptosi", "fptoui"):
        return constant_of(type, int(first)) if math.isfinite(first) else Undefined(type)
    if not isinstance(type, FloatType):
        return None
    if keyword == "fneg":
        return ConstantFloat(type, left.bits ^ 1 << (type.width - 1))
    if keyword in ("fpext", "fptrunc"):
        return _rounded(type, first)
    name = instruction.callee.name.rpartition(".")[0] if isinstance(instruction, Call) else keyword
    return _rounded(type, _computed(name, first, second)) if name in _FLOATING else None


def _computed(name: str, first: float, second: float) -> float:
    """Python raises an exception where IEEE 754 gives an infinity or a NaN."""
    try:
        return _FLOATING[name](first, second)
    except ZeroDivisionError:
        return first * math.copysign(math.inf, second)
    except ValueError:
        return math.nan
