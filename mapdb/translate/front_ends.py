"""Habits of front ends other than OpenCL C's, such as putting memory where SPIR-V has none."""

from __future__ import annotations

from typing import Final

from mapdb.errors import UnsupportedError
from mapdb.generated import op
from mapdb.llvm.instructions import Call, ConstantExpression, Instruction, SpirvInstruction
from mapdb.llvm.module import Function, GlobalVariable, Module
from mapdb.llvm.rewriting import place_of
from mapdb.llvm.types import VOID, PointerType, StructType, function_of, pointer_to, target_type
from mapdb.llvm.values import ConstantAggregate, ConstantNull, Undefined, Value
from mapdb.translate.handle_types import handle_name
from mapdb.translate.options import Options
from mapdb.translate.to_spirv.variables import is_stored
from mapdb.translate.to_spirv.writer import handle_constant_opcode, without_casts

_PRIVATE: Final = 0
_GLOBAL: Final = 1
_CONSTANT: Final = 2
_PIPE_STORAGE: Final = target_type(handle_name(op.TypePipeStorage))
# They give a pointer in the address space of their pointer operands.
_DERIVING: Final = ("getelementptr", "bitcast", "retype", "select", "phi", "freeze")
_ACCESSING: Final = ("load", "atomicrmw", "cmpxchg", "addrspacecast")


def pass_byref_by_value(module: Module, options: Options) -> None:
    """AMD's HIP gives a kernel a struct as `byref`, in constant memory. The host passes its bytes."""
    for kernel in module.functions:
        if kernel.convention != "spir_kernel":
            continue
        arguments = [argument for argument in kernel.arguments if "byref" in argument.attributes]
        if arguments:
            _Pointers(list(arguments), [kernel], [], "a byref argument").move_to(_PRIVATE)
            for argument in arguments:
                attributes = argument.attributes.items()
                argument.attributes = {
                    "byval" if name == "byref" else name: each for name, each in attributes
                }


def move_private_globals(module: Module, options: Options) -> None:
    """Julia and LLVM's own passes leave globals in address space 0, which is for functions' variables."""
    stored = [variable for variable in module.variables if is_stored(variable)]
    defined = [each for each in stored if each.space == _PRIVATE and each.initializer is not None]
    # Vector compute has a storage class for its own.
    variables = [each for each in defined if '"VCGlobalVariable"' not in each.attributes]
    if not variables:
        return
    initializers = [(each, each.initializer) for each in stored if each.initializer is not None]
    pointers = _Pointers(list(variables), module.functions, initializers, "a global in address space 0")
    # No generic pointer can point into constant memory.
    space = _CONSTANT if all(each.constant for each in variables) and not pointers.is_cast else _GLOBAL
    pointers.move_to(space)
    for variable in variables:
        variable.space = space


def drop_unread_arguments(module: Module, options: Options) -> None:
    """C++ libraries end an overload in `...` only to rank it last, as `std::visit` does."""
    fixed: set[Value] = set()
    for function in module.functions:
        signature = function.signature
        if signature.variadic and function.blocks and not _reads_extra_arguments(function):
            function.signature = function_of(signature.result, signature.parameters)
            function.type = pointer_to(function.signature, function.space)
            fixed.add(function)
    for function in module.functions:
        for call in _calls_in(function):
            if call.callee in fixed and call.signature.variadic:
                count = len(call.signature.parameters)
                call.signature = function_of(call.type, call.signature.parameters)
                call.operands = call.operands[:count]
                call.argument_attributes = call.argument_attributes and call.argument_attributes[:count]


def _reads_extra_arguments(function: Function) -> bool:
    """A `musttail` call hands them on."""
    return any(
        call.callee.name.startswith("llvm.va_start") or "musttail" in call.flags
        for call in _calls_in(function)
    )


def _calls_in(function: Function) -> list[Call]:
    return [each for block in function.blocks for each in block.instructions if isinstance(each, Call)]


def type_pipe_storage_members(module: Module, options: Options) -> None:
    """OpenCL C++ keeps a pipe's storage in a class. With opaque pointers, only its initialiser tells."""
    for variable in module.variables:
        holder, initializer = variable.value_type, variable.initializer
        if (
            isinstance(holder, StructType)
            and not holder.literal
            and isinstance(initializer, ConstantAggregate)
        ):
            members = zip(holder.members, initializer.elements, strict=True)
            types = [_PIPE_STORAGE if _is_pipe_storage(value) else type for type, value in members]
            holder.define(tuple(types), holder.packed)


def _is_pipe_storage(value: Value) -> bool:
    source = without_casts(value)
    return isinstance(source, GlobalVariable) and handle_constant_opcode(source) == op.ConstantPipeStorage


class _Pointers:
    """Some pointers and all that are derived from them. Refuses a use that needs them where they are."""

    def __init__(
        self,
        roots: list[Value],
        functions: list[Function],
        initializers: list[tuple[GlobalVariable, Value]],
        description: str,
    ) -> None:
        self.cause = f"SPIR-V needs {description} in another address space, and this use of it cannot follow"
        self.members: set[Value] = set(roots)
        self.is_cast = False
        self.users: dict[Value, list[tuple[Value, str]]] = {}
        self.visited: set[Value] = set()
        self.operations: list[Instruction] = []
        for function in functions:
            for block in function.blocks:
                for instruction in block.instructions:
                    self._note_uses(instruction, instruction.operands, place_of(function, instruction))
        for variable, initializer in initializers:
            self._note_uses(variable, [initializer], f"variable @{variable.name}")
        self._follow(roots)

    def _note_uses(self, user: Value, operands: list[Value], place: str) -> None:
        for operand in operands:
            self.users.setdefault(operand, []).append((user, place))
            if isinstance(operand, (ConstantExpression, ConstantAggregate)) and operand not in self.visited:
                self.visited.add(operand)
                parts = (
                    operand.elements
                    if isinstance(operand, ConstantAggregate)
                    else operand.expression.operands
                )
                self._note_uses(operand, parts, place)

    def _follow(self, pending: list[Value]) -> None:
        uses: list[tuple[Instruction, str]] = []
        while pending:
            for user, place in self.users.get(pending.pop(), []):
                operation = user.expression if isinstance(user, ConstantExpression) else user
                if not isinstance(operation, Instruction):
                    raise UnsupportedError(self.cause, place)
                uses.append((operation, place))
                self.is_cast = self.is_cast or operation.op == "addrspacecast"
                if (
                    operation.op in _DERIVING
                    and isinstance(user.type, PointerType)
                    and user not in self.members
                ):
                    self.members |= {user, operation}
                    pending.append(user)
        for operation, place in uses:
            if not self._can_follow(operation):
                raise UnsupportedError(self.cause, place)
            self.operations.append(operation)

    def _can_follow(self, user: Instruction) -> bool:
        if isinstance(user, Call):
            return user.callee.name.startswith("llvm.") and user.type is VOID
        if isinstance(user, SpirvInstruction):
            return not isinstance(user.type, PointerType)
        if user.op == "store" or user.op in _ACCESSING:
            stored = user.operands[:1] if user.op == "store" else user.operands[1:]
            return self.members.isdisjoint(stored)
        pointers = [each for each in user.operands if isinstance(each.type, PointerType)]
        all_move = all(
            each in self.members or isinstance(each, (ConstantNull, Undefined)) for each in pointers
        )
        return all_move and (user in self.members or user.op == "icmp")

    def move_to(self, space: int) -> None:
        for pointer in self.members:
            assert isinstance(pointer.type, PointerType)
            pointer.type = pointer_to(pointer.type.pointee, space)
        for operation in self.operations:
            for at, operand in enumerate(operation.operands if operation.op in (*_DERIVING, "icmp") else []):
                if isinstance(operand, Undefined) and isinstance(operand.type, PointerType):
                    operation.operands[at] = Undefined(
                        pointer_to(operand.type.pointee, space), operand.poison
                    )
                elif isinstance(operand, ConstantNull) and isinstance(operand.type, PointerType):
                    operation.operands[at] = ConstantNull(pointer_to(operand.type.pointee, space))
