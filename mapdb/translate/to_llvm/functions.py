"""Declares functions, with their attributes and those of their parameters."""

from __future__ import annotations

from typing import Final

from mapdb.errors import InputError
from mapdb.generated.attributes import (
    FUNCTION_CONTROLS_BACK,
    MEMORY_EFFECTS_BACK,
    PARAMETER_ATTRIBUTES_BACK,
    PARAMETER_DECORATIONS_BACK,
)
from mapdb.generated.enums import Decoration, FunctionControl, FunctionParameterAttribute
from mapdb.generated.reverse import CONVERTED_DECORATIONS
from mapdb.llvm.module import Function
from mapdb.llvm.types import FunctionType, IntegerType, PointerType, Type
from mapdb.llvm.values import Attributes, Value
from mapdb.translate.to_llvm.calls import restored_intrinsic
from mapdb.translate.to_llvm.context import Context, mismatch
from mapdb.translate.to_llvm.decorations import KEPT, alignment, decoration_list, kept_decorations
from mapdb.translate.to_llvm.index import NO_DECORATIONS, FunctionText, Words
from mapdb.translate.to_llvm.scope import pointee_of, require_type

# The number by which llvm-spirv names itself in a module's header.
_KHRONOS_TRANSLATOR: Final = 6
_EXTENDING: Final = (FunctionParameterAttribute.Zext, FunctionParameterAttribute.Sext)
_WITH_TYPE: Final = (FunctionParameterAttribute.ByVal, FunctionParameterAttribute.Sret)
_ON_RESULTS: Final = ("zeroext", "signext", "noalias", "align", "dereferenceable")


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
    if intrinsic and number not in index.entry_points:
        context.restored[number] = intrinsic
        return None
    if context.symbols.owner(number) != number:
        return None
    function = Function(signature, context.symbols.name(number))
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
    function.attributes = _function_attributes(context, text.header.operands[0])
    decorations = index.decorations.get(number, NO_DECORATIONS)
    found = _value_attributes(context, signature.result, decorations)
    function.result_attributes = {name: value for name, value in found.items() if name in _ON_RESULTS}
    kept = [decoration for decoration in decorations if decoration[0] not in CONVERTED_DECORATIONS]
    if kept:
        function.metadata[KEPT] = decoration_list(context, kept)
    _describe_parameters(context, text, function)
    return function


def _function_attributes(context: Context, control: int) -> Attributes:
    if control & FunctionControl.OptNoneEXT:
        control |= FunctionControl.DontInline
    if control & FunctionControl.DontInline:
        control &= ~FunctionControl.Inline
    attributes: Attributes = {name: "" for bit, name in FUNCTION_CONTROLS_BACK.items() if control & bit}
    attributes["nounwind"] = ""
    if control & (FunctionControl.Const | FunctionControl.Pure):
        # llvm-spirv 15 marks functions that read memory as Const.
        reads = not control & FunctionControl.Const or context.index.generator >> 16 == _KHRONOS_TRANSLATOR
        attributes["memory"] = MEMORY_EFFECTS_BACK[FunctionControl.Pure if reads else FunctionControl.Const]
    return attributes


def _describe_parameters(context: Context, text: FunctionText, function: Function) -> None:
    index = context.index
    kept: list[list[Words]] = []
    for parameter, argument in zip(text.parameters, function.arguments, strict=True):
        argument.name = index.names.get(parameter.result, "")
        decorations = index.decorations.get(parameter.result, NO_DECORATIONS)
        argument.attributes = _value_attributes(context, argument.type, decorations)
        if (Decoration.Volatile,) in decorations:
            context.volatile[argument] = True
        kept.append(kept_decorations(context, parameter.result))
    if any(kept):
        lists = [decoration_list(context, decorations) for decorations in kept]
        function.metadata["spirv.ParameterDecorations"] = context.node(*lists)


def _value_attributes(context: Context, type: Type, decorations: list[Words]) -> Attributes:
    """LLVM allows each attribute on one sort of type. On any other, it says nothing."""
    attributes: Attributes = {}
    is_pointer = isinstance(type, PointerType)
    for decoration in decorations:
        kind = decoration[0]
        if kind in PARAMETER_DECORATIONS_BACK and is_pointer and decoration[1]:
            number = alignment(decoration[1]) if kind == Decoration.Alignment else decoration[1]
            attributes[PARAMETER_DECORATIONS_BACK[kind]] = str(number)
        elif kind == Decoration.FuncParamAttr and decoration[1] in PARAMETER_ATTRIBUTES_BACK:
            name = PARAMETER_ATTRIBUTES_BACK[decoration[1]]
            if not (isinstance(type, IntegerType) if decoration[1] in _EXTENDING else is_pointer):
                continue
            if decoration[1] in _WITH_TYPE:
                attributes[name] = context.storable(pointee_of(type, "a parameter's type"))
            elif decoration[1] == FunctionParameterAttribute.NoCapture:
                attributes["captures"] = "none"
            else:
                attributes[name] = ""
    if "readnone" in attributes:
        attributes.pop("readonly", "")
    return attributes


def mark_convergent(pending: list[Function], callers: dict[Value, list[Function]]) -> None:
    """Keeps LLVM from moving or copying a call that leads to a barrier or a group instruction."""
    while pending:
        function = pending.pop()
        if function.convention != "spir_kernel" and "convergent" not in function.attributes:
            # The function's calls share this dict.
            function.attributes["convergent"] = ""
            pending += callers.get(function, [])
