"""Copies the debug nodes and their rows into the database."""

from mapdb.db import schema
from mapdb.db.storing.batch import InsertBatch
from mapdb.tables.debug import DebugRow


def store_debug_tables(batch: InsertBatch) -> None:
    stored = zip(batch.tables.correspondences, batch.rows[schema.Correspondence.__tablename__], strict=True)
    tables = {table.place: row["id"] for table, row in stored}
    nodes: dict[str, int] = {}
    fields: dict[tuple[str, str], int] = {}
    for kind, node in batch.tables.debug.nodes.items():
        nodes[kind] = batch.add(schema.DebugNode, node.place, kind=kind, since=node.since)
        for field in node.fields.values():
            fields[kind, field.name] = batch.add(
                schema.DebugField,
                node_id=nodes[kind],
                name=field.name,
                type=field.type,
                names_id=field.names and tables[field.names.place],
                default_number=field.default,
                always_printed=field.always,
                since=field.since,
            )
    for row in batch.tables.debug.rows:
        _store_row(batch, row, nodes[row.node.kind], fields)


def _store_row(batch: InsertBatch, row: DebugRow, node_id: int, fields: dict[tuple[str, str], int]) -> None:
    row_id = batch.add(schema.DebugRow, row.place, name=row.name, node_id=node_id, attached=row.attached)
    for entry in row.entries:
        batch.add(schema.DebugRowInstruction, row_id=row_id, entry_id=batch.entries[entry.kind, entry.name])
    conditions = [("tag", tag) for tag in row.tags] + [("having", field.name) for field in row.having]
    for role, name in [*conditions, ("flag", row.flag), ("given", row.given)]:
        if name:
            batch.add(schema.DebugCondition, row_id=row_id, role=role, name=name)
    for operand in row.operands:
        operand_id = batch.add(schema.DebugOperand, row_id=row_id, name=operand.name, form=operand.form)
        for position, field in enumerate(operand.fields):
            field_id = fields[row.node.kind, field.name]
            batch.add(schema.DebugOperandField, operand_id=operand_id, position=position, field_id=field_id)
