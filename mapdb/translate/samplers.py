"""A constant sampler as OpenCL C spells it."""

from __future__ import annotations

from typing import Final

from mapdb.llvm.types import I32
from mapdb.llvm.values import ConstantInt, Value
from mapdb.translate.options import Options

_MAPS: Final = ("sampler_addressing", "sampler_coordinates", "sampler_filter")


def sampler_bits(operands: list[int], options: Options) -> Value:
    """The integer that initialises the sampler that an OpConstantSampler with these operands gives."""
    from mapdb.translate.builtins.rulebook import RuleBook

    maps = RuleBook(options.rules).maps
    parts = [maps[name].reverse.lookup(part) or 0 for name, part in zip(_MAPS, operands, strict=True)]
    return ConstantInt(I32, sum(parts))
