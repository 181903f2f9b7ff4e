"""Reads the database through its views, with sqlite3 alone: importing the ORM takes longer than a query."""

import json
import re
import sqlite3
from collections.abc import Callable, Iterable

from mapdb.db.opening import current_image
from mapdb.lookup.records import Binding, Correspondence, Entry
from mapdb.tables.sources import Sources

# Tests a column against a list that is bound as one parameter, through `listed`.
AMONG = "IN (SELECT value FROM json_each(?))"
# The columns of the view `overloads` that list what a call needs.
NEED_COLUMNS = ("capabilities", "extensions", "extensions_for_earlier_versions", "opencl_needs")


def listed(values: Iterable[object]) -> str:
    return json.dumps(list(values))


def escaped(text: str) -> str:
    """A name may hold bytes that are not UTF-8, which neither SQLite nor a report can."""
    return re.sub("[\ud800-\udfff]", lambda found: f"\\x{ord(found[0]) & 0xFF:02x}", text)


def split(names: str | None) -> tuple[str, ...]:
    """Of a view's column that lists names."""
    return tuple(names.split(", ")) if names else ()


class Store:
    def __init__(self, sources: Sources, announce: Callable[[], None] | None = None) -> None:
        self.sources = sources
        self.database = sqlite3.connect(":memory:")
        self.database.deserialize(current_image(sources, announce))
        self.database.row_factory = sqlite3.Row

    def close(self) -> None:
        self.database.close()

    def rows(self, sql: str, *values: object) -> list[sqlite3.Row]:
        texts = [escaped(value) if isinstance(value, str) else value for value in values]
        return self.database.execute(sql, texts).fetchall()

    def texts(self, sql: str, *values: object) -> list[str]:
        return [row[0] for row in self.rows(sql, *values)]

    def overloads(self, condition: str, *values: object) -> list[sqlite3.Row]:
        return self.rows(f"SELECT * FROM overloads WHERE {condition} ORDER BY id", *values)

    def entries(self, condition: str, *values: object) -> list[sqlite3.Row]:
        return self.rows(f"SELECT * FROM grammar WHERE {condition} ORDER BY id", *values)

    def correspondences(self, condition: str, *values: object) -> list[Correspondence]:
        columns = "name, about, key, nullif(value, ''), direction, file, line"
        sql = f"SELECT {columns} FROM correspondences WHERE {condition} ORDER BY file, line"
        return [Correspondence(*row) for row in self.rows(sql, *values)]

    def bindings(self, condition: str, *values: object) -> list[Binding]:
        columns = "site, name, llvm, spirv, entry, direction, effect, extension, file, line"
        sql = f"SELECT {columns} FROM bindings WHERE {condition} ORDER BY id"
        return [Binding(*row) for row in self.rows(sql, *values)]

    def builtin_names(self, prefix: str = "") -> list[str]:
        """With the names in OpenCL C's source of those that clang renames."""
        names = "SELECT name FROM builtin UNION SELECT key FROM correspondences WHERE name = 'lowered_names'"
        return [name for name in self.texts(names) if name.startswith(prefix)]


def entry_record(row: sqlite3.Row) -> Entry:
    return Entry(
        kind=row["kind"],
        name=row["name"],
        number=row["number"],
        operands=split(row["operands"]),
        spirv_version=row["spirv_version"],
        capabilities=split(row["capabilities"]),
        extensions=split(row["extensions"]),
        file=row["file"],
        line=row["line"],
    )
