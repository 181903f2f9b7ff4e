"""Builds a database from the tables."""

import sqlite3

from sqlalchemy import Connection, StaticPool, create_engine

from mapdb.db import schema
from mapdb.db.opening import REVISION
from mapdb.db.storing.batch import InsertBatch
from mapdb.db.storing.bindings import store_bindings
from mapdb.db.storing.bitcode import store_node_records
from mapdb.db.storing.correspondences import store_correspondences
from mapdb.db.storing.debug import store_debug_tables
from mapdb.db.storing.dialects import store_dialects
from mapdb.db.storing.environment import store_environment
from mapdb.db.storing.grammar import store_grammar
from mapdb.db.storing.rules import store_rows, store_sets_and_maps
from mapdb.db.storing.types import store_images
from mapdb.db.storing.vendors import store_vendors
from mapdb.db.views import create_views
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
            create_schema(connection)
            _rows_of(tables).insert(connection)
        database.execute("ANALYZE")
        return database.serialize()
    finally:
        database.close()


def create_schema(connection: Connection) -> None:
    """Straight from the models, which is quicker than every migration in turn. A test holds the two equal."""
    schema.Base.metadata.create_all(connection)
    create_views(connection)
    connection.exec_driver_sql("CREATE TABLE alembic_version (version_num VARCHAR(32) NOT NULL PRIMARY KEY)")
    connection.exec_driver_sql("INSERT INTO alembic_version VALUES (?)", (REVISION,))


def _rows_of(tables: Tables) -> InsertBatch:
    batch = InsertBatch(tables)
    batch.add(schema.BuildInfo, key="mapdb", value=VERSION)
    store_grammar(batch)
    store_correspondences(batch)
    store_bindings(batch)
    store_debug_tables(batch)
    store_dialects(batch)
    store_node_records(batch)
    store_images(batch)
    store_environment(batch)
    store_sets_and_maps(batch)
    store_rows(batch)
    store_vendors(batch)
    return batch
