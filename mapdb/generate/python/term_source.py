"""The names that generated rules use for things in a tree."""

from mapdb.generate.python.source import identifier
from mapdb.rules.syntax import REST
from mapdb.rules.terms import Term

_MODULES = {"Op": "op", "OpenCL.std": "std"}
# What the functions use themselves.
_RESERVED = ("arguments", "b", "enums", "m", "maps", "op", "rest", "root", "std")


def entry_name(term: Term) -> str:
    """`op.Load` or `enums.Scope.Device`; a plain number where the term is not from the grammar."""
    if not term.kind:
        return str(term.number)
    return f"{_MODULES.get(term.kind, f'enums.{term.kind}')}.{identifier(term.name)}"


def local(parameter: str) -> str:
    if parameter == REST:
        return "rest"
    # A parameter starts in lower case, so it is never one of the `_1` temporaries.
    return f"{parameter}_" if parameter.rstrip("_") in _RESERVED else identifier(parameter)


def map_name(term: Term) -> str:
    return f"maps.{term.name.upper()}"
