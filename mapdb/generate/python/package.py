"""The whole of `mapdb.generated`."""

from pathlib import Path

from sqlalchemy.orm import Session

from mapdb.generate.python.correspondences import correspondence_modules
from mapdb.generate.python.dialects import dialects_module, mangling_module
from mapdb.generate.python.grammar import GrammarEmitter
from mapdb.generate.python.rules import rules_package
from mapdb.generate.python.source import new_module

GENERATED = Path(__file__).parents[2] / "generated"


def generated_package(session: Session) -> dict[str, str]:
    """The text of each module, by its path in the package."""
    return {
        "__init__.py": new_module("The tables as Python.", "data").text(),
        **GrammarEmitter(session).modules(),
        **correspondence_modules(session),
        "dialects.py": dialects_module(session),
        "mangling.py": mangling_module(session),
        **{f"builtins/{name}": text for name, text in rules_package(session).items()},
    }


def stale_files(modules: dict[str, str], folder: Path) -> list[str]:
    """The files in `folder` that are missing, different or left over."""
    present = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*.py")}
    return sorted(
        name
        for name in modules.keys() | present.keys()
        if name not in present or present[name].read_text("utf-8") != modules.get(name)
    )


def update_folder(modules: dict[str, str], folder: Path) -> list[str]:
    """Makes `folder` hold just these modules, and names the files that changed."""
    stale = stale_files(modules, folder)
    for name in stale:
        if name in modules:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(modules[name].encode())
        else:
            (folder / name).unlink()
    return stale
