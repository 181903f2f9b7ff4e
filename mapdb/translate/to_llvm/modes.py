"""Converts execution modes. Those that LLVM has no form of its own for go into `spirv.ExecutionMode`."""

from __future__ import annotations

from typing import Final

from mapdb.errors import InputError, MapdbError
from mapdb.generated.enums import Capability, ExecutionMode
from mapdb.generated.metadata import STARTUP_LISTS_BACK
from mapdb.generated.reverse import DEFAULT_FUNCTION_MODES, FLOAT_MODES, LITERAL_MODES
from mapdb.llvm import types
from mapdb.llvm.module import Function
from mapdb.llvm.values import ConstantAggregate, ConstantInt, ConstantNull, MetadataNode, Value
from mapdb.spirv import grammar
from mapdb.translate.bindings.lists import EXECUTION_MODES, item_operands
from mapdb.translate.bindings.operands import Enumerant
from mapdb.translate.bindings.reverse import Recovery, in_row_order
from mapdb.translate.to_llvm.context import Context
from mapdb.translate.to_llvm.enumerants import mode_operands
from mapdb.translate.to_llvm.index import NO_DECORATIONS

_DEFAULT_PRIORITY: Final = 0xFFFF


def convert_modes(context: Context) -> None:
    structors: dict[str, list[Value]] = {}
    for number, steps in context.index.modes.items():
        function = context.values.get(number)
        modes: list[Enumerant] = []
        for step in steps:
            try:
                if not isinstance(function, Function):
                    raise InputError(f"id {number} is not a function")
                mode = LITERAL_MODES.get(step.operands[1], step.operands[1])
                if mode in STARTUP_LISTS_BACK:
                    structors.setdefault(STARTUP_LISTS_BACK[mode], []).append(_structor(context, function))
                else:
                    modes.append(Enumerant("ExecutionMode", mode, mode_operands(context, step)))
            except MapdbError as error:
                name = grammar.kind("ExecutionMode").name_of(step.operands[1])
                raise error.within(f"OpExecutionMode %{number} {name}") from None
        if isinstance(function, Function):
            try:
                _describe_kernel(context, function, number, modes)
            except MapdbError as error:
                raise error.within(f"OpExecutionMode %{number}") from None
    for name, entries in structors.items():
        context.append_to_list(name, entries)
    if Capability.FunctionFloatControlINTEL in context.index.capabilities:
        _report_modes_of_functions(context)


def _report_modes_of_functions(context: Context) -> None:
    for number in context.index.functions:
        for words in context.index.decorations.get(number, NO_DECORATIONS):
            if words[0] in DEFAULT_FUNCTION_MODES and words[-1] != DEFAULT_FUNCTION_MODES[words[0]]:
                _report_float_mode(
                    context, context.values[number], grammar.kind("Decoration").name_of(words[0])
                )


def _report_float_mode(context: Context, function: Value, mode: str) -> None:
    context.options.warn(
        f"@{function.name} has the mode {mode}, which comes back only as a note; "
        "LLVM's optimiser ignores that, and rounds to nearest with denormals kept"
    )


def _describe_kernel(context: Context, kernel: Function, number: int, modes: list[Enumerant]) -> None:
    table = context.bindings
    recovery = Recovery(table, modes)
    recovery.beside |= {
        ("Decoration", each[0]) for each in context.index.decorations.get(number, NO_DECORATIONS)
    }
    kernel.attributes.update(recovery.attributes("kernel_attribute"))
    attachments = recovery.metadata("kernel_metadata")
    for name in in_row_order(table, "kernel_metadata", attachments):
        kernel.metadata[name] = attachments[name]
    for mode in modes:
        if mode.number in FLOAT_MODES:
            _report_float_mode(context, kernel, grammar.kind("ExecutionMode").name_of(mode.number))
    for mode in recovery.left:
        listed = context.module.metadata.setdefault(EXECUTION_MODES, [])
        listed.append(MetadataNode([kernel, *item_operands(table, mode)]))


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
