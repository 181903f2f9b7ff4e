"""Reads decorations, execution modes and loop controls as the enumerants that bindings take."""

from __future__ import annotations

from mapdb.errors import UnsupportedError
from mapdb.generated import op
from mapdb.generated.reverse import CONVERTED_DECORATIONS, HINT_DECORATIONS
from mapdb.llvm.values import Undefined
from mapdb.spirv import grammar
from mapdb.spirv.module import Instruction as Step
from mapdb.spirv.module import string_at
from mapdb.spirv.operands import fields
from mapdb.translate.bindings.operands import Enumerant, SpirvOperand
from mapdb.translate.to_llvm.context import Context
from mapdb.translate.to_llvm.index import Words


def decoration_enumerants(context: Context, decorations: list[Words]) -> list[Enumerant]:
    found: list[Enumerant] = []
    for decoration in decorations:
        if decoration not in context.enumerants:
            context.enumerants[decoration] = _decoration(decoration)
        enumerant = context.enumerants[decoration]
        if enumerant is not None:
            found.append(enumerant)
    return found


def _decoration(decoration: Words) -> Enumerant | None:
    words = [0, *decoration]
    operands: list[SpirvOperand] = []
    for field in fields(Step(op.Decorate, 0, 0, words))[2:]:
        if field.is_id and decoration[0] in HINT_DECORATIONS:
            return None
        if field.is_id:
            name = grammar.kind("Decoration").name_of(decoration[0])
            raise UnsupportedError(f"mapdb cannot express its decoration {name} in LLVM")
        is_text = field.kind == "LiteralString"
        operands.append(string_at(words, field.start)[0] if is_text else words[field.start])
    return Enumerant("Decoration", decoration[0], operands)


def unconverted(decorations: list[Enumerant]) -> list[Enumerant]:
    """Those that only metadata can keep."""
    return [decoration for decoration in decorations if decoration.number not in CONVERTED_DECORATIONS]


def mode_operands(context: Context, step: Step) -> list[SpirvOperand]:
    operands: list[SpirvOperand] = []
    for field in fields(step)[2:]:
        word = step.operands[field.start]
        if field.kind == "LiteralString":
            operands.append(string_at(step.operands, field.start)[0])
        elif not field.is_id:
            operands.append(word)
        elif word in context.types:
            operands.append(Undefined(context.storable(context.types[word]), True))
        else:
            operands.append(context.integer(word))
    return operands
