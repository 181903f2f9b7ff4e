"""Finds the LLVM attachments, attributes and annotation fields that SPIR-V enumerants come back as."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final

from mapdb.llvm.types import I1, I32, I64, VOID, Type
from mapdb.llvm.values import Attributes, ConstantInt, MetadataNode, MetadataString, Value
from mapdb.spirv import grammar
from mapdb.spirv.operands import known_entry
from mapdb.translate.bindings.attributes import attribute_spelling
from mapdb.translate.bindings.operands import (
    WORD,
    Enumerant,
    llvm_operand,
    operand_kind,
    text_of,
    vector_type_sample,
)
from mapdb.translate.bindings.table import Binding, BindingTable, Term, constants_in

# What each variable of a binding stands for: one operand, or the rest.
_Variables = dict[str, list[Value]]
# Stands for the type that an argument points to.
_POINTEE: Final = Value(VOID)


class Recovery:
    """Takes from the enumerants of one target those that have an LLVM form, site by site."""

    __slots__ = ("beside", "left", "table")

    def __init__(self, table: BindingTable, enumerants: list[Enumerant]) -> None:
        self.table = table
        self.left = enumerants
        # Everything that the target has, for bindings that come back only with some other entry.
        self.beside = {(each.kind, each.number) for each in enumerants}

    def forms(self, site: str, type: Type | None = None) -> dict[str, list[Value]]:
        """The operands of each name. `type` is that of the argument or result."""
        forms: dict[str, list[Value]] = {}
        self.left = [each for each in self.left if not self._recover(site, each, type, forms)]
        return forms

    def metadata(self, site: str) -> dict[str, MetadataNode]:
        return {name: MetadataNode([*operands]) for name, operands in self.forms(site).items()}

    def attributes(self, site: str, type: Type | None = None, pointee: Type | None = None) -> Attributes:
        attributes: Attributes = {}
        for name, operands in self.forms(site, type).items():
            if operands == [_POINTEE] and pointee is not None:
                attributes[attribute_spelling(name)] = pointee
            else:
                attributes[attribute_spelling(name)] = _attribute_value(operands)
        return attributes

    def _recover(
        self, site: str, enumerant: Enumerant, type: Type | None, forms: dict[str, list[Value]]
    ) -> bool:
        best: Binding | None = None
        values: _Variables = {}
        for binding in self.table.returning(site, enumerant.kind, enumerant.number):
            if (binding.back_with[0] and binding.back_with not in self.beside) or not (
                type is None or binding.fits(type)
            ):
                continue
            variables = match_enumerant(binding, enumerant)
            if variables is not None and (best is None or _closeness(binding) > _closeness(best)):
                best, values = binding, variables
        return best is not None and _add_forms(best, values, forms)


class RecoveredParameter:
    """What a parameter's decorations come back as. `items` go into lists that have one for each argument."""

    __slots__ = ("attributes", "items", "left")

    def __init__(self, recovery: Recovery, type: Type, pointee: Type | None) -> None:
        self.attributes = recovery.attributes("argument_attribute", type, pointee)
        self.items = recovery.forms("argument_metadata", type)
        self.left = recovery.left


def _attribute_value(operands: list[Value]) -> str:
    if not operands:
        return ""
    value = operands[0]
    if isinstance(value, ConstantInt) and value.type is I1:
        return "true" if value.value else "false"
    return text_of(value)


def _closeness(binding: Binding) -> int:
    return constants_in(binding.terms) + (1 if binding.back_with[0] else 0)


def match_enumerant(binding: Binding, enumerant: Enumerant) -> _Variables | None:
    entry = known_entry(grammar.kind(enumerant.kind), enumerant.number)
    operands = enumerant.operands
    variables: _Variables = {}
    at = 0
    for term in binding.terms:
        end = len(operands) if term.role == "rest" else at + (2 if term.role == "wide" else 1)
        if end > len(operands):
            return None
        if term.role == "wide":
            low, high = operands[at], operands[at + 1]
            assert isinstance(low, int) and isinstance(high, int)
            variables[term.variable] = [ConstantInt(I64, high << 32 | low)]
        elif term.variable:
            values = [llvm_operand(operands[each], operand_kind(entry, each)) for each in range(at, end)]
            variables[term.variable] = values
        elif operands[at] != (term.text if term.number is None else term.number & WORD):
            return None
        at = end
    return variables if at == len(operands) else None


def _add_forms(binding: Binding, variables: _Variables, forms: dict[str, list[Value]]) -> bool:
    """Fields of one number join. Any other name can be given only once."""
    has_fields = any(term.role == "field" for terms in binding.forms.values() for term in terms)
    if not has_fields and any(name in forms for name in binding.forms):
        return False
    made = {name: llvm_operands(binding, terms, variables) for name, terms in binding.forms.items()}
    # Of several names, one that would hold only its defaults says nothing.
    telling = [name for name, terms in binding.forms.items() if not _are_defaults(terms, made[name])]
    for name in telling or [binding.name]:
        operands = made[name]
        for position, earlier in enumerate(forms.get(name, [])[: len(operands)]):
            added = operands[position]
            if isinstance(earlier, ConstantInt) and isinstance(added, ConstantInt):
                operands[position] = ConstantInt(I32, earlier.value | added.value)
        forms[name] = operands
    return True


def _are_defaults(terms: list[Term], operands: list[Value]) -> bool:
    for position, term in enumerate(terms):
        value = operands[position] if position < len(operands) else None
        if not (term.variable and isinstance(value, ConstantInt) and value.signed() == term.number):
            return False
    return bool(terms)


def llvm_operands(binding: Binding, terms: list[Term], variables: _Variables) -> list[Value]:
    operands: list[Value] = []
    for term in terms:
        if term.variable in variables:
            operands += [_wrapped(binding, term, value) for value in variables[term.variable]]
        elif term.role == "pointee":
            operands.append(_POINTEE)
        elif term.number is None:
            operands.append(MetadataString(term.text))
        else:
            operands.append(ConstantInt(I1 if term.role == "boolean" else I32, term.number))
    return operands


def _wrapped(binding: Binding, term: Term, value: Value) -> Value:
    if term.role == "node":
        return MetadataNode([value])
    if term.role == "decimal":
        return MetadataString(text_of(value))
    if term.role == "vector_type" and isinstance(value, ConstantInt):
        return vector_type_sample(value.value)
    if term.role == "enumerant" and isinstance(value, ConstantInt):
        position = [each.variable for each in binding.terms].index(term.variable)
        kind = operand_kind(known_entry(grammar.kind(binding.kind), binding.number), position)
        return MetadataString(grammar.kind(kind).name_of(value.value))
    return value


def in_row_order(table: BindingTable, site: str, names: Iterable[str]) -> list[str]:
    """SPIR-V gives entries in any order, and the rows give their LLVM names one."""
    places = {name: place for place, name in enumerate(table.by_name[site])}
    return sorted(names, key=lambda name: places.get(name, len(places)))


def filler_of(table: BindingTable, name: str) -> Value:
    """What argument metadata holds for an argument that it says nothing of."""
    for binding in table.returning("argument_metadata", "", 0):
        if binding.name == name:
            return llvm_operands(binding, binding.forms[name], {})[0]
    return MetadataNode([])
