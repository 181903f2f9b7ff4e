"""A debug instruction with named operands, before it has a set or after it has left one."""

from __future__ import annotations

from typing import Final

from mapdb.llvm.instructions import ConstantExpression
from mapdb.llvm.types import I32, I64
from mapdb.llvm.values import ConstantInt, Value

# These say the same wherever they stand, so equal ones are one, and one may be written twice.
STRUCTURAL: Final = frozenset(
    {
        *("DebugTypeBasic", "DebugTypePointer", "DebugTypeQualifier", "DebugTypedef", "DebugTypeFunction"),
        *(
            "DebugTypeArray",
            "DebugTypeArrayDynamic",
            "DebugTypeSubrange",
            "DebugTypeVector",
            "DebugTypeString",
        ),
        *("DebugTypePtrToMember", "DebugTypeTemplateParameter", "DebugTypeTemplateTemplateParameter"),
        *("DebugTypeTemplateParameterPack", "DebugExpression", "DebugOperation"),
    }
)
VARIABLES: Final = ("DebugLocalVariable", "DebugGlobalVariable")
ENUMERATORS: Final = "Value, Name, Value, Name, ..."
ARGUMENTS: Final = "Operands ..."
# The storage class of a pointer that names no address space.
NO_STORAGE_CLASS: Final = 0xFFFFFFFF


class Id:
    """Something that the module has already, such as a value in a function."""

    __slots__ = ("number",)

    def __init__(self, number: int) -> None:
        self.number = number


class Item:
    """An operand that is None or missing is DebugInfoNone, or is left out. A repeated one is a list."""

    __slots__ = ("exact", "follows", "name", "operands", "owner")

    def __init__(self, name: str, operands: dict[str, Operand] | None = None) -> None:
        self.name = name
        self.operands = operands or {}
        # What this was before it became a stand-in.
        self.exact: Item | None = None
        # The composite type that lists it as a member.
        self.owner: Item | None = None
        # The method before it in that type, where only the order of instructions can say so.
        self.follows: Item | None = None

    def stand_in(self, name: str, operands: dict[str, Operand]) -> None:
        """Becomes another instruction for those who refer to it, and remembers what it was."""
        self.exact = self.exact or Item(self.name, self.operands)
        self.name, self.operands = name, operands

    def amend(self, operands: dict[str, Operand]) -> None:
        self.stand_in(self.name, self.operands | operands)

    def child(self, operand: str) -> Item | None:
        found = self.operands.get(operand)
        return found if isinstance(found, Item) else None

    def listed(self, operand: str) -> list[Operand]:
        found = self.operands.get(operand)
        return found if isinstance(found, list) else []

    def children(self, operand: str) -> list[Item]:
        return [each for each in self.listed(operand) if isinstance(each, Item)]

    def number(self, operand: str) -> int:
        return number_in(self.operands.get(operand))

    def text(self, operand: str) -> str:
        found = self.operands.get(operand)
        return found if isinstance(found, str) else ""

    def references(self) -> list[tuple[str, Item]]:
        found: list[tuple[str, Item]] = []
        for name, operand in self.operands.items():
            if isinstance(operand, Item):
                found.append((name, operand))
            elif isinstance(operand, list):
                found += [(name, each) for each in operand if isinstance(each, Item)]
        return found


# An int is a literal in the sets that have them. A Value is a constant, a global variable or a function.
Operand = int | str | Value | Id | Item | list["Operand"] | None


def number_in(operand: Operand) -> int:
    if isinstance(operand, ConstantInt):
        return operand.value
    return operand if isinstance(operand, int) else 0


def sized(number: int) -> ConstantInt:
    """The smaller of the two constants that can hold it."""
    return ConstantInt(I32 if 0 <= number < 1 << 32 else I64, number)


def without_casts(value: Value) -> Value:
    while isinstance(value, ConstantExpression) and value.expression.op in ("bitcast", "addrspacecast"):
        value = value.expression.operands[0]
    return value
