"""The base of the passes that stand legal parts in for each value of an odd type."""

from __future__ import annotations

from mapdb.errors import UnsupportedError
from mapdb.llvm.builder import Builder
from mapdb.llvm.instructions import Instruction
from mapdb.llvm.module import Function
from mapdb.llvm.printer import type_text
from mapdb.llvm.rewriting import Rewriter, apply_replacements
from mapdb.llvm.types import Type
from mapdb.llvm.values import Value
from mapdb.translate.legalise.sizes import AllowedSizes


class Splitter(Rewriter):
    """Blocks come after their dominators, so only a phi can use a value that is not split yet."""

    __slots__ = ("parts", "phis", "sizes")

    def __init__(self, sizes: AllowedSizes) -> None:
        self.sizes = sizes
        self.parts: dict[Value, list[Value]] = {}
        self.phis: list[Instruction] = []

    def splits(self, type: Type) -> bool:
        raise NotImplementedError

    def part_types(self, type: Type) -> list[Type]:
        raise NotImplementedError

    def constant_parts(self, constant: Value) -> list[Value]:
        raise NotImplementedError

    def split(self, builder: Builder, instruction: Instruction) -> list[Value]:
        """The parts of the result, or the whole result alone if its type is not one to split."""
        raise NotImplementedError

    def parts_of(self, value: Value) -> list[Value]:
        found = self.parts.get(value)
        return self.constant_parts(value) if found is None else found

    def refusal(self, values: list[Value]) -> UnsupportedError:
        odd = next(value.type for value in values if self.splits(value.type))
        return UnsupportedError(f"SPIR-V has no type {type_text(odd)}; {self.sizes.remedy(odd)}")

    def wants(self, instruction: Instruction) -> bool:
        for operand in instruction.operands:
            if self.splits(operand.type):
                return True
        return self.splits(instruction.type)

    def replace(self, builder: Builder, instruction: Instruction) -> Value | None:
        parts: list[Value]
        if instruction.op == "phi":
            self.phis.append(instruction)
            parts = [builder.make("phi", type) for type in self.part_types(instruction.type)]
        else:
            parts = self.split(builder, instruction)
        if not self.splits(instruction.type):
            return parts[0]
        self.parts[instruction] = parts
        return None

    def run(self, function: Function) -> None:
        self.rewrite(function)
        for phi in self.phis:
            for position in range(0, len(phi.operands), 2):
                for part, incoming in zip(
                    self.parts[phi], self.parts_of(phi.operands[position]), strict=True
                ):
                    assert isinstance(part, Instruction)
                    part.operands += [incoming, phi.operands[position + 1]]
        if self.phis:
            apply_replacements(function)
        if self.parts and any(block.records for block in function.blocks):
            from mapdb.llvm.record_values import describe_parts

            describe_parts(function, self.parts)
        self.parts = {}
        self.phis = []


def remade(builder: Builder, model: Instruction, type: Type, operands: list[Value]) -> Instruction:
    """The same operation on other operands."""
    made = Instruction(model.op, type, operands)
    made.predicate = model.predicate
    made.subject = model.subject
    made.flags = model.flags
    made.metadata = model.metadata
    return builder.add(made)
