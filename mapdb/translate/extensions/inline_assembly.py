"""SPV_INTEL_inline_assembly. The text and the constraints are LLVM's, and pass unread."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mapdb.errors import InputError, UnsupportedError
from mapdb.generated import op
from mapdb.generated.enums import Decoration
from mapdb.llvm.instructions import Call
from mapdb.llvm.types import FunctionType, pointer_to
from mapdb.llvm.values import Attributes, InlineAssembly, Value
from mapdb.spirv.module import Instruction as Step
from mapdb.spirv.module import string_at, string_words
from mapdb.translate.extensions.function_pointers import converted_arguments, write_argument
from mapdb.translate.to_llvm.context import mismatch
from mapdb.translate.to_llvm.index import NO_DECORATIONS
from mapdb.translate.to_llvm.scope import Scope, pointee_of

if TYPE_CHECKING:
    from mapdb.translate.to_spirv.writer import Writer

_SIDE_EFFECT: Final = "sideeffect"


def write_call(writer: Writer, call: Call, assembly: InlineAssembly) -> int:
    sections, types = writer.sections, writer.types
    sections.require_extension("SPV_INTEL_inline_assembly", "inline assembly")
    for flag in assembly.flags:
        if flag != _SIDE_EFFECT:
            raise UnsupportedError(f"SPIR-V's inline assembly has no {flag}")
    attributes = call.argument_attributes or [{} for _ in call.operands]
    arguments = [write_argument(writer, *pair) for pair in zip(call.operands, attributes, strict=True)]
    result_type = types.id_of(call.type)
    signature = types.function(result_type, [type for _, type in arguments])
    target = types.shaped(op.AsmTargetINTEL, string_words(types.triple))
    words = [signature, target, *string_words(assembly.text), *string_words(assembly.constraints)]
    declared = Step(op.AsmINTEL, result_type, sections.new_id(), words)
    sections.values.append(declared)
    if assembly.flags:
        sections.decorate([declared.result, Decoration.SideEffectsINTEL])
    return writer.emit(op.AsmCallINTEL, call.type, [declared.result, *[value for value, _ in arguments]])


def convert_call(scope: Scope, step: Step) -> Value:
    context = scope.context
    declared = context.index.definitions.get(step.operands[0])
    if declared is None or declared.opcode != op.AsmINTEL:
        raise InputError(f"id {step.operands[0]} is not an OpAsmINTEL")
    signature = context.type(declared.operands[0])
    if not isinstance(signature, FunctionType):
        raise mismatch("the type of its assembly", signature, "a function's")
    text, after = string_at(declared.operands, 2)
    constraints = [each for each in string_at(declared.operands, after)[0].split(",") if each]
    flags: tuple[str, ...] = ()
    for decoration in context.index.decorations.get(declared.result, NO_DECORATIONS):
        if decoration[0] == Decoration.SideEffectsINTEL:
            flags = (_SIDE_EFFECT,)
        elif decoration[0] == Decoration.ClobberINTEL:
            constraints.append(f"~{{{string_at(list(decoration), 1)[0]}}}")
    assembly = InlineAssembly(pointer_to(signature), text, ",".join(constraints), flags)
    call = Call(signature, assembly, converted_arguments(scope, signature, step.operands[1:]))
    call.argument_attributes = _element_types(signature, constraints)
    # The text may hold a barrier.
    call.attributes, scope.converges = {"convergent": "", "nounwind": ""}, True
    return scope.result(scope.add(call), step)


def _element_types(signature: FunctionType, constraints: list[str]) -> list[Attributes]:
    """LLVM wants to be told what an indirect operand, such as `=*m`, points to."""
    of_arguments = [each for each in constraints if each.startswith("=*") or not each.startswith(("=", "~"))]
    if len(of_arguments) != len(signature.parameters):
        raise InputError(
            f"its constraints are for {len(of_arguments)} arguments, not {len(signature.parameters)}"
        )
    return [
        {"elementtype": pointee_of(type, "the type of an indirect operand")} if "*" in constraint[:2] else {}
        for constraint, type in zip(of_arguments, signature.parameters, strict=True)
    ]
