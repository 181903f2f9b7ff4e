"""Numbers the types that a module uses, and writes their table."""

from __future__ import annotations

from mapdb.errors import UnsupportedError
from mapdb.generated.record_codes import TYPE_RECORD, TYPE_RECORD_SINCE
from mapdb.llvm.bitcode.writing.bitstream import BitWriter
from mapdb.llvm.fitting.written_types import WrittenTypes
from mapdb.llvm.printing.names import Namespace
from mapdb.llvm.types import (
    ArrayType,
    FunctionType,
    IntegerType,
    PointerType,
    StructType,
    TargetType,
    Type,
    VectorType,
)


class TypeTable:
    """A type's record follows those of its parts, except that a named struct may be used before its own."""

    def __init__(self, written: WrittenTypes) -> None:
        self.written = written
        # For the model's types, and for those that the dialect writes, in the table's order.
        self._model_ids: dict[Type, int] = {}
        self._ids: dict[Type, int] = {}

    def id_of(self, type: Type) -> int:
        id = self._model_ids.get(type)
        if id is None:
            written = self.written.of(type)
            waiting = [written]
            while waiting:
                self._add(waiting.pop(), waiting)
            id = self._model_ids[type] = self._ids[written]
        return id

    def _add(self, type: Type, waiting: list[Type]) -> None:
        """Named structs among the parts wait, since they may form cycles or chains of any length."""
        if type in self._ids:
            return
        for part in self._parts_of(type):
            if isinstance(part, StructType) and not part.literal:
                waiting.append(part)
            else:
                self._add(part, waiting)
        self._ids[type] = len(self._ids)

    def _parts_of(self, type: Type) -> list[Type]:
        if isinstance(type, PointerType):
            return [] if type.pointee is None else [type.pointee]
        if isinstance(type, (VectorType, ArrayType)):
            return [type.element]
        if isinstance(type, StructType):
            return [self.written.of(member) for member in type.members]
        if isinstance(type, FunctionType):
            return [type.result, *type.parameters]
        return list(type.types) if isinstance(type, TargetType) else []

    def write(self, stream: BitWriter) -> None:
        stream.enter("types")
        stream.record(TYPE_RECORD["count"], [len(self._ids)])
        struct_names = Namespace(".", -1)
        for type in self._ids:
            if isinstance(type, StructType) and type.name:
                stream.text_record(TYPE_RECORD["struct_name"], struct_names.unique(type.name))
            elif isinstance(type, TargetType):
                self._check_target_type(type)
                stream.text_record(TYPE_RECORD["struct_name"], type.name)
            name, operands = _record_of(type, [self._ids[part] for part in self._parts_of(type)])
            stream.record(TYPE_RECORD[name], operands)
        stream.leave()

    def _check_target_type(self, type: TargetType) -> None:
        since = TYPE_RECORD_SINCE["target"]
        if self.written.dialect.llvm < since:
            raise UnsupportedError(f'the type target("{type.name}") needs --dialect llvm{since} or later')


def _record_of(type: Type, parts: list[int]) -> tuple[str, list[int]]:
    if isinstance(type, IntegerType):
        return "integer", [type.width]
    if isinstance(type, PointerType):
        return "pointer" if parts else "opaque_pointer", [*parts, type.space]
    if isinstance(type, VectorType):
        return "vector", [type.length, *parts]
    if isinstance(type, ArrayType):
        return "array", [type.length, *parts]
    if isinstance(type, StructType):
        name = "literal_struct" if type.literal else "opaque" if type.opaque else "named_struct"
        return name, [int(type.packed), *parts]
    if isinstance(type, FunctionType):
        return "function", [int(type.variadic), *parts]
    if isinstance(type, TargetType):
        return "target", [len(parts), *parts, *type.integers]
    return type.keyword, []
