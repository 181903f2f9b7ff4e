"""The bindings as rows of Python, which `mapdb.translate.bindings.table` reads."""

from collections import defaultdict

from sqlalchemy import select
from sqlalchemy.orm import Session

from mapdb.db import schema
from mapdb.generate.python.source import literal, new_module
from mapdb.generate.writer import one_line

_ROW_TYPES = (
    "# Role, variable, number, mask, text.",
    "Term = tuple[str, str, int | None, int, str]",
    "# Site; each LLVM name with its operands; the entry's kind and number, and its operands; direction;",
    "# effect; whether it is quiet; the types that it applies to; the entry it comes back with; extension.",
    "Row = tuple[",
    "    str, tuple[tuple[str, tuple[Term, ...]], ...], tuple[str, int], tuple[Term, ...], str,",
    "    str, bool, str, tuple[str, int], str,",
    "]",
    "",
)
_NO_ENTRY = ("", 0)


def bindings_module(session: Session) -> str:
    writer = new_module("LLVM bindings.", "data", "from typing import Final")
    writer.line(*_ROW_TYPES)
    entries: dict[int | None, tuple[str, int]] = {
        entry_id: (kind, number)
        for entry_id, kind, number in session.execute(
            select(schema.GrammarEntry.id, schema.GrammarKind.name, schema.GrammarEntry.number).join(
                schema.GrammarKind, schema.GrammarEntry.kind_id == schema.GrammarKind.id
            )
        )
    }
    extensions: dict[int | None, str] = {
        each.id: each.name for each in session.scalars(select(schema.Extension))
    }
    terms = _terms(session)
    forms = defaultdict(list)
    for name in session.scalars(select(schema.BindingName).order_by(schema.BindingName.id)):
        forms[name.binding_id].append((name.name, tuple(terms[name.binding_id, name.id])))
    query = select(schema.LlvmBinding, schema.SourceFile.path).join(schema.SourceFile)
    with writer.block("ROWS: Final[tuple[Row, ...]] = (", ")"):
        for binding, path in session.execute(query.order_by(schema.LlvmBinding.id)):
            row = (
                binding.site,
                tuple(forms[binding.id]),
                entries.get(binding.entry_id, _NO_ENTRY),
                tuple(terms[binding.id, None]),
                binding.direction,
                binding.effect,
                binding.quiet,
                binding.applies_to or "",
                entries.get(binding.back_with_id, _NO_ENTRY),
                extensions.get(binding.extension_id, ""),
            )
            writer.line(f"# {one_line(f'{path}: {binding.spirv or binding.llvm}')}", f"{literal(row)},")
    return writer.text()


def _terms(session: Session) -> dict[tuple[int, int | None], list[tuple[object, ...]]]:
    """By binding and LLVM name."""
    terms: dict[tuple[int, int | None], list[tuple[object, ...]]] = defaultdict(list)
    for each in session.scalars(select(schema.BindingOperand).order_by(schema.BindingOperand.position)):
        term = (each.role, each.variable or "", each.number, each.mask or 0, each.text or "")
        terms[each.binding_id, each.name_id].append(term)
    return terms
