"""Checks types, and compares them as the LLVM that reads the module will."""

from __future__ import annotations

from typing import Final

from mapdb import limits
from mapdb.errors import InputError, LimitError
from mapdb.llvm import types
from mapdb.llvm.dialect import BUILT_IN_LLVM, Dialect
from mapdb.llvm.types import (
    I8,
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
    def __init__(self, dialect: Dialect | None, spv_ir: bool) -> None:
        self.dialect = dialect
        self.spv_ir = spv_ir
        self.llvm = BUILT_IN_LLVM if dialect is None else dialect.llvm
        self.typed_pointers = dialect is not None and dialect.typed_pointers
        # Whether every rule that applies to what has been met is known here.
        self.complete = True
        self._written: dict[Type, Type] = {}
        self._handle_structs: dict[str, Type] = {}
        self._unchecked_structs: list[StructType] = []
        self._sized: dict[Type, bool] = {}
        self._depth = 0

    def written(self, type: Type) -> Type:
        """The type that LLVM sees, with the dialect's pointers and handles. Checks it the first time."""
        found = self._written.get(type)
        if found is None:
            self._depth += 1
            if self._depth > limits.NESTING:
                raise LimitError(f"a type is nested more than {limits.NESTING} levels deep")
            found = self._written[type] = self._rebuilt(type)
            self._depth -= 1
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

    def _rebuilt(self, type: Type) -> Type:
        if isinstance(type, PointerType):
            return self._pointer(type)
        if isinstance(type, VectorType):
            lane = self.written(type.element)
            if (
                not isinstance(lane, (IntegerType, FloatType, PointerType))
                or not 0 < type.length <= _MOST_LANES
            ):
                raise invalid(f"there is no vector type {described(type)}")
            return types.vector_of(lane, type.length)
        if isinstance(type, ArrayType):
            return types.array_of(self._member(type.element), type.length)
        if isinstance(type, StructType):
            return self._struct(type)
        if isinstance(type, FunctionType):
            return self._signature(type)
        if isinstance(type, TargetType):
            return self._target(type)
        if isinstance(type, IntegerType) and not 0 < type.width <= WIDEST_INTEGER:
            raise invalid(f"there is no integer type of {type.width} bits")
        if type is TOKEN:
            self.complete = False
        return type

    def _pointer(self, type: PointerType) -> Type:
        if type.space >= _ADDRESS_SPACES:
            raise invalid(f"there is no address space {type.space}")
        pointee = I8 if type.pointee is None or type.pointee is VOID else self.written(type.pointee)
        if pointee is LABEL or pointee is METADATA:
            raise invalid(f"nothing can point to {pointee.keyword}")
        return types.pointer_to(pointee if self.typed_pointers else None, type.space)

    def _member(self, type: Type) -> Type:
        if type is VOID or type is LABEL or type is METADATA or isinstance(type, FunctionType):
            raise invalid(f"an array or struct cannot hold {described(type)}")
        return self.written(type)

    def _struct(self, type: StructType) -> Type:
        if type.literal:
            return types.struct_of(tuple([self._member(member) for member in type.members]), type.packed)
        if type.opaque and type.name.startswith(("opencl.", "spirv.")):
            # A handle's struct may be there both as the module's own and as the dialect's.
            return self._handle_structs.setdefault(type.name, type)
        self._unchecked_structs.append(type)
        return type

    def _signature(self, type: FunctionType) -> Type:
        if type.result is LABEL or type.result is METADATA or isinstance(type.result, FunctionType):
            raise invalid(f"a function cannot return {described(type.result)}")
        for parameter in type.parameters:
            if parameter is VOID or parameter is LABEL or isinstance(parameter, FunctionType):
                raise invalid(f"a function cannot take {described(parameter)}")
        parameters = tuple([self.written(parameter) for parameter in type.parameters])
        return types.function_of(self.written(type.result), parameters, type.variadic)

    def _target(self, type: TargetType) -> Type:
        if not type.name.startswith("spirv.") or type.name in _NO_HANDLES:
            self.complete = False
        elif self.dialect is not None:
            from mapdb.llvm.handles import spelled

            spelling = spelled(type, self.dialect, self.spv_ir)
            if spelling is not type:
                return self.written(spelling)
        if any([number >> 32 for number in type.integers]):
            raise invalid(f"a number in {described(type)} has more than 32 bits")
        return types.target_type(type.name, tuple([self.written(part) for part in type.types]), type.integers)

    def check_structs(self) -> None:
        """Their members wait until now, since structs can hold each other to any depth."""
        while self._unchecked_structs:
            struct = self._unchecked_structs.pop()
            for member in struct.members:
                self._member(member)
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
