"""Floating-point constants as LLVM spells them. `float` is written as the `double` of the same value."""

from __future__ import annotations

import struct
from typing import Final

from mapdb.llvm.types import BFLOAT, DOUBLE, FLOAT, HALF, FloatType

_FRACTION_BITS: Final = {HALF: 10, BFLOAT: 7, FLOAT: 23}


def _double_bits(number: float) -> int:
    return int.from_bytes(struct.pack("<d", number), "little")


def _unpacked(format: str, bits: int, size: int) -> float:
    number: float = struct.unpack(format, bits.to_bytes(size, "little"))[0]
    return number


def parse_float(type: FloatType, token: str) -> int:
    """The bits of a constant. Raises ValueError or OverflowError for a token that is none."""
    if token.startswith(("0xH", "0xR")):
        return int(token[3:], 16) & 0xFFFF
    wide = int(token, 16) if token.startswith("0x") else _double_bits(float(token))
    number = _unpacked("<d", wide, 8)
    if type is DOUBLE:
        return wide
    if number != number:
        # The hardware would make a signalling NaN quiet.
        fraction = _FRACTION_BITS[type]
        exponent = (1 << (type.width - 1)) - (1 << fraction)
        return (wide >> 63) << (type.width - 1) | exponent | (wide & ((1 << 52) - 1)) >> (52 - fraction)
    narrow = int.from_bytes(struct.pack("<e" if type is HALF else "<f", number), "little")
    return narrow >> 16 if type is BFLOAT else narrow


def float_text(type: FloatType, bits: int) -> str:
    if type.width == 16:
        return f"0x{'H' if type is HALF else 'R'}{bits:04X}"
    if type is FLOAT and bits >> 23 & 0xFF == 0xFF:
        bits = (bits >> 31) << 63 | 0x7FF << 52 | (bits & 0x7FFFFF) << 29
    elif type is FLOAT:
        bits = _double_bits(_unpacked("<f", bits, 4))
    number = _unpacked("<d", bits, 8)
    if bits >> 52 & 0x7FF != 0x7FF and float(f"{number:.5e}") == number:
        return f"{number:.5e}".replace("e", "0e")
    return f"0x{bits:X}"
