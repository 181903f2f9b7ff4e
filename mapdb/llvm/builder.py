"""Appends new instructions to a list, working out their types."""

from __future__ import annotations

from mapdb.llvm.instructions import Call, Instruction, MemberAccess, SpirvInstruction
from mapdb.llvm.module import Block, Function
from mapdb.llvm.types import (
    I1,
    I32,
    VOID,
    ArrayType,
    StructType,
    Type,
    VectorType,
    pointer_to,
    scalar_of,
    scalar_width,
    shaped_like,
    vector_of,
)
from mapdb.llvm.values import ConstantAggregate, ConstantInt, MetadataNode, Undefined, Value, constant_of


class Builder:
    __slots__ = ("location", "output", "variables")

    def __init__(self, output: list[Instruction]) -> None:
        self.output = output
        # The allocas made, which belong at the start of the function. `rewrite` puts them there.
        self.variables: list[Instruction] = []
        # The `!dbg` attachment that new instructions get.
        self.location: dict[str, MetadataNode] | None = None

    def add(self, instruction: Instruction) -> Instruction:
        if instruction.metadata is None:
            instruction.metadata = self.location
        self.output.append(instruction)
        return instruction

    def make(self, op: str, type: Type, *operands: Value) -> Instruction:
        return self.add(Instruction(op, type, list(operands)))

    def binary(self, op: str, left: Value, right: Value | int) -> Instruction:
        return self.make(op, left.type, left, _as_value(right, left.type))

    def compare(self, op: str, predicate: str, left: Value, right: Value | int) -> Instruction:
        made = self.make(op, shaped_like(left.type, I1), left, _as_value(right, left.type))
        made.predicate = predicate
        return made

    def select(self, condition: Value, if_true: Value, if_false: Value) -> Instruction:
        return self.make("select", if_true.type, condition, if_true, if_false)

    def cast(self, op: str, value: Value, type: Type) -> Value:
        """Also makes a `retype`. Gives the value itself when it has the type already."""
        return value if value.type is type else self.make(op, type, value)

    def resize(self, value: Value, type: Type, signed: bool = False) -> Value:
        """Extends or truncates an integer, or each lane of a vector of them."""
        if isinstance(value, ConstantInt):
            return constant_of(type, value.signed() if signed else value.value)
        narrows = scalar_width(type) < scalar_width(value.type)
        return self.cast("trunc" if narrows else "sext" if signed else "zext", value, type)

    def extract_element(self, vector: Value, index: Value | int) -> Instruction:
        return self.make("extractelement", scalar_of(vector.type), vector, self._index(index))

    def insert_element(self, vector: Value, element: Value, index: Value | int) -> Instruction:
        return self.make("insertelement", vector.type, vector, element, self._index(index))

    def _index(self, index: Value | int) -> Value:
        return self.lane_number(index) if isinstance(index, int) else index

    def lane_number(self, lane: int) -> Value:
        return ConstantInt(I32, lane)

    def mask(self, lanes: list[int]) -> Value:
        picks = [Undefined(I32, True) if lane < 0 else self.lane_number(lane) for lane in lanes]
        return ConstantAggregate(vector_of(I32, len(lanes)), picks)

    def shuffle(self, first: Value, second: Value, lanes: list[int]) -> Instruction:
        """A lane of -1 is left undefined."""
        type = vector_of(scalar_of(first.type), len(lanes))
        return self.add(Instruction("shufflevector", type, [first, second, self.mask(lanes)]))

    def splat(self, scalar: Value, type: Type) -> Value:
        """The scalar in every lane of `type`. A value that has the type already is left alone."""
        if scalar.type is type or not isinstance(type, VectorType):
            return scalar
        undefined = Undefined(type, True)
        return self.shuffle(self.insert_element(undefined, scalar, 0), undefined, [0] * type.length)

    def extract_value(self, aggregate: Value, index: int) -> Instruction:
        whole = aggregate.type
        assert isinstance(whole, (StructType, ArrayType))
        member = whole.members[index] if isinstance(whole, StructType) else whole.element
        return self.add(MemberAccess("extractvalue", member, [aggregate], (index,)))

    def insert_value(self, aggregate: Value, member: Value, index: int) -> Instruction:
        return self.add(MemberAccess("insertvalue", aggregate.type, [aggregate, member], (index,)))

    def variable(self, type: Type, align: int = 0, name: str = "") -> Instruction:
        made = Instruction("alloca", pointer_to(type), [], name)
        made.subject = type
        made.align = align
        self.variables.append(made)
        return made

    def load(self, type: Type, pointer: Value, align: int = 0) -> Instruction:
        made = self.make("load", type, pointer)
        made.align = align
        return made

    def store(self, value: Value, pointer: Value, align: int = 0) -> Instruction:
        made = self.make("store", VOID, value, pointer)
        made.align = align
        return made

    def element_pointer(self, type: Type, source: Type, pointer: Value, *indices: Value) -> Instruction:
        made = self.make("getelementptr", type, pointer, *indices)
        made.subject = source
        return made

    def call(self, function: Function, arguments: list[Value]) -> Instruction:
        made = Call(function.signature, function, arguments)
        made.convention = function.convention
        return self.add(made)

    def spirv(self, opcode: int, type: Type, operands: list[Value], extended: int = -1) -> SpirvInstruction:
        made = SpirvInstruction(opcode, type, operands, extended)
        self.add(made)
        return made

    def branch(self, target: Block) -> Instruction:
        return self.make("br", VOID, target)

    def branch_if(self, condition: Value, if_true: Block, if_false: Block) -> Instruction:
        return self.make("br", VOID, condition, if_true, if_false)

    def ret(self, *value: Value) -> Instruction:
        return self.make("ret", VOID, *value)


def _as_value(operand: Value | int, type: Type) -> Value:
    return constant_of(type, operand) if isinstance(operand, int) else operand
