"""What `mapdb generate` writes for each target."""

import json
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy.orm import Session

from mapdb.generate.extension_list import extension_list
from mapdb.generate.python.package import generated_package
from mapdb.generate.python.translator import PACKAGE, translator_package
from mapdb.tables.json_schema import table_schema

OWN_CODE = Path(__file__).parents[1] / "generated"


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
    match target:
        case "python":
            return Output(folder / PACKAGE, translator_package(session), "*.py")
        case "schema":
            return Output(folder, {"tables.schema.json": _json(table_schema())})
        case "markdown":
            return Output(folder, {"extensions.md": extension_list(session)})
    return _output_using_translator(target, session, folder)


def _output_using_translator(target: str, session: Session, folder: Path) -> Output:
    """These import the translator, which needs the code that the Python target may be about to write."""
    from mapdb.generate.cpp import cpp_header
    from mapdb.generate.llvm_helpers import llvm_helpers
    from mapdb.generate.mapping import whole_mapping
    from mapdb.generate.mapping_schema import mapping_schema
    from mapdb.generate.plugin.package import CHAPTERS, plugin_project

    match target:
        case "pass":
            return Output(folder, plugin_project(session), CHAPTERS)
        case "cpp":
            return Output(folder, {"mapdb.hpp": cpp_header(whole_mapping(session))})
        case "llvm":
            return Output(folder, {"switch_helpers.ll": llvm_helpers(session)})
    files = {"mapping.json": whole_mapping(session), "mapping.schema.json": mapping_schema()}
    return Output(folder, {name: _json(data) for name, data in files.items()})


def _json(data: object) -> str:
    return json.dumps(data, indent=1) + "\n"
