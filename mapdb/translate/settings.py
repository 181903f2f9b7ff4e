"""Checks the values of options, as the command line and the Python API both take them."""

from __future__ import annotations

from importlib import import_module
from typing import Final

from mapdb.errors import OptionError
from mapdb.generated.debug_sets import FORMATS
from mapdb.generated.dialects import DIALECTS
from mapdb.llvm.dialect import Dialect
from mapdb.spirv.grammar import SHIPPED, Grammar
from mapdb.spirv.module import version_word
from mapdb.translate.options import Options

VERSIONS: Final = ("1.0", "1.1", "1.2", "1.3", "1.4", "1.5", "1.6")
TARGET_ENVS: Final = ("CL1.2", "CL2.0", "SPV-IR")
BUILTIN_FORMATS: Final = ("function", "global")
DEBUG_FORMATS: Final = tuple(FORMATS)
FP_CONTRACTS: Final = ("on", "off", "fast")
# By the package that was generated from users' tables.
_grammars: Final[dict[str, Grammar]] = {}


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


def allowed_extensions(
    changes: list[str], at_first: frozenset[str], grammar: Grammar = SHIPPED
) -> frozenset[str]:
    """Applies "+NAME" and "-NAME" in order. The name "all" stands for every extension for kernels.

    An extension that is allowed by another of its names is in the result by both that and its file's.
    """
    allowed = set(at_first)
    for change in changes:
        sign, name = change[:1], change[1:]
        if sign not in ("+", "-"):
            raise OptionError(f"an extension must be led by + or -, as in +{change}")
        if name == "all":
            allowed = allowed | grammar.kernel_extensions() if sign == "+" else set()
        elif name not in grammar.extensions():
            near = suggestion(name, sorted(grammar.kernel_extensions()))
            raise OptionError(f"unknown extension {name!r}{near or '; one of your own needs its --tables'}")
        elif sign == "+":
            allowed |= {name, grammar.names_of(name)[0]}
        else:
            allowed -= set(grammar.names_of(name))
    while bases := {base for name in allowed for base in grammar.bases_of(name)} - allowed:
        allowed |= bases
    return frozenset(allowed)


def allow_extensions(options: Options, changes: list[str]) -> None:
    """On the way to SPIR-V none is allowed at first, and on the way back all are. Follows `use_tables`."""
    if changes:
        grammar = options.grammar
        options.extensions = allowed_extensions(changes, frozenset(), grammar)
        options.named_extensions = options.extensions.intersection([change[1:] for change in changes])
        options.readable_extensions = allowed_extensions(changes, grammar.extensions(), grammar)


def use_tables(options: Options, paths: list[str]) -> None:
    if paths:
        from mapdb.user_tables import rules_package

        options.rules = rules_package(paths)
        if options.rules not in _grammars:
            _grammars[options.rules] = Grammar(import_module(f"{options.rules}._grammar"))
        options.grammar = _grammars[options.rules]


def use_device(options: Options, profile: str, extension_changes: list[str]) -> None:
    """Follows the other settings, since it narrows the version and widens the extensions."""
    from mapdb.devices.profiles import device_named
    from mapdb.translate.device.choosing import aim_at

    aim_at(device_named(profile), options, extension_changes)
