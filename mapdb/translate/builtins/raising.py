"""Replaces SPIR-V instructions by calls of the OpenCL builtins whose rules match them."""

from __future__ import annotations

from mapdb.generated import op
from mapdb.generated.instructions import BINARY_OPERATORS
from mapdb.generated.rule_interface import InstructionKey
from mapdb.llvm.builder import Builder
from mapdb.llvm.instructions import Instruction, SpirvInstruction
from mapdb.llvm.module import Function, GlobalVariable, Module
from mapdb.llvm.rewriting import Rewriter
from mapdb.llvm.types import VOID, PointerType
from mapdb.llvm.values import ConstantInt, Value
from mapdb.translate.builtins.calls import Calls, cast_pointer
from mapdb.translate.builtins.context import RuleContext
from mapdb.translate.builtins.core_view import as_spirv, key_of
from mapdb.translate.builtins.matching import Matching
from mapdb.translate.builtins.mismatch import Mismatch
from mapdb.translate.builtins.other_types import raised_in_other_types
from mapdb.translate.builtins.rulebook import LoadedRule, RuleBook
from mapdb.translate.options import Options


def raise_builtins(module: Module, options: Options) -> None:
    context = RuleContext(module, options, RuleBook(options.rules))
    raising = _Raising(context)
    for function in list(module.functions):
        raising.raise_function(function)
    context.switches.remove_unwrapped()


class _Raising(Rewriter):
    __slots__ = ("calls", "context", "core_operators", "held_back", "is_first_pass", "rules")

    def __init__(self, context: RuleContext) -> None:
        self.context = context
        self.calls = Calls(context)
        self.rules: dict[InstructionKey, list[LoadedRule]] = {}
        self.is_first_pass = True
        # Instructions that may be part of a larger tree, and so wait until the tree's root has been tried.
        self.held_back: set[Value] = set()
        known = context.book.by_instruction
        self.core_operators = {name for name, opcode in BINARY_OPERATORS.items() if ("Op", opcode) in known}

    def raise_function(self, function: Function) -> None:
        self.context.enter(function)
        self.is_first_pass, self.held_back = True, set()
        self._pass(function)
        self.is_first_pass = False
        if self.held_back:
            self.held_back = self._inside_others(function)
            self._pass(function)
        # What is left of these has another use.
        if self.held_back:
            self.held_back = set()
            self._pass(function)

    def _pass(self, function: Function) -> None:
        self.rewrite(function)
        self.context.sweep(function)

    def _inside_others(self, function: Function) -> set[Value]:
        """Those held back that a rule takes as part of another one. A value's users stand after it."""
        inside: set[Value] = set()
        for block in reversed(function.blocks):
            for instruction in reversed(block.instructions):
                node = as_spirv(instruction) if instruction in self.held_back else None
                if node is not None and instruction not in inside:
                    inside.update(self._taken_with(node))
        return inside

    def _taken_with(self, node: SpirvInstruction) -> list[Instruction]:
        """The instructions inside the first tree that matches."""
        for rule in self._rules_of(key_of(node)):
            matching = Matching(self.calls, rule, node)
            if rule.code.matches is not None:
                try:
                    rule.code.matches(matching, node)
                except Mismatch:
                    continue
                return matching.inner
        return []

    def _rules_of(self, key: InstructionKey) -> list[LoadedRule]:
        if key not in self.rules:
            targets = ("", self.context.options.target_env)
            found = self.context.book.returning_from(key)
            self.rules[key] = [rule for rule in found if rule.code.back_in in targets]
        return self.rules[key]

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
            key = key_of(node)
        if self.is_first_pass and key in self.context.book.nested and self._rules_of(key):
            self.held_back.add(instruction)
        if instruction in self.held_back:
            return instruction
        self.context.builder = builder
        result = self._raised(node, key)
        if result is None and key[0] == "Op":
            result = raised_in_other_types(builder, node, lambda other: self._raised(other, key))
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
        self.context.maybe_unused.update([loaded, slot])
        return None

    def _raised(self, node: SpirvInstruction, key: InstructionKey) -> Value | None:
        context = self.context
        output, variables = context.builder.output, context.builder.variables
        for rule in self._rules_of(key):
            matching = Matching(self.calls, rule, node)
            start, first_variable = len(output), len(variables)
            assert rule.code.reverse is not None
            try:
                result: Value = rule.code.reverse(matching, node)
            except Mismatch:
                del output[start:], variables[first_variable:]
                continue
            context.maybe_unused.update(matching.inner)
            if matching.warning:
                context.options.warn(matching.warning)
            self._fence(matching.fences[0], start)
            self._fence(matching.fences[1], len(output))
            return result
        return None

    def _fence(self, barrier: SpirvInstruction | None, position: int) -> None:
        if barrier is not None:
            output = self.context.builder.output
            later = output[position:]
            del output[position:]
            if self._raised(barrier, key_of(barrier)) is None:
                self.context.builder.spirv(barrier.opcode, barrier.type, barrier.operands)
            output += later
