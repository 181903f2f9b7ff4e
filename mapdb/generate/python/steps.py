"""Prints the steps of a program as calls of the translator's `Building` or `Matching`."""

from collections.abc import Sequence

from mapdb.generate.programs.model import (
    Argument,
    InstructionName,
    Local,
    Number,
    Requirement,
    Step,
    TypeName,
    Variable,
)
from mapdb.generate.programs.operations import Operation, Sort
from mapdb.generate.python.source import identifier, literal
from mapdb.generate.writer import Writer, one_line

# The objects whose methods the operations are.
BUILDER, MATCHER = "build", "match"


def write_steps(
    writer: Writer,
    steps: Sequence[Step],
    receiver: str,
    operations: dict[str, Operation],
    returned: Local | None = None,
) -> None:
    for step in steps:
        names = [leaf.name for leaf in step.leaves() if isinstance(leaf, InstructionName)] + step.enumerants()
        comment = f"  # {one_line(', '.join(names))}" if names else ""
        if step is steps[-1] and returned and step.result == returned:
            writer.line(f"return {_applied(step, receiver, operations)}{comment}")
            return
        target = f"{local(step.result)} = " if step.result else ""
        writer.line(f"{target}{_applied(step, receiver, operations)}{comment}")
    if returned:
        writer.line(f"return {local(returned)}")


def local(value: Local) -> str:
    return f"{value.name}_" if value.name in (BUILDER, MATCHER) else identifier(value.name)


def requirement(needed: Requirement) -> str:
    return f"({needed.version_word():#x}, {literal(needed.extensions)})"


def instruction(named: InstructionName) -> str:
    return literal((named.set, named.number))


def _applied(step: Step, receiver: str, operations: dict[str, Operation]) -> str:
    if step.operation in ("item", "items_from"):
        values, index = (_argument(each, None, receiver) for each in step.arguments)
        return f"{values}[{index}]" if step.operation == "item" else f"{values}[{index}:]"
    sorts = operations[step.operation].parameters.values()
    arguments = (_argument(each, sort, receiver) for each, sort in zip(step.arguments, sorts, strict=True))
    return f"{receiver}.{step.operation}({', '.join(arguments)})"


def _argument(argument: Argument, sort: Sort | None, receiver: str) -> str:
    match argument:
        case Local():
            return local(argument)
        case TypeName():
            return literal(argument.text)
        case Variable():
            return (
                literal(argument.name)
                if sort == "demands"
                else f"{receiver}.number({literal(argument.name)})"
            )
        case Number():
            return literal(argument.value)
        case InstructionName():
            return instruction(argument)
        case Requirement():
            return requirement(argument)
        case str():
            return literal(argument)
    items = [_argument(item, sort, receiver) for item in argument]
    if sort != "values":
        return f"({items[0]},)" if len(items) == 1 else f"({', '.join(items)})"
    starred = (
        f"*{text}" if isinstance(item, Local) and item.is_list else text
        for item, text in zip(argument, items, strict=True)
    )
    return f"[{', '.join(starred)}]"
