"""The primitives, going to SPIR-V. Generated forward functions call these; docs/rules.md describes them."""

from __future__ import annotations

from mapdb.errors import InputError, UnsupportedError
from mapdb.generated.memory_model import MEMORY_OF_SPACE
from mapdb.generated.rule_interface import InstructionKey, Requirement
from mapdb.generated.types import VALUE_NAMES
from mapdb.llvm.instructions import Instruction, SpirvInstruction
from mapdb.llvm.module import Function
from mapdb.llvm.types import (
    I1,
    I32,
    VOID,
    FloatType,
    PointerType,
    Type,
    VectorType,
    function_of,
    lanes_of,
    pointer_to,
    scalar_of,
    scalar_width,
)
from mapdb.llvm.values import ConstantFloat, ConstantInt, Literal, Undefined, Value, constant_of
from mapdb.translate.builtins import blocks
from mapdb.translate.builtins.context import RuleContext
from mapdb.translate.builtins.core_view import instruction_of
from mapdb.translate.builtins.variables import builtin_variable


def memory_of(pointer: Value) -> int:
    """The MemorySemantics bits of the shared memory that a pointer may lead into."""
    # A generic pointer that was just cast still says where it points.
    origin = blocks.without_casts(pointer).type
    return MEMORY_OF_SPACE.get(origin.space, 0) if isinstance(origin, PointerType) else 0


class Building:
    __slots__ = ("call", "context", "struct_result")

    def __init__(self, context: RuleContext, call: Instruction, struct_result: Type | None) -> None:
        self.context = context
        self.call = call
        self.struct_result = struct_result

    def instruction(
        self,
        instruction: InstructionKey,
        type: str,
        operands: list[Value],
        decorations: tuple[tuple[int, ...], ...],
    ) -> Value:
        result = self.struct_result if type == "result" and self.struct_result else self.context.type(type)
        made = instruction_of(instruction, result, operands)
        made.decorations += decorations
        self.context.builder.add(made)
        if result is self.call.type:
            made.flags = tuple([flag for flag in self.call.flags if not flag.endswith("tail")])
        if self.call.name:
            made.name = self.context.fresh_name(VALUE_NAMES.get(made.opcode, self.call.name))
        return made

    def variable(self, instruction: InstructionKey, type: str) -> Value:
        wanted = self.context.type(type)
        variable = builtin_variable(self.context.module, instruction[1], wanted)
        held = variable.value_type
        if lanes_of(held) != lanes_of(wanted) or not scalar_width(held):
            raise InputError(f"@{variable.name} does not have the type of that builtin variable")
        return self.context.builder.resize(self._load(held, variable), wanted)

    def constant(self, type: str, number: int | float) -> Value:
        return self.context.constant(type, number)

    def literal(self, word: int) -> Value:
        return Literal(word)

    def number(self, variable: str) -> int:
        return self.context.number(variable)

    def mask(self, bits: int, optional: tuple[tuple[int, Requirement], ...]) -> list[Value]:
        """A mask gives no word when none of its bits is allowed."""
        for bit, requirement in optional:
            if self.context.allows(requirement):
                bits |= bit
        return [Literal(bits)] if bits else []

    def mapped(self, map: str, key: Value) -> Value:
        switches = self.context.book.maps[map]
        found = self.context.convert(switches.forward, switches.reverse, key)
        if found is None:
            assert isinstance(key, ConstantInt)
            raise InputError(f"{key.signed()} is not a valid {map.replace('_', ' ')}")
        return found

    def mapped_literal(self, map: str, key: Value) -> Value:
        found = self.mapped(map, key) if isinstance(key, ConstantInt) else None
        if not isinstance(found, ConstantInt):
            raise UnsupportedError(f"SPIR-V needs the {map.replace('_', ' ')} as a constant")
        return Literal(found.value)

    def combined(self, parts: list[Value]) -> Value:
        whole = parts[0]
        for part in parts[1:]:
            if isinstance(whole, ConstantInt) and isinstance(part, ConstantInt):
                whole = ConstantInt(I32, whole.value | part.value)
            elif not (isinstance(part, ConstantInt) and part.value == 0):
                whole = self.context.builder.binary("or", whole, part)
        return whole

    def ordered(self, memory: Value, order: int) -> Value:
        if isinstance(memory, ConstantInt):
            return ConstantInt(I32, memory.value | order if memory.value else 0)
        builder = self.context.builder
        names_memory = builder.compare("icmp", "ne", memory, 0)
        return self.combined(
            [memory, builder.select(names_memory, ConstantInt(I32, order), ConstantInt(I32, 0))]
        )

    def scope_up_to(self, written: int, widest: int) -> Value:
        return ConstantInt(I32, written)

    def order_up_to(self, order: int) -> Value:
        return ConstantInt(I32, order)

    def storage(self, pointer: Value) -> Value:
        return ConstantInt(I32, memory_of(pointer))

    def fenced(self, pointer: Value) -> Value:
        return self.storage(pointer)

    def as_int(self, type: str, truth: Value) -> Value:
        result = self.context.type(type)
        if_true = constant_of(result, -1 if isinstance(result, VectorType) else 1)
        return self.context.builder.select(truth, if_true, constant_of(result, 0))

    def truth(self, value: Value) -> Value:
        if isinstance(value, ConstantInt):
            return ConstantInt(I1, int(value.value != 0))
        return self.context.builder.compare("icmp", "ne", value, 0)

    def sign_bits(self, value: Value) -> Value:
        return self.context.builder.compare("icmp", "slt", value, 0)

    def bitcast(self, type: str, value: Value) -> Value:
        made = self.context.type(type)
        if isinstance(made, PointerType):
            return self._pointing_to(made.pointee, value)
        return self.context.builder.cast("bitcast", value, made)

    def resize(self, type: str, value: Value) -> Value:
        return self.context.builder.resize(value, self.context.type(type))

    def plus(self, value: Value, number: int) -> Value:
        return self.context.builder.binary("add", value, number)

    def shifted_right(self, value: Value, bits: int) -> Value:
        return self.context.builder.binary("lshr", value, bits)

    def negate(self, value: Value) -> Value:
        if isinstance(value, ConstantFloat) and isinstance(value.type, FloatType):
            return ConstantFloat(value.type, value.bits ^ (1 << (value.type.width - 1)))
        return self.context.builder.make("fneg", value.type, value)

    def splat(self, type: str, value: Value) -> Value:
        return self.context.builder.splat(value, self.context.type(type))

    def pack(self, type: str, lanes: list[Value]) -> Value:
        vector: Value = Undefined(self.context.type(type))
        for index, lane in enumerate(lanes):
            vector = self.context.builder.insert_element(vector, lane, index)
        return vector

    def first(self, vector: Value) -> Value:
        return self.context.builder.extract_element(vector, 0)

    def lanes(self, type: str, value: Value) -> Value:
        return self.context.lanes(type, value)

    def lane(self, vector: Value, index: Value, otherwise: int) -> Value:
        builder, count = self.context.builder, lanes_of(vector.type)
        outside = constant_of(scalar_of(vector.type), otherwise)
        if isinstance(index, ConstantInt):
            return builder.extract_element(vector, index) if index.value < count else outside
        # Reading past the end is undefined in SPIR-V, even if the value is then thrown away.
        inside = builder.compare("icmp", "ult", index, count)
        lane = builder.extract_element(vector, builder.select(inside, index, constant_of(index.type, 0)))
        return builder.select(inside, lane, outside)

    def any_space(self, pointer: Value) -> Value:
        return pointer

    def in_memory(self, pointer: Value) -> Value:
        return pointer

    def load(self, type: str, pointer: Value) -> Value:
        held = self.context.type(type)
        return self._load(held, self._pointing_to(held, pointer))

    def exchanged(self, previous: Value, expected: Value) -> Value:
        assert isinstance(previous, SpirvInstruction)
        builder = self.context.builder
        place = self._pointing_to(previous.type, expected)
        if memory_of(expected):
            # After a success another work-item may own this memory, as when a node has joined a list.
            self._store_if(builder.compare("icmp", "ne", previous, previous.operands[-1]), previous, place)
        else:
            builder.store(previous, place, scalar_width(previous.type) // 8)
        return builder.compare("icmp", "eq", previous, previous.operands[-1])

    def _store_if(self, condition: Value, value: Value, place: Value) -> None:
        """Legalisation expands the intrinsic, and takes a scalar for one lane."""
        signature = function_of(VOID, (value.type, place.type, I1))
        self.context.builder.call(Function(signature, "llvm.masked.store"), [value, place, condition])

    def _load(self, type: Type, pointer: Value) -> Value:
        return self.context.builder.load(type, pointer, scalar_width(type) // 8)

    def _pointing_to(self, pointee: Type | None, pointer: Value) -> Value:
        # The signature's pointee would only cost a cast on the way to this one.
        if isinstance(pointer, Instruction) and pointer.op == "retype":
            self.context.maybe_unused.add(pointer)
            pointer = pointer.operands[0]
        assert isinstance(pointer.type, PointerType)
        return self.context.builder.cast("retype", pointer, pointer_to(pointee, pointer.type.space))

    def block_kernel(self, pointer: Value) -> Value:
        return blocks.kernel_of(self.context, pointer)

    def block_size(self, literal: Value) -> Value:
        return blocks.header_field(self.context, literal, blocks.SIZE)

    def block_alignment(self, literal: Value) -> Value:
        return blocks.header_field(self.context, literal, blocks.ALIGNMENT)

    def local_sizes(self, count: Value, sizes: Value) -> list[Value]:
        return blocks.size_pointers(self.context, count, sizes)
