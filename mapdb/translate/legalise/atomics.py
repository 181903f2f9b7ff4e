"""The `atomicrmw` operations that SPIR-V lacks, as loops around a compare-exchange."""

from __future__ import annotations

from mapdb.errors import UnsupportedError
from mapdb.llvm.builder import Builder
from mapdb.llvm.instructions import Atomic
from mapdb.llvm.module import Function
from mapdb.llvm.types import I1, VectorType, integer, pointer_to, scalar_width, struct_of
from mapdb.llvm.values import Value, constant_of
from mapdb.translate.legalise.context import Context, Site, add_block
from mapdb.translate.legalise.float_intrinsics import EXPANSIONS
from mapdb.translate.legalise.memory_intrinsics import space_of


def expand_atomic(context: Context, builder: Builder, atomic: Atomic) -> Value:
    pointer, operand = atomic.operands
    if atomic.predicate == "fsub":
        atomic.predicate = "fadd"
        atomic.operands[1] = builder.make("fneg", operand.type, operand)
        return atomic
    if isinstance(operand.type, VectorType) or context.sizes.odd(operand.type):
        raise UnsupportedError(f"SPIR-V has no atomic {atomic.predicate} for this type")
    space = space_of(pointer)
    words = [
        atomic.predicate,
        operand.type.keyword,
        f"p{space}",
        atomic.ordering,
        atomic.scope,
        *atomic.flags,
    ]
    name = ".".join(["atomicrmw", *filter(None, words)])
    helper = context.helper(name, operand.type, pointer_to(operand.type, space), operand.type)
    if not helper.blocks:
        _write_loop(context, helper, atomic)
    return builder.call(helper, [pointer, operand])


def _write_loop(context: Context, helper: Function, atomic: Atomic) -> None:
    pointer, operand = helper.arguments
    bits = integer(scalar_width(operand.type))
    entry, start = add_block(helper, "entry")
    attempt, builder = add_block(helper, "attempt")
    done, ending = add_block(helper, "done")
    first = start.add(Atomic("load", bits, [pointer], "monotonic", atomic.scope))
    start.branch(attempt)
    expected = builder.make("phi", bits, first, entry)
    old = builder.cast("bitcast", expected, operand.type)
    site = Site(context, builder, expected, atomic.predicate, operand.type, [old, operand])
    new = builder.cast("bitcast", _updated(site), bits)
    exchange = Atomic(
        "cmpxchg", struct_of((bits, I1)), [pointer, expected, new], atomic.ordering, atomic.scope
    )
    exchange.failure_ordering = "monotonic"
    for access in (first, exchange):
        access.align = bits.width // 8
        access.flags = atomic.flags
    builder.add(exchange)
    expected.operands += [builder.extract_value(exchange, 0), attempt]
    builder.branch_if(builder.extract_value(exchange, 1), done, attempt)
    ending.ret(old)


def _updated(site: Site) -> Value:
    builder, name = site.builder, site.name
    old, operand = site.operands
    zero = constant_of(site.type, 0)
    if name == "nand":
        return builder.binary("xor", builder.binary("and", old, operand), -1)
    if name == "uinc_wrap":
        return builder.select(
            builder.compare("icmp", "uge", old, operand), zero, builder.binary("add", old, 1)
        )
    if name == "udec_wrap":
        # Taking 1 from 0 gives the greatest number, so one test covers both ends.
        less = builder.binary("sub", old, 1)
        return builder.select(builder.compare("icmp", "uge", less, operand), operand, less)
    if name in ("usub_cond", "usub_sat"):
        fits = builder.compare("icmp", "uge", old, operand)
        return builder.select(fits, builder.binary("sub", old, operand), old if name == "usub_cond" else zero)
    extreme = name.removeprefix("f")
    updated = (
        EXPANSIONS[extreme](site.step(extreme, site.type, site.operands)) if extreme in EXPANSIONS else None
    )
    if updated is None:
        raise UnsupportedError(f"SPIR-V has no atomic {name}")
    return updated
