"""Integer intrinsics, at any width and in any lane."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from mapdb.generated import intrinsics as table
from mapdb.generated import op, std
from mapdb.llvm.builder import Builder
from mapdb.llvm.types import Type, integer, scalar_width, shaped_like
from mapdb.llvm.values import ConstantAggregate, ConstantInt, Value, constant_of
from mapdb.translate.legalise.context import Site
from mapdb.translate.legalise.lanes import pair
from mapdb.translate.legalise.sizes import STANDARD_WIDTHS, WORD, container_width


def with_width(model: Type, width: int) -> Type:
    return shaped_like(model, integer(width))


def uniform_number(value: Value) -> int:
    """The unsigned number in a constant, or in every lane of it; else -1."""
    if isinstance(value, ConstantAggregate):
        numbers = {uniform_number(element) for element in value.elements}
        return numbers.pop() if len(numbers) == 1 else -1
    return value.value if isinstance(value, ConstantInt) else -1


def is_negative(builder: Builder, value: Value) -> Value:
    return builder.compare("icmp", "slt", value, 0)


def _negated(builder: Builder, value: Value) -> Value:
    return builder.binary("sub", constant_of(value.type, 0), value)


def negated_if(builder: Builder, condition: Value, value: Value) -> Value:
    return builder.select(condition, _negated(builder, value), value)


def _has_instruction(type: Type) -> bool:
    return scalar_width(type) in STANDARD_WIDTHS


def _extreme(site: Site) -> Value:
    left, right = site.operands
    holds = site.builder.compare("icmp", table.EXTREME_INTRINSICS[site.name], left, right)
    return site.builder.select(holds, left, right)


def _absolute(site: Site) -> Value:
    value = site.operands[0]
    if _has_instruction(site.type):
        return site.extended(table.INTEGER_INTRINSICS[site.name], site.type, value)
    return negated_if(site.builder, is_negative(site.builder, value), value)


def _three_way(site: Site) -> Value:
    builder, type = site.builder, site.type
    left, right = site.operands
    at_most = builder.compare("icmp", site.name[0] + "le", left, right)
    below = builder.compare("icmp", site.name[0] + "lt", left, right)
    not_above = builder.select(below, constant_of(type, -1), constant_of(type, 0))
    return builder.select(at_most, not_above, constant_of(type, 1))


def _count_ones(builder: Builder, value: Value) -> Value:
    width = scalar_width(value.type)
    word = with_width(value.type, min(container_width(width), WORD))
    total: Value = builder.spirv(op.BitCount, word, [builder.resize(value, word)])
    for start in range(WORD, width, WORD):
        bits = builder.resize(builder.binary("lshr", value, start), word)
        total = builder.binary("add", total, builder.spirv(op.BitCount, word, [bits]))
    return builder.resize(total, value.type)


def _population(site: Site) -> Value:
    return _count_ones(site.builder, site.operands[0])


def leading_zeros(site: Site, value: Value) -> Value:
    builder, width = site.builder, scalar_width(value.type)
    if _has_instruction(value.type):
        return site.extended(table.INTEGER_INTRINSICS["ctlz"], value.type, value)
    distance = 1
    while distance < width:
        value = builder.binary("or", value, builder.binary("lshr", value, distance))
        distance *= 2
    return _count_ones(builder, builder.binary("xor", value, -1))


def _leading_zeros(site: Site) -> Value:
    return leading_zeros(site, site.operands[0])


def _trailing_zeros(site: Site) -> Value:
    builder, value = site.builder, site.operands[0]
    if _has_instruction(site.type):
        return site.extended(table.INTEGER_INTRINSICS[site.name], site.type, value)
    below = builder.binary("and", builder.binary("xor", value, -1), builder.binary("sub", value, 1))
    return _count_ones(builder, below)


def _reversal(site: Site) -> Value:
    """Swaps halves, then the halves of each half, down to bytes or bits."""
    builder, width = site.builder, scalar_width(site.type)
    unit = 8 if site.name == "bswap" else 1
    if unit == 1 and width in STANDARD_WIDTHS and site.context.allows("SPV_KHR_bit_instructions"):
        return builder.spirv(op.BitReverse, site.type, site.operands[:1])
    full = container_width(width)
    value = builder.resize(site.operands[0], with_width(site.type, full))
    half = full // 2
    value = builder.binary("or", builder.binary("shl", value, half), builder.binary("lshr", value, half))
    while half > unit:
        half //= 2
        low_halves = ((1 << full) - 1) // ((1 << half) + 1)
        raised = builder.binary("shl", builder.binary("and", value, low_halves), half)
        lowered = builder.binary("and", builder.binary("lshr", value, half), low_halves)
        value = builder.binary("or", raised, lowered)
    return value if full == width else builder.resize(builder.binary("lshr", value, full - width), site.type)


def _funnel_shift(site: Site) -> Value:
    builder, width = site.builder, scalar_width(site.type)
    high, low, amount = site.operands
    leftward = site.name == "fshl"
    known = 0 if width == 1 else uniform_number(amount)
    up = (known if leftward else -known) % width
    if known >= 0 and up == 0:
        return high if leftward else low
    if high is low and _has_instruction(site.type):
        if not leftward:
            amount = constant_of(site.type, up) if known >= 0 else _negated(builder, amount)
        return site.extended(std.rotate, site.type, high, amount)
    if known >= 0:
        return builder.binary("or", builder.binary("shl", high, up), builder.binary("lshr", low, width - up))
    if width & (width - 1):
        amount = builder.binary("urem", amount, width)
    else:
        amount = builder.binary("and", amount, width - 1)
    # The other operand moves in two steps, since a shift by the whole width is undefined.
    rest = builder.binary("sub", constant_of(site.type, width - 1), amount)
    if leftward:
        low = builder.binary("lshr", builder.binary("lshr", low, 1), rest)
        return builder.binary("or", builder.binary("shl", high, amount), low)
    high = builder.binary("shl", builder.binary("shl", high, 1), rest)
    return builder.binary("or", high, builder.binary("lshr", low, amount))


def _checked(site: Site) -> tuple[Value, Value]:
    """The wrapped result of an intrinsic such as `sadd.*` or `umul.*`, and whether it overflowed."""
    builder = site.builder
    left, right = site.operands
    signed, operation = site.name[0] == "s", site.name[1:4]
    result = builder.binary(operation, left, right)
    if operation == "mul":
        upper: Value | int = builder.binary("ashr", result, scalar_width(left.type) - 1) if signed else 0
        return result, builder.compare("icmp", "ne", _upper_product(site, left, right, signed), upper)
    if operation == "shl":
        return result, builder.compare(
            "icmp", "ne", builder.binary("ashr" if signed else "lshr", result, right), left
        )
    if not signed:
        return result, builder.compare("icmp", "ult" if operation == "add" else "ugt", result, left)
    moved_down = builder.compare("icmp", "slt", result, left)
    should_have = builder.compare("icmp", "slt" if operation == "add" else "sgt", right, 0)
    return result, builder.binary("xor", moved_down, should_have)


def _upper_product(site: Site, left: Value, right: Value, signed: bool) -> Value:
    builder, type, width = site.builder, left.type, scalar_width(left.type)
    if _has_instruction(type):
        return site.extended(std.s_mul_hi if signed else std.u_mul_hi, type, left, right)
    double = with_width(type, container_width(2 * width))
    product = builder.binary(
        "mul", builder.resize(left, double, signed), builder.resize(right, double, signed)
    )
    return builder.resize(builder.binary("lshr", product, width), type)


def _with_overflow(site: Site) -> Value:
    result, overflowed = _checked(site)
    return pair(site.builder, site.type, result, overflowed)


def _saturating(site: Site) -> Value:
    builder, type = site.builder, site.type
    if site.name in table.INTEGER_INTRINSICS and _has_instruction(type):
        return site.extended(table.INTEGER_INTRINSICS[site.name], type, *site.operands)
    result, overflowed = _checked(site)
    bound: Value = constant_of(type, 0 if site.name == "usub.sat" else -1)
    if site.name[0] == "s":
        # A signed result overflows on the side of its first operand's sign.
        least = 1 << (scalar_width(type) - 1)
        negative = is_negative(builder, site.operands[0])
        bound = builder.select(negative, constant_of(type, least), constant_of(type, least - 1))
    return builder.select(overflowed, bound, result)


EXPANSIONS: Final[dict[str, Callable[[Site], Value | None]]] = {
    **dict.fromkeys(table.EXTREME_INTRINSICS, _extreme),
    **{f"{sign}{name}.sat": _saturating for sign in "su" for name in ("add", "sub", "shl")},
    **{f"{sign}{name}.with.overflow": _with_overflow for sign in "su" for name in ("add", "sub", "mul")},
    "abs": _absolute,
    "bitreverse": _reversal,
    "bswap": _reversal,
    "ctlz": _leading_zeros,
    "ctpop": _population,
    "cttz": _trailing_zeros,
    "fshl": _funnel_shift,
    "fshr": _funnel_shift,
    "scmp": _three_way,
    "ucmp": _three_way,
}
