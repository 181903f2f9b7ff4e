"""SPV_KHR_constant_data: an array of integers as packed words, low bits first."""

from __future__ import annotations

import struct
from typing import TYPE_CHECKING, Final

from mapdb.errors import InputError
from mapdb.generated import op
from mapdb.llvm.types import I8, ArrayType, IntegerType, Type
from mapdb.llvm.values import ConstantAggregate, ConstantBytes, ConstantInt, Value
from mapdb.spirv.module import Instruction as Step
from mapdb.translate.to_llvm.context import mismatch

if TYPE_CHECKING:
    from mapdb.translate.to_llvm.scope import Scope
    from mapdb.translate.to_spirv.writer import Writer

# What one instruction holds, after its opcode, type and result.
_MOST_BYTES: Final = 4 * (0xFFFF - 3)
_WIDTHS: Final = (8, 16, 32, 64)


def write_data(writer: Writer, array: Value, type: Type) -> int:
    """Gives 0 for a constant that is not an array of plain integers, or is too long."""
    data = _bytes_of(array)
    if not 0 < len(data) <= _MOST_BYTES:
        return 0
    words = struct.unpack(f"<{(len(data) + 3) // 4}I", data + bytes(-len(data) % 4))
    return writer.declared(op.ConstantDataKHR, writer.types.id_of(type), list(words))


def _bytes_of(array: Value) -> bytes:
    if isinstance(array, ConstantBytes):
        return array.data
    if not isinstance(array, ConstantAggregate) or not isinstance(array.type, ArrayType):
        return b""
    numbers = [each for each in array.elements if isinstance(each, ConstantInt) and each.width in _WIDTHS]
    if len(numbers) < len(array.elements):
        return b""
    return b"".join([number.value.to_bytes(number.width // 8, "little") for number in numbers])


def convert_data(scope: Scope, step: Step) -> Value:
    type = scope.context.type(step.type)
    if (
        not isinstance(type, ArrayType)
        or not isinstance(type.element, IntegerType)
        or type.element.width == 1
    ):
        raise mismatch("its result type", type, "an array of integers")
    width = type.element.width
    needed = (type.length * width + 31) // 32
    if len(step.operands) != needed:
        raise InputError(f"it has {len(step.operands)} words of data, where its type needs {needed}")
    data = struct.pack(f"<{needed}I", *step.operands)
    if type.element is I8:
        return ConstantBytes(type, data[: type.length])
    elements: list[Value] = [
        ConstantInt(
            type.element, int.from_bytes(data[bit // 8 : (bit + width + 7) // 8], "little") >> bit % 8
        )
        for bit in range(0, type.length * width, width)
    ]
    return ConstantAggregate(type, elements)
