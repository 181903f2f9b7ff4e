"""Calls of functions."""

from __future__ import annotations

from mapdb.errors import UnsupportedError
from mapdb.generated import op
from mapdb.llvm.instructions import Call, Instruction
from mapdb.llvm.types import VOID, FunctionType
from mapdb.llvm.values import InlineAssembly
from mapdb.translate.pointees.type_slots import is_alike
from mapdb.translate.to_spirv.annotations import ANNOTATIONS, write_annotation
from mapdb.translate.to_spirv.writer import Writer, named_function


def write_call(writer: Writer, call: Instruction) -> int:
    assert isinstance(call, Call)
    if call.bundles:
        raise UnsupportedError(f'SPIR-V has no operand bundles, and this call has "{call.bundles[0][0]}"')
    if isinstance(call.callee, InlineAssembly):
        from mapdb.translate.extensions import inline_assembly

        return inline_assembly.write_call(writer, call, call.callee)
    function = named_function(call.callee)
    if function is None or not (call.signature is function.signature or _fits(call, function.signature)):
        from mapdb.translate.extensions import function_pointers

        return function_pointers.write_call(writer, call)
    if function.name.startswith(ANNOTATIONS):
        return write_annotation(writer, call)
    if len(call.operands) != len(function.arguments):
        raise UnsupportedError("SPIR-V has no variadic calls")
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


def _fits(call: Call, signature: FunctionType) -> bool:
    """Whether a call differs from the function's own type at most in what pointers point to."""
    if len(call.operands) != len(signature.parameters):
        return False
    given = [call.type, *[argument.type for argument in call.operands]]
    return all(is_alike(*pair) for pair in zip(given, (signature.result, *signature.parameters), strict=True))
