"""The first schema."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "build_info",
        sa.Column("key", sa.String(), nullable=False),
        sa.Column("value", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("key", name=op.f("pk_build_info")),
    )
    op.create_table(
        "builtin",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_builtin")),
        sa.UniqueConstraint("name", name=op.f("uq_builtin_name")),
    )
    op.create_table(
        "chapter",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("title", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_chapter")),
        sa.UniqueConstraint("title", name=op.f("uq_chapter_title")),
    )
    op.create_table(
        "extension",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_extension")),
        sa.UniqueConstraint("name", name=op.f("uq_extension_name")),
    )
    op.create_table(
        "grammar_kind",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("category", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_grammar_kind")),
        sa.UniqueConstraint("name", name=op.f("uq_grammar_kind_name")),
    )
    op.create_table(
        "source_file",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("path", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_source_file")),
        sa.UniqueConstraint("path", name=op.f("uq_source_file_path")),
    )
    op.create_table(
        "correspondence",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("about", sa.String(), nullable=False),
        sa.Column("key_kind", sa.String(), nullable=False),
        sa.Column("value_kind", sa.String(), nullable=True),
        sa.Column("file_id", sa.Integer(), nullable=False),
        sa.Column("line", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["file_id"], ["source_file.id"], name=op.f("fk_correspondence_file_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_correspondence")),
        sa.UniqueConstraint("file_id", "name", name=op.f("uq_correspondence_file_id")),
    )
    op.create_table(
        "dialect",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("llvm", sa.Integer(), nullable=False),
        sa.Column("typed_pointers", sa.Boolean(), nullable=False),
        sa.Column("opencl_handles", sa.String(), nullable=False),
        sa.Column("spv_ir_handles", sa.String(), nullable=False),
        sa.Column("is_default", sa.Boolean(), nullable=False),
        sa.Column("file_id", sa.Integer(), nullable=False),
        sa.Column("line", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["file_id"], ["source_file.id"], name=op.f("fk_dialect_file_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_dialect")),
        sa.UniqueConstraint("name", name=op.f("uq_dialect_name")),
    )
    op.create_table(
        "grammar_entry",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("kind_id", sa.Integer(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("category", sa.String(), nullable=False),
        sa.Column("version", sa.String(), nullable=True),
        sa.Column("file_id", sa.Integer(), nullable=False),
        sa.Column("line", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["file_id"], ["source_file.id"], name=op.f("fk_grammar_entry_file_id")),
        sa.ForeignKeyConstraint(["kind_id"], ["grammar_kind.id"], name=op.f("fk_grammar_entry_kind_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_grammar_entry")),
        sa.UniqueConstraint("kind_id", "number", name=op.f("uq_grammar_entry_kind_id")),
    )
    op.create_index(op.f("ix_grammar_entry_name"), "grammar_entry", ["name"], unique=False)
    op.create_table(
        "kept_import",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("chapter_id", sa.Integer(), nullable=False),
        sa.Column("names", sa.String(), nullable=False),
        sa.Column("extension", sa.String(), nullable=True),
        sa.Column("why", sa.String(), nullable=False),
        sa.Column("file_id", sa.Integer(), nullable=False),
        sa.Column("line", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["chapter_id"], ["chapter.id"], name=op.f("fk_kept_import_chapter_id")),
        sa.ForeignKeyConstraint(["file_id"], ["source_file.id"], name=op.f("fk_kept_import_file_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_kept_import")),
    )
    op.create_table(
        "kind_base",
        sa.Column("kind_id", sa.Integer(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("base_id", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["base_id"], ["grammar_kind.id"], name=op.f("fk_kind_base_base_id")),
        sa.ForeignKeyConstraint(["kind_id"], ["grammar_kind.id"], name=op.f("fk_kind_base_kind_id")),
        sa.PrimaryKeyConstraint("kind_id", "position", name=op.f("pk_kind_base")),
    )
    op.create_table(
        "table_row",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("chapter_id", sa.Integer(), nullable=False),
        sa.Column("signature", sa.String(), nullable=False),
        sa.Column("tree", sa.String(), nullable=False),
        sa.Column("mangled", sa.Boolean(), nullable=False),
        sa.Column("override", sa.Boolean(), nullable=False),
        sa.Column("hook", sa.String(), nullable=True),
        sa.Column("why", sa.String(), nullable=True),
        sa.Column("file_id", sa.Integer(), nullable=False),
        sa.Column("line", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["chapter_id"], ["chapter.id"], name=op.f("fk_table_row_chapter_id")),
        sa.ForeignKeyConstraint(["file_id"], ["source_file.id"], name=op.f("fk_table_row_file_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_table_row")),
    )
    op.create_table(
        "type_set",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("file_id", sa.Integer(), nullable=False),
        sa.Column("line", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["file_id"], ["source_file.id"], name=op.f("fk_type_set_file_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_type_set")),
        sa.UniqueConstraint("name", name=op.f("uq_type_set_name")),
    )
    op.create_table(
        "value_map",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("is_mask", sa.Boolean(), nullable=False),
        sa.Column("kind_id", sa.Integer(), nullable=False),
        sa.Column("helper", sa.String(), nullable=False),
        sa.Column("field", sa.Integer(), nullable=True),
        sa.Column("file_id", sa.Integer(), nullable=False),
        sa.Column("line", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["file_id"], ["source_file.id"], name=op.f("fk_value_map_file_id")),
        sa.ForeignKeyConstraint(["kind_id"], ["grammar_kind.id"], name=op.f("fk_value_map_kind_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_value_map")),
        sa.UniqueConstraint("name", name=op.f("uq_value_map_name")),
    )
    op.create_table(
        "correspondence_pair",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("correspondence_id", sa.Integer(), nullable=False),
        sa.Column("line", sa.Integer(), nullable=False),
        sa.Column("direction", sa.String(), nullable=False),
        sa.Column("key", sa.String(), nullable=False),
        sa.Column("key_number", sa.Integer(), nullable=True),
        sa.Column("value", sa.String(), nullable=False),
        sa.Column("value_number", sa.Integer(), nullable=True),
        sa.ForeignKeyConstraint(
            ["correspondence_id"],
            ["correspondence.id"],
            name=op.f("fk_correspondence_pair_correspondence_id"),
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_correspondence_pair")),
    )
    op.create_index(
        op.f("ix_correspondence_pair_correspondence_id"),
        "correspondence_pair",
        ["correspondence_id"],
        unique=False,
    )
    op.create_index(op.f("ix_correspondence_pair_key"), "correspondence_pair", ["key"], unique=False)
    op.create_index(op.f("ix_correspondence_pair_value"), "correspondence_pair", ["value"], unique=False)
    op.create_table(
        "entry_alias",
        sa.Column("entry_id", sa.Integer(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(["entry_id"], ["grammar_entry.id"], name=op.f("fk_entry_alias_entry_id")),
        sa.PrimaryKeyConstraint("entry_id", "name", name=op.f("pk_entry_alias")),
    )
    op.create_index(op.f("ix_entry_alias_name"), "entry_alias", ["name"], unique=False)
    op.create_table(
        "entry_capability",
        sa.Column("entry_id", sa.Integer(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("capability_id", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["capability_id"], ["grammar_entry.id"], name=op.f("fk_entry_capability_capability_id")
        ),
        sa.ForeignKeyConstraint(
            ["entry_id"], ["grammar_entry.id"], name=op.f("fk_entry_capability_entry_id")
        ),
        sa.PrimaryKeyConstraint("entry_id", "position", name=op.f("pk_entry_capability")),
    )
    op.create_index(
        op.f("ix_entry_capability_capability_id"), "entry_capability", ["capability_id"], unique=False
    )
    op.create_table(
        "entry_extension",
        sa.Column("entry_id", sa.Integer(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("extension_id", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["entry_id"], ["grammar_entry.id"], name=op.f("fk_entry_extension_entry_id")),
        sa.ForeignKeyConstraint(
            ["extension_id"], ["extension.id"], name=op.f("fk_entry_extension_extension_id")
        ),
        sa.PrimaryKeyConstraint("entry_id", "position", name=op.f("pk_entry_extension")),
    )
    op.create_index(
        op.f("ix_entry_extension_extension_id"), "entry_extension", ["extension_id"], unique=False
    )
    op.create_table(
        "entry_operand",
        sa.Column("entry_id", sa.Integer(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("kind_id", sa.Integer(), nullable=False),
        sa.Column("quantifier", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(["entry_id"], ["grammar_entry.id"], name=op.f("fk_entry_operand_entry_id")),
        sa.ForeignKeyConstraint(["kind_id"], ["grammar_kind.id"], name=op.f("fk_entry_operand_kind_id")),
        sa.PrimaryKeyConstraint("entry_id", "position", name=op.f("pk_entry_operand")),
    )
    op.create_table(
        "mangling_rule",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("dialect_id", sa.Integer(), nullable=True),
        sa.Column("category", sa.String(), nullable=False),
        sa.Column("subject", sa.String(), nullable=False),
        sa.Column("code", sa.String(), nullable=False),
        sa.Column("file_id", sa.Integer(), nullable=False),
        sa.Column("line", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["dialect_id"], ["dialect.id"], name=op.f("fk_mangling_rule_dialect_id")),
        sa.ForeignKeyConstraint(["file_id"], ["source_file.id"], name=op.f("fk_mangling_rule_file_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_mangling_rule")),
    )
    op.create_table(
        "map_value",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("map_id", sa.Integer(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("spirv_number", sa.Integer(), nullable=False),
        sa.Column("entry_id", sa.Integer(), nullable=True),
        sa.Column("comes_back", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["entry_id"], ["grammar_entry.id"], name=op.f("fk_map_value_entry_id")),
        sa.ForeignKeyConstraint(["map_id"], ["value_map.id"], name=op.f("fk_map_value_map_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_map_value")),
    )
    op.create_index(op.f("ix_map_value_map_id"), "map_value", ["map_id"], unique=False)
    op.create_table(
        "rule",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("row_id", sa.Integer(), nullable=False),
        sa.Column("signature", sa.String(), nullable=False),
        sa.Column("tree", sa.String(), nullable=False),
        sa.Column("back", sa.String(), nullable=True),
        sa.Column("condition", sa.String(), nullable=True),
        sa.Column("direction", sa.String(), nullable=False),
        sa.Column("back_in", sa.String(), nullable=True),
        sa.Column("warning", sa.String(), nullable=True),
        sa.Column("section", sa.String(), nullable=True),
        sa.Column("since", sa.String(), nullable=True),
        sa.Column("extension", sa.String(), nullable=True),
        sa.ForeignKeyConstraint(["row_id"], ["table_row.id"], name=op.f("fk_rule_row_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_rule")),
    )
    op.create_index(op.f("ix_rule_row_id"), "rule", ["row_id"], unique=False)
    op.create_table(
        "type_set_member",
        sa.Column("set_id", sa.Integer(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("member", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(["set_id"], ["type_set.id"], name=op.f("fk_type_set_member_set_id")),
        sa.PrimaryKeyConstraint("set_id", "position", name=op.f("pk_type_set_member")),
    )
    op.create_table(
        "overload",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("builtin_id", sa.Integer(), nullable=False),
        sa.Column("rule_id", sa.Integer(), nullable=False),
        sa.Column("result", sa.String(), nullable=False),
        sa.Column("parameters", sa.String(), nullable=False),
        sa.Column("pointer_width", sa.Integer(), nullable=True),
        sa.Column("symbol", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(["builtin_id"], ["builtin.id"], name=op.f("fk_overload_builtin_id")),
        sa.ForeignKeyConstraint(["rule_id"], ["rule.id"], name=op.f("fk_overload_rule_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_overload")),
    )
    op.create_index(op.f("ix_overload_builtin_id"), "overload", ["builtin_id"], unique=False)
    op.create_index(op.f("ix_overload_rule_id"), "overload", ["rule_id"], unique=False)
    op.create_index(op.f("ix_overload_symbol"), "overload", ["symbol"], unique=False)
    op.create_table(
        "rule_term",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("rule_id", sa.Integer(), nullable=False),
        sa.Column("parent_id", sa.Integer(), nullable=True),
        sa.Column("in_back", sa.Boolean(), nullable=False),
        sa.Column("role", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("type", sa.String(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=True),
        sa.Column("entry_id", sa.Integer(), nullable=True),
        sa.ForeignKeyConstraint(["entry_id"], ["grammar_entry.id"], name=op.f("fk_rule_term_entry_id")),
        sa.ForeignKeyConstraint(["parent_id"], ["rule_term.id"], name=op.f("fk_rule_term_parent_id")),
        sa.ForeignKeyConstraint(["rule_id"], ["rule.id"], name=op.f("fk_rule_term_rule_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_rule_term")),
    )
    op.create_index(op.f("ix_rule_term_entry_id"), "rule_term", ["entry_id"], unique=False)
    op.create_index(op.f("ix_rule_term_rule_id"), "rule_term", ["rule_id"], unique=False)
    op.create_table(
        "rule_variable",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("rule_id", sa.Integer(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("value", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(["rule_id"], ["rule.id"], name=op.f("fk_rule_variable_rule_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_rule_variable")),
    )
    op.create_index(op.f("ix_rule_variable_rule_id"), "rule_variable", ["rule_id"], unique=False)
