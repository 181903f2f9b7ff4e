"""Builds a database from the tables."""

import sqlite3

from sqlalchemy import StaticPool, create_engine

from mapdb.db.filling import fill
from mapdb.db.migrating import upgrade
from mapdb.tables.loading import load_tables
from mapdb.tables.sources import Sources


def database_image(sources: Sources) -> bytes:
    """The bytes of an SQLite file."""
    tables = load_tables(sources)
    database = sqlite3.connect(":memory:")
    try:
        database.execute("PRAGMA foreign_keys = ON")
        with create_engine("sqlite://", creator=lambda: database, poolclass=StaticPool).begin() as connection:
            upgrade(connection)
            fill(connection, tables)
        database.execute("ANALYZE")
        return database.serialize()
    finally:
        database.close()
