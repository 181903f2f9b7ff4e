"""Rids a module of the integer widths and vector lengths that SPIR-V lacks."""

from __future__ import annotations

from typing import Final

from mapdb.errors import UnsupportedError
from mapdb.llvm.module import Function
from mapdb.llvm.printer import type_text
from mapdb.llvm.types import Type, lanes_of, scalar_width
from mapdb.translate.legalise.boundaries import Boundaries
from mapdb.translate.legalise.expander import Expander
from mapdb.translate.legalise.narrow_integers import Widener
from mapdb.translate.legalise.odd_vectors import VectorSplitter
from mapdb.translate.legalise.sizes import WORD, AllowedSizes
from mapdb.translate.legalise.wide_integers import WordSplitter

# The code for one operation grows with the lanes, and with the square of the width.
_WIDEST: Final = 1024
_MOST_BITS: Final = 32768


def remove_odd_types(expander: Expander, odd: dict[Function, list[Type]], shared: list[Type]) -> None:
    """`odd` holds the functions to work on, and the odd types in each. `shared` are those outside them."""
    context = expander.context
    module, sizes = context.module, context.sizes
    for function, types in odd.items():
        _refuse_large(sizes, types, f"function @{function.name}")
    _refuse_large(sizes, shared, "")
    # Each step leaves less for the next: no intrinsics, then no odd memory, vectors or wide integers.
    expander.expand(list(odd), odd_types=True)
    functions = [*odd, *context.helpers.values()]
    Boundaries(module, sizes).run(functions)
    # A constant expression that has become an instruction may be a bitcast.
    expander.expand(functions, odd_types=True)
    for splitter in (VectorSplitter(sizes), WordSplitter(sizes), Widener(sizes)):
        for function in functions:
            splitter.run(function)
    expander.expand(functions, odd_types=False)


def _refuse_large(sizes: AllowedSizes, types: list[Type], place: str) -> None:
    for type in types:
        if scalar_width(type) > _WIDEST or (scalar_width(type) or WORD) * lanes_of(type) > _MOST_BITS:
            cause = f"the type {type_text(type)} is too large to split; {sizes.remedy(type)}"
            raise UnsupportedError(cause, place)
