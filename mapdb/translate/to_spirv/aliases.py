"""SPIR-V gives each thing one name, so a function's second name becomes a function that calls it."""

from __future__ import annotations

from mapdb.generated.attributes import LINKAGES
from mapdb.llvm.builder import Builder
from mapdb.llvm.module import Alias, Block, Function, Module
from mapdb.llvm.types import VOID
from mapdb.llvm.values import Value
from mapdb.translate.options import Options
from mapdb.translate.to_spirv.writer import named_function


def export_aliases(module: Module, options: Options) -> None:
    """The module's own uses of an alias go straight to what it names."""
    for alias in module.aliases:
        target = named_function(alias)
        if alias.linkage not in LINKAGES:
            continue
        if target is None:
            options.warn(f"the alias @{alias.name} is not exported: SPIR-V gives a variable one name")
        else:
            module.add(_forwarder(alias, target))


def _forwarder(alias: Alias, target: Function) -> Function:
    function = Function(target.signature, alias.name)
    function.linkage = alias.linkage
    function.convention = target.convention
    function.result_attributes = target.result_attributes
    function.metadata = {name: node for name, node in target.metadata.items() if name != "dbg"}
    arguments: list[Value] = []
    for argument, model in zip(function.arguments, target.arguments, strict=True):
        argument.name = model.name
        argument.attributes = model.attributes
        arguments.append(argument)
    function.blocks = [Block()]
    builder = Builder(function.blocks[0].instructions)
    call = builder.call(target, arguments)
    if call.type is VOID:
        builder.ret()
    else:
        builder.ret(call)
    return function
