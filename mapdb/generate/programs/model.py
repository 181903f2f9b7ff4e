"""A rule's program: flat lists of steps, each of which applies one operation and may name its result."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from mapdb.generate.programs.operations import INDEXING
from mapdb.rules.terms import Term


@dataclass(frozen=True, slots=True)
class Local:
    """What an earlier step gave. Among the items of a list, one that `is_list` stands for all of its own."""

    name: str
    is_list: bool = False


@dataclass(frozen=True, slots=True)
class TypeName:
    """A type as the rule writes it. Each overload says what it is."""

    text: str


@dataclass(frozen=True, slots=True)
class Variable:
    """A capitalised variable that holds a number. Each overload says which."""

    name: str


@dataclass(frozen=True, slots=True)
class Number:
    """`name` is that of the enumerant, if it is one."""

    value: int | float
    name: str = ""


@dataclass(frozen=True, slots=True, order=True)
class InstructionName:
    """`set` is Op, BuiltIn for a builtin variable, or the name of an extended instruction set."""

    set: str
    number: int
    name: str


@dataclass(frozen=True, slots=True)
class Requirement:
    """Met by this version of SPIR-V, such as "1.4", and by any one of the extensions."""

    version: str | None
    extensions: tuple[str, ...]

    def version_word(self) -> int:
        """As in a module's header. No module has the word that stands for no version."""
        if self.version is None:
            return 0xFFFFFF
        major, minor = map(int, self.version.split("."))
        return major << 16 | minor << 8


Argument = Local | TypeName | Variable | Number | InstructionName | Requirement | str | tuple["Argument", ...]
# By the kind and the name of a grammar entry.
Requirements = dict[tuple[str, str], Requirement]

# What a forward program and a reverse one start with.
ARGUMENTS = Local("arguments", is_list=True)
ROOT = Local("root")


@dataclass(frozen=True, slots=True)
class Step:
    operation: str
    arguments: tuple[Argument, ...]
    result: Local | None

    def leaves(self) -> Iterator[Argument]:
        return _leaves(self.arguments)

    def enumerants(self) -> list[str]:
        """The names of the numbers among its arguments."""
        return [leaf.name for leaf in self.leaves() if isinstance(leaf, Number) and leaf.name]


def _leaves(argument: Argument) -> Iterator[Argument]:
    if isinstance(argument, tuple):
        for item in argument:
            yield from _leaves(item)
    else:
        yield argument


def without_unused(steps: Sequence[Step], later: Sequence[Argument] = ()) -> tuple[Step, ...]:
    """Names only the results that a step uses, or that are used `later`, and takes no item for nothing."""
    used, kept = set(later), []
    for step in reversed(steps):
        if step.result in used or step.operation not in INDEXING:
            kept.append(step if step.result in used else replace(step, result=None))
            used.update(step.leaves())
    return tuple(reversed(kept))


@dataclass(frozen=True, slots=True)
class Forward:
    """The call stays an import unless every one of `only_if` is met."""

    only_if: tuple[Requirement, ...]
    steps: tuple[Step, ...]
    result: Local


@dataclass(frozen=True, slots=True)
class Reverse:
    """The `match` steps build nothing, and the last of them chooses the overload."""

    instruction: InstructionName
    # The instructions that it looks for inside that one.
    nested: tuple[InstructionName, ...]
    match: tuple[Step, ...]
    build: tuple[Step, ...]
    result: Local


@dataclass(frozen=True, slots=True)
class Program:
    forward: Forward | None
    reverse: Reverse | None

    def leaves(self) -> Iterator[Argument]:
        forward = self.forward.steps if self.forward else ()
        reverse = (*self.reverse.match, *self.reverse.build) if self.reverse else ()
        return (leaf for step in (*forward, *reverse) for leaf in step.leaves())

    def types(self) -> list[str]:
        return list(dict.fromkeys(leaf.text for leaf in self.leaves() if isinstance(leaf, TypeName)))

    def variables(self) -> list[str]:
        return list(dict.fromkeys(leaf.name for leaf in self.leaves() if isinstance(leaf, Variable)))


def instruction_name(term: Term) -> InstructionName:
    assert term.number is not None
    return InstructionName(term.kind, term.number, term.name)
