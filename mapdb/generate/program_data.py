"""Programs, and the types that they name, as plain data for the JSON target."""

from collections.abc import Iterable
from typing import Any

from mapdb.generate.programs.model import (
    Argument,
    InstructionName,
    Local,
    Number,
    Program,
    Requirement,
    Step,
    TypeName,
    Variable,
)
from mapdb.generate.programs.operations import BUILDING, INDEXING, MATCHING, Operation, Sort

Json = dict[str, Any]
OPERATIONS = {"forward": INDEXING | BUILDING, "reverse": INDEXING | MATCHING}


def operations_data() -> Json:
    return {
        direction: {
            name: {"parameters": each.parameters, "gives": each.gives} for name, each in table.items()
        }
        for direction, table in OPERATIONS.items()
    }


def program_data(program: Program) -> Json:
    forward, reverse = program.forward, program.reverse
    return {
        "forward": forward
        and {
            "only_if": [_argument(each) for each in forward.only_if],
            "steps": _steps(forward.steps, OPERATIONS["forward"]),
            "result": forward.result.name,
        },
        "reverse": reverse
        and {
            "instruction": _argument(reverse.instruction),
            "match": _steps(reverse.match, OPERATIONS["reverse"]),
            "build": _steps(reverse.build, OPERATIONS["reverse"]),
            "result": reverse.result.name,
        },
    }


def _steps(steps: Iterable[Step], operations: dict[str, Operation]) -> list[Json]:
    return [
        {
            "operation": step.operation,
            "arguments": {
                name: _sorted_argument(argument, sort)
                for (name, sort), argument in zip(
                    operations[step.operation].parameters.items(), step.arguments, strict=True
                )
            },
            "result": step.result and step.result.name,
        }
        for step in steps
    ]


def _sorted_argument(argument: Argument, sort: Sort) -> Any:
    data = _argument(argument)
    if sort == "values" and isinstance(argument, Local):
        return [data]
    if sort == "optional_bits":
        return [{"bit": bit, **requirement} for bit, requirement in data]
    if sort == "demands":
        return [
            (slot if isinstance(slot, dict) else {"type": slot}) | {"value": value} for slot, value in data
        ]
    return data


def _argument(argument: Argument) -> Any:
    match argument:
        case Local():
            return argument.name
        case TypeName():
            return argument.text
        case Variable():
            return {"variable": argument.name}
        case Number():
            return argument.value
        case InstructionName():
            return {"set": argument.set, "name": argument.name, "number": argument.number}
        case Requirement():
            return {"version": argument.version, "extensions": list(argument.extensions)}
    return argument if isinstance(argument, str) else list(map(_argument, argument))
