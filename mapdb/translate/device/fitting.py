"""Follows a device's rules for atomics, barriers and debug information, and refuses what it lacks."""

from __future__ import annotations

from typing import Final

from mapdb.devices.contents import Contents
from mapdb.devices.device import Device
from mapdb.devices.traits import ORDERS, order_in, synchronising_operands
from mapdb.devices.verdicts import Lack, judge_module
from mapdb.errors import UnsupportedError
from mapdb.generated import op
from mapdb.generated.enums import MemorySemantics
from mapdb.generated.memory_model import ORDER_STRENGTHS, SCOPE_WIDTHS
from mapdb.llvm.instructions import SpirvInstruction
from mapdb.llvm.module import Module as LlvmModule
from mapdb.llvm.types import I32
from mapdb.llvm.values import ConstantInt
from mapdb.spirv import grammar
from mapdb.spirv.module import Instruction, Module
from mapdb.spirv.operands import shape_of
from mapdb.translate.options import Options

_MOST_NAMED: Final = 4


def _allows(device: Device, category: str, trait: str, value: str) -> bool:
    return device.allows({"class": frozenset([category]), trait: frozenset([value])})


def relax_opencl_barriers(module: LlvmModule, options: Options) -> None:
    """OpenCL C's barriers need only acquire and release, and an OpenCL 3.0 device may offer no more.

    This runs before SPV-IR is lowered, since a `__spirv_ControlBarrier` means the order that it states.
    """
    assert options.device is not None
    if _allows(options.device, "Barrier", "order", "SequentiallyConsistent"):
        return
    for function in module.functions:
        for block in function.blocks:
            for each in block.instructions:
                if isinstance(each, SpirvInstruction) and each.opcode == op.ControlBarrier:
                    semantics = each.operands[2]
                    if (
                        isinstance(semantics, ConstantInt)
                        and semantics.value & MemorySemantics.SequentiallyConsistent
                    ):
                        memory = semantics.value & ~MemorySemantics.SequentiallyConsistent
                        each.operands[2] = ConstantInt(I32, memory | MemorySemantics.AcquireRelease)


def strengthen_synchronisation(spirv: Module, options: Options) -> None:
    """A wider scope or a stronger order keeps every promise of one that the device does not take."""
    device = options.device
    assert device is not None
    contents = Contents(spirv)
    constants = {
        (each.type, each.operands[0]): each.result for each in contents.globals if each.opcode == op.Constant
    }
    added: list[Instruction] = []
    for instruction in spirv.instructions:
        category = shape_of(instruction.opcode).entry.category
        if category not in ("Atomic", "Barrier"):
            continue
        for position, trait in synchronising_operands(instruction):
            old = instruction.operands[position]
            number = contents.constant(old)
            if number is None or trait not in ("memory_scope", "order"):
                continue
            fitted = (
                _order(device, category, number) if trait == "order" else _scope(device, category, number)
            )
            if fitted != number:
                key = (contents.definition(old).type, fitted)
                if key not in constants:
                    constants[key] = spirv.bound
                    added.append(Instruction(op.Constant, key[0], spirv.bound, [fitted]))
                    spirv.bound += 1
                instruction.operands[position] = constants[key]
    # The last line before a function belongs to that function.
    end = len(contents.globals)
    while end and spirv.instructions[end - 1].opcode in (op.Line, op.NoLine):
        end -= 1
    spirv.instructions[end:end] = added


def _scope(device: Device, category: str, scope: int) -> int:
    width = SCOPE_WIDTHS.get(scope, len(SCOPE_WIDTHS))
    for other in sorted(SCOPE_WIDTHS, key=lambda each: SCOPE_WIDTHS[each]):
        name = grammar.kind("Scope").name_of(other)
        if SCOPE_WIDTHS[other] >= width and _allows(device, category, "memory_scope", name):
            return other
    return scope


def _order(device: Device, category: str, semantics: int) -> int:
    numbers = grammar.kind("MemorySemantics").numbers
    order = numbers[order_in(semantics)]
    for name in ORDERS:
        is_stronger = ORDER_STRENGTHS.get(numbers[name], 0) > ORDER_STRENGTHS.get(order, 0)
        if (numbers[name] == order or is_stronger) and _allows(device, category, "order", name):
            return semantics & ~order | numbers[name]
    return semantics


def refuse_what_is_lacking(spirv: Module, options: Options) -> None:
    """What the profile cannot tell is a warning."""
    device = options.device
    assert device is not None
    first: dict[str, Lack] = {}
    for verdict in judge_module(spirv, device):
        for lack in verdict.lacks:
            first.setdefault(f"{lack.verdict} {lack.lacks}", lack)
    lacking = [_described(lack) for lack in first.values() if lack.verdict == "no"]
    if lacking:
        more = ["`mapdb audit --device` lists the rest"] if len(lacking) > _MOST_NAMED else []
        raise UnsupportedError(f"{device.name} lacks {'; '.join(lacking[:_MOST_NAMED] + more)}")
    for lack in first.values():
        options.warn(f"it is unknown whether {device.name} has {_described(lack)}")


def _described(lack: Lack) -> str:
    why = ": ".join(dict.fromkeys(filter(None, (lack.reason, lack.needed_by))))
    return f"{lack.lacks} ({why} in {lack.place()})" if lack.function else f"{lack.lacks} ({why})"
