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

    An operand is None for `null`, other metadata, or any value. `data/debug/nodes.yaml` has the fields of
    each kind and their types, and a field at its default is left out. A DIExpression has the one field
    "operations", a tuple of numbers.
    """

    __slots__ = ("distinct", "fields", "kind", "operands")

    def __init__(self, operands: list[Value | None], kind: str = "", distinct: bool = False) -> None:
        super().__init__(METADATA)
        self.operands = operands
        self.kind = kind
        self.distinct = distinct
        self.fields: dict[str, FieldValue] = {}

    def number(self, field: str, default: int = 0) -> int:
        value = self.fields.get(field)
        return value if isinstance(value, int) else default

    def text(self, field: str) -> str:
        value = self.fields.get(field)
        return value if isinstance(value, str) else ""

    def child(self, field: str) -> MetadataNode | None:
        value = self.fields.get(field)
        return value if isinstance(value, MetadataNode) else None


FieldValue = int | str | Value | tuple[int, ...]


class DebugRecord:
    """`#dbg_KIND`: "declare" gives a variable's address, "value" its value from here on, "label" a label.

    The values may since have been replaced or removed. `records.settle_records` brings them up to date.
    """

    __slots__ = (
        "address",
        "address_expression",
        "assign_id",
        "expression",
        "is_list",
        "kind",
        "location",
        "values",
        "variable",
    )

    def __init__(
        self,
        kind: str,
        values: list[Value],
        variable: MetadataNode,
        expression: MetadataNode | None,
        location: MetadataNode,
    ) -> None:
        self.kind = kind
        # One value, those of a DIArgList, or none.
        self.values = values
        self.is_list = False
        self.variable = variable
        self.expression = expression
        self.location = location
        # An "assign" is a "value" that also names the store which it belongs to, and that store's address.
        self.assign_id: MetadataNode | None = None
        self.address: Value | None = None
        self.address_expression: MetadataNode | None = None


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
