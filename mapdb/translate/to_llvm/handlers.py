"""Which function converts each opcode that has a counterpart in LLVM, other than control flow."""

from __future__ import annotations

from typing import Final

from mapdb.generated import op
from mapdb.llvm.values import Value
from mapdb.spirv.module import Instruction as Step
from mapdb.translate import extensions
from mapdb.translate.to_llvm import arithmetic, calls, casts, composites, matrices, memory
from mapdb.translate.to_llvm.generic import convert_generic
from mapdb.translate.to_llvm.scope import Handler, Scope

HANDLERS: Final[dict[int, Handler]] = {
    **arithmetic.HANDLERS,
    **calls.HANDLERS,
    **casts.HANDLERS,
    **composites.HANDLERS,
    **matrices.HANDLERS,
    **memory.HANDLERS,
    **dict.fromkeys(extensions.INSTRUCTIONS, extensions.convert_in_extension),
}
_COMPOSITE_CONSTANTS: Final = {
    op.ConstantComposite: op.CompositeConstruct,
    op.SpecConstantComposite: op.CompositeConstruct,
    op.ConstantCompositeReplicateEXT: op.CompositeConstructReplicateEXT,
    op.SpecConstantCompositeReplicateEXT: op.CompositeConstructReplicateEXT,
}


def as_instruction(constant: Step) -> Step:
    """The instruction in a function that computes what a constant does."""
    if constant.opcode == op.SpecConstantOp:
        return Step(constant.operands[0], constant.type, constant.result, constant.operands[1:])
    opcode = _COMPOSITE_CONSTANTS.get(constant.opcode, constant.opcode)
    return Step(opcode, constant.type, constant.result, constant.operands)


def compute(scope: Scope, step: Step) -> Value:
    handler = HANDLERS.get(step.opcode)
    value = convert_generic(scope, step) if handler is None else handler(scope, step)
    assert value is not None
    return value
