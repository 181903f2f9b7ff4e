"""Division and floating-point conversion of integers wider than a word, in terms of simpler operations."""

from __future__ import annotations

from mapdb.generated import std
from mapdb.llvm.builder import Builder
from mapdb.llvm.instructions import Instruction
from mapdb.llvm.module import Function
from mapdb.llvm.types import I32, I64, lanes_of, scalar_of, scalar_width
from mapdb.llvm.values import ConstantInt, Value, constant_of
from mapdb.translate.legalise.context import Context, Site, add_block
from mapdb.translate.legalise.float_intrinsics import bits_of, fraction_bits
from mapdb.translate.legalise.integer_intrinsics import is_negative, leading_zeros, negated_if
from mapdb.translate.legalise.lanes import assemble, lane
from mapdb.translate.legalise.sizes import WORD


def expand_wide_operation(context: Context, builder: Builder, instruction: Instruction) -> Value:
    op = instruction.op
    expansion = _to_float if op.endswith("tofp") else _from_float if op.startswith("fpto") else _divide
    results: list[Value] = []
    for index in range(lanes_of(instruction.type)):
        operands = [lane(builder, operand, index) for operand in instruction.operands]
        site = Site(context, builder, instruction, op, scalar_of(instruction.type), operands)
        site.flags = ()
        results.append(expansion(site))
    return assemble(builder, instruction.type, results)


def _divide(site: Site) -> Value:
    builder, type, operation = site.builder, site.type, site.name[1:]
    helper = site.context.helper(f"u{operation}.{type.keyword}", type, type, type)
    if not helper.blocks:
        _write_long_division(helper, operation == "rem")
    if site.name[0] == "u":
        return builder.call(helper, list(site.operands))
    signs = [is_negative(builder, operand) for operand in site.operands]
    result = builder.call(helper, [negated_if(builder, signs[at], site.operands[at]) for at in (0, 1)])
    return negated_if(builder, signs[0] if operation == "rem" else builder.binary("xor", *signs), result)


def _write_long_division(helper: Function, gives_remainder: bool) -> None:
    """The dividend's bits move up into the remainder, and the quotient's come in below them."""
    dividend, divisor = helper.arguments
    type, width = dividend.type, scalar_width(dividend.type)
    entry, start = add_block(helper, "entry")
    step, builder = add_block(helper, "step")
    done, ending = add_block(helper, "done")
    start.branch(step)
    steps = builder.make("phi", I32, ConstantInt(I32, width), entry)
    bits = builder.make("phi", type, dividend, entry)
    remainder = builder.make("phi", type, constant_of(type, 0), entry)
    grown = builder.binary("or", builder.binary("shl", remainder, 1), builder.binary("lshr", bits, width - 1))
    fits = builder.compare("icmp", "uge", grown, divisor)
    next_remainder = builder.select(fits, builder.binary("sub", grown, divisor), grown)
    next_bits = builder.binary("or", builder.binary("shl", bits, 1), builder.resize(fits, type))
    next_steps = builder.binary("sub", steps, 1)
    for phi, following in ((steps, next_steps), (bits, next_bits), (remainder, next_remainder)):
        phi.operands += [following, step]
    builder.branch_if(builder.compare("icmp", "eq", next_steps, 0), done, step)
    ending.ret(next_remainder if gives_remainder else next_bits)


def _to_float(site: Site) -> Value:
    """Converts the leading word and scales it. Its last bit stands for all below, so it rounds only once."""
    builder, value = site.builder, site.operands[0]
    negative = is_negative(builder, value) if site.name == "sitofp" else None
    if negative is not None:
        value = negated_if(builder, negative, value)
    zeros = builder.resize(leading_zeros(site, value), I32)
    excess = builder.binary("sub", ConstantInt(I32, scalar_width(value.type) - WORD), zeros)
    scale = builder.select(is_negative(builder, excess), ConstantInt(I32, 0), excess)
    distance = builder.resize(scale, value.type)
    leading = builder.binary("lshr", value, distance)
    inexact = builder.compare("icmp", "ne", builder.binary("shl", leading, distance), value)
    word = builder.binary("or", builder.resize(leading, I64), builder.resize(inexact, I64))
    result = site.extended(std.ldexp, site.type, builder.make("uitofp", site.type, word), scale)
    return (
        result
        if negative is None
        else builder.select(negative, builder.make("fneg", site.type, result), result)
    )


def _from_float(site: Site) -> Value:
    builder, type, value = site.builder, site.type, site.operands[0]
    fraction = fraction_bits(value.type)
    bias = (1 << (scalar_width(value.type) - fraction - 2)) - 1
    bits = builder.resize(bits_of(builder, value), I64, True)
    exponent = builder.binary("and", builder.binary("lshr", bits, fraction), 2 * bias + 1)
    significand = builder.binary("or", builder.binary("and", bits, (1 << fraction) - 1), 1 << fraction)
    up = builder.binary("sub", exponent, bias + fraction)
    large = builder.binary("shl", builder.resize(significand, type), builder.resize(up, type))
    small = builder.binary("lshr", significand, builder.binary("sub", ConstantInt(I64, 0), up))
    small = builder.select(builder.compare("icmp", "ult", exponent, bias), ConstantInt(I64, 0), small)
    magnitude = builder.select(is_negative(builder, up), builder.resize(small, type), large)
    return negated_if(builder, is_negative(builder, bits), magnitude)
