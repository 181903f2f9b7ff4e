"""Gives the untyped pointers that a builtin takes the pointee that its name will need."""

from __future__ import annotations

from mapdb.llvm.builder import Builder
from mapdb.llvm.instructions import Instruction, SpirvInstruction
from mapdb.llvm.module import Module
from mapdb.llvm.rewriting import Rewriter
from mapdb.llvm.types import PointerType, pointer_to
from mapdb.llvm.values import Value
from mapdb.spirv import grammar
from mapdb.spirv.operands import known_entry, shape_of
from mapdb.translate.options import Options
from mapdb.translate.spv_ir.names import Meaning
from mapdb.translate.spv_ir.operands import required_pointee
from mapdb.translate.to_llvm.scope import Scope


def give_pointees(scope: Scope, instruction: SpirvInstruction) -> None:
    extended = known_entry(grammar.OPENCL_STD, instruction.extended) if instruction.extended >= 0 else None
    meaning = Meaning(extended or shape_of(instruction.opcode).entry, extended is not None)
    pointee = required_pointee(meaning, instruction.type, instruction.operands)
    if pointee is None:
        return
    for at, operand in enumerate(instruction.operands):
        if isinstance(operand.type, PointerType):
            cast = "bitcast" if scope.context.typed_pointers else "retype"
            instruction.operands[at] = scope.cast(cast, operand, pointer_to(pointee, operand.type.space))
            return


def drop_retypes(module: Module, options: Options) -> None:
    """Removes the `retype`s made here, once the builtins have their names."""
    for function in module.functions:
        _RetypeRemover().rewrite(function)


class _RetypeRemover(Rewriter):
    __slots__ = ()

    def wants(self, instruction: Instruction) -> bool:
        return instruction.op == "retype"

    def replace(self, builder: Builder, instruction: Instruction) -> Value:
        return instruction.operands[0]
