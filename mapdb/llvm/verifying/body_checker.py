"""Checks a function's body: its blocks, its terminators and phis, and that definitions dominate uses."""

from __future__ import annotations

from bisect import bisect_right

from mapdb.errors import MapdbError
from mapdb.llvm.dialect import Dialect
from mapdb.llvm.flow import predecessors
from mapdb.llvm.instructions import Call, Instruction
from mapdb.llvm.module import Block, Function, Module
from mapdb.llvm.records import operands_of
from mapdb.llvm.rewriting import place_of
from mapdb.llvm.types import I1, LABEL, METADATA, VOID, IntegerType, function_of
from mapdb.llvm.values import (
    Argument,
    ConstantInt,
    DebugRecord,
    InlineAssembly,
    MetadataNode,
    MetadataString,
    Value,
)
from mapdb.llvm.verifying.call_checker import CallChecker
from mapdb.llvm.verifying.dominance import Dominance
from mapdb.llvm.verifying.operation_checker import expect_value_type
from mapdb.llvm.verifying.type_checker import invalid


class BodyChecker(CallChecker):
    """While a function is checked, the `mark` of each instruction is its position in it."""

    def __init__(self, module: Module, dialect: Dialect, spv_ir: bool) -> None:
        super().__init__(module, dialect, spv_ir)
        self._function = Function(function_of(VOID, ()), "")
        self._instructions: list[Instruction] = []
        self._block_starts: list[int] = []
        self._own_values: set[Value] = set()
        self._dominance: Dominance | None = None
        self._sources: dict[Block, list[Block]] = {}

    def check_body(self, function: Function) -> None:
        self._function = function
        self._own_values = {*function.arguments, *function.blocks}
        self._dominance = None
        self._sources = {}
        self._block_starts = []
        instructions = self._instructions = []
        for block in function.blocks:
            self._block_starts.append(len(instructions))
            for instruction in block.instructions:
                instruction.mark = len(instructions)
                instructions.append(instruction)
        try:
            self._check_ends(function)
            for number, block in enumerate(function.blocks):
                self._check_block(block, self._block_starts[number])
        finally:
            for instruction in instructions:
                instruction.mark = 0

    def _check_ends(self, function: Function) -> None:
        place = f"function @{function.name}"
        for block in function.blocks:
            if not block.instructions or not _is_terminator(block.instructions[-1].op):
                raise invalid("a block does not end in a terminator").within(place)
            for target in block.instructions[-1].operands:
                if target is function.blocks[0]:
                    raise invalid("the entry block is the target of a branch").within(place)
                if isinstance(target, Block) and target not in self._own_values:
                    raise invalid("a branch leads out of the function").within(place)

    def _check_block(self, block: Block, start: int) -> None:
        instructions = self._instructions
        entry_end = len(self._function.blocks[0].instructions) if start else 0
        position = start
        try:
            for instruction in block.instructions:
                op = instruction.op
                if instruction.mark != position:
                    raise invalid("it stands in the function twice")
                if op == "phi":
                    self._check_phi(
                        instruction, block, position == start or instructions[position - 1].op == op
                    )
                else:
                    for operand in instruction.operands:
                        if isinstance(operand, Instruction):
                            at = operand.mark
                            is_near = start <= at < position or 0 <= at < entry_end
                            if not (is_near and instructions[at] is operand):
                                self._check_use(operand, instruction, block)
                        elif not isinstance(operand, ConstantInt):
                            self._check_use(operand, instruction, block)
                    if isinstance(instruction, Call):
                        self._check_callee(instruction, block)
                        self.check_call(instruction)
                    elif instruction is block.instructions[-1]:
                        self._check_terminator(instruction)
                    else:
                        self.check_operation(instruction)
                if instruction.flags:
                    self.check_flags(instruction)
                attachments = instruction.metadata
                if attachments is not None:
                    self.check_attachments(instruction, attachments)
                if block.records is not None and instruction in block.records:
                    self._check_records(block.records[instruction])
                position += 1
        except MapdbError as error:
            raise error.within(place_of(self._function, instructions[position])) from None

    def _check_callee(self, call: Call, block: Block) -> None:
        callee = call.callee
        if isinstance(callee, Function):
            self.check_member(callee)
        elif not isinstance(callee, InlineAssembly):
            self._check_use(callee, call, block)

    def _check_use(self, value: Value, user: Instruction, block: Block) -> None:
        """`block` is where the value is needed, which for a phi is where it comes from."""
        if isinstance(value, Instruction):
            if not self._is_own(value) or value.type is VOID:
                raise invalid("it uses a value that the function does not define")
            if not (self._dominates(value, user, block) or _takes_metadata(user)):
                raise invalid("it uses a value whose definition does not dominate it")
        elif isinstance(value, (Argument, Block)):
            if value not in self._own_values:
                raise invalid("it uses an argument or block of another function")
        elif isinstance(value, MetadataNode):
            self._check_described(value)
        elif not isinstance(value, MetadataString):
            self.check_constant(value)

    def _check_described(self, value: Value) -> None:
        """What metadata in this function may be: its values need not be defined earlier."""
        if isinstance(value, MetadataNode) and value.kind != "DIArgList":
            self.check_node(value)
            return
        for part in value.operands if isinstance(value, MetadataNode) else [value]:
            if isinstance(part, (Instruction, Argument)):
                if not (self._is_own(part) if isinstance(part, Instruction) else part in self._own_values):
                    raise invalid("metadata names a value of another function")
            elif part is not None:
                self.check_constant(part)

    def _check_records(self, records: list[DebugRecord]) -> None:
        for record in records:
            self.check_node(record.location)
            for operand in operands_of(record):
                self._check_described(operand)

    def _is_own(self, instruction: Instruction) -> bool:
        at = instruction.mark
        return 0 <= at < len(self._instructions) and self._instructions[at] is instruction

    def _dominates(self, value: Instruction, user: Instruction, block: Block) -> bool:
        home = self._function.blocks[bisect_right(self._block_starts, value.mark) - 1]
        if home is block and user.op == "phi":
            return True
        if self._dominance is None:
            self._dominance = Dominance(self._function)
        if home is block:
            return value.mark < user.mark or not self._dominance.is_reachable(block)
        return self._dominance.dominates(home, block)

    def _check_phi(self, phi: Instruction, block: Block, leads: bool) -> None:
        if not leads:
            raise invalid("it stands after an instruction that is no phi")
        expect_value_type(self.written(phi.type))
        self._sources = self._sources or predecessors(self._function)
        uncovered: dict[Value, int] = {}
        for source in self._sources[block]:
            uncovered[source] = uncovered.get(source, 0) + 1
        if len(phi.operands) != 2 * len(self._sources[block]):
            raise invalid("it must have one value for each edge into its block")
        given: dict[Value, Value] = {}
        for index in range(0, len(phi.operands), 2):
            value, origin = phi.operands[index], phi.operands[index + 1]
            if not (isinstance(origin, Block) and uncovered.get(origin, 0)):
                raise invalid("it must have one value for each edge into its block")
            uncovered[origin] -= 1
            self.expect(value.type, phi.type, "a value")
            self._check_use(value, phi, origin)
            first = given.setdefault(origin, value)
            if first is not value:
                self._check_alike(first, value)

    def _check_alike(self, first: Value, second: Value) -> None:
        """Equal constants need not be one object."""
        if isinstance(first, ConstantInt) and isinstance(second, ConstantInt) and first.value == second.value:
            return
        if isinstance(first, (Instruction, Argument, ConstantInt)):
            raise invalid("it has two values for one block")
        self.complete = False

    def _check_terminator(self, terminator: Instruction) -> None:
        op, operands = terminator.op, terminator.operands
        targets = 0
        if op == "ret":
            self.expect(operands[0].type if operands else VOID, self._function.signature.result, "the value")
        elif op == "switch":
            targets = self._checked_cases(operands)
        elif op == "br":
            targets = 1 if len(operands) == 1 else 2
            self.expect(operands[0].type, LABEL if targets == 1 else I1, "the first operand")
        if targets != len([operand for operand in operands if isinstance(operand, Block)]):
            raise invalid("it has the wrong number of targets")

    def _checked_cases(self, operands: list[Value]) -> int:
        """Gives the number of targets."""
        selector = operands[0].type
        if not isinstance(selector, IntegerType):
            raise invalid("it must choose by an integer")
        cases = {
            case.value for case in operands[2::2] if isinstance(case, ConstantInt) and case.type is selector
        }
        if 2 * len(cases) + 2 != len(operands):
            raise invalid("its cases must be different constants of the type that it chooses by")
        return len(cases) + 1


def _is_terminator(op: str) -> bool:
    return op == "br" or op == "ret" or op == "switch" or op == "unreachable"


def _takes_metadata(user: Instruction) -> bool:
    return isinstance(user, Call) and METADATA in user.signature.parameters
