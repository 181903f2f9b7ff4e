"""Checks types, and compares them as the LLVM that reads the module will."""

from __future__ import annotations

from typing import Final

from mapdb.errors import InputError
from mapdb.llvm.dialect import Dialect
from mapdb.llvm.fitting.written_types import WrittenTypes
from mapdb.llvm.types import (
    LABEL,
    METADATA,
    TOKEN,
    VOID,
    WIDEST_INTEGER,
    ArrayType,
    FloatType,
    FunctionType,
    IntegerType,
    PointerType,
    StructType,
    TargetType,
    Type,
    VectorType,
)

_MOST_LANES: Final = (1 << 32) - 1
_LARGEST_ALIGNMENT: Final = 1 << 32
_ADDRESS_SPACES: Final = 1 << 24
# LLVM has rules of their own for these. Its other types for SPIR-V are handles.
_NO_HANDLES: Final = ("spirv.Type", "spirv.IntegralConstant", "spirv.Literal", "spirv.Padding")


def invalid(cause: str) -> InputError:
    return InputError(f"invalid LLVM IR: {cause}")


def described(type: Type) -> str:
    from mapdb.llvm.printing.type_printer import TypePrinter

    return TypePrinter(None, False).type(type)[:200]


def check_alignment(alignment: int) -> None:
    if alignment & (alignment - 1) or alignment > _LARGEST_ALIGNMENT:
        raise invalid(f"the alignment {alignment} is no power of two up to 2 ** 32")


class TypeChecker:
    def __init__(self, dialect: Dialect, spv_ir: bool) -> None:
        self._spelling = WrittenTypes(dialect, spv_ir)
        self.llvm = dialect.llvm
        self.typed_pointers = dialect.typed_pointers
        # Whether every rule that applies to what has been met is known here.
        self.complete = True
        self._written: dict[Type, Type] = {}
        self._unchecked_structs: list[StructType] = []
        self._sized: dict[Type, bool] = {}

    def written(self, type: Type) -> Type:
        """The type that LLVM sees, with the dialect's pointers and handles. Checks it the first time."""
        found = self._written.get(type)
        if found is None:
            # This refuses a type that is too deep to check by recursion.
            found = self._spelling.of(type)
            self._check_type(type)
            self._written[type] = found
        return found

    def same(self, first: Type, second: Type) -> bool:
        return first is second or self.written(first) is self.written(second)

    def expect(self, found: Type, wanted: Type, what: str) -> None:
        if found is not wanted and self.written(found) is not self.written(wanted):
            raise invalid(f"{what} has the type {described(found)}, and must have {described(wanted)}")

    def expect_pointer(self, found: Type, pointee: Type, what: str) -> None:
        pointer = self.written(found)
        if not isinstance(pointer, PointerType):
            raise invalid(f"{what} has the type {described(found)}, and must be a pointer")
        if pointer.pointee is not None and pointer.pointee is not self.written(pointee):
            raise invalid(f"{what} has the type {described(found)}, and must point to {described(pointee)}")

    def _check_type(self, type: Type) -> None:
        if isinstance(type, PointerType):
            pointee = VOID if type.pointee is None else self.written(type.pointee)
            if type.space >= _ADDRESS_SPACES or pointee is LABEL or pointee is METADATA:
                raise invalid(f"there is no pointer type {described(type)}")
        elif isinstance(type, VectorType):
            is_lane = isinstance(self.written(type.element), (IntegerType, FloatType, PointerType))
            if not (is_lane and 0 < type.length <= _MOST_LANES):
                raise invalid(f"there is no vector type {described(type)}")
        elif isinstance(type, StructType) and not type.literal:
            self._unchecked_structs.append(type)
        elif isinstance(type, (ArrayType, StructType)):
            self._check_members(type)
        elif isinstance(type, FunctionType):
            self._check_signature(type)
        elif isinstance(type, TargetType):
            self.complete = self.complete and type.name.startswith("spirv.") and type.name not in _NO_HANDLES
            if any([number >> 32 for number in type.integers]):
                raise invalid(f"a number in {described(type)} has more than 32 bits")
        elif isinstance(type, IntegerType) and not 0 < type.width <= WIDEST_INTEGER:
            raise invalid(f"there is no integer type of {type.width} bits")
        elif type is TOKEN:
            self.complete = False

    def _check_members(self, whole: Type) -> None:
        for part in _parts(whole):
            if part is VOID or part is LABEL or part is METADATA or isinstance(part, FunctionType):
                raise invalid(f"an array or struct cannot hold {described(part)}")
            self.written(part)

    def _check_signature(self, type: FunctionType) -> None:
        if type.result is LABEL or type.result is METADATA or isinstance(type.result, FunctionType):
            raise invalid(f"a function cannot return {described(type.result)}")
        self.written(type.result)
        for parameter in type.parameters:
            if parameter is VOID or parameter is LABEL or isinstance(parameter, FunctionType):
                raise invalid(f"a function cannot take {described(parameter)}")
            self.written(parameter)

    def check_structs(self) -> None:
        """Their members wait until now, since structs can hold each other to any depth."""
        while self._unchecked_structs:
            struct = self._unchecked_structs.pop()
            self._check_members(struct)
            self.is_sized(struct)

    def expect_sized(self, type: Type, what: str) -> None:
        if not isinstance(type, IntegerType) and not self.is_sized(type):
            raise invalid(f"{what} is of {described(type)}, which has no size")

    def is_sized(self, type: Type) -> bool:
        known = self._sized.get(type)
        return self._find_sized(type) if known is None else known

    def _find_sized(self, type: Type) -> bool:
        waiting = [type]
        opened: set[Type] = set()
        while waiting:
            current = waiting[-1]
            parts = _parts(current)
            unknown = [part for part in parts if part not in self._sized]
            if not unknown:
                self.written(current)
                self._sized[waiting.pop()] = _may_have_size(current) and all([self._sized[p] for p in parts])
            elif current in opened:
                raise invalid(f"the type {described(current)} holds itself")
            else:
                opened.add(current)
                waiting += unknown
        return self._sized[type]


def _parts(type: Type) -> tuple[Type, ...]:
    if isinstance(type, ArrayType):
        return (type.element,)
    return type.members if isinstance(type, StructType) else ()


def _may_have_size(type: Type) -> bool:
    if isinstance(type, StructType):
        return not type.opaque
    return isinstance(type, (IntegerType, FloatType, PointerType, VectorType, ArrayType, TargetType))
