"""Follows values where operands do not show them going: through memory, calls and returns.

Order is ignored, so the answers say where a value may go, and never miss a place.
"""

from __future__ import annotations

from collections.abc import Callable

from mapdb.llvm.instructions import Call, ConstantExpression, Instruction
from mapdb.llvm.intrinsics import is_lifetime_marker
from mapdb.llvm.module import Function, Global, Module
from mapdb.llvm.types import VOID
from mapdb.llvm.values import ConstantAggregate, Value

# The operands whose bits an instruction's result may hold.
Relayed = Callable[[Instruction], list[Value]]


class Travel:
    """A local variable stands for what it holds while its address stays in sight. `memory` is all else."""

    __slots__ = ("cells", "contents", "memory", "module", "sources")

    def __init__(self, module: Module) -> None:
        self.module = module
        self.memory = Value(VOID)
        # What each argument, call, load and place in memory takes its value from.
        self.sources: dict[Value, list[Value]] = {self.memory: []}
        # The place that each address in sight leads to, and the variable of each such place.
        self.cells: dict[Value, Value] = {}
        self.contents: dict[Value, Instruction] = {}
        self.sources[self.memory] += [each.initializer for each in module.variables if each.initializer]
        results = {function: Value(VOID) for function in module.functions if function.blocks}
        for function, result in results.items():
            instructions = instructions_of(function)
            self._find_cells(instructions)
            for instruction in instructions:
                self._link(instruction, result, results)

    def _find_cells(self, instructions: list[Instruction]) -> None:
        variables: dict[Value, Instruction] = {}
        for instruction in instructions:
            if instruction.op == "alloca":
                variables[instruction] = instruction
            elif _is_address_step(instruction) and instruction.operands[0] in variables:
                variables[instruction] = variables[instruction.operands[0]]
        escaped = {
            variables[operand]
            for instruction in instructions
            for operand in _handed_on(instruction, variables)
            if operand in variables
        }
        for address, variable in variables.items():
            if address is variable and variable not in escaped:
                self.cells[variable] = Value(VOID)
                self.contents[self.cells[variable]] = variable
            elif variable not in escaped:
                self.cells[address] = self.cells[variable]

    def _link(self, instruction: Instruction, result: Value, results: dict[Function, Value]) -> None:
        operands = instruction.operands
        if instruction.op == "load":
            self._add(instruction, [self.cells.get(operands[0], self.memory)])
        elif instruction.op == "store":
            self._add(self.cells.get(operands[1], self.memory), operands[:1])
        elif instruction.op in ("atomicrmw", "cmpxchg"):
            self._add(self.memory, operands[-1:])
            self._add(instruction, [self.memory])
        elif instruction.op == "ret":
            self._add(result, operands)
        elif isinstance(instruction, Call):
            callee = instruction.callee
            if isinstance(callee, Function) and callee.blocks:
                self._add(instruction, [results[callee]])
                for argument, operand in zip(callee.arguments, operands, strict=False):
                    self._add(argument, [operand])
            elif not isinstance(callee, Function):
                # What an unknown callee takes and gives is as good as in memory.
                self._add(self.memory, operands)
                self._add(instruction, [self.memory])

    def _add(self, target: Value, sources: list[Value]) -> None:
        self.sources.setdefault(target, []).extend(sources)

    def reached_from(self, origins: list[Value], relayed: Relayed) -> set[Value]:
        """The origins, and every value that may hold the bits of one."""
        targets = self._targets(relayed)
        reached = set(origins)
        pending = list(origins)
        while pending:
            for target in targets.get(pending.pop(), []):
                if target not in reached:
                    reached.add(target)
                    pending.append(target)
        return reached

    def _targets(self, relayed: Relayed) -> dict[Value, list[Value]]:
        links = list(self.sources.items())
        constants: list[Value] = list(self.sources[self.memory])
        for function in self.module.functions:
            for instruction in instructions_of(function):
                links.append((instruction, relayed(instruction)))
                constants += instruction.operands
        seen: set[Value] = set()
        while constants:
            constant = constants.pop()
            parts = _parts_of(constant)
            if parts and constant not in seen:
                seen.add(constant)
                links.append((constant, parts))
                constants += parts
        targets: dict[Value, list[Value]] = {}
        for target, sources in links:
            for source in sources:
                targets.setdefault(source, []).append(target)
        return targets


def instructions_of(function: Function) -> list[Instruction]:
    return [instruction for block in function.blocks for instruction in block.instructions]


def _parts_of(constant: Value) -> list[Value]:
    if isinstance(constant, ConstantExpression):
        return constant.expression.operands
    return constant.elements if isinstance(constant, ConstantAggregate) else []


def _is_address_step(instruction: Instruction) -> bool:
    return instruction.op in ("getelementptr", "bitcast", "addrspacecast", "retype")


def _handed_on(instruction: Instruction, addresses: dict[Value, Instruction]) -> list[Value]:
    """The operands that an instruction does more with than reach memory through."""
    if instruction.op == "load" or instruction in addresses:
        return []
    if isinstance(instruction, Call) and isinstance(instruction.callee, Global):
        return [] if is_lifetime_marker(instruction.callee) else instruction.operands
    return instruction.operands[:1] if instruction.op == "store" else instruction.operands
