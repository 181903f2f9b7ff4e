"""Which integer widths and vector lengths SPIR-V has. The others are called odd here."""

from __future__ import annotations

from typing import Final

from mapdb.llvm.types import (
    ArrayType,
    FunctionType,
    IntegerType,
    PointerType,
    StructType,
    Type,
    VectorType,
    lanes_of,
    scalar_of,
    scalar_width,
)
from mapdb.translate.options import Options

WORD: Final = 64
STANDARD_WIDTHS: Final = (8, 16, 32, 64)
STANDARD_LENGTHS: Final = (2, 3, 4, 8, 16)
ANY_WIDTH: Final = "SPV_INTEL_arbitrary_precision_integers"
POINTER_VECTORS: Final = "SPV_INTEL_masked_gather_scatter"
ANY_LENGTH: Final = "SPV_EXT_long_vector"


class AllowedSizes:
    __slots__ = ("any_length", "any_width", "four_bits", "plain", "pointer_vectors")

    def __init__(self, options: Options) -> None:
        allowed = options.extensions
        self.any_width = ANY_WIDTH in allowed or "SPV_ALTERA_arbitrary_precision_integers" in allowed
        self.four_bits = "SPV_INTEL_int4" in allowed
        self.any_length = ANY_LENGTH in allowed or "SPV_INTEL_vector_compute" in allowed
        self.pointer_vectors = POINTER_VECTORS in allowed
        # Types known to have nothing odd inside, so that no search enters them twice.
        self.plain: set[Type] = set()

    def odd_width(self, type: Type) -> bool:
        """Whether an integer, or each lane of a vector, has a width that SPIR-V lacks."""
        scalar = scalar_of(type)
        if not isinstance(scalar, IntegerType) or self.any_width:
            return False
        width = scalar.width
        return not (width in STANDARD_WIDTHS or width == 1 or (width == 4 and self.four_bits))

    def odd_length(self, type: Type) -> bool:
        """Without their extension, no length is right for a vector of pointers."""
        if not isinstance(type, VectorType):
            return False
        if isinstance(type.element, PointerType) and not self.pointer_vectors:
            return True
        return not (self.any_length or type.length in STANDARD_LENGTHS)

    def odd(self, type: Type) -> bool:
        return self.odd_width(type) or self.odd_length(type)

    def wide(self, type: Type) -> bool:
        """Whether an integer, or each lane of a vector, needs several words."""
        scalar = scalar_of(type)
        return isinstance(scalar, IntegerType) and scalar.width > WORD and not self.any_width

    def odd_within(self, types: list[Type]) -> list[Type]:
        """The odd types among these or anywhere inside them."""
        found: list[Type] = []
        seen = set(types) - self.plain
        pending = list(seen)
        while pending:
            type = pending.pop()
            if self.odd(type):
                found.append(type)
            for part in parts_of(type):
                if part not in seen and part not in self.plain:
                    seen.add(part)
                    pending.append(part)
        if not found:
            self.plain |= seen
        return sorted(found, key=_size_order)

    def remedy(self, type: Type) -> str:
        if isinstance(scalar_of(type), PointerType) and not self.pointer_vectors:
            return f"add --spirv-ext=+{POINTER_VECTORS}"
        return f"add --spirv-ext=+{ANY_LENGTH if self.odd_length(type) else ANY_WIDTH}"


def _size_order(type: Type) -> tuple[int, int, str]:
    return scalar_width(type), lanes_of(type), scalar_of(type).keyword


def parts_of(type: Type) -> tuple[Type, ...]:
    """The types that an aggregate, a typed pointer or a function type is built on."""
    if isinstance(type, StructType):
        return type.members
    if isinstance(type, ArrayType):
        return (type.element,)
    if isinstance(type, PointerType) and type.pointee is not None:
        return (type.pointee,)
    if isinstance(type, FunctionType):
        return (type.result, *type.parameters)
    return ()


def container_width(width: int) -> int:
    """The least power of two, from 8 up, that holds this many bits."""
    return max(8, 1 << (width - 1).bit_length())
