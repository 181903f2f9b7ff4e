"""A whole translator as a package of its own: the hand-written steps beside freshly generated tables."""

import re
from importlib import import_module
from pathlib import Path

from sqlalchemy.orm import Session

from mapdb.generate.python.package import generated_package

PACKAGE = "mapdb_translator"
# By the package that they are in. None of them needs the database.
PARTS = {
    "mapdb": (
        *("compiled.py", "errors.py", "files.py", "hosting.py", "limits.py", "translation.py", "version.py"),
        *("devices", "llvm", "mangling", "rules", "spirv", "translate"),
        # For a device profile in YAML.
        *("tables/__init__.py", "tables/nodes.py"),
    ),
    "mapdb.cli": ("__init__.py", "spirv_main.py", "startup.py", "translator"),
}
OWN_MODULES = {
    "__init__.py": '''\
"""An LLVM IR <-> SPIR-V translator, written by `mapdb generate`. Run it with `python -m`."""

from mapdb.errors import InputError, LimitError, MapdbError, OptionError, UnsupportedError
from mapdb.translation import llvm_to_bitcode, spirv_to_binary, spirv_to_text, to_llvm, to_spirv

__all__ = [
    *("InputError", "LimitError", "MapdbError", "OptionError", "UnsupportedError"),
    *("llvm_to_bitcode", "spirv_to_binary", "spirv_to_text", "to_llvm", "to_spirv"),
]
''',
    "__main__.py": '''\
"""Takes the command line of mapdb-spirv."""

from mapdb.cli.spirv_main import main

main()
''',
    "user_tables.py": '''\
"""This translator's tables were fixed when it was generated."""

from mapdb.errors import OptionError


def rules_package(paths: list[str]) -> str:
    raise OptionError("a generated translator takes no further tables; pass them to `mapdb generate`")
''',
}


def translator_package(session: Session) -> dict[str, str]:
    """The text of each module, by its path in the package."""
    modules = dict(OWN_MODULES)
    for package, parts in PARTS.items():
        root = Path(str(import_module(package).__file__)).parent
        for part in parts:
            for path in sorted((root / part).rglob("*.py")) if (root / part).is_dir() else [root / part]:
                name = "/".join([*package.split(".")[1:], path.relative_to(root).as_posix()])
                modules[name] = path.read_text("utf-8")
    modules |= {f"generated/{name}": text for name, text in generated_package(session).items()}
    return {name: re.sub(r"\bmapdb(?=\.[a-z]| import )", PACKAGE, text) for name, text in modules.items()}
