"""The SPIR-V instructions that stand among LLVM's own, written as the grammar lays them out."""

from __future__ import annotations

from mapdb.errors import InputError, UnsupportedError
from mapdb.generated import op, std
from mapdb.generated.instructions import (
    CONSTANT_OPCODES,
    TYPED_POINTER_FUNCTIONS,
    UNTYPED_INSTRUCTIONS,
    UNTYPED_INSTRUCTIONS_BACK,
    UNTYPED_POINTER_USERS,
)
from mapdb.llvm.instructions import Instruction, SpirvInstruction
from mapdb.llvm.module import Function
from mapdb.llvm.types import I1, I8, IntegerType, PointerType, scalar_width
from mapdb.llvm.values import Constant, ConstantFloat, ConstantInt, Literal, TypeOperand, Value, constant_of
from mapdb.spirv import grammar
from mapdb.spirv import module as spirv
from mapdb.translate.to_spirv.arithmetic import mark_other_fast_math
from mapdb.translate.to_spirv.types import number_words, pointee_of
from mapdb.translate.to_spirv.writer import Writer, member_type, named_function


def write_native(writer: Writer, instruction: Instruction) -> int:
    assert isinstance(instruction, SpirvInstruction)
    if instruction.opcode in CONSTANT_OPCODES:
        result = _write_constant(writer, instruction)
    else:
        result = _write_in_function(writer, instruction)
    for decoration in instruction.decorations:
        writer.sections.decorate([result, *decoration])
    return result


def _write_in_function(writer: Writer, instruction: SpirvInstruction) -> int:
    operands = [_operand(writer, operand) for operand in instruction.operands]
    opcode = instruction.opcode
    if opcode == op.VariableLengthArrayINTEL and writer.types.is_untyped(instruction.type):
        return _write_untyped_array(writer, instruction, operands[0])
    if writer.types.untyped:
        if instruction.extended == std.prefetch and writer.types.is_untyped(instruction.operands[0].type):
            return _write_untyped_prefetch(writer, instruction, operands)
        opcode = _fit_to_untyped_pointers(writer, instruction, operands)
    extended = instruction.extended
    if extended == std.fma and writer.sections.allows("Op", op.FmaKHR):
        opcode, extended = op.FmaKHR, -1
    entry = grammar.instruction(opcode, extended)
    if entry is not None and entry.extended >= 0:
        operands[:0] = [writer.sections.import_set(entry.kind.name), entry.number]
        result = writer.emit(op.ExtInst, instruction.type, operands)
        mark_other_fast_math(writer, result, instruction.flags)
        return result
    if entry is None or entry.has_result != entry.has_type:
        raise InputError(f"Op{grammar.instructions().name_of(opcode)} cannot stand in a function")
    if not entry.has_result:
        return writer.emit_void(opcode, operands)
    if isinstance(instruction.type, PointerType) and _gives_no_pointer(entry):
        raise UnsupportedError(
            f"Op{entry.name} cannot give a pointer, and nothing says which type this one stands for; "
            "use typed pointers or target types"
        )
    result = writer.emit(opcode, instruction.type, operands)
    if opcode == op.FmaKHR:
        mark_other_fast_math(writer, result, instruction.flags)
    return result


def _write_untyped_array(writer: Writer, instruction: SpirvInstruction, length: int) -> int:
    types, pointer = writer.types, instruction.type
    assert isinstance(pointer, PointerType)
    if "SPV_KHR_untyped_pointers" in writer.sections.options.named_extensions:
        return writer.emit(
            op.UntypedVariableLengthArrayINTEL, pointer, [types.id_of(pointee_of(pointer)), length]
        )
    # spirv-val refuses the untyped form, so "all" does without it.
    array = writer.emit_as(op.VariableLengthArrayINTEL, types.typed_pointer(pointer), [length])
    for decoration in instruction.decorations:
        writer.sections.decorate([array, *decoration])
    return writer.emit(op.Bitcast, pointer, [array])


def _write_untyped_prefetch(writer: Writer, prefetch: SpirvInstruction, operands: list[int]) -> int:
    """It counts bytes, where OpenCL.std's counts elements."""
    pointer, count = prefetch.operands
    assert isinstance(pointer.type, PointerType)
    size = writer.types.layout.size_of(pointee_of(pointer.type))
    if size != 1:
        operands[1] = writer.emit(
            op.IMul, count.type, [operands[1], writer.value(constant_of(count.type, size))]
        )
    return writer.emit_void(op.UntypedPrefetchKHR, operands)


def _gives_no_pointer(entry: grammar.Entry) -> bool:
    if entry.category == "Composite":
        return entry.number not in (op.CompositeExtract, op.CopyObject)
    return entry.category == "Arithmetic" or entry.number == op.CooperativeMatrixLoadKHR


def _fit_to_untyped_pointers(writer: Writer, instruction: SpirvInstruction, operands: list[int]) -> int:
    """Gives back the pointees that the instruction needs, by changing its operands. Gives its opcode."""
    types = writer.types
    opcode = instruction.opcode
    if _needs_pointees(instruction):
        for position, operand in enumerate(instruction.operands):
            # A function stands for itself here, and is no pointer.
            is_untyped = types.is_untyped(operand.type) and not isinstance(operand, Function)
            if is_untyped and isinstance(operand.type, PointerType):
                operands[position] = writer.emit_as(
                    op.Bitcast, types.typed_pointer(operand.type), [operands[position]]
                )
    if types.is_untyped(instruction.type):
        opcode = UNTYPED_INSTRUCTIONS.get(opcode, opcode)
    if opcode in UNTYPED_INSTRUCTIONS_BACK:
        base = instruction.operands[0]
        if isinstance(base.type, PointerType) and not isinstance(base, TypeOperand):
            operands.insert(0, types.id_of(pointee_of(base.type)))
    return opcode


def _needs_pointees(instruction: SpirvInstruction) -> bool:
    if instruction.extended >= 0:
        return instruction.extended in TYPED_POINTER_FUNCTIONS
    entry = grammar.instruction(instruction.opcode)
    if (
        entry is not None
        and entry.category == "Memory"
        and any(each.name == "Stride" for each in entry.operands)
    ):
        # Through an untyped pointer, a matrix's stride counts bytes.
        pointer = instruction.operands[0].type
        return isinstance(pointer, PointerType) and pointee_of(pointer) is not I8
    # One that gives a pointer wants its operand to be of the same kind.
    return instruction.opcode not in UNTYPED_POINTER_USERS and not isinstance(instruction.type, PointerType)


def _operand(writer: Writer, operand: Value) -> int:
    if isinstance(operand, Literal):
        return operand.value
    if isinstance(operand, TypeOperand):
        return writer.types.id_of(operand.type)
    function = named_function(operand)
    return writer.declarations.called(function).id if function is not None else writer.value(operand)


def _write_constant(writer: Writer, instruction: SpirvInstruction) -> int:
    type = instruction.type
    type_id = writer.types.id_of(type)
    if instruction.opcode in (op.SpecConstantComposite, op.ConstantComposite):
        return _write_composite(writer, instruction, type_id)
    words: list[int] = []
    for operand in instruction.operands:
        if not isinstance(operand, (ConstantInt, ConstantFloat)):
            raise InputError("the operands of a constant must be numbers")
        bits = operand.value if isinstance(operand, ConstantInt) else operand.bits
        words += number_words(bits, scalar_width(operand.type))
    sections = writer.sections
    result = sections.new_id()
    section = (
        sections.integer_constants if isinstance(type, IntegerType) and type is not I1 else sections.values
    )
    section.append(spirv.Instruction(instruction.opcode, type_id, result, words))
    writer.specialised.add(result)
    return result


def _write_composite(writer: Writer, instruction: SpirvInstruction, type_id: int) -> int:
    members: list[int] = []
    for index, operand in enumerate(instruction.operands):
        writer.in_function = False
        member = writer.operand(operand, member_type(instruction.type, index))
        writer.in_function = True
        if not isinstance(operand, Constant) and member not in writer.specialised:
            raise InputError("the members of a constant must be constants")
        members.append(member)
    result = writer.sections.new_id()
    writer.sections.values.append(spirv.Instruction(op.SpecConstantComposite, type_id, result, members))
    writer.specialised.add(result)
    return result
