"""Replaces SPIR-V instructions by calls of the OpenCL builtins whose rules match them."""

from __future__ import annotations

from mapdb.generated import op
from mapdb.generated.instructions import BINARY_OPERATORS
from mapdb.llvm.builder import Builder
from mapdb.llvm.instructions import Instruction, SpirvInstruction
from mapdb.llvm.module import GlobalVariable, Module
from mapdb.llvm.rewriting import Rewriter
from mapdb.llvm.types import VOID, PointerType
from mapdb.llvm.values import ConstantInt, Value
from mapdb.translate.builtins.calls import Calls, cast_pointer
from mapdb.translate.builtins.core_view import as_spirv
from mapdb.translate.builtins.matching import Matching
from mapdb.translate.builtins.mismatch import Mismatch
from mapdb.translate.builtins.rulebook import Rule, RuleBook
from mapdb.translate.builtins.workspace import Workspace
from mapdb.translate.options import Options
from mapdb.translate.spv_ir.variables import simplify_reads

Key = tuple[str, int]


def raise_builtins(module: Module, options: Options) -> None:
    simplify_reads(module)
    space = Workspace(module, options, RuleBook(options.rules))
    raising = _Raising(space)
    for function in list(module.functions):
        space.enter(function)
        # An instruction that may be part of a larger tree waits until the others have been tried.
        raising.waiting = False
        for nested_too in (False, True):
            if not nested_too or raising.waiting:
                raising.nested_too = nested_too
                raising.rewrite(function)
                space.sweep(function)
    space.switches.remove_unwrapped()


class _Raising(Rewriter):
    __slots__ = ("calls", "core_operators", "nested_too", "rules", "space", "waiting")

    def __init__(self, space: Workspace) -> None:
        self.space = space
        self.calls = Calls(space)
        self.rules: dict[Key, list[Rule]] = {}
        self.nested_too = False
        self.waiting = False
        known = space.book.by_instruction
        self.core_operators = {name for name, opcode in BINARY_OPERATORS.items() if ("Op", opcode) in known}

    def wants(self, instruction: Instruction) -> bool:
        if isinstance(instruction, SpirvInstruction):
            return True
        if instruction.op == "load":
            source = instruction.operands[0]
            return isinstance(source, GlobalVariable) and source.builtin >= 0
        if instruction.op == "extractelement":
            return instruction.operands[0].replacement in self.calls.lanes
        if instruction.op == "store" and self.calls.struct_results:
            return instruction.operands[0].replacement in self.calls.struct_results
        return bool(self.core_operators) and instruction.op in self.core_operators

    def replace(self, builder: Builder, instruction: Instruction) -> Value | None:
        if instruction.op == "extractelement":
            return self._lane(instruction)
        if instruction.op == "store":
            return self._stored(builder, instruction)
        node: SpirvInstruction | None
        source = instruction.operands[0] if instruction.op == "load" else None
        if isinstance(source, GlobalVariable):
            node, key = SpirvInstruction(op.Load, instruction.type, []), ("BuiltIn", source.builtin)
        else:
            node = as_spirv(instruction)
            if node is None:
                return instruction
            key = _key(node)
        if not self.nested_too and key in self.space.book.nested:
            self.waiting = True
            return instruction
        self.space.builder = builder
        result = self._raised(node, key)
        if result is None:
            return instruction
        if instruction.type is VOID:
            return None
        return cast_pointer(builder, result, node.type) if isinstance(node.type, PointerType) else result

    def _lane(self, extraction: Instruction) -> Value:
        """The call that gave this lane of a builtin variable."""
        lanes, index = self.calls.lanes[extraction.operands[0]], extraction.operands[1]
        if not isinstance(index, ConstantInt) or index.value >= len(lanes):
            return extraction
        lanes[index.value].name = extraction.name
        return lanes[index.value]

    def _stored(self, builder: Builder, store: Instruction) -> Value | None:
        """A struct that is stored as soon as it is returned is returned to that place instead."""
        loaded, place = store.operands
        call = self.calls.struct_results[loaded]
        slot = call.operands[0]
        if builder.output[-1:] != [loaded] or place.type is not slot.type or store.flags:
            return store
        assert isinstance(loaded, Instruction) and isinstance(slot, Instruction)
        call.operands[0] = loaded.operands[0] = place
        self.space.spare.update([loaded, slot])
        return None

    def _raised(self, node: SpirvInstruction, key: Key) -> Value | None:
        space = self.space
        if key not in self.rules:
            found = space.book.returning_from(key)
            self.rules[key] = [rule for rule in found if rule.back_in in ("", space.options.target_env)]
        output, variables = space.builder.output, space.builder.variables
        for rule in self.rules[key]:
            matching = Matching(self.calls, rule, node)
            start, first_variable = len(output), len(variables)
            assert rule.reverse is not None
            try:
                result = rule.reverse(matching, node)
            except Mismatch:
                del output[start:], variables[first_variable:]
                continue
            space.spare.update(matching.inner)
            if rule.warning:
                space.options.warn(rule.warning)
            self._fence(matching.fences[0], start)
            self._fence(matching.fences[1], len(output))
            return result
        return None

    def _fence(self, barrier: SpirvInstruction | None, position: int) -> None:
        if barrier is not None:
            output = self.space.builder.output
            later = output[position:]
            del output[position:]
            if self._raised(barrier, _key(barrier)) is None:
                self.space.builder.spirv(barrier.opcode, barrier.type, barrier.operands)
            output += later


def _key(node: SpirvInstruction) -> Key:
    return ("OpenCL.std", node.extended) if node.extended >= 0 else ("Op", node.opcode)
