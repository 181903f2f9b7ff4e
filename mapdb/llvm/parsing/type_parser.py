"""Parses types, and the attributes that may hold them."""

from __future__ import annotations

from mapdb.llvm import types
from mapdb.llvm.parsing.keywords import FOREIGN_TYPES, NOT_ATTRIBUTES, TYPE_ATTRIBUTES
from mapdb.llvm.parsing.tokens import Cursor, key_of, name_of
from mapdb.llvm.types import PLAIN_TYPES, WIDEST_INTEGER, StructType, Type
from mapdb.llvm.values import Attributes


def _is_integer_type(token: str) -> bool:
    return token.startswith("i") and token[1:].isdecimal()


def _is_attribute(token: str) -> bool:
    if token in NOT_ATTRIBUTES or not token.isidentifier():
        return False
    return not _is_integer_type(token) and token[1:3] != "0x"


class TypeParser(Cursor):
    def __init__(self) -> None:
        super().__init__()
        self.typed_pointers = False
        self.types_by_token = PLAIN_TYPES.copy()
        self.named_types: dict[str, Type] = {}
        # What has been used but not yet defined, with the token of its first use.
        self.undefined: dict[str, int] = {}

    def pointer(self, pointee: Type, space: int) -> Type:
        return types.pointer_to(pointee if self.typed_pointers else None, space)

    def parse_type(self) -> Type:
        token = self.take()
        parsed = self.types_by_token.get(token)
        if parsed is None:
            parsed = self._base_type(token)
        token = self.tokens[self.at]
        if token == "*" or token == "(" or token == "addrspace":
            return self._with_suffixes(parsed)
        return parsed

    def _with_suffixes(self, parsed: Type) -> Type:
        depth = self.depth
        while self.peek() in ("*", "(", "addrspace"):
            self.enter()
            if self.accept("("):
                parsed = self._function_type(parsed)
            else:
                space = self.address_space()
                self.expect("*")
                parsed = types.pointer_to(parsed, space)
        self.depth = depth
        return parsed

    def address_space(self) -> int:
        return self.bracketed_number() if self.accept("addrspace") else 0

    def _base_type(self, token: str) -> Type:
        if token == "ptr":
            return types.pointer_to(None, self.address_space())
        if token.startswith("%"):
            return self.named_type(key_of(token[1:]))
        if _is_integer_type(token) and len(token) < 9 and 0 < int(token[1:]) <= WIDEST_INTEGER:
            self.types_by_token[token] = types.integer(int(token[1:]))
            return self.types_by_token[token]
        self.enter()
        parsed = self._composite_type(token)
        self.depth -= 1
        return parsed

    def _composite_type(self, token: str) -> Type:
        if token == "{" or (token == "<" and self.accept("{")):
            return types.struct_of(self.struct_members(token == "<"), token == "<")
        if token == "<" or token == "[":
            if self.accept("vscale"):
                raise self.unsupported("a scalable vector")
            length = self.number()
            self.expect("x")
            element = self.parse_type()
            self.expect(">" if token == "<" else "]")
            return types.vector_of(element, length) if token == "<" else types.array_of(element, length)
        if token == "target":
            return self._target_type()
        raise self.unsupported(f"the type {token}") if token in FOREIGN_TYPES else self.expected("a type")

    def named_type(self, key: str) -> Type:
        found = self.named_types.get(key)
        if found is None:
            found = StructType(name_of(key))
            self.named_types[key] = found
            self.undefined["%" + key] = self.at - 1
        return found

    def struct_members(self, packed: bool) -> tuple[Type, ...]:
        members: list[Type] = []
        more = not self.accept("}")
        while more:
            members.append(self.parse_type())
            more = self.continues("}")
        if packed:
            self.expect(">")
        return tuple(members)

    def _function_type(self, result: Type) -> Type:
        parameters: list[Type] = []
        variadic = False
        more = not self.accept(")")
        while more:
            if self.accept("..."):
                variadic = True
            else:
                parameters.append(self.parse_type())
            more = self.continues(")")
        return types.function_of(result, tuple(parameters), variadic)

    def _target_type(self) -> Type:
        self.expect("(")
        name = self.string()
        parts: list[Type] = []
        integers: list[int] = []
        while self.continues(")"):
            if self.peek().isdecimal():
                integers.append(self.number())
            else:
                parts.append(self.parse_type())
        return types.target_type(name, tuple(parts), tuple(integers))

    def convention(self) -> str:
        token = self.peek()
        if token == "cc":
            self.at += 1
            return f"cc{self.number()}"
        known = token.endswith("cc") or token.startswith(("spir_", "ptx_", "amdgpu_", "cc"))
        if not (known and token.isidentifier()):
            return ""
        self.at += 1
        return "" if token == "ccc" else token

    def attributes(self) -> Attributes:
        found: Attributes = {}
        while True:
            token = self.tokens[self.at]
            if token.startswith('"') and token.endswith('"'):
                name = f'"{self.string()}"'
                found[name] = self.string() if self.accept("=") else ""
            elif _is_attribute(token):
                self.at += 1
                found[token] = self._attribute_value(token)
            else:
                return found

    def _attribute_value(self, name: str) -> str | Type:
        if self.peek() != "(":
            return str(self.number()) if self.accept("=") or name == "align" else ""
        if name in TYPE_ATTRIBUTES:
            self.at += 1
            parsed = self.parse_type()
            self.expect(")")
            return parsed
        start = self.at
        self.skip_brackets("(", ")")
        text = " ".join(self.tokens[start + 1 : self.at - 1])
        return text.replace(" ,", ",").replace("( ", "(").replace(" )", ")")
