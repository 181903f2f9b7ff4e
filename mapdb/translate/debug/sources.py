"""Paths, checksums and embedded text of source files, which each set holds in its own way."""

from __future__ import annotations

from typing import Final

from mapdb.generated.debug_values import CHECKSUM_KINDS, CHECKSUM_KINDS_BACK
from mapdb.llvm.values import MetadataNode
from mapdb.translate.debug.items import Item
from mapdb.translate.debug.sets import Format

# As many bytes as fit in one OpString or OpName.
LONGEST_TEXT: Final = 4 * 65_533 - 1
# How llvm-spirv keeps a checksum in a set that has no operand for it: this, its kind, a colon and its digits.
_CHECKSUM_COMMENT: Final = "//__"
HEXADECIMAL_DIGITS: Final = "0123456789abcdefABCDEF"


def pieces_of(text: str) -> list[str]:
    """Strings that SPIR-V can hold, cut between characters. A zero byte ends the text."""
    text = text.partition("\0")[0]
    if 4 * len(text) <= LONGEST_TEXT:
        return [text]
    data, pieces, start = text.encode("utf-8", "surrogateescape"), [], 0
    while start < len(data):
        end = start + LONGEST_TEXT
        while start + LONGEST_TEXT - 3 < end < len(data) and data[end] & 0xC0 == 0x80:
            end -= 1
        pieces.append(data[start:end].decode("utf-8", "surrogateescape"))
        start = end
    return pieces


def joined_path(file: MetadataNode) -> str:
    name, folder = file.text("filename"), file.text("directory")
    # The path is the compiler's, whatever system this one is.
    absolute = name.startswith(("/", "\\")) or name[1:2] == ":"
    return name if absolute or not folder else f"{folder.removesuffix('/')}/{name}"


def split_path(path: str) -> tuple[str, str]:
    folder, slash, name = path.rpartition("/")
    return (folder or slash, name) if name else ("", path)


def fit_sources(items: list[Item], format: Format) -> list[Item]:
    """Leaves each source the operands that the format has, and gives the sources that it adds.

    spirv-val holds every line against the text. A text that fails this moves to a twin that no line names.
    """
    places: dict[Item, list[tuple[int, int]]] = {}
    for item in items:
        if (source := item.child("Source")) is not None:
            line = item.number("Line") or item.number("Line End")
            places.setdefault(source, []).append((line, item.number("Column") or item.number("Column End")))
    twins: dict[Item | None, Item] = {}
    for source, named in places.items():
        _fit_operands(source, format)
        if not (format.exact or _holds(source.text("Text"), named)):
            twin = twins[source] = Item(source.name, source.operands)
            twin.exact, source.exact, source.operands = source.exact, None, {"File": source.text("File")}
    for item in items:
        if item.name == "DebugCompilationUnit":
            item.operands["Source"] = twins.get(item.child("Source")) or item.child("Source")
    return list(twins.values())


def _fit_operands(source: Item, format: Format) -> None:
    path, text, checksum = source.text("File"), source.text("Text"), source.text("Checksum")
    if format.exact and format.has_operand("DebugSource", "Checksum"):
        return
    if checksum and not text and not format.non_semantic:
        kind = CHECKSUM_KINDS_BACK.get(source.number("Checksum Kind"))
        source.operands = {"File": path, "Text": f"{_CHECKSUM_COMMENT}{kind}:{checksum}"}
    elif not format.non_semantic and len(pieces_of(text)) > 1:
        source.stand_in(source.name, {"File": path})
    elif checksum:
        source.stand_in(source.name, {"File": path, "Text": source.operands["Text"]})


def _holds(text: str, places: list[tuple[int, int]]) -> bool:
    lengths = [0, *map(len, text.split("\n"))]
    return not text or all(line < len(lengths) and column <= lengths[line] + 1 for line, column in places)


def separate_checksum(source: Item) -> None:
    """Takes llvm-spirv's comment out of a source's text."""
    head, _, tail = source.text("Text").partition(":")
    kind, rest = head.removeprefix(_CHECKSUM_COMMENT), tail.lstrip(HEXADECIMAL_DIGITS)
    if kind != head and kind in CHECKSUM_KINDS and rest != tail:
        source.operands |= {
            "Checksum Kind": CHECKSUM_KINDS[kind],
            "Checksum": tail.removesuffix(rest),
            "Text": rest or None,
        }


def fuller_sources(sources: list[Item]) -> dict[Item, Item]:
    """For each source that is only a path, one that also has that file's text or checksum."""
    full = {each.text("File"): each for each in sources if each.text("Text") or each.text("Checksum")}
    bare = [each for each in sources if not (each.text("Text") or each.text("Checksum"))]
    return {each: full[each.text("File")] for each in bare if each.text("File") in full}
