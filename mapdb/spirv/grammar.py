"""What the tables say of each instruction, operand kind and extension.

There is one `Grammar` for the shipped tables, and one for each choice of users' tables. A translation puts
that of its options in use, for its own thread alone, and the functions at the end of this module ask it.
Entries are built from the generated rows on first use, which keeps start-up short.
"""

from __future__ import annotations

from contextvars import ContextVar, Token
from typing import Any, Final

from mapdb.generated import grammar_rows

# The `version` of something that only an extension provides.
NOT_IN_CORE: Final = 0xFFFFFF
_NO_FACTS: Final[dict[str, Any]] = {}
_SET_SHIFT: Final = 32


class Operand:
    """`quantifier` is "" for exactly one, "?" for at most one and "*" for any number.

    The rest is for SPV-IR. `pointee` says what a pointer must point to, and may follow the operand at
    `pointee_source`, or the result if that is -1. `handle` is the opcode of a type, or 0.
    """

    __slots__ = (
        "boolean",
        "const",
        "handle",
        "kind",
        "name",
        "pointee",
        "pointee_source",
        "quantifier",
        "unsigned",
    )

    def __init__(self, row: str, facts: dict[str, Any]) -> None:
        self.kind, self.quantifier, self.name = row.split(":", 2)
        self.unsigned: bool = facts.get("unsigned", False)
        self.const: bool = facts.get("const", False)
        self.boolean: bool = facts.get("boolean", False)
        self.pointee: str = facts.get("pointee", "")
        self.pointee_source: int = facts.get("pointee_source", -1)
        self.handle: int = facts.get("handle", 0)


class Entry:
    """An instruction or an enumerant.

    It needs any one of `capabilities` (for a capability: it implies them all), and either SPIR-V
    `version` or any one of `extensions`. An instruction's `operands` leave out its result and type.
    docs/adding-an-extension.md explains the other facts. One that names an opcode is 0 where absent.
    """

    def __init__(self, kind: Kind, number: int, row: str, facts: dict[str, Any]) -> None:
        self.kind = kind
        self.number = number
        self.name, self.category, version, capabilities, extensions, *operands = row.split("|")
        self.version = int(version, 16)
        self.capabilities = tuple([int(each) for each in capabilities.split()])
        self.extensions = tuple(extensions.split())
        kinds = [operand.partition(":")[0] for operand in operands]
        self.has_type = "IdResultType" in kinds
        self.has_result = "IdResult" in kinds
        described = facts.get("operands", _NO_FACTS)
        self.operands = tuple(
            [
                Operand(operand, described.get(position, _NO_FACTS))
                for position, operand in enumerate(operands[self.has_type + self.has_result :])
            ]
        )
        # What `SpirvInstruction.extended` holds for it. In OpenCL.std that is just its number.
        self.extended = -1 if kind.set_index < 0 else kind.set_index << _SET_SHIFT | number
        self.written_as: str = facts.get("written_as", self.name)
        self.called_as: str = facts.get("called_as", self.written_as)
        self.convergent: bool = facts.get("convergent", False)
        self.callable: bool = facts.get("callable", True)
        self.terminator: bool = facts.get("terminator", False)
        self.continued_by: int = facts.get("continued_by", 0)
        self.postfix: str = facts.get("postfix", "")
        self.gives_bool: bool = facts.get("gives_bool", False)
        self.result_handle: int = facts.get("result_handle", 0)
        self.derives_handle: bool = facts.get("derives_handle", False)
        self.llvm_function: str = facts.get("llvm_function", "")


class Kind:
    """A set of numbered entries: "Op", an extended instruction set, or an operand kind such as "Scope".

    `category` is "Instructions", "ValueEnum", "BitEnum", "Id", "Literal" or "Composite". Instruction
    names have no "Op" prefix. An extended set has a `use`, and one that computes has a `prefix`.
    """

    __slots__ = (
        "_aliases",
        "_having",
        "_numbers",
        "bases",
        "built",
        "category",
        "facts",
        "name",
        "prefix",
        "rows",
        "set_index",
        "use",
    )

    def __init__(self, name: str, tables: Any) -> None:
        self.name = name
        self.category: str = tables.KINDS[name][0]
        self.bases: tuple[str, ...] = tables.KINDS[name][1]
        self.rows: dict[int, str] = {}
        self.facts: dict[int, dict[str, Any]] = {}
        self._aliases: dict[str, int] = {}
        self._numbers: dict[str, int] | None = None
        self._having: dict[str, list[Entry]] = {}
        self.built: dict[int, Entry] = {}
        self.set_index = list(tables.SETS).index(name) if name in tables.SETS else -1
        self.use: str = tables.SETS[name][0] if name in tables.SETS else ""
        self.prefix: str = tables.SETS[name][1] if name in tables.SETS else ""
        for part in (*(tables.SETS[name][2] if name in tables.SETS else ()), name):
            _, _, rows, aliases = tables.KINDS[part]
            self.rows |= rows
            self.facts |= tables.FACTS.get(part, {})
            self._aliases |= aliases

    @property
    def numbers(self) -> dict[str, int]:
        """By name or alias."""
        if self._numbers is None:
            self._numbers = {self.name_of(number): number for number in self.rows} | self._aliases
        return self._numbers

    def entry(self, number: int) -> Entry | None:
        found = self.built.get(number)
        if found is None and number in self.rows:
            made = Entry(self, number, self.rows[number], self.facts.get(number, _NO_FACTS))
            found = self.built.setdefault(number, made)
        return found

    def named(self, name: str) -> Entry | None:
        return self.entry(self.numbers.get(name, -1))

    def name_of(self, number: int) -> str:
        """The entry's name, or the number itself if the grammar lacks it."""
        return self.rows[number].partition("|")[0] if number in self.rows else str(number)

    def written_name(self, number: int) -> str:
        entry = self.entry(number)
        return str(number) if entry is None else entry.written_as

    def having(self, fact: str) -> list[Entry]:
        if fact not in self._having:
            found = [self.entry(number) for number, facts in self.facts.items() if fact in facts]
            self._having[fact] = [entry for entry in found if entry is not None]
        return self._having[fact]


class Grammar:
    """`tables` is a module that `mapdb generate` wrote, as it wrote `grammar_rows`."""

    __slots__ = ("_requirements", "instructions", "kinds", "set_names", "tables")

    def __init__(self, tables: Any) -> None:
        self.tables = tables
        self.kinds: dict[str, Kind] = {}
        self.set_names: list[str] = list(tables.SETS)
        self.instructions = self.kind("Op")
        self._requirements: dict[str, dict[int, list[dict[str, Any]]]] = {}

    def kind(self, name: str) -> Kind:
        found = self.kinds.get(name)
        if found is None:
            found = self.kinds.setdefault(name, Kind(name, self.tables))
        return found

    def instruction_set(self, name: str) -> Kind | None:
        """The extended set that a module imports by this name."""
        name = self.tables.SET_ALIASES.get(name, name)
        return self.kind(name) if name in self.set_names else None

    def requirement_rows(self, entry: Entry) -> list[dict[str, Any]]:
        by_number = self._requirements.get(entry.kind.name)
        if by_number is None:
            by_number = {}
            for row in self.tables.REQUIREMENTS:
                for number in row["of"].get(entry.kind.name, ()):
                    by_number.setdefault(number, []).append(row)
            self._requirements[entry.kind.name] = by_number
        return by_number.get(entry.number, [])

    def with_debug_sets(self) -> Grammar:
        """With the entries of the debug sets too, which only assembly needs."""
        from types import SimpleNamespace

        from mapdb.generated import debug_grammar_rows

        kinds = self.tables.KINDS | debug_grammar_rows.KINDS
        return Grammar(SimpleNamespace(**vars(self.tables) | {"KINDS": kinds}))

    def set_with_prefix(self, prefix: str) -> Kind | None:
        names = [name for name in self.set_names if prefix and self.tables.SETS[name][1] == prefix]
        return self.kind(names[0]) if names else None

    def extended(self, code: int) -> Entry | None:
        """The instruction whose `extended` is this."""
        return self.kind(self.set_names[code >> _SET_SHIFT]).entry(code & 0xFFFFFFFF)

    def extensions(self) -> frozenset[str]:
        """Every name of every extension, shaders' too."""
        return frozenset(self.tables.EXTENSIONS)

    def kernel_extensions(self) -> frozenset[str]:
        """Those that have a file, each by the name that the file gives it."""
        return frozenset(self.tables.KERNEL_EXTENSIONS)

    def names_of(self, extension: str) -> tuple[str, ...]:
        """All the names of the extension that has this one, led by that of its file."""
        for name, (others, _) in self.tables.KERNEL_EXTENSIONS.items():
            if extension == name or extension in others:
                return (name, *others)
        return (extension,)

    def bases_of(self, extension: str) -> tuple[str, ...]:
        bases: tuple[str, ...] = self.tables.KERNEL_EXTENSIONS.get(extension, ((), ()))[1]
        return bases


SHIPPED: Final = Grammar(grammar_rows)
_in_use: Final[ContextVar[Grammar]] = ContextVar("grammar", default=SHIPPED)


class InUse:
    """Within `with InUse(grammar)`, that grammar is the `current` one."""

    __slots__ = ("grammar", "tokens")

    def __init__(self, grammar: Grammar) -> None:
        self.grammar = grammar
        self.tokens: list[Token[Grammar]] = []

    def __enter__(self) -> None:
        self.tokens.append(_in_use.set(self.grammar))

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        _in_use.reset(self.tokens.pop())


def current() -> Grammar:
    return _in_use.get()


def kind(name: str) -> Kind:
    return current().kind(name)


def instructions() -> Kind:
    return current().instructions


def instruction(opcode: int, extended: int = -1) -> Entry | None:
    """The entry of a `SpirvInstruction` with this `opcode` and `extended`."""
    return current().instructions.entry(opcode) if extended < 0 else current().extended(extended)
