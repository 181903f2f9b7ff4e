"""The rules that lower vendors' builtins. An older database has only their correspondences."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

OPERATIONS = "'parameter', 'constant', 'lane', 'bitcast', 'call', 'image', 'sampler', 'paired'"


def key() -> sa.Column[int]:
    return sa.Column("id", sa.Integer(), primary_key=True)


def reference(name: str, table: str, nullable: bool = False, index: bool = False) -> sa.Column[int]:
    return sa.Column(name, sa.Integer(), sa.ForeignKey(f"{table}.id"), nullable=nullable, index=index)


def upgrade() -> None:
    create_vendors()
    create_rules()
    create_steps()


def create_vendors() -> None:
    op.create_table(
        "vendor",
        key(),
        sa.Column("name", sa.String(), nullable=False, unique=True),
        sa.Column("intrinsic_prefix", sa.String(), nullable=False),
    )
    op.create_table(
        "vendor_platform",
        key(),
        reference("vendor_id", "vendor"),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("generation", sa.Integer(), nullable=False),
        sa.UniqueConstraint("vendor_id", "name"),
    )
    op.create_table(
        "vendor_intrinsic",
        key(),
        reference("vendor_id", "vendor"),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("signature", sa.String(), nullable=False),
        reference("file_id", "source_file"),
        sa.Column("line", sa.Integer(), nullable=False),
        sa.UniqueConstraint("vendor_id", "name"),
    )


def create_rules() -> None:
    op.create_table(
        "vendor_rule",
        key(),
        reference("vendor_id", "vendor"),
        sa.Column("builtin", sa.String(), nullable=False, index=True),
        sa.Column("signature", sa.String(), nullable=False),
        *(sa.Column(name, sa.String()) for name in ("tree", "why", "mode")),
        reference("from_id", "vendor_platform", nullable=True),
        reference("before_id", "vendor_platform", nullable=True),
        sa.Column("override", sa.Boolean(), nullable=False),
        reference("file_id", "source_file"),
        sa.Column("line", sa.Integer(), nullable=False),
        sa.CheckConstraint("mode IN ('bindful', 'bindless')", name="mode"),
        sa.CheckConstraint("(tree IS NULL) != (why IS NULL)", name="tree"),
    )
    op.create_table(
        "vendor_link",
        key(),
        reference("rule_id", "vendor_rule", index=True),
        reference("builtin_id", "builtin", nullable=True),
        reference("entry_id", "grammar_entry", nullable=True),
        sa.CheckConstraint("(builtin_id IS NULL) != (entry_id IS NULL)", name="target"),
    )


def create_steps() -> None:
    op.create_table(
        "vendor_step",
        key(),
        reference("rule_id", "vendor_rule", index=True),
        sa.Column("operation", sa.String(), nullable=False),
        sa.Column("element", sa.String(), nullable=False),
        sa.Column("lanes", sa.Integer(), nullable=False),
        *(sa.Column(name, sa.String()) for name in ("detail", "name")),
        reference("intrinsic_id", "vendor_intrinsic", nullable=True),
        sa.CheckConstraint(f"operation IN ({OPERATIONS})", name="operation"),
        sa.CheckConstraint("(intrinsic_id IS NOT NULL) = (operation IN ('call', 'image'))", name="intrinsic"),
    )
    op.create_table(
        "vendor_step_input",
        key(),
        reference("step_id", "vendor_step"),
        sa.Column("role", sa.String(), nullable=False),
        reference("source_id", "vendor_step"),
        sa.CheckConstraint("role IN ('operand', 'suffix')", name="role"),
    )
