"""The user's cache, which holds what is built from the tables."""

import os
from collections.abc import Callable
from pathlib import Path
from zlib import crc32

from platformdirs import user_cache_path

from mapdb.errors import MapdbError
from mapdb.files import write_output
from mapdb.hosting import lock_for, tolerating

# The folder may hold other programs' files too, so each entry begins with this mark.
MARK = b"mapdb cache\n"
CHECKSUM_BYTES = 4
KEPT_ENTRIES = 16


def cache_folder() -> Path:
    return Path(os.environ.get("MAPDB_CACHE") or user_cache_path("mapdb"))


def cached(name: str, build: Callable[[], bytes]) -> bytes:
    """The entry of this name, built if it is missing or damaged. Where none can be kept, each run builds."""
    path = cache_folder() / f"mapdb-{name}.cache"
    # Threads that want the same entry wait for the first to build it.
    with lock_for(path.name):
        with tolerating(OSError):
            stored = path.read_bytes()
            content = stored[len(MARK) : -CHECKSUM_BYTES]
            if content and stored.startswith(MARK) and stored.endswith(_checksum(content)):
                return content
        content = build()
        with tolerating(OSError, MapdbError):
            path.parent.mkdir(parents=True, exist_ok=True)
            write_output(path, MARK + content + _checksum(content))
            _remove_oldest(path.parent)
        return content


def _remove_oldest(folder: Path) -> None:
    entries = [path for path in folder.glob("mapdb-*.cache") if _is_entry(path)]
    for old in sorted(entries, key=os.path.getmtime)[:-KEPT_ENTRIES]:
        old.unlink()


def _is_entry(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(MARK)) == MARK


def _checksum(content: bytes) -> bytes:
    return crc32(content).to_bytes(CHECKSUM_BYTES)
