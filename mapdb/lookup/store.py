"""Reads the database through its views, with sqlite3 alone: importing the ORM takes longer than a query."""

import json
import sqlite3
from collections.abc import Callable, Iterable

from mapdb.db.opening import current_image
from mapdb.lookup.records import Binding, Correspondence, Entry
from mapdb.tables.sources import Sources

# Tests a column against a list that is bound as one parameter, through `listed`.
AMONG = "IN (SELECT value FROM json_each(?))"


def listed(values: Iterable[object]) -> str:
    return json.dumps(list(values))


class Store:
    def __init__(self, sources: Sources, announce: Callable[[], None] | None = None) -> None:
        self.database = sqlite3.connect(":memory:")
        self.database.deserialize(current_image(sources, announce))
        self.database.row_factory = sqlite3.Row

    def close(self) -> None:
        self.database.close()

    def rows(self, sql: str, *values: object) -> list[sqlite3.Row]:
        return self.database.execute(sql, values).fetchall()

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
    def split(column: str) -> tuple[str, ...]:
        return tuple(row[column].split(", ")) if row[column] else ()

    return Entry(
        kind=row["kind"],
        name=row["name"],
        number=row["number"],
        operands=split("operands"),
        spirv_version=row["spirv_version"],
        capabilities=split("capabilities"),
        extensions=split("extensions"),
        file=row["file"],
        line=row["line"],
    )
