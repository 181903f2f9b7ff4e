"""Says where an instruction is, for messages."""

from __future__ import annotations

from mapdb.generated import op
from mapdb.spirv import grammar
from mapdb.spirv.module import Instruction, Module, string_at


def instruction_name(instruction: Instruction) -> str:
    name = f"Op{grammar.instructions().name_of(instruction.opcode)}"
    return f"%{instruction.result} = {name}" if instruction.result else name


def place_of(module: Module, instruction: Instruction) -> str:
    """The instruction, after the function that holds it if there is one."""
    function = 0
    for other in module.instructions:
        if other.opcode == op.Function:
            function = other.result
        if other is instruction:
            break
        if other.opcode == op.FunctionEnd:
            function = 0
    name = instruction_name(instruction)
    return f"function {_function_name(module, function)}: {name}" if function else name


def _function_name(module: Module, function: int) -> str:
    for instruction in module.instructions:
        words = instruction.operands
        if instruction.opcode == op.EntryPoint and words[1:2] == [function]:
            return string_at(words, 2)[0]
        if instruction.opcode == op.Name and words[:1] == [function]:
            return string_at(words, 1)[0]
    return f"%{function}"
