"""Arithmetic, comparisons, conversions and `select`."""

from __future__ import annotations

from mapdb.errors import UnsupportedError
from mapdb.generated import op
from mapdb.generated.address_spaces import GENERIC_CLASSES, STORAGE_CLASSES, WIDER_CLASSES
from mapdb.generated.enums import Decoration, FPFastMathMode, StorageClass
from mapdb.generated.instructions import (
    BINARY_OPERATORS,
    CASTS,
    FAST_MATH_FLAGS,
    FLOAT_CONTROL_FLAGS,
    FLOAT_PREDICATES,
    INTEGER_PREDICATES,
    LOGICAL_OPERATORS,
    LOGICAL_PREDICATES,
    POINTER_PREDICATES,
    WRAP_FLAGS,
    WRAPPING_OPERATORS,
)
from mapdb.llvm.instructions import Instruction
from mapdb.llvm.printer import type_text
from mapdb.llvm.types import (
    I1,
    I8,
    ArrayType,
    FloatType,
    FunctionType,
    PointerType,
    StructType,
    TargetType,
    Type,
    VectorType,
    pointer_to,
    scalar_of,
    shaped_like,
)
from mapdb.llvm.values import ConstantNull, Undefined, Value, constant_of, zero_of
from mapdb.translate.to_spirv.sections import SPIRV_1_4, SPIRV_1_6
from mapdb.translate.to_spirv.writer import Writer, named_function


def write_binary(writer: Writer, instruction: Instruction) -> int:
    type = instruction.type
    scalar = scalar_of(type)
    opcode = BINARY_OPERATORS[instruction.op]
    if scalar is I1:
        if instruction.op not in LOGICAL_OPERATORS:
            raise UnsupportedError("SPIR-V has no arithmetic on i1")
        opcode = LOGICAL_OPERATORS[instruction.op]
    operands = instruction.operands
    result = writer.emit(opcode, type, [writer.value(operands[0]), writer.value(operands[1])])
    caller = writer.declarations.caller
    flags = instruction.flags
    if caller is None or not writer.in_function:
        return result
    if isinstance(scalar, FloatType):
        if opcode == op.FMul:
            caller.multiplies = True
        elif (opcode == op.FAdd or opcode == op.FSub) and "contract" not in flags and "fast" not in flags:
            caller.adds = True
        if flags or writer.sections.has_relaxed_default:
            _mark_fast_math(writer, result, _fast_math_mode(writer, flags))
    elif flags and opcode in WRAPPING_OPERATORS:
        _mark_wrapping(writer, result, flags)
    return result


def _mark_wrapping(writer: Writer, result: int, flags: tuple[str, ...]) -> None:
    if writer.sections.wrap_decorations:
        for flag, decoration in WRAP_FLAGS.items():
            if flag in flags:
                writer.sections.decorate([result, decoration])


def _fast_math_mode(writer: Writer, flags: tuple[str, ...]) -> int:
    mode = 0
    for flag in flags:
        mode |= FAST_MATH_FLAGS.get(flag, 0)
    extensions = writer.sections.options.extensions
    if "SPV_KHR_float_controls2" not in extensions:
        if "SPV_INTEL_fp_fast_math_mode" in extensions:
            for flag in flags:
                mode |= FLOAT_CONTROL_FLAGS.get(flag, 0)
        return mode
    # The extension retires Fast in favour of the bits that it stood for.
    for flag, bit in (FAST_MATH_FLAGS | FLOAT_CONTROL_FLAGS).items():
        if flag in flags or "fast" in flags:
            mode |= bit
    if mode & FPFastMathMode.AllowContract and mode & FPFastMathMode.AllowReassoc:
        mode |= FPFastMathMode.AllowTransform
    return mode & ~FPFastMathMode.Fast


def _mark_fast_math(writer: Writer, result: int, mode: int) -> None:
    if mode or writer.sections.has_relaxed_default:
        writer.sections.decorate([result, Decoration.FPFastMathMode, mode])


def mark_other_fast_math(writer: Writer, result: int, flags: tuple[str, ...]) -> None:
    """Only SPIR-V 1.6 and float_controls2 let more than the binary operators have a fast-math mode."""
    if writer.in_function and writer.sections.has_relaxed_default:
        _mark_fast_math(writer, result, _fast_math_mode(writer, flags))
    elif flags and writer.in_function and writer.sections.options.max_version >= SPIRV_1_6:
        mode = _fast_math_mode(writer, flags)
        if mode:
            writer.sections.version = SPIRV_1_6
            _mark_fast_math(writer, result, mode)


def write_negation(writer: Writer, instruction: Instruction) -> int:
    result = writer.emit(op.FNegate, instruction.type, [writer.value(instruction.operands[0])])
    mark_other_fast_math(writer, result, instruction.flags)
    return result


def write_float_comparison(writer: Writer, instruction: Instruction) -> int:
    type = instruction.type
    if instruction.predicate not in FLOAT_PREDICATES:
        return writer.value(constant_of(type, 1) if instruction.predicate == "true" else zero_of(type))
    operands = [writer.value(instruction.operands[0]), writer.value(instruction.operands[1])]
    result = writer.emit(FLOAT_PREDICATES[instruction.predicate], type, operands)
    mark_other_fast_math(writer, result, instruction.flags)
    return result


def write_integer_comparison(writer: Writer, instruction: Instruction) -> int:
    left = instruction.operands[0]
    right = instruction.operands[1]
    predicate = instruction.predicate
    compared = scalar_of(left.type)
    if isinstance(compared, (PointerType, TargetType)):
        return _compare_pointers(writer, predicate, left, right)
    operands = [writer.value(left), writer.value(right)]
    if compared is I1:
        if predicate in LOGICAL_PREDICATES:
            return writer.emit(LOGICAL_PREDICATES[predicate], instruction.type, operands)
        # All ones orders as i1's true does, both signed and unsigned.
        wide = shaped_like(left.type, I8)
        choices = [writer.value(constant_of(wide, -1)), writer.value(zero_of(wide))]
        operands = [writer.emit(op.Select, wide, [operand, *choices]) for operand in operands]
    return writer.emit(INTEGER_PREDICATES[predicate], instruction.type, operands)


def _compare_pointers(writer: Writer, predicate: str, left: Value, right: Value) -> int:
    type = right.type if isinstance(left, (ConstantNull, Undefined)) else left.type
    if not isinstance(type, PointerType):
        raise UnsupportedError(f"SPIR-V cannot compare values of type {type_text(type)}")
    operands = [writer.operand(left, type), writer.operand(right, type)]
    recent = writer.sections.options.max_version >= SPIRV_1_4
    if predicate in POINTER_PREDICATES and recent and writer.in_function:
        return writer.emit(POINTER_PREDICATES[predicate], I1, operands)
    addresses = [writer.emit(op.ConvertPtrToU, writer.types.size_type, [operand]) for operand in operands]
    return writer.emit(INTEGER_PREDICATES[predicate], I1, addresses)


def write_cast(writer: Writer, instruction: Instruction) -> int:
    source = instruction.operands[0]
    _check_convertible(source.type, instruction.type)
    return writer.emit(CASTS[instruction.op], instruction.type, [writer.value(source)])


def write_bitcast(writer: Writer, instruction: Instruction) -> int:
    source = instruction.operands[0]
    type = instruction.type
    if isinstance(type, TargetType) or (source.type is type and scalar_of(type) is I1):
        return writer.operand(source, type)
    return write_cast(writer, instruction)


def _check_convertible(source: Type, result: Type) -> None:
    handle = isinstance(source, TargetType) or isinstance(result, TargetType)
    if handle or scalar_of(source) is I1 or scalar_of(result) is I1:
        raise UnsupportedError(f"SPIR-V cannot convert {type_text(source)} to {type_text(result)}")


def write_retype(writer: Writer, instruction: Instruction) -> int:
    if named_function(instruction) is not None:
        # A block's kernel, which the instruction that enqueues or measures it names directly.
        return 0
    return writer.operand(instruction.operands[0], instruction.type)


def write_space_cast(writer: Writer, instruction: Instruction) -> int:
    source = instruction.operands[0]
    type = instruction.type
    actual, wanted = scalar_of(source.type), scalar_of(type)
    if not isinstance(actual, PointerType) or not isinstance(wanted, PointerType):
        return writer.operand(source, type)
    start = writer.types.storage_class(actual.space)
    end = writer.types.storage_class(wanted.space)
    if start == end:
        return writer.operand(source, type)
    opcode = _space_cast_opcode(start, end)
    if isinstance(source, (ConstantNull, Undefined)):
        if opcode == 0:
            return writer.operand(source, type)
        actual = pointer_to(wanted.pointee, actual.space)
    if opcode == 0 and (_is_code(actual) or _is_code(wanted)):
        # A table of virtual functions may hold their addresses as pointers into any memory.
        address = writer.emit(
            op.ConvertPtrToU, shaped_like(type, writer.types.size_type), [writer.value(source)]
        )
        return writer.emit(op.ConvertUToPtr, type, [address])
    if opcode == 0:
        raise UnsupportedError(
            f"SPIR-V has no cast from address space {actual.space} to {wanted.space}: "
            "casts go between the generic space and the private, global or local one"
        )
    moved = shaped_like(type, pointer_to(actual.pointee, wanted.space))
    cast = writer.emit(opcode, moved, [writer.operand(source, shaped_like(type, actual))])
    return writer.convert(cast, moved, type)


def _is_code(pointer: PointerType) -> bool:
    is_in_code = STORAGE_CLASSES.get(pointer.space) == StorageClass.CodeSectionINTEL
    return is_in_code or isinstance(pointer.pointee, FunctionType)


def _space_cast_opcode(start: int, end: int) -> int:
    if end == StorageClass.Generic and start in GENERIC_CLASSES:
        return op.PtrCastToGeneric
    if start == StorageClass.Generic and end in GENERIC_CLASSES:
        return op.GenericCastToPtr
    if start == StorageClass.CrossWorkgroup and end in WIDER_CLASSES:
        return op.CrossWorkgroupCastToPtrINTEL
    if end == StorageClass.CrossWorkgroup and start in WIDER_CLASSES:
        return op.PtrCastToCrossWorkgroupINTEL
    return 0


def write_select(writer: Writer, instruction: Instruction) -> int:
    type = instruction.type
    operands = instruction.operands
    condition = writer.value(operands[0])
    choices = [writer.operand(operands[1], type), writer.operand(operands[2], type)]
    if isinstance(type, VectorType) and operands[0].type is I1:
        condition = writer.emit(op.CompositeConstruct, shaped_like(type, I1), [condition] * type.length)
    elif isinstance(type, (StructType, ArrayType, TargetType)):
        if isinstance(type, TargetType) or writer.sections.options.max_version < SPIRV_1_4:
            return _select_through_memory(writer, type, condition, choices)
        writer.sections.version = max(writer.sections.version, SPIRV_1_4)
    return writer.emit(op.Select, type, [condition, *choices])


def _select_through_memory(writer: Writer, type: Type, condition: int, choices: list[int]) -> int:
    """OpSelect takes no handle, and no aggregate before SPIR-V 1.4, but it does take pointers to them."""
    cells = [writer.local_variable(type) for _ in choices]
    for cell, choice in zip(cells, choices, strict=True):
        writer.emit_void(op.Store, [cell, choice])
    return writer.emit(op.Load, type, [writer.emit(op.Select, pointer_to(type), [condition, *cells])])
