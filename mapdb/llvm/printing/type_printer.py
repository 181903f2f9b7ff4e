"""Prints types, and the attributes that may hold them."""

from __future__ import annotations

from mapdb import limits
from mapdb.errors import LimitError
from mapdb.llvm.attributes import downgrade_attributes
from mapdb.llvm.dialect import BUILT_IN_LLVM, Dialect
from mapdb.llvm.handles import spelled
from mapdb.llvm.printing.names import Namespace, quoted
from mapdb.llvm.types import (
    VOID,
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
        self.spv_ir = spv_ir
        self.llvm = BUILT_IN_LLVM if dialect is None else dialect.llvm
        self.depth = 0
        # The structs with an identity that have been printed, and so need a definition.
        self.structs: list[StructType] = []
        self._struct_names = Namespace(".", -1)
        self._opaque_structs: dict[str, str] = {}
        self._type_texts: dict[Type, str] = {}

    def enter(self) -> None:
        """Counts one more level of nesting. The caller lowers `depth` again."""
        self.depth += 1
        if self.depth > limits.NESTING:
            raise LimitError(f"a type or constant is nested more than {limits.NESTING} levels deep")

    def type(self, type: Type) -> str:
        text = self._type_texts.get(type)
        if text is None:
            self.enter()
            text = type.keyword or self._composite(self.spelled(type))
            self.depth -= 1
            if len(text) > limits.CONSTANT_ELEMENTS:
                raise LimitError(f"a type takes more than {limits.CONSTANT_ELEMENTS} characters to spell out")
            self._type_texts[type] = text
        return text

    def spelled(self, type: Type) -> Type:
        if isinstance(type, TargetType) and self.dialect is not None and type.name.startswith("spirv."):
            return spelled(type, self.dialect, self.spv_ir)
        return type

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
        pointee = type.pointee
        if not (pointee is not None if self.dialect is None else self.dialect.typed_pointers):
            return f"ptr{space}"
        return f"{'i8' if pointee is None or pointee is VOID else self.type(pointee)}{space}*"

    def _struct_name(self, struct: StructType) -> str:
        # A handle's struct may be there both as the module's own and as the dialect's.
        if struct.opaque and struct.name in self._opaque_structs:
            return self._opaque_structs[struct.name]
        name = "%" + self._struct_names.claim(struct.name)
        if struct.opaque and struct.name.startswith(("opencl.", "spirv.")):
            self._opaque_structs[struct.name] = name
        self.structs.append(struct)
        return name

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
