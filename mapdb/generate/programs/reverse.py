"""The way back: steps that take the instruction apart and choose an overload, then steps that call it."""

from itertools import pairwise

from mapdb.generate.programs.model import (
    ROOT,
    Argument,
    InstructionName,
    Local,
    Number,
    Reverse,
    TypeName,
    Variable,
    instruction_name,
    without_unused,
)
from mapdb.generate.programs.operations import MATCHING
from mapdb.generate.programs.steps import Steps, number_in, written_decorations
from mapdb.rules.patterns import flat_operands, is_ignored, mask_values, number_of, operand_type, spreads
from mapdb.rules.primitives import GUARD, PRIMITIVES
from mapdb.rules.syntax import REST, Parameter
from mapdb.rules.terms import Term


def compile_reverse(tree: Term, back: Term | None, parameters: list[Parameter]) -> Reverse:
    spine = tree.spine()
    compiler = _Compiler()
    compiler.take_apart(spine[-1], ROOT)
    compiler.match.do("choose", tuple(compiler.demands))
    for operand, value in compiler.adapted:
        compiler.undo_operand(operand, value)
    result = compiler.back(back) if back else compiler.call(parameters)
    for adapter, inner in pairwise(spine):
        result = compiler.undo_result(adapter, inner, result)
    build = without_unused(compiler.build.steps, [result])
    match = without_unused(
        compiler.match.steps, [result, *(leaf for step in build for leaf in step.leaves())]
    )
    return Reverse(instruction_name(spine[-1]), tuple(compiler.nested), match, build, result)


class _Compiler:
    def __init__(self) -> None:
        self.match = Steps(MATCHING)
        self.build = Steps(MATCHING, self.match.taken)
        self.demands: list[Argument] = []
        self.nested: list[InstructionName] = []
        # The operands that have maps or primitives between them and their parameters.
        self.adapted: list[tuple[Term, Local]] = []
        self.parameters: dict[str, Local] = {}

    def take_apart(self, instruction: Term, node: Local) -> None:
        if instruction.type != "void":
            self.demands.append((TypeName(instruction.type), node))
        ignored = tuple(number_in(each) for each in instruction.decorations() if is_ignored(each))
        self.match.do("decorated", node, written_decorations(instruction), ignored)
        operands = flat_operands(instruction)
        values = self._operands(node, operands)
        for index, operand in enumerate(operands):
            operation = "items_from" if spreads(operand) else "item"
            name = operand.name if operand.role == "parameter" else f"operand_{index}"
            self._operand(operand, self.match.make(operation, values, Number(index), name=name))

    def _operands(self, node: Local, operands: list[Term]) -> Local:
        operation, count = "operands", len(operands)
        if operands and spreads(operands[-1]):
            operation, count = "operands_from", count - (operands[-1].name == REST)
        elif operands and operands[-1].role == "mask":
            operation = "operands_with_mask"
        return self.match.make(operation, node, Number(count), name="operands")

    def _operand(self, term: Term, value: Local) -> None:
        if type := operand_type(term):
            self.demands.append((TypeName(type), value))
        if term.role == "instruction":
            self.nested.append(instruction_name(term))
            self.take_apart(term, self.match.make("nested", value, self.nested[-1], name=term.name))
        elif term.role == "mask":
            self.match.do("mask", value, tuple(map(Number, mask_values(term))))
        elif term.role == "parameter":
            self._bind(self.match, term.name, value)
        elif term.role not in ("literal", "constant"):
            self.adapted.append((term, value))
        elif isinstance(number := number_in(term), Variable):
            self.demands.append((number, value))
        else:
            self.match.do("equals", value, number)

    def _bind(self, steps: Steps, parameter: str, value: Local) -> None:
        if self.parameters.setdefault(parameter, value) is not value:
            steps.do("same", self.parameters[parameter], value)

    def undo_operand(self, term: Term, value: Local) -> None:
        if term.role == "parameter":
            self._bind(self.build, term.name, value)
        elif term.role == "or":
            for child in term.children:
                self.undo_operand(child, value)
        elif term.role == "map":
            self._undo_map(term, value)
        elif term.role == "primitive":
            self._undo_primitive(term, value)

    def _undo_map(self, term: Term, value: Local) -> None:
        inner = term.children[0]
        mapped = self.build.make("mapped", term.name, value, name=inner.name)
        if term.type == "literal" and inner.name in self.parameters:
            # Each of several literals gives some of the parameter's bits.
            parts = (self.parameters[inner.name], mapped)
            self.parameters[inner.name] = self.build.make("combined", parts, name=inner.name)
        else:
            self.undo_operand(inner, mapped)

    def _undo_primitive(self, term: Term, value: Local) -> None:
        primitive = PRIMITIVES[term.name]
        numbers = [number_in(child) for child in term.children if child.role == "literal"]
        values = [child for child in term.children if child.role != "literal"]
        if primitive.check == "test":
            self.build.do(term.name, value, *numbers)
        elif not primitive.check:
            type = TypeName(operand_type(values[0]) or "int")
            given = self.build.make(term.name, type, value, *numbers)
            for index, child in enumerate(values):
                part = (
                    self.build.make("item", given, Number(index), name=child.name) if given.is_list else given
                )
                self.undo_operand(child, part)

    def call(self, parameters: list[Parameter]) -> Local:
        arguments = [self.parameters.get(each.name) or self._default(each) for each in parameters]
        return self.build.make("call", tuple(arguments))

    def _default(self, parameter: Parameter) -> Local:
        number = Number(number_of(parameter.default))
        return self.build.make("constant", TypeName(parameter.name), number, name=parameter.name)

    def back(self, term: Term) -> Local:
        if term.role == "call":
            arguments = tuple(map(self.back, term.children))
            return self.build.make("call_named", term.name, arguments, name=term.name)
        if term.role == "primitive":
            self.build.do("begin_join")
            for child in term.children:
                self.build.do("join", self.back(child))
            return self.build.make("end_join", name="joined")
        if term.role == "constant":
            return self.build.make("constant", TypeName(term.type), number_in(term))
        return self.parameters[term.name]

    def undo_result(self, adapter: Term, inner: Term, result: Local) -> Local:
        if adapter.name == GUARD:
            return result
        others = [
            number_in(child) if child.role == "literal" else self.back(child)
            for child in adapter.children[1:]
        ]
        return self.build.make(adapter.name, TypeName(inner.type or "result"), result, *others)
