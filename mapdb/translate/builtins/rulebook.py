"""Finds the generated rules, importing each chapter when it is first needed."""

from __future__ import annotations

from importlib import import_module
from typing import Final

from mapdb.generated.rule_interface import InstructionKey, RuleCode
from mapdb.rules.facts import TYPE_FACTS
from mapdb.rules.family import Family, Overload
from mapdb.rules.switch import Switch, ValueMap


class LoadedRule:
    """A generated rule, which expands its overloads when they are first asked for."""

    __slots__ = ("code", "expanded")

    def __init__(self, code: RuleCode) -> None:
        self.code = code
        self.expanded: dict[tuple[int, str], list[Overload]] = {}

    def overloads(self, pointer_width: int, name: str = "") -> list[Overload]:
        key = (pointer_width, name)
        found = self.expanded.get(key)
        if found is None:
            family = Family(self.code.signature, self.code.variables, self.code.condition)
            found = self.expanded[key] = family.overloads(TYPE_FACTS, pointer_width, name)
        return found


# By package and place. They outlive a translation, so that the next need not expand them again.
_loaded: Final[dict[tuple[str, str], LoadedRule]] = {}


class RuleBook:
    __slots__ = ("by_instruction", "by_name", "maps", "nested", "package")

    def __init__(self, package: str) -> None:
        index = import_module(package)
        self.package = package
        self.by_name: dict[str, str] = index.BY_NAME
        self.by_instruction: dict[InstructionKey, str] = index.BY_INSTRUCTION
        self.nested: list[InstructionKey] = index.NESTED
        self.maps: dict[str, ValueMap] = {
            name: ValueMap(Switch(*forward), Switch(*reverse))
            for name, (forward, reverse) in index.MAPS.items()
        }

    def named(self, name: str) -> list[LoadedRule]:
        return [self._rule(place) for place in self.by_name.get(name, "").split()]

    def returning_from(self, key: InstructionKey) -> list[LoadedRule]:
        return [self._rule(place) for place in self.by_instruction.get(key, "").split()]

    def _rule(self, place: str) -> LoadedRule:
        address = (self.package, place)
        if address not in _loaded:
            chapter, name = place.split(".")
            _loaded[address] = LoadedRule(getattr(import_module(f"{self.package}.{chapter}"), name))
        return _loaded[address]
