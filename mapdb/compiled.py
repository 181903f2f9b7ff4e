"""Imports the modules of the compiled core, which `setup.py` puts in one library beside the package.

mypyc would give each module a small library of its own that leads there. Those are slow to build and to load.
"""

import os
import sys
from importlib.machinery import EXTENSION_SUFFIXES, ExtensionFileLoader, ModuleSpec

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType

_LIBRARY = "mapdb_core__mypyc"
_PATH = os.path.join(os.path.dirname(os.path.dirname(__file__)), _LIBRARY + EXTENSION_SUFFIXES[0])
_PACKAGES = ("mapdb.llvm.", "mapdb.mangling.", "mapdb.rules.", "mapdb.spirv.", "mapdb.translate.")


def _name_in_c(module: str) -> str:
    return module.replace(".", "___")


class _Importer:
    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name.startswith(_PACKAGES) and hasattr(__import__(_LIBRARY), f"init_{_name_in_c(name)}"):
            return ModuleSpec(name, _Loader(_name_in_c(name), _PATH), origin=_PATH)
        return None


class _Loader(ExtensionFileLoader):
    def create_module(self, spec: ModuleSpec) -> "ModuleType":
        """The library's function for it is found by its whole name, since the last parts are not unique."""
        module = super().create_module(ModuleSpec(self.name, self, origin=self.path))
        sys.modules.pop(self.name, None)
        return module


def use_compiled_core() -> None:
    """Without the library, the same modules are imported from their source."""
    if os.path.exists(_PATH):
        sys.meta_path.insert(0, _Importer())


def use_huge_pages() -> None:
    """It holds for the whole process from now on. `arenas.c` says why."""
    if os.path.exists(_PATH):
        loader = _Loader("mapdb_arenas", _PATH)
        loader.create_module(ModuleSpec(loader.name, loader))
