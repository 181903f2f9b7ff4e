"""Chooses the names and linkage of functions and variables."""

from __future__ import annotations

from mapdb.errors import InputError
from mapdb.generated import op
from mapdb.generated.attributes import LINKAGES_BACK
from mapdb.generated.enums import Decoration, LinkageType
from mapdb.llvm.intrinsics import is_reserved
from mapdb.translate.to_llvm.index import Index


class Symbols:
    """Names that other modules or the host can see are kept exactly. The rest give way to them."""

    __slots__ = ("index", "owners", "public", "suffixes")

    def __init__(self, index: Index) -> None:
        self.index = index
        self.public: dict[int, str] = {}
        # The id that defines each public name, or else the first to import it.
        self.owners: dict[str, int] = {}
        # The private names in use, each with the last number that was added to it.
        self.suffixes: dict[str, int] = {}
        for number in [*index.functions, *index.decorations]:
            name = self._public_name(number)
            if name and number not in self.public:
                self.public[number] = name
                self._claim(name, number)

    def _public_name(self, number: int) -> str:
        index = self.index
        if number in index.entry_points:
            return index.entry_points[number][0]
        function, variable = index.functions.get(number), index.definitions.get(number)
        if function is not None:
            return index.linkage(number)[0] or ("" if function.body else index.names.get(number, ""))
        if variable is None or variable.opcode not in (op.Variable, op.UntypedVariableKHR):
            return ""
        return "" if index.decoration(number, Decoration.BuiltIn) else index.linkage(number)[0]

    def _is_import(self, number: int) -> bool:
        function = self.index.functions.get(number)
        return self.index.linkage_type(number) == LinkageType.Import or (
            function is not None and not function.body
        )

    def _claim(self, name: str, number: int) -> None:
        owner = self.owners.setdefault(name, number)
        if owner == number:
            return
        if (owner in self.index.functions) != (number in self.index.functions):
            raise InputError(f"{name} is the name of both a function and a variable")
        if not self._is_import(number):
            if not self._is_import(owner):
                raise InputError(f"{name} is defined twice, by ids {owner} and {number}")
            self.owners[name] = number

    def owner(self, number: int) -> int:
        """The id whose function or variable also serves this one."""
        return self.owners[self.public[number]] if number in self.public else number

    def name(self, number: int) -> str:
        return self.public.get(number) or self.private_name(number)

    def private_name(self, number: int) -> str:
        wanted = self.index.names.get(number, "")
        return self.unused(f".{wanted}" if is_reserved(wanted) else wanted)

    def unused(self, wanted: str) -> str:
        name = wanted
        while name and (name in self.owners or name in self.suffixes):
            self.suffixes[wanted] = self.suffixes.get(wanted, 0) + 1
            name = f"{wanted}.{self.suffixes[wanted]}"
        self.suffixes[name] = 0
        return name

    def linkage(self, number: int, defined: bool) -> str:
        kind = self.index.linkage_type(number)
        if not defined or (kind < 0 and number in self.public):
            return "external"
        return "internal" if kind < 0 else LINKAGES_BACK[kind]
