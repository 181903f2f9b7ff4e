"""OpenCL builtins mapped to SPIR-V as data, and the translator generated from it."""

from mapdb.compiled import use_compiled_core
from mapdb.errors import (
    DatabaseError,
    InputError,
    LimitError,
    MapdbError,
    OptionError,
    TableError,
    UnsupportedError,
)
from mapdb.version import VERSION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mapdb.audit.kernels import check_device
    from mapdb.lookup.answering import query
    from mapdb.names import demangle, mangle
    from mapdb.translation import llvm_to_bitcode, spirv_to_binary, spirv_to_text, to_llvm, to_spirv

use_compiled_core()

__version__ = VERSION
__all__ = [
    "DatabaseError",
    "InputError",
    "LimitError",
    "MapdbError",
    "OptionError",
    "TableError",
    "UnsupportedError",
    "check_device",
    "demangle",
    "llvm_to_bitcode",
    "mangle",
    "query",
    "spirv_to_binary",
    "spirv_to_text",
    "to_llvm",
    "to_spirv",
]

# The module of each function, imported on first use so that no program pays for another's start-up.
_HOMES = {
    "check_device": "mapdb.audit.kernels",
    "demangle": "mapdb.names",
    "mangle": "mapdb.names",
    "llvm_to_bitcode": "mapdb.translation",
    "query": "mapdb.lookup.answering",
    "spirv_to_binary": "mapdb.translation",
    "spirv_to_text": "mapdb.translation",
    "to_llvm": "mapdb.translation",
    "to_spirv": "mapdb.translation",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'mapdb' has no attribute {name!r}")
    from importlib import import_module

    return getattr(import_module(_HOMES[name]), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
