"""Declares and calls OpenCL builtins, on the way back."""

from __future__ import annotations

from mapdb.generated import op
from mapdb.llvm.builder import Builder
from mapdb.llvm.instructions import Call, SpirvInstruction
from mapdb.llvm.module import Function
from mapdb.llvm.types import VOID, FunctionType, PointerType, Type, function_of, pointer_to
from mapdb.llvm.values import Attributes, Value
from mapdb.mangling.mangle import mangle
from mapdb.rules.family import Overload
from mapdb.rules.syntax import REST
from mapdb.spirv import grammar
from mapdb.translate.builtins.context import RuleContext
from mapdb.translate.builtins.mismatch import Mismatch
from mapdb.translate.builtins.recognition import returns_in_memory
from mapdb.translate.builtins.rulebook import LoadedRule
from mapdb.translate.erasure import llvm_type


class Calls:
    __slots__ = ("choices", "context", "declared", "lanes", "struct_results")

    def __init__(self, context: RuleContext) -> None:
        self.context = context
        self.declared: dict[Overload, Function] = {}
        # The overload for a rule and the types of an instruction.
        self.choices: dict[tuple[object, ...], Overload | None] = {}
        # The calls that each builtin variable's value was put together from.
        self.lanes: dict[Value, list[Value]] = {}
        # The call behind each load of a result that came through memory.
        self.struct_results: dict[Value, Call] = {}

    def call(
        self, rule: LoadedRule, overload: Overload, arguments: list[Value], root: SpirvInstruction
    ) -> Value:
        builder = self.context.builder
        slot = builder.variable(root.type) if returns_in_memory(overload) else None
        values = arguments if slot is None else [slot, *arguments]
        function = self.declared.get(overload) or self._declare(rule, overload, values, root)
        fixed = function.signature.parameters
        made = builder.call(
            function, [_as(builder, values[i], fixed[i]) for i in range(len(fixed))] + values[len(fixed) :]
        )
        assert isinstance(made, Call)
        made.attributes = function.attributes
        if made.type is root.type:
            made.flags = root.flags
        if slot is None:
            return made
        made.argument_attributes = [argument.attributes for argument in function.arguments]
        loaded = builder.load(root.type, slot)
        self.struct_results[loaded] = made
        return loaded

    def _declare(
        self, rule: LoadedRule, overload: Overload, values: list[Value], root: SpirvInstruction
    ) -> Function:
        module = self.context.module
        name = mangle(overload, self.context.options.dialect.name) if rule.code.mangled else overload.name
        signature = _signature(overload, values)
        function = module.symbols.get(name)
        if function is None:
            function = Function(signature, name)
            function.attributes = _attributes(root)
            if returns_in_memory(overload):
                function.arguments[0].attributes = {"sret": root.type}
            module.add(function)
        # A library that defines a builtin by its own instruction must not be made to call itself.
        elif (
            not isinstance(function, Function) or function.blocks or not _alike(function.signature, signature)
        ):
            raise Mismatch
        self.declared[overload] = function
        return function


def _signature(overload: Overload, values: list[Value]) -> FunctionType:
    in_memory = returns_in_memory(overload)
    parameters = [values[0].type] if in_memory else []
    for each in overload.parameters:
        if each.name != REST:
            type = llvm_type(each)
            incomplete = type is None or (isinstance(type, PointerType) and type.pointee is None)
            parameters.append(values[len(parameters)].type if type is None or incomplete else type)
    result = VOID if in_memory else llvm_type(overload.result) or VOID
    return function_of(result, tuple(parameters), len(parameters) - in_memory < len(overload.parameters))


def _alike(one: FunctionType, other: FunctionType) -> bool:
    """Whether the two differ in pointees at most."""
    return one.variadic == other.variadic and _without_pointees(one) == _without_pointees(other)


def _without_pointees(signature: FunctionType) -> list[Type]:
    types = (signature.result, *signature.parameters)
    return [pointer_to(None, each.space) if isinstance(each, PointerType) else each for each in types]


def _attributes(root: SpirvInstruction) -> Attributes:
    if root.opcode == op.Load:
        return {"nounwind": "", "willreturn": "", "memory": "none"}
    entry = grammar.instruction(root.opcode, root.extended)
    convergent = entry is not None and entry.convergent
    return {"convergent": "", "nounwind": ""} if convergent else {"nounwind": ""}


def _as(builder: Builder, value: Value, type: Type) -> Value:
    return cast_pointer(builder, value, type) if isinstance(type, PointerType) else value


def cast_pointer(builder: Builder, pointer: Value, type: PointerType) -> Value:
    assert isinstance(pointer.type, PointerType)
    return builder.cast("bitcast" if pointer.type.space == type.space else "addrspacecast", pointer, type)
