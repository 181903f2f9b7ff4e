"""The instructions that end a block."""

from __future__ import annotations

from mapdb.generated import op
from mapdb.llvm.instructions import Instruction
from mapdb.llvm.types import I1, I32, scalar_width
from mapdb.llvm.values import ConstantInt
from mapdb.translate.to_spirv.types import number_words
from mapdb.translate.to_spirv.writer import Writer


def write_return(writer: Writer, instruction: Instruction) -> int:
    if not instruction.operands:
        return writer.emit_void(op.Return, [])
    caller = writer.declarations.caller
    assert caller is not None
    value = writer.operand(instruction.operands[0], caller.function.signature.result)
    return writer.emit_void(op.ReturnValue, [value])


def write_branch(writer: Writer, instruction: Instruction) -> int:
    operands = instruction.operands
    # SPIR-V 1.6 forbids a conditional branch with one target.
    if len(operands) == 1 or operands[1] is operands[2]:
        return writer.emit_void(op.Branch, [operands[-1].mark])
    return writer.emit_void(
        op.BranchConditional, [writer.value(operands[0]), operands[1].mark, operands[2].mark]
    )


def write_switch(writer: Writer, instruction: Instruction) -> int:
    operands = instruction.operands
    selector = writer.value(operands[0])
    if operands[0].type is I1:
        selector = writer.emit(op.Select, I32, [selector, writer.types.word(1), writer.types.word(0)])
    width = scalar_width(operands[0].type)
    words = [selector, operands[1].mark]
    for position in range(2, len(operands), 2):
        case = operands[position]
        assert isinstance(case, ConstantInt)
        words += number_words(case.value, width)
        words.append(operands[position + 1].mark)
    return writer.emit_void(op.Switch, words)


def write_unreachable(writer: Writer, instruction: Instruction) -> int:
    if instruction.operands:
        # See extensions/abort.py.
        message = instruction.operands[0]
        return writer.emit_void(op.AbortKHR, [writer.types.id_of(message.type), writer.value(message)])
    return writer.emit_void(op.Unreachable, [])
