"""LLVM bindings gain tables. A saved database keeps its one-to-one tables of them as they are."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

SITES = (
    *("kernel_metadata", "function_metadata", "argument_metadata", "global_metadata"),
    *("instruction_metadata", "loop_metadata", "kernel_attribute", "function_attribute"),
    *("argument_attribute", "result_attribute", "global_attribute", "call_attribute"),
    *("annotation", "value_annotation", "intrinsic", "listed"),
)
ROLES = (
    *("variable", "rest", "field", "number", "boolean", "text"),
    *("decimal", "enumerant", "node", "pointee", "vector_type", "wide"),
)
BINDING_CHECKS = {
    "site": f"site IN {SITES}",
    "direction": "direction IN ('both', 'forward', 'reverse')",
    "effect": "effect IN ('hint', 'meaning')",
    "applies_to": "applies_to IN ('integer', 'pointer')",
    "quiet": "effect = 'hint' OR NOT quiet",
    "entry": "(entry_id IS NULL) = (spirv IS NULL)",
    "back_with": "back_with_id IS NULL OR direction != 'forward'",
}
OPERAND_CHECKS = {
    "role": f"role IN {ROLES}",
    "variable": "(variable IS NULL) = (role IN ('number', 'boolean', 'text', 'field'))",
    "number": "number IS NOT NULL OR role NOT IN ('number', 'boolean', 'field')",
    "mask": "(mask IS NOT NULL) = (role = 'field')",
    "text": "(text IS NOT NULL) = (role = 'text')",
}


def upgrade() -> None:
    op.create_table(
        "llvm_binding",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("site", sa.String(), nullable=False),
        sa.Column("entry_id", sa.Integer(), sa.ForeignKey("grammar_entry.id"), index=True),
        sa.Column("llvm", sa.String(), nullable=False),
        sa.Column("spirv", sa.String()),
        sa.Column("direction", sa.String(), nullable=False),
        sa.Column("effect", sa.String(), nullable=False),
        sa.Column("quiet", sa.Boolean(), nullable=False),
        sa.Column("applies_to", sa.String()),
        sa.Column("back_with_id", sa.Integer(), sa.ForeignKey("grammar_entry.id")),
        sa.Column("extension_id", sa.Integer(), sa.ForeignKey("extension.id")),
        sa.Column("file_id", sa.Integer(), sa.ForeignKey("source_file.id"), nullable=False),
        sa.Column("line", sa.Integer(), nullable=False),
        *checks("llvm_binding", BINDING_CHECKS),
    )
    op.create_table(
        "binding_name",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("binding_id", sa.Integer(), sa.ForeignKey("llvm_binding.id"), nullable=False, index=True),
        sa.Column("name", sa.String(), nullable=False, index=True),
    )
    op.create_table(
        "binding_operand",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("binding_id", sa.Integer(), sa.ForeignKey("llvm_binding.id"), nullable=False, index=True),
        sa.Column("name_id", sa.Integer(), sa.ForeignKey("binding_name.id")),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("role", sa.String(), nullable=False),
        sa.Column("variable", sa.String()),
        sa.Column("number", sa.Integer()),
        sa.Column("mask", sa.Integer()),
        sa.Column("text", sa.String()),
        *checks("binding_operand", OPERAND_CHECKS),
    )


def checks(table: str, conditions: dict[str, str]) -> list[sa.CheckConstraint]:
    return [sa.CheckConstraint(sql, name=op.f(f"ck_{table}_{name}")) for name, sql in conditions.items()]
