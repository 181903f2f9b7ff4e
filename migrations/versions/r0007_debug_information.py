"""LLVM's debug nodes gain tables, and so do the rows that pair them with SPIR-V's instructions."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

FIELD_TYPES = ("unsigned", "signed", "bool", "string", "metadata", "bound", "size", "enum", "flags")
ROLES = ("tag", "flag", "having", "given")


def _key() -> sa.Column[Any]:
    return sa.Column("id", sa.Integer(), primary_key=True)


def _text(name: str, unique: bool = False) -> sa.Column[Any]:
    return sa.Column(name, sa.String(), nullable=False, unique=unique)


def _reference(name: str, table: str, primary_key: bool = False) -> sa.Column[Any]:
    return sa.Column(
        name, sa.Integer(), sa.ForeignKey(f"{table}.id"), nullable=False, primary_key=primary_key
    )


def _place() -> list[sa.Column[Any]]:
    return [_reference("file_id", "source_file"), sa.Column("line", sa.Integer(), nullable=False)]


def upgrade() -> None:
    op.create_table("debug_node", _key(), _text("kind", True), sa.Column("since", sa.Integer()), *_place())
    op.create_table(
        "debug_field",
        _key(),
        _reference("node_id", "debug_node"),
        _text("name"),
        _text("type"),
        sa.Column("names_id", sa.Integer(), sa.ForeignKey("correspondence.id")),
        sa.Column("default_number", sa.Integer()),
        sa.Column("always_printed", sa.Boolean(), nullable=False),
        sa.Column("since", sa.Integer()),
        sa.UniqueConstraint("node_id", "name"),
        sa.CheckConstraint(f"type IN {FIELD_TYPES}", name="type"),
    )
    op.create_table(
        "debug_row",
        _key(),
        _text("name", True),
        _reference("node_id", "debug_node"),
        sa.Column("attached", sa.Boolean(), nullable=False),
        *_place(),
    )
    op.create_table(
        "debug_row_instruction",
        _reference("row_id", "debug_row", True),
        _reference("entry_id", "grammar_entry", True),
    )
    op.create_table(
        "debug_condition",
        _key(),
        _reference("row_id", "debug_row"),
        _text("role"),
        _text("name"),
        sa.CheckConstraint(f"role IN {ROLES}", name="role"),
    )
    op.create_table(
        "debug_operand",
        _key(),
        _reference("row_id", "debug_row"),
        _text("name"),
        _text("form"),
        sa.UniqueConstraint("row_id", "name"),
    )
    op.create_table(
        "debug_operand_field",
        _reference("operand_id", "debug_operand", True),
        sa.Column("position", sa.Integer(), primary_key=True),
        _reference("field_id", "debug_field"),
    )
