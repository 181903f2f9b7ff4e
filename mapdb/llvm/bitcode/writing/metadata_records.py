"""A record of metadata, before what it refers to has been numbered."""

from __future__ import annotations

from mapdb.llvm.values import MetadataNode, Value


class Index:
    """A reference that is never absent, and so is written without one added."""

    __slots__ = ("node",)

    def __init__(self, node: MetadataNode) -> None:
        self.node = node


# A number stands for itself, and anything else for a reference to it.
Item = int | str | Value | Index


class MetadataRecord:
    __slots__ = ("code", "items")

    def __init__(self, code: int, items: list[Item]) -> None:
        self.code = code
        self.items = items
