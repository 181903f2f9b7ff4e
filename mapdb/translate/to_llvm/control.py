"""Converts a function's blocks, branches, phis and loop controls."""

from __future__ import annotations

from typing import Final

from mapdb.errors import InputError
from mapdb.generated import op
from mapdb.llvm.instructions import Instruction
from mapdb.llvm.module import Block, Function
from mapdb.llvm.types import I1, VOID, IntegerType
from mapdb.llvm.values import ConstantInt, Value
from mapdb.spirv.module import Instruction as Step
from mapdb.translate.to_llvm.loops import Loop
from mapdb.translate.to_llvm.scope import Scope

CONTROL: Final = frozenset(
    {
        op.Branch,
        op.BranchConditional,
        op.Label,
        op.LoopControlINTEL,
        op.LoopMerge,
        op.Phi,
        op.Return,
        op.ReturnValue,
        op.SelectionMerge,
        op.Switch,
        op.Unreachable,
    }
)


class Flow:
    __slots__ = ("blocks", "current", "edges", "function", "loops", "phi_count", "phis", "scope", "unplaced")

    def __init__(self, scope: Scope, function: Function) -> None:
        self.scope = scope
        self.function = function
        self.current = Block()
        self.blocks: dict[int, Block] = {}
        # Labels that are named but not yet met, each with the first instruction to name it.
        self.unplaced: dict[int, Step] = {}
        # For each block, how many edges reach it from each predecessor.
        self.edges: dict[Block, dict[Block, int]] = {}
        self.loops: dict[Block, Loop] = {}
        self.phis: list[tuple[Step, Instruction, Block]] = []
        self.phi_count = 0

    def convert(self, step: Step) -> Value | None:
        scope, opcode, words = self.scope, step.opcode, step.operands
        if opcode == op.Label:
            self._start_block(step)
        elif opcode == op.Branch:
            self._note_loop(scope.branch(self._target(step, words[0])))
        elif opcode == op.BranchConditional:
            self._branch_if(step)
        elif opcode == op.Phi:
            return self._phi(step)
        elif opcode == op.ReturnValue:
            scope.ret(scope.value_as(words[0], self.function.signature.result))
        elif opcode == op.Return:
            if self.function.signature.result is not VOID:
                raise InputError("its function must return a value")
            scope.ret()
        elif opcode == op.Switch:
            self._switch(step)
        elif opcode == op.LoopMerge:
            self.loops[self.current] = Loop(scope.context, words[2:])
        elif opcode == op.LoopControlINTEL:
            self.loops[self.current] = Loop(scope.context, words)
        elif opcode == op.Unreachable:
            scope.make("unreachable", VOID)
        return None

    def group_addresses(self) -> None:
        """Marks the addresses in the arrays that loops name, once the function is whole."""
        scope = self.scope
        for header, loop in self.loops.items():
            if loop.arrays:
                from mapdb.translate.bindings.index_groups import group_addresses

                lengths: dict[Value, int] = {}
                for number, length in loop.arrays.items():
                    array = scope.locals.get(number) or scope.context.values.get(number)
                    if array is not None:
                        lengths[array] = length
                group_addresses(self.function, header, loop.properties, lengths)

    def has_ended(self) -> bool:
        instructions = self.current.instructions
        return bool(instructions) and instructions[-1].op in ("br", "ret", "switch", "unreachable")

    def _start_block(self, step: Step) -> None:
        block = self.blocks.get(step.result)
        if block is None:
            block = self.blocks[step.result] = Block()
        else:
            del self.unplaced[step.result]
        block.name = self.scope.context.index.names.get(step.result, "")
        self.function.blocks.append(block)
        self.current = block
        self.phi_count = 0
        self.scope.output = block.instructions
        self.scope.location = None

    def _target(self, step: Step, label: int) -> Block:
        block = self.blocks.get(label)
        if block is None:
            block = self.blocks[label] = Block()
            self.unplaced[label] = step
        elif block is self.function.blocks[0]:
            raise InputError("it branches to the function's first block")
        edges = self.edges.setdefault(block, {})
        edges[self.current] = edges.get(self.current, 0) + 1
        return block

    def _note_loop(self, branch: Instruction) -> None:
        """SPIR-V describes a loop in its header, LLVM on the branches back to it."""
        for target in branch.operands if self.loops else []:
            if isinstance(target, Block) and target in self.loops:
                branch.metadata = {**(branch.metadata or {}), "llvm.loop": self.loops[target].properties}

    def _branch_if(self, step: Step) -> None:
        scope, words = self.scope, step.operands
        condition = scope.value_as(words[0], I1)
        branch = scope.branch_if(condition, self._target(step, words[1]), self._target(step, words[2]))
        if len(words) == 5:
            weights = scope.context.node("branch_weights", words[3], words[4])
            branch.metadata = {**(branch.metadata or {}), "prof": weights}
        self._note_loop(branch)

    def _switch(self, step: Step) -> None:
        words = step.operands
        selector = self.scope.integer(words[0])
        type = selector.type
        assert isinstance(type, IntegerType)
        operands: list[Value] = [selector, self._target(step, words[1])]
        seen: set[int] = set()
        size = (type.width + 31) // 32
        for at in range(2, len(words) - size, size + 1):
            case = ConstantInt(type, joined_words(words[at : at + size]))
            if case.value in seen:
                raise InputError(f"it has two cases for {case.value}")
            seen.add(case.value)
            operands += [case, self._target(step, words[at + size])]
        self._note_loop(self.scope.add(Instruction("switch", VOID, operands)))

    def _phi(self, step: Step) -> Value:
        scope = self.scope
        phi = Instruction("phi", scope.context.value_type(step.type), [])
        phi.name = scope.context.index.names.get(step.result, "")
        phi.metadata = scope.location
        scope.output.insert(self.phi_count, phi)
        self.phi_count += 1
        self.phis.append((step, phi, self.current))
        return phi

    def fill_phi(self, step: Step, phi: Instruction, block: Block) -> None:
        """SPIR-V names each predecessor once; LLVM wants it once for each edge from it."""
        scope, words = self.scope, step.operands
        edges = self.edges.get(block, {})
        given: dict[Block, int] = {}
        for at in range(0, len(words), 2):
            parent = self.blocks.get(words[at + 1])
            if parent is None or parent not in edges:
                raise InputError(f"id {words[at + 1]} is not a block that branches here")
            if parent in given:
                if given[parent] != words[at]:
                    raise InputError(f"it has two values for block {words[at + 1]}")
                continue
            given[parent] = words[at]
            # Whatever computes the value goes before the predecessor's branch.
            scope.output = parent.instructions
            branch = scope.output.pop()
            value = scope.value_as(words[at], phi.type)
            scope.output.append(branch)
            pair: list[Value] = [value, parent]
            phi.operands += pair * edges[parent]
        if len(given) != len(edges):
            raise InputError(f"it has values for {len(given)} blocks, but {len(edges)} branch here")


def joined_words(words: list[int]) -> int:
    """A literal number, whose low word comes first."""
    number = 0
    for word in reversed(words):
        number = number << 32 | word
    return number
