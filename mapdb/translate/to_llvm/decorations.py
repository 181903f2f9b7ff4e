"""Turns decorations into LLVM's flags and alignments, or keeps them as metadata."""

from __future__ import annotations

from typing import Final

from mapdb.errors import InputError
from mapdb.generated.alias_scopes import ALIAS_DECORATIONS_BACK
from mapdb.generated.enums import Decoration, FPFastMathMode
from mapdb.generated.instructions import (
    FAST_MATH_FLAGS_BACK,
    FLOAT_CONTROL_FLAGS_BACK,
    WRAP_FLAGS_BACK,
    WRAPPING_OPERATORS,
)
from mapdb.generated.reverse import (
    CONVERTED_DECORATIONS,
    LITERAL_DECORATIONS,
    ROUNDING_DECORATIONS,
)
from mapdb.llvm.instructions import Instruction, SpirvInstruction
from mapdb.llvm.module import GlobalVariable
from mapdb.llvm.types import FloatType, scalar_of
from mapdb.spirv.module import Instruction as Step
from mapdb.translate.bindings.annotation_text import annotation_texts
from mapdb.translate.bindings.lists import DECORATIONS, decoration_list
from mapdb.translate.bindings.reverse import Recovery
from mapdb.translate.to_llvm.context import Context, is_annotatable
from mapdb.translate.to_llvm.enumerants import decoration_enumerants, unconverted
from mapdb.translate.to_llvm.index import NO_DECORATIONS, Index, Words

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
        elif kind in ROUNDING_DECORATIONS and made.op == "call":
            # The name of the function that converts small floats says it.
            continue
        elif kind in ALIAS_DECORATIONS_BACK:
            from mapdb.translate.extensions.alias_scopes import attach_decorated_scopes

            attach_decorated_scopes(context, made, kind, decoration[1])
        elif kind not in CONVERTED_DECORATIONS:
            kept.append(decoration)
    if kept:
        left = decoration_enumerants(context, kept)
        if is_annotatable(made.type):
            left = annotation_texts(context.bindings, left)[1]
        if left:
            made.metadata = {**(made.metadata or {}), DECORATIONS: decoration_list(context.bindings, left)}


def set_float_flags(made: Instruction, mask: int) -> None:
    if made.op == "fcmp" or (made.op in _TAKES_FLOAT_FLAGS and isinstance(scalar_of(made.type), FloatType)):
        mask = FPFastMathMode.Fast if mask & FPFastMathMode.Fast else mask
        made.flags = tuple([flag for bit, flag in _FLOAT_FLAGS.items() if mask & bit])


def describe_variable(context: Context, variable: GlobalVariable, target: int) -> None:
    decorations = decoration_enumerants(context, context.index.decorations.get(target, NO_DECORATIONS))
    recovery = Recovery(context.bindings, decorations)
    variable.attributes = recovery.attributes("global_attribute")
    variable.metadata.update(recovery.metadata("global_metadata"))
    if context.options.target_env == "SPV-IR":
        kept = [decoration for decoration in decorations if decoration.number != Decoration.UserSemantic]
    else:
        kept = unconverted(annotation_texts(context.bindings, recovery.left)[1])
    if kept:
        variable.metadata[DECORATIONS] = decoration_list(context.bindings, kept)
