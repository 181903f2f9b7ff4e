"""The layouts of bitcode's debug nodes gain tables."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

FORMS = (
    *("plain", "index", "optional", "ones_32", "ones_64", "trailing", "width", "words"),
    *("sized_words", "numbers", "references", "language", "authentication", "unused"),
)


def upgrade() -> None:
    op.create_table(
        "bitcode_record",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("kind", sa.String(), nullable=False, unique=True),
        sa.Column("code", sa.Integer(), nullable=False, unique=True),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("metadata_sizes", sa.Integer(), nullable=False),
        sa.Column("file_id", sa.Integer(), sa.ForeignKey("source_file.id"), nullable=False),
        sa.Column("line", sa.Integer(), nullable=False),
    )
    op.create_table(
        "bitcode_bit",
        sa.Column("record_id", sa.Integer(), sa.ForeignKey("bitcode_record.id"), primary_key=True),
        sa.Column("mask", sa.Integer(), primary_key=True),
        sa.Column("name", sa.String(), nullable=False),
    )
    op.create_table(
        "bitcode_field",
        sa.Column("record_id", sa.Integer(), sa.ForeignKey("bitcode_record.id"), primary_key=True),
        sa.Column("position", sa.Integer(), primary_key=True),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("form", sa.String(), nullable=False),
        sa.CheckConstraint(f"form IN {FORMS}", name="form"),
    )
