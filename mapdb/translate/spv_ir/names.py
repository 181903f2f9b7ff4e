"""Reads the names of SPV-IR functions."""

from __future__ import annotations

import re
from typing import Final

from mapdb.generated import op
from mapdb.generated import spv_ir as tables
from mapdb.generated.enums import Decoration
from mapdb.llvm.types import TargetType
from mapdb.mangling import ctype
from mapdb.spirv import grammar
from mapdb.translate.erasure import llvm_type

PREFIX: Final = "__spirv_"
VARIABLE_PREFIX: Final = "__spirv_BuiltIn"
SATURATED: Final = "sat"


class Meaning:
    """The instruction that a name stands for. `opcode` and `extended` are as in a `SpirvInstruction`."""

    __slots__ = ("access", "decorations", "dimensions", "entry", "extended", "opcode", "result_handle")

    def __init__(self, entry: grammar.Entry) -> None:
        self.entry = entry
        self.opcode = op.ExtInst if entry.extended >= 0 else tables.SUCCESSORS.get(entry.number, entry.number)
        self.extended = entry.extended
        self.decorations: list[tuple[int, ...]] = []
        self.access = 0
        self.dimensions = 0
        self.result_handle: TargetType | None = None


def plain_name(symbol: str) -> str:
    """The name without its mangling, and without the `.1` that LLVM gives the second of two alike."""
    if not symbol.startswith("_Z"):
        stem, _, copy = symbol.rpartition(".")
        return stem if copy.isdigit() else symbol
    rest = symbol[2:].lstrip("0123456789")
    length = symbol[2 : len(symbol) - len(rest)]
    return rest[: int(length)] if 0 < len(length) < 10 else ""


def builtin_of(name: str) -> int:
    """The BuiltIn that a variable or function of this plain name is, or -1."""
    if not name.startswith(VARIABLE_PREFIX):
        return -1
    return grammar.kind("BuiltIn").numbers.get(name.removeprefix(VARIABLE_PREFIX), -1)


def meaning_of(name: str) -> Meaning | None:
    """The instruction of this plain name, or None for any other function."""
    if not name.startswith(PREFIX):
        return None
    stem, *postfixes = name.removeprefix(PREFIX).split("_")
    instruction_set = grammar.current().set_with_prefix(stem)
    if instruction_set is not None:
        stem, marker, result = "_".join(postfixes).partition("_R")
        entry = instruction_set.named(stem.rstrip("_"))
        return None if entry is None or (marker and not result) else Meaning(entry)
    entry = grammar.instructions().named(stem)
    if entry is None or not is_callable(entry):
        return None
    meaning = Meaning(entry)
    if "_RP" in name:
        meaning.result_handle = _handle_in(name.partition("_R")[2])
    return meaning if _read_postfixes(meaning, postfixes) else None


def _handle_in(postfixes: str) -> TargetType | None:
    """The handle whose mangled name leads these postfixes, such as `PU3AS115__spirv_Sampler_sat`."""
    found = re.match(r"P(?:U3AS\d)?(\d{1,3})(.*)", postfixes)
    handle = None if found is None else llvm_type(ctype.simple(found[2][: int(found[1])]))
    return handle if isinstance(handle, TargetType) else None


def is_callable(entry: grammar.Entry) -> bool:
    if not entry.callable or (entry.has_result and not entry.has_type):
        return False
    return not any(operand.kind == "LiteralString" for operand in entry.operands)


def _read_postfixes(meaning: Meaning, postfixes: list[str]) -> bool:
    in_result_type = False
    for postfix in postfixes:
        if postfix == SATURATED:
            meaning.decorations.append((Decoration.SaturatedConversion,))
        elif postfix in tables.ROUNDING_POSTFIXES:
            meaning.decorations.append((Decoration.FPRoundingMode, tables.ROUNDING_POSTFIXES[postfix]))
        elif postfix in tables.ACCESS_POSTFIXES:
            meaning.access = tables.ACCESS_POSTFIXES[postfix]
        elif postfix in tables.DIMENSION_POSTFIXES:
            meaning.dimensions = tables.DIMENSION_POSTFIXES[postfix]
        elif postfix.startswith("R"):
            # The call has the result type too. Its name here may hold underscores of its own.
            in_result_type = True
        elif postfix and not in_result_type and not _names_storage(postfix):
            return False
    return True


def _names_storage(postfix: str) -> bool:
    """Intel's compiler also gives the storage class by its number, as in `To5`."""
    return postfix in tables.STORAGE_POSTFIXES or (postfix.startswith("To") and postfix[2:].isdigit())
