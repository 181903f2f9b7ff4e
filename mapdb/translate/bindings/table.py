"""The generated bindings, found by their LLVM name or by their SPIR-V entry."""

from __future__ import annotations

from importlib import import_module
from typing import Any, Final

from mapdb.llvm.types import IntegerType, PointerType, Type
from mapdb.translate.options import Options

_CONSTANT_ROLES: Final = ("number", "boolean", "text")


class Term:
    """An operand. `number` is a constant, a variable's default, or the bits that a field has under `mask`."""

    __slots__ = ("mask", "number", "role", "text", "variable")

    def __init__(self, row: tuple[str, str, int | None, int, str]) -> None:
        self.role, self.variable, self.number, self.mask, self.text = row


class Binding:
    """One row. `forms` has the operands of each LLVM name, and `terms` those of the SPIR-V entry.

    A `kind` of "" means that the LLVM form asks for nothing.
    """

    __slots__ = (
        "applies_to",
        "back_with",
        "direction",
        "extension",
        "forms",
        "is_hint",
        "kind",
        "name",
        "number",
        "position",
        "quiet",
        "site",
        "terms",
    )

    def __init__(self, position: int, row: Any) -> None:
        site, forms, entry, terms, direction, effect, quiet, applies_to, back_with, extension = row
        self.position = position
        self.site: str = site
        self.forms: dict[str, list[Term]] = {name: [Term(each) for each in own] for name, own in forms}
        self.name: str = forms[0][0]
        self.kind: str = entry[0]
        self.number: int = entry[1]
        self.terms = [Term(each) for each in terms]
        self.direction: str = direction
        self.is_hint: bool = effect == "hint"
        self.quiet: bool = quiet
        self.applies_to: str = applies_to
        self.back_with: tuple[str, int] = back_with
        self.extension: str = extension

    def fits(self, type: Type) -> bool:
        if self.applies_to == "integer":
            return isinstance(type, IntegerType)
        return not self.applies_to or isinstance(type, PointerType)


def constants_in(terms: list[Term]) -> int:
    """Of two bindings that match, the one with more constants wins."""
    return len([term for term in terms if term.role in _CONSTANT_ROLES])


class BindingTable:
    """Rows become `Binding`s when they are first asked for, since a module meets few of them."""

    __slots__ = ("built", "by_entry", "by_name", "numbers", "rows")

    def __init__(self, rows: Any) -> None:
        self.rows = rows
        self.built: dict[int, Binding] = {}
        self.numbers: dict[str, frozenset[int]] = {}
        # Positions of rows. By site and then name, for those that go forward; by entry, for all.
        self.by_name: dict[str, dict[str, list[int]]] = {}
        self.by_entry: dict[tuple[str, int], list[int]] = {}
        for position, row in enumerate(rows):
            self.by_entry.setdefault(row[2], []).append(position)
            if row[4] != "reverse":
                for name, _ in row[1]:
                    self.by_name.setdefault(row[0], {}).setdefault(name, []).append(position)

    def has(self, site: str, name: str) -> bool:
        return site in self.by_name and name in self.by_name[site]

    def named(self, site: str, name: str) -> list[Binding]:
        """Those that take this name to SPIR-V."""
        return [self._at(position) for position in self.by_name[site][name]] if self.has(site, name) else []

    def of_entry(self, kind: str, number: int) -> list[Binding]:
        return [self._at(position) for position in self.by_entry.get((kind, number), [])]

    def returning(self, site: str, kind: str, number: int) -> list[Binding]:
        """Those that bring this entry back to this site."""
        return [
            binding
            for binding in self.of_entry(kind, number)
            if binding.site == site and binding.direction != "forward"
        ]

    def is_only_read(self, kind: str, number: int) -> bool:
        """Whether the entry is another producer's way to say what mapdb writes differently."""
        positions = self.by_entry.get((kind, number), [])
        return bool(positions) and all(self._at(position).direction == "reverse" for position in positions)

    def numbers_at(self, site: str) -> frozenset[int]:
        """The numbers of the entries that may come back to this site."""
        if site not in self.numbers:
            found = [row[2][1] for row in self.rows if row[0] == site and row[4] != "forward"]
            self.numbers[site] = frozenset(found)
        return self.numbers[site]

    def _at(self, position: int) -> Binding:
        found = self.built.get(position)
        if found is None:
            found = self.built[position] = Binding(position, self.rows[position])
        return found


_tables: Final[dict[str, BindingTable]] = {}


def binding_table(options: Options) -> BindingTable:
    found = _tables.get(options.rules)
    if found is None:
        found = _tables[options.rules] = BindingTable(import_module(f"{options.rules}._bindings").ROWS)
    return found
