"""`__attribute__((annotate(...)))`, which becomes the decoration UserSemantic."""

from __future__ import annotations

from typing import Final

from mapdb.errors import UnsupportedError
from mapdb.generated.enums import Decoration
from mapdb.llvm.instructions import Call, ConstantExpression, Instruction
from mapdb.llvm.module import Function, GlobalVariable, Module
from mapdb.llvm.types import VOID
from mapdb.llvm.values import ConstantAggregate, ConstantBytes, ConstantInt, ConstantNull, Value
from mapdb.spirv.module import string_words
from mapdb.translate.to_spirv.writer import Writer, member_count

ANNOTATIONS: Final = ("llvm.var.annotation", "llvm.ptr.annotation", "llvm.annotation")


def write_annotation(writer: Writer, call: Call) -> int:
    annotated = call.operands[0]
    target = annotated
    # Old LLVMs cast whatever they annotate to i8*.
    while isinstance(target, Instruction) and target.op == "bitcast":
        target = target.operands[0]
    _decorate(writer, writer.value(target), call.operands)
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
            _decorate(writer, target, entry.elements)


def _decorate(writer: Writer, target: int, fields: list[Value]) -> None:
    """The fields are the thing annotated, the text, a file, a line and perhaps the arguments."""
    sections = writer.sections
    if not sections.allows("Decoration", Decoration.UserSemantic):
        sections.options.warn("annotations are left out, since they need SPIR-V 1.4")
        return
    text = _text(fields[1])
    arguments = _contents(fields[4]) if len(fields) > 4 else None
    if isinstance(arguments, ConstantAggregate):
        text += ": " + ", ".join([_text(argument) for argument in arguments.elements])
    elif isinstance(arguments, ConstantNull):
        text += ": " + ", ".join(["0"] * member_count(arguments.type))
    if (target, text) not in writer.annotations:
        writer.annotations.add((target, text))
        sections.decorate([target, Decoration.UserSemantic, *string_words(text)])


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
