"""Makes each entry point a function with one name that nothing calls, which is what an LLVM kernel is."""

from __future__ import annotations

from typing import Final

from mapdb.errors import InputError
from mapdb.generated import op
from mapdb.generated.enums import Decoration
from mapdb.spirv.module import Instruction
from mapdb.translate.options import Options
from mapdb.translate.to_llvm.index import EXTENDED_INSTRUCTIONS, NO_DECORATIONS, FunctionText, Index

_DEBUGGING: Final = EXTENDED_INSTRUCTIONS | {op.Line, op.NoLine}


def settle_entry_points(index: Index, options: Options) -> None:
    for entry, names in list(index.entry_points.items()):
        function = index.functions.get(entry)
        if function is None:
            raise InputError(f"id {entry} is not a function", f"OpEntryPoint {names[0]}")
        if len(names) > 1 or entry in index.call_counts:
            _wrap(index, function)
            continue
        inner = _wrapped_by(index, function)
        called = 0 if inner is None else inner.header.result
        if inner is not None and index.call_counts[called] == 1 and _name_of(index, called) == names[0]:
            _merge(index, function, inner)
            index.merged[entry] = called
        else:
            _hide_namesake(index, function, names[0])


def _hide_namesake(index: Index, kernel: FunctionText, name: str) -> None:
    for step in kernel.body:
        callee = index.functions.get(step.operands[0]) if step.opcode == op.FunctionCall else None
        if callee is not None and callee.body and _name_of(index, callee.header.result) == name:
            _hide(index, callee.header.result)


def _name_of(index: Index, function: int) -> str:
    return index.linkage(function)[0] or index.names.get(function, "")


def _wrapped_by(index: Index, wrapper: FunctionText) -> FunctionText | None:
    """The function to which this one only passes its parameters, as llvm-spirv's entry points do."""
    work = [step for step in wrapper.body if step.opcode not in _DEBUGGING or _is_builtin(index, step)]
    if [step.opcode for step in work] != [op.Label, op.FunctionCall, op.Return]:
        return None
    call = work[1].operands
    inner = index.functions.get(call[0])
    if (
        inner is None
        or call[0] in index.entry_points
        or inner.header.operands[1] != wrapper.header.operands[1]
    ):
        return None
    return inner if call[1:] == [parameter.result for parameter in wrapper.parameters] else None


def _is_builtin(index: Index, step: Instruction) -> bool:
    return (
        step.opcode in EXTENDED_INSTRUCTIONS and index.instruction_sets.get(step.operands[0]) == "OpenCL.std"
    )


def _merge(index: Index, wrapper: FunctionText, inner: FunctionText) -> None:
    outer, kept = wrapper.header.result, inner.header.result
    del index.functions[outer]
    index.entry_points[kept] = index.entry_points.pop(outer)
    index.modes.setdefault(kept, []).extend(index.modes.pop(outer, []))
    _copy_description(index, outer, kept)
    for source, target in zip(wrapper.parameters, inner.parameters, strict=False):
        _copy_description(index, source.result, target.result)


def _copy_description(index: Index, source: int, target: int) -> None:
    if source in index.names:
        index.names.setdefault(target, index.names[source])
    for decoration in index.decorations.get(source, NO_DECORATIONS):
        index.decorate(target, decoration)


def _hide(index: Index, function: int) -> None:
    """Leaves a function's name to the kernel that wraps it."""
    index.names[function] = f"{_name_of(index, function)}.body"
    decorations = index.decorations.get(function, NO_DECORATIONS)
    index.decorations[function] = [each for each in decorations if each[0] != Decoration.LinkageAttributes]


def _wrap(index: Index, inner: FunctionText) -> None:
    """Gives each of an entry point's names a kernel of its own that calls the function."""
    function = inner.header.result
    modes = index.modes.pop(function, [])
    for name in index.entry_points.pop(function):
        if inner.body and _name_of(index, function) == name:
            _hide(index, function)
        wrapper = _wrapper_of(index, inner)
        index.functions[wrapper.header.result] = wrapper
        index.entry_points[wrapper.header.result] = [name]
        index.modes[wrapper.header.result] = modes


def _wrapper_of(index: Index, inner: FunctionText) -> FunctionText:
    header = inner.header
    wrapper = FunctionText(_numbered(index, op.Function, header.type, [0, header.operands[1]]), None)
    for parameter in inner.parameters:
        wrapper.parameters.append(_numbered(index, op.FunctionParameter, parameter.type, []))
        _copy_description(index, parameter.result, wrapper.parameters[-1].result)
    call = [header.result, *[parameter.result for parameter in wrapper.parameters]]
    wrapper.body = [
        _numbered(index, op.Label, 0, []),
        _numbered(index, op.FunctionCall, header.type, call),
        Instruction(op.Return, 0, 0, []),
    ]
    return wrapper


def _numbered(index: Index, opcode: int, type: int, operands: list[int]) -> Instruction:
    index.bound += 1
    return Instruction(opcode, type, index.bound - 1, operands)
