"""Spares `mapdb-spirv` imports of the standard library, which take longer than translating a small kernel.

The translator needs `typing` only for annotations, which mean nothing at run time, and `re` only for rare
input. Some other modules only hand on what Python has built in. So while no module but the translator's own
is loaded, stand-ins serve. Any other module gets the real ones, or what does as well.
"""

import sys
from types import ModuleType

_BUILT_IN_AS = {
    "bisect": "_bisect",
    "collections.abc": "_collections_abc",
    "contextvars": "_contextvars",
    "struct": "_struct",
}
_HINTS = ("Any", "BinaryIO", "ClassVar", "Final", "Protocol", "Self", "TextIO", "TypeVar")
# These stand-ins give all that the real modules do. They stay, because once compiled code has run `import re`
# it expects to find the module loaded ever after.
_LASTING = ("re", "struct")
# What the translator imports on its usual paths. None of these uses a module that has a stand-in.
_PLAIN_MODULES = (
    *("_collections", "_operator", "atexit", "collections", "errno", "itertools", "keyword", "math"),
    *("operator", "reprlib", "zlib"),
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
        hints = dict.fromkeys(_HINTS, _Hint)
        modules = {
            "__future__": self._stand_in("__future__", annotations=None),
            "re": self._stand_in("re"),
            "typing": self._stand_in("typing", **hints, TYPE_CHECKING=False, cast=lambda _, value: value),
            **{name: __import__(built_in) for name, built_in in _BUILT_IN_AS.items()},
        }
        self._modules = {name: module for name, module in modules.items() if name not in sys.modules}

    def _stand_in(self, name: str, **contents: object) -> ModuleType:
        """It imports the real module when it is asked for anything that it lacks."""

        def from_real_module(attribute: str) -> object:
            self._withdraw(name)
            return vars(module).setdefault(attribute, getattr(__import__(name), attribute))

        module = ModuleType(name)
        vars(module).update(contents, __getattr__=from_real_module, __path__=[])
        return module

    def install(self) -> None:
        sys.modules.update(self._modules)
        sys.meta_path.insert(0, self)

    def find_spec(self, name: str, path: object, target: object = None) -> None:
        if not name.startswith("mapdb") and name not in _PLAIN_MODULES:
            self._withdraw()

    def _withdraw(self, wanted: str = "") -> None:
        for name in [name for name in self._modules if name == wanted or name not in _LASTING]:
            del sys.modules[name], self._modules[name]


def postpone_imports() -> None:
    _StandIns().install()
