"""The text of an annotation: fields such as `{numbanks:4}` or `{5827:4}`, and whatever else it says."""

from __future__ import annotations

import re
from typing import Final

from mapdb.errors import InputError
from mapdb.generated.enums import Decoration
from mapdb.generated.metadata import ANNOTATED_DECORATIONS
from mapdb.llvm.types import I32
from mapdb.llvm.values import ConstantInt, MetadataString, Value
from mapdb.spirv import grammar
from mapdb.translate.bindings.availability import extensions_of, missing_flag
from mapdb.translate.bindings.forward import Binder, Forms
from mapdb.translate.bindings.lists import read_decoration
from mapdb.translate.bindings.operands import Enumerant, text_of
from mapdb.translate.bindings.reverse import Recovery, in_row_order
from mapdb.translate.bindings.table import BindingTable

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


def annotation_texts(table: BindingTable, decorations: list[Enumerant]) -> tuple[list[str], list[Enumerant]]:
    """The annotations that decorations come back as, and the decorations that are left."""
    plain = [each for each in decorations if each.number == Decoration.UserSemantic]
    recovery = Recovery(table, [each for each in decorations if each not in plain])
    forms = recovery.forms("annotation")
    fields = "".join([_field(name, forms[name]) for name in in_row_order(table, "annotation", forms)])
    texts = [str(each.operands[0]) for each in plain]
    return [fields, *texts] if fields else texts, recovery.left


def _field(name: str, operands: list[Value]) -> str:
    if not operands:
        return f"{{{name}}}"
    words = [text_of(operand) for operand in operands]
    words = [word if re.fullmatch(r"[^,: ]+", word) else f'"{word}"' for word in words]
    separator = ":" if isinstance(operands[0], MetadataString) else ","
    return f"{{{name}:{separator.join(words)}}}"
