"""Gives a module that LLVM 22 has not printed the spelling that it would have used."""

from __future__ import annotations

from typing import Final

from mapdb.llvm.attributes import upgrade_function_attributes, upgrade_parameter_attributes
from mapdb.llvm.instructions import Atomic, Call, ConstantExpression, Instruction
from mapdb.llvm.intrinsics import is_lifetime_marker, marked_variable
from mapdb.llvm.layout import DataLayout
from mapdb.llvm.module import Function, Module
from mapdb.llvm.records import set_instructions, upgrade_intrinsics
from mapdb.llvm.types import PointerType, StructType, function_of, pointer_to
from mapdb.llvm.values import Attributes, ConstantInt

# What LLVM prefers for a variable.
_STRUCT_ALIGNMENT: Final = 8
# In the LLVM of SPIR 1.2, their fourth operand was an alignment.
_BLOCK_OPERATIONS: Final = ("llvm.memcpy.p", "llvm.memmove.p", "llvm.memset.p")


def upgrade(module: Module) -> None:
    layout = DataLayout(module)
    for function in module.functions:
        function.attributes = upgrade_function_attributes(function.attributes)
        for argument in function.arguments:
            argument.attributes = upgrade_parameter_attributes(argument.attributes)
        if is_lifetime_marker(function) and len(function.arguments) == 2:
            _drop_parameter(function, 0)
        elif function.name.startswith(_BLOCK_OPERATIONS) and len(function.arguments) == 5:
            _drop_parameter(function, 3)
    for function in module.functions:
        for block in function.blocks:
            set_instructions(
                block, [each for each in block.instructions if _upgrade_instruction(each, layout)]
            )
    upgrade_intrinsics(module)


def _drop_parameter(function: Function, index: int) -> None:
    del function.arguments[index]
    parameters = tuple([argument.type for argument in function.arguments])
    function.signature = function_of(function.signature.result, parameters)
    function.type = pointer_to(function.signature, function.space)


def _upgrade_instruction(instruction: Instruction, layout: DataLayout) -> bool:
    """Says whether the instruction stays."""
    if isinstance(instruction, Call):
        return _upgrade_call(instruction)
    if not instruction.align:
        if instruction.op == "load":
            instruction.align = layout.align_of(instruction.type)
        elif instruction.op == "store":
            instruction.align = layout.align_of(instruction.operands[0].type)
        elif instruction.op == "alloca" and instruction.subject is not None:
            prefers_more = isinstance(instruction.subject, StructType) and not instruction.subject.packed
            instruction.align = max(layout.align_of(instruction.subject), _STRUCT_ALIGNMENT * prefers_more)
        elif isinstance(instruction, Atomic) and instruction.op != "fence":
            instruction.align = layout.store_size_of(instruction.operands[1].type)
    return True


def _upgrade_call(call: Call) -> bool:
    if call.attributes is not None:
        call.attributes = upgrade_function_attributes(call.attributes)
    if call.argument_attributes is not None:
        call.argument_attributes = [upgrade_parameter_attributes(each) for each in call.argument_attributes]
    # With opaque pointers a function is called directly, whatever the call's signature.
    while isinstance(call.callee, ConstantExpression) and call.callee.expression.op == "bitcast":
        call.callee = call.callee.expression.operands[0]
    callee = call.callee
    if isinstance(callee, Function) and is_lifetime_marker(callee) and len(call.operands) == 2:
        variable = marked_variable(call)
        if variable is None:
            return False
        call.signature = callee.signature
        call.operands = [variable]
        call.attributes = call.argument_attributes = None
    elif (
        isinstance(callee, Function) and callee.name.startswith(_BLOCK_OPERATIONS) and len(call.operands) == 5
    ):
        call.signature = callee.signature
        _move_alignment(call)
    return True


def _move_alignment(call: Call) -> None:
    alignment = call.operands.pop(3)
    stated: Attributes = {}
    if isinstance(alignment, ConstantInt) and alignment.value:
        stated["align"] = str(alignment.value)
    call.argument_attributes = [
        stated if isinstance(each.type, PointerType) else {} for each in call.operands
    ]
