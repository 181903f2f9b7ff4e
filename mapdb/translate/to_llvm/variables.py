"""Converts the variables outside functions."""

from __future__ import annotations

from typing import Final

from mapdb.errors import InputError, UnsupportedError
from mapdb.generated import op
from mapdb.generated.enums import Decoration, LinkageType, StorageClass
from mapdb.llvm.module import GlobalVariable
from mapdb.llvm.types import I8, ArrayType, StructType, TargetType
from mapdb.llvm.values import Undefined, Value, zero_of
from mapdb.spirv import grammar
from mapdb.spirv.module import Instruction as Step
from mapdb.translate.to_llvm.context import constant_cast
from mapdb.translate.to_llvm.decorations import alignment_of, describe_variable
from mapdb.translate.to_llvm.memory import variable_parts
from mapdb.translate.to_llvm.scope import Scope, pointer_type
from mapdb.translate.to_llvm.types import address_space, declare_type

# With function pointers, llvm-spirv exports these as they are.
_JOINED_LISTS: Final = ("llvm.global_ctors", "llvm.global_dtors", "llvm.used", "llvm.compiler.used")
VARIABLES: Final = (op.Variable, op.UntypedVariableKHR)


class Variables:
    """A variable is declared when a constant first names it, and defined once all constants are known."""

    __slots__ = ("builtins", "made", "scope")

    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.made: dict[int, GlobalVariable] = {}
        self.builtins: dict[tuple[int, object], GlobalVariable] = {}

    def declare(self, step: Step) -> Value:
        context = self.scope.context
        found = context.values.get(step.result)
        if found is not None:
            return found
        if step.type not in context.types:
            declare_type(context, context.index.definitions[step.type], 1)
        type = pointer_type(context.type(step.type), "its result type")
        if type.space != address_space(step.operands[0]):
            raise InputError("its storage class is not that of its type")
        owner = context.symbols.owner(step.result)
        variable = self._new(step) if owner == step.result else self.declare(context.index.definitions[owner])
        exact = context.typed_pointers or step.type not in context.untyped
        found = context.values[step.result] = constant_cast(variable, type) if exact else variable
        return found

    def _new(self, step: Step) -> GlobalVariable:
        context = self.scope.context
        type, space = variable_parts(self.scope, step)[0], address_space(step.operands[0])
        if not isinstance(type, (StructType, ArrayType)):
            context.storable(type)
        builtin = context.index.decoration(step.result, Decoration.BuiltIn)
        if builtin is None:
            variable = self.made[step.result] = GlobalVariable(type, context.symbols.name(step.result), space)
            return variable
        key = (builtin[1], context.type(step.type) if step.opcode == op.Variable else type)
        if key not in self.builtins:
            name = context.symbols.unused(f"__spirv_BuiltIn{grammar.kind('BuiltIn').name_of(builtin[1])}")
            variable = self.made[step.result] = self.builtins[key] = GlobalVariable(type, name, space)
            variable.builtin = builtin[1]
        return self.builtins[key]

    def define(self, step: Step) -> None:
        context, number = self.scope.context, step.result
        initializer = variable_parts(self.scope, step)[1]
        if initializer in context.deferred:
            self._hold(step, initializer)
            return
        self.declare(step)
        variable = self.made.get(number)
        if variable is None:
            return
        context.module.add(variable)
        variable.align = alignment_of(context.index, number)
        variable.constant = variable.builtin >= 0 or bool(
            context.index.decoration(number, Decoration.Constant)
        )
        if variable.builtin >= 0:
            context.storable(variable.value_type)
            return
        self._initialise(step, variable, initializer)
        type = variable.value_type
        if variable.constant and isinstance(type, ArrayType) and type.element is I8:
            variable.flags = ("unnamed_addr",)
        if context.index.decoration(number, Decoration.Volatile) is not None:
            context.volatile.append(variable)
        describe_variable(context, variable, number)

    def _hold(self, step: Step, initializer: int) -> None:
        context, number = self.scope.context, step.result
        constant = context.index.decoration(number, Decoration.Constant) is not None
        fixed = constant or step.operands[0] == StorageClass.UniformConstant
        if not fixed or number in context.values:
            raise UnsupportedError(
                f"LLVM cannot compute its initializer, id {initializer}, before the program runs"
            )
        if number in context.symbols.public:
            context.options.warn(
                f"{context.symbols.public[number]} is not exported: LLVM has no such constant"
            )
        context.held[number] = initializer

    def _initialise(self, step: Step, variable: GlobalVariable, initializer: int) -> None:
        context, type = self.scope.context, variable.value_type
        kind = context.index.linkage(step.result)[1]
        if kind == LinkageType.Import and not initializer:
            return
        variable.linkage = context.symbols.linkage(step.result, defined=True)
        if variable.name in _JOINED_LISTS:
            variable.linkage = "appending"
        if initializer:
            variable.initializer = self.scope.value_as(initializer, type)
        elif step.operands[0] == StorageClass.Workgroup or isinstance(type, TargetType):
            variable.initializer = Undefined(context.storable(type), True)
        else:
            variable.initializer = zero_of(context.storable(type))
            if kind == LinkageType.Export and not variable.constant:
                variable.linkage = "common"
