"""Changes single calls and metadata operands in a module's text, so that the rest stays as it was written."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Final

from mapdb.llvm import bitcode
from mapdb.llvm.floats import float_text
from mapdb.llvm.instructions import Call
from mapdb.llvm.module import Function
from mapdb.llvm.parsing.tokens import key_of, token_spans
from mapdb.llvm.printing.names import identifier
from mapdb.llvm.text_reading import decode_text, parse_as_written, verify_written
from mapdb.llvm.types import FloatType, Type
from mapdb.llvm.values import ConstantFloat, MetadataNode

# A string, which is kept; a line that is all comment; or a comment after something else.
_COMMENT: Final = r'(?ms)("[^"]*")|^[ \t]*+;[^\n]*\n?|(?<![ \t])[ \t]*+;[^\n]*|/\*.*?\*/'
_OPENERS: Final = ("(", "{", "[", "<")
_CLOSERS: Final = (")", "}", "]", ">")


@dataclass(frozen=True, slots=True)
class WrittenValue:
    """A value and its type as spelt."""

    type: Type
    type_text: str
    text: str

    def __str__(self) -> str:
        return f"{self.type_text} {self.text}"


@dataclass(frozen=True, slots=True)
class WrittenCall:
    """The parts of a call as spelt. `result` is "" or like "%x", and `location` "" or like ", !dbg !5"."""

    result: str
    arguments: list[WrittenValue]
    location: str


class Editor:
    def __init__(self, data: bytes, llvm_bin: str | None = None) -> None:
        text = bitcode.disassemble(data, llvm_bin) if bitcode.is_bitcode(data) else decode_text(data)
        self._llvm_bin = llvm_bin
        self._text = text.replace("\r\n", "\n")
        self._parser = parse_as_written(self._text, llvm_bin)
        self._tokens = self._parser.tokens
        self._spans = token_spans(self._text)
        self._edits: list[tuple[int, int, str]] = []
        self._declarations: dict[str, str] = {}
        self._nodes: list[str] = []
        self.module = self._parser.module
        self.typed_pointers = self._parser.typed_pointers and "ptr" not in self._tokens

    def written(self, call: Call) -> WrittenCall:
        """For a direct call. A floating-point constant is spelt as LLVM prints it."""
        parser, tokens = self._parser, self._tokens
        start, end = parser.call_tokens[call]
        arguments = []
        for operand, (first, after) in zip(call.operands, self._list_after_global(start), strict=True):
            parser.at = first
            parser.parse_type()
            type_text = self._slice(first, parser.at)
            parser.attributes()
            text = self._slice(parser.at, after)
            if isinstance(operand, ConstantFloat) and isinstance(operand.type, FloatType):
                text = float_text(operand.type, operand.bits)
            arguments.append(WrittenValue(operand.type, type_text, text))
        location = ""
        if "!dbg" in tokens[start:end]:
            parser.at = node_start = tokens.index("!dbg", start) + 1
            parser.node()
            location = f", !dbg {self._slice(node_start, parser.at)}"
        return WrittenCall(tokens[start] if tokens[start].startswith("%") else "", arguments, location)

    def parameter_text(self, function: Function, position: int) -> str:
        """How the body of a function refers to one of its parameters."""
        if name := function.arguments[position].name:
            return f"%{identifier(name)}"
        last = self._tokens[self._list_after_global(self._function_tokens[function].start)[position][1] - 1]
        number = sum(not earlier.name for earlier in function.arguments[:position])
        return last if re.fullmatch(r"%\d+", last) else f"%{number}"

    def mentions(self, function: Function) -> Counter[str]:
        """How often each local name is written, its definition included."""
        tokens = self._tokens[self._function_tokens[function]]
        return Counter(key_of(token[1:]) for token in tokens if token.startswith("%"))

    def operand_texts(self, node: MetadataNode) -> list[str]:
        return [self._slice(*operand) for operand in self._operand_tokens[node]]

    @cached_property
    def _function_tokens(self) -> dict[Function, slice]:
        starts = [index for index, token in enumerate(self._tokens) if token == "define"]
        defined = [function for function in self.module.functions if function.blocks]
        ranges = [slice(*pair) for pair in pairwise([*starts, self._parser.functions_end])]
        return dict(zip(defined, ranges, strict=True))

    @cached_property
    def _operand_tokens(self) -> dict[MetadataNode, list[tuple[int, int]]]:
        """For each tuple that has a number, or that is written inside one."""
        tokens, numbered = self._tokens, self._parser.nodes
        waiting = [
            (numbered[token], index + 2)
            for index, token in enumerate(tokens)
            if token in numbered and tokens[index + 1] == "="
        ]
        found = {}
        while waiting:
            node, start = waiting.pop()
            if not node.kind:
                found[node] = self._items(tokens.index("{", start))
                for operand, (first, _) in zip(node.operands, found[node], strict=True):
                    if isinstance(operand, MetadataNode) and tokens[first] not in numbered:
                        waiting.append((operand, first))
        return found

    def _list_after_global(self, start: int) -> list[tuple[int, int]]:
        """The arguments of the call, or the parameters of the function, that starts at this token."""
        tokens = self._tokens
        return self._items(next(index for index in range(start, len(tokens)) if tokens[index][0] == "@") + 1)

    def _items(self, opener: int) -> list[tuple[int, int]]:
        """The tokens of each item in a pair of brackets."""
        separators, index, depth = [opener], opener, 1
        while depth:
            index += 1
            token = self._tokens[index]
            depth += (token in _OPENERS) - (token in _CLOSERS)
            if not depth or (depth == 1 and token == ","):
                separators.append(index)
        return [(before + 1, after) for before, after in pairwise(separators) if after > before + 1]

    def _slice(self, start: int, end: int) -> str:
        return self._text[self._spans[start][0] : self._spans[end - 1][1]]

    def _replace_tokens(self, start: int, end: int, text: str) -> None:
        self._edits.append((self._spans[start][0], self._spans[end - 1][1], text))

    def replace(self, call: Call, instructions: list[str]) -> None:
        self._replace_tokens(*self._parser.call_tokens[call], "\n  ".join(instructions))

    def replace_operand(self, node: MetadataNode, position: int, text: str) -> None:
        self._replace_tokens(*self._operand_tokens[node][position], text)

    def declare(self, name: str, declaration: str) -> None:
        """Does nothing if the module has a function of that name."""
        if name not in self.module.symbols:
            self._declarations.setdefault(name, declaration)

    def add_node(self, operands: list[str]) -> str:
        """Gives the reference to the new tuple."""
        reference = f"!{self._first_free_node + len(self._nodes)}"
        self._nodes.append(f"{reference} = !{{{', '.join(operands)}}}\n")
        return reference

    @cached_property
    def _first_free_node(self) -> int:
        return max((int(token[1:]) + 1 for token in self._parser.nodes), default=0)

    def text(self) -> str:
        """The edited text, verified, and without its comments, which may describe what was there before."""
        edits = sorted(self._edits)
        if self._declarations:
            end = self._spans[self._parser.functions_end - 1][1]
            edits = sorted(
                [*edits, (end, end, "".join(f"\n\n{each}" for each in self._declarations.values()))]
            )
        pieces: list[str] = []
        position = 0
        for start, end, replacement in edits:
            pieces += [self._text[position:start], replacement]
            position = end
        pieces.append(self._text[position:])
        text = re.sub(_COMMENT, r"\1", "".join(pieces)).strip() + "\n" + "".join(self._nodes)
        if edits:
            verify_written(text, self._llvm_bin)
        return text
