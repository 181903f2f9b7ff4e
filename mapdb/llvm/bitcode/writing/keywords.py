"""The numbers that stand for the keywords of an instruction or a global."""

from __future__ import annotations

from typing import Final

from mapdb.errors import UnsupportedError
from mapdb.generated.keyword_codes import (
    ADDRESS_MASK,
    CONVENTION,
    FAST_MATH_MASK,
    FLOAT_OPERATION,
    FLOAT_PREDICATE,
    INTEGER_OPERATION,
    INTEGER_PREDICATE,
    SOLE_FLAG,
    WRAP_MASK,
)
from mapdb.llvm.fitting.features import flags_in
from mapdb.llvm.instructions import Instruction

BINARY_OPERATION: Final = INTEGER_OPERATION | FLOAT_OPERATION
_ARITHMETIC_MASKS: Final = {
    **WRAP_MASK,
    **FAST_MATH_MASK,
    **dict.fromkeys(SOLE_FLAG.values(), 1),
    "fast": sum(FAST_MATH_MASK.values()),
}


def mask_of(flags: tuple[str, ...], masks: dict[str, int]) -> int:
    """Flags that `masks` lacks belong to another operand."""
    mask = 0
    for flag in flags:
        mask |= masks.get(flag, 0)
    return mask


def optional_flags(instruction: Instruction, llvm: int) -> int:
    """Those that promise something about the operands or the result, such as `nsw` and `inbounds`."""
    if not instruction.flags:
        return 0
    masks = ADDRESS_MASK if instruction.op == "getelementptr" else _ARITHMETIC_MASKS
    return mask_of(flags_in(instruction, llvm), masks)


def predicate_code(comparison: Instruction) -> int:
    return (INTEGER_PREDICATE if comparison.op == "icmp" else FLOAT_PREDICATE)[comparison.predicate]


def convention_code(convention: str) -> int:
    code = CONVENTION.get(convention)
    if code is not None:
        return code
    if not convention.removeprefix("cc").isdecimal():
        raise UnsupportedError(f"the calling convention {convention} has no number that mapdb knows")
    return int(convention.removeprefix("cc"))
