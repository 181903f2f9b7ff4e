"""Parses the signatures, types and instruction trees in rows."""

from __future__ import annotations

from typing import Final

from mapdb import limits
from mapdb.errors import InputError
from mapdb.mangling.ctype import SPACE_NAMES

QUALIFIERS: Final = ("const", "volatile", "restrict", "read_only", "write_only", "read_write", *SPACE_NAMES)
REST: Final = "..."
_IN_WORDS: Final = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_{}"
_SPACES: Final = " \t\n\r\f\v"
_END: Final = "the end"


class TypeSyntax:
    """`qualifiers name(arguments)`. A pointer is named "*" and a block "^"; their parts are arguments."""

    __slots__ = ("arguments", "name", "qualifiers")

    def __init__(self, name: str, qualifiers: list[str], arguments: list[TypeSyntax]) -> None:
        self.name = name
        self.qualifiers = qualifiers
        self.arguments = arguments


class Expression:
    """`name<type>(arguments) @decoration`; `a | b` is named "|". Without brackets, `arguments` is None."""

    __slots__ = ("arguments", "decorations", "name", "type")

    def __init__(self, name: str, type: str = "", arguments: list[Expression] | None = None) -> None:
        self.name = name
        self.type = type
        self.arguments = arguments
        self.decorations: list[Expression] = []


class Parameter:
    """`default` is the number passed on the way back where the tree has no use for the parameter."""

    __slots__ = ("default", "end", "name", "start", "type")

    def __init__(self, type: TypeSyntax, name: str, default: str) -> None:
        self.type = type
        self.name = name
        self.default = default
        # Where it stands in the signature's text.
        self.start = 0
        self.end = 0


class SignatureSyntax:
    __slots__ = ("name", "parameters", "result")

    def __init__(self, result: TypeSyntax | None, name: str, parameters: list[Parameter]) -> None:
        self.result = result
        self.name = name
        self.parameters = parameters


def parse_signature(text: str) -> SignatureSyntax:
    """A C declaration. The result type and the parameters' names may be left out."""
    parser = _Parser(text.strip().removesuffix(";"))
    result = None if parser.starts_with_name() else parser.type()
    name = parser.word()
    parameters = parser.parameters()
    parser.expect(_END)
    return SignatureSyntax(result, name, parameters)


def parse_type(text: str) -> TypeSyntax:
    parser = _Parser(text)
    type = parser.type()
    parser.expect(_END)
    return type


def parse_expression(text: str) -> Expression:
    parser = _Parser(text)
    expression = parser.expression()
    parser.expect(_END)
    return expression


def parse_condition(text: str) -> tuple[TypeSyntax, bool, TypeSyntax]:
    """`A == B` or `A != B`, as both sides and whether they must be equal."""
    parser = _Parser(text)
    left = parser.type()
    equal = not parser.take("!=")
    if equal:
        parser.expect("==")
    right = parser.type()
    parser.expect(_END)
    return left, equal, right


def _token_spans(text: str) -> list[tuple[int, int]]:
    """Every translation reads signatures, and importing `re` for them would take longer than all the rest."""
    spans: list[tuple[int, int]] = []
    start = 0
    while start < len(text):
        end = _token_end(text, start)
        if text[start] not in _SPACES:
            spans.append((start, end))
        start = end
    return spans


def _token_end(text: str, start: int) -> int:
    """A word may be led by - or $, and may hold dots."""
    end = start + 1 if text[start] in "-$" else start
    if end < len(text) and text[end] in _IN_WORDS:
        while end < len(text) and (text[end] in _IN_WORDS or text[end] == "."):
            end += 1
        return end
    if text[start : start + len(REST)] == REST:
        return start + len(REST)
    return start + 2 if text[start : start + 2] in ("==", "!=") else start + 1


class _Parser:
    __slots__ = ("at", "depth", "starts", "text", "tokens")

    def __init__(self, text: str) -> None:
        if len(text) > limits.SYMBOL_LENGTH:
            raise InputError(f"the text is longer than the limit of {limits.SYMBOL_LENGTH} characters")
        spans = _token_spans(text)
        self.text = text
        self.tokens: list[str] = [text[start:end] for start, end in spans] + [_END, _END]
        self.starts: list[int] = [start for start, _ in spans] + [len(text)]
        self.at = 0
        self.depth = 0

    def starts_with_name(self) -> bool:
        """Whether the first bracket opens the parameters, and not the arguments of a result type."""
        depth = 0
        for index in range(1, len(self.tokens)):
            depth += (self.tokens[index] == "(") - (self.tokens[index] == ")")
            if depth == 0:
                return index > 1 and self.tokens[index + 1] == _END
        return self.tokens[1] == "("

    def parameters(self) -> list[Parameter]:
        self.expect("(")
        found: list[Parameter] = []
        while not self.take(")"):
            if found:
                self.expect(",")
            start = self.starts[self.at]
            found.append(self._parameter())
            found[-1].start, found[-1].end = start, self.starts[self.at]
        only_void = len(found) == 1 and found[0].type.name == "void"
        return [] if only_void else found

    def _parameter(self) -> Parameter:
        if self.take(REST):
            return Parameter(TypeSyntax(REST, [], []), REST, "")
        type = self.type()
        name = self.word() if self._at_word() else ""
        if self.take("["):
            self.at += self._at_word()
            self.expect("]")
            type = TypeSyntax("*", [], [type])
        return Parameter(type, name, self.word() if self.take("=") else "")

    def type(self) -> TypeSyntax:
        depth = self._deeper()
        qualifiers = self._qualifiers()
        name = self._type_name()
        arguments: list[TypeSyntax] = []
        if self.tokens[self.at + 1] != "^" and self.take("("):
            while not self.take(")"):
                if arguments:
                    self.expect(",")
                arguments.append(self.type())
        type = TypeSyntax(name, qualifiers + self._qualifiers(), arguments)
        while self.take("*"):
            self._deeper()
            type = TypeSyntax("*", self._qualifiers(), [type])
        if self.tokens[self.at + 1] == "^" and self.take("("):
            self.expect("^")
            self.at += self._at_word()
            self.expect(")")
            type = TypeSyntax("^", [], [type] + [parameter.type for parameter in self.parameters()])
        self.depth = depth
        return type

    def _type_name(self) -> str:
        name = self.word()
        if name in ("unsigned", "signed") and self.tokens[self.at] != "(":
            sized = self.tokens[self.at] in ("char", "short", "int", "long")
            signed = self.word() if sized else "int"
            return f"u{signed}" if name == "unsigned" else signed
        return self.word() if name in ("struct", "enum") else name

    def _qualifiers(self) -> list[str]:
        """A variable that holds an address space or an access qualifier is written in braces."""
        found: list[str] = []
        while self._at_qualifier():
            found.append(self.word().removeprefix("__"))
        return found

    def _at_qualifier(self) -> bool:
        token = self.tokens[self.at]
        variable = token.startswith("{") and token.endswith("}") and self.tokens[self.at + 1] != "("
        return variable or token.removeprefix("__") in QUALIFIERS

    def expression(self) -> Expression:
        parts = [self._decorated()]
        while self.take("|"):
            parts.append(self._decorated())
        return parts[0] if len(parts) == 1 else Expression("|", "", parts)

    def _decorated(self) -> Expression:
        expression = self._application()
        while self.take("@"):
            expression.decorations.append(self._application())
        return expression

    def _application(self) -> Expression:
        depth = self._deeper()
        expression = Expression(REST if self.take(REST) else self.word())
        if self.take("<"):
            start = self.starts[self.at]
            self.type()
            expression.type = self.text[start : self.starts[self.at]].strip()
            self.expect(">")
        if self.take("("):
            arguments: list[Expression] = []
            while not self.take(")"):
                if arguments:
                    self.expect(",")
                arguments.append(self.expression())
            expression.arguments = arguments
        self.depth = depth
        return expression

    def word(self) -> str:
        if not self._at_word():
            raise self._unexpected("a name")
        self.at += 1
        return self.tokens[self.at - 1]

    def take(self, token: str) -> bool:
        found = self.tokens[self.at] == token
        if found and token != _END:
            self.at += 1
        return found

    def expect(self, token: str) -> None:
        if not self.take(token):
            raise self._unexpected(token if token == _END else f"'{token}'")

    def _at_word(self) -> bool:
        token = self.tokens[self.at]
        first = token.lstrip("-$")[:1]
        return token != _END and first.isascii() and (first.isalnum() or first in ("_", "{"))

    def _deeper(self) -> int:
        self.depth += 1
        if self.depth > limits.NESTING:
            raise InputError(f"nested deeper than the limit of {limits.NESTING}")
        return self.depth - 1

    def _unexpected(self, wanted: str) -> InputError:
        found = self.tokens[self.at]
        found = found if found == _END else f"'{found}'"
        return InputError(
            f"expected {wanted} but found {found}, at column {self.starts[self.at] + 1} of '{self.text}'"
        )
