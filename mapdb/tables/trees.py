"""Checks an instruction tree against the grammar, and looks up its names."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from mapdb.errors import TableError
from mapdb.rules.primitives import GUARD, JOIN, OPTIONAL_BITS, PRIMITIVES, SPREADING
from mapdb.rules.syntax import REST, Expression, parse_expression
from mapdb.rules.terms import Role, Term
from mapdb.tables.grammar import Entry, Grammar, Kind, Operand, kind_named
from mapdb.tables.maps import ValueMap

PREFIXES = {"std": "OpenCL.std", "BuiltIn": "BuiltIn"}
# The ids that name a constant of an enum.
ENUMS_BY_ID_KIND = {"IdScope": "Scope", "IdMemorySemantics": "MemorySemantics"}
NUMBER = re.compile(r"-?(0|[1-9]\d{0,19}|0x[0-9A-Fa-f]{1,16}|\d{1,20}\.\d{1,20})")


@dataclass(frozen=True, slots=True)
class Resolver:
    grammar: Grammar
    maps: Mapping[str, ValueMap]
    parameters: Collection[str]
    variables: Collection[str]

    def tree(self, text: str) -> Term:
        tree = self._value(parse_expression(text), "result", "")
        if any(
            term.role == "primitive" and term.name == GUARD
            for child in tree.children
            for term in child.walk()
        ):
            raise TableError(f"'{GUARD}' goes around a bit of a mask, or around the whole tree")
        return tree

    def back(self, text: str) -> Term:
        """An expression of builtin calls, which may be joined into a vector."""
        return self._call(parse_expression(text))

    def _kind_with_prefix(self, prefix: str) -> Kind | None:
        if prefix in PREFIXES:
            return self.grammar[PREFIXES[prefix]]
        return next((kind for kind in self.grammar.values() if kind.prefix == prefix), None)

    def _call(self, expression: Expression) -> Term:
        if expression.arguments is None:
            return self._value(expression, "", "")
        children = tuple(map(self._call, expression.arguments))
        return Term("primitive" if expression.name == JOIN else "call", expression.name, children=children)

    def _value(self, expression: Expression, type: str, enum: str) -> Term:
        """Something with an id. `type` is what its place expects, and `enum` where its names come from."""
        name, arguments = expression.name, expression.arguments
        prefix, _, rest = name.partition(".")
        if prefix and rest and (kind := self._kind_with_prefix(prefix)):
            return self._instruction(expression, kind.entry(rest), type)
        if arguments is not None and name[0].isupper():
            return self._instruction(expression, self.grammar["Op"].entry(name.removeprefix("Op")), type)
        if expression.decorations:
            raise TableError(f"'{name}' is not an instruction, so it cannot be decorated")
        if arguments is None:
            return self._leaf(expression, type, enum)
        if name == "|":
            return Term("or", children=tuple(self._value(part, "", enum) for part in arguments))
        if name in self.maps:
            return self._map(name, "", arguments, enum)
        return self._primitive(name, arguments, expression.type or type, enum)

    def _leaf(self, expression: Expression, type: str, enum: str) -> Term:
        name = expression.name
        if name == "_":
            return Term("any")
        if name in self.parameters:
            return Term("parameter", name)
        if NUMBER.fullmatch(name):
            return Term("constant", name, expression.type or type or ("float" if "." in name else "int"))
        if enum and name[0].isupper():
            return _entry_term("constant", self.grammar[enum].entry(name), "int")
        raise TableError(f"'{name}' is not a parameter of the signature")

    def _map(self, name: str, use: str, arguments: list[Expression], kind: str) -> Term:
        if len(arguments) != 1:
            raise TableError(f"the map '{name}' takes 1 argument, not {len(arguments)}")
        if kind and self.maps[name].kind != kind:
            raise TableError(f"the map '{name}' gives a {self.maps[name].kind}, where a {kind} belongs")
        return Term("map", name, use, children=(self._value(arguments[0], "", ""),))

    def _primitive(self, name: str, arguments: list[Expression], type: str, enum: str) -> Term:
        if name not in PRIMITIVES:
            raise TableError(
                f"unknown primitive or map '{name}'; an OpenCL.std instruction is written std.{name}"
            )
        primitive = PRIMITIVES[name]
        sorts = list(primitive.parameters.values())
        if sorts == ["values"]:
            sorts *= max(len(arguments), 1)
        if len(arguments) != len(sorts):
            raise TableError(f"'{name}' takes {len(sorts)} arguments, not {len(arguments)}")
        if primitive.typed and not type:
            raise TableError(f"'{name}' needs the type that it makes, as in {name}<int>(...)")
        inside = (primitive.inside or "").format(type) if type else ""
        children: list[Term] = []
        for sort, argument in zip(sorts, arguments, strict=True):
            if sort in ("value", "values"):
                children.append(self._value(argument, "" if children else inside, enum))
            else:
                children.append(self._literal(argument, enum if sort == "enumerant" else "LiteralInteger")[0])
        return Term("primitive", name, type if primitive.typed else "", children=tuple(children))

    def _instruction(self, expression: Expression, entry: Entry, expected: str) -> Term:
        type = expression.type or expected if entry.has_result() or entry.kind == "BuiltIn" else "void"
        if not type:
            raise TableError(f"{entry.name} needs its result type here, as in {expression.name}<int>(...)")
        children = self._operands(entry, expression.arguments or [], type)
        for decoration in expression.decorations:
            found = self.grammar["Decoration"].entry(decoration.name)
            children.append(
                _entry_term("decoration", found, "", self._operands(found, decoration.arguments or []))
            )
        return _entry_term("instruction", entry, type, children)

    def _operands(self, entry: Entry, arguments: list[Expression], type: str = "") -> list[Term]:
        wanted = entry.arguments()
        least = sum(not operand.quantifier for operand in wanted)
        open_ended = bool(wanted) and wanted[-1].quantifier == "*"
        if len(arguments) < least or (len(arguments) > len(wanted) and not open_ended):
            count = (
                f"at least {least}"
                if open_ended
                else f"{least} to {len(wanted)}"
                if least < len(wanted)
                else least
            )
            raise TableError(f"{entry.name} takes {count} operands, not {len(arguments)}")
        terms = []
        for index, argument in enumerate(arguments):
            operand = wanted[min(index, len(wanted) - 1)]
            if argument.name in (REST, *SPREADING) and (
                operand.quantifier != "*" or index + 1 < len(arguments)
            ):
                raise TableError(f"'{argument.name}' must come last, where any number of operands may stand")
            terms += self._operand(argument, operand, type)
        return terms

    def _operand(self, argument: Expression, operand: Operand, type: str) -> list[Term]:
        """An inner instruction that names no result type has `type`, that of the one around it."""
        category = self.grammar[operand.kind].category
        if category == "Id":
            inherited = type if argument.arguments is not None and type != "void" else ""
            return [self._value(argument, inherited, ENUMS_BY_ID_KIND.get(operand.kind, ""))]
        if category == "BitEnum":
            parts = argument.arguments or [] if argument.name == "|" else [argument]
            bits = sorted((self._bit(part, operand.kind) for part in parts), key=lambda bit: bit.number or 0)
            return [Term("mask", kind=operand.kind, children=tuple(bits))]
        return self._literal(argument, operand.kind)

    def _bit(self, part: Expression, kind: str) -> Term:
        if part.name in OPTIONAL_BITS and part.arguments is not None and len(part.arguments) == 1:
            bit = self._bit(part.arguments[0], kind)
            if bit.children or bit.type:
                raise TableError(f"'{part.name}' takes a bit that has no operands")
            return replace(bit, type=part.name)
        entry = self.grammar[kind].entry(part.name)
        return _entry_term("bit", entry, "", self._operands(entry, part.arguments or []))

    def _literal(self, argument: Expression, kind: str) -> list[Term]:
        name = argument.name
        if name == "_":
            return [Term("any")]
        if name in self.maps and argument.arguments is not None:
            return [self._map(name, "literal", argument.arguments, kind)]
        if kind and kind_named(self.grammar, kind).entries:
            entry = self.grammar[kind].entry(name)
            return [_entry_term("literal", entry), *self._operands(entry, argument.arguments or [])]
        if name in self.variables:
            return [Term("literal", name)]
        if not NUMBER.fullmatch(name) or "." in name or not 0 <= int(name, 0) < 1 << 32:
            raise TableError(f"expected a literal number, not '{name}'")
        return [Term("literal", name, number=int(name, 0))]


def _entry_term(role: Role, entry: Entry, type: str = "", children: Collection[Term] = ()) -> Term:
    return Term(role, entry.name, type, entry.kind, entry.number, tuple(children))
