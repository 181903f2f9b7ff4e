"""The table of every OpenCL C type that a rule names, and of the handles among them."""

from mapdb.generate.plugin.source import boolean, braced, identifier, new_file, table, wrapped
from mapdb.generate.writer import Writer, c_string
from mapdb.llvm import types as llvm
from mapdb.llvm.handles import handle_space
from mapdb.mangling.codes import Codes
from mapdb.mangling.ctype import SCALAR_NAMES, CType, simple
from mapdb.translate.erasure import llvm_type, spv_ir_struct

ORIGIN = "the types of the rules"
FORMS = {
    llvm.VOID: "Void",
    llvm.HALF: "Half",
    llvm.BFLOAT: "BFloat",
    llvm.FLOAT: "Float",
    llvm.DOUBLE: "Double",
}


class TypeTable:
    def __init__(self, codes: Codes) -> None:
        self.codes = codes
        # The enumerator of each type, which is its index. A type's parts come before it.
        self.names: dict[CType, str] = {}
        self.handles: dict[llvm.TargetType, int] = {}
        for name in SCALAR_NAMES:
            self.name_of(simple(name))

    def name_of(self, type: CType) -> str:
        if type not in self.names:
            for part in (type.element, *type.parameters):
                if part is not type:
                    self.name_of(part)
            words = type.text.replace("*", " ptr").replace("...", "variadic").replace("^", "block")
            name = identifier(words.strip("_])"))
            self.names[type] = f"{name}_{len(self.names)}" if name in self.names.values() else name
        return self.names[type]

    def files(self) -> dict[str, str]:
        header = new_file("The index of each type in `CTypes`.", ORIGIN, header=True)
        header.line("namespace mapdb {", "")
        header.listing("enum TypeIndex : unsigned {", self.names.values(), "};")
        header.line("", "} // namespace mapdb")
        return {"TypeIndex.h": header.text(), "TypeTable.cpp": self._source()}

    def _source(self) -> str:
        rows = [self._row(type) for type in self.names]
        writer = new_file("OpenCL C's types.", ORIGIN, "Tables.h", "TypeIndex.h")
        writer.line("namespace mapdb {", "namespace {", "")
        self._write_handles(writer)
        writer.line("", f"extern const CType AllTypes[{len(rows)}];")
        for type, name in self.names.items():
            if type.parameters:
                parts = [self._address(each) for each in type.parameters]
                wrapped(writer, f"constexpr const CType *{name}_parameters[] = {{", parts, "};")
        table(writer, "constexpr CType AllTypes", rows)
        writer.line("", "// Some are only read: C++ has more types than OpenCL C.")
        scalars = [(code, simple(name.partition(" as ")[0])) for name, code in self.codes.scalars.items()]
        table(
            writer,
            "constexpr ScalarCode AllScalarCodes",
            ([c_string(code), self._address(type)] for code, type in scalars),
        )
        writer.line("", "} // namespace", "")
        writer.line(
            "constexpr Span<Handle> Handles = AllHandles;", "constexpr Span<CType> CTypes = AllTypes;"
        )
        writer.line("constexpr Span<ScalarCode> ScalarCodes = AllScalarCodes;", "", "} // namespace mapdb")
        return writer.text()

    def _write_handles(self, writer: Writer) -> None:
        rows = []
        for handle, index in self.handles.items():
            if handle.integers:
                writer.line(f"constexpr unsigned Integers{index}[] = {braced(handle.integers)};")
            integers = f"Integers{index}" if handle.integers else "{}"
            struct = c_string(spv_ir_struct(handle).name)
            rows.append(
                [
                    c_string(handle.name),
                    boolean(bool(handle.types)),
                    integers,
                    str(handle_space(handle)),
                    struct,
                ]
            )
        table(writer, "constexpr Handle AllHandles", rows)

    def _address(self, type: CType) -> str:
        return f"&AllTypes[{self.names[type]}]"

    def _row(self, type: CType) -> list[str]:
        kind = f"CType::{type.kind.capitalize()}"
        if type.element is type:
            return [kind, *self._simple(type)]
        size = (
            type.space if type.kind == "pointer" else type.length if type.kind in ("vector", "array") else 0
        )
        row = [kind, "CType::None", "{}", "{}", str(size), self._address(type.element)]
        if type.kind in ("pointer", "block"):
            row += [boolean(type.const), boolean(type.volatile)]
        return [*row, "nullptr", f"{self.names[type]}_parameters"] if type.parameters else row

    def _simple(self, type: CType) -> list[str]:
        code = self.codes.scalars[type.name] if type.kind == "scalar" else self.codes.source_name(type.name)
        names, erased = [c_string(type.text), c_string(code)], llvm_type(type)
        if isinstance(erased, llvm.TargetType):
            handle = f"&AllHandles[{self.handles.setdefault(erased, len(self.handles))}]"
            return ["CType::Opaque", *names, "0", "nullptr", "false", "false", handle]
        if isinstance(erased, llvm.IntegerType):
            return ["CType::Unsigned" if type.name[0] == "u" else "CType::Signed", *names, str(erased.width)]
        if erased is None:
            return ["CType::Struct" if type.kind == "named" else "CType::None", *names]
        return [f"CType::{FORMS[erased]}", *names]
