"""Finds the table files. Light enough to import on every run."""

import os
from collections.abc import Sequence
from hashlib import sha256
from importlib import import_module
from pathlib import Path

from mapdb import limits
from mapdb.errors import TableError

SHIPPED = Path(str(import_module("mapdb.data").__file__)).parent
BUILDING_PACKAGES = ("db", "generate/programs", "generate/python", "mangling", "rules", "tables")


class Sources:
    """The shipped tables, or a changed copy of them in `data`, and any users' tables on top."""

    def __init__(self, user_paths: Sequence[str | os.PathLike[str]] = (), data: Path = SHIPPED) -> None:
        self.data = data
        # Each maps the name that messages use to the file.
        self.shipped = {f"data/{path.relative_to(data).as_posix()}": path for path in _tables_in(data)}
        self.users = {str(path): path for given in user_paths for path in _tables_in(Path(given))}

    def fingerprint(self) -> str:
        """Changes whenever what is built from the tables could."""
        digest = sha256(repr(_code_stamps()).encode())
        for name, path in (self.shipped | self.users).items():
            try:
                with path.open("rb") as file:
                    content = file.read(limits.TABLE_BYTES + 1)
            except OSError as error:
                raise TableError(error.strerror or str(error), name) from None
            digest.update(os.fsencode(name) + b"\0" + sha256(content).digest())
        return digest.hexdigest()[:24]


def _code_stamps() -> list[tuple[int, int]]:
    """These change with the code that builds from the tables, even where its version number does not."""
    package = Path(__file__).parents[1]
    folders = [package / name for name in BUILDING_PACKAGES] + [SHIPPED.parent / "migrations"]
    stats = [path.stat() for folder in folders for path in sorted(folder.rglob("*.py"))]
    return [(stat.st_size, stat.st_mtime_ns) for stat in stats]


def _tables_in(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    files = sorted(
        file for file in path.rglob("*") if file.suffix in (".yaml", ".yml") and file.name[0] != "."
    )
    if not files:
        raise TableError("the folder holds no .yaml files", str(path))
    return files
