"""Extensions, instruction sets, instructions and requirements gain tables of their own."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

ENTRY = "grammar_entry.id"
PAIRS = "correspondence_pair JOIN correspondence ON correspondence.id = correspondence_id"
CHECKS = {
    "grammar_kind": {
        "category": "category IN ('Instructions', 'ValueEnum', 'BitEnum', 'Id', 'Literal', 'Composite')"
    },
    "entry_operand": {
        "quantifier": "quantifier IN ('', '?', '*')",
        "pointee": "pointee IN "
        "('char', 'int', 'half', 'handle', 'type_of', 'lane_of', 'ints_like', 'pointee_of')",
        "handle": "pointee != 'handle' OR handle_id IS NOT NULL",
    },
}
PROPERTIES = (
    *("value", "constant", "width", "lanes", "type", "scalar"),
    *("made_by", "made_by_function", "encoding", "storage"),
)


def upgrade() -> None:
    op.add_column("grammar_entry", sa.Column("written_as", sa.String()))
    with op.batch_alter_table("entry_operand") as batch:
        for name in ("is_unsigned", "is_const", "is_bool"):
            batch.add_column(sa.Column(name, sa.Boolean(), nullable=False, server_default="0"))
        batch.add_column(sa.Column("pointee", sa.String()))
        batch.add_column(sa.Column("pointee_source", sa.Integer()))
        batch.add_column(sa.Column("handle_id", sa.Integer()))
        batch.create_foreign_key("fk_entry_operand_handle_id", "grammar_entry", ["handle_id"], ["id"])
    for table, checks in CHECKS.items():
        with op.batch_alter_table(table) as batch:
            for name, condition in checks.items():
                batch.create_check_constraint(name, condition)
    create_extension_tables()
    create_instruction_tables()
    create_requirement_tables()
    fill_extensions()
    fill_instructions()


def key(name: str, target: str) -> sa.Column[Any]:
    return sa.Column(name, sa.Integer(), sa.ForeignKey(target), primary_key=True)


def reference(name: str, target: str, nullable: bool = False) -> sa.Column[Any]:
    return sa.Column(name, sa.Integer(), sa.ForeignKey(target), nullable=nullable)


def flag(name: str) -> sa.Column[Any]:
    return sa.Column(name, sa.Boolean(), nullable=False)


def place() -> list[sa.Column[Any]]:
    return [reference("file_id", "source_file.id"), sa.Column("line", sa.Integer(), nullable=False)]


def create_extension_tables() -> None:
    described = "kernel_extension.extension_id"
    about = sa.Column("about", sa.String(), nullable=False)
    op.create_table("kernel_extension", key("extension_id", "extension.id"), about, *place())
    op.create_table("extension_alias", key("alias_id", "extension.id"), reference("extension_id", described))
    op.create_table("extension_base", key("extension_id", described), key("base_id", described))


def create_instruction_tables() -> None:
    op.create_table(
        "instruction_set",
        key("kind_id", "grammar_kind.id"),
        sa.Column("use", sa.String(), nullable=False),
        sa.Column("prefix", sa.String(), unique=True),
        reference("base_id", "grammar_kind.id", True),
        sa.CheckConstraint("use IN ('core', 'computing', 'debug', 'auxiliary')", name="use"),
    )
    op.create_table(
        "instruction_set_alias",
        sa.Column("name", sa.String(), primary_key=True),
        reference("set_id", "instruction_set.kind_id"),
    )
    op.create_table(
        "instruction",
        key("entry_id", ENTRY),
        reference("set_id", "instruction_set.kind_id"),
        *map(flag, ("convergent", "callable", "terminator", "gives_bool", "derives_handle")),
        *(reference(name, ENTRY, True) for name in ("continued_by_id", "called_as_id", "result_handle_id")),
        sa.Column("postfix", sa.String()),
        sa.Column("llvm_function", sa.String()),
        sa.CheckConstraint(
            "postfix IN ('result', 'unsigned_result', 'storage', 'access', 'dimensions')", name="postfix"
        ),
        sa.CheckConstraint("NOT (gives_bool AND result_handle_id IS NOT NULL)", name="result"),
        sa.CheckConstraint("NOT derives_handle OR result_handle_id IS NOT NULL", name="derives_handle"),
    )


def create_requirement_tables() -> None:
    op.create_table(
        "requirement",
        sa.Column("id", sa.Integer(), primary_key=True),
        *(sa.Column(name, sa.String()) for name in ("what", "version", "refusal")),
        flag("where_allowed"),
        *place(),
        sa.CheckConstraint("version GLOB '1.[0-9]'", name="version"),
        sa.CheckConstraint("what IS NOT NULL OR refusal IS NOT NULL", name="what"),
    )
    op.create_table("requirement_entry", key("requirement_id", "requirement.id"), key("entry_id", ENTRY))
    op.create_table(
        "requirement_choice",
        sa.Column("id", sa.Integer(), primary_key=True),
        reference("requirement_id", "requirement.id"),
        reference("capability_id", ENTRY, True),
        reference("extension_id", "extension.id", True),
        sa.CheckConstraint("(capability_id IS NULL) != (extension_id IS NULL)", name="choice"),
    )
    op.create_table(
        "requirement_condition",
        sa.Column("id", sa.Integer(), primary_key=True),
        reference("requirement_id", "requirement.id"),
        flag("is_exception"),
        sa.Column("position", sa.Integer()),
        sa.Column("property", sa.String(), nullable=False),
        sa.Column("number", sa.Integer()),
        reference("entry_id", ENTRY, True),
        sa.CheckConstraint(f"property IN {PROPERTIES}", name="property"),
        sa.CheckConstraint("(number IS NULL) != (entry_id IS NULL)", name="answer"),
    )


def fill_extensions() -> None:
    """Earlier schemas listed the extensions for kernels in one-to-one tables, which stay as they are."""
    listed = f"FROM {PAIRS} WHERE correspondence.name = 'kernel_extensions'"
    op.execute(f"INSERT OR IGNORE INTO extension (name) SELECT key {listed}")
    op.execute(
        "INSERT INTO kernel_extension (extension_id, about, file_id, line) "
        f"SELECT (SELECT id FROM extension WHERE name = key), '', file_id, correspondence_pair.line {listed}"
    )
    op.execute(
        "INSERT INTO extension_base (extension_id, base_id) "
        "SELECT (SELECT id FROM extension WHERE name = key), (SELECT id FROM extension WHERE name = value) "
        f"FROM {PAIRS} WHERE correspondence.name = 'base_extensions'"
    )


def fill_instructions() -> None:
    def listed(table: str, column: str = "key_entry_id", subject: str = "entry.id") -> str:
        return f"{subject} IN (SELECT {column} FROM {PAIRS} WHERE correspondence.name = '{table}')"

    def paired(*tables: str) -> str:
        names = ", ".join(map(repr, tables))
        chosen = f"correspondence.name IN ({names}) AND key_entry_id = entry.id"
        return f"(SELECT value_entry_id FROM {PAIRS} WHERE {chosen})"

    op.execute(
        "INSERT INTO instruction_set (kind_id, use, prefix) "
        "SELECT id, iif(name = 'Op', 'core', 'computing'), iif(name = 'OpenCL.std', 'ocl', NULL) "
        "FROM grammar_kind WHERE category = 'Instructions'"
    )
    columns = {
        "entry_id": "entry.id",
        "set_id": "entry.kind_id",
        "convergent": listed("convergent_instructions")
        + " OR category IN ('Barrier', 'Group', 'Non-Uniform')",
        "callable": listed("callable_constants")
        + " OR NOT "
        + listed("structural_classes", "key", "category"),
        "terminator": listed("terminators"),
        "gives_bool": listed("boolean_results")
        + " OR (category = 'Relational_and_Logical' AND name != 'Select')",
        "derives_handle": listed("derived_handles"),
        "continued_by_id": paired("continuations"),
        "result_handle_id": paired("handle_results", "derived_handles"),
    }
    op.execute(
        f"INSERT INTO instruction ({', '.join(columns)}) SELECT {', '.join(columns.values())} "
        "FROM grammar_entry AS entry JOIN instruction_set USING (kind_id)"
    )
