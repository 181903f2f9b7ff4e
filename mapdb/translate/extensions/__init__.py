"""The extensions that are algorithms, a module for each with both directions. Few inputs need any of them."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Final

from mapdb.generated import op

if TYPE_CHECKING:
    from mapdb.llvm.values import Value
    from mapdb.spirv.module import Instruction as Step
    from mapdb.translate.to_llvm.scope import Scope

# The function that converts each of their constants and instructions to LLVM.
CONSTANTS: Final = {
    op.ConstantDataKHR: "constant_data.convert_data",
    op.ConstantFunctionPointerINTEL: "function_pointers.convert_address",
    op.SpecConstantDataKHR: "constant_data.convert_data",
}
INSTRUCTIONS: Final = {
    op.AbortKHR: "abort.convert_abort",
    op.AsmCallINTEL: "inline_assembly.convert_call",
    op.FunctionPointerCallINTEL: "function_pointers.convert_call",
    op.MaskedGatherINTEL: "gather_scatter.convert_gather",
    op.MaskedScatterINTEL: "gather_scatter.convert_scatter",
}
# Declarations that are converted when an instruction names them.
READ_ON_USE: Final = frozenset(
    {
        op.AliasDomainDeclINTEL,
        op.AliasScopeDeclINTEL,
        op.AliasScopeListDeclINTEL,
        op.AsmINTEL,
        op.AsmTargetINTEL,
    }
)


def convert_in_extension(scope: Scope, step: Step) -> Value | None:
    module, function = (CONSTANTS.get(step.opcode) or INSTRUCTIONS[step.opcode]).split(".")
    made: Value | None = getattr(import_module(f"{__name__}.{module}"), function)(scope, step)
    return made
