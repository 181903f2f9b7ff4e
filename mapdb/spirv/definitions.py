"""Finds the instruction that defines an id."""

from __future__ import annotations

from mapdb.spirv.module import Instruction, Module


class Definitions:
    """A list is several times faster than a dict here, and smaller. It starts empty."""

    __slots__ = ("_dense", "_sparse")

    def __init__(self, module: Module) -> None:
        # Ids are nearly always numbered closely. Any above this size go in the dict.
        self._dense: list[Instruction | None] = [None] * min(module.bound, 2 * len(module.instructions))
        self._sparse: dict[int, Instruction] = {}

    def add(self, instruction: Instruction) -> None:
        if instruction.result < len(self._dense):
            self._dense[instruction.result] = instruction
        else:
            self._sparse[instruction.result] = instruction

    def get(self, number: int) -> Instruction | None:
        return self._dense[number] if number < len(self._dense) else self._sparse.get(number)

    def __getitem__(self, number: int) -> Instruction:
        found = self.get(number)
        if found is None:
            raise KeyError(number)
        return found
