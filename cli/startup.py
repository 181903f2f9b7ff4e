"""Spares `mapdb-spirv` the imports of `typing` and `re`, which take longer than translating a small kernel.

The translator needs `typing` only for annotations, which mean nothing at run time, and `re` only for rare
input. So while no module but its own is loaded, stand-ins serve. Any other module gets the real ones.
"""

import sys
from types import ModuleType

# What the translator imports from the standard library on its usual paths. None of these uses the others.
_PLAIN_MODULES = (
    *("__future__", "_bisect", "_contextvars", "_operator", "_struct", "atexit", "bisect", "contextvars"),
    *("errno", "itertools", "math", "operator", "struct"),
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
        typing = self._stand_in("typing")
        hints = ("Any", "BinaryIO", "ClassVar", "Final", "Protocol", "Self", "TextIO", "TypeVar")
        vars(typing).update(dict.fromkeys(hints, _Hint), TYPE_CHECKING=False, cast=lambda _, value: value)
        # `collections.abc` takes all its names from this one, which Python has already loaded.
        abstract_classes = __import__("_collections_abc")
        modules = {"typing": typing, "re": self._stand_in("re"), "collections.abc": abstract_classes}
        self._modules = {name: module for name, module in modules.items() if name not in sys.modules}

    def _stand_in(self, name: str) -> ModuleType:
        """It imports the real module when it is asked for anything that it lacks."""

        def from_real_module(attribute: str) -> object:
            self._withdraw()
            return vars(module).setdefault(attribute, getattr(__import__(name), attribute))

        module = ModuleType(name)
        vars(module).update(__getattr__=from_real_module, __path__=[])
        return module

    def install(self) -> None:
        sys.modules.update(self._modules)
        sys.meta_path.insert(0, self)

    def find_spec(self, name: str, path: object, target: object = None) -> None:
        if not name.startswith("mapdb") and name not in _PLAIN_MODULES:
            self._withdraw()

    def _withdraw(self) -> None:
        while self._modules:
            del sys.modules[self._modules.popitem()[0]]


def postpone_typing() -> None:
    _StandIns().install()
