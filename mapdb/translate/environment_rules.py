"""Warns of what SPIR-V allows and OpenCL's environment does not, since spirv-val passes it."""

from __future__ import annotations

from mapdb.llvm.instructions import Atomic, Call, Instruction, SpirvInstruction
from mapdb.llvm.module import Function, Module
from mapdb.llvm.types import I1, IntegerType, PointerType, scalar_of
from mapdb.llvm.values import Value
from mapdb.translate.options import Options


def report_broken_rules(module: Module, options: Options) -> None:
    callees: dict[Function, list[Function]] = {}
    for function in module.functions:
        called = callees[function] = []
        for block in function.blocks:
            for instruction in block.instructions:
                if isinstance(instruction, Call):
                    if isinstance(instruction.callee, Function) and instruction.callee.blocks:
                        called.append(instruction.callee)
                elif _is_atomic_access(instruction, options):
                    _report_atomic(function, instruction, options)
    kernels = [function for function in module.functions if function.convention == "spir_kernel"]
    for kernel in kernels:
        if any([scalar_of(argument.type) is I1 for argument in kernel.arguments]):
            options.warn(f"kernel @{kernel.name} takes a bool, which OpenCL gives no size; pass an integer")
    for function in _recursive(kernels, callees):
        options.warn(f"function @{function.name} is recursive, which OpenCL drivers need not support")


def _is_atomic_access(instruction: Instruction, options: Options) -> bool:
    if isinstance(instruction, SpirvInstruction):
        entry = options.grammar.instructions.entry(instruction.opcode)
        return entry is not None and entry.category == "Atomic"
    return isinstance(instruction, Atomic) and instruction.op != "fence"


def _report_atomic(function: Function, atomic: Instruction, options: Options) -> None:
    pointer = atomic.operands[1 if atomic.op == "store" else 0]
    if _is_private(pointer):
        options.warn(
            f"function @{function.name} has an atomic on private memory, which OpenCL leaves undefined"
        )
    if atomic.op == "store":
        accessed = atomic.operands[0].type
    elif isinstance(atomic, Atomic):
        accessed = atomic.type if atomic.op == "load" else atomic.operands[-1].type
    else:
        accessed = atomic.type if isinstance(atomic.type, IntegerType) else atomic.operands[-1].type
    width = accessed.width if isinstance(accessed, IntegerType) and accessed is not I1 else 32
    if width < 32 and not (width == 16 and "SPV_INTEL_16bit_atomics" in options.extensions):
        options.warn(
            f"function @{function.name} has an atomic on {width} bits; OpenCL has them on 32 and 64 only"
        )


def _is_private(pointer: Value) -> bool:
    while isinstance(pointer, Instruction) and pointer.op in ("addrspacecast", "retype", "getelementptr"):
        pointer = pointer.operands[0]
    return isinstance(pointer.type, PointerType) and pointer.type.space == 0


def _recursive(kernels: list[Function], callees: dict[Function, list[Function]]) -> list[Function]:
    """A function of each cycle of calls that a kernel reaches. This empties the lists of callees."""
    found: list[Function] = []
    for kernel in kernels:
        path = [kernel]
        on_path = {kernel}
        while path:
            waiting = callees.get(path[-1])
            if not waiting:
                on_path.remove(path.pop())
            elif (callee := waiting.pop()) in on_path:
                found.append(callee)
            else:
                path.append(callee)
                on_path.add(callee)
    return found
