"""Types, parameters and hooks become rows, and the rules and one-to-one tables gain their constraints."""

import re

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

SCALAR = r"void|bool|u?char|u?short|u?int|u?long|half|float|double|__bf16|\.\.\."
SPACES = ("private", "global", "constant", "local", "generic")
QUALIFIERS = r"(?P<const>const )?(?P<volatile>volatile )?(?P<space>[a-z]+|addrspace\(\d+\))"
# How schema 0001 spelt each kind of type. The first that fits is taken.
SPELLINGS = (
    ("scalar", SCALAR),
    ("vector", rf"(?P<element>{SCALAR})(?P<length>\d+)"),
    ("pointer", rf"(?P<element>.*\*){QUALIFIERS} \*"),
    ("pointer", rf"{QUALIFIERS} (?P<element>.*) \*"),
    ("block", r"(?P<element>.*?) \(\^\)\((?P<parameters>.*)\)"),
    ("array", r"(?P<element>.*)\[(?P<length>\d+)\]"),
    ("atomic", r"atomic_(?P<element>.*)"),
    ("named", r".*"),
)
ROLES = (
    *("instruction", "decoration", "parameter", "literal", "constant", "mask", "bit", "map"),
    *("primitive", "or", "any", "call"),
)
CHECKS = {
    "rule": {
        "direction": "direction IN ('both', 'forward', 'reverse')",
        "back_in": "back_in IN ('CL1.2', 'CL2.0')",
        "since": "since GLOB 'CL[1-9].[0-9]'",
        "back": "back IS NULL OR direction = 'reverse'",
    },
    "rule_term": {
        "role": f"role IN {ROLES}",
        "entry": "entry_id IS NOT NULL OR role NOT IN ('instruction', 'decoration')",
        "map": "(map_id IS NOT NULL) = (role = 'map')",
    },
    "overload": {"pointer_width": "pointer_width IN (32, 64)"},
    "dialect": {
        "opencl_handles": "opencl_handles IN ('struct', 'pointer', 'target')",
        "spv_ir_handles": "spv_ir_handles IN ('struct', 'pointer', 'target')",
    },
    "mangling_rule": {"category": "category IN ('syntax', 'scalars', 'names', 'images', 'access')"},
    "correspondence": {
        "key_kind": "(key_kind_id IS NULL) = (key_kind IN ('text', 'number'))",
        "value_kind": "(value_kind_id IS NULL) = (value_kind IN ('text', 'number'))",
    },
    "correspondence_pair": {"direction": "direction IN ('both', 'forward', 'reverse', 'member')"},
}


def upgrade() -> None:
    create_tables()
    unpack_overloads()
    unpack_hooks()
    add_reference("rule_term", "map_id", "value_map", "role = 'map' AND value_map.name = rule_term.name")
    for side in ("key", "value"):
        add_reference("correspondence", f"{side}_kind_id", "grammar_kind", f"grammar_kind.name = {side}_kind")
        kind = f"(SELECT {side}_kind_id FROM correspondence WHERE id = correspondence_id)"
        same_entry = f"kind_id = {kind} AND number = {side}_number"
        add_reference("correspondence_pair", f"{side}_entry_id", "grammar_entry", same_entry)
    for table, checks in CHECKS.items():
        with op.batch_alter_table(table) as batch:
            for name, condition in checks.items():
                batch.create_check_constraint(name, condition)


def create_tables() -> None:
    op.create_table(
        "type",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("spelling", sa.String(), nullable=False, unique=True),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("element_id", sa.Integer(), sa.ForeignKey("type.id")),
        sa.Column("length", sa.Integer()),
        sa.Column("address_space", sa.Integer()),
        sa.Column("is_const", sa.Boolean(), nullable=False),
        sa.Column("is_volatile", sa.Boolean(), nullable=False),
        sa.CheckConstraint(
            "kind IN ('scalar', 'named', 'vector', 'array', 'atomic', 'pointer', 'block')", name="kind"
        ),
        sa.CheckConstraint("(element_id IS NULL) = (kind IN ('scalar', 'named'))", name="element"),
        sa.CheckConstraint("(length IS NOT NULL) = (kind IN ('vector', 'array'))", name="length"),
        sa.CheckConstraint("(address_space IS NOT NULL) = (kind = 'pointer')", name="address_space"),
        sa.CheckConstraint("kind = 'pointer' OR NOT (is_const OR is_volatile)", name="qualifiers"),
    )
    op.create_table(
        "block_parameter",
        sa.Column("block_id", sa.Integer(), sa.ForeignKey("type.id"), primary_key=True),
        sa.Column("position", sa.Integer(), primary_key=True),
        sa.Column("type_id", sa.Integer(), sa.ForeignKey("type.id"), nullable=False),
    )
    op.create_table(
        "overload_parameter",
        sa.Column("overload_id", sa.Integer(), sa.ForeignKey("overload.id"), primary_key=True),
        sa.Column("position", sa.Integer(), primary_key=True),
        sa.Column("type_id", sa.Integer(), sa.ForeignKey("type.id"), nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "row_hook",
        sa.Column("row_id", sa.Integer(), sa.ForeignKey("table_row.id"), primary_key=True),
        sa.Column("position", sa.Integer(), primary_key=True),
        sa.Column("name", sa.String(), nullable=False),
    )


def add_reference(table: str, column: str, target: str, condition: str) -> None:
    """A foreign key to the row of `target` for which the condition holds."""
    with op.batch_alter_table(table) as batch:
        batch.add_column(sa.Column(column, sa.Integer()))
        batch.create_foreign_key(f"fk_{table}_{column}", target, [column], ["id"])
    op.execute(f"UPDATE {table} SET {column} = (SELECT {target}.id FROM {target} WHERE {condition})")


def unpack_hooks() -> None:
    run = op.get_bind().exec_driver_sql
    for row_id, hooks in run("SELECT id, hook FROM table_row WHERE hook IS NOT NULL").all():
        for position, name in enumerate(hooks.split(", ")):
            run("INSERT INTO row_hook VALUES (?, ?, ?)", (row_id, position, name))
    with op.batch_alter_table("table_row") as batch:
        batch.drop_column("hook")


def unpack_overloads() -> None:
    run = op.get_bind().exec_driver_sql
    known: dict[str, int] = {}
    parameters = []
    for overload_id, result, packed in run("SELECT id, result, parameters FROM overload").all():
        type_id(result, known)
        parameters += [(overload_id, at, type_id(each, known)) for at, each in enumerate(split(packed))]
    if parameters:
        run("INSERT INTO overload_parameter VALUES (?, ?, ?)", parameters)
    add_reference("overload", "result_id", "type", "spelling = result")
    with op.batch_alter_table("overload") as batch:
        batch.alter_column("result_id", nullable=False)
        batch.drop_column("result")
        batch.drop_column("parameters")


def split(parameters: str) -> list[str]:
    """At the commas that are outside a block's own parameters."""
    found: list[str] = []
    for piece in parameters.split(", ") if parameters else ():
        if found and found[-1].count("(") > found[-1].count(")"):
            found[-1] += f", {piece}"
        else:
            found.append(piece)
    return found


def type_id(spelling: str, known: dict[str, int]) -> int:
    if spelling not in known:
        kind, parts = next(
            (kind, match.groupdict()) for kind, form in SPELLINGS if (match := re.fullmatch(form, spelling))
        )
        element = type_id(parts["element"], known) if "element" in parts else None
        parameters = [type_id(each, known) for each in split(parts.get("parameters", ""))]
        space = space_number(parts["space"]) if kind == "pointer" else None
        qualifiers = bool(parts.get("const")), bool(parts.get("volatile"))
        known[spelling] = len(known) + 1
        row = (known[spelling], spelling, kind, element, parts.get("length"), space, *qualifiers)
        run = op.get_bind().exec_driver_sql
        run("INSERT INTO type VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row)
        for position, parameter in enumerate(parameters):
            run("INSERT INTO block_parameter VALUES (?, ?, ?)", (known[spelling], position, parameter))
    return known[spelling]


def space_number(name: str) -> int:
    return SPACES.index(name) if name in SPACES else int(name.removeprefix("addrspace(").removesuffix(")"))
