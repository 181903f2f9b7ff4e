"""What `mapdb generate` writes for each target."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy.orm import Session

from mapdb.generate.cpp import cpp_header
from mapdb.generate.extension_list import extension_list
from mapdb.generate.mapping import Json, whole_mapping
from mapdb.generate.python.package import generated_package
from mapdb.generate.python.translator import PACKAGE, translator_package
from mapdb.tables.json_schema import table_schema

OWN_CODE = Path(__file__).parents[1] / "generated"
SINGLE_FILES: dict[str, tuple[str, Callable[[Session], str]]] = {
    "cpp": ("mapdb.hpp", lambda session: cpp_header(whole_mapping(session))),
    "llvm": ("switch_helpers.ll", lambda session: _llvm_helpers(session)),
    "json": ("mapping.json", lambda session: _json(whole_mapping(session))),
    "schema": ("tables.schema.json", lambda _: _json(table_schema())),
    "markdown": ("extensions.md", extension_list),
}


@dataclass(frozen=True, slots=True)
class Output:
    folder: Path
    files: dict[str, str]
    # A glob of the files in the folder that are the generator's to remove.
    owned: str = ""


def output_of(target: str, session: Session, folder: Path | None) -> Output:
    """With no folder, the Python target is mapdb's own generated code."""
    if folder is None:
        return Output(OWN_CODE, generated_package(session), "*.py")
    if target == "python":
        return Output(folder / PACKAGE, translator_package(session), "*.py")
    if target == "pass":
        # It needs the generated code that another target writes.
        from mapdb.generate.plugin.package import CHAPTERS, plugin_project

        return Output(folder, plugin_project(session), CHAPTERS)
    name, emit = SINGLE_FILES[target]
    return Output(folder, {name: emit(session)})


def _llvm_helpers(session: Session) -> str:
    # It prints with the LLVM model, which needs the generated code that another target writes.
    from mapdb.generate.llvm_helpers import llvm_helpers

    return llvm_helpers(session)


def _json(data: Json) -> str:
    return json.dumps(data, indent=1) + "\n"
