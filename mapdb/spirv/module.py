"""A SPIR-V module: its header and a flat list of instructions, in the order that they are written."""

from __future__ import annotations

import struct
from collections.abc import Callable
from typing import Final

MAGIC: Final = 0x07230203
LATEST_VERSION: Final = 0x010600


class Instruction:
    """`type` and `result` are ids, 0 where the instruction has none. `operands` are the remaining words."""

    __slots__ = ("opcode", "operands", "result", "type")

    def __init__(self, opcode: int, type: int, result: int, operands: list[int]) -> None:
        self.opcode = opcode
        self.type = type
        self.result = result
        self.operands = operands


class Module:
    __slots__ = ("bound", "generator", "instructions", "list_interfaces", "version")

    def __init__(self, instructions: list[Instruction], bound: int, version: int, generator: int = 0) -> None:
        self.instructions = instructions
        self.bound = bound
        self.version = version
        self.generator = generator
        # Of a translation whose version is still open: adds to each entry point the variables that the given
        # version wants listed. Listing all and removing some would cost kernels times variables.
        self.list_interfaces: Callable[[int], None] | None = None


def version_word(major: int, minor: int) -> int:
    return major << 16 | minor << 8


def version_text(word: int) -> str:
    return f"{word >> 16 & 0xFF}.{word >> 8 & 0xFF}"


def string_words(text: str) -> list[int]:
    """Bytes that are not UTF-8 travel as surrogate escapes, here and in LLVM names."""
    data = text.encode("utf-8", "surrogateescape")
    data += bytes(4 - len(data) % 4)
    return list(struct.unpack(f"<{len(data) // 4}I", data))


def string_at(words: list[int], start: int) -> tuple[str, int]:
    """The string that begins at `start`, and the index of the word after it."""
    end = start
    while end < len(words) and words[end] >> 24:
        end += 1
    held = words[start : end + 1]
    data = struct.pack(f"<{len(held)}I", *held).partition(b"\0")[0]
    return data.decode("utf-8", "surrogateescape"), end + 1
