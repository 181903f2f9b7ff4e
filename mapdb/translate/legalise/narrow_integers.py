"""Holds an integer of an odd width below 64 in the next standard one, with the unused bits zero."""

from __future__ import annotations

from typing import Final

from mapdb.llvm.builder import Builder
from mapdb.llvm.instructions import Instruction
from mapdb.llvm.types import Type, integer, scalar_width, shaped_like
from mapdb.llvm.values import (
    ConstantAggregate,
    ConstantInt,
    ConstantNull,
    Undefined,
    Value,
    constant_of,
    zero_of,
)
from mapdb.translate.legalise.detection import ARITHMETIC
from mapdb.translate.legalise.sizes import container_width
from mapdb.translate.legalise.splitting import Splitter, remade

_CASTS: Final = ("trunc", "zext", "sext")
_READS_SIGNED: Final = frozenset(["sdiv", "srem", "ashr", "sext", "sitofp", "getelementptr"])
_SETS_SPARE_BITS: Final = frozenset(
    ["add", "sub", "mul", "shl", "sdiv", "srem", "ashr", "trunc", "sext", "fptosi", "fptoui", "ptrtoint"]
)
_HANDLED: Final = (
    ARITHMETIC
    | _READS_SIGNED
    | _SETS_SPARE_BITS
    | frozenset(["and", "or", "xor", "icmp", "select", "switch", "zext", "uitofp", "inttoptr"])
    | frozenset(["extractelement", "insertelement", "shufflevector"])
)


class Widener(Splitter):
    __slots__ = ()

    def splits(self, type: Type) -> bool:
        return self.sizes.odd_width(type)

    def _widened(self, type: Type) -> Type:
        return shaped_like(type, integer(container_width(scalar_width(type)))) if self.splits(type) else type

    def part_types(self, type: Type) -> list[Type]:
        return [self._widened(type)]

    def constant_parts(self, constant: Value) -> list[Value]:
        type = self._widened(constant.type)
        if isinstance(constant, ConstantInt):
            return [constant_of(type, constant.value)]
        if isinstance(constant, ConstantAggregate):
            return [ConstantAggregate(type, [self.constant_parts(lane)[0] for lane in constant.elements])]
        if isinstance(constant, (ConstantNull, Undefined)):
            return [zero_of(type)]
        raise self.refusal([constant])

    def split(self, builder: Builder, instruction: Instruction) -> list[Value]:
        op = instruction.op
        if op not in _HANDLED:
            raise self.refusal([instruction, *instruction.operands])
        signed = op in _READS_SIGNED or instruction.predicate.startswith("s")
        operands = [self._operand(builder, operand, signed) for operand in instruction.operands]
        type = self._widened(instruction.type)
        result: Value
        if op in _CASTS:
            result = builder.resize(operands[0], type, signed)
        else:
            result = made = remade(builder, instruction, type, operands)
            if op != "getelementptr":
                # Promises such as `nsw` were made of the narrower type.
                made.flags = ()
        if op in _SETS_SPARE_BITS and type is not instruction.type:
            result = builder.binary("and", result, (1 << scalar_width(instruction.type)) - 1)
        return [result]

    def _operand(self, builder: Builder, value: Value, signed: bool) -> Value:
        if not self.splits(value.type):
            return value
        held = self.parts_of(value)[0]
        if not signed:
            return held
        if isinstance(value, ConstantInt):
            return constant_of(held.type, value.signed())
        unused_bits = scalar_width(held.type) - scalar_width(value.type)
        return builder.binary("ashr", builder.binary("shl", held, unused_bits), unused_bits)
