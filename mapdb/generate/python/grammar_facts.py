"""What the tables add to Khronos's grammar, as Python: facts, instruction sets, extensions, requirements."""

from collections import defaultdict
from collections.abc import Iterator
from typing import TypeVar

from sqlalchemy import select
from sqlalchemy.orm import Session

from mapdb.db import schema
from mapdb.generate.python.source import literal
from mapdb.generate.writer import Writer, one_line

NOT_IN_CORE = "0xFFFFFF"
RESULT_KINDS = ("IdResultType", "IdResult")
Facts = dict[str | int, object]
Model = TypeVar("Model", bound=schema.Base)


def version_word(version: str | None) -> str:
    return "0x{:02X}{:02X}00".format(*map(int, version.split("."))) if version else NOT_IN_CORE


class FactsEmitter:
    def __init__(
        self, session: Session, kinds: dict[int, schema.GrammarKind], entries: dict[int, schema.GrammarEntry]
    ) -> None:
        self.session = session
        self.kinds = kinds
        self.entries = entries
        self.extensions = {each.id: each.name for each in session.scalars(select(schema.Extension))}

    def write(self, writer: Writer) -> None:
        for part in (self._write_facts, self._write_sets, self._write_extensions, self._write_requirements):
            writer.line()
            part(writer)

    def _number(self, entry_id: int | None) -> int | None:
        return None if entry_id is None else self.entries[entry_id].number

    def _write_facts(self, writer: Writer) -> None:
        by_kind = defaultdict(list)
        for entry_id, facts in sorted(self._facts().items(), key=lambda item: self.entries[item[0]].number):
            entry = self.entries[entry_id]
            if facts:
                by_kind[entry.kind_id].append(f"{entry.number}: {_source(facts)},  # {one_line(entry.name)}")
        writer.line("# By kind and number, what is known of an entry beyond its row.")
        with writer.block("FACTS: Final[dict[str, dict[int, dict[str, Any]]]] = {", "}"):
            for kind_id in sorted(by_kind):
                with writer.block(f"{literal(self.kinds[kind_id].name)}: {{", "},"):
                    writer.line(*by_kind[kind_id])

    def _facts(self) -> dict[int, Facts]:
        facts = {key: _stated(written_as=entry.written_as) for key, entry in self.entries.items()}
        for each in self.session.scalars(select(schema.Instruction)):
            facts[each.entry_id] |= _stated(
                called_as=each.called_as_id and self.entries[each.called_as_id].name,
                convergent=each.convergent,
                terminator=each.terminator,
                continued_by=self._number(each.continued_by_id),
                postfix=each.postfix,
                gives_bool=each.gives_bool,
                result_handle=self._number(each.result_handle_id),
                derives_handle=each.derives_handle,
                llvm_function=each.llvm_function,
            )
            if not each.callable:
                facts[each.entry_id]["callable"] = False
        for entry_id, operands in self._operand_facts():
            facts[entry_id]["operands"] = operands
        return facts

    def _operand_facts(self) -> Iterator[tuple[int, Facts]]:
        """By an operand's position after the result."""
        by_entry: dict[int, list[Facts]] = defaultdict(list)
        for each in self.session.scalars(select(schema.EntryOperand).order_by(schema.EntryOperand.position)):
            if self.kinds[each.kind_id].name not in RESULT_KINDS:
                stated = _stated(
                    unsigned=each.is_unsigned,
                    const=each.is_const,
                    boolean=each.is_bool,
                    pointee=each.pointee,
                    pointee_source=each.pointee_source,
                    handle=self._number(each.handle_id),
                )
                by_entry[each.entry_id].append(stated)
        for entry_id, operands in by_entry.items():
            if any(operands):
                yield entry_id, {position: facts for position, facts in enumerate(operands) if facts}

    def _write_sets(self, writer: Writer) -> None:
        sets = {each.kind_id: each for each in self.session.scalars(select(schema.InstructionSet))}
        extended = [each for each in sets.values() if each.use != "core"]
        extended.sort(key=lambda each: (self.kinds[each.kind_id].name != "OpenCL.std", each.kind_id))
        rows = []
        for each in extended:
            bases: list[int] = []
            while (base := sets[bases[0] if bases else each.kind_id].base_id) and base not in bases:
                bases.insert(0, base)
            row = (each.use, each.prefix or "", tuple(self.kinds[base].name for base in bases))
            rows.append(f"{literal(self.kinds[each.kind_id].name)}: {literal(row)}")
        writer.line("# The use, the prefix and the bases of each extended instruction set. OpenCL.std leads.")
        writer.listing("SETS: Final[dict[str, tuple[str, str, tuple[str, ...]]]] = {", rows, "}")
        aliases = self.session.scalars(select(schema.InstructionSetAlias))
        pairs = sorted(f"{literal(each.name)}: {literal(self.kinds[each.set_id].name)}" for each in aliases)
        writer.listing("SET_ALIASES: Final[dict[str, str]] = {", pairs, "}")

    def _write_extensions(self, writer: Writer) -> None:
        others, bases = defaultdict(list), defaultdict(list)
        for alias in self.session.scalars(select(schema.ExtensionAlias)):
            others[alias.extension_id].append(self.extensions[alias.alias_id])
        for base in self.session.scalars(select(schema.ExtensionBase)):
            bases[base.extension_id].append(self.extensions[base.base_id])
        writer.listing(
            "EXTENSIONS: Final[tuple[str, ...]] = (", map(literal, sorted(self.extensions.values())), ")"
        )
        writer.line("", "# The other names of each extension that has a file, and those that it builds on.")
        described = {
            self.extensions[key]: (tuple(sorted(others[key])), tuple(sorted(bases[key])))
            for key in self.session.scalars(select(schema.KernelExtension.extension_id))
        }
        rows = [f"{literal(name)}: {literal(described[name])}" for name in sorted(described)]
        writer.listing("KERNEL_EXTENSIONS: Final[dict[str, tuple[tuple[str, ...], ...]]] = {", rows, "}")

    def _write_requirements(self, writer: Writer) -> None:
        writer.line("# What `mapdb.spirv.conditions` reads.")
        with writer.block("REQUIREMENTS: Final[tuple[dict[str, Any], ...]] = (", ")"):
            for each in self.session.scalars(select(schema.Requirement).order_by(schema.Requirement.id)):
                with writer.block("{", "},"):
                    for key, value in self._requirement(each).items():
                        writer.line(f"{literal(key)}: {_source(value)},")

    def _requirement(self, requirement: schema.Requirement) -> Facts:
        def rows(model: type[Model]) -> list[Model]:
            return list(self.session.scalars(select(model).filter_by(requirement_id=requirement.id)))

        subjects = defaultdict(list)
        for entry in (self.entries[each.entry_id] for each in rows(schema.RequirementEntry)):
            subjects[self.kinds[entry.kind_id].name].append(entry.number)
        answers = defaultdict(list)
        for each in rows(schema.RequirementCondition):
            question = (each.is_exception, -1 if each.position is None else each.position, each.property)
            answers[question].append(each.number if each.entry_id is None else self._number(each.entry_id))
        conditions = [(*question, tuple(numbers)) for question, numbers in answers.items()]
        choices = rows(schema.RequirementChoice)
        return _stated(
            what=requirement.what,
            refusal=requirement.refusal,
            of={kind: tuple(sorted(numbers)) for kind, numbers in subjects.items()},
            when=tuple(condition[1:] for condition in conditions if not condition[0]),
            unless=tuple(condition[1:] for condition in conditions if condition[0]),
            capabilities=tuple(self._number(each.capability_id) for each in choices if each.capability_id),
            extensions=tuple(self.extensions[each.extension_id] for each in choices if each.extension_id),
            version=requirement.version and int(version_word(requirement.version), 0),
            where_allowed=requirement.where_allowed,
        )


def _stated(**facts: object) -> Facts:
    return {key: fact for key, fact in facts.items() if fact is not None and fact is not False and fact != ()}


def _source(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{literal(key)}: {_source(each)}" for key, each in value.items()) + "}"
    return literal(value)
