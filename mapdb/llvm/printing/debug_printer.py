"""Prints the fields of debug nodes. It is imported only for a module that has one."""

from __future__ import annotations

from typing import Final

from mapdb.generated.dwarf import DI_FLAG, DI_FLAG_BACK, DW_ATE_BACK, DW_OP, DW_OP_BACK, NAME_SINCE
from mapdb.llvm.debug_fields import NODE_FIELDS, Field
from mapdb.llvm.expressions import operations_of
from mapdb.llvm.printing.names import quoted
from mapdb.llvm.printing.value_printer import ValuePrinter
from mapdb.llvm.values import FieldValue, MetadataNode, Value

# Pairs of bits that hold one of three flags.
_TWO_BIT_FLAGS: Final = (DI_FLAG["DIFlagPublic"], DI_FLAG["DIFlagVirtualInheritance"])
_CONVERT: Final = DW_OP["DW_OP_LLVM_convert"]


def fields_text(printer: ValuePrinter, node: MetadataNode) -> str:
    """What stands between the brackets."""
    if node.kind == "DIExpression":
        return _expression_text(node)
    items: list[str] = []
    for name, field in NODE_FIELDS[node.kind].items():
        value = node.fields.get(name)
        if (value is not None or field.always) and field.since <= printer.llvm:
            items.append(f"{name}: {_value_text(printer, field, value)}")
    if node.operands:
        items.append(f"operands: {{{', '.join([printer.metadata(each) for each in node.operands])}}}")
    return ", ".join(items)


def _value_text(printer: ValuePrinter, field: Field, value: FieldValue | None) -> str:
    if field.type == "string":
        return quoted(value if isinstance(value, str) else "")
    if isinstance(value, Value):
        return printer.metadata(value)
    if field.type == "metadata":
        return "null"
    number = value if isinstance(value, int) else field.default
    if field.type == "bool":
        return "true" if number else "false"
    if field.type == "flags":
        return " | ".join([_name(field, flag, printer.llvm) for flag in _split(field, number)]) or "0"
    return _name(field, number, printer.llvm)


def _name(field: Field, number: int, llvm: int) -> str:
    name = field.names.get(number)
    return str(number) if name is None or NAME_SINCE.get(name, 0) > llvm else name


def _split(field: Field, mask: int) -> list[int]:
    flags: list[int] = []
    if field.names is DI_FLAG_BACK:
        flags = [mask & pair for pair in _TWO_BIT_FLAGS if mask & pair]
        mask -= sum(flags)
    while mask:
        flags.append(mask & -mask)
        mask &= mask - 1
    return flags


def _expression_text(expression: MetadataNode) -> str:
    items: list[str] = []
    for operation in operations_of(expression):
        items.append(DW_OP_BACK.get(operation[0]) or str(operation[0]))
        items += [str(argument) for argument in operation[1:]]
        if operation[0] == _CONVERT:
            items[-1] = DW_ATE_BACK.get(operation[-1], items[-1])
    return ", ".join(items)
