"""The primitives, coming back. Generated reverse functions call these; docs/rules.md describes them.

Each undoes its namesake in `Building`, and its `type` is that of what the namesake was given.
"""

from __future__ import annotations

from mapdb.generated import op
from mapdb.generated.enums import MemorySemantics, Scope
from mapdb.generated.memory_model import HINT_BITS, MOVABLE_CLASSES, ORDER_STRENGTHS, SCOPE_WIDTHS
from mapdb.llvm.instructions import Instruction, SpirvInstruction
from mapdb.llvm.types import (
    I32,
    PointerType,
    Type,
    array_of,
    integer,
    lanes_of,
    pointer_to,
    scalar_width,
)
from mapdb.llvm.values import (
    ConstantAggregate,
    ConstantFloat,
    ConstantInt,
    ConstantNull,
    Literal,
    Value,
    constant_of,
)
from mapdb.rules.switch import ValueMap
from mapdb.spirv.grammar import INSTRUCTIONS
from mapdb.translate.builtins.calls import Calls, cast_pointer
from mapdb.translate.builtins.choosing import Demand, chosen, fits
from mapdb.translate.builtins.core_view import as_spirv
from mapdb.translate.builtins.joining import Joining
from mapdb.translate.builtins.mismatch import Mismatch, require
from mapdb.translate.builtins.rulebook import Rule
from mapdb.translate.builtins.switches import possible_bits
from mapdb.translate.builtins.workspace import Workspace


def _is_movable(node: SpirvInstruction) -> bool:
    """Whether a call further on may stand for the instruction, even if it stays for another use."""
    entry = INSTRUCTIONS.entry(node.opcode)
    pure = node.opcode == op.SampledImage or (entry is not None and entry.category in MOVABLE_CLASSES)
    return pure and not any([isinstance(operand.type, PointerType) for operand in node.operands])


class Matching:
    __slots__ = ("calls", "fences", "inner", "root", "rule", "space")

    def __init__(self, calls: Calls, rule: Rule, root: SpirvInstruction) -> None:
        self.calls = calls
        self.space: Workspace = calls.space
        self.rule = rule
        self.root = root
        # The instructions inside the root that the call stands for too.
        self.inner: list[Instruction] = []
        # The barriers to put before and after the call.
        self.fences: tuple[SpirvInstruction | None, SpirvInstruction | None] = (None, None)

    # Taking the instruction apart

    def decorated(self, node: SpirvInstruction, wanted: list[tuple[int, ...]], *ignored: int) -> None:
        require({words for words in node.decorations if words[0] not in ignored} == set(wanted))

    def operands(self, node: SpirvInstruction, count: int) -> list[Value]:
        operands = node.operands
        # A last mask that holds only hints says nothing.
        if len(operands) == count + 1 and node.opcode in HINT_BITS and self._mask_bits(operands[-1]) == 0:
            return operands[:-1]
        require(len(operands) == count)
        return operands

    def operands_with_mask(self, node: SpirvInstruction, count: int) -> list[Value]:
        return [*node.operands, Literal(0)] if len(node.operands) == count - 1 else self.operands(node, count)

    def operands_from(self, node: SpirvInstruction, least: int) -> list[Value]:
        require(len(node.operands) >= least)
        return node.operands

    def nested(self, value: Value, opcode: int, extended: int = -1) -> SpirvInstruction:
        node = as_spirv(value)
        if node is None or node.opcode != opcode or node.extended != extended or not _is_movable(node):
            raise Mismatch
        assert isinstance(value, Instruction)
        self.inner.append(value)
        return node

    def nested_extended(self, value: Value, number: int) -> SpirvInstruction:
        return self.nested(value, op.ExtInst, number)

    def mask(self, value: Value, words: tuple[int, ...]) -> None:
        require(self._mask_bits(value) in words)

    def _mask_bits(self, value: Value) -> int:
        return value.value & ~HINT_BITS.get(self.root.opcode, 0) if isinstance(value, Literal) else -1

    def equals(self, value: Value, number: int | float) -> None:
        for lane in value.elements if isinstance(value, ConstantAggregate) else [value]:
            if isinstance(lane, ConstantFloat):
                wanted = constant_of(lane.type, number)
                require(isinstance(wanted, ConstantFloat) and wanted.bits == lane.bits)
            elif isinstance(lane, ConstantInt):
                require(number in (lane.value, lane.signed()))
            else:
                require(isinstance(lane, ConstantNull) and number == 0)

    def same(self, one: Value, other: Value) -> None:
        require(one is other)

    def choose(self, demands: list[Demand]) -> None:
        key = (
            self.rule,
            *[value.value if isinstance(value, Literal) else value.type for _, value in demands],
        )
        choices = self.calls.choices
        if key not in choices:
            choices[key] = chosen(self.rule.overloads(self.space.width), demands)
        self.space.overload = choices[key]
        require(self.space.overload is not None)

    # Around operands

    def constant(self, type: str, number: int | float) -> Value:
        return self.space.constant(type, number)

    def mapped(self, map: ValueMap, key: Value) -> Value:
        found = self.space.convert(map.reverse, map.forward, key) if key.type is I32 else None
        if found is None:
            raise Mismatch
        return found

    def union(self, one: Value, other: Value) -> Value:
        assert isinstance(one, ConstantInt) and isinstance(other, ConstantInt)
        return ConstantInt(I32, one.value | other.value)

    def ordered(self, type: str, semantics: Value, order: int) -> Value:
        self.order_up_to(semantics, order)
        return semantics

    def order_up_to(self, semantics: Value, order: int) -> None:
        bits = possible_bits(semantics)
        require(all([rank <= ORDER_STRENGTHS[order] for bit, rank in ORDER_STRENGTHS.items() if bit & bits]))

    def scope_up_to(self, scope: Value, written: int, widest: int) -> None:
        width = SCOPE_WIDTHS.get(scope.value) if isinstance(scope, ConstantInt) else None
        require(width is not None and width <= SCOPE_WIDTHS[widest])

    def fenced(self, semantics: Value) -> None:
        both = MemorySemantics.AcquireRelease | MemorySemantics.SequentiallyConsistent
        memory = MemorySemantics.WorkgroupMemory | MemorySemantics.CrossWorkgroupMemory
        bits = possible_bits(semantics)
        fence = SpirvInstruction(
            op.MemoryBarrier,
            self.space.type("void"),
            [ConstantInt(I32, Scope.Workgroup), ConstantInt(I32, memory | MemorySemantics.AcquireRelease)],
        )
        self.fences = (
            fence if bits & (both | MemorySemantics.Release) else None,
            fence if bits & (both | MemorySemantics.Acquire) else None,
        )

    def truth(self, type: str, value: Value) -> Value:
        return self.space.builder.resize(value, self.space.type(type))

    def sign_bits(self, type: str, value: Value) -> Value:
        return self.space.builder.resize(value, self.space.type(type), signed=True)

    def bitcast(self, type: str, value: Value) -> Value:
        return self.space.builder.cast("bitcast", value, self.space.type(type))

    def any_space(self, type: str, pointer: Value) -> Value:
        return self._named_cast(pointer, self.space.type(type))

    def _named_cast(self, pointer: Value, type: Type) -> Value:
        assert isinstance(type, PointerType) and isinstance(pointer.type, PointerType)
        cast = cast_pointer(self.space.builder, pointer, pointer_to(pointer.type.pointee, type.space))
        if cast is not pointer and pointer.name:
            cast.name = self.space.fresh_name(f"{pointer.name}.as")
        return cast

    def load(self, type: str, value: Value) -> Value:
        return self._named_cast(self._spilt(value, type), self.space.type(type))

    def in_memory(self, type: str, value: Value) -> Value:
        return value if isinstance(value.type, PointerType) else self._spilt(value, type)

    def _spilt(self, value: Value, name: str) -> Value:
        align = scalar_width(value.type) // 8
        slot = self.space.builder.variable(value.type, align, self.space.fresh_name(name))
        self.space.builder.store(value, slot, align)
        return slot

    def lanes(self, type: str, value: Value) -> Value:
        return self.space.lanes(type, value)

    def pack(self, type: str, vector: Value) -> list[Value]:
        return [self.space.builder.extract_element(vector, index) for index in range(lanes_of(vector.type))]

    def block_kernel(self, type: str, kernel: Value) -> Value:
        return kernel

    def local_sizes(self, type: str, sizes: list[Value]) -> list[Value]:
        builder, size = self.space.builder, integer(self.space.width)
        array = builder.variable(array_of(size, len(sizes)), size.width // 8)
        for index, each in enumerate(sizes):
            # The specification has integers here, and translators write pointers to them.
            value = (
                builder.load(size, cast_pointer(builder, each, pointer_to(size, each.type.space)))
                if isinstance(each.type, PointerType)
                else builder.resize(each, size)
            )
            place = builder.element_pointer(
                pointer_to(size),
                array_of(size, len(sizes)),
                array,
                ConstantInt(I32, 0),
                ConstantInt(I32, index),
            )
            builder.store(value, place, size.width // 8)
        return [ConstantInt(I32, len(sizes)), array]

    # The call, and around its result

    def call(self, arguments: list[Value]) -> Value:
        assert self.space.overload is not None
        return self.calls.call(self.rule, self.space.overload, arguments, self.root)

    def call_named(self, name: str, arguments: list[Value]) -> Value:
        for rule in self.space.book.named(name):
            for overload in rule.overloads(self.space.width, name):
                types = overload.parameters
                if len(types) == len(arguments) and all(
                    [fits(types[i], arguments[i].type) for i in range(len(types))]
                ):
                    return self.calls.call(rule, overload, arguments, self.root)
        raise Mismatch

    def joining(self) -> Joining:
        return Joining(self.space.builder, self.root.type)

    def joined(self, parts: Joining) -> Value:
        require(parts.filled >= lanes_of(parts.type))
        if self.root.opcode == op.Load and parts.filled == len(parts.scalars):
            self.calls.lanes[parts.whole] = parts.scalars
            # Reading a variable has no effect, so the lanes that nobody takes can go.
            self.inner += self.space.builder.output[parts.start :]
        return parts.whole

    def as_int(self, type: str, result: Value) -> Value:
        return self.space.builder.compare("icmp", "ne", result, 0)

    def resize(self, type: str, result: Value) -> Value:
        return self.space.builder.resize(result, self.space.type(type))

    def plus(self, type: str, result: Value, number: int) -> Value:
        return self.space.builder.binary("sub", result, number)

    def shifted_right(self, type: str, result: Value, bits: int) -> Value:
        return self.space.builder.binary("shl", result, bits)

    def first(self, type: str, result: Value) -> Value:
        return self.space.builder.splat(result, self.space.type(type))

    def exchanged(self, type: str, succeeded: Value, expected: Value) -> Value:
        held = self.space.type(type)
        return self.space.builder.load(held, expected, scalar_width(held) // 8)
