"""Checks the values of options, as the command line and the Python API both take them."""

from __future__ import annotations

from typing import Final

from mapdb.errors import OptionError
from mapdb.generated.dialects import DIALECTS
from mapdb.generated.environment import BASE_EXTENSIONS, KERNEL_EXTENSIONS
from mapdb.llvm.dialect import Dialect
from mapdb.spirv import grammar
from mapdb.spirv.module import version_word
from mapdb.translate.options import Options

VERSIONS: Final = ("1.0", "1.1", "1.2", "1.3", "1.4", "1.5", "1.6")
TARGET_ENVS: Final = ("CL1.2", "CL2.0", "SPV-IR")
BUILTIN_FORMATS: Final = ("function", "global")
FP_CONTRACTS: Final = ("on", "off", "fast")


def chosen(what: str, value: str, choices: tuple[str, ...]) -> str:
    if value not in choices:
        raise OptionError(f"{what} must be one of {', '.join(choices)}, not {value!r}")
    return value


def version_named(name: str) -> int:
    return version_word(1, VERSIONS.index(chosen("the SPIR-V version", name, VERSIONS)))


def dialect_named(name: str) -> Dialect:
    return DIALECTS[chosen("the dialect", name, tuple(DIALECTS))]


def suggestion(name: str, known: list[str]) -> str:
    from difflib import get_close_matches

    return "".join([f"; did you mean {match}?" for match in get_close_matches(name, known, 1, 0.75)])


def allowed_extensions(changes: list[str], at_first: frozenset[str]) -> frozenset[str]:
    """Applies "+NAME" and "-NAME" in order. The name "all" stands for every extension for kernels."""
    allowed = set(at_first)
    for change in changes:
        sign, name = change[:1], change[1:]
        if sign not in ("+", "-"):
            raise OptionError(f"an extension must be led by + or -, as in +{change}")
        if name != "all" and name not in KERNEL_EXTENSIONS and name not in grammar.EXTENSIONS:
            raise OptionError(f"unknown extension {name!r}{suggestion(name, sorted(KERNEL_EXTENSIONS))}")
        if sign == "+":
            allowed |= KERNEL_EXTENSIONS if name == "all" else {name}
        else:
            allowed -= allowed if name == "all" else {name}
    return frozenset(allowed | {base for name, base in BASE_EXTENSIONS.items() if name in allowed})


def allow_extensions(options: Options, changes: list[str]) -> None:
    """On the way to SPIR-V none is allowed at first, and on the way back all are."""
    if changes:
        options.extensions = allowed_extensions(changes, frozenset())
        options.readable_extensions = allowed_extensions(changes, KERNEL_EXTENSIONS.union(grammar.EXTENSIONS))


def use_tables(options: Options, paths: list[str]) -> None:
    if paths:
        from mapdb.user_tables import rules_package

        options.rules = rules_package(paths)
