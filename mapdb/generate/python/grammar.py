"""The grammar as Python: named numbers, and rows that say what each needs."""

from collections import defaultdict

from sqlalchemy import select
from sqlalchemy.orm import Session

from mapdb.db import schema
from mapdb.generate.python.grammar_facts import FactsEmitter, version_word
from mapdb.generate.python.source import identifier, literal, new_module
from mapdb.generate.writer import Writer

ORIGIN = "data/spirv, data/grammar and data/extensions"
FINAL = "from typing import Final"


class GrammarEmitter:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.kinds = {kind.id: kind for kind in session.scalars(select(schema.GrammarKind))}
        self.entries = {entry.id: entry for entry in session.scalars(select(schema.GrammarEntry))}
        self.by_kind: dict[str, list[schema.GrammarEntry]] = defaultdict(list)
        for entry in sorted(self.entries.values(), key=lambda entry: entry.number):
            self.by_kind[self.kinds[entry.kind_id].name].append(entry)
        self.debug_kinds = self._debug_kinds()
        self.aliases: dict[int, list[str]] = defaultdict(list)
        for alias in session.scalars(select(schema.EntryAlias).order_by(schema.EntryAlias.name)):
            self.aliases[alias.entry_id].append(alias.name)

    def _debug_kinds(self) -> set[int]:
        """The debug sets and the kinds that only they use. Most translations need not load their entries."""
        sets = set(self.session.scalars(select(schema.InstructionSet.kind_id).filter_by(use="debug")))
        users = defaultdict(set)
        for operand in self.session.scalars(select(schema.EntryOperand)):
            users[operand.kind_id].add(self.entries[operand.entry_id].kind_id)
        return sets | {kind for kind, using in users.items() if using <= sets}

    def modules(self) -> dict[str, str]:
        opcodes = new_module("SPIR-V opcodes.", ORIGIN, FINAL)
        self._write_numbers(opcodes, "Op")
        std = new_module("OpenCL.std instructions.", ORIGIN, FINAL)
        self._write_numbers(std, "OpenCL.std")
        enums = new_module("SPIR-V enumerants.", ORIGIN, FINAL)
        for kind in self.kinds.values():
            if kind.category.endswith("Enum") and self.by_kind[kind.name] and kind.id not in self.debug_kinds:
                with enums.block(f"\nclass {kind.name}:"):
                    self._write_numbers(enums, kind.name)
                enums.line()
        texts = {"op.py": opcodes, "std.py": std, "enums.py": enums, "grammar_rows.py": self.rows()}
        texts["debug_grammar_rows.py"] = self._debug_rows()
        return {name: writer.text() for name, writer in texts.items()}

    def _write_numbers(self, writer: Writer, kind: str) -> None:
        for entry in self.by_kind[kind]:
            for name in (entry.name, *self.aliases[entry.id]):
                writer.line(f"{identifier(name)}: Final = {entry.number}")

    def rows(self) -> Writer:
        writer = new_module(
            "The grammar's rows, which `mapdb.spirv.grammar` reads.", ORIGIN, "from typing import Any, Final"
        )
        writer.line(
            "# A row is a name, a class, a version, capabilities, extensions, and each operand's",
            "# kind:quantifier:name. As one string it loads in a fifth of the time that tuples take.",
        )
        everyday = {
            key: [] if key in self.debug_kinds else self.by_kind[kind.name]
            for key, kind in self.kinds.items()
        }
        self._write_kinds(writer, everyday)
        FactsEmitter(self.session, self.kinds, self.entries).write(writer)
        return writer

    def _debug_rows(self) -> Writer:
        writer = new_module(
            "The rows that `grammar_rows` leaves out: those of the debug sets.", ORIGIN, FINAL
        )
        self._write_kinds(
            writer, {key: self.by_kind[self.kinds[key].name] for key in sorted(self.debug_kinds)}
        )
        return writer

    def _write_kinds(self, writer: Writer, entries_by_kind: dict[int, list[schema.GrammarEntry]]) -> None:
        rows = self._entry_rows()
        bases = defaultdict(list)
        for base in self.session.scalars(select(schema.KindBase).order_by(schema.KindBase.position)):
            bases[base.kind_id].append(self.kinds[base.base_id].name)
        writer.line("# Category, bases, rows by number, numbers by alias.")
        with writer.block(
            "KINDS: Final[dict[str, tuple[str, tuple[str, ...], dict[int, str], dict[str, int]]]] = {", "}"
        ):
            for key, entries in entries_by_kind.items():
                kind = self.kinds[key]
                with writer.block(f"{literal(kind.name)}: (", "),"):
                    writer.line(f"{literal(kind.category)},", f"{literal(tuple(bases[key]))},")
                    writer.listing("{", (f"{entry.number}: {rows[entry.id]}" for entry in entries), "},")
                    aliases = (
                        f"{literal(name)}: {each.number}"
                        for each in entries
                        for name in self.aliases[each.id]
                    )
                    writer.listing("{", aliases, "},")

    def _entry_rows(self) -> dict[int, str]:
        operands, capabilities, extensions = defaultdict(list), defaultdict(list), defaultdict(list)
        for each in self.session.scalars(select(schema.EntryOperand).order_by(schema.EntryOperand.position)):
            name = each.name.replace("|", "/")
            operands[each.entry_id].append(f"{self.kinds[each.kind_id].name}:{each.quantifier}:{name}")
        for need in self.session.scalars(
            select(schema.EntryCapability).order_by(schema.EntryCapability.position)
        ):
            capabilities[need.entry_id].append(str(self.entries[need.capability_id].number))
        provided = select(schema.EntryExtension.entry_id, schema.Extension.name).join(schema.Extension)
        for entry_id, name in self.session.execute(provided.order_by(schema.EntryExtension.position)):
            extensions[entry_id].append(name)
        rows = {}
        for key, entry in self.entries.items():
            needs = [version_word(entry.version), " ".join(capabilities[key]), " ".join(extensions[key])]
            rows[key] = literal("|".join([entry.name, entry.category, *needs, *operands[key]]))
        return rows
