"""Paths, checksums and embedded text of source files, which each set holds in its own way."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Final

from mapdb.generated.debug_values import CHECKSUM_KINDS, CHECKSUM_KINDS_BACK
from mapdb.llvm.values import MetadataNode
from mapdb.translate.debug.items import Item, Operand
from mapdb.translate.debug.sets import Format

# As many characters as surely fit in one OpString or OpName.
LONGEST_TEXT: Final = 65_000
# How llvm-spirv keeps a checksum in a set that has no operand for it.
_CHECKSUM_COMMENT: Final = r"//__(CSK_\w+):([0-9a-fA-F]+)"


def joined_path(file: MetadataNode) -> str:
    name, folder = file.text("filename"), file.text("directory")
    # The path is the compiler's, whatever system this one is.
    absolute = name.startswith(("/", "\\")) or name[1:2] == ":"
    return name if absolute or not folder else f"{folder.removesuffix('/')}/{name}"


def split_path(path: str) -> tuple[str, str]:
    folder, slash, name = path.rpartition("/")
    return (folder or slash, name) if name else ("", path)


def fit_sources(items: Iterable[Item], format: Format) -> None:
    """Leaves each source the operands that the format has. spirv-val holds every line against the text."""
    places: dict[Item, list[tuple[int, int]]] = {}
    for item in items:
        if (source := item.child("Source")) is not None:
            line = item.number("Line") or item.number("Line End")
            places.setdefault(source, []).append((line, item.number("Column") or item.number("Column End")))
    for source, named in places.items():
        text, checksum = source.text("Text"), source.text("Checksum")
        if format.exact and format.has_operand("DebugSource", "Checksum"):
            continue
        if checksum and not text and not format.non_semantic:
            text = f"//__{CHECKSUM_KINDS_BACK.get(source.number('Checksum Kind'))}:{checksum}"
        fits = format.exact or _holds(text, named)
        if len(text) > LONGEST_TEXT and not format.non_semantic:
            fits = False
        kept: dict[str, Operand] = {"File": source.operands["File"], "Text": text if text and fits else None}
        if (fits and not checksum) or (fits and text and not source.text("Text")):
            source.operands = kept
        else:
            source.stand_in(source.name, kept)


def _holds(text: str, places: list[tuple[int, int]]) -> bool:
    lengths = [0, *map(len, text.split("\n"))]
    return not text or all(line < len(lengths) and column <= lengths[line] + 1 for line, column in places)


def separate_checksum(source: Item) -> None:
    """Takes llvm-spirv's comment out of a source's text."""
    found = re.match(_CHECKSUM_COMMENT, source.text("Text"))
    if found is not None and found[1] in CHECKSUM_KINDS:
        rest = source.text("Text")[found.end() :]
        source.operands |= {
            "Checksum Kind": CHECKSUM_KINDS[found[1]],
            "Checksum": found[2],
            "Text": rest or None,
        }
