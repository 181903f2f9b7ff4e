"""Makes a `SpirvInstruction` of an instruction that LLVM lacks, reading its operands by the grammar."""

from __future__ import annotations

from typing import Final

from mapdb.errors import InputError, UnsupportedError
from mapdb.generated import op
from mapdb.llvm.instructions import SpirvInstruction
from mapdb.llvm.types import VOID
from mapdb.llvm.values import Literal, TypeOperand, Value
from mapdb.spirv import grammar
from mapdb.spirv.module import Instruction as Step
from mapdb.spirv.operands import fields, known_entry, shape_of
from mapdb.translate.to_llvm.scope import Scope
from mapdb.translate.to_llvm.untyped import give_pointees

_DECLARATIONS: Final = frozenset({"Annotation", "Debug", "Extension", "Mode-Setting", "Type-Declaration"})


def convert_generic(scope: Scope, step: Step) -> SpirvInstruction:
    shape = shape_of(step.opcode)
    entry = shape.entry
    if entry.category in _DECLARATIONS or step.opcode == op.FunctionParameter:
        raise InputError("it cannot stand inside a block")
    if entry.category == "Constant-Creation" and step.result not in scope.context.deferred:
        raise InputError("it cannot stand inside a block")
    if entry.terminator or entry.has_result != entry.has_type:
        raise UnsupportedError("it has no counterpart in an OpenCL kernel")
    if scope.context.encodings and entry.category in ("Arithmetic", "Conversion"):
        _refuse_small_floats(scope, step)
    if entry.convergent:
        scope.converges = True
    if shape.plain and shape.ids >= len(step.operands):
        return _made(scope, step, [_operand(scope, step, word) for word in step.operands], -1)
    return _made(scope, step, _operands(scope, step, None, 0), -1)


def _refuse_small_floats(scope: Scope, step: Step) -> None:
    """LLVM holds them in integers, so a call would compute with those."""
    used = [scope.definition(step.operands[field.start]) for field in fields(step) if field.is_id]
    types = [step.type, *[each.type for each in used if each is not None]]
    if step.opcode != op.Bitcast and any(type in scope.context.encodings for type in types):
        raise UnsupportedError("LLVM has no form for it on floats of 8 bits or fewer")


def convert_extended(scope: Scope, step: Step, instruction_set: grammar.Kind) -> SpirvInstruction:
    entry = known_entry(instruction_set, step.operands[1])
    if entry.convergent:
        scope.converges = True
    return _made(scope, step, _operands(scope, step, instruction_set, 2), entry.extended)


def _made(scope: Scope, step: Step, operands: list[Value], extended: int) -> SpirvInstruction:
    type = scope.context.type(step.type) if step.type else VOID
    if type is not VOID:
        scope.context.storable(type)
    made = SpirvInstruction(step.opcode, type, operands, extended)
    if scope.context.untyped:
        give_pointees(scope, step, made)
    scope.add(made)
    return made


def _operands(scope: Scope, step: Step, extended: grammar.Kind | None, skipped: int) -> list[Value]:
    operands: list[Value] = []
    for field in fields(step, 1, extended)[skipped:]:
        for word in step.operands[field.start : field.end]:
            operands.append(_operand(scope, step, word) if field.is_id else Literal(word))
    return operands


def _operand(scope: Scope, step: Step, number: int) -> Value:
    if number in scope.context.types and _takes_type(step):
        return TypeOperand(scope.context.value_type(number))
    return scope.value(number)


def _takes_type(step: Step) -> bool:
    """The grammar tells a type from a value only by the operand's name."""
    return any(operand.name.endswith("Type") for operand in shape_of(step.opcode).entry.operands)
