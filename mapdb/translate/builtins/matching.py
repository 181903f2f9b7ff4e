"""The primitives, coming back. Generated reverse functions call these; docs/rules.md describes them.

Each undoes its namesake in `Building`, and its `type` is that of what the namesake was given.
"""

from __future__ import annotations

from typing import Final

from mapdb.generated import op
from mapdb.generated.enums import MemorySemantics, Scope
from mapdb.generated.memory_model import (
    HINT_BITS,
    MOVABLE_CLASSES,
    MOVABLE_INSTRUCTIONS,
    ORDER_STRENGTHS,
    SCOPE_WIDTHS,
)
from mapdb.generated.rule_interface import InstructionKey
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
from mapdb.spirv import grammar
from mapdb.translate.builtins.building import memory_of
from mapdb.translate.builtins.calls import Calls, cast_pointer
from mapdb.translate.builtins.choosing import Demand, chosen, fits
from mapdb.translate.builtins.context import RuleContext
from mapdb.translate.builtins.core_view import as_spirv, key_of
from mapdb.translate.builtins.joining import Joining
from mapdb.translate.builtins.mismatch import Mismatch, require
from mapdb.translate.builtins.rulebook import LoadedRule
from mapdb.translate.builtins.switches import possible_bits

_SHARED_MEMORY: Final = MemorySemantics.WorkgroupMemory | MemorySemantics.CrossWorkgroupMemory
_ANY_MEMORY: Final = _SHARED_MEMORY | MemorySemantics.ImageMemory


def _is_movable(node: SpirvInstruction) -> bool:
    """Whether a call further on may stand for the instruction, even if it stays for another use."""
    if key_of(node)[0] not in ("Op", "OpenCL.std"):
        return False
    entry = grammar.instruction(node.opcode)
    pure = node.opcode in MOVABLE_INSTRUCTIONS or (entry is not None and entry.category in MOVABLE_CLASSES)
    return pure and not any([isinstance(operand.type, PointerType) for operand in node.operands])


def _spirv(node: Value) -> SpirvInstruction:
    """Rules take apart only the root, and what `nested` gave them."""
    assert isinstance(node, SpirvInstruction)
    return node


class Matching:
    __slots__ = ("calls", "context", "fences", "inner", "joins", "root", "rule", "warning")

    def __init__(self, calls: Calls, rule: LoadedRule, root: SpirvInstruction) -> None:
        self.calls = calls
        self.context: RuleContext = calls.context
        self.rule = rule
        self.root = root
        self.warning = rule.code.warning
        # The instructions inside the root that the call stands for too.
        self.inner: list[Instruction] = []
        self.joins: list[Joining] = []
        # The barriers to put before and after the call.
        self.fences: tuple[SpirvInstruction | None, SpirvInstruction | None] = (None, None)

    # Taking the instruction apart

    def decorated(
        self, node: Value, decorations: tuple[tuple[int, ...], ...], ignored: tuple[int, ...]
    ) -> None:
        present = _spirv(node).decorations
        require({words for words in present if words[0] not in ignored} == set(decorations))

    def operands(self, node: Value, count: int) -> list[Value]:
        operands, opcode = _spirv(node).operands, _spirv(node).opcode
        # A last mask that holds only hints says nothing.
        if len(operands) == count + 1 and opcode in HINT_BITS and self._mask_bits(operands[-1]) == 0:
            return operands[:-1]
        require(len(operands) == count)
        return operands

    def operands_with_mask(self, node: Value, count: int) -> list[Value]:
        operands = _spirv(node).operands
        return [*operands, Literal(0)] if len(operands) == count - 1 else self.operands(node, count)

    def operands_from(self, node: Value, least: int) -> list[Value]:
        require(len(_spirv(node).operands) >= least)
        return _spirv(node).operands

    def nested(self, value: Value, instruction: InstructionKey) -> Value:
        node = as_spirv(value)
        if node is None or key_of(node) != instruction or not _is_movable(node):
            raise Mismatch
        assert isinstance(value, Instruction)
        self.inner.append(value)
        return node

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

    def choose(self, demands: tuple[Demand, ...]) -> None:
        key = (
            self.rule,
            *[value.value if isinstance(value, Literal) else value.type for _, value in demands],
        )
        choices = self.calls.choices
        if key not in choices:
            choices[key] = chosen(self.rule.overloads(self.context.pointer_width), demands)
        self.context.overload = choices[key]
        require(self.context.overload is not None)

    # Around operands

    def constant(self, type: str, number: int | float) -> Value:
        return self.context.constant(type, number)

    def number(self, variable: str) -> int:
        return self.context.number(variable)

    def mapped(self, map: str, key: Value) -> Value:
        switches = self.context.book.maps[map]
        found = self.context.convert(switches.reverse, switches.forward, key) if key.type is I32 else None
        if found is None:
            raise Mismatch
        return found

    def combined(self, parts: list[Value]) -> Value:
        bits = 0
        for part in parts:
            assert isinstance(part, ConstantInt)
            bits |= part.value
        return ConstantInt(I32, bits)

    def ordered(self, type: str, semantics: Value, order: int) -> Value:
        self.order_up_to(semantics, order)
        return semantics

    def order_up_to(self, semantics: Value, order: int) -> None:
        bits = possible_bits(semantics)
        require(all([rank <= ORDER_STRENGTHS[order] for bit, rank in ORDER_STRENGTHS.items() if bit & bits]))

    def scope_up_to(self, scope: Value, written: int, widest: int) -> None:
        width = SCOPE_WIDTHS.get(scope.value) if isinstance(scope, ConstantInt) else None
        require(width is not None and width <= SCOPE_WIDTHS[widest])

    def storage(self, semantics: Value) -> None:
        """OpenCL C's atomics order only the memory that they are in, so any other takes a fence."""
        pointer, scope = self.root.operands[:2]
        others = possible_bits(semantics) & _ANY_MEMORY & ~memory_of(pointer)
        if others and self.fences == (None, None):
            self._surround(semantics, scope, semantics)

    def fenced(self, semantics: Value) -> None:
        named = possible_bits(semantics) & _ANY_MEMORY
        ordering = ConstantInt(I32, named | _SHARED_MEMORY | MemorySemantics.AcquireRelease)
        self._surround(semantics, ConstantInt(I32, Scope.Workgroup), ordering)
        scope = self.root.operands[1]
        if self.fences != (None, None) and isinstance(scope, ConstantInt) and scope.value == Scope.Device:
            self.warning = (
                "OpenCL C 1.2 orders memory only within a work-group, so an atomic's order does not hold "
                "across the device; --spirv-target-env=CL2.0 keeps it"
            )

    def _surround(self, semantics: Value, scope: Value, ordering: Value) -> None:
        """Asks for a fence before an atomic that may release, and after one that may acquire."""
        both = MemorySemantics.AcquireRelease | MemorySemantics.SequentiallyConsistent
        bits = possible_bits(semantics)
        fence = SpirvInstruction(op.MemoryBarrier, self.context.type("void"), [scope, ordering])
        self.fences = (
            fence if bits & (both | MemorySemantics.Release) else None,
            fence if bits & (both | MemorySemantics.Acquire) else None,
        )

    def truth(self, type: str, value: Value) -> Value:
        return self.context.builder.resize(value, self.context.type(type))

    def sign_bits(self, type: str, value: Value) -> Value:
        return self.context.builder.resize(value, self.context.type(type), signed=True)

    def bitcast(self, type: str, value: Value) -> Value:
        return self.context.builder.cast("bitcast", value, self.context.type(type))

    def any_space(self, type: str, pointer: Value) -> Value:
        return self._named_cast(pointer, self.context.type(type))

    def _named_cast(self, pointer: Value, type: Type) -> Value:
        assert isinstance(type, PointerType) and isinstance(pointer.type, PointerType)
        cast = cast_pointer(self.context.builder, pointer, pointer_to(pointer.type.pointee, type.space))
        if cast is not pointer and pointer.name:
            cast.name = self.context.fresh_name(f"{pointer.name}.as")
        return cast

    def load(self, type: str, value: Value) -> Value:
        return self._named_cast(self._spilt(value, type), self.context.type(type))

    def in_memory(self, type: str, value: Value) -> Value:
        return value if isinstance(value.type, PointerType) else self._spilt(value, type)

    def _spilt(self, value: Value, name: str) -> Value:
        align = scalar_width(value.type) // 8
        slot = self.context.builder.variable(value.type, align, self.context.fresh_name(name))
        self.context.builder.store(value, slot, align)
        return slot

    def lanes(self, type: str, value: Value) -> Value:
        return self.context.lanes(type, value)

    def pack(self, type: str, vector: Value) -> list[Value]:
        return [self.context.builder.extract_element(vector, index) for index in range(lanes_of(vector.type))]

    def block_kernel(self, type: str, kernel: Value) -> Value:
        return kernel

    def local_sizes(self, type: str, sizes: list[Value]) -> list[Value]:
        builder, size = self.context.builder, integer(self.context.pointer_width)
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
        assert self.context.overload is not None
        return self.calls.call(self.rule, self.context.overload, arguments, self.root)

    def call_named(self, name: str, arguments: list[Value]) -> Value:
        for rule in self.context.book.named(name):
            for overload in rule.overloads(self.context.pointer_width, name):
                types = overload.parameters
                if len(types) == len(arguments) and all(
                    [fits(types[i], arguments[i].type) for i in range(len(types))]
                ):
                    return self.calls.call(rule, overload, arguments, self.root)
        raise Mismatch

    def begin_join(self) -> None:
        self.joins.append(Joining(self.context.builder, self.root.type))

    def join(self, part: Value) -> None:
        self.joins[-1].add(part)

    def end_join(self) -> Value:
        parts = self.joins.pop()
        require(parts.filled >= lanes_of(parts.type))
        if self.root.opcode == op.Load and parts.filled == len(parts.scalars):
            self.calls.lanes[parts.whole] = parts.scalars
            # Reading a variable has no effect, so the lanes that nobody takes can go.
            self.inner += self.context.builder.output[parts.start :]
        return parts.whole

    def as_int(self, type: str, result: Value) -> Value:
        return self.context.builder.compare("icmp", "ne", result, 0)

    def resize(self, type: str, result: Value) -> Value:
        return self.context.builder.resize(result, self.context.type(type))

    def plus(self, type: str, result: Value, number: int) -> Value:
        return self.context.builder.binary("sub", result, number)

    def shifted_right(self, type: str, result: Value, bits: int) -> Value:
        return self.context.builder.binary("shl", result, bits)

    def first(self, type: str, result: Value) -> Value:
        return self.context.builder.splat(result, self.context.type(type))

    def exchanged(self, type: str, succeeded: Value, expected: Value) -> Value:
        held = self.context.type(type)
        return self.context.builder.load(held, expected, scalar_width(held) // 8)
