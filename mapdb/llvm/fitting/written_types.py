"""The type that a dialect writes for each type of the model."""

from __future__ import annotations

from mapdb import limits
from mapdb.errors import LimitError
from mapdb.llvm.dialect import Dialect
from mapdb.llvm.handles import spelled
from mapdb.llvm.types import (
    I8,
    VOID,
    ArrayType,
    FunctionType,
    PointerType,
    StructType,
    TargetType,
    Type,
    VectorType,
    array_of,
    function_of,
    pointer_to,
    struct_of,
    target_type,
    vector_of,
)


def check_depth(depth: int) -> None:
    """`depth` counts the types or constants around the present one."""
    if depth > limits.TRANSLATED_NESTING:
        raise LimitError(f"a type or constant is nested more than {limits.TRANSLATED_NESTING} levels deep")


class WrittenTypes:
    """Two types are one in the dialect if `of` gives the same object. A named struct keeps its members."""

    __slots__ = ("_handle_structs", "_written", "dialect", "spv_ir")

    def __init__(self, dialect: Dialect, spv_ir: bool) -> None:
        self.dialect = dialect
        self.spv_ir = spv_ir
        self._written: dict[Type, Type] = {}
        self._handle_structs: dict[str, StructType] = {}

    def of(self, type: Type, depth: int = 0) -> Type:
        written = self._written.get(type)
        if written is None:
            check_depth(depth)
            written = self._written[type] = self._rebuilt(type, depth + 1)
        return written

    def _each_of(self, types: tuple[Type, ...], depth: int) -> tuple[Type, ...]:
        return tuple([self.of(type, depth) for type in types])

    def _rebuilt(self, type: Type, depth: int) -> Type:
        if isinstance(type, TargetType) and type.name.startswith("spirv."):
            type = spelled(type, self.dialect, self.spv_ir)
        if isinstance(type, PointerType):
            if not self.dialect.typed_pointers:
                return pointer_to(None, type.space)
            pointee = type.pointee
            return pointer_to(
                I8 if pointee is None or pointee is VOID else self.of(pointee, depth), type.space
            )
        if isinstance(type, VectorType):
            return vector_of(self.of(type.element, depth), type.length)
        if isinstance(type, ArrayType):
            return array_of(self.of(type.element, depth), type.length)
        if isinstance(type, FunctionType):
            parameters = self._each_of(type.parameters, depth)
            return function_of(self.of(type.result, depth), parameters, type.variadic)
        if isinstance(type, TargetType):
            return target_type(type.name, self._each_of(type.types, depth), type.integers)
        if isinstance(type, StructType) and type.literal:
            return struct_of(self._each_of(type.members, depth), type.packed)
        if isinstance(type, StructType) and type.opaque and type.name.startswith(("opencl.", "spirv.")):
            # A handle's struct may be there both as the module's own and as the dialect's.
            return self._handle_structs.setdefault(type.name, type)
        return type
