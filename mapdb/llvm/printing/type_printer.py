"""Prints types, and the attributes that may hold them."""

from __future__ import annotations

from mapdb import limits
from mapdb.errors import LimitError
from mapdb.llvm.attributes import downgrade_attributes
from mapdb.llvm.dialect import BUILT_IN_LLVM, Dialect
from mapdb.llvm.fitting.written_types import WrittenTypes, check_depth
from mapdb.llvm.printing.names import Namespace, quoted
from mapdb.llvm.types import (
    ArrayType,
    FunctionType,
    PointerType,
    StructType,
    TargetType,
    Type,
    VectorType,
)
from mapdb.llvm.values import Attributes


class TypePrinter:
    """Without a dialect, it prints the model as it is, for a message."""

    def __init__(self, dialect: Dialect | None, spv_ir: bool) -> None:
        self.dialect = dialect
        self._written = None if dialect is None else WrittenTypes(dialect, spv_ir)
        self.llvm = BUILT_IN_LLVM if dialect is None else dialect.llvm
        self.depth = 0
        # The structs with an identity that have been printed, and so need a definition.
        self.structs: list[StructType] = []
        self._struct_names = Namespace(".", -1)
        self._type_texts: dict[Type, str] = {}

    def enter(self) -> None:
        """Counts one more level of nesting. The caller lowers `depth` again."""
        check_depth(self.depth)
        self.depth += 1

    def type(self, type: Type) -> str:
        text = self._type_texts.get(type)
        if text is None:
            written = self.spelled(type)
            if written is not type:
                return self._type_texts.setdefault(type, self.type(written))
            self.enter()
            text = type.keyword or self._composite(type)
            self.depth -= 1
            if len(text) > limits.CONSTANT_ELEMENTS:
                raise LimitError(f"a type takes more than {limits.CONSTANT_ELEMENTS} characters to spell out")
            self._type_texts[type] = text
        return text

    def spelled(self, type: Type) -> Type:
        return type if self._written is None else self._written.of(type)

    def _composite(self, type: Type) -> str:
        if isinstance(type, PointerType):
            return self._pointer(type)
        if isinstance(type, VectorType):
            return f"<{type.length} x {self.type(type.element)}>"
        if isinstance(type, ArrayType):
            return f"[{type.length} x {self.type(type.element)}]"
        if isinstance(type, StructType):
            return self.struct_body(type) if type.literal else self._struct_name(type)
        if isinstance(type, FunctionType):
            parameters = [self.type(parameter) for parameter in type.parameters] + ["..."] * type.variadic
            return f"{self.type(type.result)} ({', '.join(parameters)})"
        assert isinstance(type, TargetType)
        parts = [quoted(type.name), *[self.type(part) for part in type.types], *map(str, type.integers)]
        return f"target({', '.join(parts)})"

    def _pointer(self, type: PointerType) -> str:
        space = f" addrspace({type.space})" if type.space else ""
        return f"ptr{space}" if type.pointee is None else f"{self.type(type.pointee)}{space}*"

    def _struct_name(self, struct: StructType) -> str:
        self.structs.append(struct)
        return "%" + self._struct_names.claim(struct.name)

    def struct_body(self, struct: StructType) -> str:
        if struct.opaque:
            return "opaque"
        return braced([self.type(member) for member in struct.members], struct.packed)

    def attributes(self, attributes: Attributes | None, in_group: bool = False) -> str:
        """Each is followed by a space."""
        if not attributes:
            return ""
        ranked: list[tuple[int, str]] = []
        for name, value in downgrade_attributes(attributes, self.llvm).items():
            if isinstance(value, Type):
                ranked.append((1, f"{name}({self.type(value)}) "))
            elif name.startswith('"'):
                ranked.append(
                    (3, f"{quoted(name[1:-1])}={quoted(value)} " if value else f"{quoted(name[1:-1])} ")
                )
            elif not value:
                ranked.append((0, f"{name} "))
            elif in_group and name == "alignstack":
                ranked.append((2, f"{name}={value} "))
            else:
                ranked.append((2, f"align {value} " if name == "align" else f"{name}({value}) "))
        return "".join([text for _, text in sorted(ranked)])


def braced(members: list[str], packed: bool) -> str:
    text = f"{{ {', '.join(members)} }}" if members else "{}"
    return f"<{text}>" if packed else text
