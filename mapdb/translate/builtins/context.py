"""What both directions need while they rewrite one module."""

from __future__ import annotations

from mapdb.errors import InputError
from mapdb.generated.rule_interface import Requirement
from mapdb.llvm.builder import Builder
from mapdb.llvm.cleanup import drop_unused
from mapdb.llvm.module import Function, Module
from mapdb.llvm.types import I32, FloatType, IntegerType, Type, VectorType, lanes_of, scalar_of
from mapdb.llvm.values import ConstantInt, ConstantNull, Value, constant_of
from mapdb.rules.family import Overload
from mapdb.rules.switch import Switch
from mapdb.translate.builtins.rulebook import RuleBook
from mapdb.translate.builtins.switches import Switches
from mapdb.translate.erasure import llvm_type
from mapdb.translate.options import Options


class RuleContext:
    __slots__ = (
        "book",
        "builder",
        "counter",
        "function",
        "maybe_unused",
        "module",
        "names",
        "options",
        "overload",
        "pointer_width",
        "switches",
    )

    def __init__(self, module: Module, options: Options, book: RuleBook) -> None:
        self.module = module
        self.options = options
        self.book = book
        self.pointer_width = module.pointer_width()
        # Instructions that rules have looked through, and that may now be unused.
        self.maybe_unused: set[Value] = set()
        self.switches = Switches(module, self.maybe_unused)
        self.builder = Builder([])
        self.overload: Overload | None = None
        self.function: Function | None = None
        self.names: set[str] | None = None
        self.counter = 0

    def enter(self, function: Function) -> None:
        self.function = function
        self.names = None
        self.counter = 0

    def known_type(self, text: str) -> Type | None:
        """The LLVM type of a type that the running rule names, unless only the module knows it."""
        assert self.overload is not None
        return llvm_type(self.overload.scope.type(text))

    def type(self, text: str) -> Type:
        found = self.known_type(text)
        if found is None:
            raise InputError(f"the rule's type '{text}' has no LLVM form")
        return found

    def number(self, variable: str) -> int:
        assert self.overload is not None
        return int(self.overload.scope.variable(variable))

    def allows(self, requirement: Requirement) -> bool:
        version, extensions = requirement
        return version <= self.options.max_version or not self.options.extensions.isdisjoint(extensions)

    def constant(self, type: str, number: int | float) -> Value:
        made = self.type(type)
        return (
            constant_of(made, number)
            if isinstance(scalar_of(made), (IntegerType, FloatType))
            else ConstantNull(made)
        )

    def lanes(self, type: str, value: Value) -> Value:
        """The leading lanes, and zeros for any that the value lacks."""
        made, have = self.type(type), lanes_of(value.type)
        if made is value.type:
            return value
        if not isinstance(made, VectorType):
            return self.builder.extract_element(value, 0)
        return self.builder.shuffle(
            value, ConstantNull(value.type), [min(i, have) for i in range(made.length)]
        )

    def convert(self, switch: Switch, inverse: Switch, key: Value) -> Value | None:
        """Folds a constant key, or else calls the helper. None for a constant that is not in the map."""
        if not isinstance(key, ConstantInt):
            return self.switches.apply(self.builder, switch, inverse, key)
        found = switch.lookup(key.value)
        return None if found is None else ConstantInt(I32, found)

    def fresh_name(self, name: str) -> str:
        """A name that the function does not use yet, numbered as LLVM would."""
        if self.names is None:
            assert self.function is not None
            self.names = {each.name for block in self.function.blocks for each in block.instructions}
            self.names.update([argument.name for argument in self.function.arguments])
        fresh = name
        while fresh in self.names:
            self.counter += 1
            fresh = f"{name}{self.counter}"
        self.names.add(fresh)
        return fresh

    def sweep(self, function: Function) -> None:
        """Removes those of `maybe_unused` that nothing uses."""
        drop_unused(function, self.maybe_unused)
        self.maybe_unused.clear()
