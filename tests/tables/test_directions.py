"""`mapdb query` shows the directions that a correspondence declares, so each must really be taken."""

import re

from mapdb.generated import dwarf
from mapdb.llvm.debug_fields import NODE_FIELDS
from mapdb.tables.loading import load_tables
from mapdb.tables.sources import Sources
from support import tools

# They document what other programs do, and only `mapdb query` reads them.
FOR_LOOKING_UP = {"host_extensions", "lowered_names", "opencl_builtins", "spirv_instructions"}


def names_in_written_code():
    paths = [path for folder in ("mapdb", "cli") for path in (tools.ROOT / folder).rglob("*.py")]
    texts = [
        path.read_text("utf-8") for path in paths if "generated" not in path.relative_to(tools.ROOT).parts
    ]
    return set(re.findall(r"\w+", " ".join(texts)))


def tables_of_debug_fields():
    """A field of a debug node names its table in the data."""
    fields = [field for of_kind in NODE_FIELDS.values() for field in of_kind.values()]
    used = {id(table) for field in fields for table in (field.numbers, field.names)}
    return {name for name, table in vars(dwarf).items() if id(table) in used}


def declared_directions(table):
    """The names under which the generated code holds them."""
    directions = {pair.direction for pair in table.pairs}
    if directions - {"reverse"} and table.name not in FOR_LOOKING_UP:
        yield table.name.upper()
    if directions & {"both", "reverse"}:
        yield f"{table.name.upper()}_BACK"


def test_every_declared_direction_is_read():
    tables = load_tables(Sources()).correspondences
    declared = {
        name for table in tables if "bitcode" not in str(table.place) for name in declared_directions(table)
    }
    assert len(declared) > 50
    assert sorted(declared - names_in_written_code() - tables_of_debug_fields()) == []
