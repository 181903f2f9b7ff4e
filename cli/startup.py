"""Spares `mapdb-spirv` the import of `typing`, which takes longer than translating a small kernel.

The translator needs `typing` only for annotations, which mean nothing at run time. So while no module but
its own is loaded, a stand-in serves. Any other module that is looked for gets the real one.
"""

import sys

ModuleType = type(sys)

# What the translator imports from the standard library on its usual paths. None of these uses `typing`.
_PLAIN_MODULES = (
    *("__future__", "_bisect", "_contextvars", "_struct", "atexit", "bisect", "contextvars", "errno"),
    *("importlib", "itertools", "math", "struct", "warnings"),
)


class _Hint:
    """Any annotation, with any arguments."""

    def __init__(self, *arguments: object, **keywords: object) -> None:
        pass

    def __class_getitem__(cls, arguments: object) -> type:
        return cls


class _StandIns:
    """A finder that finds nothing, and is there to see other modules coming."""

    def __init__(self) -> None:
        typing = ModuleType("typing")
        hints = ("Any", "BinaryIO", "ClassVar", "Final", "Protocol", "Self", "TextIO", "TypeVar")
        vars(typing).update(dict.fromkeys(hints, _Hint), TYPE_CHECKING=False, cast=lambda _, value: value)
        vars(typing).update(__getattr__=self._from_real_typing, __path__=[])
        # The second is what `collections.abc` takes all its names from, and Python has already loaded it.
        self._modules = {"typing": typing, "collections.abc": __import__("_collections_abc")}

    def install(self) -> None:
        if self._modules.keys().isdisjoint(sys.modules):
            sys.modules.update(self._modules)
            sys.meta_path.insert(0, self)

    def find_spec(self, name: str, path: object, target: object = None) -> None:
        if not name.startswith("mapdb") and name not in _PLAIN_MODULES:
            self._withdraw()

    def _from_real_typing(self, name: str) -> object:
        self._withdraw()
        return getattr(__import__("typing"), name)

    def _withdraw(self) -> None:
        while self._modules:
            del sys.modules[self._modules.popitem()[0]]


def postpone_typing() -> None:
    _StandIns().install()
