"""Compares a module's data layout with OpenCL's, which is the only one that a SPIR-V kernel has."""

from __future__ import annotations

from mapdb.errors import UnsupportedError
from mapdb.llvm.layout import DataLayout
from mapdb.llvm.module import Module
from mapdb.llvm.types import DOUBLE, FLOAT, HALF, I8, I16, I32, I64, Type, vector_of


def misaligned_types(module: Module) -> set[Type]:
    """The numbers and vectors that the module aligns differently. Refuses the other byte order."""
    own, opencl = DataLayout(module), DataLayout(Module())
    if own.big_endian:
        raise UnsupportedError("its data layout is big-endian; compile it with --target=spir64 or spir")
    scalars: list[Type] = [I8, I16, I32, I64, HALF, FLOAT, DOUBLE]
    types = scalars + [vector_of(scalar, length) for scalar in scalars for length in (2, 3, 4, 8, 16)]
    return {type for type in types if own.align_of(type) != opencl.align_of(type)}
