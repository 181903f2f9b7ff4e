"""Image types get a table. An older database keeps them among its correspondences."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "image_type",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("name", sa.String(), nullable=False, unique=True),
        sa.Column("dim_id", sa.Integer(), sa.ForeignKey("grammar_entry.id"), nullable=False),
        *(sa.Column(name, sa.Boolean(), nullable=False) for name in ("depth", "arrayed", "multisampled")),
        *(
            sa.Column(f"{name}_lanes", sa.Integer(), nullable=False)
            for name in ("coordinate", "gradient", "size")
        ),
        sa.Column("file_id", sa.Integer(), sa.ForeignKey("source_file.id"), nullable=False),
        sa.Column("line", sa.Integer(), nullable=False),
    )
