"""Intrinsics about the positions of lanes, which vectorisers make."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from mapdb.llvm.types import lanes_of, scalar_of
from mapdb.llvm.values import ConstantAggregate, Value, constant_of, zero_of
from mapdb.translate.legalise.context import Site
from mapdb.translate.legalise.lanes import assemble, lane


def _reverse(site: Site) -> Value:
    vector = site.operands[0]
    return site.builder.shuffle(vector, vector, list(range(lanes_of(site.type)))[::-1])


def _steps(site: Site) -> Value:
    scalar = scalar_of(site.type)
    return ConstantAggregate(site.type, [constant_of(scalar, index) for index in range(lanes_of(site.type))])


def _leading_zero_lanes(site: Site) -> Value:
    builder, vector = site.builder, site.operands[0]
    count: Value = constant_of(site.type, lanes_of(vector.type))
    for index in reversed(range(lanes_of(vector.type))):
        is_set = builder.compare("icmp", "ne", lane(builder, vector, index), zero_of(scalar_of(vector.type)))
        count = builder.select(is_set, constant_of(site.type, index), count)
    return count


def _last_active(site: Site) -> Value:
    builder = site.builder
    vector, mask, result = site.operands
    for index in range(lanes_of(vector.type)):
        result = builder.select(lane(builder, mask, index), lane(builder, vector, index), result)
    return result


def _active_lanes(site: Site) -> Value:
    """Compares each lane's number with the room that is left, since adding it to the base could wrap."""
    builder = site.builder
    base, end = site.operands
    has_room = builder.compare("icmp", "ult", base, end)
    room = builder.select(has_room, builder.binary("sub", end, base), zero_of(end.type))
    active: list[Value] = [builder.compare("icmp", "ugt", room, at) for at in range(lanes_of(site.type))]
    return assemble(builder, site.type, active)


EXPANSIONS: Final[dict[str, Callable[[Site], Value | None]]] = {
    "experimental.cttz.elts": _leading_zero_lanes,
    "experimental.vector.extract.last.active": _last_active,
    "get.active.lane.mask": _active_lanes,
    "stepvector": _steps,
    "vector.reverse": _reverse,
}
