"""Puts the results of several builtins together as the value of one instruction."""

from __future__ import annotations

from mapdb.llvm.builder import Builder
from mapdb.llvm.types import Type, VectorType, lanes_of, scalar_of, shaped_like
from mapdb.llvm.values import Undefined, Value
from mapdb.translate.builtins.mismatch import require


class Joining:
    """Takes lanes until there are as many as `type` has, each made as wide as its."""

    __slots__ = ("builder", "filled", "scalars", "start", "type", "whole")

    def __init__(self, builder: Builder, type: Type) -> None:
        self.builder = builder
        self.type = type
        self.whole: Value = Undefined(type, True)
        self.filled = 0
        # The parts that gave one lane each.
        self.scalars: list[Value] = []
        # Where its instructions begin in the builder's output.
        self.start = len(builder.output)

    def add(self, part: Value) -> None:
        builder, type = self.builder, self.type
        part = builder.resize(part, shaped_like(part.type, scalar_of(type)))
        count = lanes_of(part.type)
        if part.type is type:
            require(self.filled == 0)
            self.whole = part
        elif count == 1:
            require(isinstance(type, VectorType) and self.filled < lanes_of(type))
            self.whole = builder.insert_element(self.whole, part, self.filled)
            self.scalars.append(part)
        else:
            require(isinstance(type, VectorType) and self.filled == 0)
            picks = [index if index < count else -1 for index in range(lanes_of(type))]
            self.whole = builder.shuffle(part, Undefined(part.type, True), picks)
        self.filled += count
