"""Expands a signature with variables into its overloads."""

from __future__ import annotations

from itertools import product

from mapdb.errors import InputError
from mapdb.mangling.ctype import CType, Signature, pointer, simple
from mapdb.rules.syntax import parse_condition, parse_signature
from mapdb.rules.type_scope import TypeFacts, TypeScope


class Overload(Signature):
    __slots__ = ("result", "scope")

    def __init__(self, name: str, result: CType, parameters: tuple[CType, ...], scope: TypeScope) -> None:
        super().__init__(name, parameters)
        self.result = result
        self.scope = scope


class Family:
    """Overloads come in the order of the variables' values. On the way back, the first that fits is taken."""

    __slots__ = ("condition", "name_parts", "signature", "variables")

    def __init__(self, signature: str, variables: dict[str, tuple[str, ...]], condition: str = "") -> None:
        self.signature = parse_signature(signature)
        self.variables = variables
        self.condition = parse_condition(condition) if condition else None
        # Text and variables by turns.
        self.name_parts = self.signature.name.replace("}", "{").split("{")

    def overloads(self, facts: TypeFacts, pointer_width: int, name: str = "") -> list[Overload]:
        """All of them, or those of one name."""
        found: list[Overload] = []
        choices = [
            [value for value in values if not name or key not in self.name_parts or _spelt(value) in name]
            for key, values in self.variables.items()
        ]
        for values in product(*choices):
            scope = TypeScope(facts, pointer_width, dict(zip(self.variables, values, strict=True)))
            own_name = self._name(scope)
            if name in ("", own_name) and self._holds(scope):
                found.append(self._overload(own_name, scope))
        return found

    def _name(self, scope: TypeScope) -> str:
        parts = self.name_parts
        return "".join([_spelt(scope.variable(parts[i])) if i % 2 else parts[i] for i in range(len(parts))])

    def _holds(self, scope: TypeScope) -> bool:
        if self.condition is None:
            return True
        left, equal, right = self.condition
        return (scope.number(left) == scope.number(right)) == equal

    def _overload(self, name: str, scope: TypeScope) -> Overload:
        if self.signature.result is None:
            raise InputError("the signature has no result type")
        result = scope.evaluate(self.signature.result)
        parameters = tuple([scope.evaluate(parameter.type) for parameter in self.signature.parameters])
        scope.known["result"] = result
        for parameter, type in zip(self.signature.parameters, parameters, strict=True):
            scope.known[parameter.name] = type
        return Overload(name, result, parameters, scope)


def _spelt(value: str) -> str:
    """In a name, one lane is spelt as nothing."""
    return "" if value == "1" else value


def recognised_as(type: CType) -> CType:
    """What of a parameter's type tells builtins apart. Headers of different ages disagree on the rest."""
    if type.kind == "pointer":
        return pointer(type.element, type.space)
    return simple("pipe") if type.name.endswith(" pipe") else type
