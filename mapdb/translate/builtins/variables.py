"""SPIR-V's builtin variables, as globals of the LLVM module."""

from __future__ import annotations

from typing import Final

from mapdb.llvm.module import GlobalVariable, Module
from mapdb.llvm.types import Type
from mapdb.spirv.grammar import kind

INPUT_SPACE: Final = 7


def builtin_variable(module: Module, builtin: int, value_type: Type) -> GlobalVariable:
    """Finds or makes the variable. One that the module already declares keeps its own type."""
    name = f"__spirv_BuiltIn{kind('BuiltIn').name_of(builtin)}"
    found = module.symbols.get(name)
    if not isinstance(found, GlobalVariable):
        found = GlobalVariable(value_type, name, INPUT_SPACE)
        found.constant = True
        module.add(found)
    found.builtin = builtin
    return found
