"""Converts the instructions that are bound to an intrinsic, or to the annotation of a value."""

from __future__ import annotations

from mapdb.llvm.instructions import SpirvInstruction
from mapdb.llvm.intrinsics import type_suffix
from mapdb.llvm.types import VOID
from mapdb.llvm.values import Value
from mapdb.spirv import grammar
from mapdb.translate.bindings.intrinsics import llvm_arguments
from mapdb.translate.to_llvm.context import is_annotatable
from mapdb.translate.to_llvm.scope import Scope


def as_bound(scope: Scope, made: SpirvInstruction) -> Value:
    """Swaps the instruction that was just made for its LLVM form, if it has one."""
    context, type = scope.context, made.type
    entry = grammar.instruction(made.opcode, made.extended)
    assert entry is not None
    kind, number = entry.kind.name, entry.number
    if (kind, number) not in context.bindings.by_entry:
        return made
    for binding in context.bindings.returning("intrinsic", kind, number):
        scope.output.pop()
        arguments = llvm_arguments(binding, made.operands)
        name = binding.name if type is VOID else f"{binding.name}.{type_suffix(type, False)}"
        return scope.call(context.intrinsic(name, type, tuple([each.type for each in arguments])), arguments)
    for binding in context.bindings.returning("value_annotation", kind, number):
        if is_annotatable(type):
            from mapdb.translate.to_llvm.annotations import annotated_value

            scope.output.pop()
            value = scope.conform(llvm_arguments(binding, made.operands)[0], type)
            return annotated_value(scope, value, binding.name)
    return made
