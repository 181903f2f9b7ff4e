"""SPIR-V runs a module's initialisers in no set order, so several become one that calls them by priority."""

from __future__ import annotations

from typing import Final

from mapdb.llvm.builder import Builder
from mapdb.llvm.module import Block, Function, GlobalVariable, Module
from mapdb.llvm.types import VOID, array_of, function_of
from mapdb.llvm.values import ConstantAggregate, ConstantInt
from mapdb.translate.options import Options
from mapdb.translate.to_spirv.writer import named_function

# Whether each list runs from the highest priority down.
_DESCENDING: Final = {"llvm.global_ctors": False, "llvm.global_dtors": True}


def order_by_priority(module: Module, options: Options) -> None:
    for name, descending in _DESCENDING.items():
        listing = module.symbols.get(name)
        if isinstance(listing, GlobalVariable) and isinstance(listing.initializer, ConstantAggregate):
            entries = [each for each in listing.initializer.elements if isinstance(each, ConstantAggregate)]
            ranked = sorted(entries, key=_priority)
            named = [named_function(entry.elements[1]) for entry in (ranked[::-1] if descending else ranked)]
            functions = [function for function in named if function is not None]
            if len(functions) > 1:
                entries[0].elements[1] = _caller_of(module, name.removeprefix("llvm."), functions)
                listing.value_type = array_of(entries[0].type, 1)
                listing.initializer = ConstantAggregate(listing.value_type, [entries[0]])


def _priority(entry: ConstantAggregate) -> int:
    priority = entry.elements[0]
    return priority.value if isinstance(priority, ConstantInt) else 0


def _caller_of(module: Module, name: str, functions: list[Function]) -> Function:
    caller = Function(function_of(VOID, ()), f"mapdb.{name}")
    while caller.name in module.symbols:
        caller.name += "_"
    caller.linkage = "internal"
    caller.blocks = [Block()]
    builder = Builder(caller.blocks[0].instructions)
    for function in functions:
        builder.call(function, [])
    builder.ret()
    module.add(caller)
    return caller
