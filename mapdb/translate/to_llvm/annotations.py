"""Turns the decoration UserSemantic into LLVM's annotations."""

from __future__ import annotations

from typing import Final

from mapdb.generated.enums import Decoration
from mapdb.llvm.instructions import Instruction
from mapdb.llvm.module import GlobalVariable
from mapdb.llvm.types import I8, I32, VOID, IntegerType, PointerType, Type, array_of, pointer_to, struct_of
from mapdb.llvm.values import ConstantAggregate, ConstantBytes, ConstantInt, Undefined, Value
from mapdb.spirv.module import string_at
from mapdb.translate.to_llvm.context import Context, constant_cast
from mapdb.translate.to_llvm.index import NO_DECORATIONS, Words
from mapdb.translate.to_llvm.scope import Scope, member_of

_SECTION: Final = "llvm.metadata"
_TEXT: Final = pointer_to(I8)
# After the thing annotated: the text, a file, a line and the arguments.
_DETAILS: Final[tuple[Type, ...]] = (_TEXT, _TEXT, I32, _TEXT)


def _texts(decorations: list[Words]) -> list[str]:
    return [string_at(list(each), 1)[0] for each in decorations if each[0] == Decoration.UserSemantic]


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
    for text in _texts(decorations):
        value = _annotated(scope, value, text)
    return value


def _annotated(scope: Scope, value: Value, text: str) -> Value:
    context, type = scope.context, value.type
    if isinstance(type, IntegerType):
        function = context.intrinsic(f"llvm.annotation.{type.keyword}.p0", type, (type, *_DETAILS[:3]))
        return scope.call(function, [value, *_details(context, text)[:3]])
    if not isinstance(type, PointerType):
        context.options.warn("annotations of values other than pointers and integers are left out")
        return value
    bytes = pointer_to(I8, type.space)
    arguments = [scope.conform(value, bytes), *_details(context, text)]
    if _is_variable(value):
        scope.call(
            context.intrinsic(f"llvm.var.annotation.p{type.space}.p0", VOID, (bytes, *_DETAILS)), arguments
        )
        return value
    function = context.intrinsic(f"llvm.ptr.annotation.p{type.space}.p0", bytes, (bytes, *_DETAILS))
    call = scope.call(function, arguments)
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
    for member, decoration in scope.context.index.member_decorations[struct]:
        if decoration[0] == Decoration.UserSemantic:
            indices = (ConstantInt(I32, 0), ConstantInt(I32, member))
            base = scope.pointing_to(variable, type)
            address = scope.element_pointer(pointer_to(member_of(type, member)), type, base, *indices)
            address.flags = ("inbounds",)
            annotate(scope, address, [decoration])


def annotate_globals(context: Context, numbers: list[int]) -> None:
    entry = struct_of((_TEXT, *_DETAILS))
    entries: list[Value] = []
    for number in numbers:
        for text in _texts(context.index.decorations.get(number, NO_DECORATIONS)):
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
