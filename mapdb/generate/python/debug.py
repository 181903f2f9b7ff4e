"""The debug nodes, the rows that pair them with instructions, and the layouts of the debug sets."""

from collections import defaultdict

from sqlalchemy import select
from sqlalchemy.orm import Session

from mapdb.db import schema
from mapdb.generate.python.source import literal, new_module
from mapdb.generate.writer import Writer

FINAL = "from typing import Final"


def debug_modules(session: Session) -> dict[str, str]:
    rows = new_module("LLVM's debug nodes beside SPIR-V's instructions.", "data/debug and data/spirv", FINAL)
    _write_rows(rows, session)
    _write_layouts(rows, session)
    return {"debug_nodes.py": _nodes_module(session), "debug_rows.py": rows.text()}


def _nodes_module(session: Session) -> str:
    writer = new_module("The fields of LLVM's debug nodes.", "data/debug/nodes.yaml", FINAL)
    nodes = session.scalars(select(schema.DebugNode).order_by(schema.DebugNode.id)).all()
    later = (f"{literal(node.kind)}: {node.since}" for node in nodes if node.since)
    writer.listing("NODE_SINCE: Final[dict[str, int]] = {", later, "}")
    fields = defaultdict(list)
    query = select(schema.DebugField, schema.Correspondence.name).outerjoin(schema.Correspondence)
    for field, names in session.execute(query.order_by(schema.DebugField.id)):
        default, optional = field.default_number or 0, field.default_number is None
        row = field.name, field.type, default, optional, field.always_printed, field.since or 0
        fields[field.node_id].append(literal((*row, (names or "").upper())))
    writer.line("", "# Name, type, default, optional, always printed, first LLVM, table of names.")
    with writer.block(
        "FIELD_ROWS: Final[dict[str, list[tuple[str, str, int, bool, bool, int, str]]]] = {", "}"
    ):
        for node in nodes:
            writer.listing(f"{literal(node.kind)}: [", fields[node.id], "],")
    return writer.text()


def _write_rows(writer: Writer, session: Session) -> None:
    fields, operands, conditions = defaultdict(list), defaultdict(list), defaultdict(list)
    named = select(schema.DebugOperandField.operand_id, schema.DebugField.name).join(schema.DebugField)
    for operand_id, name in session.execute(named.order_by(schema.DebugOperandField.position)):
        fields[operand_id].append(name)
    for operand in session.scalars(select(schema.DebugOperand).order_by(schema.DebugOperand.id)):
        operands[operand.row_id].append(literal((operand.name, operand.form, tuple(fields[operand.id]))))
    for condition in session.scalars(select(schema.DebugCondition).order_by(schema.DebugCondition.id)):
        conditions[condition.row_id].append((condition.role, condition.name))
    entries = select(schema.DebugRowInstruction.row_id, schema.GrammarEntry.name).join(schema.GrammarEntry)
    instructions = dict(session.execute(entries).all())
    writer.line(
        "# Node, instruction, attached, conditions (role, name), operands (name, form, fields).",
        "Row = tuple[str, str, bool, tuple[tuple[str, str], ...], list[tuple[str, str, tuple[str, ...]]]]",
    )
    with writer.block("ROWS: Final[list[Row]] = [", "]"):
        rows = select(schema.DebugRow, schema.DebugNode.kind).join(schema.DebugNode)
        for row, kind in session.execute(rows.order_by(schema.DebugRow.id)):
            head = ", ".join(
                map(literal, (kind, instructions[row.id], row.attached, tuple(conditions[row.id])))
            )
            writer.line(f"# {row.name}")
            writer.listing(f"({head}, [", operands[row.id], "]),")


def _write_layouts(writer: Writer, session: Session) -> None:
    kinds = {kind.id: kind for kind in session.scalars(select(schema.GrammarKind))}
    sets = {
        each.kind_id: each for each in session.scalars(select(schema.InstructionSet).filter_by(use="debug"))
    }
    query = select(schema.GrammarEntry).where(schema.GrammarEntry.kind_id.in_(sets))
    entries = session.scalars(query.order_by(schema.GrammarEntry.number)).all()
    operands = defaultdict(list)
    listed = select(schema.EntryOperand).where(
        schema.EntryOperand.entry_id.in_([each.id for each in entries])
    )
    for operand in session.scalars(listed.order_by(schema.EntryOperand.position)):
        is_literal = kinds[operand.kind_id].category not in ("Id", "Composite")
        operands[operand.entry_id].append((operand.name, is_literal, operand.quantifier))
    writer.line(
        "",
        "# Each set's base, and its own instructions: number, and operands (name, is a literal, quantifier).",
        "Layout = tuple[int, tuple[tuple[str, bool, str], ...]]",
    )
    with writer.block("LAYOUTS: Final[dict[str, tuple[str, dict[str, Layout]]]] = {", "}"):
        for each in sorted(sets.values(), key=lambda each: kinds[each.kind_id].name):
            own = [entry for entry in entries if entry.kind_id == each.kind_id]
            layouts = (
                f"{literal(one.name)}: {literal((one.number, tuple(operands[one.id])))}" for one in own
            )
            base = kinds[each.base_id].name if each.base_id else ""
            writer.listing(f"{literal(kinds[each.kind_id].name)}: ({literal(base)}, {{", layouts, "}),")
