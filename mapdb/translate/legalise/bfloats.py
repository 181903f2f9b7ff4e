"""SPV_KHR_bfloat16 has the type but no arithmetic on it, so that is done in `float`."""

from __future__ import annotations

from typing import Final

from mapdb.llvm.builder import Builder
from mapdb.llvm.instructions import Instruction
from mapdb.llvm.rewriting import Rewriter
from mapdb.llvm.types import BFLOAT, FLOAT, scalar_of, shaped_like
from mapdb.llvm.values import Value
from mapdb.translate.legalise.splitting import remade

# `float` has over twice the precision, so rounding twice gives these the same result as rounding once.
_OPERATIONS: Final = frozenset(["fadd", "fsub", "fmul", "fdiv", "frem", "fneg", "fcmp"])


class BFloatWidener(Rewriter):
    __slots__ = ()

    def wants(self, instruction: Instruction) -> bool:
        return instruction.op in _OPERATIONS and scalar_of(instruction.operands[0].type) is BFLOAT

    def replace(self, builder: Builder, instruction: Instruction) -> Value | None:
        wider = shaped_like(instruction.type, FLOAT)
        operands: list[Value] = [builder.make("fpext", wider, operand) for operand in instruction.operands]
        if instruction.op == "fcmp":
            return remade(builder, instruction, instruction.type, operands)
        return builder.make("fptrunc", instruction.type, remade(builder, instruction, wider, operands))
