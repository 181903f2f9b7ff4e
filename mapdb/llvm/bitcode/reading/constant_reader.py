"""Reads constants, and keeps the numbered values that records refer to."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mapdb import limits
from mapdb.errors import LimitError
from mapdb.generated import keyword_codes as codes
from mapdb.generated.record_codes import CONSTANT_RECORD_BACK
from mapdb.llvm.bitcode.reading import fields
from mapdb.llvm.bitcode.reading.attribute_reader import AttributeReader
from mapdb.llvm.bitcode.reading.bitstream import END_OF_BLOCK, as_bytes, as_text
from mapdb.llvm.bitcode.reading.faults import UnfamiliarBitcodeError, damaged
from mapdb.llvm.bitcode.reading.type_reader import Extent
from mapdb.llvm.instructions import ConstantExpression, Instruction
from mapdb.llvm.types import I32, ArrayType, FloatType, IntegerType, Type, VectorType
from mapdb.llvm.values import (
    ConstantAggregate,
    ConstantBytes,
    ConstantFloat,
    ConstantInt,
    ConstantNull,
    InlineAssembly,
    Undefined,
    Value,
)

if TYPE_CHECKING:
    from mypy_extensions import i64


class Unfinished(Value):
    """Stands for a constant whose parts may come later in the block."""

    __slots__ = ("constant", "numbers", "parts")

    def __init__(self, constant: Value, parts: list[Value], numbers: list[int]) -> None:
        super().__init__(constant.type)
        self.constant = constant
        # The constant's own list, which gets the values with these numbers.
        self.parts = parts
        self.numbers = numbers


class ConstantReader(AttributeReader):
    def __init__(self, data: bytes) -> None:
        super().__init__(data)
        self.values: list[Value] = []
        # Every function lists its own constants, and one object for each number is enough.
        self._numbers: dict[Type, dict[int, Value]] = {}
        self._constant_extents: dict[Value, Extent] = {}

    def value_at(self, number: i64) -> Value:
        if number >= len(self.values):
            raise damaged("a record names a value that is not there")
        return self.values[number]

    def read_constants(self) -> None:
        first = len(self.values)
        type: Type = I32
        while (code := self.next_record()) != END_OF_BLOCK:
            record = CONSTANT_RECORD_BACK.get(code, "")
            if record == "set_type":
                type = self.take_type()
            else:
                self.values.append(self._constant(record, type))
        for number in range(first, len(self.values)):
            self._finished(number, 0)

    def _finished(self, number: int, depth: int) -> Value:
        value = self.value_at(number)
        if not isinstance(value, Unfinished):
            return value
        if depth > limits.NESTING:
            raise LimitError(f"a constant is nested more than {limits.NESTING} levels deep")
        extent = Extent()
        for part_number in value.numbers:
            part = self._finished(part_number, depth + 1)
            extent.include(self._constant_extents.get(part))
            value.parts.append(part)
        self._constant_extents[value.constant] = extent
        self.values[number] = value.constant
        return value.constant

    def _constant(self, record: str, type: Type) -> Value:
        if record == "integer" and isinstance(type, IntegerType):
            return self._number(type, fields.signed(self.take_wide()))
        if record == "wide_integer" and isinstance(type, IntegerType):
            return self._number(type, fields.wide_number(self.rest()))
        if record == "float" and isinstance(type, FloatType):
            return self._number(type, self.take_wide())
        if record == "null":
            return self._number(type, 0) if isinstance(type, (IntegerType, FloatType)) else ConstantNull(type)
        if record == "undef" or record == "poison":
            return Undefined(type, record == "poison")
        if record == "aggregate":
            aggregate = ConstantAggregate(type, [])
            return Unfinished(aggregate, aggregate.elements, self.small_fields())
        if record == "data" and isinstance(type, (ArrayType, VectorType)):
            return self._data_constant(type, type.element)
        if record == "string" or record == "c_string":
            return ConstantBytes(type, self.rest_as_bytes() + (b"\0" if record == "c_string" else b""))
        if record == "inline_assembly":
            self.take_signature()
            flags = fields.names_in(codes.ASSEMBLY_MASK, self.take())
            return InlineAssembly(type, self._counted_text(), self._counted_text(), flags)
        made = Instruction(record, type, [])
        numbers = self._describe_expression(made)
        return Unfinished(ConstantExpression(made), made.operands, numbers)

    def _number(self, type: Type, bits: int) -> Value:
        known = self._numbers.get(type)
        if known is None:
            known = self._numbers[type] = {}
        number = known.get(bits)
        if number is None:
            if isinstance(type, IntegerType):
                self.spend(type.width // fields.WORD_BITS)
                number = ConstantInt(type, bits)
            elif isinstance(type, FloatType):
                number = ConstantFloat(type, bits & ((1 << type.width) - 1))
            else:
                raise damaged("a constant is a number, and its type is not")
            known[bits] = number
        return number

    def _data_constant(self, type: Type, element: Type) -> Value:
        elements: list[Value] = []
        while self.left:
            elements.append(self._number(element, self.take_wide()))
        made = ConstantAggregate(type, elements)
        extent = self._constant_extents[made] = Extent()
        extent.size += len(elements)
        return made

    def _counted_text(self) -> str:
        count: int = self.take()
        return as_text(as_bytes([self.take() for _ in range(count)]))

    def _describe_expression(self, made: Instruction) -> list[int]:
        """Turns the name of its record into the operation, and gives the numbers of the operands."""
        record = made.op
        if record.endswith("getelementptr"):
            return self._describe_element_pointer(made)
        if record == "cast":
            made.op = fields.keyword(codes.CAST_BACK, self.take(), "the cast")
            return [self._after_type()]
        if record == "binary":
            made.op = fields.binary_operation(self.take(), made.type)
            numbers: list[int] = [self.take(), self.take()]
            made.flags = fields.flags_of(made.op, self.take_or_zero())
            return numbers
        if record == "unary":
            made.op = fields.keyword(codes.UNARY_OPERATION_BACK, self.take(), "operation")
            return [self.take()]
        if record == "compare":
            numbers = [self._after_type(), self.take()]
            made.op, made.predicate = fields.comparison(self.take())
            return numbers
        if record == "select" or record == "shufflevector":
            return [self.take(), self.take(), self.take()]
        if record == "resizing_shufflevector":
            made.op = "shufflevector"
            return [self._after_type(), self.take(), self.take()]
        if record == "extractelement":
            return [self._after_type(), self._after_type()]
        if record == "insertelement":
            return [self.take(), self.take(), self._after_type()]
        raise UnfamiliarBitcodeError(f"the constant {record or 'of an unknown record'}")

    def _describe_element_pointer(self, made: Instruction) -> list[int]:
        """The model leaves out `inrange`, which is only a promise."""
        record = made.op
        made.op = "getelementptr"
        made.subject = self.take_type()
        if record == "old_inrange_getelementptr":
            made.flags = fields.flags_of(made.op, self.take() & codes.ADDRESS_MASK["inbounds"])
        elif record == "old_inbounds_getelementptr":
            made.flags = ("inbounds",)
        elif record != "old_getelementptr":
            made.flags = fields.flags_of(made.op, self.take())
        if record == "inrange_getelementptr":
            if self.take() > fields.WORD_BITS:
                raise UnfamiliarBitcodeError("a range of very wide integers")
            self.take_wide()
            self.take_wide()
        numbers = [self._after_type()]
        while self.left:
            numbers.append(self._after_type())
        return numbers

    def _after_type(self) -> int:
        self.take_type()
        return self.take()
