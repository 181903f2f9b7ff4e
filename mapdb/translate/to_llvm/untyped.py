"""Gives the untyped pointers that a builtin takes the pointee that its name will need."""

from __future__ import annotations

from mapdb.llvm.builder import Builder
from mapdb.llvm.instructions import Instruction, SpirvInstruction
from mapdb.llvm.module import Module
from mapdb.llvm.rewriting import Rewriter
from mapdb.llvm.types import I8, PointerType, pointer_to
from mapdb.llvm.values import Value
from mapdb.spirv import grammar
from mapdb.spirv.module import Instruction as Step
from mapdb.translate.options import Options
from mapdb.translate.spv_ir.operands import required_pointee
from mapdb.translate.to_llvm.scope import Scope


def give_pointees(scope: Scope, step: Step, instruction: SpirvInstruction) -> None:
    entry = grammar.instruction(instruction.opcode, instruction.extended)
    values = instruction.operands
    for at, operand in enumerate(entry.operands[: len(values)] if entry else ()):
        pointee = None if operand.quantifier == "*" else required_pointee(operand, instruction.type, values)
        pointer = values[at].type
        if operand.name == "Pointer" and scope.is_untyped(step.operands[at]) and _has_stride(entry):
            # Through an untyped pointer, a matrix's stride counts bytes.
            pointee = I8
        if pointee is not None and isinstance(pointer, PointerType):
            cast = "bitcast" if scope.context.typed_pointers else "retype"
            values[at] = scope.cast(cast, values[at], pointer_to(pointee, pointer.space))


def _has_stride(entry: grammar.Entry | None) -> bool:
    return entry is not None and any(operand.name == "Stride" for operand in entry.operands)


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
