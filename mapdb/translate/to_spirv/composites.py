"""Instructions that take vectors, arrays and structs apart, and put them together."""

from __future__ import annotations

from typing import Final

from mapdb.generated import op
from mapdb.llvm.instructions import Instruction, MemberAccess
from mapdb.llvm.types import Type, lanes_of, scalar_of, shaped_like
from mapdb.llvm.values import ConstantAggregate, ConstantInt, ConstantNull, Undefined, Value
from mapdb.translate.to_spirv.writer import Writer, member_type

_UNDEFINED_LANE: Final = 0xFFFFFFFF


def write_extract_element(writer: Writer, instruction: Instruction) -> int:
    vector = instruction.operands[0]
    index = instruction.operands[1]
    source, lane = writer.value(vector), scalar_of(vector.type)
    if not isinstance(index, ConstantInt):
        picked = writer.emit(op.VectorExtractDynamic, lane, [source, writer.value(index)])
        return writer.convert(picked, lane, instruction.type)
    if index.value >= lanes_of(vector.type):
        return writer.undefined(instruction.type)
    return writer.convert(
        writer.emit(op.CompositeExtract, lane, [source, index.value]), lane, instruction.type
    )


def write_insert_element(writer: Writer, instruction: Instruction) -> int:
    vector = writer.operand(instruction.operands[0], instruction.type)
    element = writer.operand(instruction.operands[1], scalar_of(instruction.type))
    index = instruction.operands[2]
    if not isinstance(index, ConstantInt):
        return writer.emit(op.VectorInsertDynamic, instruction.type, [vector, element, writer.value(index)])
    if index.value >= lanes_of(instruction.type):
        return writer.undefined(instruction.type)
    return writer.emit(op.CompositeInsert, instruction.type, [element, vector, index.value])


def write_shuffle(writer: Writer, instruction: Instruction) -> int:
    first, second, mask = instruction.operands
    lane = scalar_of(instruction.type)
    repeated = _repeated_scalar(first, mask) if writer.replicates and writer.in_function else None
    if repeated is not None:
        return writer.emit(
            op.CompositeConstructReplicateEXT, instruction.type, [writer.operand(repeated, lane)]
        )
    halves = shaped_like(first.type, lane)
    operands = [writer.operand(first, halves), writer.operand(second, halves)]
    if isinstance(mask, ConstantAggregate):
        operands += [_lane(element) for element in mask.elements]
    else:
        operands += [_UNDEFINED_LANE if isinstance(mask, Undefined) else 0] * lanes_of(mask.type)
    return writer.emit(op.VectorShuffle, instruction.type, operands)


def _repeated_scalar(vector: Value, mask: Value) -> Value | None:
    """LLVM fills a vector by inserting a scalar in lane 0, and then picking that lane throughout."""
    if not isinstance(vector, Instruction) or vector.op != "insertelement" or _lane(vector.operands[2]) != 0:
        return None
    picks = {_lane(each) for each in mask.elements} if isinstance(mask, ConstantAggregate) else None
    return vector.operands[1] if picks == {0} or isinstance(mask, ConstantNull) else None


def _lane(element: Value) -> int:
    return element.value if isinstance(element, ConstantInt) else _UNDEFINED_LANE


def write_extract_value(writer: Writer, instruction: Instruction) -> int:
    assert isinstance(instruction, MemberAccess)
    aggregate = instruction.operands[0]
    type = _type_at(aggregate.type, instruction.indices)
    member = writer.emit(op.CompositeExtract, type, [writer.value(aggregate), *instruction.indices])
    return writer.convert(member, type, instruction.type)


def write_insert_value(writer: Writer, instruction: Instruction) -> int:
    assert isinstance(instruction, MemberAccess)
    aggregate = writer.operand(instruction.operands[0], instruction.type)
    member = writer.operand(instruction.operands[1], _type_at(instruction.type, instruction.indices))
    return writer.emit(op.CompositeInsert, instruction.type, [member, aggregate, *instruction.indices])


def _type_at(type: Type, indices: tuple[int, ...]) -> Type:
    for index in indices:
        type = member_type(type, index)
    return type
