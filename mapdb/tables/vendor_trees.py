"""Checks a tree over a vendor's intrinsics, and lays it out as a list of typed steps."""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple

from mapdb import limits
from mapdb.errors import TableError
from mapdb.mangling.ctype import CType
from mapdb.rules.family import Overload
from mapdb.rules.syntax import Expression, SignatureSyntax, TypeSyntax, parse_expression
from mapdb.tables.nodes import Place
from mapdb.tables.trees import NUMBER

# The primitives that make a pointer to a resource, and how many handles each takes.
RESOURCES = {"image": 1, "sampler": 1, "paired": 0}
OPERATIONS = ("parameter", "constant", "lane", "bitcast", "call", *RESOURCES)
UNDEFINED = "undef"
_INTEGERS = {"bool": "i1", "char": "i8", "short": "i16", "int": "i32", "long": "i64"}
_FLOATS = {"half": 16, "float": 32, "double": 64}
_LARGEST_HALF = 65504


class StepType(NamedTuple):
    """`element` is LLVM's keyword, or "handle" for any integer or pointer, or "resource"."""

    element: str
    lanes: int = 1

    def __str__(self) -> str:
        return self.element if self.lanes == 1 else f"<{self.lanes} x {self.element}>"


HANDLE = StepType("handle")
RESOURCE = StepType("resource")


@dataclass(frozen=True, slots=True)
class Intrinsic:
    place: Place
    signature: str
    syntax: SignatureSyntax


@dataclass(frozen=True, slots=True)
class Step:
    """`operands` are the positions of earlier steps. `name` is that of a parameter or a named value.

    `detail` is a constant, a lane's number or an intrinsic. `suffixes` are the positions of the steps
    whose types end that intrinsic's name.
    """

    operation: str
    type: StepType
    operands: tuple[int, ...] = ()
    detail: str = ""
    name: str = ""
    suffixes: tuple[int, ...] = ()


def step_type(type: CType) -> StepType:
    name = type.element.name.removeprefix("u")
    if type.kind not in ("scalar", "vector") or name not in (*_INTEGERS, *_FLOATS, "void"):
        raise TableError(f"'{type}' is not a number or a vector; write a handle as long")
    return StepType(_INTEGERS.get(name, name), type.length)


def is_variable(type: TypeSyntax) -> bool:
    return type.name[0].isupper()


def tree_text(steps: list[Step]) -> str:
    """The tree with its named values spelt out."""
    texts: list[str] = []
    for step in steps:
        operands = [texts[position] for position in step.operands]
        if step.operation in ("parameter", "constant"):
            texts.append(step.detail or step.name)
        elif step.operation == "call":
            texts.append(f"{step.detail}({', '.join(operands)})")
        else:
            texts.append(f"{step.operation}({', '.join(filter(None, [*operands, step.detail]))})")
        if len(texts[-1]) > limits.SYMBOL_LENGTH:
            raise TableError(f"the tree is longer than the limit of {limits.SYMBOL_LENGTH} characters")
    return texts[-1]


class StepCompiler:
    """Operands are computed from left to right, and named values in the order that the tables list them."""

    def __init__(
        self, overload: Overload, names: list[str], intrinsics: dict[str, Intrinsic], values: dict[str, str]
    ) -> None:
        self._scope = overload.scope
        self._result = step_type(overload.result)
        self._intrinsics = intrinsics
        self._values = {name: text for name, text in values.items() if name not in names}
        self._steps = [
            Step("parameter", step_type(type), name=name)
            for name, type in zip(names, overload.parameters, strict=True)
        ]
        self._known = {name: position for position, name in enumerate(names)}
        # The named values that the tree uses and that are not yet begun.
        self._waiting: dict[str, Expression] = {}

    def compile(self, text: str) -> list[Step]:
        tree = parse_expression(text)
        used = self._values_in(tree)
        self._waiting = {name: used[name] for name in self._values if name in used}
        root = self._step(tree, self._result)
        if self._steps[root].type != self._result:
            raise TableError(f"the tree gives {self._steps[root].type}, and the builtin {self._result}")
        if root != len(self._steps) - 1 or self._steps[root].operation in ("parameter", "constant"):
            self._add(Step("bitcast", self._result, (root,)))
        read = {position for step in self._steps for position in step.operands}
        for position, step in enumerate(self._steps):
            if step.operation == "parameter" and position not in read:
                raise TableError(f"the tree does not use the parameter '{step.name}'")
        return [self._with_handle_type(position) for position in range(len(self._steps))]

    def _values_in(self, tree: Expression) -> dict[str, Expression]:
        found: dict[str, Expression] = {}
        waiting = [tree]
        while waiting:
            each = waiting.pop()
            waiting += each.arguments or []
            if each.arguments is None and each.name in self._values and each.name not in found:
                found[each.name] = parse_expression(self._values[each.name])
                waiting.append(found[each.name])
        return found

    def _with_handle_type(self, position: int) -> Step:
        users = {step.operation for step in self._steps if position in step.operands}
        is_handle = bool(users) and users <= RESOURCES.keys()
        return replace(self._steps[position], type=HANDLE) if is_handle else self._steps[position]

    def _add(self, step: Step) -> int:
        if step.operation == "constant" and step in self._steps:
            return self._steps.index(step)
        self._steps.append(step)
        return len(self._steps) - 1

    def _step(self, tree: Expression, wanted: StepType | None) -> int:
        if tree.decorations:
            raise TableError("a vendor's tree has no decorations")
        stated = step_type(self._scope.type(tree.type)) if tree.type else None
        if tree.arguments is None:
            if tree.name == UNDEFINED or NUMBER.fullmatch(tree.name):
                return self._constant(tree.name, stated or wanted)
            return self._named(tree.name)
        if tree.name == "lane" and len(tree.arguments) in (2, 3):
            return self._lane(*tree.arguments)
        if tree.name == "bitcast" and len(tree.arguments) == 1 and stated:
            return self._bitcast(self._step(tree.arguments[0], None), stated)
        if RESOURCES.get(tree.name) == len(tree.arguments):
            return self._resource(tree.name, [self._step(each, None) for each in tree.arguments])
        if tree.name in self._intrinsics:
            return self._call(tree.name, tree.arguments, stated or wanted or self._result)
        raise TableError(
            f"'{tree.name}' is none of the vendor's intrinsics, nor lane(v, i), lane(v, i, otherwise), "
            "bitcast<T>(x), image(handle), sampler(handle) or paired()"
        )

    def _constant(self, text: str, type: StepType | None) -> int:
        type = type or StepType("float" if "." in text else "i32")
        if not _bits(type) or not (text == UNDEFINED or _is_value(text, type)):
            raise TableError(f"{text} is no value of the type {type}")
        if text != UNDEFINED and type.element in _FLOATS and "." not in text:
            text = f"{int(text, 0)}.0"
        return self._add(Step("constant", type, detail=text))

    def _named(self, name: str) -> int:
        if name in self._waiting:
            # While they are computed none is waiting, so each sees only those before it.
            waiting, self._waiting = self._waiting, {}
            while name in waiting:
                first = next(iter(waiting))
                self._define(first, waiting.pop(first))
            self._waiting = waiting
        if name not in self._known:
            raise TableError(f"'{name}' is not a parameter, nor a value that is listed before its use")
        return self._known[name]

    def _define(self, name: str, tree: Expression) -> None:
        count = len(self._steps)
        position = self._known[name] = self._step(tree, None)
        if position >= count and self._steps[position].operation != "constant":
            self._steps[position] = replace(self._steps[position], name=name)

    def _lane(self, vector: Expression, index: Expression, otherwise: Expression | None = None) -> int:
        position = self._step(vector, None)
        whole = self._steps[position].type
        if not re.fullmatch(r"\d{1,2}", index.name, re.ASCII):
            raise TableError(f"a lane's index is a small number, not '{index.name}'")
        if int(index.name) >= whole.lanes:
            if otherwise is None:
                raise TableError(f"{whole} has no lane {index.name}; add what stands for it")
            return self._step(otherwise, StepType(whole.element))
        if whole.lanes == 1:
            return position
        return self._add(Step("lane", StepType(whole.element), (position,), index.name))

    def _bitcast(self, position: int, type: StepType) -> int:
        source = self._steps[position].type
        if not _bits(source) or _bits(source) != _bits(type):
            raise TableError(f"{source} cannot be cast to {type}")
        return position if source == type else self._add(Step("bitcast", type, (position,)))

    def _resource(self, primitive: str, handles: list[int]) -> int:
        for step in [self._steps[position] for position in handles]:
            if step.operation != "parameter" or step.type not in (StepType("i32"), StepType("i64")):
                raise TableError(f"{primitive}() takes a parameter that is an int or a long")
        return self._add(Step(primitive, RESOURCE, tuple(handles)))

    def _call(self, name: str, arguments: list[Expression], result: StepType) -> int:
        syntax = self._intrinsics[name].syntax
        assert syntax.result is not None
        if len(arguments) != len(syntax.parameters):
            raise TableError(f"{name} takes {len(syntax.parameters)} operands, not {len(arguments)}")
        variables = {syntax.result.name: result} if is_variable(syntax.result) else {}
        suffixes, operands = [], []
        for parameter, argument in zip(syntax.parameters, arguments, strict=True):
            wanted = self._declared(parameter.type, variables)
            operands.append(self._step(argument, wanted))
            given = self._steps[operands[-1]].type
            if wanted is None:
                variables[parameter.type.name] = given
                suffixes.append(operands[-1])
            elif given != wanted:
                raise TableError(f"'{parameter.name}' of {name} is {wanted}, not {given}")
        own = [len(self._steps)] if is_variable(syntax.result) else []
        type = self._declared(syntax.result, variables) or result
        return self._add(Step("call", type, tuple(operands), name, suffixes=(*own, *suffixes)))

    def _declared(self, type: TypeSyntax, variables: dict[str, StepType]) -> StepType | None:
        return variables.get(type.name) if is_variable(type) else step_type(self._scope.evaluate(type))


def _bits(type: StepType) -> int:
    is_integer = type.element in _INTEGERS.values()
    return type.lanes * (int(type.element[1:]) if is_integer else _FLOATS.get(type.element, 0))


def _is_value(number: str, type: StepType) -> bool:
    if type.lanes > 1:
        return False
    if type.element in _FLOATS:
        return (
            type.element != "half" or abs(float(number) if "." in number else int(number, 0)) <= _LARGEST_HALF
        )
    return "." not in number and -(1 << _bits(type) - 1) <= int(number, 0) < 1 << _bits(type)
