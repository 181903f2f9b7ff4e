"""`!spirv.Decorations` and `!spirv.ExecutionMode`, whose items give any enumerant by its number."""

from __future__ import annotations

from typing import Final

from mapdb.errors import InputError
from mapdb.llvm.types import I32
from mapdb.llvm.values import ConstantInt, MetadataNode, Value
from mapdb.spirv import grammar
from mapdb.translate.bindings.availability import missing_flag
from mapdb.translate.bindings.operands import (
    Enumerant,
    SpirvOperand,
    llvm_operand,
    operand_kind,
    spirv_operand,
    text_of,
)
from mapdb.translate.bindings.reverse import llvm_operands, match_enumerant
from mapdb.translate.bindings.table import BindingTable, binding_table
from mapdb.translate.options import Options

DECORATIONS: Final = "spirv.Decorations"
PARAMETER_DECORATIONS: Final = "spirv.ParameterDecorations"
EXECUTION_MODES: Final = "spirv.ExecutionMode"
_SWITCHES: Final = {"0": False, "false": False, "1": True, "true": True}


def listed_entry(kind: str, operands: list[Value | None]) -> grammar.Entry:
    """The entry whose number is the first of some metadata operands."""
    number = operands[0] if operands else None
    entry = grammar.kind(kind).entry(number.value) if isinstance(number, ConstantInt) else None
    if entry is None:
        raise InputError(f"metadata does not begin with the number of a known {kind}")
    return entry


def read_item(kind: str, item: list[Value | None]) -> Enumerant:
    entry = listed_entry(kind, item)
    given, expected = item[1:], entry.operands
    fewest = len([operand for operand in expected if not operand.quantifier])
    repeats = any(operand.quantifier == "*" for operand in expected)
    if len(given) < fewest or (len(given) > len(expected) and not repeats):
        raise InputError(f"{entry.name} has {len(given)} operands in metadata, and takes {len(expected)}")
    operands: list[SpirvOperand] = []
    for position, value in enumerate(given):
        operand = spirv_operand(value, operand_kind(entry, position))
        if operand is None:
            raise InputError(
                f"operand {position + 1} of {entry.name} in metadata is not a {operand_kind(entry, position)}"
            )
        operands.append(operand)
    return Enumerant(kind, entry.number, operands)


def read_decoration(item: list[Value | None]) -> Enumerant | None:
    """SYCL gives a decoration that takes no operand one that says whether it is meant."""
    if len(item) == 2 and not listed_entry("Decoration", item).operands:
        switch = _SWITCHES.get(text_of(item[1])) if item[1] is not None else None
        if switch is not None:
            return read_item("Decoration", item[:1]) if switch else None
    return read_item("Decoration", item)


def read_decorations(listing: Value | None) -> list[Enumerant]:
    items = listing.operands if isinstance(listing, MetadataNode) else []
    found = [read_decoration(item.operands) for item in items if isinstance(item, MetadataNode)]
    return [decoration for decoration in found if decoration is not None]


def is_kept(options: Options, decoration: Enumerant) -> bool:
    """Leaves out a hint that the options rule out. Any other is kept, and the module refused for it."""
    flag = missing_flag(options, decoration)
    if not flag or not _is_hint(binding_table(options), decoration):
        return True
    name = grammar.kind("Decoration").name_of(decoration.number)
    options.warn(f"the decoration {name} is left out; {flag} keeps it")
    return False


def _is_hint(table: BindingTable, enumerant: Enumerant) -> bool:
    bindings = [
        binding
        for binding in table.of_entry(enumerant.kind, enumerant.number)
        if binding.site == "listed" or match_enumerant(binding, enumerant) is not None
    ]
    return bool(bindings) and all(binding.is_hint for binding in bindings)


def item_operands(table: BindingTable, enumerant: Enumerant) -> list[Value | None]:
    """The enumerant's number and its operands, which are plain words and strings unless a binding says."""
    item: list[Value | None] = [ConstantInt(I32, enumerant.number)]
    for binding in table.returning("listed", enumerant.kind, enumerant.number):
        variables = match_enumerant(binding, enumerant)
        if variables is not None:
            return [*item, *llvm_operands(binding, binding.forms[binding.name], variables)]
    return [*item, *[llvm_operand(operand, "") for operand in enumerant.operands]]


def decoration_list(table: BindingTable, decorations: list[Enumerant]) -> MetadataNode:
    return MetadataNode([MetadataNode(item_operands(table, each)) for each in in_number_order(decorations)])


def in_number_order(enumerants: list[Enumerant]) -> list[Enumerant]:
    return sorted(enumerants, key=_number_of)


def _number_of(enumerant: Enumerant) -> int:
    return enumerant.number
