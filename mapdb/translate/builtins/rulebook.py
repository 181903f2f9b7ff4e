"""Finds the generated rules, importing each chapter when it is first needed."""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING

from mapdb.rules.facts import TYPE_FACTS
from mapdb.rules.family import Family, Overload

if TYPE_CHECKING:
    from mapdb.llvm.instructions import SpirvInstruction
    from mapdb.llvm.values import Value
    from mapdb.translate.builtins.building import Building
    from mapdb.translate.builtins.matching import Matching


class Rule:
    __slots__ = (
        "back_in",
        "condition",
        "expanded",
        "forward",
        "mangled",
        "reverse",
        "signature",
        "variables",
        "warning",
    )

    def __init__(
        self,
        signature: str,
        variables: dict[str, tuple[str, ...]],
        condition: str = "",
        back_in: str = "",
        warning: str = "",
        mangled: bool = True,
        forward: Callable[[Building, list[Value]], Value] | None = None,
        reverse: Callable[[Matching, SpirvInstruction], Value] | None = None,
    ) -> None:
        self.signature = signature
        self.variables = variables
        self.condition = condition
        self.back_in = back_in
        self.warning = warning
        self.mangled = mangled
        self.forward = forward
        self.reverse = reverse
        self.expanded: dict[tuple[int, str], list[Overload]] = {}

    def overloads(self, pointer_width: int, name: str = "") -> list[Overload]:
        key = (pointer_width, name)
        found = self.expanded.get(key)
        if found is None:
            family = Family(self.signature, self.variables, self.condition)
            found = self.expanded[key] = family.overloads(TYPE_FACTS, pointer_width, name)
        return found


class RuleBook:
    __slots__ = ("by_instruction", "by_name", "nested", "package")

    def __init__(self, package: str) -> None:
        index = import_module(package)
        self.package = package
        self.by_name: dict[str, tuple[str, ...]] = index.BY_NAME
        self.by_instruction: dict[tuple[str, int], tuple[str, ...]] = index.BY_INSTRUCTION
        self.nested: list[tuple[str, int]] = index.NESTED

    def named(self, name: str) -> list[Rule]:
        return [self._rule(address) for address in self.by_name.get(name, ())]

    def returning_from(self, key: tuple[str, int]) -> list[Rule]:
        return [self._rule(address) for address in self.by_instruction.get(key, ())]

    def _rule(self, address: str) -> Rule:
        chapter, _, name = address.partition(".")
        rule: Rule = getattr(import_module(f"{self.package}.{chapter}"), name)
        return rule
