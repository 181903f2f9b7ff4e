"""OpenCL C types, which know what LLVM's do not: signedness, qualifiers and the kind of a handle.

They are interned, so `is` compares them; build them with the functions here.
"""

from __future__ import annotations

from typing import Final


class CType:
    """`kind` is one of these, and `text` is the canonical spelling.

    scalar    `name` is "void", "bool", "char", "uchar", ... "ulong", "half", "float", "double" or "..."
    named     a handle, enum or struct: "sampler_t", "read_only image2d_t", "memory_scope", or any other
              name as it is mangled, such as "__spirv_Image__void_1_0_0_0_0_0_0"
    vector    `length` lanes of `element`
    array     `length` of `element`; never a parameter, so never mangled
    atomic    _Atomic(`element`)
    pointer   to `element`, in the LLVM address `space`; `const` and `volatile` qualify the element
    block     a block pointer; `element` is its result and `parameters` its parameters
    """

    __slots__ = ("const", "element", "kind", "length", "name", "parameters", "space", "text", "volatile")

    def __init__(self, kind: str, text: str, element: CType | None = None) -> None:
        self.kind = kind
        self.text = text
        self.name = text
        self.element: CType = self if element is None else element
        self.length = 1
        self.space = 0
        self.const = False
        self.volatile = False
        self.parameters: tuple[CType, ...] = ()

    def __repr__(self) -> str:
        return self.text


SCALAR_NAMES: Final = (
    *("void", "bool", "char", "uchar", "short", "ushort", "int", "uint", "long", "ulong"),
    *("half", "float", "double", "__bf16", "..."),
)
SPACE_NAMES: Final = ("private", "global", "constant", "local", "generic")

_interned: Final[dict[str, CType]] = {name: CType("scalar", name) for name in SCALAR_NAMES}


def _intern(made: CType) -> CType:
    return _interned.setdefault(made.text, made)


def simple(name: str) -> CType:
    """A scalar or named type."""
    return _interned.get(name) or _intern(CType("named", name))


def vector(element: CType, length: int) -> CType:
    """One lane gives the scalar itself."""
    if length == 1:
        return element
    made = CType("vector", f"{element.text}{length}", element)
    made.length = length
    return _intern(made)


def array(element: CType, length: int) -> CType:
    made = CType("array", f"{element.text}[{length}]", element)
    made.length = length
    return _intern(made)


def atomic(element: CType) -> CType:
    return _intern(CType("atomic", f"atomic_{element.text}", element))


def pointer(element: CType, space: int = 0, const: bool = False, volatile: bool = False) -> CType:
    where = SPACE_NAMES[space] if space < len(SPACE_NAMES) else f"addrspace({space})"
    qualifiers = ("const " if const else "") + ("volatile " if volatile else "") + where
    nested = element.kind == "pointer"
    text = f"{element.text}{qualifiers} *" if nested else f"{qualifiers} {element.text} *"
    made = CType("pointer", text, element)
    made.space = space
    made.const = const
    made.volatile = volatile
    return _intern(made)


def block(result: CType, parameters: tuple[CType, ...]) -> CType:
    made = CType("block", f"{result.text} (^)({', '.join([each.text for each in parameters])})", result)
    made.parameters = parameters
    return _intern(made)


class Signature:
    """A function's name and parameter types, which is all that a mangled name holds."""

    __slots__ = ("name", "parameters")

    def __init__(self, name: str, parameters: tuple[CType, ...]) -> None:
        self.name = name
        self.parameters = parameters

    def __repr__(self) -> str:
        return f"{self.name}({', '.join([each.text for each in self.parameters])})"
