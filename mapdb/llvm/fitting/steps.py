"""The changes that a module needs before it is written for a dialect."""

from __future__ import annotations

from mapdb.llvm.dialect import Dialect
from mapdb.llvm.fitting.intrinsic_versions import downgrade_intrinsics
from mapdb.llvm.module import Module


def fit_module(module: Module, dialect: Dialect, spv_ir: bool) -> None:
    """Only a module that needs one of the later steps pays for importing it."""
    downgrade_intrinsics(module, dialect.llvm)
    if "llvm.dbg.cu" in module.metadata:
        from mapdb.llvm.fitting.debug_versions import fit_to_version

        fit_to_version(module, dialect.llvm)
    if dialect.typed_pointers:
        from mapdb.llvm.fitting.pointers import PointerFitter
        from mapdb.llvm.fitting.written_types import WrittenTypes

        PointerFitter(WrittenTypes(dialect, spv_ir)).fit_module(module)
