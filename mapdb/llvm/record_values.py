"""Keeps a debug record true when a pass holds its variable in other values."""

from __future__ import annotations

from mapdb.llvm.expressions import (
    FRAGMENT,
    dereferenced,
    expression_of,
    fragment_of,
    operations_of,
    without_address_space,
)
from mapdb.llvm.module import Function
from mapdb.llvm.rewriting import final
from mapdb.llvm.types import lanes_of, scalar_width
from mapdb.llvm.values import DebugRecord, Undefined, Value


def stored_value_record(declaration: DebugRecord, value: Value) -> DebugRecord:
    """Says that a variable has this value, given the record of the memory that it would be stored in."""
    fragment = fragment_of(declaration.expression)
    if without_address_space(operations_of(declaration.expression)) != fragment:
        # The variable is only reached through that memory.
        value = Undefined(value.type, True)
    return DebugRecord("value", [value], declaration.variable, expression_of(fragment), declaration.location)


def memory_record(assignment: DebugRecord) -> DebugRecord:
    """Says that the variable of a `#dbg_assign` has whatever value its memory holds."""
    assert assignment.address is not None
    address = [*operations_of(assignment.address_expression), *fragment_of(assignment.expression)]
    expression = dereferenced(expression_of(address))
    return DebugRecord("value", [assignment.address], assignment.variable, expression, assignment.location)


def describe_parts(function: Function, parts: dict[Value, list[Value]]) -> None:
    """`parts` holds, lowest first, the values that stand for the bits of each that has gone."""
    for block in function.blocks:
        for records in block.records.values() if block.records else []:
            records[:] = [each for record in records for each in _in_parts(record, parts)]


def _in_parts(record: DebugRecord, parts: dict[Value, list[Value]]) -> list[DebugRecord]:
    whole = final(record.values[0]) if len(record.values) == 1 and not record.is_list else None
    if whole is None or whole not in parts:
        return [record]
    pieces, fragment = parts[whole], fragment_of(record.expression)
    # Widening the lanes of a vector moves them, and arithmetic needs the whole value.
    is_plain = operations_of(record.expression) == fragment
    if lanes_of(whole.type) > 1 and scalar_width(pieces[0].type) != scalar_width(whole.type):
        return [record]
    if len(pieces) == 1 and is_plain:
        record.values = [pieces[0]]
    if len(pieces) == 1 or not is_plain:
        return [record]
    start, size = fragment[0][1:] if fragment else (0, _bits(whole))
    records: list[DebugRecord] = []
    offset = 0
    for piece in pieces:
        if offset < size:
            expression = expression_of([(FRAGMENT, start + offset, min(_bits(piece), size - offset))])
            records.append(DebugRecord("value", [piece], record.variable, expression, record.location))
        offset += _bits(piece)
    return records if offset else [record]


def _bits(value: Value) -> int:
    return scalar_width(value.type) * lanes_of(value.type)
