"""The DWARF expressions that say how a variable follows from a value."""

from __future__ import annotations

from typing import Final

from mapdb.generated.dwarf import ARGUMENT_COUNTS, DW_OP
from mapdb.llvm.values import MetadataNode

# An operation's number, and then its arguments.
Operation = tuple[int, ...]

FRAGMENT: Final = DW_OP["DW_OP_LLVM_fragment"]
_ADDRESS_SPACE: Final = [DW_OP["DW_OP_constu"], DW_OP["DW_OP_swap"], DW_OP["DW_OP_xderef"]]
_ARGUMENT_COUNTS: Final = {DW_OP[name]: count for name, count in ARGUMENT_COUNTS.items()}


def argument_count(operation: int) -> int:
    return _ARGUMENT_COUNTS.get(operation, 0)


def operations_of(expression: MetadataNode | None) -> list[Operation]:
    numbers = None if expression is None else expression.fields.get("operations")
    operations: list[Operation] = []
    if isinstance(numbers, tuple):
        start = 0
        while start < len(numbers):
            end = start + 1 + argument_count(numbers[start])
            operations.append(numbers[start:end])
            start = end
    return operations


def expression_of(operations: list[Operation]) -> MetadataNode:
    expression = MetadataNode([], "DIExpression")
    if operations:
        expression.fields["operations"] = tuple([number for operation in operations for number in operation])
    return expression


def fragment_of(expression: MetadataNode | None) -> list[Operation]:
    """The operation that says which part of the variable is meant, if there is one."""
    return [operation for operation in operations_of(expression) if operation[0] == FRAGMENT]


def dereferenced(expression: MetadataNode) -> MetadataNode:
    """The expression of the value, given that of its address."""
    steps = [operation for operation in operations_of(expression) if operation[0] != FRAGMENT]
    return expression_of([*steps, (DW_OP["DW_OP_deref"],), *fragment_of(expression)])


def without_address_space(operations: list[Operation]) -> list[Operation]:
    """Clang begins the expression of an address with three operations that name its space."""
    return operations[3:] if [operation[0] for operation in operations[:3]] == _ADDRESS_SPACE else operations
