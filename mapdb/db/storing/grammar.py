"""Copies the SPIR-V grammar into the database, with its extensions and requirements."""

from mapdb.db import schema
from mapdb.db.storing.batch import InsertBatch
from mapdb.tables.grammar import CORE, Entry, Kind
from mapdb.tables.requirements import Requirement


def store_grammar(batch: InsertBatch) -> None:
    grammar = batch.tables.grammar
    kinds = batch.kinds = {
        name: batch.add(schema.GrammarKind, name=name, category=grammar[name].category) for name in grammar
    }
    entries = [entry for kind in grammar.values() for entry in kind.entries]
    _store_extensions(batch, entries)
    for entry in entries:
        batch.entries[entry.kind, entry.name] = batch.add(
            schema.GrammarEntry,
            entry.place,
            kind_id=kinds[entry.kind],
            name=entry.name,
            number=entry.number,
            category=entry.category,
            version=entry.version or None,
            written_as=entry.written_as or None,
        )
    for entry in entries:
        _store_operands(batch, entry)
        _store_names_and_needs(batch, entry)
    for kind in grammar.values():
        for position, base in enumerate(kind.bases):
            batch.add(schema.KindBase, kind_id=kinds[kind.name], position=position, base_id=kinds[base])
        if kind.category == "Instructions":
            _store_instruction_set(batch, kind)
    for requirement in batch.tables.additions.requirements:
        _store_requirement(batch, requirement)


def _id_of(batch: InsertBatch, entry: Entry | None) -> int | None:
    return None if entry is None else batch.entries[entry.kind, entry.name]


def _store_extensions(batch: InsertBatch, entries: list[Entry]) -> None:
    described = batch.tables.additions.extensions
    names = {name for entry in entries for name in entry.extensions}
    names |= {name for extension in described for name in (extension.name, *extension.other_names)}
    ids = batch.extensions = {name: batch.add(schema.Extension, name=name) for name in sorted(names)}
    for extension in described:
        extension_id = ids[extension.name]
        batch.add(schema.KernelExtension, extension.place, extension_id=extension_id, about=extension.about)
        for name in extension.other_names:
            batch.add(schema.ExtensionAlias, alias_id=ids[name], extension_id=extension_id)
        for name in dict.fromkeys(extension.builds_on):
            batch.add(schema.ExtensionBase, extension_id=extension_id, base_id=ids[name])


def _store_operands(batch: InsertBatch, entry: Entry) -> None:
    for position, operand in enumerate(entry.operands):
        batch.add(
            schema.EntryOperand,
            entry_id=_id_of(batch, entry),
            position=position,
            kind_id=batch.kinds[operand.kind],
            quantifier=operand.quantifier,
            name=operand.name,
            is_unsigned=operand.unsigned,
            is_const=operand.const,
            is_bool=operand.boolean,
            pointee=operand.pointee or None,
            pointee_source=operand.pointee_source,
            handle_id=_id_of(batch, operand.handle),
        )


def _store_names_and_needs(batch: InsertBatch, entry: Entry) -> None:
    entry_id = _id_of(batch, entry)
    for alias in entry.aliases:
        batch.add(schema.EntryAlias, entry_id=entry_id, name=alias)
    for position, name in enumerate(entry.capabilities):
        capability = _id_of(batch, batch.tables.grammar["Capability"].entry(name))
        batch.add(schema.EntryCapability, entry_id=entry_id, position=position, capability_id=capability)
    for position, name in enumerate(entry.extensions):
        extension = batch.extensions[name]
        batch.add(schema.EntryExtension, entry_id=entry_id, position=position, extension_id=extension)


def _store_instruction_set(batch: InsertBatch, kind: Kind) -> None:
    set_id = batch.kinds[kind.name]
    described = batch.tables.additions.instruction_sets.get(kind.name)
    batch.add(
        schema.InstructionSet,
        kind_id=set_id,
        use=described.use if described else "core" if kind.name == CORE else "auxiliary",
        prefix=(described and described.prefix) or None,
        base_id=described and batch.kinds.get(described.builds_on),
    )
    for name in described.other_names if described else ():
        batch.add(schema.InstructionSetAlias, name=name, set_id=set_id)
    for entry in kind.entries:
        facts = entry.facts
        batch.add(
            schema.Instruction,
            entry_id=_id_of(batch, entry),
            set_id=set_id,
            convergent=bool(facts.convergent),
            callable=facts.callable is not False,
            terminator=facts.terminator,
            continued_by_id=_id_of(batch, facts.continued_by),
            called_as_id=_id_of(batch, facts.called_as),
            postfix=facts.postfix or None,
            gives_bool=bool(facts.gives_bool),
            result_handle_id=_id_of(batch, facts.result_handle),
            derives_handle=facts.derives_handle,
            llvm_function=facts.llvm_function or None,
        )


def _store_requirement(batch: InsertBatch, requirement: Requirement) -> None:
    row = batch.add(
        schema.Requirement,
        requirement.place,
        what=requirement.what or None,
        version=requirement.version or None,
        where_allowed=requirement.where_allowed,
        refusal=requirement.refusal or None,
    )
    for entry in requirement.entries:
        batch.add(schema.RequirementEntry, requirement_id=row, entry_id=_id_of(batch, entry))
    choices = [(_id_of(batch, each), None) for each in requirement.capabilities]
    for capability, extension in [*choices, *((None, batch.extensions[x]) for x in requirement.extensions)]:
        batch.add(
            schema.RequirementChoice, requirement_id=row, capability_id=capability, extension_id=extension
        )
    for condition in requirement.conditions:
        for answer in condition.answers:
            batch.add(
                schema.RequirementCondition,
                requirement_id=row,
                is_exception=condition.is_exception,
                position=condition.position,
                property=condition.property,
                number=answer if isinstance(answer, int) else None,
                entry_id=None if isinstance(answer, int) else _id_of(batch, answer),
            )
