"""What the Khronos grammar says of each instruction and operand kind.

Entries are built from the generated rows on first use, which keeps start-up short.
"""

from __future__ import annotations

from typing import Final

from mapdb.generated import grammar_rows as rows

# The `version` of something that only an extension provides.
NOT_IN_CORE: Final = 0xFFFFFF


class Operand:
    """`quantifier` is "" for exactly one, "?" for at most one and "*" for any number."""

    __slots__ = ("kind", "name", "quantifier")

    def __init__(self, kind: str, quantifier: str, name: str) -> None:
        self.kind = kind
        self.quantifier = quantifier
        self.name = name


class Entry:
    """An instruction or an enumerant.

    It needs any one of `capabilities` (for a capability: it implies them all), and either SPIR-V
    `version` or any one of `extensions`. An instruction's `operands` leave out its result and type.
    """

    __slots__ = (
        "capabilities",
        "category",
        "extensions",
        "has_result",
        "has_type",
        "name",
        "number",
        "operands",
        "version",
    )

    def __init__(self, number: int, row: rows.Row) -> None:
        self.number = number
        self.name, self.category, operands, self.capabilities, self.extensions, self.version = row
        kinds = [operand[0] for operand in operands]
        self.has_type = "IdResultType" in kinds
        self.has_result = "IdResult" in kinds
        self.operands = tuple(Operand(*operand) for operand in operands[self.has_type + self.has_result :])


class Kind:
    """A set of numbered entries: "Op", "OpenCL.std", or an operand kind such as "StorageClass".

    `category` is "Instructions", "ValueEnum", "BitEnum", "Id", "Literal" or "Composite". Instruction
    names have no "Op" prefix.
    """

    __slots__ = ("bases", "built", "category", "name", "numbers", "rows")

    def __init__(self, name: str) -> None:
        self.name = name
        self.category, self.bases, self.rows, aliases = rows.KINDS[name]
        self.numbers: dict[str, int] = {row[0]: number for number, row in self.rows.items()} | aliases
        self.built: dict[int, Entry] = {}

    def entry(self, number: int) -> Entry | None:
        found = self.built.get(number)
        if found is None and number in self.rows:
            found = self.built[number] = Entry(number, self.rows[number])
        return found

    def named(self, name: str) -> Entry | None:
        return self.entry(self.numbers.get(name, -1))

    def name_of(self, number: int) -> str:
        """The entry's name, or the number itself if the grammar lacks it."""
        return self.rows[number][0] if number in self.rows else str(number)


_kinds: Final[dict[str, Kind]] = {}


def kind(name: str) -> Kind:
    found = _kinds.get(name)
    if found is None:
        found = _kinds[name] = Kind(name)
    return found


INSTRUCTIONS: Final = kind("Op")
OPENCL_STD: Final = kind("OpenCL.std")
EXTENSIONS: Final = rows.EXTENSIONS
