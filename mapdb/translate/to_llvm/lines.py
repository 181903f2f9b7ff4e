"""Turns OpLine alone into `!dbg` attachments, with the least debug information that LLVM needs for them."""

from __future__ import annotations

from typing import Final

from mapdb.errors import InputError, UnsupportedError
from mapdb.llvm.module import Function
from mapdb.llvm.values import FieldValue, MetadataNode
from mapdb.spirv.module import Instruction as Step
from mapdb.translate.to_llvm.context import Context

Location = dict[str, MetadataNode]

_LAST_COLUMN: Final = 0xFFFF
_WARN_ON_CONFLICT: Final = 2
_KEEP_LARGEST: Final = 7


def _node(kind: str, fields: dict[str, FieldValue], distinct: bool = False) -> MetadataNode:
    node = MetadataNode([], kind, distinct)
    node.fields = {name: value for name, value in fields.items() if value}
    return node


def is_debug_set(context: Context, name: str) -> bool:
    known = context.options.grammar.instruction_set(name)
    return name.startswith("NonSemantic.Shader.DebugInfo.") if known is None else known.use == "debug"


def leave_out(context: Context, step: Step) -> None:
    """Passes over an extended instruction that has no effect on the program, or refuses one that may have."""
    name = context.index.instruction_sets.get(step.operands[0])
    if name is None:
        raise InputError(f"id {step.operands[0]} is not an instruction set")
    if name == "NonSemantic.AuxData" or is_debug_set(context, name):
        # Each is read by a step of its own.
        return
    if name.startswith("NonSemantic."):
        context.options.warn(f"the instructions of {name} are left out")
    elif context.options.grammar.instruction_set(name) is not None:
        raise InputError("it cannot stand outside a function")
    else:
        raise UnsupportedError(f"mapdb does not know the instruction set {name}; --tables can add it")


class Lines:
    __slots__ = ("context", "files", "locations", "scopes", "unit")

    def __init__(self, context: Context) -> None:
        self.context = context
        self.unit: MetadataNode | None = None
        self.files: dict[int, MetadataNode] = {}
        # Within the current function: the scope for each file, and the places seen.
        self.scopes: dict[int, MetadataNode] = {}
        self.locations: dict[tuple[int, int, int], Location] = {}

    def enter(self, function: Function, line: Step | None) -> None:
        self.scopes = {}
        self.locations = {}
        if line is not None:
            self._scope(function, line.operands[0], line.operands[1])

    def location(self, function: Function, file: int, line: int, column: int) -> Location:
        found = self.locations.get((file, line, column))
        if found is None:
            scope = self._scope(function, file, line)
            found = self.locations[file, line, column] = location_in(scope, line, column)
        return found

    def _scope(self, function: Function, file: int, line: int) -> MetadataNode:
        scope = self.scopes.get(file)
        if scope is None:
            subprogram = function.metadata.get("dbg")
            if subprogram is None:
                scope = function.metadata["dbg"] = self._subprogram(function, self._file(file), line)
            else:
                fields: dict[str, FieldValue] = {"scope": subprogram, "file": self._file(file)}
                scope = _node("DILexicalBlockFile", fields)
            self.scopes[file] = scope
        return scope

    def _file(self, number: int) -> MetadataNode:
        found = self.files.get(number)
        if found is None:
            path = self.context.index.strings.get(number)
            if path is None:
                raise InputError(f"its file, id {number}, is not a string")
            folder, slash, name = path.rpartition("/")
            fields: dict[str, FieldValue] = {"filename": name or path or "unknown"}
            fields["directory"] = (folder or slash) if name else ""
            found = self.files[number] = _node("DIFile", fields)
        return found

    def _subprogram(self, function: Function, file: MetadataNode, line: int) -> MetadataNode:
        from mapdb.generated.dwarf import DI_SP_FLAG

        fields: dict[str, FieldValue] = {
            "name": function.name,
            "scope": file,
            "file": file,
            "line": line,
            "type": _node("DISubroutineType", {"types": self.context.node()}),
            "scopeLine": line,
            "spFlags": DI_SP_FLAG["DISPFlagDefinition"],
            "unit": self.unit or self._new_unit(file),
        }
        return _node("DISubprogram", fields, distinct=True)

    def _new_unit(self, file: MetadataNode) -> MetadataNode:
        from mapdb.generated.dwarf import DW_LANG, EMISSION_KIND

        context = self.context
        fields: dict[str, FieldValue] = {
            "language": DW_LANG["DW_LANG_OpenCL"],
            "file": file,
            "producer": "mapdb",
            "emissionKind": EMISSION_KIND["LineTablesOnly"],
        }
        unit = self.unit = _node("DICompileUnit", fields, distinct=True)
        declare_units(context, [unit], 4)
        return unit


def declare_units(context: Context, units: list[MetadataNode], dwarf_version: int) -> None:
    flags = [context.node(_KEEP_LARGEST, "Dwarf Version", dwarf_version)] if dwarf_version else []
    context.module.metadata["llvm.module.flags"] = [
        *flags,
        context.node(_WARN_ON_CONFLICT, "Debug Info Version", 3),
    ]
    context.module.metadata["llvm.dbg.cu"] = units


def location_in(scope: MetadataNode, line: int, column: int) -> Location:
    place = MetadataNode([], "DILocation")
    if line:
        place.fields["line"] = line
    if 0 < column <= _LAST_COLUMN:
        place.fields["column"] = column
    place.fields["scope"] = scope
    return {"dbg": place}


def locate_calls(function: Function) -> None:
    """In a function with lines, LLVM wants one on each call. Line 0 stands for none."""
    nowhere = location_in(function.metadata["dbg"], 0, 0)
    for block in function.blocks:
        for instruction in block.instructions:
            if instruction.op == "call" or instruction.op == "spirv":
                metadata = instruction.metadata
                if metadata is None or "dbg" not in metadata:
                    instruction.metadata = nowhere if metadata is None else {**nowhere, **metadata}
