"""Recognises the data layouts that are plainly well formed. LLVM judges any other."""

from __future__ import annotations

from typing import Final

_ALIGNMENTS: Final = frozenset([str(8 << exponent) for exponent in range(10)])
_WHOLE_ENTRIES: Final = ("e", "E", "m:e", "S32", "S64", "S128", "Fn32")


def is_usual_layout(layout: str) -> bool:
    return not layout or all([_is_usual_entry(entry) for entry in layout.split("-")])


def _is_usual_entry(entry: str) -> bool:
    if entry in _WHOLE_ENTRIES:
        return True
    subject, *numbers = entry.split(":")
    kind, number = subject[:1], subject[1:]
    if kind in ("A", "G", "P"):
        return not numbers and (number == "0" or _is_number(number))
    if kind == "n":
        return all([_is_number(width) for width in (number, *numbers)])
    if kind == "p" and (not number or _is_number(number)):
        return len(numbers) in (2, 3) and numbers[0] in ("32", "64") and len(set(numbers)) == 1
    if kind not in ("i", "f", "v") or not _is_number(number) or len(numbers) not in (1, 2):
        return False
    return len(set(numbers)) == 1 and numbers[0] in _ALIGNMENTS and (subject != "i8" or numbers[0] == "8")


def _is_number(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) < 6 and not text.startswith("0")
