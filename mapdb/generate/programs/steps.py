"""Collects the steps of one direction of a rule."""

import re

from mapdb.generate.programs.model import ARGUMENTS, ROOT, Argument, Local, Number, Step, Variable
from mapdb.generate.programs.operations import INDEXING, Operation
from mapdb.rules.patterns import is_ignored, number_of
from mapdb.rules.syntax import REST
from mapdb.rules.terms import Term


class Steps:
    def __init__(self, operations: dict[str, Operation], taken: set[str] | None = None) -> None:
        self.operations = operations | INDEXING
        self.steps: list[Step] = []
        self.taken = taken or {ARGUMENTS.name, ROOT.name}

    def do(self, operation: str, *arguments: Argument) -> None:
        assert len(arguments) == len(self.operations[operation].parameters)
        self.steps.append(Step(operation, arguments, None))

    def make(self, operation: str, *arguments: Argument, name: str = "") -> Local:
        """The result is named after `name`, or else after the operation."""
        assert len(arguments) == len(self.operations[operation].parameters)
        result = Local(self._fresh(name or operation), self.operations[operation].gives == "values")
        self.steps.append(Step(operation, arguments, result))
        return result

    def _fresh(self, text: str) -> str:
        words = re.sub(r"(?<=[a-z])(?=[A-Z])|\W", "_", text, flags=re.ASCII).lower().strip("_")
        stem = name = "rest" if text == REST else words if words[:1].isalpha() else f"value_{words}"
        count = 1
        while name in self.taken:
            count += 1
            name = f"{stem}_{count}"
        self.taken.add(name)
        return name


def number_in(term: Term) -> Number | Variable:
    """Of a literal, a constant, a bit or a decoration."""
    if term.number is not None:
        return Number(term.number, term.name if term.kind else "")
    return Number(number_of(term.name)) if term.role == "constant" else Variable(term.name)


def written_decorations(instruction: Term) -> tuple[Argument, ...]:
    return tuple(
        tuple(map(number_in, (decoration, *decoration.children)))
        for decoration in instruction.decorations()
        if not is_ignored(decoration)
    )
