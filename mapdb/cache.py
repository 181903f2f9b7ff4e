"""The user's cache, which holds what is built from the tables."""

import os
from pathlib import Path

from platformdirs import user_cache_path


def cache_folder() -> Path:
    """It may not exist, and may not be writable."""
    return Path(os.environ.get("MAPDB_CACHE") or user_cache_path("mapdb"))
