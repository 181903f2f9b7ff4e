"""SPV_KHR_poison_freeze: its execution mode, and its rule that a bad division gives poison."""

from __future__ import annotations

from mapdb.generated import op
from mapdb.generated.enums import ExecutionMode
from mapdb.llvm.builder import Builder
from mapdb.llvm.types import scalar_width
from mapdb.llvm.values import ConstantInt, Value, constant_of
from mapdb.spirv.module import Instruction, Module
from mapdb.translate.options import Options


def give_every_kernel_the_mode(module: Module, options: Options) -> None:
    """The extension asks this of any module that uses it."""
    instructions = module.instructions
    with_mode = {
        each.operands[0]
        for each in instructions
        if each.opcode == op.ExecutionMode and each.operands[1] == ExecutionMode.ArithmeticPoisonKHR
    }
    if not with_mode and not any([each.opcode in (op.FreezeKHR, op.PoisonKHR) for each in instructions]):
        return
    places = [at for at, each in enumerate(instructions) if each.opcode == op.EntryPoint]
    kernels = sorted({instructions[at].operands[1] for at in places} - with_mode)
    for kernel in kernels[::-1]:
        mode = Instruction(op.ExecutionMode, 0, 0, [kernel, ExecutionMode.ArithmeticPoisonKHR])
        instructions.insert(places[-1] + 1, mode)


def safe_operands(builder: Builder, keyword: str, dividend: Value, divisor: Value) -> list[Value]:
    """LLVM's division may trap where the extension's gives poison. Any value will do, so 1 divides."""
    type = divisor.type
    if isinstance(divisor, ConstantInt) and 0 < divisor.value < (1 << scalar_width(type)) - 1:
        return [dividend, divisor]
    divisor = builder.make("freeze", type, divisor)
    undefined = builder.compare("icmp", "eq", divisor, 0)
    if keyword in ("sdiv", "srem"):
        dividend = builder.make("freeze", type, dividend)
        is_least = builder.compare("icmp", "eq", dividend, 1 << (scalar_width(type) - 1))
        overflows = builder.binary("and", is_least, builder.compare("icmp", "eq", divisor, -1))
        undefined = builder.binary("or", undefined, overflows)
    return [dividend, builder.select(undefined, constant_of(type, 1), divisor)]
