"""Replaces instructions in a function, in one pass and without use lists."""

from __future__ import annotations

from typing import Final

from mapdb.errors import MapdbError
from mapdb.llvm.builder import Builder
from mapdb.llvm.instructions import Call, Instruction
from mapdb.llvm.module import Block, Function
from mapdb.llvm.records import set_instructions
from mapdb.llvm.values import MetadataNode, Value

_DECORATIONS: Final = "spirv.Decorations"
_SCOPES: Final = ("alias.scope", "noalias")
_CALL_LIKE: Final = ("call", "spirv")


class Rewriter:
    """A pass that swaps single instructions for new ones."""

    __slots__ = ()

    def wants(self, instruction: Instruction) -> bool:
        """A quick test, run on every instruction."""
        raise NotImplementedError

    def replace(self, builder: Builder, instruction: Instruction) -> Value | None:
        """Builds the replacement and gives its value: None if it has none, the instruction to keep it."""
        raise NotImplementedError

    def rewrite(self, function: Function) -> None:
        builder = Builder([])
        changed = False
        for block in function.blocks:
            changed = self._rewrite_block(builder, function, block) or changed
        if changed:
            function.blocks[0].instructions[:0] = builder.variables
            apply_replacements(function)

    def _rewrite_block(self, builder: Builder, function: Function, block: Block) -> bool:
        instructions = block.instructions
        output: list[Instruction] | None = None
        first_of: dict[Instruction, Instruction] | None = None if block.records is None else {}
        for index, instruction in enumerate(instructions):
            if self.wants(instruction):
                # Most blocks stay as they are, so the copy starts only now.
                builder.output = instructions[:index] if output is None else output
                start = len(builder.output)
                self._replace_one(builder, function, instruction)
                output = builder.output
                if first_of is not None and len(output) > start:
                    first_of[instruction] = output[start]
            elif output is not None:
                output.append(instruction)
        if output is not None:
            set_instructions(block, output, first_of)
        return output is not None

    def _replace_one(self, builder: Builder, function: Function, instruction: Instruction) -> None:
        metadata = instruction.metadata
        builder.location = {"dbg": metadata["dbg"]} if metadata is not None and "dbg" in metadata else None
        update_operands(instruction)
        start = len(builder.output)
        try:
            result = self.replace(builder, instruction)
        except MapdbError as error:
            raise error.within(place_of(function, instruction)) from None
        if result is instruction:
            builder.output.append(instruction)
        elif result is not None:
            instruction.replacement = result
            if instruction.name and result in builder.output[start:]:
                result.name = instruction.name
            if metadata is not None and _DECORATIONS in metadata and isinstance(result, Instruction):
                _hand_on_decorations(metadata, result, builder.output[start:])
        if metadata is not None and result is not instruction and instruction.op in _CALL_LIKE:
            _hand_on_scopes(metadata, builder.output[start:])


def _hand_on_scopes(metadata: dict[str, MetadataNode], made: list[Instruction]) -> None:
    """What is promised of a builtin's memory holds for the one call or instruction that takes its place."""
    scopes: dict[str, MetadataNode] = {name: metadata[name] for name in _SCOPES if name in metadata}
    heirs = [each for each in made if each.op in _CALL_LIKE] if scopes else []
    if len(heirs) == 1:
        heirs[0].metadata = {**scopes, **(heirs[0].metadata or {})}


def _hand_on_decorations(
    metadata: dict[str, MetadataNode], result: Instruction, made: list[Instruction]
) -> None:
    if result in made:
        result.metadata = {_DECORATIONS: metadata[_DECORATIONS], **(result.metadata or {})}


def final(value: Value) -> Value:
    """The value after every replacement so far."""
    while value.replacement is not None:
        value = value.replacement
    return value


def update_operands(instruction: Instruction) -> None:
    operands = instruction.operands
    for index, operand in enumerate(operands):
        if operand.replacement is not None:
            operands[index] = final(operand)


def apply_replacements(function: Function) -> None:
    for block in function.blocks:
        for instruction in block.instructions:
            update_operands(instruction)
            if isinstance(instruction, Call) and instruction.callee.replacement is not None:
                instruction.callee = final(instruction.callee)


def place_of(function: Function, instruction: Instruction) -> str:
    """Names an instruction in an error message."""
    what = f"call @{instruction.callee.name}" if isinstance(instruction, Call) else instruction.op
    result = f"%{instruction.name} = " if instruction.name else ""
    return f"function @{function.name}: {result}{what}"
