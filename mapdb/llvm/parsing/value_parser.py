"""Parses constants, metadata and references to values."""

from __future__ import annotations

from typing import Final

from mapdb import limits
from mapdb.errors import LimitError
from mapdb.llvm.floats import parse_float
from mapdb.llvm.instructions import ConstantExpression, Instruction
from mapdb.llvm.module import Block
from mapdb.llvm.parsing.keywords import EXPRESSIONS, FOREIGN_CONSTANTS
from mapdb.llvm.parsing.tokens import key_of, name_of, unescape, unescape_bytes
from mapdb.llvm.parsing.type_parser import TypeParser
from mapdb.llvm.types import LABEL, METADATA, FloatType, IntegerType, Type, VectorType
from mapdb.llvm.values import (
    Constant,
    ConstantAggregate,
    ConstantBytes,
    ConstantFloat,
    ConstantInt,
    InlineAssembly,
    MetadataNode,
    MetadataString,
    Undefined,
    Value,
    zero_of,
)

# Python may refuse to convert more at once.
_DIGITS: Final = 600


def _parse_integer(token: str) -> int:
    if token == "true" or token == "false":
        return int(token == "true")
    if token.startswith("u0x"):
        return int(token[1:], 16)
    if token.startswith("s0x"):
        # LLVM takes the highest bit that is set for the sign.
        bits = int(token[1:], 16)
        return bits - (1 << bits.bit_length()) if bits else 0
    if len(token) <= _DIGITS:
        return int(token)
    number = 0
    digits = token.removeprefix("-")
    for start in range(0, len(digits), _DIGITS):
        piece = digits[start : start + _DIGITS]
        number = number * 10 ** len(piece) + int(piece)
    return -number if token.startswith("-") else number


class ValueParser(TypeParser):
    """A value used before its definition is a placeholder, whose `replacement` the definition sets."""

    def __init__(self) -> None:
        super().__init__()
        self.globals: dict[str, Value] = {}
        self.locals: dict[str, Value] = {}
        # The locals used but not yet defined, and whether there has been a placeholder for one.
        self.awaited: dict[str, Value] = {}
        self.has_placeholders = False
        # The locals that the current instruction names.
        self.mentioned: list[str] = []
        self.nodes: dict[str, MetadataNode] = {}
        # What may hold the placeholder of a global.
        self.unsettled_lists: list[list[Value]] = []
        self.unsettled_nodes: list[MetadataNode] = []
        self._numbers: dict[Type, dict[str, Value]] = {}
        self._spelt_out = 0

    def expression(self, op: str) -> Instruction:
        raise NotImplementedError

    def constant_expression(self, op: str) -> Value:
        expression = self.expression(op)
        self.unsettled_lists.append(expression.operands)
        return ConstantExpression(expression)

    def typed_value(self) -> Value:
        return self.value(self.parse_type())

    def value(self, type: Type) -> Value:
        if type is METADATA:
            return self.metadata()
        token = self.take()
        if token.startswith("%"):
            key = key_of(token[1:])
            self.mentioned.append(key)
            found = self.locals.get(key)
            return self.await_local(key, type) if found is None else found
        if token.startswith("@"):
            return self._global(key_of(token[1:]), type)
        numbers = self._numbers.get(type)
        if numbers is not None and token in numbers:
            return numbers[token]
        self.enter()
        constant = self._constant(token, type)
        self.depth -= 1
        return constant

    def await_local(self, key: str, type: Type) -> Value:
        found = self.awaited.get(key)
        if found is None:
            if type is LABEL:
                found = Block(name_of(key))
            else:
                found = Value(type)
                self.has_placeholders = True
            self.awaited[key] = found
        return found

    def _global(self, key: str, type: Type) -> Value:
        found = self.globals.get(key)
        if found is None:
            found = Constant(type)
            self.globals[key] = found
            self.undefined["@" + key] = self.at - 1
        return found

    def _constant(self, token: str, type: Type) -> Value:
        if token == "undef" or token == "poison":
            return Undefined(type, token == "poison")
        if token == "zeroinitializer" or token == "null" or token == "none":
            return zero_of(type)
        if token in EXPRESSIONS:
            return self.constant_expression(token)
        if token in FOREIGN_CONSTANTS:
            raise self.unsupported(f"the constant {token}")
        if isinstance(type, (IntegerType, FloatType)):
            return self._number(token, type)
        if token.startswith('c"') and token.endswith('"'):
            return ConstantBytes(type, unescape_bytes(token[2:-1]))
        if token == "asm":
            return self._inline_assembly(type)
        elements = self._splat(type) if token == "splat" else self._elements(token)
        self.unsettled_lists.append(elements)
        return ConstantAggregate(type, elements)

    def _number(self, token: str, type: IntegerType | FloatType) -> Value:
        number: Value
        try:
            if isinstance(type, IntegerType):
                number = ConstantInt(type, _parse_integer(token))
            else:
                number = ConstantFloat(type, parse_float(type, token))
        except (ValueError, OverflowError):
            raise self.expected(f"a value of type {type.keyword}") from None
        self._numbers.setdefault(type, {})[token] = number
        return number

    def _elements(self, opener: str) -> list[Value]:
        if opener not in ("[", "{", "<"):
            raise self.expected("a value")
        packed = opener == "<" and self.accept("{")
        closer = "}" if packed or opener == "{" else "]" if opener == "[" else ">"
        elements = [] if self.accept(closer) else self.typed_values(closer)
        if packed:
            self.expect(">")
        return elements

    def typed_values(self, closer: str) -> list[Value]:
        values = [self.typed_value()]
        while self.continues(closer):
            values.append(self.typed_value())
        return values

    def _splat(self, type: Type) -> list[Value]:
        if not isinstance(type, VectorType):
            raise self.error("a splat must have a vector type")
        self._spelt_out += type.length
        if self._spelt_out > limits.CONSTANT_ELEMENTS:
            cause = f"splats of more than {limits.CONSTANT_ELEMENTS} elements in all"
            raise LimitError(cause, self.place(self.at - 1))
        self.expect("(")
        lane = self.typed_value()
        self.expect(")")
        return [lane] * type.length

    def _inline_assembly(self, type: Type) -> Value:
        flags: list[str] = []
        while self.peek().isidentifier():
            flags.append(self.take())
        text = self.string()
        self.expect(",")
        return InlineAssembly(type, text, self.string(), tuple(flags))

    def metadata(self) -> Value:
        token = self.peek()
        if token.startswith('!"'):
            self.at += 1
            return MetadataString(unescape(token[2:-1]))
        if token.startswith("!"):
            return self.node()
        self.enter()
        wrapped = self.typed_value()
        self.depth -= 1
        return wrapped

    def node(self) -> MetadataNode:
        token = self.peek()
        if token[1:].isdecimal() and token.startswith("!"):
            self.at += 1
            return self.numbered_node(token)
        inline = MetadataNode([])
        self.fill_node(inline)
        return inline

    def numbered_node(self, token: str) -> MetadataNode:
        found = self.nodes.get(token)
        if found is None:
            found = MetadataNode([])
            self.nodes[token] = found
            self.undefined[token] = self.at - 1
        return found

    def fill_node(self, node: MetadataNode) -> None:
        node.distinct = self.accept("distinct")
        token = self.take()
        if not token.startswith("!"):
            raise self.expected("a metadata node")
        self.enter()
        node.kind = token[1:]
        self.expect("(" if node.kind else "{")
        if node.kind and node.kind != "DIArgList":
            from mapdb.llvm.parsing.debug_parser import parse_fields

            parse_fields(self, node)
        else:
            self.node_operands(node, ")" if node.kind else "}")
        self.depth -= 1
        self.unsettled_nodes.append(node)

    def node_operands(self, node: MetadataNode, closer: str) -> None:
        more = not self.accept(closer)
        while more:
            node.operands.append(None if self.accept("null") else self.metadata())
            more = self.continues(closer)

    def at_attachment(self) -> bool:
        """Tells `!name !0` from the `!name = ...` that may follow it."""
        token = self.peek()
        return token.startswith("!") and len(token) > 1 and self.tokens[self.at + 1].startswith("!")

    def attachment(self, attachments: dict[str, MetadataNode]) -> None:
        name = unescape(self.take()[1:])
        attachments[name] = self.node()
