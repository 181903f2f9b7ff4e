"""Makes the rules and the grammar generated from users' tables importable."""

import marshal
import sys
from collections.abc import Sequence
from importlib.abc import Loader
from importlib.machinery import ModuleSpec
from types import ModuleType

from mapdb.cache import cached
from mapdb.hosting import lock_for
from mapdb.tables.sources import Sources


def rules_package(paths: Sequence[str]) -> str:
    """The name of the package that holds the shipped rules together with those of these tables."""
    sources = Sources(paths)
    package = f"_mapdb_rules_{sources.fingerprint()}"
    with lock_for(__name__):
        if package not in _finder.packages:
            stored = cached(f"{package}-{sys.implementation.cache_tag}", lambda: _compiled_rules(sources))
            _finder.packages[package] = marshal.loads(stored)
        if _finder not in sys.meta_path:
            sys.meta_path.append(_finder)
    return package


def _compiled_rules(sources: Sources) -> bytes:
    from sqlalchemy.orm import Session

    from mapdb.db.opening import open_current
    from mapdb.generate.python.grammar import GrammarEmitter
    from mapdb.generate.python.rules import rule_modules

    with Session(open_current(sources)) as session:
        modules = rule_modules(session) | {"_grammar.py": GrammarEmitter(session).rows().text()}
    # Each is marshalled by itself, so that a run unpacks only the chapters that it uses.
    return marshal.dumps({name: marshal.dumps(compile(text, name, "exec")) for name, text in modules.items()})


class _Finder:
    """Imports from memory, which also works where the cache cannot be written."""

    def __init__(self) -> None:
        self.packages: dict[str, dict[str, bytes]] = {}

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        package, _, module = name.partition(".")
        code = self.packages.get(package, {}).get(f"{module or '__init__'}.py")
        if code is None:
            return None
        return ModuleSpec(name, _Loader(), loader_state=code, is_package=not module)


class _Loader(Loader):
    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__ is not None
        exec(marshal.loads(module.__spec__.loader_state), vars(module))


_finder = _Finder()
