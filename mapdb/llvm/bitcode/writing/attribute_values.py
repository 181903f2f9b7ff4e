"""Turns the text in an attribute's brackets into the numbers that bitcode has for it."""

from __future__ import annotations

import re
from typing import Final

from mapdb.generated.keyword_codes import (
    ALLOCATION_MASK,
    CAPTURE_MASK,
    FLOAT_CLASS_MASK,
    MEMORY_ACCESS,
    MEMORY_PLACE,
    MEMORY_PLACE_SINCE,
    UNWIND_TABLE,
)
from mapdb.llvm.bitcode.writing.bitstream import signed_words, with_sign_bit

# The top byte of `memory` counts how often the places have changed.
_MEMORY_WITH_ERRNO: Final = 1 << 56
_NO_ELEMENT_COUNT: Final = 0xFFFF_FFFF


def integer_of(name: str, text: str, llvm: int) -> int:
    """Raises ValueError or KeyError for text that the attribute does not take."""
    if name == "memory":
        return _memory(text, llvm)
    if name == "captures":
        others, _, result = text.partition("ret:")
        return _mask(others, CAPTURE_MASK) << 4 | _mask(result or others, CAPTURE_MASK)
    if name == "nofpclass":
        return int(text) if text.isdecimal() else _mask(text, FLOAT_CLASS_MASK)
    if name == "allockind":
        return _mask(text, ALLOCATION_MASK)
    if name == "uwtable":
        return UNWIND_TABLE[text]
    if name == "allocsize" or name == "vscale_range":
        first, _, second = text.partition(",")
        return int(first) << 32 | (
            int(second) if second else _NO_ELEMENT_COUNT if name == "allocsize" else int(first)
        )
    return int(text)


def _mask(text: str, masks: dict[str, int]) -> int:
    mask = 0
    for word in text.strip('"').replace(",", " ").split():
        mask |= masks[word]
    return mask


def _memory(text: str, llvm: int) -> int:
    accesses = {"": "none"}
    for effect in text.split(","):
        place, _, access = effect.rpartition(":")
        accesses[place.strip()] = access.strip()
    places = [place for place in MEMORY_PLACE if MEMORY_PLACE_SINCE.get(place, 0) <= llvm]
    number = _MEMORY_WITH_ERRNO if "errnomem" in places else 0
    for index, place in enumerate(places):
        number |= MEMORY_ACCESS[accesses.get(place, accesses[""])] << 2 * index
    return number


def range_of(text: str) -> list[int]:
    """For text such as "i32 0, 10"."""
    width, low, high = _numbers_in(text)
    if width <= 64:
        return [width, with_sign_bit(_signed(low, width)), with_sign_bit(_signed(high, width))]
    low_words, high_words = signed_words(low, width), signed_words(high, width)
    return [width, len(low_words) | len(high_words) << 32, *low_words, *high_words]


def range_list_of(text: str) -> list[int]:
    """For text such as "(0, 4), (8, 12)"."""
    bounds = _numbers_in(text)
    return [len(bounds) // 2, 64, *[with_sign_bit(bound) for bound in bounds]]


def _numbers_in(text: str) -> list[int]:
    return [int(digits) for digits in re.findall(r"-?\d+", text)]


def _signed(number: int, width: int) -> int:
    half = 1 << (width - 1)
    return (number + half) % (2 * half) - half
