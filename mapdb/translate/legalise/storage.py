"""In memory, aggregates and signatures, a type of the same size and alignment stands for an odd one."""

from __future__ import annotations

from typing import Final

from mapdb.errors import UnsupportedError
from mapdb.llvm.builder import Builder
from mapdb.llvm.instructions import ConstantExpression
from mapdb.llvm.layout import DataLayout
from mapdb.llvm.module import Global, Module
from mapdb.llvm.printer import type_text
from mapdb.llvm.types import (
    I1,
    I64,
    ArrayType,
    FunctionType,
    PointerType,
    StructType,
    Type,
    VectorType,
    array_of,
    function_of,
    integer,
    lanes_of,
    pointer_to,
    scalar_of,
    scalar_width,
    struct_of,
    vector_of,
)
from mapdb.llvm.values import (
    ConstantAggregate,
    ConstantFloat,
    ConstantInt,
    ConstantNull,
    Undefined,
    Value,
    constant_of,
    zero_of,
)
from mapdb.translate.legalise.lanes import assemble, lanes
from mapdb.translate.legalise.packing import cut, regroup
from mapdb.translate.legalise.sizes import STANDARD_LENGTHS, AllowedSizes
from mapdb.translate.legalise.splitting import remade

_LONGEST: Final = STANDARD_LENGTHS[-1]


class Storage:
    __slots__ = ("constants", "layout", "module", "sizes", "types")

    def __init__(self, module: Module, sizes: AllowedSizes) -> None:
        self.module = module
        self.sizes = sizes
        self.layout = DataLayout(module)
        self.types: dict[Type, Type] = {}
        self.constants: dict[Value, Value] = {}

    def refusal(self, type: Type, where: str) -> UnsupportedError:
        return UnsupportedError(f"SPIR-V has no type {type_text(type)}, {where}; {self.sizes.remedy(type)}")

    def type(self, type: Type) -> Type:
        """A named struct stays itself, and gets its new members in `redefine_structs`."""
        found = self.types.get(type)
        if found is None:
            found = self.types[type] = (
                self._odd_type(type) if self.sizes.odd(type) else self._built_type(type)
            )
        return found

    def _built_type(self, type: Type) -> Type:
        if isinstance(type, ArrayType):
            return array_of(self.type(type.element), type.length)
        if isinstance(type, StructType) and type.literal:
            return struct_of(self._each(type.members), type.packed)
        if isinstance(type, PointerType) and type.pointee is not None:
            return pointer_to(self.type(type.pointee), type.space)
        if isinstance(type, FunctionType):
            return function_of(self.type(type.result), self._each(type.parameters), type.variadic)
        return type

    def _each(self, types: tuple[Type, ...]) -> tuple[Type, ...]:
        return tuple([self.type(type) for type in types])

    def keeps_lanes(self, type: Type) -> bool:
        """Whether an odd type is stored as its own lanes and some of padding, and not as raw bits."""
        return lanes_of(type) <= _LONGEST and scalar_of(type) is not I1 and not self.sizes.odd_width(type)

    def _odd_type(self, type: Type) -> Type:
        if self.keeps_lanes(type):
            scalar = integer(self.module.pointer_width()) if _holds_pointers(type) else scalar_of(type)
            return _shaped(scalar, 1 << (lanes_of(type) - 1).bit_length())
        if not scalar_width(type):
            raise self.refusal(type, "and cannot store it another way")
        size = self.layout.size_of(type)
        unit_size = size if size in (1, 2, 4, 8) else min(self.layout.align_of(type), 8 * _LONGEST)
        unit = integer(8 * unit_size) if unit_size < 8 else _shaped(I64, unit_size // 8)
        return unit if unit_size == size else array_of(unit, size // unit_size)

    def redefine_structs(self) -> None:
        """Comes last, since sizes are measured on the old members. Refuses if a member would move."""
        members = [self._each(struct.members) for struct in self.module.structs]
        literals = [type for type in self.types if isinstance(type, StructType) and type.literal]
        changed: list[tuple[StructType, Type, list[int]]] = []
        for struct in self.module.structs + literals:
            odd = [type for type in map(_innermost_element, struct.members) if self.sizes.odd(type)]
            if odd:
                changed.append((struct, odd[0], self._places(self.layout, struct)))
        for struct, new_members in zip(self.module.structs, members, strict=True):
            struct.members = new_members
        layout = DataLayout(self.module)
        for struct, member, places in changed:
            if self._places(layout, self.type(struct)) != places:
                raise self.refusal(member, f"and {type_text(struct)} cannot keep its layout without it")

    def _places(self, layout: DataLayout, struct: Type) -> list[int]:
        assert isinstance(struct, StructType)
        return [*layout.member_offsets(struct), layout.size_of(struct), layout.align_of(struct)]

    def stored(self, builder: Builder, value: Value) -> Value:
        """A value of an odd type in its stored form."""
        type = self.type(value.type)
        if self.keeps_lanes(value.type):
            kept = lanes(builder, value)
            return assemble(builder, type, [builder.cast("ptrtoint", each, scalar_of(type)) for each in kept])
        unit, count = _units(type)
        length = lanes_of(unit)
        words = cut(builder, lanes(builder, value), [scalar_of(unit)] * length * count)
        units = [assemble(builder, unit, words[at * length : (at + 1) * length]) for at in range(count)]
        if unit is type:
            return units[0]
        array: Value = Undefined(type, True)
        for index in range(count):
            array = builder.insert_value(array, units[index], index)
        return array

    def restored(self, builder: Builder, value: Value, type: Type) -> Value:
        """The value of an odd type that a stored one holds."""
        if self.keeps_lanes(type):
            kept = lanes(builder, value)[: lanes_of(type)]
            return assemble(builder, type, [builder.cast("inttoptr", each, scalar_of(type)) for each in kept])
        unit, count = _units(value.type)
        units = [value if unit is value.type else builder.extract_value(value, at) for at in range(count)]
        return regroup(builder, [word for each in units for word in lanes(builder, each)], type)

    def constant(self, value: Value) -> Value:
        """A constant in its stored form."""
        found = self.constants.get(value)
        if found is None:
            found = self.constants[value] = self._constant(value)
        return found

    def _constant(self, value: Value) -> Value:
        type = self.type(value.type)
        if isinstance(value, Global):
            return value
        if isinstance(value, ConstantExpression):
            return self._expression(value)
        if isinstance(value, (ConstantNull, Undefined)) and type is not value.type:
            return Undefined(type, value.poison) if isinstance(value, Undefined) else zero_of(type)
        if self.sizes.odd(value.type):
            return self._odd_constant(value, type)
        if isinstance(value, ConstantAggregate):
            elements = [self.constant(element) for element in value.elements]
            return (
                value
                if elements == value.elements and type is value.type
                else ConstantAggregate(type, elements)
            )
        return value

    def _expression(self, value: ConstantExpression) -> Value:
        old = value.expression
        for each in (old, *old.operands):
            if self.sizes.odd(each.type):
                raise self.refusal(each.type, "which a constant expression uses")
        made = remade(Builder([]), old, self.type(old.type), [self.constant(each) for each in old.operands])
        if old.subject is not None:
            self.check_indices(old.subject, old.operands)
            made.subject = self.type(old.subject)
        unchanged = made.operands == old.operands and made.type is old.type and made.subject is old.subject
        return value if unchanged else ConstantExpression(made)

    def _odd_constant(self, value: Value, type: Type) -> Value:
        elements = value.elements if isinstance(value, ConstantAggregate) else [value]
        if _holds_pointers(value.type):
            raise self.refusal(value.type, "which an initialiser or an aggregate holds")
        if self.keeps_lanes(value.type):
            padding: list[Value] = [zero_of(scalar_of(type))] * (lanes_of(type) - len(elements))
            kept = [self.constant(element) for element in elements] + padding
            return ConstantAggregate(type, kept) if isinstance(type, VectorType) else kept[0]
        bits = 0
        for element in reversed(elements):
            if not isinstance(element, (ConstantInt, ConstantFloat, Undefined)):
                raise self.refusal(value.type, "which a constant expression uses")
            number = element.value if isinstance(element, ConstantInt) else 0
            bits = bits << scalar_width(value.type) | (
                element.bits if isinstance(element, ConstantFloat) else number
            )
        return self._from_bits(type, bits)

    def _from_bits(self, type: Type, bits: int) -> Value:
        if not isinstance(type, (ArrayType, VectorType)):
            return constant_of(type, bits)
        step = 8 * self.layout.size_of(type.element)
        return ConstantAggregate(
            type, [self._from_bits(type.element, bits >> step * at) for at in range(type.length)]
        )

    def check_indices(self, type: Type, operands: list[Value]) -> None:
        """Refuses a `getelementptr` that picks a lane which the stored form lacks."""
        for index in operands[2:]:
            if isinstance(type, StructType) and isinstance(index, ConstantInt):
                type = type.members[index.value]
            elif isinstance(type, ArrayType):
                type = type.element
            elif self.sizes.odd(type) and (lanes_of(type) == 1 or not self.keeps_lanes(type)):
                raise self.refusal(type, "whose lanes are addressed")


def _holds_pointers(type: Type) -> bool:
    """Whether it is a vector of several pointers, which is stored as their addresses."""
    return lanes_of(type) > 1 and isinstance(scalar_of(type), PointerType)


def _shaped(scalar: Type, length: int) -> Type:
    return scalar if length == 1 else vector_of(scalar, length)


def _units(type: Type) -> tuple[Type, int]:
    return (type.element, type.length) if isinstance(type, ArrayType) else (type, 1)


def _innermost_element(type: Type) -> Type:
    while isinstance(type, ArrayType):
        type = type.element
    return type
