"""Fits a module's debug information to a version of LLVM, before it is written as text or as bitcode."""

from __future__ import annotations

from mapdb.llvm.module import Module


def fit_debug_info(module: Module, llvm: int) -> None:
    """Only a module that has some pays for importing the tables."""
    if "llvm.dbg.cu" in module.metadata:
        from mapdb.llvm.printing.debug_downgrading import fit_to_version

        fit_to_version(module, llvm)
