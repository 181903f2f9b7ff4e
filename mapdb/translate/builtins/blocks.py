"""The hooks for device-side enqueue, which depend on how clang lays out a block.

A block literal starts with its size, its alignment and a pointer to the function that runs it.
"""

from __future__ import annotations

from typing import Final

from mapdb.errors import UnsupportedError
from mapdb.llvm.instructions import ConstantExpression, Instruction
from mapdb.llvm.layout import DataLayout
from mapdb.llvm.module import Function, GlobalVariable, Module
from mapdb.llvm.types import I32, PointerType, StructType, integer, pointer_to
from mapdb.llvm.values import ConstantAggregate, ConstantInt, ConstantNull, Value
from mapdb.translate.builtins.context import RuleContext

SIZE: Final = 0
ALIGNMENT: Final = 1
INVOKE_MARK: Final = "_block_invoke"
MOST_LOCAL_ARGUMENTS: Final = 1024


def without_casts(value: Value) -> Value:
    while True:
        cast = value.expression if isinstance(value, ConstantExpression) else value
        if not isinstance(cast, Instruction) or cast.op not in ("bitcast", "addrspacecast", "retype"):
            return value
        value = cast.operands[0]


def kernel_of(context: RuleContext, pointer: Value) -> Value:
    kernel = without_casts(pointer)
    if not isinstance(kernel, Function):
        raise UnsupportedError("SPIR-V needs to know the block's kernel, and here it is chosen at run time")
    while isinstance(pointer, Instruction):
        context.maybe_unused.add(pointer)
        pointer = pointer.operands[0]
    return kernel


def header_field(context: RuleContext, literal: Value, field: int) -> Value:
    """A constant where the literal's own variable is in sight, or else read from the literal."""
    variable = without_casts(literal)
    if isinstance(variable, GlobalVariable):
        type, align = variable.value_type, variable.align
    elif isinstance(variable, Instruction) and variable.op == "alloca" and variable.subject is not None:
        type, align = variable.subject, variable.align
    else:
        type, align = I32, 0
    if isinstance(type, StructType):
        layout = DataLayout(context.module)
        return ConstantInt(I32, layout.size_of(type) if field == SIZE else align or layout.align_of(type))
    assert isinstance(literal.type, PointerType)
    builder, words = context.builder, pointer_to(I32, literal.type.space)
    header = builder.cast("retype", literal, words)
    return builder.load(I32, builder.element_pointer(words, I32, header, ConstantInt(I32, field)), 4)


def size_pointers(context: RuleContext, count: Value, sizes: Value) -> list[Value]:
    if not isinstance(count, ConstantInt) or count.value > MOST_LOCAL_ARGUMENTS:
        raise UnsupportedError(
            f"the number of local arguments must be a constant up to {MOST_LOCAL_ARGUMENTS}"
        )
    size, builder = integer(context.pointer_width), context.builder
    return [builder.element_pointer(sizes.type, size, sizes, ConstantInt(I32, i)) for i in range(count.value)]


def forget_invoke_pointers(module: Module) -> None:
    """SPIR-V has no function pointers. Clang calls a block's function directly and never reads this one."""
    if not any([INVOKE_MARK in function.name for function in module.functions]):
        return
    for variable in module.variables:
        if isinstance(variable.initializer, ConstantAggregate):
            _forget(variable.initializer.elements)
    for function in module.functions:
        for block in function.blocks:
            for instruction in block.instructions:
                if instruction.op in ("store", "addrspacecast"):
                    _forget(instruction.operands)


def _is_invoke(value: Value) -> bool:
    target = without_casts(value)
    return isinstance(target, Function) and INVOKE_MARK in target.name and target.convention != "spir_kernel"


def _forget(values: list[Value]) -> None:
    for index, value in enumerate(values):
        if _is_invoke(value):
            values[index] = ConstantNull(value.type)
