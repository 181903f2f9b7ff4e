"""Reads the table of types."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mapdb import limits
from mapdb.errors import LimitError
from mapdb.generated.record_codes import TYPE_RECORD_BACK
from mapdb.llvm import types
from mapdb.llvm.bitcode.reading.bitstream import END_OF_BLOCK, Bitstream
from mapdb.llvm.bitcode.reading.faults import UnfamiliarBitcodeError, damaged
from mapdb.llvm.module import Module
from mapdb.llvm.types import PLAIN_TYPES, WIDEST_INTEGER, FunctionType, StructType, Type

if TYPE_CHECKING:
    from mypy_extensions import i64

_ADDRESS_SPACES: Final = 1 << 24
# Records can refer to one long thing many times. The module may grow by this much for each byte, and a base.
_ALLOWANCE_PER_BYTE: Final = 16
_BASE_ALLOWANCE: Final = 1 << 20


class Extent:
    """How deep a type or constant is nested, and how many parts it has when it is spelt out."""

    __slots__ = ("depth", "size")

    def __init__(self) -> None:
        self.depth = 0
        self.size = 1

    def include(self, part: Extent | None) -> None:
        self.size += 1 if part is None else part.size
        self.depth = max(self.depth, 1 if part is None else part.depth + 1)
        if self.depth > limits.NESTING:
            raise LimitError(f"a type or constant is nested more than {limits.NESTING} levels deep")
        if self.size > limits.CONSTANT_ELEMENTS:
            raise LimitError(f"a type or constant has more than {limits.CONSTANT_ELEMENTS} parts")


class TypeReader(Bitstream):
    def __init__(self, data: bytes) -> None:
        super().__init__(data)
        self.module = Module()
        # The major version of the LLVM that wrote the file.
        self.llvm = 0
        self.typed_pointers = False
        self.types: list[Type] = []
        self._allowance = _BASE_ALLOWANCE + _ALLOWANCE_PER_BYTE * len(data)
        self._opaque_pointers = False
        self._awaited_structs: dict[int, StructType] = {}
        self._type_extents: dict[Type, Extent] = {}
        self._extent = Extent()
        self._type_name = ""

    def spend(self, amount: int) -> None:
        """Counts memory or work that the size of the record at hand does not bound."""
        self._allowance -= amount
        if self._allowance < 0:
            raise LimitError("the bitcode unfolds to far more than a module of this size should")

    def type_at(self, number: i64) -> Type:
        if number >= len(self.types):
            raise damaged("a record names a type that is not there")
        return self.types[number]

    def take_type(self) -> Type:
        return self.type_at(self.take())

    def take_signature(self) -> FunctionType:
        signature = self.take_type()
        if not isinstance(signature, FunctionType):
            raise damaged("a function has the type of something else")
        return signature

    def pointer(self, pointee: Type, space: int) -> Type:
        return types.pointer_to(pointee if self.typed_pointers else None, space)

    def read_types(self) -> None:
        while (code := self.next_record()) != END_OF_BLOCK:
            record = TYPE_RECORD_BACK.get(code, "")
            if record == "struct_name":
                self._type_name = self.rest_as_text()
            elif record == "named_struct" or record == "opaque":
                self.types.append(self._named_struct(record == "opaque"))
            elif record != "count":
                self._extent = Extent()
                self.types.append(self._unnamed_type(record))
                self._type_extents[self.types[-1]] = self._extent
        if self._awaited_structs:
            raise damaged("a type is used but never defined")
        if self.typed_pointers and self._opaque_pointers:
            raise UnfamiliarBitcodeError("both typed and opaque pointers")

    def _named_struct(self, opaque: bool) -> Type:
        packed = self.take() != 0
        members: list[Type] = []
        while self.left:
            self._extent = Extent()
            members.append(self._part())
        struct = self._awaited_structs.pop(len(self.types), None) or StructType("")
        struct.name, self._type_name = self._type_name, ""
        if not opaque:
            struct.define(tuple(members), packed)
        self.module.structs.append(struct)
        return struct

    def _unnamed_type(self, record: str) -> Type:
        if record in PLAIN_TYPES:
            return PLAIN_TYPES[record]
        if record == "integer":
            width = self.take()
            if not 0 < width <= WIDEST_INTEGER:
                raise damaged(f"an integer type has {width} bits")
            return types.integer(width)
        if record == "pointer":
            self.typed_pointers = True
            return types.pointer_to(self._part(), address_space(self.take_or_zero()))
        if record == "opaque_pointer":
            self._opaque_pointers = True
            return types.pointer_to(None, address_space(self.take()))
        if record == "array" or record == "vector":
            length, element = self.take_wide(), self._part()
            if self.take_or_zero():
                raise UnfamiliarBitcodeError("a scalable vector")
            return types.array_of(element, length) if record == "array" else types.vector_of(element, length)
        if record == "literal_struct":
            packed = self.take() != 0
            return types.struct_of(self._parts(), packed)
        if record == "function":
            variadic = self.take() != 0
            return types.function_of(self._part(), self._parts(), variadic)
        if record == "target":
            return self._target_type()
        raise UnfamiliarBitcodeError(f"the type {record or 'of an unknown record'}")

    def _target_type(self) -> Type:
        name, self._type_name = self._type_name, ""
        count: int = self.take()
        parts = [self._part() for _ in range(count)]
        return types.target_type(name, tuple(parts), tuple(self.rest()))

    def _part(self) -> Type:
        """Only a struct with an identity can be used before it is defined."""
        number = self.take()
        if number < len(self.types):
            part = self.types[number]
        else:
            part = self._awaited_structs.setdefault(number, StructType(""))
        self._extent.include(self._type_extents.get(part))
        return part

    def _parts(self) -> tuple[Type, ...]:
        parts: list[Type] = []
        while self.left:
            parts.append(self._part())
        return tuple(parts)


def address_space(field: int) -> int:
    if field >= _ADDRESS_SPACES:
        raise damaged(f"there is no address space {field}")
    return field
