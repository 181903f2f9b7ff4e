"""Splits LLVM text into tokens, and steps through them."""

from __future__ import annotations

import re
from typing import Final

from mapdb import limits
from mapdb.errors import InputError, LimitError, MapdbError, UnsupportedError

# The last token of any text is "".
_TOKEN: Final = re.compile(
    r"""\s*+(?:(?:;[^\n]*+|/\*.*?(?:\*/|\Z))\s*+)*+
    ( [,()=] | [%@!\#c$]?"[^"]*+":? | [%@!\#^]?[-+\w.$\\]++:? | \S | \Z )""",
    re.ASCII | re.VERBOSE | re.DOTALL,
)
_ESCAPE: Final = rb"\\(\\|[0-9a-fA-F]{2})"


def tokenise(text: str) -> list[str]:
    tokens: list[str] = _TOKEN.findall(text)
    # So that looking one token ahead is always safe.
    tokens.append("")
    return tokens


def token_spans(text: str) -> list[tuple[int, int]]:
    """Where each token starts and ends."""
    return [found.span(1) for found in _TOKEN.finditer(text)]


def _escaped_byte(found: re.Match[bytes]) -> bytes:
    return b"\\" if found[1] == b"\\" else bytes([int(found[1], 16)])


def unescape_bytes(text: str) -> bytes:
    data = text.encode("utf-8", "surrogateescape")
    return re.sub(_ESCAPE, _escaped_byte, data) if "\\" in text else data


def unescape(text: str) -> str:
    return unescape_bytes(text).decode("utf-8", "surrogateescape") if "\\" in text else text


def key_of(spelling: str) -> str:
    """One key for all spellings of a name, given without its sigil. `%"5"` is a name, unlike `%5`."""
    if not spelling.startswith('"'):
        return spelling
    name = unescape(spelling[1:-1])
    return '"' + name if name.isdigit() or name.startswith('"') else name


def name_of(key: str) -> str:
    """A numbered value has no name."""
    if key.isdigit():
        return ""
    return key[1:] if key.startswith('"') else key


class Cursor:
    def __init__(self) -> None:
        self.tokens: list[str] = []
        self.at = 0
        self.depth = 0
        # The text that the user wrote, or "" where LLVM printed it and places would mean nothing.
        self.written = ""

    def peek(self) -> str:
        return self.tokens[self.at]

    def take(self) -> str:
        token = self.tokens[self.at]
        if not token:
            raise InputError("the text ends too early; is the file cut off?", self.place(self.at))
        self.at += 1
        return token

    def accept(self, token: str) -> bool:
        if self.tokens[self.at] != token:
            return False
        self.at += 1
        return True

    def expect(self, token: str) -> None:
        if self.take() != token:
            raise self.expected(f"'{token}'")

    def continues(self, closer: str) -> bool:
        """Steps over what follows an item of a list: a comma, or else the end."""
        token = self.take()
        if token != "," and token != closer:
            raise self.expected(f"',' or '{closer}'")
        return token == ","

    def number(self) -> int:
        token = self.take()
        if not (token.isdecimal() and len(token) <= 20):
            raise self.expected("a number")
        return int(token)

    def bracketed_number(self) -> int:
        self.expect("(")
        number = self.number()
        self.expect(")")
        return number

    def string(self) -> str:
        token = self.take()
        if len(token) < 2 or not token.startswith('"') or not token.endswith('"'):
            raise self.expected("a string")
        return unescape(token[1:-1])

    def skip_brackets(self, opener: str, closer: str) -> None:
        self.expect(opener)
        unclosed = 1
        while unclosed:
            token = self.take()
            if token == opener:
                unclosed += 1
            elif token == closer:
                unclosed -= 1

    def enter(self) -> None:
        """Counts one more level of nesting. The caller lowers `depth` again."""
        self.depth += 1
        if self.depth > limits.NESTING:
            raise LimitError(f"nested more than {limits.NESTING} levels deep", self.place(self.at - 1))

    def place(self, index: int) -> str:
        if not self.written:
            return ""
        spans = token_spans(self.written)
        offset = spans[min(index, len(spans) - 1)][0]
        line = self.written.count("\n", 0, offset) + 1
        column = offset - self.written.rfind("\n", 0, offset)
        return f"line {line}, column {column}"

    def error(self, cause: str) -> MapdbError:
        """An error at the token last taken."""
        return InputError(cause, self.place(self.at - 1))

    def expected(self, what: str) -> MapdbError:
        return self.error(f"expected {what}, not '{self.tokens[self.at - 1][:40]}'")

    def unsupported(self, what: str) -> MapdbError:
        return UnsupportedError(f"{what} has no counterpart in SPIR-V", self.place(self.at - 1))
