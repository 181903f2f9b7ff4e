"""Converts a checked SPIR-V module to an LLVM module with typed pointers, and target types for handles."""

from __future__ import annotations

from mapdb.errors import InputError, MapdbError, UnsupportedError
from mapdb.llvm.module import Function, Module
from mapdb.llvm.values import Value
from mapdb.spirv import module as spirv
from mapdb.spirv.operands import shape_of
from mapdb.spirv.places import instruction_name
from mapdb.translate.extensions import READ_ON_USE
from mapdb.translate.options import Options
from mapdb.translate.to_llvm.bodies import BodyConverter
from mapdb.translate.to_llvm.constants import Constants
from mapdb.translate.to_llvm.context import Context
from mapdb.translate.to_llvm.decorations import settle_decorations
from mapdb.translate.to_llvm.description import describe_module, empty_module
from mapdb.translate.to_llvm.functions import declare_function, mark_convergent
from mapdb.translate.to_llvm.index import EXTENDED_INSTRUCTIONS, FunctionText, Index
from mapdb.translate.to_llvm.kernels import describe_arguments, recorded_lists
from mapdb.translate.to_llvm.lines import Lines, is_debug_set, leave_out
from mapdb.translate.to_llvm.modes import convert_modes
from mapdb.translate.to_llvm.types import declare_type
from mapdb.translate.to_llvm.variables import VARIABLES


def convert_module(index: Index, options: Options) -> Module:
    """What LLVM lacks is left in the result as `SpirvInstruction`s."""
    context = Context(index, empty_module(index), options)
    variables = _convert_declarations(context)
    functions = _declare_functions(context)
    for wrapper, kept in index.merged.items():
        context.values[wrapper] = context.values[kept]
    _define_functions(context, functions)
    if context.volatile or index.member_decorations:
        from mapdb.translate.to_llvm.volatility import mark_volatile_accesses

        mark_volatile_accesses(context)
    convert_modes(context)
    members = [*variables, *index.functions]
    annotated = [each for each in members if context.has_annotation(index.decorations.get(each, []))]
    if annotated or index.member_decorations:
        from mapdb.translate.to_llvm.annotations import annotate_globals

        annotate_globals(context, annotated)
    if options.preserve_auxdata:
        from mapdb.translate.to_llvm.auxiliary import restore_auxiliary_data

        restore_auxiliary_data(context)
    describe_module(context)
    return context.module


def _convert_declarations(context: Context) -> list[int]:
    """Converts types, constants and variables, and gives the ids of the variables."""
    constants = Constants(context)
    variables: list[spirv.Instruction] = []
    for step in context.index.declarations:
        try:
            if step.opcode in VARIABLES:
                variables.append(step)
            elif step.opcode in EXTENDED_INSTRUCTIONS:
                leave_out(context, step)
            elif step.opcode in READ_ON_USE:
                continue
            elif step.type:
                constants.declare(step)
            elif shape_of(step.opcode).entry.name.startswith("Type"):
                declare_type(context, step)
            else:
                raise UnsupportedError("it has no counterpart in LLVM")
        except MapdbError as error:
            raise error.within(instruction_name(step)) from None
    settle_decorations(context)
    for step in variables:
        try:
            constants.globals.define(step)
        except MapdbError as error:
            raise error.within(instruction_name(step)) from None
    return [step.result for step in variables]


def _declare_functions(context: Context) -> list[tuple[FunctionText, Function]]:
    declared: list[tuple[FunctionText, Function]] = []
    symbols = context.symbols
    for number, text in context.index.functions.items():
        try:
            function = declare_function(context, text)
        except MapdbError as error:
            name = symbols.public.get(number) or context.index.names.get(number) or f"%{number}"
            raise error.within(f"function {name}: {instruction_name(text.header)}") from None
        if function is not None:
            declared.append((text, function))
    for number in context.index.functions:
        if number not in context.values and number not in context.restored:
            if symbols.owner(number) not in context.values:
                raise InputError(f"{symbols.public[number]} is declared with two types")
            context.values[number] = context.values[symbols.owner(number)]
    return declared


def _define_functions(context: Context, functions: list[tuple[FunctionText, Function]]) -> None:
    lines, lists = Lines(context), recorded_lists(context.index)
    debug = None
    if any(is_debug_set(context, name) for name in context.index.instruction_sets.values()):
        from mapdb.translate.debug.to_llvm import DebugReader

        debug = DebugReader(context)
    convergent: list[Function] = []
    callers: dict[Value, list[Function]] = {}
    for text, function in functions:
        if text.header.result in context.index.entry_points:
            describe_arguments(context, text, function, lists)
        if text.body:
            body = BodyConverter(context, lines, text, function)
            if debug is not None:
                body.debug = debug.reader_of(text, function)
            body.convert()
            if body.converges:
                convergent.append(function)
            for callee in body.callees:
                callers.setdefault(callee, []).append(function)
        elif function.convention and "memory" not in function.attributes:
            # Nothing says that an imported function holds no barrier.
            convergent.append(function)
    mark_convergent(convergent, callers)
    if debug is not None:
        debug.finish()
