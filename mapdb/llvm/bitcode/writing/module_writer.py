"""Writes a module that has been fitted to its dialect."""

from __future__ import annotations

from typing import Final

from mapdb.errors import MapdbError
from mapdb.generated.keyword_codes import DLL_STORAGE, FIXED_SYNC_SCOPE, LINKAGE, UNNAMED_ADDRESS, VISIBILITY
from mapdb.generated.record_codes import IDENTIFICATION_RECORD, MODULE_RECORD, SOLE_RECORD
from mapdb.llvm.bitcode.writing.bitstream import BitWriter, alignment_code, encoded
from mapdb.llvm.bitcode.writing.body_writer import BodyWriter
from mapdb.llvm.bitcode.writing.keywords import convention_code, mask_of
from mapdb.llvm.bitcode.writing.tables import Tables
from mapdb.llvm.dialect import BUILT_IN_LLVM, Dialect
from mapdb.llvm.fitting.features import OutdatedExpressionError
from mapdb.llvm.fitting.symbols import Symbols
from mapdb.llvm.fitting.written_types import WrittenTypes
from mapdb.llvm.instructions import ConstantExpression, Instruction
from mapdb.llvm.module import Alias, Function, Global, GlobalVariable, Module
from mapdb.llvm.printing.names import identifier

_MAGIC: Final = b"BC\xc0\xde"
# Operands are distances, and the names of globals are in the string table.
_MODULE_VERSION: Final = 2
# Of a variable: that its record has the type of its value, not of its address.
_EXPLICIT_TYPE: Final = 2


def write_bitcode(module: Module, dialect: Dialect, spv_ir: bool) -> bytes:
    return ModuleWriter(module, WrittenTypes(dialect, spv_ir)).write()


class ModuleWriter:
    def __init__(self, module: Module, written: WrittenTypes) -> None:
        self._module = module
        self._symbols = Symbols(module, written.dialect)
        self._functions = [function for function in module.functions if function not in self._symbols.repeats]
        self._members: list[Global] = [*module.variables, *self._functions, *module.aliases]
        self._tables = Tables(written, self._members)
        self._string_table = bytearray()
        self._sections: dict[str, int] = {}

    def write(self) -> bytes:
        self._gather()
        # What uses types and attributes is written first, and their tables are then put before it.
        contents = BitWriter(nested=True)
        self._write_contents(contents)
        stream = BitWriter()
        stream.enter("identification")
        stream.text_record(IDENTIFICATION_RECORD["producer"], f"LLVM{self._tables.llvm}.0.0-mapdb")
        stream.record(IDENTIFICATION_RECORD["epoch"], [0])
        stream.leave()
        stream.enter("module")
        stream.record(MODULE_RECORD["version"], [_MODULE_VERSION])
        self._write_tables(stream)
        stream.append(contents)
        stream.leave()
        stream.enter("string_table")
        stream.blob_record(SOLE_RECORD["string_table"], [], bytes(self._string_table))
        stream.leave()
        return _MAGIC + stream.contents()

    def _gather(self) -> None:
        """Numbers all constants and metadata, since the ids of a function's own values follow theirs."""
        tables, constants = self._tables, self._tables.constants
        for repeat, first in self._symbols.repeats.items():
            is_same = tables.types.id_of(repeat.type) == tables.types.id_of(first.type)
            cast = ConstantExpression(Instruction("bitcast", repeat.type, [first]))
            constants.ids[repeat] = constants.id_of(first if is_same else cast)
        for nodes in self._module.metadata.values():
            for node in nodes:
                tables.metadata.add(node)
        for member in self._members:
            try:
                self._gather_member(member)
            except MapdbError as error:
                raise error.within(self._place_of(member)) from None

    def _gather_member(self, member: Global) -> None:
        tables = self._tables
        tables.constants.expressions_of = tables.llvm
        for kind, node in member.metadata.items():
            tables.metadata.add_attachment(kind, node)
        if isinstance(member, GlobalVariable) and member.initializer is not None:
            tables.constants.id_of(member.initializer)
        elif isinstance(member, Alias):
            tables.constants.id_of(member.aliasee)
        elif isinstance(member, Function):
            # Instructions can say all that expressions no longer can, and every LLVM reads them.
            tables.constants.expressions_of = BUILT_IN_LLVM
            try:
                tables.add_body(member)
            except OutdatedExpressionError:
                from mapdb.llvm.outdated import expand_expressions

                expand_expressions(member, BUILT_IN_LLVM)
                tables.add_body(member)

    def _place_of(self, member: Global) -> str:
        kind = "function" if isinstance(member, Function) else "variable"
        return f"{kind} @{identifier(self._symbols.names[member] or '_')}"

    def _write_tables(self, stream: BitWriter) -> None:
        tables = self._tables
        tables.types.write(stream)
        tables.attributes.write(stream)
        if tables.bundle_tags:
            _write_names(stream, "bundle_tags", tables.bundle_tags)
        if len(tables.sync_scopes) > len(FIXED_SYNC_SCOPE):
            _write_names(stream, "sync_scopes", tables.sync_scopes)

    def _write_contents(self, stream: BitWriter) -> None:
        module, tables = self._module, self._tables
        for record, text in (
            ("triple", module.triple),
            ("data_layout", module.data_layout),
            ("source_filename", module.source_filename),
        ):
            if text:
                stream.text_record(MODULE_RECORD[record], text)
        for member in self._members:
            if member.section and member.section not in self._sections:
                self._sections[member.section] = len(self._sections) + 1
                stream.text_record(MODULE_RECORD["section_name"], member.section)
        for variable in module.variables:
            stream.record(MODULE_RECORD["variable"], self._variable(variable))
        for function in self._functions:
            stream.record(MODULE_RECORD["function"], self._function(function))
        for alias in module.aliases:
            stream.record(MODULE_RECORD["alias"], self._alias(alias))
        tables.constants.write(stream)
        bodiless = [each for each in self._members if not (isinstance(each, Function) and each.blocks)]
        tables.metadata.write(stream, module.metadata, bodiless)
        bodies = BodyWriter(tables, stream, "-A" in f"-{module.data_layout}")
        for function in self._functions:
            try:
                if function.blocks:
                    bodies.write_body(function)
            except MapdbError as error:
                raise error.within(self._place_of(function)) from None

    def _name(self, member: Global) -> list[int]:
        """Its place and length in the string table."""
        name = encoded(self._symbols.names[member])
        self._string_table += name
        return [len(self._string_table) - len(name), len(name)]

    def _variable(self, variable: GlobalVariable) -> list[int]:
        tables, flags = self._tables, variable.flags
        return [
            *self._name(variable),
            tables.types.id_of(variable.value_type),
            variable.space << 2 | _EXPLICIT_TYPE | int(variable.constant),
            0 if variable.initializer is None else tables.constants.id_of(variable.initializer) + 1,
            LINKAGE[variable.linkage],
            alignment_code(variable.align),
            self._sections.get(variable.section, 0),
            mask_of(flags, VISIBILITY),
            int("thread_local" in flags),
            mask_of(flags, UNNAMED_ADDRESS),
            int("externally_initialized" in flags),
            mask_of(flags, DLL_STORAGE),
            0,  # No comdat.
            tables.attributes.list_id(variable.attributes, None, None),
            int("dso_local" in flags),
        ]

    def _function(self, function: Function) -> list[int]:
        tables, flags = self._tables, function.flags
        parameters = [argument.attributes for argument in function.arguments]
        return [
            *self._name(function),
            tables.types.id_of(function.signature),
            convention_code(function.convention),
            int(not function.blocks),
            LINKAGE[function.linkage],
            tables.attributes.list_id(function.attributes, function.result_attributes, parameters),
            alignment_code(function.align),
            self._sections.get(function.section, 0),
            mask_of(flags, VISIBILITY),
            0,  # No garbage collector.
            mask_of(flags, UNNAMED_ADDRESS),
            0,  # No prologue data.
            mask_of(flags, DLL_STORAGE),
            *(0, 0, 0),  # No comdat, prefix data or personality.
            int("dso_local" in flags),
            function.space,
        ]

    def _alias(self, alias: Alias) -> list[int]:
        flags = alias.flags
        return [
            *self._name(alias),
            self._tables.types.id_of(alias.value_type),
            alias.space,
            self._tables.constants.id_of(alias.aliasee),
            LINKAGE[alias.linkage],
            mask_of(flags, VISIBILITY),
            mask_of(flags, DLL_STORAGE),
            int("thread_local" in flags),
            mask_of(flags, UNNAMED_ADDRESS),
            int("dso_local" in flags),
        ]


def _write_names(stream: BitWriter, block: str, names: dict[str, int]) -> None:
    stream.enter(block)
    for name in names:
        stream.text_record(SOLE_RECORD[block], name)
    stream.leave()
