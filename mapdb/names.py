"""Mangling for people: from the text of a signature to a symbol, and back."""

from mapdb.errors import InputError, OptionError
from mapdb.generated.dialects import DEFAULT_DIALECT, DIALECTS
from mapdb.hosting import public
from mapdb.mangling import demangle as demangling
from mapdb.mangling import mangle as mangling
from mapdb.mangling.ctype import Signature
from mapdb.rules.facts import TYPE_FACTS
from mapdb.rules.syntax import parse_signature
from mapdb.rules.type_scope import TypeScope


def read_signature(text: str, pointer_width: int = 64) -> Signature:
    """A signature in OpenCL C. A pointer with no address space is private, and an image read_only."""
    syntax = parse_signature(text)
    if not syntax.name.isidentifier():
        raise InputError(f"'{syntax.name}' is not a name in C")
    scope = TypeScope(TYPE_FACTS, pointer_width, {}, strict=False)
    return Signature(syntax.name, tuple(scope.evaluate(parameter.type) for parameter in syntax.parameters))


@public
def mangle(signature: str, *, dialect: str | None = None, pointer_width: int = 64) -> str:
    """The symbol that clang gives an overloadable function of this signature."""
    if pointer_width not in (32, 64):
        raise OptionError(f"pointers are 32 or 64 bits wide, not {pointer_width}")
    if dialect is not None and dialect not in DIALECTS:
        raise OptionError(f"unknown dialect '{dialect}'; the dialects are {', '.join(DIALECTS)}")
    return mangling.mangle(read_signature(signature, pointer_width), dialect or DEFAULT_DIALECT.name)


@public
def demangle(symbol: str) -> str:
    """The signature in a symbol of any dialect. A symbol does not hold the result type."""
    signature = demangling.demangle(symbol.strip().removeprefix("@"))
    if signature is None:
        raise InputError(f"'{symbol[:200]}' is not the mangled name of an OpenCL C function")
    return str(signature)
