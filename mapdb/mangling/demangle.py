"""Reads a mangled name of any dialect.

It knows the names of OpenCL C, and enough of C++'s (nested names and templates among the parameters, and
function templates) for `__spirv_*` calls. Any other symbol is not a builtin, and reads as None.
"""

from __future__ import annotations

from typing import Final

from mapdb import limits
from mapdb.mangling.codes import codes_by_dialect, codes_of
from mapdb.mangling.ctype import CType, Signature, atomic, block, pointer, simple, vector

# For all dialects at once. Where several types share a code, the first (an image with no access
# qualifier) stands for them all.
NAMES_BACK: Final = {
    code: name for codes in codes_by_dialect().values() for name, code in reversed(codes.names.items())
}
SCALARS_BACK: Final = {code: name.partition(" as ")[0] for name, code in codes_of("").scalars.items()}
_SYNTAX: Final = codes_of("").syntax
_VOID: Final = simple("void")
_SCALAR_LENGTHS: Final = sorted({len(code) for code in SCALARS_BACK})


class _Unreadable(Exception):
    pass


def demangle(symbol: str) -> Signature | None:
    found = _read(symbol)
    return None if found is None else found[0]


def without_copy_number(symbol: str) -> str:
    """LLVM ends the second of two like names in `.1`. A struct's name within a symbol may hold dots too."""
    stem, _, number = symbol.rpartition(".")
    return stem if stem and number.isdigit() else symbol


def template_result(symbol: str) -> CType | None:
    """The result type, which only the name of a function template holds."""
    found = _read(symbol)
    return None if found is None else found[1]


def _read(symbol: str) -> tuple[Signature, CType | None] | None:
    if not symbol.startswith(_SYNTAX["symbol"]) or len(symbol) > limits.SYMBOL_LENGTH:
        return None
    # Lengths count bytes, so read one byte as one character.
    text = symbol.encode("utf-8", "surrogateescape").decode("latin-1")
    from_opencl = not text[2:].lstrip("0123456789").startswith(_SYNTAX["cpp_prefix"])
    # Producers differ on whether a private pointee takes a number. The wrong guess gives nonsense.
    for private_counts in (from_opencl, not from_opencl):
        try:
            return _Reader(text, private_counts).signature()
        except _Unreadable:
            continue
    return None


class _Reader:
    __slots__ = ("at", "depth", "packs", "parts", "private_counts", "template_arguments", "text")

    def __init__(self, text: str, private_counts: bool) -> None:
        self.text = text
        self.at = len(_SYNTAX["symbol"])
        self.depth = 0
        self.private_counts = private_counts
        # What each substitution number stands for. A qualified type is held as the pointer to it.
        self.parts: list[tuple[CType, bool]] = []
        self.packs: dict[CType, list[CType]] = {}
        self.template_arguments: list[CType] = []

    def signature(self) -> tuple[Signature, CType | None]:
        name = self._name()
        result = None
        if self._take("I"):
            self._remember(simple(name))
            self.template_arguments = self._arguments()
            result = self._type()
        parameters = self._parameters()
        while self.at < len(self.text):
            parameters += self._parameters()
        return Signature(name, _without_void(parameters)), result

    def _parameters(self) -> list[CType]:
        """One, or all those of a template's pack."""
        if not self._take("Dp"):
            return [self._type()]
        pack = self._remember(self._type())
        if pack not in self.packs:
            raise _Unreadable
        return self.packs[pack]

    def _type(self) -> CType:
        self.depth += 1
        if self.depth > limits.NESTING:
            raise _Unreadable
        found = self._scalar() or self._compound()
        self.depth -= 1
        return found

    def _scalar(self) -> CType | None:
        for length in _SCALAR_LENGTHS:
            name = SCALARS_BACK.get(self.text[self.at : self.at + length])
            if name is not None:
                self.at += length
                return simple(name)
        return None

    def _compound(self) -> CType:
        if self._take(_SYNTAX["pointer"]) or self._take("R"):
            return self._remember(self._pointer())
        if self._take(_SYNTAX["vector"]):
            length = self._number()
            self._expect("_")
            # Some manglers number a vector's element where clang numbers the vector. No vector holds vectors.
            return self._remember(vector(self._type().element, length))
        if self._take_vendor(_SYNTAX["atomic"]):
            return self._remember(atomic(self._type()))
        if self._take_vendor(_SYNTAX["block"]):
            self._expect("F")
            result = self._type()
            return self._remember(self._remember(block(result, _without_void(self._arguments()))))
        if self._take("T"):
            index = self._sequence_number()
            if index >= len(self.template_arguments):
                raise _Unreadable
            return self._remember(self.template_arguments[index])
        if self._at_address_space() or self.text.startswith((_SYNTAX["const"], _SYNTAX["volatile"]), self.at):
            # A template's argument may be qualified. Only the type under the qualifiers is kept.
            qualified = self._pointer()
            self.parts[-1] = (qualified.element, False)
            return qualified.element
        return self._named()

    def _pointer(self) -> CType:
        start = self.at
        if self._take(_SYNTAX["substitution"]):
            held, qualified = self._part()
            if qualified:
                return held
            self.at = start
        space, const, volatile = 0, False, False
        while True:
            if self._take(_SYNTAX["const"]):
                const = True
            elif self._take(_SYNTAX["volatile"]):
                volatile = True
            elif self._at_address_space():
                self.at += len(_SYNTAX["vendor"])
                digits = self._name()[len(_SYNTAX["address_space"]) :]
                if not (digits.isascii() and digits.isdigit() and len(digits) < 9):
                    raise _Unreadable
                space = int(digits)
            elif not self._take(_SYNTAX["restrict"]):
                break
        takes_number = self.at > start or self.private_counts
        made = pointer(self._type(), space, const, volatile)
        if takes_number:
            self.parts.append((made, True))
        return made

    def _at_address_space(self) -> bool:
        vendor = self.text.startswith(_SYNTAX["vendor"], self.at)
        return vendor and self.text.startswith(_SYNTAX["address_space"], self.at + 2)

    def _named(self) -> CType:
        nested = self._take("N")
        found = self._first_name()
        while True:
            if self._take("I"):
                arguments = ", ".join([argument.text for argument in self._arguments()])
                found = self._remember(simple(f"{found.text}<{arguments}>"))
            elif not nested or self._take("E"):
                return found
            else:
                found = self._remember(simple(f"{found.text}::{self._name()}"))

    def _first_name(self) -> CType:
        if self._take("St"):
            return self._remember(simple(f"std::{self._name()}"))
        if self._take(_SYNTAX["substitution"]):
            held, qualified = self._part()
            if qualified:
                raise _Unreadable
            return held
        name = self._name()
        return self._remember(simple(NAMES_BACK.get(name, name)))

    def _arguments(self) -> list[CType]:
        """Types, and a template's literal arguments, up to an E."""
        found: list[CType] = []
        while not self._take("E"):
            if self._take("L"):
                self._type()
                found.append(simple(self._until("E")))
            elif self._take("XT"):
                found.append(simple(f"T{self._sequence_number()}"))
                self._expect("E")
            elif self._take("J"):
                found.append(self._pack())
            else:
                found.append(self._type())
        return found

    def _pack(self) -> CType:
        self.depth += 1
        if self.depth > limits.NESTING:
            raise _Unreadable
        members = self._arguments()
        self.depth -= 1
        pack = simple(f"pack {len(self.packs)}")
        self.packs[pack] = members
        return pack

    def _part(self) -> tuple[CType, bool]:
        number = self._sequence_number()
        if number >= len(self.parts):
            raise _Unreadable
        return self.parts[number]

    def _sequence_number(self) -> int:
        digits = self._until("_")
        if digits and not (digits.isascii() and digits.isalnum() and len(digits) < 6):
            raise _Unreadable
        return int(digits, 36) + 1 if digits else 0

    def _remember(self, type: CType) -> CType:
        # Substitutions can double a type's length at every step.
        if len(type.text) > limits.SYMBOL_LENGTH or len(self.parts) > limits.NESTING * 10:
            raise _Unreadable
        self.parts.append((type, False))
        return type

    def _name(self) -> str:
        length = self._number()
        name = self.text[self.at : self.at + length]
        if not name or len(name) < length:
            raise _Unreadable
        self.at += length
        return name.encode("latin-1").decode("utf-8", "surrogateescape")

    def _number(self) -> int:
        start = self.at
        while self.at < len(self.text) and "0" <= self.text[self.at] <= "9":
            self.at += 1
        if not 0 < self.at - start < 9:
            raise _Unreadable
        return int(self.text[start : self.at])

    def _until(self, end: str) -> str:
        stop = self.text.find(end, self.at)
        if stop < 0:
            raise _Unreadable
        found = self.text[self.at : stop]
        self.at = stop + 1
        return found

    def _take(self, code: str) -> bool:
        found = self.text.startswith(code, self.at)
        if found:
            self.at += len(code)
        return found

    def _take_vendor(self, name: str) -> bool:
        return self._take(f"{_SYNTAX['vendor']}{len(name)}{name}")

    def _expect(self, code: str) -> None:
        if not self._take(code):
            raise _Unreadable


def _without_void(parameters: list[CType]) -> tuple[CType, ...]:
    return () if parameters == [_VOID] else tuple(parameters)
