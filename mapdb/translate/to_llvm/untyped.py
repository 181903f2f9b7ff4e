"""Gives the untyped pointers that a builtin takes the pointee that its name will need."""

from __future__ import annotations

from typing import Final

from mapdb.generated import op, std
from mapdb.llvm.builder import Builder
from mapdb.llvm.instructions import Instruction, SpirvInstruction
from mapdb.llvm.module import Module
from mapdb.llvm.rewriting import Rewriter
from mapdb.llvm.types import HALF, I32, VOID, PointerType, Type, pointer_to, scalar_of, shaped_like
from mapdb.llvm.values import Value
from mapdb.spirv.operands import shape_of
from mapdb.translate.to_llvm.scope import Scope

_TO_RESULT: Final = frozenset({std.fract, std.modf, std.sincos})
_TO_INTEGERS: Final = frozenset({std.frexp, std.lgamma_r, std.remquo})


def give_pointees(scope: Scope, instruction: SpirvInstruction) -> None:
    pointee = _pointee(instruction)
    if pointee is None:
        return
    for at, operand in enumerate(instruction.operands):
        if isinstance(operand.type, PointerType) and operand.type.pointee is not pointee:
            cast = "bitcast" if scope.context.typed_pointers else "retype"
            instruction.operands[at] = scope.make(cast, pointer_to(pointee, operand.type.space), operand)


def _pointee(instruction: SpirvInstruction) -> Type | None:
    type, operands, extended = instruction.type, instruction.operands, instruction.extended
    if instruction.opcode == op.AtomicFlagClear or instruction.opcode == op.AtomicFlagTestAndSet:
        return I32
    if shape_of(instruction.opcode).entry.category == "Atomic":
        return operands[-1].type if type is VOID else type
    if extended in _TO_RESULT:
        return type
    if extended in _TO_INTEGERS:
        return shaped_like(type, I32)
    if extended == std.vloadn or extended == std.vstoren:
        return scalar_of(type if extended == std.vloadn else operands[0].type)
    return HALF if std.vload_half <= extended <= std.vstorea_halfn_r else None


def drop_retypes(module: Module) -> None:
    """Removes the `retype`s made here, once the builtins have their names."""
    for function in module.functions:
        _RetypeRemover().rewrite(function)


class _RetypeRemover(Rewriter):
    __slots__ = ()

    def wants(self, instruction: Instruction) -> bool:
        return instruction.op == "retype"

    def replace(self, builder: Builder, instruction: Instruction) -> Value:
        return instruction.operands[0]
