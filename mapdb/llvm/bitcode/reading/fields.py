"""Decodes the fields that several kinds of record have."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mapdb.generated import keyword_codes as codes
from mapdb.llvm.bitcode.reading.faults import UnfamiliarBitcodeError, damaged
from mapdb.llvm.types import FloatType, Type, scalar_of

if TYPE_CHECKING:
    from mypy_extensions import i64

WORD_BITS: Final = 64
_WORD_MASK: Final = (1 << WORD_BITS) - 1
_LARGEST_ALIGNMENT_EXPONENT: Final = 32
_WRAPPING: Final = ("add", "sub", "mul", "shl", "trunc")
_ALL_FAST_MATH: Final = sum(codes.FAST_MATH_MASK.values())
# What stood for all of fast math before it had parts.
_UNSAFE_ALGEBRA: Final = 1


def keyword(table: dict[int, str], code: int, what: str) -> str:
    found = table.get(code)
    if found is None:
        raise UnfamiliarBitcodeError(f"{what} {code}")
    return found


def alignment(field: i64) -> int:
    """The field is 0 for none, or else the exponent and one."""
    if field > _LARGEST_ALIGNMENT_EXPONENT + 1:
        raise damaged("an alignment is too large")
    exponent: int = field
    return 1 << exponent >> 1


def convention(code: int) -> str:
    return codes.CONVENTION_BACK.get(code, f"cc{code}")


def signed(field: int) -> int:
    """The sign is the lowest bit, and minus zero is the lowest number."""
    if not field & 1:
        return field >> 1
    return -(field >> 1) if field > 1 else -(1 << (WORD_BITS - 1))


def wide_number(words: list[int]) -> int:
    """The unsigned reading of signed words, the lowest first."""
    data = b"".join([(signed(word) & _WORD_MASK).to_bytes(WORD_BITS // 8, "little") for word in words])
    return int.from_bytes(data, "little")


def as_signed(bits: int, width: int) -> int:
    bits &= (1 << width) - 1
    return bits - (1 << width) if width and bits >> (width - 1) else bits


def names_in(masks: dict[str, int], bits: int) -> tuple[str, ...]:
    return tuple([name for name, mask in masks.items() if bits & mask])


def binary_operation(code: int, type: Type) -> str:
    floating = isinstance(scalar_of(type), FloatType)
    return keyword(
        codes.FLOAT_OPERATION_BACK if floating else codes.INTEGER_OPERATION_BACK, code, "operation"
    )


def comparison(code: int) -> tuple[str, str]:
    """The instruction and its predicate."""
    if code in codes.FLOAT_PREDICATE_BACK:
        return "fcmp", codes.FLOAT_PREDICATE_BACK[code]
    return "icmp", keyword(codes.INTEGER_PREDICATE_BACK, code, "predicate")


def flags_of(op: str, bits: int) -> tuple[str, ...]:
    """In the order that LLVM prints them."""
    if not bits:
        return ()
    if op in _WRAPPING:
        return names_in(codes.WRAP_MASK, bits)
    if op in codes.SOLE_FLAG:
        return (codes.SOLE_FLAG[op],) if bits & 1 else ()
    if op == "getelementptr":
        # The one implies the other.
        implied = codes.ADDRESS_MASK["nusw"] if bits & codes.ADDRESS_MASK["inbounds"] else 0
        return names_in(codes.ADDRESS_MASK, bits & ~implied)
    if bits & _UNSAFE_ALGEBRA or bits & _ALL_FAST_MATH == _ALL_FAST_MATH:
        return ("fast",)
    return names_in(codes.FAST_MATH_MASK, bits)
