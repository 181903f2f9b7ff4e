"""Brings a folder in line with generated files."""

from pathlib import Path

from mapdb.compiled import BUNDLE_PATH
from mapdb.errors import MapdbError
from mapdb.files import write_output


def stale_files(files: dict[str, str], folder: Path, owned: str = "") -> list[str]:
    """Those that are missing or different, and any left over that match the glob `owned`."""
    present = {path.relative_to(folder).as_posix() for path in folder.rglob(owned)} if owned else set()
    changed = {name for name, text in files.items() if not _holds(folder / name, text)}
    return sorted(changed | (present - files.keys()))


def _holds(path: Path, text: str) -> bool:
    return path.is_file() and path.read_text("utf-8", "replace") == text


def update_folder(files: dict[str, str], folder: Path, owned: str = "") -> list[str]:
    """Names the files that changed."""
    try:
        stale = stale_files(files, folder, owned)
        if stale and folder == Path(BUNDLE_PATH).with_name("generated"):
            # It holds the code that is being replaced.
            Path(BUNDLE_PATH).unlink(missing_ok=True)
        for name in stale:
            if name in files:
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                write_output(folder / name, files[name])
            else:
                (folder / name).unlink()
    except OSError as error:
        raise MapdbError(f"cannot write it: {error.strerror}", str(error.filename)) from None
    return stale
