"""Rewrites what OpenCL C has no word for into what it has, and reports what is left."""

from __future__ import annotations

from typing import Final

from mapdb.generated import op
from mapdb.llvm.builder import Builder
from mapdb.llvm.cleanup import drop_unused
from mapdb.llvm.instructions import Call, ConstantExpression, Instruction, SpirvInstruction
from mapdb.llvm.module import Function, GlobalVariable, Module
from mapdb.llvm.rewriting import Rewriter
from mapdb.llvm.travel import instructions_of
from mapdb.llvm.types import PointerType, Type, function_of, pointer_to
from mapdb.llvm.values import ConstantNull, Undefined, Value
from mapdb.mangling.demangle import demangle
from mapdb.translate.options import Options
from mapdb.translate.spv_ir.variables import indirect_readers, simplify_reads

_INPUT_SPACE: Final = 7


def unwrap_sampled_images(module: Module, options: Options) -> None:
    """OpenCL C has no sampled image, so the image that one was made from is used again."""
    for function in module.functions:
        unwrapping = _Unwrapping()
        unwrapping.rewrite(function)
        drop_unused(function, unwrapping.unwrapped)


class _Unwrapping(Rewriter):
    __slots__ = ("unwrapped",)

    def __init__(self) -> None:
        self.unwrapped: set[Value] = set()

    def wants(self, instruction: Instruction) -> bool:
        return isinstance(instruction, SpirvInstruction) and instruction.opcode == op.Image

    def replace(self, builder: Builder, instruction: Instruction) -> Value | None:
        sampled = instruction.operands[0]
        if not isinstance(sampled, SpirvInstruction) or sampled.opcode != op.SampledImage:
            return instruction
        self.unwrapped.add(sampled)
        return sampled.operands[0] if sampled.operands[0].type is instruction.type else instruction


def read_whole_builtin_variables(module: Module, options: Options) -> None:
    """Only a load of the whole variable matches the rule of a work-item function."""
    simplify_reads(module)


def copy_builtin_variables(module: Module, options: Options) -> None:
    """A work-item function has no address. Where one is needed, a local copy of its value gives it."""
    if not indirect_readers(module):
        return
    taken = {function: _addresses_taken(function) for function in module.functions}
    if not any(taken.values()) or any([_outlives_a_copy(function) for function in module.functions]):
        return
    for function, variables in taken.items():
        _point_to_private(function)
        builder = Builder([])
        copies: dict[Value, Value] = {}
        for variable in variables:
            copies[variable] = builder.variable(variable.value_type)
            builder.store(builder.load(variable.value_type, variable), copies[variable])
        for instruction in instructions_of(function) if variables else []:
            if not _is_plain_read(instruction):
                instruction.operands = [_in_copy(builder, each, copies) for each in instruction.operands]
        if variables:
            function.blocks[0].instructions[:0] = builder.variables + builder.output


def _is_plain_read(instruction: Instruction) -> bool:
    return instruction.op == "load" and isinstance(instruction.operands[0], GlobalVariable)


def _builtin_behind(value: Value) -> GlobalVariable | None:
    while isinstance(value, ConstantExpression):
        value = value.expression.operands[0]
    if not isinstance(value, GlobalVariable) or value.builtin < 0:
        return None
    # A pointer into any other space may also lead to memory, and so cannot be made private.
    return value if value.space == _INPUT_SPACE else None


def _addresses_taken(function: Function) -> list[GlobalVariable]:
    users = [each for each in instructions_of(function) if not _is_plain_read(each)]
    found = [_builtin_behind(operand) for user in users for operand in user.operands]
    return list(dict.fromkeys([variable for variable in found if variable is not None]))


def _outlives_a_copy(function: Function) -> bool:
    """Whether such an address may be returned, or kept anywhere but in a variable of the function's own."""
    for instruction in instructions_of(function):
        holds_one = any([_private(each.type) is not each.type for each in instruction.operands[:2]])
        if holds_one and instruction.op in ("ret", "insertvalue", "addrspacecast", "ptrtoint"):
            return True
        if holds_one and instruction.op == "store":
            place = instruction.operands[1]
            if not isinstance(place, Instruction) or place.op != "alloca":
                return True
    return False


def _private(type: Type) -> Type:
    if not isinstance(type, PointerType) or type.pointee is None:
        return type
    return pointer_to(_private(type.pointee), 0 if type.space == _INPUT_SPACE else type.space)


def _point_to_private(function: Function) -> None:
    for argument in function.arguments:
        argument.type = _private(argument.type)
    signature = function.signature
    parameters = tuple([_private(each) for each in signature.parameters])
    function.signature = function_of(signature.result, parameters, signature.variadic)
    function.type = pointer_to(function.signature, function.space)
    for instruction in instructions_of(function):
        instruction.type = _private(instruction.type)
        if instruction.subject is not None:
            instruction.subject = _private(instruction.subject)
        if isinstance(instruction, Call):
            called = instruction.signature
            parameters = tuple([_private(each) for each in called.parameters])
            instruction.signature = function_of(called.result, parameters, called.variadic)
        for at, operand in enumerate(instruction.operands):
            if isinstance(operand, (ConstantNull, Undefined)) and _private(operand.type) is not operand.type:
                instruction.operands[at] = ConstantNull(_private(operand.type))


def _in_copy(builder: Builder, value: Value, copies: dict[Value, Value]) -> Value:
    if not isinstance(value, ConstantExpression) or _builtin_behind(value) is None:
        return copies.get(value, value)
    step = value.expression
    base = _in_copy(builder, step.operands[0], copies)
    made = builder.make(step.op, _private(step.type), base, *step.operands[1:])
    made.subject = step.subject
    return made


def report_spv_ir_imports(module: Module, options: Options) -> None:
    imports = [function.name for function in module.functions if not function.blocks]
    imports += [variable.name for variable in module.variables if variable.initializer is None]
    for symbol in imports:
        if "__spirv_" in symbol:
            signature = demangle(symbol)
            name = symbol if signature is None else signature.name
            if name.startswith("__spirv_"):
                options.warn(
                    f"the driver must define {name} for linking: OpenCL C has no builtin for it, "
                    "or the module uses that builtin's name for a function of its own"
                )
