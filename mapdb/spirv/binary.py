"""SPIR-V's binary form."""

from __future__ import annotations

import sys
from array import array
from typing import Final

from mapdb.errors import InputError, MapdbError
from mapdb.spirv.checks import check_module
from mapdb.spirv.continuation import in_pieces
from mapdb.spirv.module import MAGIC, Instruction, Module
from mapdb.spirv.operands import shape_of

HEADER_WORDS: Final = 5
MAGIC_BYTES: Final = (MAGIC.to_bytes(4, "little"), MAGIC.to_bytes(4, "big"))


def is_binary(data: bytes) -> bool:
    return data.startswith(MAGIC_BYTES)


def read_binary(data: bytes) -> Module:
    """A checked module, from a binary of either byte order."""
    words = _words(data)
    module = Module(_instructions(words), words[3], words[1], words[2])
    check_module(module, [])
    return module


def _words(data: bytes) -> list[int]:
    if not is_binary(data):
        raise InputError("this is not SPIR-V: it does not begin with the magic number")
    if len(data) < 4 * HEADER_WORDS:
        raise InputError("the file is cut off inside its header")
    if len(data) % 4:
        raise InputError(f"the file is cut off or damaged: {len(data)} bytes are not a whole number of words")
    words = array("I", data)
    if words[0] != MAGIC:
        words.byteswap()
    return words.tolist()


def _instructions(words: list[int]) -> list[Instruction]:
    instructions: list[Instruction] = []
    # How many of the words after the opcode are a type and a result, by opcode.
    heads: dict[int, int] = {}
    at = HEADER_WORDS
    total = len(words)
    while at < total:
        first = words[at]
        opcode = first & 0xFFFF
        end = at + (first >> 16)
        head = heads.get(opcode, -1)
        if head < 0:
            head = heads[opcode] = _head_words(opcode, at)
        if end <= at + head or end > total:
            raise _wrong_word_count(words, at)
        if head == 2:
            instructions.append(Instruction(opcode, words[at + 1], words[at + 2], words[at + 3 : end]))
        elif head == 1:
            instructions.append(Instruction(opcode, 0, words[at + 1], words[at + 2 : end]))
        else:
            instructions.append(Instruction(opcode, 0, 0, words[at + 1 : end]))
        at = end
    return instructions


def _head_words(opcode: int, at: int) -> int:
    try:
        entry = shape_of(opcode).entry
    except MapdbError as error:
        raise error.within(f"byte {4 * at}") from None
    return int(entry.has_type) + int(entry.has_result)


def _wrong_word_count(words: list[int], at: int) -> InputError:
    count, left = words[at] >> 16, len(words) - at
    place = f"byte {4 * at}: Op{shape_of(words[at] & 0xFFFF).entry.name}"
    if count > left:
        return InputError(
            f"its word count is {count} with {left} left: the file is cut off or damaged", place
        )
    return InputError(f"wrong word count: {count} is too few", place)


def write_binary(module: Module) -> bytes:
    """The little-endian binary."""
    words = [MAGIC, module.version, module.generator, module.bound, 0]
    for instruction in in_pieces(module):
        operands = instruction.operands
        if instruction.type:
            words.append((len(operands) + 3) << 16 | instruction.opcode)
            words.append(instruction.type)
            words.append(instruction.result)
        elif instruction.result:
            words.append((len(operands) + 2) << 16 | instruction.opcode)
            words.append(instruction.result)
        else:
            words.append((len(operands) + 1) << 16 | instruction.opcode)
        words.extend(operands)
    packed = array("I", words)
    if sys.byteorder == "big":
        packed.byteswap()
    return packed.tobytes()
