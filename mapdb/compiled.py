"""Imports the translator from what `setup.py` compiled: one library, and one bundle of bytecode.

The library holds the core. mypyc would reach each of its modules through a small library of its own, and
those are slow to build and to load. The bundle holds the rest of what a translation imports, since looking
for a module's files and checking them takes Python five times as long as running a small one.
"""

import marshal
import os
import sys
from importlib.machinery import EXTENSION_SUFFIXES, ExtensionFileLoader, ModuleSpec, SourceFileLoader
from types import CodeType, ModuleType

_FOLDER = os.path.dirname(os.path.dirname(__file__))
_LIBRARY = "mapdb_core__mypyc"
_LIBRARY_PATH = os.path.join(_FOLDER, _LIBRARY + EXTENSION_SUFFIXES[0])
_CORE = ("mapdb.llvm.", "mapdb.mangling.", "mapdb.rules.", "mapdb.spirv.", "mapdb.translate.")
BUNDLE_PATH = os.path.join(_FOLDER, "mapdb", f"bundle.{sys.implementation.cache_tag}")


class _Finder:
    def __init__(self) -> None:
        # The bundle starts with this index: each module's source file, and the place and size of its code.
        self._index: dict[str, tuple[str, int, int]] = {}
        self._start = 0
        if os.path.exists(BUNDLE_PATH):
            with open(BUNDLE_PATH, "rb") as bundle:
                self._index = marshal.loads(marshal.load(bundle))
                self._start = bundle.tell()

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name in self._index:
            source, offset, size = self._index[name]
            loader = _BundleLoader(name, os.path.join(_FOLDER, source), self._start + offset, size)
            spec = ModuleSpec(name, loader, origin=loader.path)
            spec.has_location = True
            spec.cached = BUNDLE_PATH
            if source.endswith("__init__.py"):
                spec.submodule_search_locations = [os.path.dirname(loader.path)]
            return spec
        name_in_c = name.replace(".", "___")
        if name.startswith(_CORE) and hasattr(__import__(_LIBRARY), f"init_{name_in_c}"):
            return ModuleSpec(name, _LibraryLoader(name_in_c, _LIBRARY_PATH), origin=_LIBRARY_PATH)
        return None


class _BundleLoader(SourceFileLoader):
    def __init__(self, name: str, path: str, offset: int, size: int) -> None:
        super().__init__(name, path)
        self._offset = offset
        self._size = size

    def get_code(self, fullname: str) -> CodeType:
        with open(BUNDLE_PATH, "rb", buffering=0) as bundle:
            bundle.seek(self._offset)
            code: CodeType = marshal.loads(bundle.read(self._size))
        return code


class _LibraryLoader(ExtensionFileLoader):
    def create_module(self, spec: ModuleSpec) -> ModuleType:
        """The library's function for it is found by its whole name, since the last parts are not unique."""
        module = super().create_module(ModuleSpec(self.name, self, origin=self.path))
        sys.modules.pop(self.name, None)
        return module


def use_compiled_core() -> None:
    """Without the library, the same modules are imported from their source."""
    if os.path.exists(_LIBRARY_PATH):
        sys.meta_path.insert(0, _Finder())


def use_memory_freely() -> None:
    """It holds for the whole process from now on. `memory.c` says what it does."""
    if os.path.exists(_LIBRARY_PATH):
        loader = _LibraryLoader("mapdb_memory", _LIBRARY_PATH)
        loader.create_module(ModuleSpec(loader.name, loader))
