"""Replaces single instructions that SPIR-V lacks, until none is left."""

from __future__ import annotations

from mapdb.llvm.builder import Builder
from mapdb.llvm.cleanup import drop_unused
from mapdb.llvm.instructions import Atomic, Call, Instruction
from mapdb.llvm.module import Function, Module
from mapdb.llvm.rewriting import Rewriter
from mapdb.llvm.types import PointerType
from mapdb.llvm.values import Value
from mapdb.translate.legalise.booleans import expand_boolean
from mapdb.translate.legalise.context import Context
from mapdb.translate.legalise.detection import SUSPECT_OPS, before_foreign_cast, needs_expansion
from mapdb.translate.options import Options


class Expander(Rewriter):
    __slots__ = ("again", "casts", "context", "odd_types")

    def __init__(self, module: Module, options: Options) -> None:
        self.context = Context(module, options)
        self.odd_types = False
        self.again = False
        # Those of the current function that SPIR-V lacks, and that nothing may use any more.
        self.casts: set[Value] = set()

    def expand(self, functions: list[Function], odd_types: bool) -> None:
        """With `odd_types`, also takes apart the odd operations that the later passes do not handle."""
        self.odd_types = odd_types
        pending = self.context.pending
        pending.extend(reversed(functions))
        while pending:
            function = pending.pop()
            self.again = True
            while self.again:
                self.again = False
                self.rewrite(function)
            drop_unused(function, self.casts)
            self.casts = set()

    def wants(self, instruction: Instruction) -> bool:
        if instruction.op in SUSPECT_OPS and needs_expansion(instruction):
            return True
        return self.odd_types and self._is_odd_operation(instruction)

    def _is_odd_operation(self, instruction: Instruction) -> bool:
        op, sizes = instruction.op, self.context.sizes
        if op in ("load", "store", "bitcast"):
            return sizes.odd(instruction.type) or sizes.odd(instruction.operands[0].type)
        if op in ("udiv", "sdiv", "urem", "srem", "uitofp", "sitofp", "fptoui", "fptosi"):
            return sizes.wide(instruction.type) or sizes.wide(instruction.operands[0].type)
        return False

    def replace(self, builder: Builder, instruction: Instruction) -> Value | None:
        start = len(builder.output)
        result = self._expansion(builder, instruction)
        for made in builder.output[start:]:
            if self.wants(made):
                self.again = True
        return result

    def _expansion(self, builder: Builder, instruction: Instruction) -> Value | None:
        op, context = instruction.op, self.context
        if isinstance(instruction, Call):
            from mapdb.translate.legalise.intrinsics import expand_intrinsic

            return expand_intrinsic(context, builder, instruction)
        if op == "atomicrmw":
            from mapdb.translate.legalise.atomics import expand_atomic

            assert isinstance(instruction, Atomic)
            return expand_atomic(context, builder, instruction)
        if op in ("load", "store", "bitcast"):
            from mapdb.translate.legalise.packing import expand_packing

            return expand_packing(context, builder, instruction)
        if op == "icmp" and isinstance(instruction.operands[0].type, PointerType):
            from mapdb.translate.legalise.comparisons import compare_as_generic

            self.casts.update(
                [each for each in instruction.operands if before_foreign_cast(each) is not each]
            )
            return compare_as_generic(builder, instruction)
        if self._is_odd_operation(instruction):
            from mapdb.translate.legalise.wide_operations import expand_wide_operation

            return expand_wide_operation(context, builder, instruction)
        return expand_boolean(builder, instruction)
