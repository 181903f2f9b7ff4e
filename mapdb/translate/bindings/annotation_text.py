"""Writes decorations as the text of annotations."""

from __future__ import annotations

from mapdb.generated.enums import Decoration
from mapdb.llvm.values import MetadataString, Value
from mapdb.translate.bindings.operands import Enumerant, text_of
from mapdb.translate.bindings.reverse import Recovery, in_row_order
from mapdb.translate.bindings.table import BindingTable


def annotation_texts(table: BindingTable, decorations: list[Enumerant]) -> tuple[list[str], list[Enumerant]]:
    """The annotations that decorations come back as, and the decorations that are left."""
    plain = [each for each in decorations if each.number == Decoration.UserSemantic]
    recovery = Recovery(table, [each for each in decorations if each not in plain])
    forms = recovery.forms("annotation")
    fields = "".join([_field(name, forms[name]) for name in in_row_order(table, "annotation", forms)])
    texts = [str(each.operands[0]) for each in plain]
    return [fields, *texts] if fields else texts, recovery.left


def _field(name: str, operands: list[Value]) -> str:
    if not operands:
        return f"{{{name}}}"
    words = [text_of(operand) for operand in operands]
    words = [word if word and set(word).isdisjoint(",: ") else f'"{word}"' for word in words]
    separator = ":" if isinstance(operands[0], MetadataString) else ","
    return f"{{{name}:{separator.join(words)}}}"
