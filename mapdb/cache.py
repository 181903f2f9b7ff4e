"""The user's cache, which holds what is built from the tables."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from zlib import crc32

from platformdirs import user_cache_path

from mapdb.errors import MapdbError
from mapdb.files import write_output

CHECKSUM_BYTES = 4
KEPT_ENTRIES = 16


def cache_folder() -> Path:
    return Path(os.environ.get("MAPDB_CACHE") or user_cache_path("mapdb"))


def cached(name: str, build: Callable[[], bytes]) -> bytes:
    """The entry of this name, built if it is missing or damaged. Where none can be kept, each run builds."""
    path = cache_folder() / f"{name}.cache"
    with suppress(OSError):
        stored = path.read_bytes()
        content = stored[:-CHECKSUM_BYTES]
        if content and stored[-CHECKSUM_BYTES:] == _checksum(content):
            return content
    content = build()
    with suppress(OSError, MapdbError):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_output(path, content + _checksum(content))
        for old in sorted(path.parent.glob("*.cache"), key=os.path.getmtime)[:-KEPT_ENTRIES]:
            old.unlink()
    return content


def _checksum(content: bytes) -> bytes:
    return crc32(content).to_bytes(CHECKSUM_BYTES)
