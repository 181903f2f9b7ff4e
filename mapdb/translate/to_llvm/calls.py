"""Converts calls. Helper functions that stand for LLVM intrinsics become those again."""

from __future__ import annotations

from typing import Final

from mapdb.errors import InputError
from mapdb.generated import op
from mapdb.generated.reverse import RESTORED_INTRINSICS
from mapdb.llvm.instructions import Call
from mapdb.llvm.intrinsics import type_suffix
from mapdb.llvm.module import Function
from mapdb.llvm.types import (
    I1,
    I8,
    VOID,
    FunctionType,
    IntegerType,
    PointerType,
    StructType,
    Type,
    pointer_to,
    scalar_of,
    shaped_like,
    struct_of,
)
from mapdb.llvm.values import ConstantInt, Value
from mapdb.spirv.module import Instruction as Step
from mapdb.translate.to_llvm.composites import assemble
from mapdb.translate.to_llvm.scope import Handler, Scope, pointer_type

_HELPER: Final = "spirv.llvm_"
_MEMSET: Final = "memset"
_VOLATILE_MEMSET: Final = "memset.volatile"


def restored_intrinsic(name: str, signature: FunctionType) -> str:
    """The intrinsic that a function is llvm-spirv's helper for, or "". Name and signature must both fit."""
    if not name.startswith(_HELPER) or not signature.parameters:
        return ""
    if name.startswith(f"{_HELPER}{_MEMSET}_") and _fits_memset(signature):
        return _VOLATILE_MEMSET if name.endswith(".volatile") else _MEMSET
    type = signature.parameters[0]
    intrinsic = name.removeprefix(_HELPER).removesuffix(f"_{type_suffix(type, False)}").replace("_", ".")
    if not isinstance(scalar_of(type), IntegerType) or intrinsic not in RESTORED_INTRINSICS:
        return ""
    result = signature.result
    if isinstance(result, StructType):
        result = struct_of(result.members)
    fits = signature.parameters == (type,) * RESTORED_INTRINSICS[intrinsic]
    return intrinsic if fits and result is _intrinsic_result(intrinsic, type) else ""


def _intrinsic_result(intrinsic: str, type: Type) -> Type:
    return struct_of((type, shaped_like(type, I1))) if intrinsic.endswith(".with.overflow") else type


def _fits_memset(signature: FunctionType) -> bool:
    parameters = signature.parameters
    if len(parameters) != 4 or signature.result is not VOID or parameters[1] is not I8:
        return False
    return isinstance(parameters[0], PointerType) and isinstance(parameters[2], IntegerType)


def _call(scope: Scope, step: Step) -> Value:
    context, words = scope.context, step.operands
    text = context.index.functions.get(words[0])
    if text is None:
        raise InputError(f"id {words[0]} is not a function")
    signature = context.type(text.header.operands[1])
    assert isinstance(signature, FunctionType)
    parameters = signature.parameters
    if len(words) - 1 != len(parameters):
        raise InputError(f"it passes {len(words) - 1} arguments to a function of {len(parameters)}")
    arguments = [scope.value_as(words[at + 1], parameters[at]) for at in range(len(parameters))]
    if words[0] in context.restored:
        return scope.result(_call_restored(scope, context.restored[words[0]], signature, arguments), step)
    function = context.values[words[0]]
    assert isinstance(function, Function)
    scope.callees.add(function)
    call = Call(signature, function, arguments)
    call.convention = function.convention
    if function.signature is signature:
        call.attributes = function.attributes or None
        call.result_attributes = function.result_attributes or None
        call.argument_attributes = [argument.attributes for argument in function.arguments]
    else:
        call.callee = context.constant_as(function, pointer_to(signature, function.space))
    return scope.result(scope.add(call), step)


def _call_restored(scope: Scope, intrinsic: str, signature: FunctionType, arguments: list[Value]) -> Value:
    type = signature.parameters[0]
    if intrinsic in (_MEMSET, _VOLATILE_MEMSET):
        bytes, size = pointer_to(I8, pointer_type(type, "its target").space), signature.parameters[2]
        name = f"llvm.memset.{type_suffix(bytes, False)}.{size.keyword}"
        volatile = ConstantInt(I1, intrinsic == _VOLATILE_MEMSET)
        operands = [scope.conform(arguments[0], bytes), arguments[1], arguments[2], volatile]
        return scope.call(scope.context.intrinsic(name, VOID, (bytes, I8, size, I1)), operands)
    call = scope.call_intrinsic(intrinsic, _intrinsic_result(intrinsic, type), arguments, type)
    if call.type is signature.result:
        return call
    return assemble(scope, signature.result, [scope.extract_value(call, 0), scope.extract_value(call, 1)])


HANDLERS: Final[dict[int, Handler]] = {op.FunctionCall: _call}
