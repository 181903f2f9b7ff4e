"""Finds a builtin for an instruction whose types no builtin has, as data/opencl_target.yaml allows."""

from __future__ import annotations

from collections.abc import Callable

from mapdb.generated.opencl_target import COUNTS, LANE_WISE, POSITIONED, POSITIONS
from mapdb.llvm.builder import Builder
from mapdb.llvm.instructions import SpirvInstruction
from mapdb.llvm.types import I32, I64, IntegerType, Type, VectorType, scalar_of, shaped_like
from mapdb.llvm.values import Undefined, Value
from mapdb.spirv.operands import shape_of

# Builds the call that an instruction comes back as. It builds nothing, and gives None, if no rule fits.
Raise = Callable[[SpirvInstruction], Value | None]


def raised_in_other_types(builder: Builder, node: SpirvInstruction, raised: Raise) -> Value | None:
    if node.opcode in COUNTS:
        return _count(builder, node, raised)
    if node.opcode in POSITIONED and (found := _with_positions(builder, node, raised)) is not None:
        return found
    if node.opcode in LANE_WISE and isinstance(node.type, VectorType):
        return _by_lane(builder, node, node.type, raised)
    return None


def _count(builder: Builder, node: SpirvInstruction, raised: Raise) -> Value | None:
    for type in (shaped_like(node.type, I32), node.operands[0].type):
        if isinstance(scalar_of(type), IntegerType) and isinstance(scalar_of(node.type), IntegerType):
            count = raised(_retyped(node, type, node.operands))
            if count is not None:
                return builder.resize(count, node.type)
    return None


def _with_positions(builder: Builder, node: SpirvInstruction, raised: Raise) -> Value | None:
    """A builtin takes a position as a uint or a size_t."""
    named = shape_of(node.opcode).entry.operands
    for width in (I32, I64):
        start = len(builder.output)
        operands = [
            builder.resize(each, shaped_like(each.type, width))
            if operand.name in POSITIONS and isinstance(scalar_of(each.type), IntegerType)
            else each
            for each, operand in zip(node.operands, named, strict=False)
        ]
        found = raised(_retyped(node, node.type, operands))
        if found is not None:
            return found
        del builder.output[start:]
    return None


def _by_lane(builder: Builder, node: SpirvInstruction, type: VectorType, raised: Raise) -> Value | None:
    start = len(builder.output)
    named = shape_of(node.opcode).entry.operands
    whole: Value = Undefined(type, True)
    for lane in range(type.length):
        operands = [
            builder.extract_element(each, lane)
            if each.type is type and operand.name not in POSITIONS
            else each
            for each, operand in zip(node.operands, named, strict=False)
        ]
        scalar = _retyped(node, type.element, operands)
        found = raised(scalar) or raised_in_other_types(builder, scalar, raised)
        if found is None:
            del builder.output[start:]
            return None
        whole = builder.insert_element(whole, found, lane)
    return whole


def _retyped(node: SpirvInstruction, type: Type, operands: list[Value]) -> SpirvInstruction:
    made = SpirvInstruction(node.opcode, type, operands)
    made.decorations = node.decorations
    return made
