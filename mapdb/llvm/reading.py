"""Reads text or bitcode of any dialect into a verified module."""

from __future__ import annotations

from mapdb import limits
from mapdb.errors import InputError
from mapdb.llvm import bitcode
from mapdb.llvm.module import Module
from mapdb.llvm.types import PointerType


def read_module(data: bytes | str, llvm_bin: str | None = None) -> Module:
    if not (isinstance(data, bytes) and bitcode.is_bitcode(data)):
        from mapdb.llvm.text_reading import read_text

        return read_text(data, llvm_bin)
    limits.check_module_size(len(data))
    module = None if llvm_bin else _read_without_llvm(data)
    if module is not None:
        return module
    from mapdb.llvm.text_reading import read_through_llvm

    return read_through_llvm(data, llvm_bin)


def _read_without_llvm(data: bytes) -> Module | None:
    """None leaves the file to LLVM, which can also mend some faults, as by dropping debug information."""
    from mapdb.llvm.bitcode.reading.faults import UnfamiliarBitcodeError
    from mapdb.llvm.bitcode.reading.module_reader import read_bitcode
    from mapdb.llvm.verifying.module_verifier import verify_module

    try:
        module = read_bitcode(data)
    except UnfamiliarBitcodeError:
        return None
    try:
        is_known_valid = verify_module(module)
    except InputError:
        return None
    if not is_known_valid:
        if not _has_typed_pointers(module):
            return None
        # Taking LLVM's reading of it too would lose the pointees.
        bitcode.disassemble(data)
    return module


def _has_typed_pointers(module: Module) -> bool:
    return any([isinstance(each.type, PointerType) and each.type.pointee for each in module.functions])
