"""The run-time form of the enum and mask maps."""

from __future__ import annotations


class Switch:
    """One direction of a map: the helper function `name` looks up the bits of its key that are in `mask`.

    A `mask` of 0 takes the whole key.
    """

    __slots__ = ("cases", "mask", "name")

    def __init__(self, name: str, mask: int, cases: dict[int, int]) -> None:
        self.name = name
        self.mask = mask
        self.cases = cases

    def lookup(self, key: int) -> int | None:
        return self.cases.get(key & self.mask if self.mask else key)

    def result_bits(self) -> int:
        bits = 0
        for value in self.cases.values():
            bits |= value
        return bits


class ValueMap:
    __slots__ = ("forward", "reverse")

    def __init__(self, forward: Switch, reverse: Switch) -> None:
        self.forward = forward
        self.reverse = reverse
