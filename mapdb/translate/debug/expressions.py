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
_SIGNED_CONSTANT: Final = DW_OP["DW_OP_consts"]
_ADD_CONSTANT: Final = DW_OP["DW_OP_plus_uconst"]
_PLUS: Final = (DW_OP["DW_OP_plus"],)
_MINUS: Final = (DW_OP["DW_OP_minus"],)
_SWAP: Final = (DW_OP["DW_OP_swap"],)
_WORD: Final = 1 << 32
_LONG: Final = 1 << 64
_ALL: Final = OPERATIONS | EXTRA_OPERATIONS
_ALL_BACK: Final = OPERATIONS_BACK | EXTRA_OPERATIONS_BACK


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
        if name.removeprefix("DW_OP_lit").isdecimal() and name not in LLVM_OPERATIONS:
            name, arguments = "DW_OP_constu", [int(name.removeprefix("DW_OP_lit"))]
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
