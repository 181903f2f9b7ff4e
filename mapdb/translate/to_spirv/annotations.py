"""`__attribute__((annotate(...)))`, which becomes what its text is bound to, or else UserSemantic."""

from __future__ import annotations

from typing import Final

from mapdb.errors import UnsupportedError
from mapdb.generated.enums import Decoration
from mapdb.llvm.instructions import Call, ConstantExpression, Instruction
from mapdb.llvm.module import Function, GlobalVariable, Module
from mapdb.llvm.types import VOID
from mapdb.llvm.values import ConstantAggregate, ConstantBytes, ConstantInt, ConstantNull, Value
from mapdb.translate.bindings.intrinsics import is_usable
from mapdb.translate.bindings.operands import Enumerant
from mapdb.translate.to_spirv.decorations import write_overriding
from mapdb.translate.to_spirv.writer import Writer, member_count

ANNOTATIONS: Final = ("llvm.var.annotation", "llvm.ptr.annotation", "llvm.annotation")


def write_annotation(writer: Writer, call: Call) -> int:
    annotated = call.operands[0]
    text = _full_text(call.operands)
    if call.type is not VOID:
        for binding in writer.sections.binder.table.named("value_annotation", text):
            value = writer.operand(annotated, call.type)
            usable = is_usable(writer.sections.options, binding)
            return writer.emit(binding.number, call.type, [value]) if usable else value
    target = annotated
    # Old LLVMs cast whatever they annotate to i8*.
    while isinstance(target, Instruction) and target.op == "bitcast":
        target = target.operands[0]
    _decorate(writer, writer.value(target), text)
    return 0 if call.type is VOID else writer.operand(annotated, call.type)


def write_global_annotations(writer: Writer, module: Module) -> None:
    listing = module.symbols.get("llvm.global.annotations")
    if not isinstance(listing, GlobalVariable) or not isinstance(listing.initializer, ConstantAggregate):
        return
    for entry in listing.initializer.elements:
        if isinstance(entry, ConstantAggregate):
            member = _base(entry.elements[0])
            target = (
                writer.declarations.of(member).id if isinstance(member, Function) else writer.value(member)
            )
            _decorate(writer, target, _full_text(entry.elements))


def _decorate(writer: Writer, target: int, text: str) -> None:
    from mapdb.translate.bindings.annotation_fields import decorations_in

    sections = writer.sections
    decorations, rest = decorations_in(sections.binder, text)
    if rest or not decorations:
        if sections.allows("Decoration", Decoration.UserSemantic):
            decorations.append(Enumerant("Decoration", Decoration.UserSemantic, [rest]))
        else:
            sections.options.warn("annotations are left out, since they need SPIR-V 1.4")
    # A later field overrides an earlier one: clang states the default memory before the one asked for.
    for decoration in decorations:
        write_overriding(writer.types, target, [decoration])


def _full_text(fields: list[Value]) -> str:
    """The fields are the thing annotated, the text, a file, a line and perhaps the arguments."""
    text = _text(fields[1])
    arguments = _contents(fields[4]) if len(fields) > 4 else None
    if isinstance(arguments, ConstantAggregate):
        text += ": " + ", ".join([_text(argument) for argument in arguments.elements])
    elif isinstance(arguments, ConstantNull):
        text += ": " + ", ".join(["0"] * member_count(arguments.type))
    return text


def _base(value: Value) -> Value:
    while isinstance(value, ConstantExpression):
        value = value.expression.operands[0]
    return value


def _contents(pointer: Value) -> Value | None:
    variable = _base(pointer)
    return variable.initializer if isinstance(variable, GlobalVariable) else None


def _text(value: Value) -> str:
    if isinstance(value, ConstantInt):
        return str(value.value if value.width == 1 else value.signed())
    contents = _contents(value)
    if isinstance(contents, ConstantBytes):
        return contents.data.partition(b"\0")[0].decode("utf-8", "surrogateescape")
    if isinstance(contents, ConstantNull):
        return ""
    raise UnsupportedError("an annotation can hold only constant strings and integers")
