"""Turns local variables that are only loaded and stored into SSA values, for `--spirv-mem2reg`."""

from __future__ import annotations

from mapdb.llvm.flow import predecessors, reverse_postorder
from mapdb.llvm.instructions import Atomic, Call, Instruction
from mapdb.llvm.module import Block, Function, Module
from mapdb.llvm.rewriting import apply_replacements, final
from mapdb.llvm.types import Type
from mapdb.llvm.values import Undefined, Value
from mapdb.translate.options import Options


def promote_variables(module: Module, options: Options) -> None:
    for function in module.functions:
        # Promoting a variable that held another's address may let that one be promoted in turn.
        while variables := _promotable(function):
            _Promotion(function, variables).run()


def _promotable(function: Function) -> dict[Value, Type]:
    variables: dict[Value, Type] = {}
    for entry in function.blocks[:1]:
        for instruction in entry.instructions:
            if instruction.op == "alloca" and not instruction.operands and instruction.subject is not None:
                variables[instruction] = instruction.subject
    for block in function.blocks:
        for instruction in block.instructions:
            for index, operand in enumerate(instruction.operands):
                if operand in variables and not _is_plain_use(instruction, index, variables[operand]):
                    del variables[operand]
    return variables


def _is_plain_use(instruction: Instruction, index: int, type: Type) -> bool:
    if isinstance(instruction, Call):
        return instruction.callee.name.startswith("llvm.lifetime.")
    if isinstance(instruction, Atomic) or "volatile" in instruction.flags:
        return False
    if instruction.op == "store":
        return index == 1 and instruction.operands[0].type is type
    return instruction.op == "load" and instruction.type is type


class _Promotion:
    """Gives a variable a phi in every block that it is live into, then drops those that merge one value."""

    __slots__ = ("function", "phis", "stored", "unfilled", "variables")

    def __init__(self, function: Function, variables: dict[Value, Type]) -> None:
        self.function = function
        self.variables = variables
        self.stored: dict[Block, dict[Value, Value]] = {block: {} for block in function.blocks}
        self.phis: dict[Block, dict[Value, Instruction]] = {block: {} for block in function.blocks}
        self.unfilled: list[tuple[Value, Block]] = []

    def run(self) -> None:
        for block in self.function.blocks:
            block.instructions = [each for each in block.instructions if not self.absorb(each, block)]
        sources = predecessors(self.function)
        while self.unfilled:
            variable, block = self.unfilled.pop()
            for source in sources[block]:
                self.phis[block][variable].operands += [self.value_in(source, variable), source]
        blocks = dict.fromkeys(reverse_postorder(self.function) + self.function.blocks)
        _drop_trivial([phi for block in blocks for phi in self.phis[block].values()])
        for block, phis in self.phis.items():
            block.instructions[:0] = [phi for phi in phis.values() if phi.replacement is None]
        apply_replacements(self.function)

    def absorb(self, instruction: Instruction, block: Block) -> bool:
        """Whether the instruction is a variable or a use of one, and so has no more to do."""
        if not instruction.operands or instruction.operands[-1] not in self.variables:
            return instruction in self.variables
        variable = instruction.operands[-1]
        if instruction.op == "store":
            self.stored[block][variable] = instruction.operands[0]
        elif instruction.op == "load":
            value = final(self.value_in(block, variable))
            # Only in unreachable code can a load read what it gives.
            instruction.replacement = Undefined(value.type) if value is instruction else value
        return True

    def value_in(self, block: Block, variable: Value) -> Value:
        """The last value stored in the block so far, or else the one that the block began with."""
        if variable in self.stored[block]:
            return self.stored[block][variable]
        if variable not in self.phis[block]:
            self.phis[block][variable] = Instruction("phi", self.variables[variable], [], variable.name)
            self.unfilled.append((variable, block))
        return self.phis[block][variable]


def _drop_trivial(phis: list[Instruction]) -> None:
    while True:
        for phi in phis:
            merged = {final(value) for value in phi.operands[::2]} - {phi}
            if len(merged) < 2:
                phi.replacement = merged.pop() if merged else Undefined(phi.type)
        if all(phi.replacement is None for phi in phis):
            return
        phis = [phi for phi in phis if phi.replacement is None]
