"""Opens the cached database or a saved one.

Either is read into memory, so nothing that a query does can change the file, and no other process can
change it under a query.
"""

import os
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from zlib import crc32

from sqlalchemy import Engine, StaticPool, create_engine

from mapdb.cache import cache_folder
from mapdb.errors import DatabaseError, MapdbError
from mapdb.files import read_input, write_output
from mapdb.tables.sources import Sources
from mapdb.version import VERSION

# The newest migration. A test holds the two equal, which spares most runs from importing Alembic.
REVISION = "0001"
CHECKSUM_BYTES = 4
KEPT_IN_CACHE = 8


def current_image(sources: Sources, announce: Callable[[], None] | None = None) -> bytes:
    """The database of these tables as bytes, from the cache. `announce` is called before a build."""
    path = cache_folder() / f"{sources.fingerprint()}-{REVISION}.cache"
    with suppress(OSError):
        stored = path.read_bytes()
        image = stored[:-CHECKSUM_BYTES]
        if image and stored[-CHECKSUM_BYTES:] == _checksum(image):
            return image
    from mapdb.db.building import database_image

    if announce is not None:
        announce()
    image = database_image(sources)
    # With no cache to write to, each run builds its own.
    with suppress(OSError, MapdbError):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_output(str(path), image + _checksum(image))
        for old in sorted(path.parent.glob("*.cache"), key=os.path.getmtime)[:-KEPT_IN_CACHE]:
            old.unlink()
    return image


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
            cause = f"mapdb {release} saved it in schema {revision}, and this is mapdb {VERSION} with schema {REVISION}"
            raise DatabaseError(f"{cause}; upgrade mapdb to read it", str(path))
        with engine.begin() as connection:
            upgrade(connection)
    return engine


def _checksum(image: bytes) -> bytes:
    return crc32(image).to_bytes(CHECKSUM_BYTES)


def _connected(image: bytes) -> sqlite3.Connection:
    database = sqlite3.connect(":memory:", check_same_thread=False)
    database.deserialize(image)
    return database


def _engine(database: sqlite3.Connection) -> Engine:
    return create_engine("sqlite://", creator=lambda: database, poolclass=StaticPool)
