"""Turns UserSemantic, and the decorations that are bound to annotations, into LLVM's annotations."""

from __future__ import annotations

from typing import Final

from mapdb.generated.enums import Decoration
from mapdb.llvm.instructions import Instruction
from mapdb.llvm.module import GlobalVariable
from mapdb.llvm.types import I8, I32, VOID, PointerType, Type, array_of, pointer_to, struct_of
from mapdb.llvm.values import ConstantAggregate, ConstantBytes, ConstantInt, Undefined, Value
from mapdb.translate.bindings.annotation_text import annotation_texts
from mapdb.translate.to_llvm.context import Context, constant_cast, is_annotatable
from mapdb.translate.to_llvm.enumerants import decoration_enumerants
from mapdb.translate.to_llvm.index import NO_DECORATIONS, Words
from mapdb.translate.to_llvm.scope import Scope, member_of

_SECTION: Final = "llvm.metadata"
_TEXT: Final = pointer_to(I8)
# After the thing annotated: the text, a file, a line and the arguments.
_DETAILS: Final[tuple[Type, ...]] = (_TEXT, _TEXT, I32, _TEXT)


def _texts(context: Context, decorations: list[Words]) -> list[str]:
    annotated = [each for each in decorations if each[0] in context.annotated]
    return (
        annotation_texts(context.bindings, decoration_enumerants(context, annotated))[0] if annotated else []
    )


def _details(context: Context, text: str) -> list[Value]:
    variable = context.annotation_texts.get(text)
    if variable is None:
        data = text.encode("utf-8", "surrogateescape") + b"\0"
        variable = context.annotation_texts[text] = GlobalVariable(array_of(I8, len(data)), "", 0)
        variable.initializer = ConstantBytes(variable.value_type, data)
        variable.linkage, variable.flags, variable.constant = "private", ("unnamed_addr",), True
        variable.section = _SECTION
        context.module.add(variable)
    return [context.constant_as(variable, _TEXT), *[Undefined(type, True) for type in _DETAILS[1:]]]


def annotate(scope: Scope, value: Value, decorations: list[Words]) -> Value:
    """Annotates a value in a function, and gives the one that later instructions use."""
    context = scope.context
    for text in _texts(context, decorations):
        if not is_annotatable(value.type):
            if any(each[0] == Decoration.UserSemantic for each in decorations):
                context.options.warn("annotations of values other than pointers and integers are left out")
        elif _is_variable(value) and isinstance(value.type, PointerType):
            bytes = pointer_to(I8, value.type.space)
            function = context.intrinsic(f"llvm.var.annotation.p{bytes.space}.p0", VOID, (bytes, *_DETAILS))
            scope.call(function, [scope.conform(value, bytes), *_details(context, text)])
        else:
            value = annotated_value(scope, value, text)
    return value


def annotated_value(scope: Scope, value: Value, text: str) -> Value:
    """A call that gives back an integer or a pointer."""
    context, type = scope.context, value.type
    if not isinstance(type, PointerType):
        function = context.intrinsic(f"llvm.annotation.{type.keyword}.p0", type, (type, *_DETAILS[:3]))
        return scope.call(function, [value, *_details(context, text)[:3]])
    bytes = pointer_to(I8, type.space)
    function = context.intrinsic(f"llvm.ptr.annotation.p{type.space}.p0", bytes, (bytes, *_DETAILS))
    call = scope.call(function, [scope.conform(value, bytes), *_details(context, text)])
    if not context.typed_pointers:
        call.type = type
    return scope.conform(call, type)


def _is_variable(value: Value) -> bool:
    while isinstance(value, Instruction) and value.op in ("bitcast", "addrspacecast", "retype"):
        value = value.operands[0]
    return isinstance(value, Instruction) and value.op == "alloca"


def annotate_members(scope: Scope, variable: Value, struct: int) -> None:
    """LLVM annotates a struct's members in each variable, not in the type."""
    type = scope.context.type(struct)
    for member, decorations in _annotated_members(scope.context, struct).items():
        indices = (ConstantInt(I32, 0), ConstantInt(I32, member))
        base = scope.pointing_to(variable, type)
        address = scope.element_pointer(pointer_to(member_of(type, member)), type, base, *indices)
        address.flags = ("inbounds",)
        annotate(scope, address, decorations)


def _annotated_members(context: Context, struct: int) -> dict[int, list[Words]]:
    members: dict[int, list[Words]] = {}
    for member, decoration in context.index.member_decorations[struct]:
        if decoration[0] in context.annotated:
            members.setdefault(member, []).append(decoration)
    return members


def _report_unplaced_members(context: Context) -> None:
    for struct in context.index.member_decorations:
        for decorations in _annotated_members(context, struct).values():
            if any(text not in context.annotation_texts for text in _texts(context, decorations)):
                context.options.warn("the annotations of a struct that no local variable holds are left out")


def annotate_globals(context: Context, numbers: list[int]) -> None:
    _report_unplaced_members(context)
    entry = struct_of((_TEXT, *_DETAILS))
    entries: list[Value] = []
    for number in numbers:
        for text in _texts(context, context.index.decorations.get(number, NO_DECORATIONS)):
            member = context.values.get(number)
            if member is not None:
                entries.append(
                    ConstantAggregate(entry, [_as_text(context, member), *_details(context, text)])
                )
    if entries:
        context.append_to_list("llvm.global.annotations", entries).section = _SECTION


def _as_text(context: Context, member: Value) -> Value:
    assert isinstance(member.type, PointerType)
    return constant_cast(member, _TEXT) if member.type.space else context.constant_as(member, _TEXT)
