"""Reads the text of an annotation: fields such as `{numbanks:4}` or `{5827:4}`, and whatever else it says."""

from __future__ import annotations

import re
from typing import Final

from mapdb.errors import InputError
from mapdb.generated.metadata import ANNOTATED_DECORATIONS
from mapdb.llvm.types import I32
from mapdb.llvm.values import ConstantInt, MetadataString, Value
from mapdb.spirv import grammar
from mapdb.translate.bindings.availability import extensions_of, missing_flag
from mapdb.translate.bindings.forward import Binder, Forms
from mapdb.translate.bindings.lists import read_decoration
from mapdb.translate.bindings.operands import Enumerant

_SITES: Final = ("annotation",)
_FIELD: Final = re.compile(r'\{([-\w.]+)(?::((?:"[^"{}]*"|[^"{}])*))?\}', re.ASCII)
_OPERAND: Final = re.compile(r'"([^"]*)"|([^,:]+)')
# SYCL puts several numbers in one pair of quotes.
_NUMBERS: Final = re.compile(r"-?\d+(, ?-?\d+)+")


def decorations_in(binder: Binder, text: str) -> tuple[list[Enumerant], str]:
    """The decorations that the text asks for, and the text that is left for UserSemantic, or ""."""
    decorations: list[Enumerant] = []
    forms: Forms = {}

    def take(field: re.Match[str]) -> str:
        name, operands = field[1], _operands(field[2] or "")
        if binder.binds(_SITES, name):
            forms[name] = operands
            return ""
        decoration = _numbered(binder, name, operands)
        if decoration is None:
            return field[0]
        decorations.append(decoration)
        return ""

    rest = _FIELD.sub(take, text)
    found: list[Enumerant] = [*binder.bind(_SITES, forms), *decorations]
    return found, rest if found else text


def _operands(text: str) -> list[Value | None]:
    words: list[str] = []
    for quoted, plain in _OPERAND.findall(text):
        words += re.split(", ?", quoted) if _NUMBERS.fullmatch(quoted) else [quoted or plain.strip()]
    return [MetadataString(word) for word in words]


def _numbered(binder: Binder, name: str, operands: list[Value | None]) -> Enumerant | None:
    """A program may annotate with any text, so a field that is no fitting decoration is no error."""
    entry = grammar.kind("Decoration").entry(int(name)) if name.isdigit() and len(name) < 10 else None
    if entry is None or not (extensions_of(entry) or entry.number in ANNOTATED_DECORATIONS):
        return None
    if any(operand.kind.startswith("Id") for operand in entry.operands):
        return None
    try:
        decoration = read_decoration([ConstantInt(I32, entry.number), *operands])
    except InputError:
        return None
    if decoration is None:
        return None
    flag = missing_flag(binder.options, decoration)
    if flag:
        binder.options.warn(f"the annotation for {entry.name} stays plain text; {flag} makes it a decoration")
    return None if flag else decoration
