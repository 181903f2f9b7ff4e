"""Reads back what lets a module use each grammar entry that a rule names."""

from collections import defaultdict

from sqlalchemy import select
from sqlalchemy.orm import Session

from mapdb.db import schema


def entry_requirements(session: Session) -> dict[tuple[str, str], tuple[str | None, tuple[str, ...]]]:
    """By kind and name: the first version of SPIR-V that has it, and the extensions that provide it."""
    extensions: dict[int, list[str]] = defaultdict(list)
    provided = select(schema.EntryExtension.entry_id, schema.Extension.name).join(schema.Extension)
    for entry_id, name in session.execute(provided.order_by(schema.EntryExtension.position)):
        extensions[entry_id].append(name)
    through_capabilities: dict[int, list[str]] = defaultdict(list)
    for need in session.scalars(select(schema.EntryCapability).order_by(schema.EntryCapability.position)):
        through_capabilities[need.entry_id] += extensions[need.capability_id]
    entry = schema.GrammarEntry
    named = select(entry.id, schema.GrammarKind.name, entry.name, entry.version).join(schema.GrammarKind)
    found = {}
    for key, kind, name, version in session.execute(
        named.where(entry.id.in_(select(schema.RuleTerm.entry_id)))
    ):
        providers = extensions[key] or ([] if version else through_capabilities[key])
        # An operand's bit that nothing provides comes with its instruction, and asks for no more.
        found[kind, name] = (version if providers else version or "1.0", tuple(dict.fromkeys(providers)))
    return found
