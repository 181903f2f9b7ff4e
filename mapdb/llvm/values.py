"""LLVM values other than instructions and globals: constants, arguments and metadata."""

from __future__ import annotations

import struct
from typing import Final

from mapdb.llvm.types import BFLOAT, I32, METADATA, FloatType, IntegerType, Type, VectorType, scalar_of

# By name, as LLVM spells it: {"nounwind": "", "align": "4", "byval": a type, "memory": "none"}.
# A string attribute's name keeps its quotes: {'"target-cpu"': "x"}.
Attributes = dict[str, "str | Type"]


class Value:
    """An unnamed value has the name ""; names need not be unique until they are printed."""

    __slots__ = ("mark", "name", "replacement", "type")

    def __init__(self, type: Type, name: str = "") -> None:
        self.type = type
        self.name = name
        # There are no use lists. A pass sets this, and `rewriting.apply_replacements` updates the users.
        self.replacement: Value | None = None
        # Scratch space of the running pass. Values therefore never belong to two modules.
        self.mark = 0


class Argument(Value):
    __slots__ = ("attributes",)

    def __init__(self, type: Type, name: str = "") -> None:
        super().__init__(type, name)
        self.attributes: Attributes = {}


class Constant(Value):
    __slots__ = ()


class ConstantInt(Constant):
    """`value` is the unsigned reading of the bits."""

    __slots__ = ("value", "width")

    def __init__(self, type: IntegerType, value: int) -> None:
        super().__init__(type)
        self.width = type.width
        self.value = value & ((1 << type.width) - 1)

    def signed(self) -> int:
        return self.value - (1 << self.width) if self.value >> (self.width - 1) else self.value


class Literal(ConstantInt):
    """An operand of a `SpirvInstruction` that is written as a word, not as the id of a constant."""

    __slots__ = ()

    def __init__(self, word: int) -> None:
        super().__init__(I32, word)


class TypeOperand(Constant):
    """An operand of a `SpirvInstruction` that is the id of its type."""

    __slots__ = ()


class ConstantFloat(Constant):
    """`bits` is the encoding in the constant's own format, so NaN payloads survive."""

    __slots__ = ("bits",)

    def __init__(self, type: FloatType, bits: int) -> None:
        super().__init__(type)
        self.bits = bits


class ConstantNull(Constant):
    """`null`, `none` or `zeroinitializer`. A scalar zero is a `ConstantInt` or `ConstantFloat`."""

    __slots__ = ()


class Undefined(Constant):
    __slots__ = ("poison",)

    def __init__(self, type: Type, poison: bool = False) -> None:
        super().__init__(type)
        self.poison = poison


class ConstantAggregate(Constant):
    """A vector, array or struct. A `splat (...)` is spelt out."""

    __slots__ = ("elements",)

    def __init__(self, type: Type, elements: list[Value]) -> None:
        super().__init__(type)
        self.elements = elements


class ConstantBytes(Constant):
    """An array of i8 written as `c"..."`."""

    __slots__ = ("data",)

    def __init__(self, type: Type, data: bytes) -> None:
        super().__init__(type)
        self.data = data


class InlineAssembly(Value):
    __slots__ = ("constraints", "flags", "text")

    def __init__(self, type: Type, text: str, constraints: str, flags: tuple[str, ...] = ()) -> None:
        super().__init__(type)
        self.text = text
        self.constraints = constraints
        self.flags = flags


class MetadataString(Value):
    __slots__ = ("text",)

    def __init__(self, text: str) -> None:
        super().__init__(METADATA)
        self.text = text


class MetadataNode(Value):
    """A tuple `!{...}`, whose `kind` is "", or a specialised node such as `!DILocation(line: 3)`.

    An operand is None for `null`, other metadata, or any value. A field is a node, a `MetadataString`
    for a quoted string, a value, or else its text as written ("3", "DW_TAG_member").
    """

    __slots__ = ("distinct", "fields", "kind", "operands")

    def __init__(self, operands: list[Value | None], kind: str = "", distinct: bool = False) -> None:
        super().__init__(METADATA)
        self.operands = operands
        self.kind = kind
        self.distinct = distinct
        self.fields: dict[str, str | Value] = {}


_FLOAT_FORMATS: Final = {16: "<e", 32: "<f", 64: "<d"}


def constant_of(type: Type, number: int | float) -> Constant:
    """A number as a scalar, or in every lane of a vector."""
    scalar = scalar_of(type)
    lane: Constant
    if isinstance(scalar, IntegerType):
        lane = ConstantInt(scalar, int(number))
    elif scalar is BFLOAT:
        lane = ConstantFloat(BFLOAT, int.from_bytes(struct.pack("<f", number), "little") >> 16)
    else:
        assert isinstance(scalar, FloatType)
        lane = ConstantFloat(
            scalar, int.from_bytes(struct.pack(_FLOAT_FORMATS[scalar.width], number), "little")
        )
    if isinstance(type, VectorType):
        lanes: list[Value] = [lane]
        return ConstantAggregate(type, lanes * type.length)
    return lane


def zero_of(type: Type) -> Constant:
    return constant_of(type, 0) if isinstance(type, (IntegerType, FloatType)) else ConstantNull(type)
