"""Finds the table files. Light enough to import on every run."""

import os
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path

import mapdb.data
from mapdb import limits
from mapdb.errors import TableError
from mapdb.version import VERSION

SHIPPED = Path(mapdb.data.__file__).parent


class Sources:
    """The shipped tables, or a changed copy of them in `data`, and any users' tables on top."""

    def __init__(self, user_paths: Sequence[str | os.PathLike[str]] = (), data: Path = SHIPPED) -> None:
        self.data = data
        # Each maps the name that messages use to the file.
        self.shipped = {f"data/{path.relative_to(data).as_posix()}": path for path in _tables_in(data)}
        self.users = {str(path): path for given in user_paths for path in _tables_in(Path(given))}

    def fingerprint(self) -> str:
        """Changes whenever what is built from the tables could."""
        digest = sha256(VERSION.encode())
        for name, path in (self.shipped | self.users).items():
            try:
                with path.open("rb") as file:
                    content = file.read(limits.TABLE_BYTES + 1)
            except OSError as error:
                raise TableError(error.strerror or str(error), name) from None
            digest.update(os.fsencode(name) + b"\0" + sha256(content).digest())
        return digest.hexdigest()[:24]


def _tables_in(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    files = sorted(
        file for file in path.rglob("*") if file.suffix in (".yaml", ".yml") and file.name[0] != "."
    )
    if not files:
        raise TableError("the folder holds no .yaml files", str(path))
    return files
