"""Reads a whole file: who wrote it, its table of names, and its module with the globals."""

from __future__ import annotations

from typing import Final

from mapdb.errors import MapdbError
from mapdb.generated import keyword_codes as codes
from mapdb.generated.record_codes import BLOCK_BACK, IDENTIFICATION_RECORD, MODULE_RECORD_BACK
from mapdb.llvm.bitcode.reading import fields
from mapdb.llvm.bitcode.reading.bitstream import END_OF_BLOCK, SUBBLOCK, as_text
from mapdb.llvm.bitcode.reading.body_reader import BodyReader
from mapdb.llvm.bitcode.reading.faults import UnfamiliarBitcodeError, damaged
from mapdb.llvm.bitcode.reading.type_reader import address_space
from mapdb.llvm.dialect import BUILT_IN_LLVM
from mapdb.llvm.intrinsics import is_lifetime_marker
from mapdb.llvm.module import Alias, Function, Global, GlobalVariable, Module
from mapdb.llvm.records import upgrade_intrinsics
from mapdb.llvm.types import VOID
from mapdb.llvm.values import Value

OLDEST_LLVM: Final = 14
_MAGIC: Final = b"BC\xc0\xde"
# The version of the module block that keeps the names of globals in a table after it.
_MODULE_VERSION: Final = 2
# Less than this at the end of a file is padding.
_SMALLEST_BLOCK_BITS: Final = 96
_LOCAL_LINKAGES: Final = ("private", "internal")
_UNREAD_RECORDS: Final = ("comdat", "value_names_offset", "hash")


def read_bitcode(data: bytes) -> Module:
    """The module in LLVM 22's spelling, with any typed pointers. It has yet to be verified."""
    module = ModuleReader(data if data.startswith(_MAGIC) else _unwrapped(data)).read_file()
    if any([is_lifetime_marker(each) and len(each.arguments) == 2 for each in module.functions]):
        from mapdb.llvm.upgrading import upgrade

        upgrade(module)
    upgrade_intrinsics(module)
    return module


def _unwrapped(data: bytes) -> bytes:
    """A wrapper is five words, of which the third and fourth are the offset and the size."""
    start, size = int.from_bytes(data[8:12], "little"), int.from_bytes(data[12:16], "little")
    inner = data[start : start + size]
    if not inner.startswith(_MAGIC):
        raise damaged("its wrapper holds no bitcode")
    return inner


class ModuleReader(BodyReader):
    def __init__(self, data: bytes) -> None:
        super().__init__(data)
        self._names = b""
        self._sections = [""]
        self._defined: list[Function] = []
        self._bodies_read = 0
        # The variables and aliases, each with the number of a constant that comes later.
        self._awaiting_constants: list[tuple[Global, int]] = []

    def read_file(self) -> Module:
        start = self._find_module()
        self.seek(start)
        self.next_entry()
        self.enter_block(self.subblock_id())
        while (code := self.next_entry()) != END_OF_BLOCK:
            if code == SUBBLOCK:
                self._read_module_subblock(self.subblock_id())
            else:
                self._read_module_record(MODULE_RECORD_BACK.get(code, ""))
        if self._bodies_read < len(self._defined) or self.placeholders:
            raise damaged("something is used but never defined")
        for member, number in self._awaiting_constants:
            if isinstance(member, GlobalVariable):
                member.initializer = self.value_at(number)
            elif isinstance(member, Alias):
                member.aliasee = self.value_at(number)
        return self.module

    def _find_module(self) -> int:
        """Reads the blocks around the module, and gives the byte at which it starts."""
        starts: list[int] = []
        self.seek(len(_MAGIC))
        while self.bits_left() >= _SMALLEST_BLOCK_BITS:
            start = self.position() // 8
            if self.next_entry() != SUBBLOCK:
                raise UnfamiliarBitcodeError("something other than a block at the top level")
            number = self.subblock_id()
            block = BLOCK_BACK.get(number, "")
            if block == "identification":
                self.enter_block(number)
                self._read_identification()
            elif block == "string_table":
                self.enter_block(number)
                while self.next_record() != END_OF_BLOCK:
                    self._names = self.take_blob()
            else:
                self.skip_block()
                starts += [start] if block == "module" else []
        if not starts:
            raise damaged("it holds no module")
        if len(starts) > 1 or not self.llvm:
            raise UnfamiliarBitcodeError("several modules, or one from an unknown producer")
        return starts[0]

    def _read_identification(self) -> None:
        while (code := self.next_record()) != END_OF_BLOCK:
            if code == IDENTIFICATION_RECORD["producer"]:
                producer = self.rest_as_text()
                known = {f"LLVM{llvm}": llvm for llvm in range(OLDEST_LLVM, BUILT_IN_LLVM + 1)}
                self.llvm = known.get(producer.partition(".")[0], 0)
                if not self.llvm:
                    raise UnfamiliarBitcodeError(f"the producer {producer}")
            elif self.take():
                raise UnfamiliarBitcodeError("a later epoch")

    def _read_module_subblock(self, number: int) -> None:
        block = BLOCK_BACK.get(number, "")
        read = {
            "function": self._read_next_body,
            "types": self.read_types,
            "attribute_groups": self.read_attribute_groups,
            "attribute_lists": self.read_attribute_lists,
            "constants": self.read_constants,
            "metadata": self.read_metadata,
            "metadata_kinds": self.read_attachment_names,
        }.get(block)
        if block == "block_info":
            self.read_block_info()
        elif read is not None:
            self.enter_block(number)
            read()
        elif block == "bundle_tags" or block == "sync_scopes":
            self.enter_block(number)
            texts = self.bundle_tags if block == "bundle_tags" else self.sync_scopes
            while self.next_record() != END_OF_BLOCK:
                texts.append(self.rest_as_text())
        else:
            self.skip_block()

    def _read_next_body(self) -> None:
        if self._bodies_read == len(self._defined) or self.placeholders:
            raise damaged("a body belongs to no function")
        function = self._defined[self._bodies_read]
        self._bodies_read += 1
        try:
            self.read_body(function)
        except MapdbError as error:
            raise error.within(f"function @{function.name}") from None

    def _read_module_record(self, record: str) -> None:
        module = self.module
        if record == "function":
            self._add_global(self._function(self._take_name()))
        elif record == "variable":
            self._add_global(self._variable(self._take_name()))
        elif record == "alias":
            self._add_global(self._alias(self._take_name()))
        elif record == "triple":
            module.triple = self.rest_as_text()
        elif record == "source_filename":
            module.source_filename = self.rest_as_text()
        elif record == "data_layout":
            module.data_layout = self.rest_as_text()
            self.alloca_space = _alloca_space(module.data_layout)
        elif record == "section_name":
            self._sections.append(self.rest_as_text())
        elif record not in _UNREAD_RECORDS and (record != "version" or self.take() != _MODULE_VERSION):
            raise UnfamiliarBitcodeError(f"the module's {record or 'unknown'} record")

    def _take_name(self) -> str:
        start, size = self.take(), self.take()
        if size > len(self._names) - start:
            raise damaged("a global's name is not in the table of names")
        self.spend(size // 8)
        name = as_text(self._names[start : start + size])
        if "\0" in name or name in self.module.symbols:
            raise UnfamiliarBitcodeError("a name that is used twice, or holds a null character")
        return name

    def _add_global(self, member: Global) -> None:
        self.module.add(member)
        self.values.append(member)

    def _function(self, name: str) -> Global:
        signature = self.take_signature()
        self.spend(len(signature.parameters))
        function = Function(signature, name)
        function.convention = fields.convention(self.take())
        if not self.take():
            self._defined.append(function)
        function.linkage = self._linkage()
        self._give_attributes(function)
        self._read_placement(function)
        visibility, collector, unnamed, prologue, storage = [self.take() for _ in range(5)]
        # The other two are its comdat and its personality, which matters only to exceptions.
        _, prefix, _, local = [self.take() for _ in range(4)]
        if collector or prologue or prefix:
            raise UnfamiliarBitcodeError("a function's collector, prologue or prefix")
        function.flags = _global_flags(function, local, visibility, storage, 0, unnamed)
        function.space = address_space(self.take())
        function.type = self.pointer(signature, function.space)
        return function

    def _give_attributes(self, function: Function) -> None:
        attributes = self.attribute_list(self.take())
        if len(attributes.parameters) > len(function.arguments):
            raise damaged("a function has attributes for more parameters than it has")
        function.attributes = self.own_copy(attributes.function)
        function.result_attributes = self.own_copy(attributes.result)
        for argument, shared in zip(function.arguments, attributes.parameters, strict=False):
            argument.attributes = self.own_copy(shared)

    def _variable(self, name: str) -> Global:
        value_type, bits = self.take_type(), self.take()
        if not bits & 2:
            raise UnfamiliarBitcodeError("a variable that does not state its type")
        variable = GlobalVariable(value_type, name, address_space(bits >> 2), self.typed_pointers)
        variable.constant = bits & 1 != 0
        initializer = self.take()
        if initializer:
            self._awaiting_constants.append((variable, initializer - 1))
        variable.linkage = self._linkage()
        self._read_placement(variable)
        visibility, threads, unnamed, external, storage = [self.take_or_zero() for _ in range(5)]
        _, attributes, local = [self.take_or_zero() for _ in range(3)]
        variable.flags = _global_flags(variable, local, visibility, storage, threads, unnamed)
        if external:
            variable.flags += ("externally_initialized",)
        variable.attributes = self.own_copy(self.attribute_list(attributes).function)
        return variable

    def _alias(self, name: str) -> Global:
        alias = Alias(self.take_type(), name, address_space(self.take()), Value(VOID), self.typed_pointers)
        self._awaiting_constants.append((alias, self.take()))
        alias.linkage = self._linkage()
        visibility, storage, threads, unnamed, local = [self.take() for _ in range(5)]
        alias.flags = _global_flags(alias, local, visibility, storage, threads, unnamed)
        return alias

    def _linkage(self) -> str:
        return fields.keyword(codes.LINKAGE_BACK, self.take(), "the linkage")

    def _read_placement(self, member: Global) -> None:
        member.align = fields.alignment(self.take())
        section = self.take()
        if section >= len(self._sections):
            raise damaged("a global is in a section that is not there")
        member.section = self._sections[section]


def _global_flags(
    member: Global, local: int, visibility: int, storage: int, threads: int, unnamed: int
) -> tuple[str, ...]:
    """In LLVM's printed order, which leaves out `dso_local` where the linkage or visibility implies it."""
    if threads:
        raise UnfamiliarBitcodeError("a thread's own variable")
    implied = member.linkage in _LOCAL_LINKAGES or (visibility != 0 and member.linkage != "extern_weak")
    flags = [
        "dso_local" if local == 1 and not implied else "",
        codes.VISIBILITY_BACK.get(visibility, ""),
        codes.DLL_STORAGE_BACK.get(storage, ""),
        codes.UNNAMED_ADDRESS_BACK.get(unnamed, ""),
    ]
    return tuple([flag for flag in flags if flag])


def _alloca_space(data_layout: str) -> int:
    for entry in data_layout.split("-"):
        if entry.startswith("A") and entry[1:].isdecimal() and len(entry) < 10:
            return address_space(int(entry[1:]))
    return 0
