"""Handles that are spelt as integers, as SPIR 1.2 spells a sampler."""

from __future__ import annotations

from mapdb.errors import UnsupportedError
from mapdb.generated import op
from mapdb.llvm.instructions import Call, Instruction, SpirvInstruction
from mapdb.llvm.module import Function, Module
from mapdb.llvm.rewriting import place_of
from mapdb.llvm.types import IntegerType, TargetType, pointer_to
from mapdb.llvm.values import Constant, ConstantInt, Literal, Value


def retype_integer_handles(module: Module, found: list[tuple[Value, TargetType]]) -> None:
    """Retypes these values, and all that they are copied from or to by calls, phis and local variables."""
    links: dict[Value, list[Value]] = {}
    for function in module.functions:
        for block in function.blocks:
            for instruction in block.instructions:
                for holder, index in _copies(instruction):
                    source = instruction.operands[index]
                    if not isinstance(source, Constant):
                        links.setdefault(holder, []).append(source)
                        links.setdefault(source, []).append(holder)
    handles: dict[Value, TargetType] = {}
    while found:
        value, handle = found.pop()
        if value not in handles:
            handles[value] = handle
            found += [(other, handle) for other in links.get(value, [])]
    for function in module.functions:
        _check_and_convert(function, handles)
    for value, handle in handles.items():
        if isinstance(value, Instruction) and value.op == "alloca":
            value.subject, value.type = handle, pointer_to(handle)
        else:
            value.type = handle


def _copies(instruction: Instruction) -> list[tuple[Value, int]]:
    """Each value that receives an integer unchanged, with the position of the operand that it comes from."""
    operands = instruction.operands
    if isinstance(instruction, Call) and isinstance(instruction.callee, Function):
        parameters = instruction.callee.arguments[: len(operands)]
        return [(each, index) for index, each in enumerate(parameters) if isinstance(each.type, IntegerType)]
    if instruction.op == "store" and _is_integer_variable(operands[1]):
        return [(operands[1], 0)]
    if instruction.op == "load" and _is_integer_variable(operands[0]):
        return [(instruction, 0)]
    if instruction.op in ("phi", "select") and isinstance(instruction.type, IntegerType):
        positions = range(0, len(operands), 2) if instruction.op == "phi" else range(1, 3)
        return [(instruction, index) for index in positions]
    return []


def _is_integer_variable(value: Value) -> bool:
    return isinstance(value, Instruction) and value.op == "alloca" and isinstance(value.subject, IntegerType)


def _check_and_convert(function: Function, handles: dict[Value, TargetType]) -> None:
    """A literal copied into a sampler becomes a constant one. Arithmetic on one has no SPIR-V form."""
    constants: list[Instruction] = []
    for block in function.blocks:
        for instruction in block.instructions:
            copies = _copies(instruction)
            for holder, index in copies:
                bits = instruction.operands[index]
                if holder in handles and isinstance(bits, ConstantInt):
                    constants.append(_sampler(bits.value, handles[holder]))
                    instruction.operands[index] = constants[-1]
            is_copy = bool(copies) or instruction.op in ("retype", "alloca", "call")
            if not is_copy and any(each in handles for each in (instruction, *instruction.operands)):
                cause = "a sampler is used as a number here, but SPIR-V's samplers are opaque"
                raise UnsupportedError(cause, place_of(function, instruction))
    if constants:
        function.blocks[0].instructions[:0] = constants


def _sampler(bits: int, handle: TargetType) -> Instruction:
    words = (bits >> 1 & 7, bits & 1, max((bits >> 4 & 3) - 1, 0))
    return SpirvInstruction(op.ConstantSampler, handle, [Literal(word) for word in words])
