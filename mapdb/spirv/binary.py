"""SPIR-V's binary form."""

from __future__ import annotations

import struct
from typing import Final

from mapdb.errors import InputError, MapdbError
from mapdb.spirv.checks import check_module
from mapdb.spirv.continuation import is_too_long, pieces_of
from mapdb.spirv.module import MAGIC, Instruction, Module
from mapdb.spirv.operands import shape_of

HEADER_WORDS: Final = 5
MAGIC_BYTES: Final = (MAGIC.to_bytes(4, "little"), MAGIC.to_bytes(4, "big"))
_NATIVE_MAGIC: Final = struct.pack("I", MAGIC)
# A word takes ten times its size as a Python number, so only about this many are held at a time.
_WINDOW_WORDS: Final = 1 << 12


def is_binary(data: bytes) -> bool:
    return data.startswith(MAGIC_BYTES)


def read_binary(data: bytes) -> Module:
    """A checked module, from a binary of either byte order."""
    _check_length(data)
    _, version, generator, bound, _ = _words(data, 0, HEADER_WORDS)
    module = Module(_instructions(data), bound, version, generator)
    check_module(module, [])
    return module


def _check_length(data: bytes) -> None:
    if not is_binary(data):
        raise InputError("this is not SPIR-V: it does not begin with the magic number")
    if len(data) < 4 * HEADER_WORDS:
        raise InputError("the file is cut off inside its header")
    if len(data) % 4:
        raise InputError(f"the file is cut off or damaged: {len(data)} bytes are not a whole number of words")


def _words(data: bytes, start: int, most: int) -> list[int]:
    if data.startswith(_NATIVE_MAGIC):
        return memoryview(data).cast("I")[start : start + most].tolist()
    order = "<" if data.startswith(MAGIC_BYTES[0]) else ">"
    return list(struct.unpack_from(f"{order}{min(most, len(data) // 4 - start)}I", data, 4 * start))


def _instructions(data: bytes) -> list[Instruction]:
    instructions: list[Instruction] = []
    # How many of the words after the opcode are a type and a result, by opcode.
    heads: dict[int, int] = {}
    total = len(data) // 4
    # `words` is a window on the file, from the word `start` on.
    words: list[int] = []
    start, at = HEADER_WORDS, 0
    while start + at < total:
        if at == len(words):
            start, at = start + at, 0
            words = _words(data, start, _WINDOW_WORDS)
        first = words[at]
        opcode, count = first & 0xFFFF, first >> 16
        head = heads.get(opcode, -1)
        if head < 0:
            head = heads[opcode] = _head_words(opcode, start + at)
        if count <= head or start + at + count > total:
            raise _wrong_word_count(first, start + at, total)
        if at + count > len(words):
            start, at = start + at, 0
            words = _words(data, start, max(count, _WINDOW_WORDS))
        end = at + count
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


def _wrong_word_count(first: int, at: int, total: int) -> InputError:
    count, left = first >> 16, total - at
    place = f"byte {4 * at}: Op{shape_of(first & 0xFFFF).entry.name}"
    if count > left:
        return InputError(
            f"its word count is {count} with {left} left: the file is cut off or damaged", place
        )
    return InputError(f"wrong word count: {count} is too few", place)


def write_binary(module: Module) -> bytes:
    """The little-endian binary."""
    packed: list[bytes] = []
    words = [MAGIC, module.version, module.generator, module.bound, 0]
    for instruction in module.instructions:
        if len(words) > _WINDOW_WORDS:
            packed.append(_packed(words))
            words = []
        if is_too_long(instruction):
            for piece in pieces_of(module, instruction):
                _add_words(words, piece)
        else:
            _add_words(words, instruction)
    return b"".join([*packed, _packed(words)])


def _add_words(words: list[int], instruction: Instruction) -> None:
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


def _packed(words: list[int]) -> bytes:
    return struct.pack(f"<{len(words)}I", *words)
