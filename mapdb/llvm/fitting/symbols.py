"""Gives each global the name that it has in a dialect."""

from __future__ import annotations

from mapdb.llvm.dialect import Dialect
from mapdb.llvm.intrinsics import intrinsic_name
from mapdb.llvm.module import Function, Global, Module
from mapdb.llvm.printing.names import Namespace


class Symbols:
    __slots__ = ("names", "repeats")

    def __init__(self, module: Module, dialect: Dialect) -> None:
        # Unique, or "" for a global that has none. Those without a name come first, in the module's order.
        self.names: dict[Global, str] = {}
        # Declarations that the dialect cannot tell from an earlier function, each with that function.
        self.repeats: dict[Function, Function] = {}
        members: list[Global] = [*module.variables, *module.aliases, *module.functions]
        # A name that other modules link to has the first claim, and a definition's before a declaration's.
        members.sort(key=_claim_order)
        namespace = Namespace(".")
        functions: dict[str, Function] = {}
        for member in members:
            name = member.name
            if isinstance(member, Function) and name and not _is_private(member):
                name = intrinsic_name(member, dialect) if name.startswith("llvm.") else name
                first = functions.setdefault(name, member)
                if first is not member and not member.blocks:
                    self.repeats[member] = first
                    continue
            self.names[member] = namespace.unique(name) if name else ""


def _is_private(member: Global) -> bool:
    return member.linkage == "private" or member.linkage == "internal"


def _claim_order(member: Global) -> int:
    if not member.name:
        return 0
    if _is_private(member):
        return 3
    return 2 if isinstance(member, Function) and not member.blocks else 1
