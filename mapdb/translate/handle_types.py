"""Between a handle and the instruction that declares it, for the types of users' tables too."""

from __future__ import annotations

from typing import Final

from mapdb.generated.types import HANDLE_OPCODES, HANDLE_OPCODES_BACK
from mapdb.llvm.types import TargetType
from mapdb.spirv import grammar

_PREFIX: Final = "spirv."


def handle_name(opcode: int) -> str:
    """The name of LLVM's target type, or "". A user's OpTypeX is `target("spirv.X")`."""
    entry = grammar.instruction(opcode)
    if entry is None or opcode in grammar.SHIPPED.instructions.rows:
        return HANDLE_OPCODES_BACK.get(opcode, "")
    return _PREFIX + entry.name.removeprefix("Type")


def handle_entry(handle: TargetType) -> grammar.Entry | None:
    if handle.name in HANDLE_OPCODES:
        return grammar.instruction(HANDLE_OPCODES[handle.name])
    entry = grammar.instructions().named("Type" + handle.name.removeprefix(_PREFIX))
    return entry if entry is not None and handle_name(entry.number) == handle.name else None
