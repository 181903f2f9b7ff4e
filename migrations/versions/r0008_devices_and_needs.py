"""OpenCL's features, the rules for devices, and what each overload needs. An older database has none."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

VERSION = "version GLOB '[1-9].[0-9]'"


def key() -> sa.Column[int]:
    return sa.Column("id", sa.Integer(), primary_key=True)


def reference(name: str, table: str, nullable: bool = True, primary_key: bool = False) -> sa.Column[int]:
    return sa.Column(
        name, sa.Integer(), sa.ForeignKey(f"{table}.id"), nullable=nullable, primary_key=primary_key
    )


def place() -> list[sa.Column[int]]:
    return [
        reference("file_id", "source_file", nullable=False),
        sa.Column("line", sa.Integer(), nullable=False),
    ]


def upgrade() -> None:
    create_features()
    create_device_rules()
    create_needs()


def create_features() -> None:
    op.create_table(
        "opencl_feature",
        key(),
        sa.Column("name", sa.String(), nullable=False, unique=True),
        sa.Column("about", sa.String(), nullable=False),
        *(sa.Column(name, sa.String()) for name in ("since", "query", "bit")),
        reference("part_of_id", "opencl_feature"),
        sa.Column("spirv_only", sa.Boolean(), nullable=False),
        *place(),
        sa.CheckConstraint("bit IS NULL OR query IS NOT NULL", name="bit"),
    )
    op.create_table(
        "feature_version",
        reference("feature_id", "opencl_feature", nullable=False, primary_key=True),
        sa.Column("version", sa.String(), primary_key=True),
        sa.CheckConstraint(VERSION, name="version"),
    )


def create_device_rules() -> None:
    op.create_table("device_rule", key(), sa.Column("what", sa.String(), nullable=False), *place())
    op.create_table(
        "device_rule_trait",
        key(),
        reference("rule_id", "device_rule", nullable=False),
        sa.Column("trait", sa.String(), nullable=False),
        reference("entry_id", "grammar_entry"),
        reference("extension_id", "extension"),
        reference("set_id", "grammar_kind"),
        sa.Column("word", sa.String()),
        sa.CheckConstraint(
            "(entry_id IS NULL) + (extension_id IS NULL) + (set_id IS NULL) + (word IS NULL) = 3",
            name="value",
        ),
    )
    op.create_table(
        "device_rule_choice",
        key(),
        reference("rule_id", "device_rule", nullable=False),
        reference("feature_id", "opencl_feature"),
        sa.Column("version", sa.String()),
        sa.CheckConstraint("(feature_id IS NULL) != (version IS NULL)", name="choice"),
        sa.CheckConstraint(VERSION, name="version"),
    )
    op.create_index("ix_device_rule_choice_rule_id", "device_rule_choice", ["rule_id"])


def create_needs() -> None:
    op.create_table("need_set", key(), sa.Column("spirv_version", sa.String(), nullable=False))
    op.create_table(
        "need",
        reference("set_id", "need_set", nullable=False, primary_key=True),
        sa.Column("position", sa.Integer(), primary_key=True),
        reference("capability_id", "grammar_entry"),
        reference("extension_id", "extension"),
        reference("device_rule_id", "device_rule"),
        sa.Column("stands_in", sa.Boolean(), nullable=False),
        sa.CheckConstraint(
            "(capability_id IS NULL) + (extension_id IS NULL) + (device_rule_id IS NULL) = 2", name="one"
        ),
        sa.CheckConstraint("NOT stands_in OR extension_id IS NOT NULL", name="stands_in"),
    )
    with op.batch_alter_table("overload") as batch:
        batch.add_column(sa.Column("need_set_id", sa.Integer()))
        batch.create_foreign_key("fk_overload_need_set_id", "need_set", ["need_set_id"], ["id"])
        batch.create_index("ix_overload_need_set_id", ["need_set_id"])
