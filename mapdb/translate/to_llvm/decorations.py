"""Turns decorations into LLVM's flags and alignments, or keeps them as metadata."""

from __future__ import annotations

from typing import Final

from mapdb.errors import InputError, UnsupportedError
from mapdb.generated import op
from mapdb.generated.enums import Decoration, FPFastMathMode
from mapdb.generated.instructions import (
    FAST_MATH_FLAGS_BACK,
    FLOAT_CONTROL_FLAGS_BACK,
    WRAP_FLAGS_BACK,
    WRAPPING_OPERATORS,
)
from mapdb.generated.reverse import (
    CONVERTED_DECORATIONS,
    HINT_DECORATIONS,
    LITERAL_DECORATIONS,
    ROUNDING_DECORATIONS,
)
from mapdb.llvm.instructions import Instruction, SpirvInstruction
from mapdb.llvm.types import FloatType, scalar_of
from mapdb.llvm.values import MetadataNode
from mapdb.spirv import grammar
from mapdb.spirv.module import Instruction as Step
from mapdb.spirv.module import string_at
from mapdb.spirv.operands import fields
from mapdb.translate.to_llvm.context import Context
from mapdb.translate.to_llvm.index import NO_DECORATIONS, Index, Words

KEPT: Final = "spirv.Decorations"
_FLOAT_FLAGS: Final = FAST_MATH_FLAGS_BACK | FLOAT_CONTROL_FLAGS_BACK
_TAKES_FLOAT_FLAGS: Final = frozenset(
    {"fadd", "fsub", "fmul", "fdiv", "frem", "fneg", "fpext", "fptrunc", "select", "phi", "call", "spirv"}
)


def settle_decorations(context: Context) -> None:
    """Puts literals in the place of the ids of constants, and leaves out repeats."""
    decorations = context.index.decorations
    for target, found in decorations.items():
        for at, decoration in enumerate(found):
            if decoration[0] in LITERAL_DECORATIONS:
                try:
                    found[at] = (LITERAL_DECORATIONS[decoration[0]], context.integer(decoration[1]))
                except InputError as error:
                    raise error.within(f"OpDecorateId %{target}") from None
        if len(found) > 1:
            found[:] = dict.fromkeys(found)


def alignment(bytes: int) -> int:
    if bytes & (bytes - 1) or bytes >> 32:
        raise InputError(f"the alignment {bytes} is not a power of two")
    return bytes


def alignment_of(index: Index, target: int) -> int:
    found = index.decoration(target, Decoration.Alignment)
    return 0 if found is None else alignment(found[1])


def changes_result(decorations: list[Words]) -> bool:
    return any(decoration[0] in ROUNDING_DECORATIONS for decoration in decorations)


def decorate(context: Context, made: Instruction, step: Step, decorations: list[Words]) -> None:
    """Applies an instruction's decorations to what it became."""
    kept: list[Words] = []
    for decoration in decorations:
        kind = decoration[0]
        if kind in WRAP_FLAGS_BACK:
            if step.opcode in WRAPPING_OPERATORS and made.op != "spirv":
                made.flags = tuple(sorted([*made.flags, WRAP_FLAGS_BACK[kind]], reverse=True))
        elif kind == Decoration.FPFastMathMode:
            set_float_flags(made, decoration[1])
        elif kind in ROUNDING_DECORATIONS and isinstance(made, SpirvInstruction):
            made.decorations.append(decoration)
        elif kind in ROUNDING_DECORATIONS and step.opcode == op.FConvert:
            # The name of the function that converts small floats says it.
            continue
        elif kind not in CONVERTED_DECORATIONS:
            kept.append(decoration)
    if kept:
        made.metadata = {**(made.metadata or {}), KEPT: decoration_list(context, kept)}


def set_float_flags(made: Instruction, mask: int) -> None:
    if made.op == "fcmp" or (made.op in _TAKES_FLOAT_FLAGS and isinstance(scalar_of(made.type), FloatType)):
        mask = FPFastMathMode.Fast if mask & FPFastMathMode.Fast else mask
        made.flags = tuple([flag for bit, flag in _FLOAT_FLAGS.items() if mask & bit])


def kept_decorations(context: Context, target: int) -> list[Words]:
    """Those of a global or parameter that go into metadata. SPV-IR has them all."""
    found = context.index.decorations.get(target, NO_DECORATIONS)
    if context.options.target_env == "SPV-IR":
        return [decoration for decoration in found if decoration[0] != Decoration.UserSemantic]
    return [decoration for decoration in found if decoration[0] not in CONVERTED_DECORATIONS]


def decoration_list(context: Context, decorations: list[Words]) -> MetadataNode:
    nodes = [_decoration_node(context, each) for each in sorted(decorations, key=_kind_of)]
    return context.node(*[node for node in nodes if node is not None])


def _kind_of(decoration: Words) -> int:
    return decoration[0]


def _decoration_node(context: Context, decoration: Words) -> MetadataNode | None:
    words = [0, *decoration]
    operands: list[int | str] = []
    for field in fields(Step(op.Decorate, 0, 0, words))[1:]:
        if field.is_id and decoration[0] in HINT_DECORATIONS:
            return None
        if field.is_id:
            name = grammar.kind("Decoration").name_of(decoration[0])
            raise UnsupportedError(f"mapdb cannot express its decoration {name} in LLVM")
        is_text = field.kind == "LiteralString"
        operands.append(string_at(words, field.start)[0] if is_text else words[field.start])
    return context.node(*operands)
