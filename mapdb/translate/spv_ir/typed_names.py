"""Functions whose name ends in their types, as an intrinsic's does: `intel_arbitrary_fixed_sqrt.i5.i13`."""

from __future__ import annotations

from mapdb.llvm.instructions import SpirvInstruction
from mapdb.llvm.intrinsics import type_suffix
from mapdb.llvm.values import Literal
from mapdb.spirv import grammar


def has_typed_name(entry: grammar.Entry) -> bool:
    """LLVM's own intrinsics, and the functions that clang makes up, are not these."""
    return bool(entry.llvm_function) and not entry.llvm_function.startswith(("llvm.", "__"))


def typed_name(instruction: SpirvInstruction, entry: grammar.Entry) -> str:
    types = [instruction.type, *[each.type for each in instruction.operands if not isinstance(each, Literal)]]
    return ".".join([entry.llvm_function, *[type_suffix(type, False) for type in types]])


def entries_by_typed_name() -> dict[str, grammar.Entry]:
    entries = grammar.instructions().having("llvm_function")
    return {entry.llvm_function: entry for entry in entries if has_typed_name(entry)}
