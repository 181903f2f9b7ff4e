"""How SPV-IR spells the instructions and builtin variables that programs name."""

from collections.abc import Iterable
from dataclasses import dataclass

from sqlalchemy import select
from sqlalchemy.orm import Session

from mapdb.db import schema
from mapdb.generate.programs.model import InstructionName

PREFIX = "__spirv_"


@dataclass(frozen=True, slots=True)
class Form:
    """`function` is the name that is written, without postfixes, and `names` has all that are read.

    The rest is as in the tables `instruction` and `entry_operand`. `operands` leaves out the result.
    """

    function: str
    names: tuple[str, ...]
    category: str
    postfix: str | None
    gives_bool: bool
    convergent: bool
    operands: tuple[schema.EntryOperand, ...]


def forms_of(session: Session, instructions: Iterable[InstructionName]) -> dict[InstructionName, Form]:
    kinds = {kind.name: kind.id for kind in session.scalars(select(schema.GrammarKind))}
    results = (kinds["IdResult"], kinds["IdResultType"])
    forms = {}
    for named in sorted(instructions):
        entry = session.scalars(
            select(schema.GrammarEntry).filter_by(kind_id=kinds[named.set], number=named.number)
        ).one()
        facts = session.get(schema.Instruction, entry.id)
        called = (
            session.get_one(schema.GrammarEntry, facts.called_as_id)
            if facts and facts.called_as_id
            else entry
        )
        aliases = session.scalars(select(schema.EntryAlias.name).filter_by(entry_id=entry.id))
        operands = (
            select(schema.EntryOperand).filter_by(entry_id=entry.id).order_by(schema.EntryOperand.position)
        )
        prefix = _prefix(session.get(schema.InstructionSet, entry.kind_id))
        forms[named] = Form(
            prefix + (called.written_as or called.name if facts else entry.name),
            tuple(prefix + name for name in sorted({entry.name, entry.written_as or entry.name, *aliases})),
            entry.category,
            facts.postfix if facts else None,
            facts is not None and facts.gives_bool,
            facts is not None and facts.convergent,
            tuple(each for each in session.scalars(operands) if each.kind_id not in results),
        )
    return forms


def _prefix(instruction_set: schema.InstructionSet | None) -> str:
    if instruction_set is None:
        return f"{PREFIX}BuiltIn"
    return f"{PREFIX}{instruction_set.prefix}_" if instruction_set.prefix else PREFIX
