"""The switch helpers, which apply a map to a value that is known only at run time."""

from __future__ import annotations

from typing import Final

from mapdb.llvm.builder import Builder
from mapdb.llvm.cleanup import remove_unused
from mapdb.llvm.instructions import Call, Instruction
from mapdb.llvm.module import Block, Function, Global, Module
from mapdb.llvm.types import I32, VOID, function_of
from mapdb.llvm.values import ConstantInt, Value
from mapdb.rules.switch import Switch

ALL_BITS: Final = 0xFFFFFFFF


def helper_function(switch: Switch, name: str, linkage: str = "private") -> Function:
    """A key outside the map is undefined behaviour in both languages."""
    function = Function(function_of(I32, (I32,)), name)
    function.linkage = linkage
    key: Value = function.arguments[0]
    key.name = "key"
    entry, default = Block("entry"), Block("default")
    function.blocks = [entry, default]
    builder = Builder(entry.instructions)
    if switch.mask:
        key = builder.binary("and", ConstantInt(I32, switch.mask), key)
        key.name = "key.masked"
    branch = builder.make("switch", VOID, key, default)
    Builder(default.instructions).make("unreachable", VOID)
    for case, result in switch.cases.items():
        block = Block(f"case.{case}")
        Builder(block.instructions).ret(ConstantInt(I32, result))
        branch.operands += [ConstantInt(I32, case), block]
        function.blocks.append(block)
    return function


class Switches:
    """The helpers of one module."""

    __slots__ = ("made", "maybe_unused", "module", "unwrapped")

    def __init__(self, module: Module, maybe_unused: set[Value]) -> None:
        self.module = module
        self.made: dict[str, Function] = {}
        self.maybe_unused = maybe_unused
        self.unwrapped: set[Global] = set()

    def apply(self, builder: Builder, switch: Switch, inverse: Switch, key: Value) -> Value:
        original = self._unwrap(inverse, key, switch.mask or ALL_BITS)
        if original is not None:
            return builder.binary("and", original, inverse.mask) if inverse.mask else original
        call = builder.call(self._helper(switch), [key])
        call.name = "call"
        return call

    def _helper(self, switch: Switch) -> Function:
        if switch.name not in self.made:
            name = switch.name
            while name in self.module.symbols:
                name += ".1"
            self.made[switch.name] = helper_function(switch, name)
            self.module.add(self.made[switch.name])
        return self.made[switch.name]

    def _unwrap(self, inverse: Switch, value: Value, mask: int) -> Value | None:
        """The key of the call of `inverse` that alone decides these bits of the value."""
        passed: list[Value] = []
        while isinstance(value, Instruction) and not _calls(value, inverse):
            deciding = [operand for operand in value.operands if possible_bits(operand) & mask]
            if value.op != "or" or len(deciding) != 1:
                return None
            passed += _choices(value)
            value = deciding[0]
        if not isinstance(value, Call) or not isinstance(value.callee, Function):
            return None
        self.maybe_unused.update([*passed, value])
        self.unwrapped.add(value.callee)
        return value.operands[0]

    def remove_unwrapped(self) -> None:
        """Removes the helpers whose last call was unwrapped."""
        if self.unwrapped:
            remove_unused(self.module, self.unwrapped)


def _choices(union: Instruction) -> list[Value]:
    """An `or`, with the selects and comparisons by which it adds an order."""
    found: list[Value] = [union]
    for operand in union.operands:
        if isinstance(operand, Instruction) and operand.op == "select":
            condition = operand.operands[0]
            compares = isinstance(condition, Instruction) and condition.op == "icmp"
            found += [operand, condition] if compares else [operand]
    return found


def _calls(instruction: Instruction, switch: Switch) -> bool:
    if not isinstance(instruction, Call) or len(instruction.operands) != 1:
        return False
    callee = instruction.callee
    return (
        isinstance(callee, Function)
        and _is_helper(callee, switch.name)
        and instruction.operands[0].type is I32
    )


def _is_helper(function: Function, name: str) -> bool:
    return function.name.partition(".")[0] == name and function.linkage in ("private", "internal")


def possible_bits(value: Value, depth: int = 0) -> int:
    """The bits that may be set in an i32."""
    if isinstance(value, ConstantInt):
        return value.value
    if not isinstance(value, Instruction) or depth > 4:
        return ALL_BITS
    if isinstance(value, Call):
        return _returned_bits(value.callee)
    if value.op in ("or", "select"):
        return possible_bits(value.operands[-2], depth + 1) | possible_bits(value.operands[-1], depth + 1)
    if value.op == "and":
        return possible_bits(value.operands[0], depth + 1) & possible_bits(value.operands[1], depth + 1)
    return ALL_BITS


def _returned_bits(callee: Value) -> int:
    if not isinstance(callee, Function) or callee.linkage not in ("private", "internal"):
        return ALL_BITS
    bits = 0
    for block in callee.blocks:
        last = block.instructions[-1]
        if last.op == "ret":
            returned = last.operands[0]
            bits |= returned.value if isinstance(returned, ConstantInt) else ALL_BITS
    return bits
