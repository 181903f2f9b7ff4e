"""What generated rules ask of the translator, so that they need not import it."""

from mapdb.generate.programs.operations import BUILDING, MATCHING, Operation, Sort
from mapdb.generate.python.source import new_module

ANNOTATIONS: dict[Sort | None, str] = {
    None: "None",
    "value": "V",
    "values": "list[V]",
    "type": "str",
    "word": "int",
    "words": "tuple[int, ...]",
    "number": "int | float",
    "instruction": "InstructionKey",
    "map": "str",
    "builtin": "str",
    "decorations": "tuple[tuple[int, ...], ...]",
    "optional_bits": "tuple[tuple[int, Requirement], ...]",
    "demands": "tuple[tuple[str, V], ...]",
}
IMPORTS = (
    "from __future__ import annotations",
    "",
    "from collections.abc import Callable",
    "from typing import Any, Protocol, TypeVar",
)
DECLARATIONS = '''\
# The translator's values.
V = TypeVar("V")
# Op, BuiltIn or an extended instruction set, and a number in it.
InstructionKey = tuple[str, int]
# A version of SPIR-V as a module's header has it, and extensions of which any one does instead.
Requirement = tuple[int, tuple[str, ...]]


class RuleCode:
    """`matches` does the first half of `reverse`, which builds nothing. Only rules that nest have it."""

    def __init__(
        self,
        signature: str,
        variables: dict[str, tuple[str, ...]],
        condition: str = "",
        back_in: str = "",
        warning: str = "",
        mangled: bool = True,
        only_if: tuple[Requirement, ...] = (),
        forward: Callable[[Building[Any], list[Any]], Any] | None = None,
        matches: Callable[[Matching[Any], Any], None] | None = None,
        reverse: Callable[[Matching[Any], Any], Any] | None = None,
    ) -> None:
        self.signature = signature
        self.variables = variables
        self.condition = condition
        self.back_in = back_in
        self.warning = warning
        self.mangled = mangled
        self.only_if = only_if
        self.forward = forward
        self.matches = matches
        self.reverse = reverse
'''


def rule_interface_module() -> str:
    writer = new_module("What rules ask of the translator.", "the operations of programs", *IMPORTS)
    writer.line(*DECLARATIONS.splitlines())
    for name, operations in (("Building", BUILDING), ("Matching", MATCHING)):
        writer.line("", "")
        with writer.block(f"class {name}(Protocol[V]):"):
            writer.line("def number(self, variable: str, /) -> int: ...")
            writer.line(*(_method(*each) for each in operations.items()))
    return writer.text()


def _method(name: str, operation: Operation) -> str:
    parameters = [
        "self",
        *(f"{each}: {ANNOTATIONS[sort]}" for each, sort in operation.parameters.items()),
        "/",
    ]
    return f"def {name}({', '.join(parameters)}) -> {ANNOTATIONS[operation.gives]}: ..."
