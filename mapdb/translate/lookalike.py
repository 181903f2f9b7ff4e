"""What is done only so that the way back looks like llvm-spirv's, whose users match its output as text.

Nothing here changes what a module means.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final

from mapdb.generated import op
from mapdb.llvm.instructions import Instruction
from mapdb.llvm.module import Function, Module

# The names of the first few instructions that one of SPIR-V's becomes.
_IN_ORDER: Final = {
    op.SMod: ("srem.res", "xor.res", "cmpsign.res", "cmpsrem.res", "add.res", "cmp.res"),
    op.FMod: ("frem.res", "copysign.res", "fadd.res", "cmp.res"),
    op.VectorTimesScalar: (".splatinsert", "", "scale"),
    op.MatrixTimesScalar: (".splatinsert",),
}
_SPLATTING: Final = (op.VectorTimesMatrix, op.MatrixTimesVector, op.OuterProduct, op.MatrixTimesMatrix)
WITH_NAMED_TEMPORARIES: Final = frozenset([*_IN_ORDER, *_SPLATTING, op.VectorShuffle])


def name_temporaries(opcode: int, made: list[Instruction]) -> None:
    if opcode in _IN_ORDER:
        for instruction, name in zip(made, _IN_ORDER[opcode], strict=False):
            instruction.name = name
    elif opcode in _SPLATTING:
        for instruction in made:
            if instruction.op == "shufflevector":
                instruction.operands[0].name, instruction.name = ".splatinsert", ".splat"
    else:
        for widening in made[:-1]:
            widening.name = "vecext"


def each_before_its_declarations(module: Module) -> Iterator[Function]:
    """Visits the functions so that whatever is declared during a visit follows that function."""
    functions, module.functions = module.functions, []
    for function in functions:
        module.functions.append(function)
        yield function
