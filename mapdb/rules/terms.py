"""An instruction tree with every name looked up."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

Role = Literal[
    "instruction",  # `kind` is Op, OpenCL.std or BuiltIn; its decorations follow its operands
    "decoration",
    "parameter",
    "literal",  # a word: `number`, or the variable `name` where that is None
    "constant",  # the id of the number `name`, or of an enumerant's `number`
    "mask",  # a word of bits, which the operands of each follow
    "bit",  # `type` is "", "if_allowed" or "implied"
    "map",  # an enum or mask map; `type` is "literal" where it must fold
    "primitive",
    "or",
    "any",
    "call",  # of the builtin `name`, in a `back` expression
]


@dataclass(frozen=True, slots=True)
class Term:
    """`kind` and `number` are those of a grammar entry called `name`, where the term is one."""

    role: Role
    name: str = ""
    type: str = ""
    kind: str = ""
    number: int | None = None
    children: tuple["Term", ...] = ()

    def walk(self) -> Iterator["Term"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def operands(self) -> list["Term"]:
        return [child for child in self.children if child.role != "decoration"]

    def decorations(self) -> list["Term"]:
        return [child for child in self.children if child.role == "decoration"]

    def spine(self) -> list["Term"]:
        """From here down through first arguments, as far as the instruction that the way back starts at."""
        if self.role == "primitive" and self.children:
            return [self, *self.children[0].spine()]
        return [self]
