"""SPIR-V marks memory as volatile, and LLVM each access to it. So pointers to it are followed."""

from __future__ import annotations

from typing import Final

from mapdb.generated.enums import Decoration
from mapdb.llvm.instructions import Call, ConstantExpression, Instruction
from mapdb.llvm.module import Function
from mapdb.llvm.travel import Travel, instructions_of
from mapdb.llvm.types import I1, ArrayType, PointerType, StructType, Type
from mapdb.llvm.values import ConstantInt, Value
from mapdb.translate.to_llvm.context import Context

_CASTS: Final = ("bitcast", "addrspacecast", "retype", "ptrtoint")
_COPIES: Final = ("llvm.memcpy.", "llvm.memmove.", "llvm.memset.")


def mark_volatile_accesses(context: Context) -> None:
    members = _VolatileMembers(context)
    if not (context.volatile or members.positions):
        return
    instructions = [each for function in context.module.functions for each in instructions_of(function)]
    origins = list(context.volatile)
    if members.positions:
        for instruction in instructions:
            origins += members.addresses_in(instruction)
    volatile = Travel(context.module).reached_from(origins, _addresses_relayed)
    for instruction in instructions:
        operands = instruction.operands
        if instruction.op in ("load", "store"):
            accessed = instruction.type if instruction.op == "load" else operands[0].type
            if operands[-1] in volatile or members.are_within(accessed):
                instruction.flags = ("volatile",)
        elif isinstance(instruction, Call) and instruction.callee.name.startswith(_COPIES):
            touched = [each in volatile or members.are_pointed_to(each) for each in operands[:2]]
            operands[-1] = ConstantInt(I1, 1) if any(touched) else operands[-1]


def _addresses_relayed(instruction: Instruction) -> list[Value]:
    """An address may pass through integers and aggregates, so most instructions relay all operands."""
    if instruction.op == "getelementptr":
        return instruction.operands[:1]
    if instruction.op == "select":
        return instruction.operands[1:]
    if instruction.op in ("load", "alloca", "icmp", "atomicrmw", "cmpxchg"):
        return []
    if (
        isinstance(instruction, Call)
        and isinstance(instruction.callee, Function)
        and instruction.callee.blocks
    ):
        return []
    if instruction.op in ("call", "spirv") and not isinstance(instruction.type, PointerType):
        return []
    return instruction.operands


class _VolatileMembers:
    __slots__ = ("holders", "positions")

    def __init__(self, context: Context) -> None:
        self.positions: dict[Type, set[int]] = {}
        for struct, decorations in context.index.member_decorations.items():
            for position, words in decorations:
                if words[0] == Decoration.Volatile and struct in context.types:
                    self.positions.setdefault(context.types[struct], set()).add(position)
        # Whether each type seen so far has such a member at any depth.
        self.holders: dict[Type, bool] = dict.fromkeys(self.positions, True)

    def are_within(self, type: Type | None) -> bool:
        if isinstance(type, ArrayType):
            return self.are_within(type.element)
        if not self.positions or not isinstance(type, StructType):
            return False
        if type not in self.holders:
            self.holders[type] = any([self.are_within(member) for member in type.members])
        return self.holders[type]

    def are_pointed_to(self, pointer: Value) -> bool:
        return isinstance(pointer.type, PointerType) and self.are_within(pointer.type.pointee)

    def addresses_in(self, instruction: Instruction) -> list[Value]:
        """The instruction and its constant operands, where they may be the address of such a member."""
        found: list[Value] = [instruction] if self._leads_into_one(instruction) else []
        for operand in instruction.operands:
            if isinstance(operand, ConstantExpression) and self.addresses_in(operand.expression):
                found.append(operand)
        return found

    def _leads_into_one(self, instruction: Instruction) -> bool:
        if instruction.op in _CASTS:
            # Once the struct's type is cast away, any member may be meant.
            return self.are_pointed_to(instruction.operands[0]) and not self.are_pointed_to(instruction)
        reached = instruction.subject if instruction.op == "getelementptr" else None
        for index in instruction.operands[2:]:
            if isinstance(reached, StructType) and isinstance(index, ConstantInt):
                if index.value in self.positions.get(reached, ()):
                    return True
                reached = reached.members[index.value]
            else:
                reached = reached.element if isinstance(reached, ArrayType) else None
        return False
