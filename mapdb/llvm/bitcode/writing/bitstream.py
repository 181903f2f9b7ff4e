"""Packs blocks and records into bits.

`i64` makes the compiled core use machine integers. No such value reaches 2 ** 63, so Python's give the same.
"""

from __future__ import annotations

import struct
from typing import TYPE_CHECKING, Final

from mapdb.generated.record_codes import BLOCK

if TYPE_CHECKING:
    from mypy_extensions import i64

# Each entry of a block starts with one of these, or with the number of an abbreviation.
_END_BLOCK: Final = 0
_ENTER_BLOCK: Final = 1
_DEFINE_ABBREVIATION: Final = 2
_PLAIN_RECORD: Final = 3
_FIRST_ABBREVIATION: Final = 4
# The bits that it takes, outside all blocks and inside any that is written here.
_OUTER_ENTRY_WIDTH: Final = 2
_ENTRY_WIDTH: Final = 3

# How an abbreviation says that an operand is encoded.
_FIXED: Final = 1
_VARIABLE: Final = 2
_ARRAY: Final = 3
_BLOB: Final = 5


def encoded(text: str) -> bytes:
    return text.encode("utf-8", "surrogateescape")


def with_sign_bit(number: int) -> int:
    """A number of 64 bits as its size and then its sign. The most negative is written as -0."""
    return number << 1 if number >= 0 else (-number << 1 | 1) & 0xFFFF_FFFF_FFFF_FFFF


def signed_words(number: int, width: int) -> list[int]:
    """A number of any width in words of 64 bits, lowest first, each with its sign bit."""
    bits = number & ((1 << width) - 1)
    count = max(1, (bits.bit_length() + 63) // 64)
    return [with_sign_bit(word) for word in struct.unpack(f"<{count}q", bits.to_bytes(8 * count, "little"))]


def alignment_code(align: int) -> int:
    """0 for none, or else its logarithm and one."""
    return align.bit_length()


class BitWriter:
    """With `nested`, it writes a part of a block, to be added to another writer with `append`."""

    def __init__(self, nested: bool = False) -> None:
        self._data = bytearray()
        # What follows `_data`: whole words of 32 bits, and then fewer bits than that.
        self._words: list[int] = []
        self._bits: i64 = 0
        self._bit_count: i64 = 0
        self._entry_width: i64 = _ENTRY_WIDTH if nested else _OUTER_ENTRY_WIDTH
        # For each open block: where its contents start, and the entry width around it.
        self._open: list[tuple[int, int]] = []
        # The abbreviations of the block that was entered last, by their records' codes.
        self._abbreviations: dict[int, int] = {}

    def fixed(self, value: i64, width: i64) -> None:
        """At most 31 bits."""
        self._bits |= value << self._bit_count
        self._bit_count += width
        if self._bit_count >= 32:
            self._words.append(self._bits & 0xFFFF_FFFF)
            self._bits >>= 32
            self._bit_count -= 32

    def variable(self, value: int) -> None:
        """Five bits at a time, each with a sixth that says whether more follow."""
        while value >= 1 << 60:
            self.fixed(value & 31 | 32, 6)
            value >>= 5
        rest: i64 = value
        while rest >= 32:
            self.fixed(rest & 31 | 32, 6)
            rest >>= 5
        self.fixed(rest, 6)

    def record(self, code: int, operands: list[int]) -> None:
        self.leading_record(code, operands, len(operands))

    def leading_record(self, code: int, operands: list[int], count: int) -> None:
        """A record of the first so many operands."""
        self.fixed(_PLAIN_RECORD, self._entry_width)
        self.variable(code)
        self.variable(count)
        for index in range(count):
            self.variable(operands[index])

    def text_record(self, code: int, text: str) -> None:
        self.record(code, list(encoded(text)))

    def named_record(self, code: int, number: int, name: bytes) -> None:
        """A number and then bytes. It is abbreviated, since a module may have a name for every value."""
        if code not in self._abbreviations:
            self._abbreviate(code, [(_VARIABLE, 6), (_ARRAY, 0), (_FIXED, 8)])
        self.fixed(self._abbreviations[code], self._entry_width)
        self.variable(number)
        self.variable(len(name))
        for index in range(len(name)):
            self.fixed(name[index], 8)

    def blob_record(self, code: int, operands: list[int], blob: bytes) -> None:
        self._abbreviate(code, [(_VARIABLE, 6)] * len(operands) + [(_BLOB, 0)])
        self.fixed(self._abbreviations[code], self._entry_width)
        for operand in operands:
            self.variable(operand)
        self.variable(len(blob))
        self._flush()
        self._data += blob + bytes(-len(blob) % 4)

    def _abbreviate(self, code: int, encodings: list[tuple[int, int]]) -> None:
        """Each encoding is a kind, and a width or 0. No number here needs a second chunk."""
        self._abbreviations[code] = _FIRST_ABBREVIATION + len(self._abbreviations)
        self.fixed(_DEFINE_ABBREVIATION, self._entry_width)
        self.fixed(1 + len(encodings), 5)
        # The lowest bit of each operand says whether it is a literal, as the code is.
        self.fixed(code << 1 | 1, 9)
        for kind, width in encodings:
            self.fixed(kind << 1, 4)
            if width:
                self.fixed(width, 5)

    def enter(self, block: str) -> None:
        self.fixed(_ENTER_BLOCK, self._entry_width)
        self.fixed(BLOCK[block], 8)
        self.fixed(_ENTRY_WIDTH, 4)
        self._flush()
        # The block's length in words, once that is known.
        self._data += bytes(4)
        self._open.append((len(self._data), int(self._entry_width)))
        self._entry_width = _ENTRY_WIDTH
        self._abbreviations = {}

    def leave(self) -> None:
        self.fixed(_END_BLOCK, self._entry_width)
        self._flush()
        start, outer_width = self._open.pop()
        struct.pack_into("<I", self._data, start - 4, (len(self._data) - start) // 4)
        self._entry_width = outer_width

    def append(self, nested: BitWriter) -> None:
        """Both writers must just have left a block, so that they end in whole words."""
        self._data += nested._data

    def _flush(self) -> None:
        """Pads to a whole word."""
        if self._bit_count:
            self._words.append(self._bits)
            self._bits = self._bit_count = 0
        self._data += struct.pack(f"<{len(self._words)}I", *self._words)
        self._words = []

    def contents(self) -> bytes:
        self._flush()
        return bytes(self._data)
