"""SPV_KHR_abort, which LLVM spells as a call of `__spirv_AbortKHR(message)` and then `unreachable`.

On the way to SPIR-V the two become one `unreachable` with the message as its operand.
"""

from __future__ import annotations

from typing import Final

from mapdb.errors import InputError
from mapdb.llvm.flow import successors
from mapdb.llvm.instructions import Call, Instruction
from mapdb.llvm.module import Block, Function, Global, Module
from mapdb.llvm.records import set_instructions
from mapdb.llvm.rewriting import place_of
from mapdb.llvm.types import I32, VOID, Type, function_of
from mapdb.llvm.values import ConstantInt, Value
from mapdb.mangling.ctype import Signature
from mapdb.mangling.mangle import mangle
from mapdb.spirv.module import Instruction as Step
from mapdb.translate.erasure import c_type
from mapdb.translate.legalise.blocks import tidy_blocks
from mapdb.translate.options import Options
from mapdb.translate.to_llvm.scope import Scope

_NAME: Final = "__spirv_AbortKHR"
_MANGLED: Final = f"_Z{len(_NAME)}{_NAME}"
_TRAPS: Final = ("llvm.trap", "llvm.ubsantrap")


def lower_aborts(module: Module, options: Options) -> None:
    traps = _TRAPS if "SPV_KHR_abort" in options.named_extensions else ()
    aborting: set[Global] = {
        function
        for function in module.functions
        if not function.blocks
        and (
            function.name in traps
            or function.name.partition(".")[0] == _NAME
            or function.name.startswith(_MANGLED)
        )
    }
    for function in module.functions:
        ended = [block for block in function.blocks if _end_at_abort(function, block, aborting)]
        if ended:
            tidy_blocks(function)
    module.remove(aborting)


def _end_at_abort(function: Function, block: Block, aborting: set[Global]) -> bool:
    for position, call in enumerate(block.instructions):
        if isinstance(call, Call) and call.callee in aborting:
            for successor in successors(block):
                _forget_predecessor(successor, block)
            kept = block.instructions[:position]
            ending = Instruction("unreachable", VOID, [_message(function, call, kept)])
            ending.metadata = call.metadata
            set_instructions(block, [*kept, ending])
            return True
    return False


def _forget_predecessor(block: Block, predecessor: Block) -> None:
    for phi in block.instructions:
        if phi.op == "phi":
            pairs = zip(phi.operands[::2], phi.operands[1::2], strict=True)
            phi.operands = [each for pair in pairs if pair[1] is not predecessor for each in pair]


def _message(function: Function, call: Call, before: list[Instruction]) -> Value:
    """A trap gives the number of the check that failed, or else all ones."""
    if call.callee.name in _TRAPS:
        check = call.operands[0] if call.operands else None
        return ConstantInt(I32, check.value if isinstance(check, ConstantInt) else -1)
    if len(call.operands) != 1:
        raise InputError("it takes one argument, the message", place_of(function, call))
    copied = call.argument_attributes[0].get("byval") if call.argument_attributes else None
    if isinstance(copied, Type):
        before.append(Instruction("load", copied, call.operands))
        return before[-1]
    return call.operands[0]


def convert_abort(scope: Scope, step: Step) -> None:
    """The stated type only matches the message's own in shape, and OpenCL lays out both alike."""
    context = scope.context
    context.value_type(step.operands[0])
    message = scope.value(step.operands[1])
    symbol = mangle(Signature(_NAME, (c_type(message.type, signed=False),)))
    if (symbol, message.type) not in context.intrinsics:
        function = Function(function_of(VOID, (message.type,)), context.symbols.unused(symbol))
        function.attributes = {"noreturn": "", "nounwind": ""}
        context.module.add(function)
        context.intrinsics[symbol, message.type] = function
    scope.call(context.intrinsics[symbol, message.type], [message])
    scope.make("unreachable", VOID)
