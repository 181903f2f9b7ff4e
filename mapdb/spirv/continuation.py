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


def is_too_long(instruction: Instruction) -> bool:
    return len(instruction.operands) > SURELY_SHORT and word_count(instruction) > MOST_WORDS


def pieces_of(module: Module, instruction: Instruction) -> list[Instruction]:
    """One that is too long, as its start and its continuations."""
    continued_by = continuations().get(instruction.opcode)
    if continued_by is None:
        cause = f"it takes {word_count(instruction):,} words, and SPIR-V allows {MOST_WORDS:,}"
        raise UnsupportedError(cause, place_of(module, instruction))
    words, excess = instruction.operands, word_count(instruction) - MOST_WORDS
    pieces = [Instruction(instruction.opcode, instruction.type, instruction.result, words[:-excess])]
    for start in range(len(words) - excess, len(words), MOST_WORDS - 1):
        pieces.append(Instruction(continued_by, 0, 0, words[start : start + MOST_WORDS - 1]))
    return pieces


def in_pieces(module: Module) -> list[Instruction]:
    """The module's instructions, with each long one followed by its continuations."""
    return [
        piece
        for instruction in module.instructions
        for piece in (pieces_of(module, instruction) if is_too_long(instruction) else [instruction])
    ]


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
