"""Divides an instruction's words into operands, by the grammar."""

from __future__ import annotations

from typing import Final

from mapdb.errors import InputError, UnsupportedError
from mapdb.generated import op
from mapdb.generated.enums import LoopControl, MemoryAccess
from mapdb.spirv import grammar
from mapdb.spirv.grammar import Entry, Kind, Operand
from mapdb.spirv.module import Instruction

ANY_NUMBER: Final = 1 << 28


class Field:
    """One operand, `instruction.operands[start:end]`. `kind` is the grammar's name for its kind."""

    __slots__ = ("end", "is_id", "kind", "start")

    def __init__(self, kind: str, start: int, end: int) -> None:
        self.kind = kind
        self.start = start
        self.end = end
        self.is_id = kind.startswith("Id")


class Shape:
    """What an opcode's operands look like, for loops that cannot afford to walk each instruction.

    Up to `ids` leading words are ids. In a `plain` shape the rest are one-word literals, and there are
    `fewest` to `most` words in all. Any other shape has to be walked.
    """

    __slots__ = ("declares", "entry", "fewest", "has_enumerants", "ids", "most", "plain")

    def __init__(self, entry: Entry) -> None:
        self.entry = entry
        # Whether it makes a type or a constant.
        self.declares = entry.name.startswith(("Type", "Constant", "SpecConstant"))
        self.ids = self.fewest = self.most = 0
        self.plain = True
        self.has_enumerants = False
        leading = True
        for operand in entry.operands:
            kind = grammar.kind(operand.kind)
            words = ANY_NUMBER if operand.quantifier == "*" else 1
            leading = leading and (kind.category == "Id" or kind.name == "PairIdRefIdRef")
            self.ids += words if leading else 0
            self.fewest += 0 if operand.quantifier else 1
            self.most += words
            self.plain = self.plain and (leading or kind.name == "LiteralInteger")
            self.has_enumerants = self.has_enumerants or kind.category.endswith("Enum")


_shapes: Final[dict[Entry, Shape]] = {}


def shape_of(opcode: int) -> Shape:
    entry = known_entry(grammar.instructions(), opcode)
    shape = _shapes.get(entry)
    if shape is None:
        shape = _shapes[entry] = Shape(entry)
    return shape


def is_aligned_access(instruction: Instruction) -> bool:
    """Whether it is a load or store with only an alignment: the commonest of those with no plain shape."""
    words = instruction.operands
    if instruction.opcode == op.Load:
        return len(words) == 3 and words[1] == MemoryAccess.Aligned
    return instruction.opcode == op.Store and len(words) == 4 and words[2] == MemoryAccess.Aligned


def known_entry(kind: Kind, number: int) -> Entry:
    entry = kind.entry(number)
    if entry is None:
        what = "opcode" if kind.name == "Op" else kind.name
        cause = "the file is damaged, or uses an unknown extension, which --tables can add"
        raise UnsupportedError(f"unknown {what} {number}: {cause}")
    return entry


def enumerants(kind: Kind, word: int) -> list[Entry]:
    """The entry that a word names or, for a mask, one for each of its bits from the lowest up."""
    if kind.category != "BitEnum":
        return [known_entry(kind, word)]
    return [known_entry(kind, 1 << bit) for bit in range(word.bit_length()) if word >> bit & 1]


def fields(instruction: Instruction, case_words: int = 1, extended: Kind | None = None) -> list[Field]:
    """The operands after the result, with pairs taken apart and each enumerant followed by its parameters.

    `case_words` is the size of an OpSwitch's literals. `extended` is the instruction set of an OpExtInst;
    without it, the words after the instruction's number come as literals.
    """
    walk = _Walk(instruction.operands, case_words, extended)
    walk.operands(shape_of(instruction.opcode).entry.operands)
    if walk.at < len(instruction.operands):
        raise InputError(
            f"wrong word count: {len(instruction.operands) - walk.at} more than its operands take"
        )
    return walk.found


class _Walk:
    __slots__ = ("at", "case_words", "extended", "found", "words")

    def __init__(self, words: list[int], case_words: int, extended: Kind | None) -> None:
        self.words = words
        self.case_words = case_words
        self.extended = extended
        self.at = 0
        self.found: list[Field] = []

    def operands(self, operands: tuple[Operand, ...]) -> None:
        for operand in operands:
            if operand.quantifier == "*":
                while self.at < len(self.words):
                    self.operand(operand.kind)
            elif not operand.quantifier or self.at < len(self.words):
                self.operand(operand.kind)

    def take(self, kind: str, size: int) -> int:
        """Records a field, and gives its first word."""
        start = self.at
        self.at = start + size
        if self.at > len(self.words):
            raise InputError(f"wrong word count: it ends before its {kind} operand does")
        self.found.append(Field(kind, start, self.at))
        return self.words[start]

    def operand(self, name: str) -> None:
        kind = grammar.kind(name)
        if kind.category == "Id":
            self.take(name, 1)
        elif kind.category == "Literal":
            self.literal(name)
        elif kind.category == "Composite":
            for base in kind.bases:
                self.take(base, self.case_words if base == "LiteralInteger" else 1)
        else:
            for entry in enumerants(kind, self.take(name, 1)):
                self.operands(entry.operands)
                if entry.number == LoopControl.DependencyArrayALTERA and name == "LoopControl":
                    self.counted_pairs()

    def counted_pairs(self) -> None:
        """The operand before them says how many there are, which the grammar cannot express."""
        for _ in range(self.words[self.at - 1]):
            self.take("IdRef", 1)
            self.take("LiteralInteger", 1)

    def literal(self, name: str) -> None:
        if name == "LiteralString":
            end = self.at
            while end < len(self.words) and self.words[end] >> 24:
                end += 1
            self.take(name, end + 1 - self.at)
        elif name == "LiteralContextDependentNumber":
            self.take(name, max(1, len(self.words) - self.at))
        elif name == "LiteralSpecConstantOpInteger":
            opcode = self.take(name, 1)
            if opcode == op.SpecConstantOp:
                raise InputError("its operation is another OpSpecConstantOp")
            self.operands(known_entry(grammar.instructions(), opcode).operands)
        elif name == "LiteralExtInstInteger":
            self.extended_operands(self.take(name, 1))
        else:
            self.take(name, 1)

    def extended_operands(self, number: int) -> None:
        if self.extended is None:
            while self.at < len(self.words):
                self.take("LiteralInteger", 1)
            return
        entry = known_entry(self.extended, number)
        self.operands(entry.operands)
        if self.at < len(self.words):
            raise InputError(f"wrong word count: more operands than {entry.name} takes")
