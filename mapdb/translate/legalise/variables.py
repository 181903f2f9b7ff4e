"""A SPIR-V variable holds one object, and is declared in its function's first block."""

from __future__ import annotations

from typing import Final

from mapdb.errors import UnsupportedError
from mapdb.generated import op
from mapdb.generated.enums import Decoration
from mapdb.llvm.flow import looping_blocks
from mapdb.llvm.instructions import Call, Instruction, SpirvInstruction
from mapdb.llvm.module import Function
from mapdb.llvm.records import set_instructions
from mapdb.llvm.rewriting import apply_replacements, place_of
from mapdb.llvm.types import I8, I32, VOID, PointerType, array_of, pointer_to
from mapdb.llvm.values import ConstantInt, Value
from mapdb.translate.options import Options

_RUN_TIME_SIZES: Final = "SPV_INTEL_variable_length_array"
_DERIVING: Final = ("getelementptr", "bitcast", "addrspacecast", "select", "retype")


def place_variables(function: Function, options: Options) -> None:
    entry = function.blocks[0]
    escaping = _escaping_from_loops(function)
    hoisted: list[Instruction] = []
    for block in function.blocks:
        kept: list[Instruction] = []
        # The extension wants the stack's state saved before any array is made.
        is_saved = False
        for instruction in block.instructions:
            if instruction.op != "alloca":
                kept.append(instruction)
                is_saved = is_saved or _saves_stack(instruction)
            elif _is_sized_by_specialisation(instruction) and instruction not in escaping:
                kept.append(instruction)
            elif instruction in escaping or _is_sized_at_run_time(instruction):
                if not is_saved:
                    kept.append(SpirvInstruction(op.SaveMemoryINTEL, pointer_to(I8), []))
                    is_saved = True
                kept.append(_made_at_run_time(function, instruction, options))
            else:
                _fold_count(instruction)
                (kept if block is entry else hoisted).append(instruction)
        set_instructions(block, kept)
    start = 0
    while entry.instructions[start].op == "alloca":
        start += 1
    entry.instructions[start:start] = hoisted
    apply_replacements(function)


def _fold_count(variable: Instruction) -> None:
    count = variable.operands.pop() if variable.operands else None
    if isinstance(count, ConstantInt) and count.value > 1:
        assert variable.subject is not None and isinstance(variable.type, PointerType)
        variable.subject = array_of(variable.subject, count.value)
        if variable.type.pointee is not None:
            variable.type = pointer_to(variable.subject, variable.type.space)


def _saves_stack(instruction: Instruction) -> bool:
    return isinstance(instruction, Call) and instruction.callee.name.startswith("llvm.stacksave")


def _is_sized_at_run_time(variable: Instruction) -> bool:
    return bool(variable.operands) and not isinstance(variable.operands[0], ConstantInt)


def _is_sized_by_specialisation(variable: Instruction) -> bool:
    """Such a count can be the length of an array type, unless its default is 0."""
    count = variable.operands[0] if variable.operands else None
    if not isinstance(count, SpirvInstruction) or count.opcode != op.SpecConstant:
        return False
    return any(isinstance(word, ConstantInt) and word.value for word in count.operands)


def _made_at_run_time(function: Function, variable: Instruction, options: Options) -> Instruction:
    if _RUN_TIME_SIZES not in options.extensions:
        cause = "this runs in a loop and its address may be kept; move it to the entry block, or"
        if _is_sized_at_run_time(variable):
            cause = "the size is known only at run time;"
        raise UnsupportedError(f"{cause} add --spirv-ext=+{_RUN_TIME_SIZES}", place_of(function, variable))
    count = variable.operands or [ConstantInt(I32, 1)]
    made = SpirvInstruction(op.VariableLengthArrayINTEL, pointer_to(variable.subject), count)
    made.name = variable.name
    made.metadata = variable.metadata
    if variable.align:
        made.decorations.append((Decoration.Alignment, variable.align))
    variable.replacement = made
    return made


def _escaping_from_loops(function: Function) -> set[Instruction]:
    """Each turn of a loop makes a new object. One can stand for all only if no address outlives its turn."""
    origins: dict[Value, set[Instruction]] = {
        each: {each}
        for block in looping_blocks(function)
        for each in block.instructions
        if each.op == "alloca"
    }
    instructions = [instruction for block in function.blocks for instruction in block.instructions]
    for instruction in instructions:
        for operand in instruction.operands if instruction.op in _DERIVING else []:
            if operand in origins:
                origins.setdefault(instruction, set()).update(origins[operand])
    return {
        variable
        for instruction in instructions
        for position, operand in enumerate(instruction.operands)
        if operand in origins and _may_keep(instruction, position)
        for variable in origins[operand]
    }


def _may_keep(user: Instruction, position: int) -> bool:
    if not isinstance(user, Call):
        return position != 1 if user.op == "store" else user.op not in (*_DERIVING, "load", "icmp", "spirv")
    if user.callee.name.startswith("llvm.") and user.type is VOID:
        return False
    attributes = dict(user.argument_attributes[position]) if user.argument_attributes else {}
    if isinstance(user.callee, Function) and position < len(user.callee.arguments):
        attributes.update(user.callee.arguments[position].attributes)
    return not ("byval" in attributes or "nocapture" in attributes or attributes.get("captures") == "none")
