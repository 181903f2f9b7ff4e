"""Variables in functions, addresses, loads and stores."""

from __future__ import annotations

from typing import Final

from mapdb.errors import UnsupportedError
from mapdb.generated import op
from mapdb.generated.enums import MemoryAccess, StorageClass
from mapdb.generated.instructions import UNTYPED_INSTRUCTIONS
from mapdb.llvm.instructions import Atomic, Instruction
from mapdb.llvm.types import PointerType, TargetType, Type, pointer_to, shaped_like
from mapdb.llvm.values import ConstantInt, ConstantNull, Undefined, Value
from mapdb.spirv import module as spirv
from mapdb.translate.to_spirv.atomics import write_atomic
from mapdb.translate.to_spirv.types import Types
from mapdb.translate.to_spirv.writer import Writer, member_type, space_of

# LLVM can promise more than one word holds.
_LARGEST_ALIGNMENT: Final = 1 << 31


def write_alloca(writer: Writer, instruction: Instruction) -> int:
    allocated = instruction.subject
    assert allocated is not None
    if instruction.operands:
        result = _write_specialised_array(writer, instruction, allocated)
    else:
        result = writer.local_variable(allocated)
        writer.sections.align(result, instruction.align)
    space = space_of(instruction)
    actual = pointer_to(allocated, space)
    if space != 0:
        if writer.types.storage_class(space) != StorageClass.Generic:
            raise UnsupportedError(f"a variable in a function cannot be in address space {space}")
        result = writer.emit(op.PtrCastToGeneric, actual, [result])
    return writer.convert(result, actual, instruction.type)


def _write_specialised_array(writer: Writer, instruction: Instruction, element: Type) -> int:
    """A variable whose length is a specialisation constant. Gives the address of its first element."""
    types = writer.types
    array = types.shaped(op.TypeArray, [types.id_of(element), writer.value(instruction.operands[0])])
    pointer = types.shaped(op.TypePointer, [StorageClass.Function, array])
    variable = spirv.Instruction(op.Variable, pointer, writer.sections.new_id(), [StorageClass.Function])
    writer.local_variables.append(variable)
    writer.sections.align(variable.result, instruction.align)
    return writer.emit(op.Bitcast, pointer_to(element), [variable.result])


def write_element_pointer(writer: Writer, instruction: Instruction) -> int:
    operands = instruction.operands
    if len(operands) == 1:
        return writer.operand(operands[0], instruction.type)
    source = instruction.subject
    assert source is not None
    space = space_of(instruction)
    base = _pointer_like(operands[0].type, source, space)
    types = writer.types
    words = [writer.operand(operands[0], shaped_like(instruction.type, base)), writer.value(operands[1])]
    if (types.padded or types.untyped) and _passes_empty_array(types, source, operands[1]):
        return _write_byte_steps(writer, instruction, words[0], base)
    reached = source
    for position in range(2, len(operands)):
        index = operands[position]
        words.append(writer.value(index))
        reached = member_type(reached, index.value if isinstance(index, ConstantInt) else 0)
    opcode = op.InBoundsPtrAccessChain if "inbounds" in instruction.flags else op.PtrAccessChain
    actual = _pointer_like(instruction.type, reached, space)
    if types.untyped and (types.is_untyped(base) or types.is_untyped(actual)):
        opcode = UNTYPED_INSTRUCTIONS[opcode]
        # The type to step over may not be a pointer, but an address is as large.
        words.insert(0, types.id_of(types.size_type if isinstance(source, PointerType) else source))
        actual = pointer_to(None, space)
    made = shaped_like(instruction.type, actual)
    return writer.convert(writer.emit(opcode, made, words), made, instruction.type)


def _pointer_like(likely: Type, pointee: Type, space: int) -> PointerType:
    """`pointer_to`, which need not look far if the answer is the likely one."""
    if isinstance(likely, PointerType) and likely.pointee is pointee and likely.space == space:
        return likely
    return pointer_to(pointee, space)


def _passes_empty_array(types: Types, source: Type, step: Value) -> bool:
    types.id_of(source)
    if source in types.shifted:
        return True
    return source in types.padded and not (isinstance(step, ConstantInt) and step.value == 0)


def _write_byte_steps(writer: Writer, instruction: Instruction, address: int, actual: PointerType) -> int:
    from mapdb.translate.to_spirv.offsets import byte_steps

    types = writer.types
    for unit, count in byte_steps(instruction, types.layout, types.size_type):
        stepping = pointer_to(unit, actual.space)
        words = [writer.convert(address, actual, stepping), writer.value(count)]
        if types.is_untyped(stepping):
            address = writer.emit(op.UntypedPtrAccessChainKHR, stepping, [types.id_of(unit), *words])
        else:
            address = writer.emit(op.PtrAccessChain, stepping, words)
        actual = stepping
    return writer.convert(address, actual, instruction.type)


def write_load(writer: Writer, instruction: Instruction) -> int:
    if isinstance(instruction, Atomic):
        return write_atomic(writer, instruction)
    address = writer.pointer(instruction.operands[0], instruction.type)
    if _is_only_aligned(instruction):
        operands = [address, MemoryAccess.Aligned, instruction.align]
    else:
        operands = [address, *_access(instruction)]
    result = writer.emit(op.Load, instruction.type, operands)
    if writer.types.padded:
        writer.types.require_exact_size(instruction.type)
    return result


def write_store(writer: Writer, instruction: Instruction) -> int:
    if isinstance(instruction, Atomic):
        return write_atomic(writer, instruction)
    value = instruction.operands[0]
    pointer = instruction.operands[1]
    type = _stored_type(value, pointer.type)
    stored = writer.operand(value, type)
    writer.types.require_exact_size(type)
    address = writer.pointer(pointer, type)
    if _is_only_aligned(instruction):
        return writer.emit_void(op.Store, [address, stored, MemoryAccess.Aligned, instruction.align])
    return writer.emit_void(op.Store, [address, stored, *_access(instruction)])


def _stored_type(value: Value, pointer: Type) -> Type:
    """A null or undefined pointer takes the type of its place."""
    type = value.type
    if isinstance(type, PointerType) and isinstance(value, (ConstantNull, Undefined)):
        held = pointer.pointee if isinstance(pointer, PointerType) else None
        if isinstance(held, TargetType) or (isinstance(held, PointerType) and held.space == type.space):
            return held
    return type


def _is_only_aligned(instruction: Instruction) -> bool:
    """Nearly every access is, and a list that is made at its full length takes half the memory."""
    is_plain = not instruction.flags and instruction.metadata is None
    return is_plain and 0 < instruction.align <= _LARGEST_ALIGNMENT


def _access(instruction: Instruction) -> list[int]:
    mask = MemoryAccess.Aligned if instruction.align else 0
    if "volatile" in instruction.flags:
        mask |= MemoryAccess.Volatile
    if instruction.metadata is not None and "nontemporal" in instruction.metadata:
        mask |= MemoryAccess.Nontemporal
    if instruction.align:
        return [mask, min(instruction.align, _LARGEST_ALIGNMENT)]
    return [mask] if mask else []
