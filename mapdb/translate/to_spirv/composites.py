"""Instructions that take vectors, arrays and structs apart, and put them together."""

from __future__ import annotations

from typing import Final

from mapdb.generated import op
from mapdb.llvm.instructions import Instruction, MemberAccess
from mapdb.llvm.types import Type, lanes_of
from mapdb.llvm.values import ConstantAggregate, ConstantInt, Undefined, Value
from mapdb.translate.to_spirv.writer import Writer, member_type

_UNDEFINED_LANE: Final = 0xFFFFFFFF


def write_extract_element(writer: Writer, instruction: Instruction) -> int:
    vector = instruction.operands[0]
    index = instruction.operands[1]
    source = writer.value(vector)
    if not isinstance(index, ConstantInt):
        return writer.emit(op.VectorExtractDynamic, instruction.type, [source, writer.value(index)])
    if index.value >= lanes_of(vector.type):
        return writer.undefined(instruction.type)
    return writer.emit(op.CompositeExtract, instruction.type, [source, index.value])


def write_insert_element(writer: Writer, instruction: Instruction) -> int:
    vector = writer.value(instruction.operands[0])
    element = writer.value(instruction.operands[1])
    index = instruction.operands[2]
    if not isinstance(index, ConstantInt):
        return writer.emit(op.VectorInsertDynamic, instruction.type, [vector, element, writer.value(index)])
    if index.value >= lanes_of(instruction.type):
        return writer.undefined(instruction.type)
    return writer.emit(op.CompositeInsert, instruction.type, [element, vector, index.value])


def write_shuffle(writer: Writer, instruction: Instruction) -> int:
    operands = [writer.value(instruction.operands[0]), writer.value(instruction.operands[1])]
    mask = instruction.operands[2]
    if isinstance(mask, ConstantAggregate):
        operands += [_lane(element) for element in mask.elements]
    else:
        operands += [_UNDEFINED_LANE if isinstance(mask, Undefined) else 0] * lanes_of(mask.type)
    return writer.emit(op.VectorShuffle, instruction.type, operands)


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
