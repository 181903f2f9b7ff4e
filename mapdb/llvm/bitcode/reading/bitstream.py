"""Steps through the blocks and records of a bitstream, and decodes each field only when it is asked for.

`i64` makes the compiled core use machine integers. No value here reaches 2 ** 63, so Python's give the same.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mapdb.llvm.bitcode.reading.faults import UnfamiliarBitcodeError, damaged

if TYPE_CHECKING:
    from mypy_extensions import i64

# What `next_entry` gives in place of a record's code.
END_OF_BLOCK: Final = -1
SUBBLOCK: Final = -2

# The entries that every block has. Its abbreviations are numbered after them.
_END_BLOCK: Final = 0
_ENTER_SUBBLOCK: Final = 1
_DEFINE_ABBREVIATION: Final = 2
_UNABBREVIATED: Final = 3
_FIRST_ABBREVIATION: Final = 4

_LITERAL: Final = 0
_FIXED: Final = 1
_VARIABLE: Final = 2
_ARRAY: Final = 3
_CHARACTER: Final = 4
_BLOB: Final = 5
_CHARACTERS: Final = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._"

_BLOCK_INFO: Final = 0
_SET_BLOCK: Final = 1
_WORD_BITS: Final = 32
_SMALL_BITS: Final = 62
_WIDE_BITS: Final = 64
# Literals take no room in a record, so without a limit a small file could hold any number of fields.
_MOST_ENCODINGS: Final = 64


class Encoding:
    """How one field is stored. `width` is a literal's value. An array's encoding follows itself."""

    __slots__ = ("following", "kind", "width")

    def __init__(self, kind: i64, width: i64) -> None:
        self.kind = kind
        self.width = width
        self.following: Encoding = self


class Abbreviation:
    """`count` single fields, of which the first is the record's code, and then perhaps an array or a blob."""

    __slots__ = ("count", "first", "tail")

    def __init__(self, first: Encoding, count: i64, tail: i64) -> None:
        self.first = first
        self.count = count
        self.tail = tail


class Bitstream:
    def __init__(self, data: bytes) -> None:
        self._data = data
        self._size: i64 = len(data)
        # The next byte to load, and the bits that are loaded but not yet read.
        self._next_byte: i64 = 0
        self._bits: i64 = 0
        self._bit_count: i64 = 0

        self._entry_width: i64 = 2
        self._abbreviations: list[Abbreviation] = []
        self._shared_abbreviations: dict[int, list[Abbreviation]] = {}
        self._outer_blocks: list[tuple[int, list[Abbreviation]]] = []
        self._plain = Encoding(_VARIABLE, 6)

        # Nonzero while the record has more fields. An array counts only once the fields before it are read.
        self.left: i64 = 0
        self._encoding = self._plain
        self._tail: i64 = 0
        self._blob = b""

    def position(self) -> i64:
        return self._next_byte * 8 - self._bit_count

    def bits_left(self) -> i64:
        return self._size * 8 - self.position()

    def seek(self, byte: i64) -> None:
        if byte > self._size:
            raise damaged("it ends too early")
        self._next_byte = byte
        self._bits = self._bit_count = 0

    def _load_word(self) -> None:
        at = self._next_byte
        if at + 4 > self._size:
            raise damaged("it ends too early")
        data = self._data
        word: i64 = data[at] | data[at + 1] << 8 | data[at + 2] << 16 | data[at + 3] << 24
        self._bits |= word << self._bit_count
        self._bit_count += _WORD_BITS
        self._next_byte = at + 4

    def fixed(self, width: i64) -> i64:
        if self._bit_count < width:
            self._load_word()
        bits = self._bits
        rest = self._bits = bits >> width
        self._bit_count -= width
        return bits - (rest << width)

    def variable(self, width: i64) -> i64:
        """Reads chunks, whose highest bit says that another follows."""
        step = width - 1
        chunk = self.fixed(width)
        if not chunk >> step:
            return chunk
        more = chunk >> step << step
        value = chunk - more
        shift = step
        while chunk & more:
            if shift + step > _SMALL_BITS:
                raise damaged("a number is too large")
            chunk = self.fixed(width)
            value |= (chunk & (more - 1)) << shift
            shift += step
        return value

    def _wide_variable(self, width: int) -> int:
        more = 1 << (width - 1)
        value = shift = 0
        while shift < _WIDE_BITS:
            chunk: int = self.fixed(width)
            value |= (chunk & (more - 1)) << shift
            shift += width - 1
            if not chunk & more:
                return value if shift < _WIDE_BITS else value & ((1 << _WIDE_BITS) - 1)
        raise damaged("a number is too large")

    def _align(self) -> None:
        self.seek((self.position() + _WORD_BITS - 1) // _WORD_BITS * 4)

    def next_entry(self) -> i64:
        """Passes over what is left of a record, and gives the next one's code, SUBBLOCK or END_OF_BLOCK."""
        if self.left:
            self.rest()
        while True:
            entry = self.fixed(self._entry_width)
            if entry >= _FIRST_ABBREVIATION:
                return self._abbreviated_record(entry - _FIRST_ABBREVIATION)
            if entry == _UNABBREVIATED:
                code = self.variable(6)
                self._encoding = self._plain
                self.left = self.variable(6)
                return code
            if entry == _ENTER_SUBBLOCK:
                return SUBBLOCK
            if entry == _END_BLOCK:
                self._leave_block()
                return END_OF_BLOCK
            self._abbreviations.append(self._abbreviation())

    def next_record(self) -> i64:
        """For a block that should hold no others."""
        code = self.next_entry()
        if code == SUBBLOCK:
            raise UnfamiliarBitcodeError("a block in an unusual place")
        return code

    def _abbreviated_record(self, number: i64) -> i64:
        if number >= len(self._abbreviations):
            raise damaged("a record has an unknown abbreviation")
        abbreviation = self._abbreviations[number]
        self._encoding = abbreviation.first
        self._tail = abbreviation.tail
        self.left = abbreviation.count
        return self.take()

    def take(self) -> i64:
        """The record's next field, which is not one of those that can use all of 64 bits."""
        if not self.left:
            raise damaged("a record is too short")
        encoding = self._encoding
        kind = encoding.kind
        if kind == _VARIABLE:
            value = self.variable(encoding.width)
        elif kind == _FIXED:
            value = self.fixed(encoding.width)
        elif kind == _LITERAL:
            value = encoding.width
        else:
            value = _CHARACTERS[self.fixed(6)]
        self._encoding = encoding.following
        self.left -= 1
        if not self.left and self._tail:
            self._begin_tail()
        return value

    def take_wide(self) -> int:
        encoding = self._encoding
        if not self.left or encoding.kind != _VARIABLE:
            return self.take()
        value = self._wide_variable(encoding.width)
        self._encoding = encoding.following
        self.left -= 1
        if not self.left and self._tail:
            self._begin_tail()
        return value

    def take_or_zero(self) -> i64:
        return self.take() if self.left else 0

    def rest(self) -> list[int]:
        fields: list[int] = []
        while self.left:
            fields.append(self.take_wide())
        return fields

    def small_fields(self) -> list[int]:
        fields: list[int] = []
        while self.left:
            fields.append(self.take())
        return fields

    def take_blob(self) -> bytes:
        blob, self._blob = self._blob, b""
        return blob

    def rest_as_bytes(self) -> bytes:
        return as_bytes(self.small_fields())

    def rest_as_text(self) -> str:
        return as_text(self.rest_as_bytes())

    def _begin_tail(self) -> None:
        tail = self._tail
        self._tail = 0
        length = self.variable(6)
        if tail == _ARRAY:
            self.left = length
            return
        self._align()
        start = self._next_byte
        self.seek(start + (length + 3) // 4 * 4)
        self._blob = self._data[start : start + length]

    def _abbreviation(self) -> Abbreviation:
        count = self.variable(5)
        if count > _MOST_ENCODINGS:
            raise UnfamiliarBitcodeError("a very long abbreviation")
        encodings: list[Encoding] = []
        while len(encodings) < count:
            encodings.append(self._new_encoding())
        tail: i64 = 0
        if count > 1 and encodings[-1].kind == _BLOB:
            tail = encodings.pop().kind
            count -= 1
        elif count > 2 and encodings[-2].kind == _ARRAY and encodings[-1].kind != _LITERAL:
            tail = encodings.pop(-2).kind
            count -= 2
        if not count or any([each.kind == _ARRAY or each.kind == _BLOB for each in encodings]):
            raise damaged("an abbreviation is malformed")
        for index in range(1, len(encodings)):
            encodings[index - 1].following = encodings[index]
        return Abbreviation(encodings[0], count, tail)

    def _new_encoding(self) -> Encoding:
        if self.fixed(1):
            return Encoding(_LITERAL, self.variable(8))
        kind = self.fixed(3)
        if not _FIXED <= kind <= _BLOB:
            raise damaged("an abbreviation is malformed")
        if kind != _FIXED and kind != _VARIABLE:
            return Encoding(kind, 0)
        width = self.variable(5)
        if width > _WORD_BITS or (kind == _VARIABLE and width == 1):
            raise damaged("an abbreviation is malformed")
        return Encoding(kind if width else _LITERAL, width)

    def subblock_id(self) -> i64:
        """Follows SUBBLOCK. Then the caller enters the block or skips it."""
        return self.variable(8)

    def enter_block(self, block: int) -> None:
        self._outer_blocks.append((self._entry_width, self._abbreviations))
        self._entry_width = self.variable(4)
        if not 0 < self._entry_width <= _WORD_BITS:
            raise damaged("a block is malformed")
        self._align()
        if self.fixed(_WORD_BITS) > self.bits_left() // _WORD_BITS:
            raise damaged("it ends too early")
        shared = self._shared_abbreviations.get(block)
        self._abbreviations = [] if shared is None else shared.copy()

    def skip_block(self) -> None:
        self.variable(4)
        self._align()
        words = self.fixed(_WORD_BITS)
        self.seek(self._next_byte + words * 4)

    def _leave_block(self) -> None:
        if not self._outer_blocks:
            raise damaged("a block ends that never began")
        self._align()
        self._entry_width, self._abbreviations = self._outer_blocks.pop()

    def read_block_info(self) -> None:
        """Reads the abbreviations that all blocks of a kind start with."""
        self.enter_block(_BLOCK_INFO)
        shared: list[Abbreviation] = []
        while (entry := self.fixed(self._entry_width)) != _END_BLOCK:
            if entry == _DEFINE_ABBREVIATION and len(shared) < _MOST_ENCODINGS:
                shared.append(self._abbreviation())
            elif entry == _UNABBREVIATED:
                code = self.variable(6)
                self._encoding = self._plain
                self.left = self.variable(6)
                if code == _SET_BLOCK:
                    shared = self._shared_abbreviations.setdefault(self.take(), [])
                self.rest()
            else:
                raise UnfamiliarBitcodeError("unusual shared abbreviations")
        self._leave_block()


def as_bytes(fields: list[int]) -> bytes:
    try:
        return bytes(fields)
    except ValueError:
        raise damaged("a character is too large") from None


def as_text(data: bytes) -> str:
    return data.decode("utf-8", "surrogateescape")
