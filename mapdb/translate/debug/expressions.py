"""DWARF expressions, both ways."""

from __future__ import annotations

from typing import Final

from mapdb.generated.debug_values import (
    EXTRA_OPERATIONS,
    EXTRA_OPERATIONS_BACK,
    LLVM_OPERATIONS,
    OPERATIONS,
    OPERATIONS_BACK,
)
from mapdb.generated.dwarf import DW_OP, DW_OP_BACK
from mapdb.llvm.expressions import FRAGMENT, Operation, argument_count
from mapdb.translate.debug.items import ARGUMENTS, Item, number_in

ARGUMENT: Final = DW_OP["DW_OP_LLVM_arg"]
CONSTANT: Final = DW_OP["DW_OP_constu"]
STACK_VALUE: Final = DW_OP["DW_OP_stack_value"]
DEREFERENCE: Final = (DW_OP["DW_OP_deref"],)
_SIGNED_CONSTANT: Final = DW_OP["DW_OP_consts"]
_ADD_CONSTANT: Final = DW_OP["DW_OP_plus_uconst"]
_PLUS: Final = (DW_OP["DW_OP_plus"],)
_MINUS: Final = (DW_OP["DW_OP_minus"],)
_SWAP: Final = (DW_OP["DW_OP_swap"],)
_LITERALS: Final = range(DW_OP["DW_OP_lit0"], DW_OP["DW_OP_lit31"] + 1)
_WORD: Final = 1 << 32
_LONG: Final = 1 << 64
_ALL: Final = OPERATIONS | EXTRA_OPERATIONS
_ALL_BACK: Final = OPERATIONS_BACK | EXTRA_OPERATIONS_BACK


def constant_in(operations: list[Operation]) -> int | None:
    """The value, if the expression says only that."""
    if len(operations) != 2 or operations[1] != (STACK_VALUE,):
        return None
    first = _as_constant(operations[0])
    return first[1] if first[0] in (CONSTANT, _SIGNED_CONSTANT) else None


def _as_constant(operation: Operation) -> Operation:
    """Each small number has an operation of its own, which few sets have."""
    return (CONSTANT, _LITERALS.index(operation[0])) if operation[0] in _LITERALS else operation


def expression_item(operations: list[Operation], extra: bool) -> Item | None:
    """None if the operations that are allowed cannot say it."""
    numbers = _ALL if extra else OPERATIONS
    steps = [step for operation in operations for step in _in_words(operation, extra)]
    if any(DW_OP_BACK.get(step[0]) not in numbers or max(step) >= _WORD for step in steps):
        return None
    items = [
        Item("DebugOperation", {"OpCode": numbers[DW_OP_BACK[step[0]]], ARGUMENTS: [*step[1:]]})
        for step in steps
    ]
    return Item("DebugExpression", {ARGUMENTS: [*items]})


def _in_words(operation: Operation, extra: bool) -> list[Operation]:
    """An argument has 32 bits in SPIR-V, so a wider or a negative one is computed."""
    operation = operation if extra else _as_constant(operation)
    code, number = operation[0], operation[-1]
    if code == _ADD_CONSTANT and number >= _WORD:
        return [*_in_words((CONSTANT, number), extra), _PLUS]
    if code not in (CONSTANT, _SIGNED_CONSTANT) or (extra and number < _WORD // 2):
        return [operation]
    if number < _WORD:
        return [(CONSTANT, number)]
    if _LONG - number < _WORD:
        return [(CONSTANT, 0), (CONSTANT, _LONG - number), _MINUS]
    high, low = divmod(number, _WORD)
    return [(CONSTANT, high), (CONSTANT, 32), (DW_OP["DW_OP_shl"],), (CONSTANT, low), _PLUS]


def operations_in(expression: Item | None) -> list[Operation] | None:
    """None if LLVM would not accept them."""
    if expression is None:
        return []
    if expression.name != "DebugExpression":
        return None
    operations: list[Operation] = []
    for item in expression.children(ARGUMENTS):
        name = _ALL_BACK.get(item.number("OpCode"), "") if item.name == "DebugOperation" else ""
        arguments = [number_in(each) for each in item.listed(ARGUMENTS)]
        if DW_OP.get(name) in _LITERALS and name not in LLVM_OPERATIONS:
            name, arguments = "DW_OP_constu", [_LITERALS.index(DW_OP[name])]
        is_register = name.startswith(("DW_OP_reg", "DW_OP_breg")) and name[-1].isdigit()
        if not (name in LLVM_OPERATIONS or is_register) or len(arguments) != argument_count(DW_OP[name]):
            return None
        if name == "DW_OP_consts" and _WORD // 2 <= arguments[0] < _WORD:
            arguments[0] += _LONG - _WORD
        operations.append((DW_OP[name], *arguments))
    steps = operations[:-1] if operations and operations[-1][0] == FRAGMENT else operations
    if any(step[0] == FRAGMENT for step in steps) or (STACK_VALUE,) in steps[:-1] or operations == [_SWAP]:
        return None
    return operations
