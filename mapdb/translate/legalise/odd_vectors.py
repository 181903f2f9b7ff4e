"""Splits a vector of an odd length, or of integers wider than a word, into its lanes."""

from __future__ import annotations

from mapdb.llvm.builder import Builder
from mapdb.llvm.instructions import Instruction
from mapdb.llvm.types import Type, VectorType, lanes_of, scalar_of, scalar_width
from mapdb.llvm.values import Constant, ConstantInt, Undefined, Value
from mapdb.translate.legalise.lanes import assemble, lane, lanes
from mapdb.translate.legalise.splitting import Splitter, remade


class VectorSplitter(Splitter):
    __slots__ = ()

    def splits(self, type: Type) -> bool:
        return isinstance(type, VectorType) and (self.sizes.odd_length(type) or self.sizes.wide(type))

    def part_types(self, type: Type) -> list[Type]:
        return [scalar_of(type)] * lanes_of(type)

    def constant_parts(self, constant: Value) -> list[Value]:
        return lanes(Builder([]), constant)

    def _lane(self, builder: Builder, value: Value, index: int) -> Value:
        if isinstance(value, Constant) or not self.splits(value.type):
            return lane(builder, value, index)
        return self.parts[value][index]

    def split(self, builder: Builder, instruction: Instruction) -> list[Value]:
        op, operands, type = instruction.op, instruction.operands, instruction.type
        if op == "extractelement":
            return [self._extract(builder, operands[0], operands[1])]
        if op == "insertelement":
            return self._insert(builder, operands[0], operands[1], operands[2])
        if type is not scalar_of(type) and op not in ("call", "spirv", "atomicrmw", "va_arg"):
            results = [self._result_lane(builder, instruction, index) for index in range(lanes_of(type))]
            return results if self.splits(type) else [assemble(builder, type, results)]
        raise self.refusal([instruction, *operands])

    def _result_lane(self, builder: Builder, instruction: Instruction, index: int) -> Value:
        operands, scalar = instruction.operands, scalar_of(instruction.type)
        if instruction.op != "shufflevector":
            return remade(
                builder, instruction, scalar, [self._lane(builder, each, index) for each in operands]
            )
        pick = lane(builder, operands[2], index)
        if not isinstance(pick, ConstantInt):
            return Undefined(scalar, True)
        source, position = divmod(pick.value, lanes_of(operands[0].type))
        return self._lane(builder, operands[source], position)

    def _extract(self, builder: Builder, vector: Value, index: Value) -> Value:
        parts = self.parts_of(vector)
        if isinstance(index, ConstantInt):
            return parts[index.value] if index.value < len(parts) else Undefined(parts[0].type, True)
        result = parts[0]
        for position in range(1, _reach(index, len(parts))):
            result = builder.select(builder.compare("icmp", "eq", index, position), parts[position], result)
        return result

    def _insert(self, builder: Builder, vector: Value, element: Value, index: Value) -> list[Value]:
        parts = list(self.parts_of(vector))
        if not isinstance(index, ConstantInt):
            for position in range(_reach(index, len(parts))):
                chosen = builder.compare("icmp", "eq", index, position)
                parts[position] = builder.select(chosen, element, parts[position])
        elif index.value < len(parts):
            parts[index.value] = element
        return parts


def _reach(index: Value, length: int) -> int:
    """How many lanes an index of this type can name."""
    return min(length, 1 << scalar_width(index.type))
