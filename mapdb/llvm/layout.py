"""The sizes and alignments of types, in bytes, by a module's data layout."""

from __future__ import annotations

from typing import Final

from mapdb.errors import InputError
from mapdb.llvm.module import Module
from mapdb.llvm.types import (
    ArrayType,
    FloatType,
    IntegerType,
    PointerType,
    StructType,
    TargetType,
    Type,
    VectorType,
)

# What SPIR's layout says, for a module that states none.
_SPIR: Final = "i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024"


def _rounded_up(size: int, alignment: int) -> int:
    return -(-size // alignment) * alignment


class DataLayout:
    __slots__ = ("_alignments", "_measures", "_offsets", "_pointers", "big_endian")

    def __init__(self, module: Module) -> None:
        self.big_endian = False
        # In bits, by kind and width.
        self._alignments: dict[str, dict[int, int]] = {
            "i": {1: 8, 8: 8, 16: 16, 32: 32, 64: 32},
            "f": {},
            "v": {},
        }
        # Width and alignment in bits, by address space.
        width = 64 if module.data_layout else module.pointer_width()
        self._pointers = {0: (width, width)}
        self._measures: dict[Type, tuple[int, int]] = {}
        self._offsets: dict[Type, list[int]] = {}
        for entry in (module.data_layout or _SPIR).split("-"):
            self._read_entry(entry[:1], entry[1:].split(":"))

    def _read_entry(self, kind: str, fields: list[str]) -> None:
        if kind == "E":
            self.big_endian = True
        elif all(field.isdecimal() for field in fields[1:]) and (fields[0] or "0").isdecimal():
            if kind == "p" and len(fields) > 2:
                self._pointers[int(fields[0] or "0")] = (int(fields[1]), int(fields[2]))
            elif kind in self._alignments and len(fields) > 1:
                self._alignments[kind][int(fields[0] or "0")] = int(fields[1])

    def size_of(self, type: Type) -> int:
        """The distance between elements of an array, so with padding."""
        return self._measure(type)[0]

    def align_of(self, type: Type) -> int:
        return self._measure(type)[1]

    def member_offsets(self, struct: StructType) -> list[int]:
        self._measure(struct)
        return self._offsets[struct]

    def store_size_of(self, type: Type) -> int:
        """The bytes that a store writes."""
        if isinstance(type, (ArrayType, StructType)):
            return self.size_of(type)
        return (self._bits(type) + 7) // 8

    def _bits(self, type: Type) -> int:
        if isinstance(type, (IntegerType, FloatType)):
            return type.width
        if isinstance(type, VectorType):
            return type.length * self._bits(type.element)
        return self._pointer(type)[0]

    def _pointer(self, type: Type) -> tuple[int, int]:
        if isinstance(type, PointerType):
            return self._pointers.get(type.space, self._pointers[0])
        if isinstance(type, TargetType):
            return self._pointers[0]
        raise InputError(f"the type {type.keyword or 'of a function'} has no size")

    def _measure(self, type: Type) -> tuple[int, int]:
        """Measures the parts first, without recursion."""
        waiting = [type]
        opened: set[Type] = set()
        while type not in self._measures:
            current = waiting[-1]
            parts = [part for part in _parts(current) if part not in self._measures]
            if not parts:
                self._measures[waiting.pop()] = self._measure_from_parts(current)
            elif current in opened:
                raise InputError("a type contains itself")
            else:
                opened.add(current)
                waiting += parts
        return self._measures[type]

    def _measure_from_parts(self, type: Type) -> tuple[int, int]:
        if isinstance(type, ArrayType):
            size, alignment = self._measures[type.element]
            return size * type.length, alignment
        if isinstance(type, StructType):
            return self._measure_struct(type)
        alignment = max(self._alignment_bits(type) // 8, 1)
        return _rounded_up(self.store_size_of(type), alignment), alignment

    def _measure_struct(self, struct: StructType) -> tuple[int, int]:
        if struct.opaque:
            raise InputError(f"the opaque type %{struct.name} has no size")
        offsets: list[int] = []
        end, strictest = 0, 1
        for member in struct.members:
            size, alignment = self._measures[member]
            if not struct.packed:
                end = _rounded_up(end, alignment)
                strictest = max(strictest, alignment)
            offsets.append(end)
            end += size
        self._offsets[struct] = offsets
        return _rounded_up(end, strictest), strictest

    def _alignment_bits(self, type: Type) -> int:
        bits = self._bits(type)
        if isinstance(type, IntegerType):
            stated = self._alignments["i"]
            return stated[min((width for width in stated if width >= bits), default=max(stated))]
        if isinstance(type, (FloatType, VectorType)):
            natural = 1 << (bits - 1).bit_length()
            return self._alignments["f" if isinstance(type, FloatType) else "v"].get(bits, natural)
        return self._pointer(type)[1]


def _parts(type: Type) -> tuple[Type, ...]:
    if isinstance(type, ArrayType):
        return (type.element,)
    return type.members if isinstance(type, StructType) else ()
