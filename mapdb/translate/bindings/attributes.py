"""Bindings name an attribute without the quotes that LLVM puts around all but its own."""

from __future__ import annotations

from typing import Final

from mapdb.generated.attributes import VALUE_ATTRIBUTES
from mapdb.generated.reverse import KEYWORD_ATTRIBUTES

_KEYWORDS: Final = KEYWORD_ATTRIBUTES | VALUE_ATTRIBUTES


def attribute_name(spelling: str) -> str:
    """A string attribute that looks like one of LLVM's own keeps its quotes, and so has no binding."""
    name = spelling.strip('"')
    return spelling if name in _KEYWORDS else name


def attribute_spelling(name: str) -> str:
    return name if name in _KEYWORDS else f'"{name}"'
