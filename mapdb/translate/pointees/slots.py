"""What is known of one pointer, and the two ways in which such knowledge is merged.

A wrong pointee only costs a cast, so the first fact wins and later ones that disagree are dropped.
A handle cannot be cast, so handles are found apart, by merging all pointers that ever meet.
"""

from __future__ import annotations

from typing import Final

from mapdb.llvm.types import TargetType, Type
from mapdb.llvm.values import Value

# Walking a list (`p = *p`, unrolled) would otherwise nest pointer types as deep as the walk is long.
DEEPEST: Final = 8

# How far a claim to be a handle is trusted. Old names leave out the access and so read as read-only.
DEFAULTED: Final = 1
NAMED: Final = 2
DECLARED: Final = 3
EXACT: Final = 4


class Slot:
    """The type of a pointer, apart from its address space.

    Where the pointee is itself a pointer or an array of them, that pointer is opaque in `pointee` and
    described by `inner`.
    """

    __slots__ = (
        "addressed",
        "content",
        "depth",
        "group",
        "handle",
        "inner",
        "pointee",
        "resolved",
        "resolved_from",
        "same",
        "trust",
    )

    def __init__(self, pointee: Type | None = None, inner: Slot | None = None) -> None:
        self.pointee = pointee
        self.inner = inner
        # The slot from which one without a pointee takes its own.
        self.same: Slot | None = None
        # How many pointers lead to this one.
        self.depth = 0
        # The last type that was worked out from this slot, and the opaque type that it replaced.
        self.resolved: Type | None = None
        self.resolved_from: Type | None = None
        # The rest serves the search for handles: the group's leader, and what the group points to.
        self.group: Slot | None = None
        self.content = inner
        self.handle: TargetType | None = None
        self.trust = 0
        # Whether memory is reached through it, which no handle allows.
        self.addressed = False


class ValueSlots:
    """The slot of each value that has one. Its `mark` is its position here, which is quicker than a dict."""

    __slots__ = ("slots", "values")

    def __init__(self) -> None:
        self.values: list[Value] = []
        self.slots: list[Slot] = []

    def get(self, value: Value) -> Slot | None:
        position = value.mark
        return (
            self.slots[position] if position < len(self.values) and self.values[position] is value else None
        )

    def __setitem__(self, value: Value, slot: Slot) -> None:
        if self.get(value) is None:
            value.mark = len(self.values)
            self.values.append(value)
            self.slots.append(slot)
        else:
            self.slots[value.mark] = slot


def handle_slot(handle: TargetType, trust: int) -> Slot:
    slot = Slot()
    slot.handle = handle
    slot.trust = trust
    return slot


def claim(handle: TargetType) -> int:
    """The trust in a handle type that was read from a name."""
    return NAMED if handle.integers and handle.integers[-1] else DEFAULTED


def source(slot: Slot) -> Slot:
    """The slot that holds this one's pointee, or will."""
    last = slot
    while last.same is not None:
        last = last.same
    while slot.same is not None and slot.same is not last:
        following = slot.same
        slot.same = last
        slot = following
    return last


def agree(first: Slot, second: Slot) -> None:
    """Gives both one pointee, unless they differ already or the type would be endless."""
    while True:
        first, second = source(first), source(second)
        if first is second:
            return
        if first.pointee is None:
            _follow(first, second)
            return
        if second.pointee is None:
            _follow(second, first)
            return
        if first.pointee is not second.pointee or first.inner is None or second.inner is None:
            return
        first, second = first.inner, second.inner


def _follow(unknown: Slot, known: Slot) -> None:
    chain = [known]
    while chain[-1].inner is not None:
        chain.append(source(chain[-1].inner))
        if chain[-1] is unknown or unknown.depth + len(chain) > DEEPEST:
            return
    unknown.same = known
    for level, slot in enumerate(chain):
        slot.depth = max(slot.depth, unknown.depth + level)


def leader(slot: Slot) -> Slot:
    last = slot
    while last.group is not None:
        last = last.group
    while slot.group is not None and slot.group is not last:
        following = slot.group
        slot.group = last
        slot = following
    return last


def join(first: Slot, second: Slot) -> None:
    """Puts both in one group, and likewise whatever they point to."""
    while True:
        first, second = leader(first), leader(second)
        if first is second:
            return
        # The most trusted claim leads, so no slot's own claim is ever overwritten.
        if second.trust > first.trust:
            first, second = second, first
        second.group = first
        first.addressed = first.addressed or second.addressed
        if second.content is None:
            return
        if first.content is None:
            first.content = second.content
            return
        first, second = first.content, second.content


def handle_of(slot: Slot) -> TargetType | None:
    """The handle that a pointer stands for, once all groups are joined."""
    head = leader(slot)
    # In a group that memory is reached through, the evidence conflicts and only a slot's own counts.
    return slot.handle if head.addressed else head.handle
