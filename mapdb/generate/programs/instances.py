"""Each overload of a rule, with the types and numbers that its program names worked out."""

from dataclasses import dataclass, replace

from mapdb.generate.programs.compiling import CompiledRule
from mapdb.mangling.ctype import CType
from mapdb.rules.family import Family, Overload
from mapdb.rules.type_scope import TypeFacts


@dataclass(frozen=True, slots=True)
class Instance:
    """`pointer_width` is None where both widths give the same."""

    overload: Overload
    pointer_width: int | None
    types: dict[str, CType]
    numbers: dict[str, int]


def instances_of(rule: CompiledRule, facts: TypeFacts) -> list[Instance]:
    """In the order that the way back tries them."""
    stored = rule.stored
    family = Family(stored.rule.signature, stored.variables, stored.rule.condition or "")
    types, variables = rule.program.types(), rule.program.variables()

    def at(width: int) -> list[Instance]:
        return [
            Instance(
                overload,
                width,
                {text: overload.scope.type(text) for text in types},
                {name: int(overload.scope.variable(name)) for name in variables},
            )
            for overload in family.overloads(facts, width)
        ]

    wide = at(64)
    if any(each.overload.scope.used_width for each in wide):
        return wide + at(32)
    return [replace(each, pointer_width=None) for each in wide]
