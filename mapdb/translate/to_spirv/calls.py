"""Calls of functions."""

from __future__ import annotations

from mapdb.errors import UnsupportedError
from mapdb.generated import op
from mapdb.llvm.instructions import Call, Instruction
from mapdb.llvm.types import VOID
from mapdb.llvm.values import InlineAssembly
from mapdb.translate.to_spirv.annotations import ANNOTATIONS, write_annotation
from mapdb.translate.to_spirv.writer import Writer, named_function


def write_call(writer: Writer, call: Instruction) -> int:
    assert isinstance(call, Call)
    function = named_function(call.callee)
    if function is None:
        what = "inline assembly" if isinstance(call.callee, InlineAssembly) else "calls through pointers"
        raise UnsupportedError(f"SPIR-V has no {what}")
    if function.name.startswith(ANNOTATIONS):
        return write_annotation(writer, call)
    if call.bundles:
        raise UnsupportedError(f'SPIR-V has no operand bundles, and this call has "{call.bundles[0][0]}"')
    if len(call.operands) != len(function.arguments):
        variadic = "SPIR-V has no variadic calls"
        raise UnsupportedError(
            variadic if function.signature.variadic else "the arguments do not fit the function"
        )
    callee = writer.declarations.called(function)
    operands = [callee.id]
    for position, parameter in enumerate(function.arguments):
        argument = writer.operand(call.operands[position], parameter.type)
        if writer.types.untyped and callee.parameter_types[position] != writer.types.id_of(parameter.type):
            argument = writer.emit_as(op.Bitcast, callee.parameter_types[position], [argument])
        operands.append(argument)
    returned = function.signature.result
    result = writer.emit(op.FunctionCall, returned, operands)
    return result if call.type is VOID else writer.convert(result, returned, call.type)
