"""Changes single calls in a module's text, so that all the rest stays as it was written."""

from __future__ import annotations

import re
from typing import Final

from mapdb.llvm import bitcode
from mapdb.llvm.instructions import Call
from mapdb.llvm.parsing.tokens import token_spans
from mapdb.llvm.text_reading import decode_text, parse_as_written

# A string, which is kept; a line that is all comment; or a comment after something else.
_COMMENT: Final = r'(?ms)("[^"]*")|^[ \t]*+;[^\n]*\n?|(?<![ \t])[ \t]*+;[^\n]*|/\*.*?\*/'


class WrittenCall:
    """The parts of a call as spelt. `result` is "" or like "%x = ", `location` "" or like ", !dbg !5"."""

    __slots__ = ("argument", "argument_type", "location", "result")

    def __init__(self, result: str, argument_type: str, argument: str, location: str) -> None:
        self.result = result
        self.argument_type = argument_type
        self.argument = argument
        self.location = location


class Editor:
    def __init__(self, data: bytes, llvm_bin: str | None = None) -> None:
        text = bitcode.disassemble(data, llvm_bin) if bitcode.is_bitcode(data) else decode_text(data)
        self._text = text.replace("\r\n", "\n")
        self._parser = parse_as_written(self._text, llvm_bin)
        self._spans = token_spans(self._text)
        self._edits: list[tuple[int, int, str]] = []
        self.module = self._parser.module
        self.typed_pointers = self._parser.typed_pointers and "ptr" not in self._parser.tokens

    def written(self, call: Call) -> WrittenCall:
        """For a direct call with one argument."""
        parser, tokens = self._parser, self._parser.tokens
        start, end = parser.call_tokens[call]
        opener = next(index for index in range(start, end) if tokens[index].startswith("@")) + 1
        parser.at = opener + 1
        parser.parse_type()
        argument_type = self._slice(opener + 1, parser.at)
        parser.attributes()
        argument_start = parser.at
        parser.at = opener
        parser.skip_brackets("(", ")")
        argument = self._slice(argument_start, parser.at - 1)
        location = ""
        if "!dbg" in tokens[parser.at : end]:
            parser.at = node_start = tokens.index("!dbg", parser.at) + 1
            parser.node()
            location = f", !dbg {self._slice(node_start, parser.at)}"
        result = f"{tokens[start]} = " if tokens[start].startswith("%") else ""
        return WrittenCall(result, argument_type, argument, location)

    def _slice(self, start: int, end: int) -> str:
        return self._text[self._spans[start][0] : self._spans[end - 1][1]]

    def replace(self, call: Call, instructions: list[str]) -> None:
        start, end = self._parser.call_tokens[call]
        self._edits.append((self._spans[start][0], self._spans[end - 1][1], "\n  ".join(instructions)))

    def declare(self, declaration: str) -> None:
        end = self._spans[self._parser.functions_end - 1][1]
        self._edits.append((end, end, f"\n\n{declaration}"))

    def text(self) -> str:
        """The edited text, without its comments, which may describe what was there before."""
        pieces: list[str] = []
        position = 0
        for start, end, replacement in sorted(self._edits):
            pieces += [self._text[position:start], replacement]
            position = end
        pieces.append(self._text[position:])
        return re.sub(_COMMENT, r"\1", "".join(pieces)).strip() + "\n"
