"""A SPIR-V variable holds one object, and is declared in its function's first block."""

from __future__ import annotations

from typing import Final

from mapdb.errors import UnsupportedError
from mapdb.generated import op
from mapdb.generated.enums import Decoration
from mapdb.llvm.flow import reverse_postorder, successors
from mapdb.llvm.instructions import Call, Instruction, SpirvInstruction
from mapdb.llvm.module import Block, Function
from mapdb.llvm.rewriting import apply_replacements, place_of
from mapdb.llvm.types import VOID, PointerType, array_of, pointer_to
from mapdb.llvm.values import ConstantInt, Value
from mapdb.translate.options import Options

_RUN_TIME_SIZES: Final = "SPV_INTEL_variable_length_array"
_DERIVING: Final = ("getelementptr", "bitcast", "addrspacecast", "select", "retype")


def place_variables(function: Function, options: Options) -> None:
    entry = function.blocks[0]
    looping = _looping_blocks(function)
    hoisted: list[Instruction] = []
    repeated: dict[Value, Instruction] = {}
    for block in function.blocks:
        kept: list[Instruction] = []
        for instruction in block.instructions:
            if instruction.op != "alloca":
                kept.append(instruction)
            elif instruction.operands and not isinstance(instruction.operands[0], ConstantInt):
                kept.append(_sized_at_run_time(function, instruction, options))
            else:
                _fold_count(instruction)
                (kept if block is entry else hoisted).append(instruction)
                if block in looping:
                    repeated[instruction] = instruction
        block.instructions = kept
    if repeated:
        _refuse_escapes(function, repeated)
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


def _sized_at_run_time(function: Function, variable: Instruction, options: Options) -> Instruction:
    if _RUN_TIME_SIZES not in options.extensions:
        cause = f"the size is known only at run time; add --spirv-ext=+{_RUN_TIME_SIZES}"
        raise UnsupportedError(cause, place_of(function, variable))
    made = SpirvInstruction(op.VariableLengthArrayINTEL, pointer_to(variable.subject), variable.operands)
    made.name = variable.name
    made.metadata = variable.metadata
    if variable.align:
        made.decorations.append((Decoration.Alignment, variable.align))
    variable.replacement = made
    return made


def _looping_blocks(function: Function) -> set[Block]:
    """Every block that may run twice: one that a backward edge spans."""
    order = reverse_postorder(function)
    positions = {block: position for position, block in enumerate(order)}
    looping: set[Block] = set()
    earliest = len(order)
    for position in range(len(order) - 1, -1, -1):
        for target in successors(order[position]):
            earliest = min(earliest, positions[target])
        if earliest <= position:
            looping.add(order[position])
    return looping


def _refuse_escapes(function: Function, origins: dict[Value, Instruction]) -> None:
    """Each turn of a loop makes a new object. One can stand for all only if no address outlives its turn."""
    instructions = [instruction for block in function.blocks for instruction in block.instructions]
    for instruction in instructions:
        for operand in instruction.operands if instruction.op in _DERIVING else []:
            if operand in origins:
                origins[instruction] = origins[operand]
    for instruction in instructions:
        for position, operand in enumerate(instruction.operands):
            if operand in origins and _may_keep(instruction, position):
                cause = "this runs in a loop and its address may be kept; move it to the entry block"
                raise UnsupportedError(cause, place_of(function, origins[operand]))


def _may_keep(user: Instruction, position: int) -> bool:
    if not isinstance(user, Call):
        return position != 1 if user.op == "store" else user.op not in (*_DERIVING, "load", "icmp", "spirv")
    if user.callee.name.startswith("llvm.") and user.type is VOID:
        return False
    attributes = dict(user.argument_attributes[position]) if user.argument_attributes else {}
    if isinstance(user.callee, Function) and position < len(user.callee.arguments):
        attributes.update(user.callee.arguments[position].attributes)
    return not ("byval" in attributes or "nocapture" in attributes or attributes.get("captures") == "none")
