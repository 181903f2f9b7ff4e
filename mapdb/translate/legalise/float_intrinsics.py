"""Floating-point intrinsics."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from mapdb.errors import UnsupportedError
from mapdb.generated import intrinsics as table
from mapdb.generated import op, std
from mapdb.generated.enums import Decoration
from mapdb.llvm.builder import Builder
from mapdb.llvm.types import (
    FLOAT,
    HALF,
    I1,
    I16,
    I32,
    I64,
    StructType,
    Type,
    VectorType,
    scalar_of,
    scalar_width,
    shaped_like,
)
from mapdb.llvm.values import MetadataString, Value, constant_of
from mapdb.translate.legalise.context import Site
from mapdb.translate.legalise.integer_intrinsics import uniform_number, with_width
from mapdb.translate.legalise.lanes import pair
from mapdb.translate.legalise.sizes import STANDARD_WIDTHS, WORD

_FRACTION_BITS: Final = {"half": 10, "bfloat": 7, "float": 23, "double": 52}
# The bits of `llvm.is.fpclass`'s mask, in order of magnitude: zero, subnormal, normal, infinite, and the
# signalling and quiet NaNs, which have no sign there.
_POSITIVE_CLASSES: Final = (64, 128, 256, 512, 1, 2)
_NEGATIVE_CLASSES: Final = (32, 16, 8, 4, 1, 2)
_CLASS_TESTS: Final = {1 | 2: op.IsNan, 4 | 512: op.IsInf, 8 | 256: op.IsNormal}


def fraction_bits(type: Type) -> int:
    keyword = scalar_of(type).keyword
    if keyword not in _FRACTION_BITS:
        raise UnsupportedError(f"SPIR-V has no type for {keyword}")
    return _FRACTION_BITS[keyword]


def bits_of(builder: Builder, value: Value) -> Value:
    return builder.cast("bitcast", value, with_width(value.type, scalar_width(value.type)))


def _math(site: Site) -> Value:
    number = table.MATH_INTRINSICS[site.name]
    if site.has_flag("afn") and scalar_of(site.type) is FLOAT:
        number = table.APPROXIMATE_INTRINSICS.get(site.name, number)
    return site.extended(number, site.type, *site.operands)


def _multiply_add(site: Site) -> Value:
    if site.context.options.fmuladd_as_mad:
        return site.extended(std.mad, site.type, *site.operands)
    return multiply_then_add(site)


def multiply_then_add(site: Site) -> Value:
    left, right, addend = site.operands
    product = site.flagged(site.builder.binary("fmul", left, right))
    return site.flagged(site.builder.binary("fadd", product, addend))


def _extreme(site: Site) -> Value:
    """`minimum` and its kin. Unlike OpenCL's, they put -0 below +0, and two of them pass a NaN on."""
    builder = site.builder
    left, right = site.operands
    least, skips_nan = site.name.startswith("min"), site.name.endswith("num")
    if site.has_flag("nsz") and (skips_nan or site.has_flag("nnan")):
        return site.extended(table.MATH_INTRINSICS["minnum" if least else "maxnum"], site.type, left, right)
    left_wins: Value = builder.compare("fcmp", "olt" if least else "ogt", left, right)
    if not site.has_flag("nsz"):
        has_sign = builder.compare("icmp", "slt" if least else "sge", bits_of(builder, left), 0)
        wins_tie = builder.binary("and", builder.compare("fcmp", "oeq", left, right), has_sign)
        left_wins = builder.binary("or", left_wins, wins_tie)
    if not site.has_flag("nnan"):
        tested = right if skips_nan else left
        left_wins = builder.binary("or", left_wins, builder.compare("fcmp", "uno", tested, tested))
    return builder.select(left_wins, left, right)


def _clamped(builder: Builder, value: Value, width: int, signed: bool) -> Value:
    """The nearest number that fits in fewer bits, still in its own type."""
    greatest = constant_of(value.type, (1 << (width - signed)) - 1)
    above = builder.compare("icmp", "sge" if signed else "uge", value, greatest)
    if not signed:
        return builder.select(above, greatest, value)
    least = constant_of(value.type, -1 << (width - 1))
    below = builder.compare("icmp", "sle", value, least)
    return builder.select(below, least, builder.select(above, greatest, value))


def _with_exponent(site: Site) -> Value:
    builder = site.builder
    value, exponent = site.operands
    if scalar_width(exponent.type) > 32:
        if site.name == "powi":
            raise UnsupportedError("SPIR-V has no power with an exponent of more than 32 bits")
        exponent = _clamped(builder, exponent, 32, True)
    exponent = builder.resize(exponent, shaped_like(exponent.type, I32), True)
    if not isinstance(exponent.type, VectorType):
        exponent = builder.splat(exponent, shaped_like(site.type, I32))
    return site.extended(std.pown if site.name == "powi" else std.ldexp, site.type, value, exponent)


def _two_results(site: Site) -> Value:
    builder, type, value = site.builder, site.type, site.operands[0]
    assert isinstance(type, StructType)
    written = shaped_like(value.type, I32) if site.name == "frexp" else value.type
    place = builder.variable(written)
    first = site.extended(table.TWO_RESULT_INTRINSICS[site.name], value.type, value, place)
    second = builder.resize(builder.load(written, place), type.members[1], True)
    if site.context.sizes.odd(second.type):
        return pair(builder, type, first, second)
    return builder.spirv(op.CompositeConstruct, type, [first, second])


def _sine_and_cosine_of_half_turns(site: Site) -> Value:
    value = site.operands[0]
    sine = site.extended(std.sinpi, value.type, value)
    return pair(site.builder, site.type, sine, site.extended(std.cospi, value.type, value))


def _round_to_integer(site: Site) -> Value:
    value = site.operands[0]
    rounded = site.extended(table.ROUNDING_INTRINSICS[site.name], value.type, value)
    return site.builder.make("fptosi", site.type, rounded)


def _saturating_conversion(site: Site) -> Value:
    builder, width, signed = site.builder, scalar_width(site.type), site.name == "fptosi.sat"
    if width > WORD:
        return _saturating_wide_conversion(site, signed)
    converted = site.type if width in STANDARD_WIDTHS else shaped_like(site.type, I64)
    result = builder.spirv(op.ConvertFToS if signed else op.ConvertFToU, converted, site.operands[:1])
    result.decorations.append((Decoration.SaturatedConversion,))
    if converted is site.type:
        return result
    return builder.resize(_clamped(builder, result, width, signed), site.type)


def _saturating_wide_conversion(site: Site, signed: bool) -> Value:
    builder, type, value = site.builder, site.type, site.operands[0]
    magnitude, fraction = scalar_width(type) - signed, fraction_bits(value.type)
    bias = (1 << (scalar_width(value.type) - fraction - 2)) - 1
    # 2 to the power of `magnitude`, or infinity where the type does not reach that far.
    bound_bits = constant_of(bits_of(builder, value).type, min(bias + magnitude, 2 * bias + 1) << fraction)
    bound = builder.make("bitcast", value.type, bound_bits)
    floor = builder.make("fneg", value.type, bound) if signed else constant_of(value.type, 0)
    result: Value = builder.make("fptosi" if signed else "fptoui", type, value)
    for predicate, limit, outcome in (
        ("oge", bound, (1 << magnitude) - 1),
        ("ole", floor, -1 << magnitude if signed else 0),
        ("uno", value, 0),
    ):
        result = builder.select(
            builder.compare("fcmp", predicate, value, limit), constant_of(type, outcome), result
        )
    return result


def _is_class(site: Site) -> Value:
    """Each class is a range of encodings, so the test is exact even where subnormals are flushed."""
    builder, value, mask = site.builder, site.operands[0], uniform_number(site.operands[1])
    if mask in _CLASS_TESTS:
        return builder.spirv(_CLASS_TESTS[mask], site.type, [value])
    if mask in (0, 1023):
        return constant_of(site.type, int(mask != 0))
    sign = 1 << (scalar_width(value.type) - 1)
    least_normal = 1 << fraction_bits(value.type)
    infinity = sign - least_normal
    starts = (0, 1, least_normal, infinity, infinity + 1, infinity + least_normal // 2, sign)
    positive, negative = _ranges(mask, _POSITIVE_CLASSES, starts), _ranges(mask, _NEGATIVE_CLASSES, starts)
    bits = bits_of(builder, value)
    if positive == negative:
        bits = builder.binary("and", bits, sign - 1)
    else:
        positive += [(sign + start, sign + end) for start, end in negative]
    found: Value | None = None
    for start, end in positive:
        inside = builder.compare(
            "icmp", "ult", builder.binary("sub", bits, start) if start else bits, end - start
        )
        found = inside if found is None else builder.binary("or", found, inside)
    return constant_of(shaped_like(site.type, I1), 0) if found is None else found


def _ranges(mask: int, classes: tuple[int, ...], starts: tuple[int, ...]) -> list[tuple[int, int]]:
    ranges: list[tuple[int, int]] = []
    for index, bit in enumerate(classes):
        if mask & bit:
            start = ranges.pop()[0] if ranges and ranges[-1][1] == starts[index] else starts[index]
            ranges.append((start, starts[index + 1]))
    return ranges


def with_rounding(site: Site, mode: str) -> Value | None:
    """An operation that rounds in this mode, or None if SPIR-V cannot say that."""
    builder, name, value = site.builder, site.name, site.operands[0]
    if mode not in table.ROUNDING_MODES:
        return None
    if name in table.ROUNDED_CONVERSIONS:
        width = scalar_width(value.type)
        if site.context.sizes.wide(value.type):
            return None
        if width not in STANDARD_WIDTHS and width < WORD:
            value = builder.resize(value, shaped_like(value.type, I64), name == "sitofp")
        made = builder.spirv(table.ROUNDED_CONVERSIONS[name], site.type, [value])
    elif name == "fdiv" and site.context.allows("SPV_INTEL_rounded_divide_sqrt"):
        made = builder.spirv(op.FDiv, site.type, site.operands)
    elif name == "sqrt" and site.context.allows("SPV_INTEL_rounded_divide_sqrt"):
        made = builder.spirv(op.ExtInst, site.type, [value], table.MATH_INTRINSICS[name])
    else:
        return None
    made.decorations.append((Decoration.FPRoundingMode, table.ROUNDING_MODES[mode]))
    return site.flagged(made)


def _truncate_rounding(site: Site) -> Value:
    value, mode = site.operands
    assert isinstance(mode, MetadataString)
    rounded = with_rounding(site.step("fptrunc", site.type, [value]), mode.text)
    if rounded is None:
        raise UnsupportedError(f"SPIR-V has no rounding mode for {mode.text}")
    return rounded


def _canonical(site: Site) -> Value:
    return site.flagged(site.builder.binary("fmul", site.operands[0], 1))


def _from_half_bits(site: Site) -> Value:
    return site.builder.cast("fpext", site.builder.make("bitcast", HALF, site.operands[0]), site.type)


def _to_half_bits(site: Site) -> Value:
    return site.builder.make("bitcast", I16, site.builder.cast("fptrunc", site.operands[0], HALF))


EXPANSIONS: Final[dict[str, Callable[[Site], Value | None]]] = {
    **dict.fromkeys(table.MATH_INTRINSICS, _math),
    **dict.fromkeys(table.ROUNDING_INTRINSICS, _round_to_integer),
    **dict.fromkeys(table.TWO_RESULT_INTRINSICS, _two_results),
    **dict.fromkeys(["minimum", "maximum", "minimumnum", "maximumnum"], _extreme),
    "canonicalize": _canonical,
    "convert.from.fp16": _from_half_bits,
    "convert.to.fp16": _to_half_bits,
    "fmuladd": _multiply_add,
    "fptosi.sat": _saturating_conversion,
    "fptoui.sat": _saturating_conversion,
    "fptrunc.round": _truncate_rounding,
    "is.fpclass": _is_class,
    "ldexp": _with_exponent,
    "powi": _with_exponent,
    "sincospi": _sine_and_cosine_of_half_turns,
}
