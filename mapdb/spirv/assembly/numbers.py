"""Numbers in assembly, whose form depends on a type."""

from __future__ import annotations

import math
import re
from fractions import Fraction
from typing import Final

from mapdb.errors import InputError
from mapdb.generated import op
from mapdb.generated.enums import FPEncoding
from mapdb.spirv.module import Instruction

_FRACTION_BITS: Final = {16: 10, 32: 23, 64: 52}
_ENCODED_FRACTION_BITS: Final = {
    FPEncoding.BFloat16KHR: 7,
    FPEncoding.Float8E4M3EXT: 3,
    FPEncoding.Float8E5M2EXT: 2,
}
# Enough to give the same bits again.
_DECIMAL_DIGITS: Final = {32: 9, 64: 17}
_WIDEST: Final = 4096
_INTEGER: Final = (
    r"[-+]?(?:0[xX](?P<hexadecimal>[0-9a-fA-F]{1,1100})|(?P<octal>0[0-7]{1,1400})|[0-9]{1,1300})"
)
_HEXADECIMAL_FLOAT: Final = r"[-+]?0[xX]([0-9a-fA-F]{0,99})\.?([0-9a-fA-F]{0,99})[pP]([-+]?[0-9]{1,4})"
_DECIMAL_FLOAT: Final = r"[-+]?(?:[0-9]{1,400}\.?[0-9]{0,1100}|\.[0-9]{1,1100})(?:[eE][-+]?[0-9]{1,4})?"


class NumberType:
    """`fraction_bits` is 0 for an integer, and for a float of a rare format, which is written as bits."""

    __slots__ = ("fraction_bits", "signed", "width")

    def __init__(self, width: int, signed: bool = False, fraction_bits: int = 0) -> None:
        self.width = width
        self.signed = signed
        self.fraction_bits = fraction_bits

    def word_count(self) -> int:
        return (self.width + 31) // 32

    def text(self, words: list[int]) -> str:
        bits = sum([word << 32 * index for index, word in enumerate(words)]) & ((1 << self.width) - 1)
        if self.fraction_bits:
            return self._float_text(bits)
        return str(bits - (1 << self.width) if self.signed and bits >> (self.width - 1) else bits)

    def words(self, token: str) -> list[int]:
        number = self._float_bits(token) if self.fraction_bits else self._integer(token)
        return [number >> 32 * index & 0xFFFFFFFF for index in range(self.word_count())]

    def _integer(self, token: str) -> int:
        found = re.fullmatch(_INTEGER, token)
        if found is None:
            raise InputError(f"expected a whole number, not {token[:80]!r}")
        number = int(token, 16 if found["hexadecimal"] else 8 if found["octal"] else 10)
        half = 1 << (self.width - 1)
        if self.signed and found["hexadecimal"] and half <= number < 2 * half:
            return number - 2 * half
        if not (-half <= number < half if self.signed else 0 <= number < 2 * half):
            kind = "a signed" if self.signed else "an unsigned"
            raise InputError(f"{token[:80]} does not fit in {kind} integer of {self.width} bits")
        return number

    def _bias(self) -> int:
        return (1 << (self.width - self.fraction_bits - 2)) - 1

    def _float_text(self, bits: int) -> str:
        """In hexadecimal, infinity and NaN read as numbers with an exponent one past the largest."""
        sign = "-" if bits >> (self.width - 1) else ""
        exponent, fraction = divmod(bits & ((1 << (self.width - 1)) - 1), 1 << self.fraction_bits)
        significand = fraction | 1 << self.fraction_bits if exponent else fraction
        scale = max(exponent, 1) - self._bias() - self.fraction_bits
        if self.width in _DECIMAL_DIGITS and (0 < exponent <= 2 * self._bias() or not significand):
            return f"{sign}{math.ldexp(significand, scale):.{_DECIMAL_DIGITS[self.width]}g}"
        if not significand:
            return f"{sign}0x0p+0"
        places = significand.bit_length() - 1
        digits = f"{significand << -places % 4:x}"
        return f"{sign}0x{f'1.{digits[1:]}'.rstrip('0').rstrip('.')}p{scale + places:+}"

    def _float_bits(self, token: str) -> int:
        """As spirv-as has it, hexadecimal is cut short, and so is a decimal that is narrowed from 32 bits."""
        sign = int(token.startswith("-")) << (self.width - 1)
        found = re.fullmatch(_HEXADECIMAL_FLOAT, token)
        if found is not None:
            size = int(f"0{found[1]}{found[2]}", 16) * Fraction(2) ** (int(found[3]) - 4 * len(found[2]))
        elif re.fullmatch(_DECIMAL_FLOAT, token):
            size = (self if self.width >= 32 else FLOAT)._nearest(abs(Fraction(token)))
        else:
            raise InputError(f"expected a floating-point number, not {token[:80]!r}")
        exponent = self._exponent_of(size)
        if exponent > self._bias() + (found is not None or self.fraction_bits == 3):
            raise InputError(f"{token[:80]} is too large for a float of {self.width} bits")
        significand = math.floor(size / Fraction(2) ** (exponent - self.fraction_bits))
        # The leading bit of a normal number adds the one that the exponent lacks here.
        return sign | ((exponent + self._bias() - 1 << self.fraction_bits) + significand)

    def _exponent_of(self, size: Fraction) -> int:
        exponent = size.numerator.bit_length() - size.denominator.bit_length()
        if size < Fraction(2) ** exponent:
            exponent -= 1
        return max(exponent, 1 - self._bias()) if size else 1 - self._bias()

    def _nearest(self, size: Fraction) -> Fraction:
        step = Fraction(2) ** (self._exponent_of(size) - self.fraction_bits)
        return round(size / step) * step


WORD: Final = NumberType(32)
FLOAT: Final = NumberType(32, fraction_bits=_FRACTION_BITS[32])


class NumberTypes:
    """Follows a module's instructions, to know the type of each number and of each value that is one."""

    __slots__ = ("_by_id",)

    def __init__(self) -> None:
        self._by_id: dict[int, NumberType] = {}

    def note(self, instruction: Instruction) -> None:
        words = instruction.operands
        if instruction.opcode in (op.TypeInt, op.TypeFloat):
            if not (words and 0 < words[0] <= _WIDEST):
                raise InputError(f"a number's width must be from 1 to {_WIDEST}")
            if instruction.opcode == op.TypeInt:
                type = NumberType(words[0], any(words[1:]))
            else:
                known = (
                    _ENCODED_FRACTION_BITS.get(words[1], 0) if words[1:] else _FRACTION_BITS.get(words[0], 0)
                )
                type = NumberType(words[0], fraction_bits=known if known + 2 < words[0] else 0)
            self._by_id[instruction.result] = type
        elif instruction.type in self._by_id:
            self._by_id[instruction.result] = self._by_id[instruction.type]

    def of(self, id: int) -> NumberType:
        if id not in self._by_id:
            raise InputError("a number needs an integer or floating-point type, declared before it")
        return self._by_id[id]
