"""Reads LLVM metadata, and writes the decorations that it lists."""

from __future__ import annotations

from mapdb.errors import InputError
from mapdb.generated import op
from mapdb.generated.metadata import REPEATABLE_DECORATIONS
from mapdb.llvm.values import ConstantInt, MetadataNode, MetadataString, Undefined, Value
from mapdb.spirv import grammar
from mapdb.spirv.module import Instruction, string_words
from mapdb.translate.to_spirv.sections import Sections
from mapdb.translate.to_spirv.types import Types


def numbers_in(node: MetadataNode) -> list[int]:
    return [operand.value for operand in node.operands if isinstance(operand, ConstantInt)]


def strings_in(node: MetadataNode | None) -> list[str]:
    if node is None:
        return []
    return [operand.text for operand in node.operands if isinstance(operand, MetadataString)]


def nodes_in(node: Value | None) -> list[MetadataNode]:
    if not isinstance(node, MetadataNode):
        return []
    return [operand for operand in node.operands if isinstance(operand, MetadataNode)]


def enumerant(kind: str, operands: list[Value | None]) -> grammar.Entry:
    """The enumerant that the first of some metadata operands stands for."""
    number = operands[0] if operands else None
    entry = grammar.kind(kind).entry(number.value) if isinstance(number, ConstantInt) else None
    if entry is None:
        raise InputError(f"metadata does not begin with the number of a known {kind}")
    return entry


def takes_ids(entry: grammar.Entry) -> bool:
    return any(operand.kind.startswith("Id") for operand in entry.operands)


def enumerant_words(types: Types, entry: grammar.Entry, operands: list[Value | None]) -> list[int]:
    """The enumerant's number, and then its operands as the grammar wants them."""
    expected = entry.operands
    if len(operands) != len(expected) and not any(operand.quantifier for operand in expected):
        raise InputError(f"{entry.name} has {len(operands)} operands in metadata, and takes {len(expected)}")
    words = [entry.number]
    for position, operand in enumerate(operands):
        kind = expected[min(position, len(expected) - 1)].kind
        if isinstance(operand, MetadataString) and kind == "LiteralString":
            words += string_words(operand.text)
        elif isinstance(operand, ConstantInt) and kind != "LiteralString":
            word = operand.value & 0xFFFFFFFF
            words.append(types.word(word) if kind.startswith("Id") else word)
        elif isinstance(operand, Undefined) and kind == "IdRef":
            # A type is given as an undefined value of it.
            words.append(types.id_of(operand.type))
        else:
            raise InputError(f"operand {position + 1} of {entry.name} in metadata is not a {kind}")
    return words


def write_listed_decorations(types: Types, target: int, listing: Value | None) -> None:
    """Writes a list such as `!spirv.Decorations`. It overrides what the target has just been given."""
    sections = types.sections
    earlier = _take_decorations(sections, target)
    listed: list[Instruction] = []
    for node in nodes_in(listing):
        entry = enumerant("Decoration", node.operands)
        words = [target, *enumerant_words(types, entry, node.operands[1:])]
        if all(words != other.operands for other in listed):
            listed.append(Instruction(op.DecorateId if takes_ids(entry) else op.Decorate, 0, 0, words))
    sections.decorations += [old for old in earlier if not any(_overrides(new, old) for new in listed)]
    sections.decorations += listed


def _take_decorations(sections: Sections, target: int) -> list[Instruction]:
    taken: list[Instruction] = []
    while sections.decorations and sections.decorations[-1].operands[0] == target:
        taken.insert(0, sections.decorations.pop())
    return taken


def _overrides(new: Instruction, old: Instruction) -> bool:
    decoration = new.operands[1]
    if decoration in REPEATABLE_DECORATIONS:
        return new.operands == old.operands
    return decoration == old.operands[1]
