"""Writes the decorations that bindings give, and those that metadata lists."""

from __future__ import annotations

from collections.abc import Sequence

from mapdb.generated import op
from mapdb.generated.enums import Decoration
from mapdb.generated.metadata import REPEATABLE_DECORATIONS
from mapdb.llvm.module import GlobalVariable
from mapdb.llvm.values import Value
from mapdb.spirv import grammar
from mapdb.spirv.module import Instruction, string_words
from mapdb.spirv.operands import known_entry
from mapdb.translate.bindings.lists import DECORATIONS, is_kept, read_decorations
from mapdb.translate.bindings.operands import Enumerant, operand_kind, takes_ids
from mapdb.translate.to_spirv.sections import Sections
from mapdb.translate.to_spirv.types import Types


def operand_words(types: Types, enumerant: Enumerant) -> list[int]:
    entry = known_entry(grammar.kind(enumerant.kind), enumerant.number)
    words: list[int] = []
    for position, operand in enumerate(enumerant.operands):
        if isinstance(operand, str):
            words += string_words(operand)
        elif isinstance(operand, int):
            words.append(types.word(operand) if operand_kind(entry, position).startswith("Id") else operand)
        else:
            words.append(types.id_of(operand.type))
    return words


def write_decoration(types: Types, target: int, decoration: Enumerant) -> list[int]:
    words = [target, decoration.number, *operand_words(types, decoration)]
    opcode = op.DecorateId if takes_ids(decoration) else op.Decorate
    types.sections.decorations.append(Instruction(opcode, 0, 0, words))
    return words


def write_overriding(types: Types, target: int, decorations: Sequence[Enumerant]) -> None:
    """These take the place of any of the same sort that the target gets otherwise."""
    written: dict[tuple[int, ...], list[list[int]]] = {}
    for decoration in decorations:
        words = write_decoration(types, target, decoration)
        written.setdefault(_sort_of(words), []).append(words)
    types.sections.overriding.update(written)


def write_listed_decorations(types: Types, target: int, listing: Value | None) -> None:
    """Writes a list such as `!spirv.Decorations`."""
    if listing is not None:
        options = types.sections.options
        write_overriding(
            types, target, [each for each in read_decorations(listing) if is_kept(options, each)]
        )


def decorate_variable(types: Types, target: int, variable: GlobalVariable) -> None:
    binder = types.sections.binder
    if variable.attributes:
        write_overriding(types, target, binder.attributes(("global_attribute",), variable.attributes))
    if variable.metadata:
        write_overriding(types, target, binder.metadata(("global_metadata",), variable.metadata))
        write_listed_decorations(types, target, variable.metadata.get(DECORATIONS))


def drop_overridden(sections: Sections) -> None:
    targets = {sort[0] for sort in sections.overriding}
    kept: list[Instruction] = []
    seen: set[tuple[int, ...]] = set()
    for decoration in sections.decorations:
        words = decoration.operands
        if words[0] in targets and decoration.opcode != op.MemberDecorate:
            winners = sections.overriding.get(_sort_of(words))
            if tuple(words) in seen or (winners is not None and words not in winners):
                continue
            seen.add(tuple(words))
        kept.append(decoration)
    sections.decorations = kept


def _sort_of(words: list[int]) -> tuple[int, ...]:
    """A target can have one decoration of each sort."""
    if words[1] == Decoration.UserSemantic:
        return tuple(words)
    return tuple(words[:3] if words[1] in REPEATABLE_DECORATIONS else words[:2])
