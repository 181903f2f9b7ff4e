"""Builds a database from the tables."""

import sqlite3

from sqlalchemy import StaticPool, create_engine

from mapdb.db import schema
from mapdb.db.migrating import upgrade
from mapdb.db.storing.batch import InsertBatch
from mapdb.db.storing.correspondences import store_correspondences
from mapdb.db.storing.dialects import store_dialects
from mapdb.db.storing.grammar import store_grammar
from mapdb.db.storing.rules import store_rows, store_sets_and_maps
from mapdb.tables.loading import Tables, load_tables
from mapdb.tables.sources import Sources
from mapdb.version import VERSION


def database_image(sources: Sources) -> bytes:
    """The bytes of an SQLite file."""
    tables = load_tables(sources)
    database = sqlite3.connect(":memory:")
    try:
        database.execute("PRAGMA foreign_keys = ON")
        with create_engine("sqlite://", creator=lambda: database, poolclass=StaticPool).begin() as connection:
            upgrade(connection)
            _rows_of(tables).insert(connection)
        database.execute("ANALYZE")
        return database.serialize()
    finally:
        database.close()


def _rows_of(tables: Tables) -> InsertBatch:
    batch = InsertBatch(tables)
    batch.add(schema.BuildInfo, key="mapdb", value=VERSION)
    store_grammar(batch)
    store_correspondences(batch)
    store_dialects(batch)
    store_sets_and_maps(batch)
    store_rows(batch)
    return batch
