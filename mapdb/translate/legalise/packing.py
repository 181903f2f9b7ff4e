"""Bitcasts, loads and stores of types whose bits SPIR-V cannot address as LLVM lays them out."""

from __future__ import annotations

from typing import Final

from mapdb.errors import UnsupportedError
from mapdb.llvm.builder import Builder
from mapdb.llvm.instructions import Atomic, Instruction
from mapdb.llvm.types import I32, PointerType, Type, VectorType, integer, lanes_of, scalar_of, scalar_width
from mapdb.llvm.values import ConstantInt, Value
from mapdb.translate.legalise.context import Context
from mapdb.translate.legalise.lanes import assemble, lanes
from mapdb.translate.legalise.memory_intrinsics import byte_pointer
from mapdb.translate.legalise.sizes import STANDARD_WIDTHS

_PIECE_BYTES: Final = (8, 4, 2, 1)


def expand_packing(context: Context, builder: Builder, instruction: Instruction) -> Value | None:
    value = instruction.operands[0]
    if instruction.op == "bitcast":
        return regroup(builder, lanes(builder, value), instruction.type)
    if isinstance(instruction, Atomic):
        odd = instruction.type if instruction.op == "load" else value.type
        raise UnsupportedError(f"an atomic access cannot be split; {context.sizes.remedy(odd)}")
    if instruction.op == "load":
        return regroup(
            builder, _access(context, builder, instruction, instruction.type, []), instruction.type
        )
    pieces = cut(builder, lanes(builder, value), _piece_types(value.type))
    _access(context, builder, instruction, value.type, pieces)
    return None


def _piece_types(type: Type) -> list[Type]:
    """Types that together cover exactly the bytes that an access touches."""
    scalar = scalar_of(type)
    if isinstance(type, VectorType) and (
        isinstance(scalar, PointerType) or scalar_width(type) in STANDARD_WIDTHS
    ):
        return [scalar] * type.length
    remaining = (scalar_width(type) * lanes_of(type) + 7) // 8
    pieces: list[Type] = []
    for size in _PIECE_BYTES:
        pieces += [integer(8 * size)] * (remaining // size)
        remaining %= size
    return pieces


def _access(
    context: Context, builder: Builder, whole: Instruction, type: Type, stored: list[Value]
) -> list[Value]:
    """Loads or stores piece by piece."""
    base = whole.operands[-1]
    accesses: list[Value] = []
    offset = 0
    for index, piece in enumerate(_piece_types(type)):
        pointer = byte_pointer(builder, base, ConstantInt(I32, offset)) if offset else base
        combined = max(whole.align, 1) | offset
        align = combined & -combined
        access = (
            builder.store(stored[index], pointer, align) if stored else builder.load(piece, pointer, align)
        )
        access.flags = whole.flags
        accesses.append(access)
        offset += (scalar_width(piece) or context.module.pointer_width()) // 8
    return accesses


def regroup(builder: Builder, pieces: list[Value], type: Type) -> Value:
    """The value of this type whose bits, lowest first, are those of the scalars in `pieces`."""
    return assemble(builder, type, cut(builder, pieces, [scalar_of(type)] * lanes_of(type)))


def cut(builder: Builder, pieces: list[Value], types: list[Type]) -> list[Value]:
    """Joins scalars end to end, and cuts scalars of other types from them. Missing bits are zero."""
    if isinstance(types[0], PointerType):
        return [builder.cast("bitcast", piece, types[0]) for piece in pieces]
    if [piece.type for piece in pieces] == types:
        return pieces
    numbers = [builder.cast("bitcast", piece, integer(scalar_width(piece.type))) for piece in pieces]
    results: list[Value] = []
    index = taken = 0
    for type in types:
        number = integer(scalar_width(type))
        result: Value = ConstantInt(number, 0)
        filled = 0
        while filled < number.width and index < len(numbers):
            piece = numbers[index]
            bits = builder.resize(builder.binary("lshr", piece, taken) if taken else piece, number)
            result = builder.binary("or", result, builder.binary("shl", bits, filled)) if filled else bits
            count = min(number.width - filled, scalar_width(piece.type) - taken)
            filled += count
            taken += count
            if taken == scalar_width(piece.type):
                index, taken = index + 1, 0
        results.append(builder.cast("bitcast", result, type))
    return results
