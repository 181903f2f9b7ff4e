"""Replaces calls of OpenCL builtins by what their rules build."""

from __future__ import annotations

from mapdb.errors import InputError
from mapdb.generated.types import INTEGER_HANDLES
from mapdb.llvm.builder import Builder
from mapdb.llvm.instructions import Call, Instruction
from mapdb.llvm.module import Function, Global, GlobalVariable, Module
from mapdb.llvm.rewriting import Rewriter
from mapdb.llvm.types import I32, VOID, PointerType, TargetType, Type
from mapdb.llvm.values import ConstantInt, Value
from mapdb.mangling.ctype import CType
from mapdb.translate.builtins.blocks import forget_invoke_pointers
from mapdb.translate.builtins.building import Building
from mapdb.translate.builtins.context import RuleContext
from mapdb.translate.builtins.recognition import Builtin, recognise, returns_in_memory
from mapdb.translate.builtins.rulebook import RuleBook
from mapdb.translate.erasure import llvm_type
from mapdb.translate.options import Options


def lower_builtins(module: Module, options: Options) -> None:
    context = RuleContext(module, options, RuleBook(options.rules))
    builtins: dict[Value, Builtin] = {}
    for function in module.functions:
        # A function with a body is the program's own, whatever its name.
        found = None if function.blocks else recognise(function, context.book, context.pointer_width)
        if found is not None and all([context.allows(each) for each in found.rule.code.only_if]):
            builtins[function] = found
    if builtins:
        lowering = _Lowering(context, builtins)
        for function in list(module.functions):
            context.enter(function)
            lowering.rewrite(function)
            context.sweep(function)
        module.remove({each for each in builtins if isinstance(each, Global)})
        context.switches.remove_unwrapped()
    forget_invoke_pointers(module)


class _Lowering(Rewriter):
    __slots__ = ("builtins", "context")

    def __init__(self, context: RuleContext, builtins: dict[Value, Builtin]) -> None:
        self.context = context
        self.builtins = builtins

    def wants(self, instruction: Instruction) -> bool:
        return isinstance(instruction, Call) and instruction.callee in self.builtins

    def replace(self, builder: Builder, instruction: Instruction) -> Value | None:
        assert isinstance(instruction, Call) and isinstance(instruction.callee, Function)
        if instruction.signature is not instruction.callee.signature:
            raise InputError("the call's type differs from that of the builtin's declaration")
        self.context.builder = builder
        builtin = self.builtins[instruction.callee]
        if not returns_in_memory(builtin.overload):
            result = self._build(builtin, instruction, instruction.operands, None)
            return None if instruction.type is VOID else result
        struct = instruction.callee.arguments[0].attributes["sret"]
        assert isinstance(struct, Type)
        builder.store(
            self._build(builtin, instruction, instruction.operands[1:], struct), instruction.operands[0]
        )
        return None

    def _build(self, builtin: Builtin, call: Instruction, values: list[Value], struct: Type | None) -> Value:
        arguments = list(values)
        for index, type in enumerate(builtin.overload.parameters[: len(values)]):
            arguments[index] = self._argument(call, values[index], type, builtin.exact)
        self.context.overload = builtin.overload
        forward = builtin.rule.code.forward
        assert forward is not None
        result: Value = forward(Building(self.context, call, struct), arguments)
        return result

    def _argument(self, call: Instruction, value: Value, type: CType, exact: bool) -> Value:
        """Gives a pointer or a handle the full type that the signature has for it."""
        expected = llvm_type(type)
        if isinstance(expected, TargetType):
            if isinstance(value.type, TargetType) or (not exact and type.name not in INTEGER_HANDLES):
                return value
            constant = _constant_behind(value) if value.type is I32 else None
            if constant is not None:
                return self._handle_from_integer(call, INTEGER_HANDLES[type.name], constant)
        elif not isinstance(expected, PointerType) or expected.pointee is None:
            return value
        return self.context.builder.cast("retype", value, expected)

    def _handle_from_integer(self, call: Instruction, maker: str, constant: Value) -> Value:
        rule = self.context.book.named(maker)[0]
        nameless = Instruction("call", call.type, [])
        return self._build(
            Builtin(rule, rule.overloads(self.context.pointer_width)[0]), nameless, [constant], None
        )


def _constant_behind(value: Value) -> Value | None:
    """A constant, or the one that a load of a constant variable gives."""
    if isinstance(value, Instruction) and value.op == "load":
        variable = value.operands[0]
        if isinstance(variable, GlobalVariable) and variable.constant and variable.initializer is not None:
            value = variable.initializer
    return value if isinstance(value, ConstantInt) else None
