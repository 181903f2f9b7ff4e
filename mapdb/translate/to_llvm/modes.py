"""Converts execution modes. Those that LLVM has no form of its own for go into `spirv.ExecutionMode`."""

from __future__ import annotations

from typing import Final

from mapdb.errors import InputError, MapdbError
from mapdb.generated.enums import ExecutionMode
from mapdb.generated.metadata import HINTED_TYPES_BACK, KERNEL_MODES_BACK, STARTUP_LISTS_BACK
from mapdb.generated.reverse import LITERAL_MODES
from mapdb.llvm import types
from mapdb.llvm.module import Function
from mapdb.llvm.values import ConstantAggregate, ConstantInt, ConstantNull, MetadataNode, Undefined, Value
from mapdb.spirv import grammar
from mapdb.spirv.module import Instruction as Step
from mapdb.spirv.operands import fields
from mapdb.translate.to_llvm.context import Context

_SCALARS: Final[dict[str, types.Type]] = {
    type.keyword: type
    for type in (types.I8, types.I16, types.I32, types.I64, types.HALF, types.FLOAT, types.DOUBLE)
}
_DEFAULT_PRIORITY: Final = 0xFFFF


def convert_modes(context: Context) -> None:
    structors: dict[str, list[Value]] = {}
    for number, steps in context.index.modes.items():
        function = context.values.get(number)
        for step in steps:
            try:
                if not isinstance(function, Function):
                    raise InputError(f"id {number} is not a function")
                _convert_mode(context, function, step, structors)
            except MapdbError as error:
                mode = grammar.kind("ExecutionMode").name_of(step.operands[1])
                raise error.within(f"OpExecutionMode %{number} {mode}") from None
    for name, entries in structors.items():
        context.append_to_list(name, entries)


def _convert_mode(
    context: Context, function: Function, step: Step, structors: dict[str, list[Value]]
) -> None:
    mode = LITERAL_MODES.get(step.operands[1], step.operands[1])
    operands = [_operand(context, step.operands[each.start], each.is_id) for each in fields(step)[2:]]
    if mode == ExecutionMode.VecTypeHint:
        function.metadata[KERNEL_MODES_BACK[mode]] = _hinted_type(context, step.operands[2])
    elif mode in KERNEL_MODES_BACK:
        function.metadata[KERNEL_MODES_BACK[mode]] = context.node(*operands)
    elif mode in STARTUP_LISTS_BACK:
        structors.setdefault(STARTUP_LISTS_BACK[mode], []).append(_structor(context, function))
    else:
        kept = context.module.metadata.setdefault("spirv.ExecutionMode", [])
        kept.append(context.node(function, mode, *operands))


def _operand(context: Context, word: int, is_id: bool) -> int | Value:
    if not is_id:
        return word
    return (
        Undefined(context.storable(context.types[word]), True)
        if word in context.types
        else context.integer(word)
    )


def _hinted_type(context: Context, word: int) -> MetadataNode:
    lanes, code = word >> 16, word & 0xFFFF
    if code not in HINTED_TYPES_BACK:
        raise InputError(f"{code} is not the number of a scalar type")
    scalar = _SCALARS[HINTED_TYPES_BACK[code]]
    return context.node(Undefined(types.vector_of(scalar, lanes) if lanes > 1 else scalar, True), 1)


def _structor(context: Context, function: Function) -> Value:
    procedure, data = types.pointer_to(types.function_of(types.VOID, ())), types.pointer_to(types.I8)
    parts = [
        ConstantInt(types.I32, _DEFAULT_PRIORITY),
        context.constant_as(function, procedure),
        ConstantNull(data),
    ]
    return ConstantAggregate(types.struct_of((types.I32, procedure, data)), parts)


def allows_contraction(context: Context) -> bool:
    modes = [step.operands[1] for steps in context.index.modes.values() for step in steps]
    return ExecutionMode.ContractionOff not in modes
