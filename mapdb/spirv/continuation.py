"""Instructions too long for one word count. A `Module` holds them whole; files hold them in pieces."""

from __future__ import annotations

from typing import Final

from mapdb.errors import InputError, UnsupportedError
from mapdb.spirv import grammar
from mapdb.spirv.module import Instruction, Module
from mapdb.spirv.places import instruction_name, place_of

MOST_WORDS: Final = 0xFFFF
# No instruction with this many operands or fewer needs a second look.
SURELY_SHORT: Final = MOST_WORDS - 3


def word_count(instruction: Instruction) -> int:
    return 1 + bool(instruction.type) + bool(instruction.result) + len(instruction.operands)


def continuations() -> dict[int, int]:
    """The opcode that holds the rest of each one that can be continued."""
    return {entry.number: entry.continued_by for entry in grammar.instructions().having("continued_by")}


def too_long(module: Module) -> list[Instruction]:
    longest = [instruction for instruction in module.instructions if len(instruction.operands) > SURELY_SHORT]
    return [instruction for instruction in longest if word_count(instruction) > MOST_WORDS]


def in_pieces(module: Module) -> list[Instruction]:
    """The module's instructions, with each long one followed by its continuations."""
    if not too_long(module):
        return module.instructions
    pieces: list[Instruction] = []
    continued_by = continuations()
    for instruction in module.instructions:
        excess = word_count(instruction) - MOST_WORDS
        if excess <= 0:
            pieces.append(instruction)
            continue
        if instruction.opcode not in continued_by:
            cause = f"it takes {word_count(instruction):,} words, and SPIR-V allows {MOST_WORDS:,}"
            raise UnsupportedError(cause, place_of(module, instruction))
        words = instruction.operands
        pieces.append(Instruction(instruction.opcode, instruction.type, instruction.result, words[:-excess]))
        for start in range(len(words) - excess, len(words), MOST_WORDS - 1):
            piece = words[start : start + MOST_WORDS - 1]
            pieces.append(Instruction(continued_by[instruction.opcode], 0, 0, piece))
    return pieces


def joined(pieces: list[Instruction]) -> list[Instruction]:
    whole: list[Instruction] = []
    continues = {rest: first for first, rest in continuations().items()}
    for piece in pieces:
        if piece.opcode not in continues:
            whole.append(piece)
        elif whole and whole[-1].opcode == continues[piece.opcode]:
            whole[-1].operands += piece.operands
        else:
            raise InputError(
                "it does not follow an instruction that it can continue", instruction_name(piece)
            )
    return whole
