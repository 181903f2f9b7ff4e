"""Opens the cached database or a saved one.

Either is read into memory, so nothing that a query does can change the file, and no other process can
change it under a query.
"""

from __future__ import annotations

import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from mapdb.cache import cached
from mapdb.errors import DatabaseError
from mapdb.files import read_input
from mapdb.tables.sources import Sources
from mapdb.version import VERSION

if TYPE_CHECKING:
    from sqlalchemy import Engine

# The newest migration. A test holds the two equal, which spares most runs from importing Alembic.
REVISION = "0009"


def current_image(sources: Sources, announce: Callable[[], None] | None = None) -> bytes:
    """The database of these tables as bytes, from the cache. `announce` is called before a build."""

    def build() -> bytes:
        from mapdb.db.building import database_image

        if announce is not None:
            announce()
        return database_image(sources)

    return cached(f"database-{sources.fingerprint()}", build)


def open_current(sources: Sources, announce: Callable[[], None] | None = None) -> Engine:
    return _engine(_connected(current_image(sources, announce)))


def open_saved(path: str | Path) -> Engine:
    """A database that `mapdb build` saved, in the current schema. The file stays as it is."""
    try:
        database = _connected(read_input(str(path)) or b"empty")
        if database.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("it is damaged")
        (revision,) = database.execute("SELECT max(version_num) FROM alembic_version").fetchone()
        (release,) = database.execute("SELECT max(value) FROM build_info WHERE key = 'mapdb'").fetchone()
    except sqlite3.DatabaseError as error:
        raise DatabaseError(f"not a database that `mapdb build` saved: {error}", str(path)) from None
    engine = _engine(database)
    if revision != REVISION:
        from mapdb.db.migrating import known_revisions, upgrade

        if revision not in known_revisions():
            cause = f"mapdb {release} saved it in schema {revision}, and mapdb {VERSION} has {REVISION}"
            raise DatabaseError(f"{cause}; upgrade mapdb to read it", str(path))
        with engine.begin() as connection:
            upgrade(connection)
    return engine


def _connected(image: bytes) -> sqlite3.Connection:
    database = sqlite3.connect(":memory:", check_same_thread=False)
    database.deserialize(image)
    return database


def _engine(database: sqlite3.Connection) -> Engine:
    # A query needs only `current_image`, and this import would double its time.
    from sqlalchemy import StaticPool, create_engine

    return create_engine("sqlite://", creator=lambda: database, poolclass=StaticPool)
