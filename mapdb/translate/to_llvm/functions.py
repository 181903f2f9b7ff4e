"""Declares functions, with their attributes and those of their parameters."""

from __future__ import annotations

from typing import Final

from mapdb.errors import InputError
from mapdb.generated.enums import Decoration, FunctionControl, FunctionParameterAttribute
from mapdb.llvm.module import Function
from mapdb.llvm.types import FunctionType, PointerType, Type
from mapdb.llvm.values import MetadataNode, Value
from mapdb.translate.bindings.annotation_text import annotation_texts
from mapdb.translate.bindings.lists import (
    DECORATIONS,
    PARAMETER_DECORATIONS,
    decoration_list,
    in_number_order,
)
from mapdb.translate.bindings.operands import Enumerant
from mapdb.translate.bindings.reverse import RecoveredParameter, Recovery, filler_of
from mapdb.translate.to_llvm.calls import restored_intrinsic
from mapdb.translate.to_llvm.context import Context, mismatch
from mapdb.translate.to_llvm.decorations import alignment
from mapdb.translate.to_llvm.enumerants import decoration_enumerants, unconverted
from mapdb.translate.to_llvm.index import NO_DECORATIONS, FunctionText, Words
from mapdb.translate.to_llvm.scope import pointee_of, require_type

# The number by which llvm-spirv names itself in a module's header.
_KHRONOS_TRANSLATOR: Final = 6
_COPIED: Final = (
    (Decoration.FuncParamAttr, FunctionParameterAttribute.ByVal),
    (Decoration.FuncParamAttr, FunctionParameterAttribute.Sret),
)


def signature_of(context: Context, text: FunctionText) -> FunctionType:
    signature = context.type(text.header.operands[1])
    if not isinstance(signature, FunctionType):
        raise mismatch("its function type", signature, "a function's")
    require_type(context.type(text.header.type), signature.result, "its result type")
    if len(text.parameters) != len(signature.parameters):
        raise InputError(
            f"it has {len(text.parameters)} parameters, but its type has {len(signature.parameters)}"
        )
    for parameter, type in zip(text.parameters, signature.parameters, strict=True):
        if context.type(parameter.type) is not context.storable(type):
            raise mismatch(f"the type of parameter {parameter.result}", context.type(parameter.type), type)
    return signature


def declare_function(context: Context, text: FunctionText) -> Function | None:
    """Gives None for a function that an intrinsic or another function serves for."""
    index, number = context.index, text.header.result
    signature = signature_of(context, text)
    intrinsic = restored_intrinsic(
        context.symbols.public.get(number) or index.names.get(number, ""), signature
    )
    # It is there already if a constant holds its address.
    addressed = context.values.get(number)
    if intrinsic and number not in index.entry_points and addressed is None:
        context.restored[number] = intrinsic
        return None
    if context.symbols.owner(number) != number:
        return None
    function = (
        addressed if isinstance(addressed, Function) else Function(signature, context.symbols.name(number))
    )
    if not text.body and not function.name:
        raise InputError("it has neither a body nor a name to be linked by")
    function.linkage = context.symbols.linkage(number, bool(text.body))
    context.values[number] = function
    context.module.add(function)
    if function.name.startswith("llvm."):
        function.convention = ""
        return function
    if number in index.entry_points:
        function.convention = "spir_kernel"
    _describe_function(context, text, function)
    _describe_parameters(context, text, function)
    return function


def _describe_function(context: Context, text: FunctionText, function: Function) -> None:
    decorations = context.index.decorations.get(text.header.result, NO_DECORATIONS)
    stated = [
        each for each in _with_alignment_checked(decorations) if each[0] != Decoration.LinkageAttributes
    ]
    controls = _controls(context, text.header.operands[0])
    recovery = Recovery(context.bindings, controls + in_number_order(decoration_enumerants(context, stated)))
    function.attributes = {**recovery.attributes("function_attribute"), "nounwind": ""}
    if recovery.left:
        function.result_attributes = recovery.attributes("result_attribute", function.signature.result)
        function.metadata.update(recovery.metadata("function_metadata"))
        left = [each for each in recovery.left if each.kind == "Decoration"]
        kept = unconverted(annotation_texts(context.bindings, left)[1])
        if kept:
            function.metadata[DECORATIONS] = decoration_list(context.bindings, kept)


def _controls(context: Context, control: int) -> list[Enumerant]:
    if control & FunctionControl.OptNoneEXT:
        control |= FunctionControl.DontInline
    if control & FunctionControl.DontInline:
        control &= ~FunctionControl.Inline
    if control & FunctionControl.Const:
        # llvm-spirv 15 marks functions that read memory as Const.
        reads = context.index.generator >> 16 == _KHRONOS_TRANSLATOR
        control &= ~(FunctionControl.Const | FunctionControl.Pure)
        control |= FunctionControl.Pure if reads else FunctionControl.Const
    return [
        Enumerant("FunctionControl", 1 << bit, [])
        for bit in range(control.bit_length())
        if control >> bit & 1
    ]


def _with_alignment_checked(decorations: list[Words]) -> list[Words]:
    """An alignment of 0 says nothing."""
    return [each for each in decorations if each[0] != Decoration.Alignment or alignment(each[1])]


def _describe_parameters(context: Context, text: FunctionText, function: Function) -> None:
    index = context.index
    recovered: list[RecoveredParameter] = []
    kept: list[list[Enumerant]] = []
    for parameter, argument in zip(text.parameters, function.arguments, strict=True):
        argument.name = index.names.get(parameter.result, "")
        decorations = index.decorations.get(parameter.result, NO_DECORATIONS)
        recovered.append(recover_parameter(context, argument.type, decorations))
        argument.attributes = dict(recovered[-1].attributes)
        if (Decoration.Volatile,) in decorations:
            context.volatile.append(argument)
        if context.options.target_env == "SPV-IR":
            stated = decoration_enumerants(context, decorations)
            kept.append(
                [each for each in stated if not context.bindings.is_only_read(each.kind, each.number)]
            )
        else:
            left = recovered[-1].left
            kept.append(unconverted(left) + [each for each in left if each.number == Decoration.UserSemantic])
    for name in [name for each in recovered for name in each.items]:
        if name not in function.metadata:
            filler = [filler_of(context.bindings, name)]
            function.metadata[name] = MetadataNode([each.items.get(name, filler)[0] for each in recovered])
    if any(kept):
        lists: list[Value | None] = [decoration_list(context.bindings, each) for each in kept]
        function.metadata[PARAMETER_DECORATIONS] = MetadataNode(lists)


def recover_parameter(context: Context, type: Type, decorations: list[Words]) -> RecoveredParameter:
    key = (type, *decorations)
    found = context.parameters.get(key)
    if found is None:
        pointee: Type | None = None
        if isinstance(type, PointerType) and any(each in _COPIED for each in decorations):
            pointee = context.storable(pointee_of(type, "a parameter's type"))
        elif isinstance(type, PointerType):
            pointee = type.pointee
        stated = decoration_enumerants(context, _with_alignment_checked(decorations))
        found = context.parameters[key] = RecoveredParameter(
            Recovery(context.bindings, stated), type, pointee
        )
        if "readnone" in found.attributes:
            found.attributes.pop("readonly", "")
    return found


def mark_convergent(pending: list[Function], callers: dict[Value, list[Function]]) -> None:
    """Keeps LLVM from moving or copying a call that leads to a barrier or a group instruction."""
    while pending:
        function = pending.pop()
        if function.convention != "spir_kernel" and "convergent" not in function.attributes:
            # The function's calls share this dict.
            function.attributes["convergent"] = ""
            pending += callers.get(function, [])
