"""Reads assembly. Ids are numbered in the order in which they first appear, as spirv-as numbers them."""

from __future__ import annotations

import re
from typing import Final

from mapdb.errors import InputError, MapdbError
from mapdb.generated import op
from mapdb.generated.enums import LoopControl
from mapdb.spirv import grammar
from mapdb.spirv.assembly.numbers import FLOAT, WORD, NumberTypes
from mapdb.spirv.checks import check_module
from mapdb.spirv.grammar import Entry, Kind, Operand
from mapdb.spirv.module import LATEST_VERSION, Instruction, Module, string_at, string_words, version_word
from mapdb.spirv.operands import enumerants

_TOKEN: Final = r'(?sa)\n|;[^\n]*|"(?:[^"\\]++|\\.)*+"|[^\s;"]+|"'
_START: Final = r"(?:\s|;[^\n]*+)*+(?:%\S+\s+=\s+)?Op[A-Z]"
_STATED_VERSION: Final = r"(?:\s|;[^\n]*+)*?; *Version: *(\d)\.(\d)\b"
_UNWRITABLE: Final = r"[\0\ud800-\udc7f\udd00-\udfff]"


def is_assembly(text: str) -> bool:
    return re.match(_START, text) is not None


def read_assembly(text: str) -> Module:
    """A checked module. Its version is that of a comment such as "; Version: 1.2", or else the latest."""
    if text.count("\n") == text.count("\r\n"):
        # Saved with CRLF, which has reached strings of several lines too.
        text = text.replace("\r\n", "\n")
    parser = _Parser()
    instructions: list[Instruction] = []
    lines: list[int] = []
    with grammar.InUse(grammar.current().with_debug_sets()):
        for line, tokens in _statements(text):
            try:
                instructions.append(parser.instruction(tokens))
            except MapdbError as error:
                raise error.within(f"line {line}") from None
            lines.append(line)
    stated = re.match(_STATED_VERSION, text)
    version = LATEST_VERSION if stated is None else version_word(int(stated[1]), int(stated[2]))
    module = Module(instructions, len(parser.ids) + 1, version)
    parser.check_ids(instructions)
    check_module(module, lines)
    return module


def _statements(text: str) -> list[tuple[int, list[str]]]:
    """The line and the tokens of each instruction, which goes on until the next begins."""
    statements: list[tuple[int, list[str]]] = []
    tokens: list[str] = []
    line = 1
    for token in re.findall(_TOKEN, text):
        if token == '"':
            raise InputError("a string has no closing quote", f"line {line}")
        if token.startswith("Op") and token[2:3].isupper():
            result = tokens[-2:] if tokens[-1:] == ["="] else []
            del tokens[len(tokens) - len(result) :]
            tokens = [*result, token]
            statements.append((line, tokens))
        elif token != "\n" and not token.startswith(";"):
            tokens.append(token)
        line += token.count("\n")
    return statements


class _Parser:
    def __init__(self) -> None:
        self.ids: dict[str, int] = {}
        self._types = NumberTypes()
        self._set_names: dict[int, str] = {}
        # Of the present instruction. The tokens that are left stand in reverse.
        self._left: list[str] = []
        self._is_raw = False
        self._made = Instruction(0, 0, 0, [])

    def check_ids(self, instructions: list[Instruction]) -> None:
        """Here a message can still say the name that the text has."""
        defined = {instruction.result for instruction in instructions}
        for name, id in self.ids.items():
            if id not in defined:
                raise InputError(f"{name[:80]} is used but never defined")

    def instruction(self, tokens: list[str]) -> Instruction:
        result = tokens[0] if tokens[1:2] == ["="] and not tokens[0].startswith("Op") else ""
        self._left = tokens[2 if result else 0 :][::-1]
        self._is_raw = False
        name = self._left.pop()
        entry = _named(grammar.instructions(), name[2:], "instruction", name)
        if entry.has_result != bool(result):
            raise InputError(
                f"{name} has {'a result: write %name = before it' if entry.has_result else 'no result'}"
            )
        made = self._made = Instruction(entry.number, 0, 0, [])
        if entry.has_type:
            made.type = self._id(self._take("type"))
        if entry.has_result:
            made.result = self._id(result)
        self._operands(entry.operands)
        if self._left:
            raise InputError(
                f"{name} takes no more operands, and {self._left[-1][:80]!r} begins no instruction"
            )
        self._types.note(made)
        if made.opcode == op.ExtInstImport:
            self._set_names[made.result] = string_at(made.operands, 0)[0]
        return made

    def _take(self, what: str) -> str:
        if not self._left:
            raise InputError(f"the instruction ends before its {what} operand")
        return self._left.pop()

    def _id(self, token: str) -> int:
        if not token.startswith("%") or token == "%":
            raise InputError(f"expected an id such as %name, not {token[:80]!r}")
        return self.ids.setdefault(token, len(self.ids) + 1)

    def _operands(self, operands: tuple[Operand, ...]) -> None:
        for operand in operands:
            if operand.quantifier == "*":
                while self._left:
                    self._operand(operand.kind)
            elif self._left or not (operand.quantifier or self._is_raw):
                self._operand(operand.kind)

    def _operand(self, name: str) -> None:
        kind = grammar.kind(name)
        words = self._made.operands
        if self._left and self._left[-1].startswith("!"):
            self._raw_words()
        elif kind.category == "Composite":
            for base in kind.bases:
                if not self._is_raw:
                    self._operand(base)
        elif kind.category == "Id":
            words.append(self._id(self._take(name)))
        elif kind.category == "Literal":
            self._literal(name, self._take(name))
        else:
            self._enumerants(kind, self._take(name))

    def _raw_words(self) -> None:
        """From a word such as !7 on, the grammar is left aside, and each token says for itself what it is."""
        for token in reversed(self._left):
            if token.startswith("%"):
                self._made.operands.append(self._id(token))
            else:
                self._made.operands += (
                    _string(token) if token.startswith('"') else WORD.words(token.lstrip("!"))
                )
        self._left, self._is_raw = [], True

    def _enumerants(self, kind: Kind, token: str) -> None:
        word = 0
        for name in token.split("|") if kind.category == "BitEnum" else [token]:
            if name != "None" or kind.category != "BitEnum":
                word |= _named(kind, name, kind.name, name).number
        self._made.operands.append(word)
        for entry in enumerants(kind, word):
            self._operands(entry.operands)
            if entry.number == LoopControl.DependencyArrayALTERA and kind.name == "LoopControl":
                for _ in range(min(self._made.operands[-1], len(self._left))):
                    self._operand("PairIdRefLiteralInteger")

    def _literal(self, name: str, token: str) -> None:
        made = self._made
        if name == "LiteralString":
            made.operands += _string(token)
        elif name == "LiteralContextDependentNumber":
            made.operands += self._types.of(made.type).words(token)
        elif made.opcode == op.Switch:
            made.operands += self._types.of(made.operands[0]).words(token)
        elif name == "LiteralSpecConstantOpInteger" and not made.operands:
            operation = _named(grammar.instructions(), token, "instruction", token)
            made.operands.append(operation.number)
            self._operands(operation.operands)
        elif name == "LiteralExtInstInteger":
            self._extended(token)
        else:
            made.operands += (FLOAT if name == "LiteralFloat" else WORD).words(token)

    def _extended(self, token: str) -> None:
        words = self._made.operands
        set_name = self._set_names.get(words[-1] if words else 0, "")
        known = grammar.current().instruction_set(set_name)
        if known is None or token.isdecimal():
            if not token.isdecimal():
                raise InputError(f"{token[:80]!r} is in the unknown instruction set {set_name[:80]!r}")
            words += WORD.words(token)
            self._raw_words()
        else:
            entry = _named(known, token, f"instruction of {set_name}", token)
            words.append(entry.number)
            self._operands(entry.operands)


def _named(kind: Kind, name: str, what: str, token: str) -> Entry:
    entry = kind.named(name)
    if entry is None:
        raise InputError(f"unknown {what} {token[:80]!r}")
    return entry


def _string(token: str) -> list[int]:
    if not token.startswith('"'):
        raise InputError(f"expected a string in double quotes, not {token[:80]!r}")
    if re.search(_UNWRITABLE, token):
        raise InputError("a string holds a zero byte, or a character that UTF-8 lacks")
    return string_words(re.sub(r"(?s)\\(.)", r"\1", token[1:-1]))
