"""Mangles a signature as clang does."""

from __future__ import annotations

from typing import Final

from mapdb.mangling.codes import Codes, codes_of
from mapdb.mangling.ctype import CType, Signature

_DIGITS: Final = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"


def mangle(signature: Signature, dialect: str = "") -> str:
    return mangle_with(signature, codes_of(dialect))


def mangle_with(signature: Signature, codes: Codes) -> str:
    mangler = _Mangler(codes, not signature.name.startswith(codes.syntax["cpp_prefix"]))
    return codes.syntax["symbol"] + _counted(signature.name) + mangler.parameters(signature.parameters)


def _counted(name: str) -> str:
    return f"{len(name.encode('utf-8', 'surrogateescape'))}{name}"


def _base36(number: int) -> str:
    return (_base36(number // 36) if number >= 36 else "") + _DIGITS[number % 36]


class _Mangler:
    __slots__ = ("codes", "numbers", "private_counts")

    def __init__(self, codes: Codes, private_counts: bool) -> None:
        self.codes = codes
        self.private_counts = private_counts
        # The substitution number of each part written so far.
        self.numbers: dict[str, int] = {}

    def parameters(self, types: tuple[CType, ...]) -> str:
        return "".join([self.type(each) for each in types]) or self.codes.scalars["void"]

    def type(self, type: CType) -> str:
        if type.kind == "scalar":
            return self.codes.scalars[type.name]
        key = self.codes.source_name(type.name) if type.kind == "named" else type.text
        return self._reference(key) or self._remember(key, self._spell(type))

    def _spell(self, type: CType) -> str:
        syntax = self.codes.syntax
        if type.kind == "vector":
            return f"{syntax['vector']}{type.length}_{self.type(type.element)}"
        if type.kind == "pointer":
            return syntax["pointer"] + self._pointee(type)
        if type.kind == "atomic":
            return self._vendor(syntax["atomic"]) + self.type(type.element)
        if type.kind == "block":
            function = f"F{self.type(type.element)}{self.parameters(type.parameters)}E"
            return self._vendor(syntax["block"]) + self._remember(f"{type.text} function", function)
        return _counted(self.codes.source_name(type.name))

    def _pointee(self, pointer: CType) -> str:
        syntax = self.codes.syntax
        spelt = {
            "address_space": self._vendor(f"{syntax['address_space']}{pointer.space}")
            if pointer.space
            else "",
            "volatile": syntax["volatile"] if pointer.volatile else "",
            "const": syntax["const"] if pointer.const else "",
        }
        qualifiers = "".join([spelt[name] for name in syntax["qualifiers"].split()])
        if not qualifiers and not self.private_counts:
            return self.type(pointer.element)
        return self._remember(f"{pointer.text} pointee", qualifiers + self.type(pointer.element))

    def _vendor(self, name: str) -> str:
        return self.codes.syntax["vendor"] + _counted(name)

    def _reference(self, key: str) -> str:
        number = self.numbers.get(key)
        if number is None:
            return ""
        return f"{self.codes.syntax['substitution']}{_base36(number - 1) if number else ''}_"

    def _remember(self, key: str, text: str) -> str:
        self.numbers[key] = len(self.numbers)
        return text
