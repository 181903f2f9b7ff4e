"""Finds the SPIR-V enumerants that LLVM's attachments, attributes and annotations stand for."""

from __future__ import annotations

from mapdb.errors import InputError
from mapdb.llvm.types import I32, I64
from mapdb.llvm.values import Attributes, ConstantInt, MetadataNode, MetadataString, Value
from mapdb.spirv import grammar
from mapdb.spirv.operands import known_entry
from mapdb.translate.bindings.attributes import attribute_name
from mapdb.translate.bindings.availability import label, leave_out, missing_flag
from mapdb.translate.bindings.operands import (
    WORD,
    Enumerant,
    SpirvOperand,
    integer_in,
    operand_kind,
    spirv_operand,
    vector_type_number,
    word_in,
)
from mapdb.translate.bindings.table import Binding, Term, binding_table, constants_in
from mapdb.translate.options import Options

# What LLVM says of one thing: the operands of each of its attachments, attributes or annotation fields.
Forms = dict[str, list[Value | None]]
# What each variable of a binding stands for: one operand, or the rest.
_Variables = dict[str, list[Value | None]]


class Bound(Enumerant):
    """An enumerant, and the binding that gave it."""

    __slots__ = ("binding",)

    def __init__(self, binding: Binding, operands: list[SpirvOperand]) -> None:
        super().__init__(binding.kind, binding.number, operands)
        self.binding = binding


class Binder:
    """`sites` are in order of preference: a kernel's own site, and then that of any function."""

    __slots__ = ("known", "options", "table")

    def __init__(self, options: Options) -> None:
        self.options = options
        self.table = binding_table(options)
        # Most functions and arguments of a module say the same as some earlier one.
        self.known: dict[object, list[Bound]] = {}

    def attributes(self, sites: tuple[str, ...], attributes: Attributes) -> list[Bound]:
        key = (sites, *attributes.items())
        found = self.known.get(key)
        if found is None:
            forms: Forms = {}
            for spelling, value in attributes.items():
                operands: list[Value | None] = []
                if value:
                    operands.append(MetadataString(value) if isinstance(value, str) else Value(value))
                forms[attribute_name(spelling)] = operands
            found = self.known[key] = in_order(self.bind(sites, forms))
        return found

    def metadata(self, sites: tuple[str, ...], metadata: dict[str, MetadataNode]) -> list[Bound]:
        bound = [pair for pair in metadata.items() if self.binds(sites, pair[0])]
        key = (sites, *bound)
        found = self.known.get(key)
        if found is None:
            forms = {name: node.operands for name, node in bound}
            found = self.known[key] = in_order(self.bind(sites, forms))
        return found

    def binds(self, sites: tuple[str, ...], name: str) -> bool:
        for site in sites:  # noqa: SIM110 (a generator is slower)
            if self.table.has(site, name):
                return True
        return False

    def bind(self, sites: tuple[str, ...], forms: Forms) -> list[Bound]:
        """In the order of `forms`. Names that have no binding are passed over."""
        found: dict[Binding, Bound] = {}
        for name in forms:
            for bound in self._bind_name(sites, name, forms):
                if bound.kind:
                    found[bound.binding] = bound
        return list(found.values())

    def _bind_name(self, sites: tuple[str, ...], name: str, forms: Forms) -> list[Bound]:
        groups = [group for site in sites for group in _matches(self.table.named(site, name), forms)]
        if not groups:
            self._report_mismatch([each for site in sites for each in self.table.named(site, name)], name)
            return []
        # A closer match that the options rule out gives way to a looser one that they allow.
        usable = [group for group in groups if any(not self._missing(bound) for bound in group)]
        kept: list[Bound] = []
        for bound in (usable or groups)[0]:
            flag = self._missing(bound)
            if flag:
                leave_out(self.options, bound.binding, flag)
            else:
                kept.append(bound)
        return kept

    def _missing(self, bound: Bound) -> str:
        return missing_flag(self.options, bound, bound.binding.extension) if bound.kind else ""

    def _report_mismatch(self, bindings: list[Binding], name: str) -> None:
        for binding in bindings:
            if binding.name == name and not binding.quiet:
                cause = f"{label(binding.site, name)} has operands that it does not take"
                if not binding.is_hint:
                    raise InputError(f"{cause}; `mapdb query {name}` shows its forms")
                self.options.warn(f"{cause}, and is left out")


def in_order(bound: list[Bound]) -> list[Bound]:
    return sorted(bound, key=_order_of)


def _order_of(bound: Bound) -> tuple[int, int]:
    return bound.number, bound.binding.position


def _matches(bindings: list[Binding], forms: Forms) -> list[list[Bound]]:
    """Those that match, in groups from the closest match to the loosest."""
    groups: dict[int, list[Bound]] = {}
    for binding in bindings:
        bound = _match(binding, forms)
        if bound is not None:
            closeness = sum([constants_in(terms) for terms in binding.forms.values()])
            groups.setdefault(closeness, []).append(bound)
    return [groups[closeness] for closeness in sorted(groups, reverse=True)]


def _match(binding: Binding, forms: Forms) -> Bound | None:
    variables: _Variables = {}
    for name, terms in binding.forms.items():
        if not (terms or name in forms) or not _match_form(terms, forms.get(name, []), variables):
            return None
    if not binding.kind:
        return Bound(binding, [])
    entry = known_entry(grammar.kind(binding.kind), binding.number)
    operands: list[SpirvOperand] = []
    for term in binding.terms:
        if not _add_operands(entry, term, variables, operands):
            return None
    return Bound(binding, operands)


def _match_form(terms: list[Term], operands: list[Value | None], variables: _Variables) -> bool:
    for position, term in enumerate(terms):
        if term.role == "rest":
            variables[term.variable] = operands[position:]
            return True
        if position < len(operands):
            if not _match_term(term, operands[position], variables):
                return False
        elif term.variable and term.number is not None:
            variables[term.variable] = [ConstantInt(I64 if term.number >> 31 > 0 else I32, term.number)]
        elif term.role != "pointee":
            return False
    return len(operands) <= len(terms)


def _match_term(term: Term, value: Value | None, variables: _Variables) -> bool:
    if term.role == "text":
        return isinstance(value, MetadataString) and value.text == term.text
    if not term.variable:
        word, wanted = word_in(value), (term.number or 0) & WORD
        if term.role == "boolean" and isinstance(value, MetadataString):
            return value.text == ("true" if wanted else "false")
        return word is not None and word & (term.mask or WORD) == wanted
    if term.role == "node":
        value = value.operands[0] if isinstance(value, MetadataNode) and len(value.operands) == 1 else None
    elif term.role == "vector_type":
        value = vector_type_number(value)
    elif (term.role == "enumerant" and not isinstance(value, MetadataString)) or (
        term.role == "variable" and isinstance(value, MetadataNode)
    ):
        return False
    variables[term.variable] = [value]
    return value is not None


def _add_operands(
    entry: grammar.Entry, term: Term, variables: _Variables, operands: list[SpirvOperand]
) -> bool:
    if not term.variable:
        operands.append(term.text if term.number is None else term.number & WORD)
        return True
    for value in variables[term.variable]:
        if term.role == "wide":
            number = integer_in(value)
            if number is None:
                return False
            operands.extend([number & WORD, number >> 32 & WORD])
        else:
            operand = spirv_operand(value, operand_kind(entry, len(operands)))
            if operand is None:
                return False
            operands.append(operand)
    return True
