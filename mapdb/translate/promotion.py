"""Turns local variables that are only loaded and stored into SSA values, for `--spirv-mem2reg`."""

from __future__ import annotations

from mapdb.llvm.flow import immediate_dominators, predecessors, successors
from mapdb.llvm.instructions import Atomic, Call, Instruction, values_used_by
from mapdb.llvm.module import Block, Function, Module
from mapdb.llvm.records import add_record, set_instructions
from mapdb.llvm.rewriting import apply_replacements, final
from mapdb.llvm.types import Type
from mapdb.llvm.values import DebugRecord, Undefined, Value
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
    """Cytron's algorithm: phis where a variable's stores meet, then one walk of the dominator tree."""

    __slots__ = ("current", "declared", "dominators", "function", "phis", "variables")

    def __init__(self, function: Function, variables: dict[Value, Type]) -> None:
        self.function = function
        self.variables = variables
        self.dominators = immediate_dominators(function)
        self.phis: dict[Block, dict[Value, Instruction]] = {block: {} for block in function.blocks}
        # The value that each variable has where the walk is.
        self.current: dict[Value, Value] = {variable: Undefined(type) for variable, type in variables.items()}
        self.declared = _take_declarations(function, variables)

    def run(self) -> None:
        self._place_phis()
        self._walk()
        kept = _needed(self.function, [phi for phis in self.phis.values() for phi in phis.values()])
        for block, phis in self.phis.items():
            for variable, phi in phis.items():
                if phi in kept:
                    self._describe(variable, phi, block, next(x for x in block.instructions if x.op != "phi"))
            block.instructions[:0] = [phi for phi in phis.values() if phi in kept]
        apply_replacements(self.function)

    def _place_phis(self) -> None:
        frontiers = self._frontiers()
        stores: dict[Value, list[Block]] = {variable: [] for variable in self.variables}
        # Any other variable is written before it is read in every block, and needs no phi.
        carried: set[Value] = set()
        for block in self.function.blocks:
            for access in block.instructions:
                found = stores.get(access.operands[-1]) if access.operands else None
                if found is not None and (not found or found[-1] is not block):
                    if access.op == "store":
                        found.append(block)
                    elif access.op == "load":
                        carried.add(access.operands[-1])
        for variable, pending in stores.items():
            while pending and variable in carried:
                for block in frontiers[pending.pop()]:
                    if variable not in self.phis[block]:
                        self.phis[block][variable] = Instruction(
                            "phi", self.variables[variable], [], variable.name
                        )
                        pending.append(block)

    def _frontiers(self) -> dict[Block, dict[Block, None]]:
        """For each block, those that it reaches where its dominance ends."""
        dominators = self.dominators
        frontiers: dict[Block, dict[Block, None]] = {block: {} for block in self.function.blocks}
        for block, sources in predecessors(self.function).items():
            for source in sources if block in dominators else []:
                while (
                    source is not dominators[block]
                    and source in dominators
                    and block not in frontiers[source]
                ):
                    frontiers[source][block] = None
                    source = dominators[source]
        return frontiers

    def _walk(self) -> None:
        children: dict[Block, list[Block]] = {block: [] for block in self.function.blocks}
        for block, dominator in self.dominators.items():
            children[dominator].append(block)
        # The entry, and each block that nothing reaches. A block's second visit brings the values to restore.
        pending: list[tuple[Block, dict[Value, Value] | None]] = [
            (block, None) for block in reversed(self.function.blocks) if block not in self.dominators
        ]
        while pending:
            block, earlier = pending.pop()
            if earlier is None:
                pending.append((block, self._visit(block)))
                pending += [(child, None) for child in reversed(children[block])]
            else:
                self.current.update(earlier)

    def _visit(self, block: Block) -> dict[Value, Value]:
        """Gives the values that the block has replaced."""
        current = self.current
        earlier = {variable: current[variable] for variable in self.phis[block]}
        current.update(self.phis[block])
        kept: list[Instruction] = []
        for instruction in block.instructions:
            variable = instruction.operands[-1] if instruction.operands else instruction
            if variable not in current:
                kept.append(instruction)
            elif instruction.op == "store":
                earlier.setdefault(variable, current[variable])
                current[variable] = instruction.operands[0]
                self._describe(variable, current[variable], block, instruction)
            elif instruction.op == "load":
                value = final(current[variable])
                # Only in unreachable code can a load read what it gives.
                instruction.replacement = Undefined(value.type) if value is instruction else value
        set_instructions(block, kept)
        for successor in successors(block):
            for variable, phi in self.phis[successor].items():
                phi.operands += [current[variable], block]
        return earlier

    def _describe(self, variable: Value, value: Value, block: Block, before: Instruction) -> None:
        for record in self.declared.get(variable, []):
            from mapdb.llvm.record_values import stored_value_record

            add_record(block, before, stored_value_record(record, value))


def _take_declarations(function: Function, variables: dict[Value, Type]) -> dict[Value, list[DebugRecord]]:
    """Removes the debug records that give these variables' addresses."""
    declared: dict[Value, list[DebugRecord]] = {}
    for block in function.blocks:
        for records in block.records.values() if block.records else []:
            for record in list(records):
                if record.kind == "declare" and len(record.values) == 1 and record.values[0] in variables:
                    declared.setdefault(record.values[0], []).append(record)
                    records.remove(record)
    return declared


def _needed(function: Function, phis: list[Instruction]) -> set[Value]:
    """Those of the new phis that the rest of the function uses."""
    new: dict[Value, Instruction] = {phi: phi for phi in phis}
    needed: set[Value] = set()
    users = [instruction for block in function.blocks for instruction in block.instructions]
    while users:
        for operand in values_used_by(users.pop()):
            value = final(operand)
            if value in new and value not in needed:
                needed.add(value)
                users.append(new[value])
    return needed
