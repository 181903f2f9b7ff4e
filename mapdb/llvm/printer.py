"""Prints the module model as LLVM text. The printer is imported only when there is something to print."""

from __future__ import annotations

from mapdb.llvm.dialect import Dialect
from mapdb.llvm.module import Module
from mapdb.llvm.types import Type


def print_module(module: Module, dialect: Dialect, spv_ir: bool = False) -> str:
    """May add to the module's functions the instructions that the dialect needs."""
    from mapdb.llvm.fitting.steps import fit_module

    fit_module(module, dialect, spv_ir)
    return print_fitted(module, dialect, spv_ir)


def print_fitted(module: Module, dialect: Dialect, spv_ir: bool) -> str:
    from mapdb.llvm.printing.module_printer import ModulePrinter

    return ModulePrinter(module, dialect, spv_ir).print()


def type_text(type: Type) -> str:
    """For a message."""
    from mapdb.llvm.printing.type_printer import TypePrinter

    return TypePrinter(None, False).type(type)
