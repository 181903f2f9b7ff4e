"""Gathers rows and numbers them, so that each table takes one bulk insert."""

from collections import defaultdict

from sqlalchemy import Connection

from mapdb.db import schema
from mapdb.tables.environment import DeviceRule
from mapdb.tables.loading import Tables
from mapdb.tables.nodes import Place


class InsertBatch:
    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.rows: dict[str, list[dict[str, object]]] = defaultdict(list)
        self.files = {path: self.add(schema.SourceFile, path=path) for path in tables.files}
        self.kinds: dict[str, int] = {}
        self.extensions: dict[str, int] = {}
        # By kind and name.
        self.entries: dict[tuple[str, str], int] = {}
        self.device_rules: dict[DeviceRule, int] = {}
        self.builtins: dict[str, int] = {}
        self.maps: dict[str, int] = {}
        # By spelling.
        self.types: dict[str, int] = {}

    def add(self, model: type[schema.Base], place: Place | None = None, **columns: object) -> int:
        """Gives the row's id."""
        rows = self.rows[model.__tablename__]
        if place is not None:
            columns |= {"file_id": self.files[place.file], "line": place.line}
        if hasattr(model, "id"):
            columns["id"] = len(rows) + 1
        rows.append(columns)
        return len(rows)

    def insert(self, connection: Connection) -> None:
        for table in schema.Base.metadata.sorted_tables:
            if self.rows[table.name]:
                connection.execute(table.insert(), self.rows[table.name])
