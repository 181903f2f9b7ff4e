"""Rids a module of the integer widths and vector lengths that SPIR-V lacks."""

from __future__ import annotations

from typing import Final

from mapdb.errors import UnsupportedError
from mapdb.llvm.module import Function, Module
from mapdb.llvm.printer import type_text
from mapdb.llvm.types import Type, lanes_of, scalar_width
from mapdb.translate.legalise.boundaries import Boundaries
from mapdb.translate.legalise.expander import Expander
from mapdb.translate.legalise.narrow_integers import Widener
from mapdb.translate.legalise.odd_vectors import VectorSplitter
from mapdb.translate.legalise.shapes import Shapes
from mapdb.translate.legalise.wide_integers import WordSplitter
from mapdb.translate.options import Options

# The code for one operation grows with the lanes, and with the square of the width.
_WIDEST: Final = 1024
_MOST_BITS: Final = 32768


def remove_odd_types(module: Module, options: Options, odd_types: list[Type]) -> None:
    """Each step leaves less for the next: no intrinsics, then no odd memory, vectors, or wide integers."""
    shapes = Shapes(options)
    for type in odd_types:
        if scalar_width(type) > _WIDEST or (scalar_width(type) or 64) * lanes_of(type) > _MOST_BITS:
            raise UnsupportedError(f"the type {type_text(type)} is too large to split; {shapes.remedy(type)}")
    expander = Expander(module, options, odd_types=True)
    expander.expand(module.functions)
    Boundaries(module, shapes).run()
    functions = [function for function in module.functions if _has_odd_values(function, shapes)]
    # A constant expression that became an instruction may be a bitcast.
    expander.expand(functions)
    for splitter in (VectorSplitter(shapes), WordSplitter(shapes, options.opencl_std), Widener(shapes)):
        for function in functions:
            splitter.run(function)
    expander.expand(functions)


def _has_odd_values(function: Function, shapes: Shapes) -> bool:
    types: set[Type] = set()
    for block in function.blocks:
        for instruction in block.instructions:
            types.add(instruction.type)
            for operand in instruction.operands:
                types.add(operand.type)
    return any(shapes.odd(type) for type in types)
