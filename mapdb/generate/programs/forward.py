"""The way to SPIR-V: the tree's steps, innermost first."""

from mapdb.generate.programs.model import (
    ARGUMENTS,
    Argument,
    Forward,
    Local,
    Number,
    Requirements,
    TypeName,
    instruction_name,
)
from mapdb.generate.programs.operations import BUILDING
from mapdb.generate.programs.steps import Steps, number_in, written_decorations
from mapdb.rules.patterns import flat_operands
from mapdb.rules.primitives import GUARD, PRIMITIVES
from mapdb.rules.syntax import REST, Parameter
from mapdb.rules.terms import Term


def compile_forward(tree: Term, parameters: list[Parameter], requirements: Requirements) -> Forward:
    compiler = _Compiler(parameters, requirements)
    result = compiler.value(tree)
    guarded = tree.role == "primitive" and tree.name == GUARD
    only_if = [requirements[term.kind, term.name] for term in tree.walk() if guarded and term.kind]
    unmet = [each for each in dict.fromkeys(only_if) if each.version != "1.0"]
    return Forward(tuple(unmet), tuple(compiler.steps.steps), result)


class _Compiler:
    def __init__(self, parameters: list[Parameter], requirements: Requirements) -> None:
        self.requirements = requirements
        self.steps = Steps(BUILDING)
        self.parameters = {
            each.name: self.steps.make(
                "items_from" if each.name == REST else "item", ARGUMENTS, Number(index), name=each.name
            )
            for index, each in enumerate(parameters)
        }

    def value(self, term: Term) -> Local:
        make = self.steps.make
        match term.role:
            case "instruction":
                return self._instruction(term)
            case "parameter":
                return self.parameters[term.name]
            case "literal":
                return make("literal", number_in(term), name=term.name if term.kind else "")
            case "constant":
                return make(
                    "constant", TypeName(term.type), number_in(term), name=term.name if term.kind else ""
                )
            case "mask":
                return self._mask(term)
            case "map":
                operation = "mapped_literal" if term.type == "literal" else "mapped"
                return make(operation, term.name, self.value(term.children[0]), name=term.name)
            case "or":
                return make("combined", tuple(map(self.value, term.children)))
        return self.value(term.children[0]) if term.name == GUARD else self._primitive(term)

    def _instruction(self, term: Term) -> Local:
        named, type = instruction_name(term), TypeName(term.type)
        if term.kind == "BuiltIn":
            return self.steps.make("variable", named, type, name=term.name)
        operands = tuple(map(self.value, flat_operands(term)))
        return self.steps.make(
            "instruction", named, type, operands, written_decorations(term), name=term.name
        )

    def _mask(self, mask: Term) -> Local:
        always = [bit for bit in mask.children if not bit.type]
        bits = Number(sum({bit.number or 0 for bit in always}), " | ".join(bit.name for bit in always))
        optional = [
            (number_in(bit), self.requirements[bit.kind, bit.name]) for bit in mask.children if bit.type
        ]
        return self.steps.make("mask", bits, tuple(optional))

    def _primitive(self, term: Term) -> Local:
        primitive = PRIMITIVES[term.name]
        arguments: list[Argument] = [
            number_in(child) if child.role == "literal" else self.value(child) for child in term.children
        ]
        if "values" in primitive.parameters.values():
            arguments = [tuple(arguments)]
        if primitive.typed:
            arguments.insert(0, TypeName(term.type))
        return self.steps.make(term.name, *arguments)
