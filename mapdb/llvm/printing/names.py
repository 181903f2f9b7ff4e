"""Spells strings and names, and makes names unique."""

from __future__ import annotations

from typing import Final

_ESCAPES: Final = {byte: f"\\{byte:02X}" for byte in range(256) if not 32 <= byte < 127 or byte in b'"\\'}
# LLVM refuses a local name of more than 1,024 bytes, and a character may take four.
_LONGEST_LOCAL: Final = 250
_AS_LETTERS: Final = str.maketrans("-.$", "___")


def quoted_bytes(data: bytes) -> str:
    return f'"{data.decode("latin-1").translate(_ESCAPES)}"'


def quoted(text: str) -> str:
    return quoted_bytes(text.encode("utf-8", "surrogateescape"))


def identifier(name: str) -> str:
    """A name as it stands after "%" or "@"."""
    if name.isascii() and (name.isidentifier() or name.translate(_AS_LETTERS).isidentifier()):
        return name
    return quoted(name)


def metadata_identifier(name: str) -> str:
    if identifier(name) == name:
        return name
    data = name.encode("utf-8", "surrogateescape")
    return "".join([chr(byte) if identifier(chr(byte)) == chr(byte) else f"\\{byte:02X}" for byte in data])


def local_name(name: str) -> str:
    return name if len(name) <= _LONGEST_LOCAL else name[:_LONGEST_LOCAL]


class Namespace:
    """Numbers what has no name, and appends a counter to a name that is taken, as LLVM does."""

    __slots__ = ("_copies", "_separator", "_taken", "_unnamed")

    def __init__(self, separator: str, copies: int = 0) -> None:
        self._separator = separator
        self._taken: set[str] = set()
        self._unnamed = 0
        self._copies = copies

    def claim(self, name: str) -> str:
        if not name:
            self._unnamed += 1
            return str(self._unnamed - 1)
        return identifier(self.unique(name))

    def unique(self, name: str) -> str:
        unique = name
        while unique in self._taken:
            self._copies += 1
            unique = f"{name}{self._separator}{self._copies}"
        self._taken.add(unique)
        return unique

    def claim_local(self, name: str) -> str:
        return "%" + self.claim(local_name(name))
