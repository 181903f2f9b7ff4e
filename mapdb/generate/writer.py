"""Builds indented source text."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager


class Writer:
    def __init__(self, indent: str = "    ") -> None:
        self.indent = indent
        self.lines: list[str] = []
        self.depth = 0

    def line(self, *lines: str) -> None:
        self.lines += [self.indent * self.depth + line if line else "" for line in lines or [""]]

    @contextmanager
    def block(self, opening: str, closing: str = "") -> Iterator[None]:
        self.line(opening)
        self.depth += 1
        yield
        self.depth -= 1
        if closing:
            self.line(closing)

    def listing(self, opening: str, items: Iterable[str], closing: str) -> None:
        """One item a line, each followed by a comma."""
        with self.block(opening, closing):
            for item in items:
                self.line(f"{item},")

    def text(self) -> str:
        return "\n".join(self.lines).rstrip("\n") + "\n"


def one_line(text: str) -> str:
    """Text made safe for a line comment in any language: printable ASCII, with no way to go on or out."""
    escaped = " ".join(text.split()).encode("ascii", "backslashreplace").decode().replace("\\", "/")
    return "".join(character if character.isprintable() else "?" for character in escaped)


def c_string(text: str | None) -> str:
    """A string literal in ASCII. Three octal digits cannot run on into the next character."""
    data = (text or "").encode("utf-8", "surrogateescape")
    return (
        '"'
        + "".join(chr(byte) if 32 <= byte < 127 and byte not in b'"\\?' else f"\\{byte:03o}" for byte in data)
        + '"'
    )
