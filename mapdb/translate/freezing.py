"""`freeze` picks one value for poison. Core SPIR-V cannot, so what it freezes is kept from being poison.

Memory that other code can reach, and what other modules pass in, is taken to hold no poison.
"""

from __future__ import annotations

from typing import Final

from mapdb.generated import op
from mapdb.llvm.builder import Builder
from mapdb.llvm.instructions import Call, Instruction
from mapdb.llvm.intrinsics import is_lifetime_marker, type_suffix
from mapdb.llvm.module import Function, Module
from mapdb.llvm.rewriting import Rewriter
from mapdb.llvm.travel import Travel, instructions_of
from mapdb.llvm.types import I1, function_of, lanes_of, scalar_width
from mapdb.llvm.values import Argument, ConstantAggregate, ConstantInt, Undefined, Value, zero_of
from mapdb.translate.legalise.sizes import AllowedSizes
from mapdb.translate.options import Options

_POISON_FLAGS: Final = frozenset(
    ["nsw", "nuw", "nusw", "inbounds", "exact", "disjoint", "nneg", "samesign", "nnan", "ninf", "fast"]
)
_SHIFTS: Final = ("shl", "lshr", "ashr")
_LANE_ACCESSES: Final = ("extractelement", "insertelement")
_SHIFTING_INTRINSICS: Final = ("llvm.sshl.sat.", "llvm.ushl.sat.")
# Their last operand says whether one input gives poison.
_PARTIAL_INTRINSICS: Final = ("llvm.abs.", "llvm.ctlz.", "llvm.cttz.")


def remove_freezes(module: Module, options: Options) -> None:
    freezes = [
        each for function in module.functions for each in instructions_of(function) if each.op == "freeze"
    ]
    native: set[Value] = set()
    if "SPV_KHR_poison_freeze" in options.extensions:
        sizes = AllowedSizes(options)
        native = {each for each in freezes if not sizes.odd_within([each.type])}
    travel = Travel(module)
    settling = _Settling(
        _sources_of([each for each in freezes if each not in native], travel), native, travel
    )
    for function in module.functions:
        settling.rewrite(function)


def _sources_of(freezes: list[Instruction], travel: Travel) -> set[Value]:
    """The instructions whose poison could reach one of the freezes, and the variables that it could pass."""
    found: set[Value] = set()
    seen: set[Value] = {travel.memory}
    pending: list[Value] = list(freezes)
    while pending:
        value = pending.pop()
        if value in seen or _is_never_poison(value):
            continue
        seen.add(value)
        pending += travel.sources.get(value, [])
        if value in travel.contents:
            found.add(value)
        elif isinstance(value, Instruction) and _computes(value):
            found.add(value)
            pending += value.operands
    # An undefined constant has no instruction of its own, so it is replaced where it is handed on.
    return found | {value for value in seen if value is not travel.memory and _is_undefined(value)}


def _is_never_poison(value: Value) -> bool:
    if isinstance(value, Call):
        return "noundef" in (value.result_attributes or {})
    return isinstance(value, Argument) and "noundef" in value.attributes


def _computes(instruction: Instruction) -> bool:
    if isinstance(instruction, Call):
        return instruction.callee.name.startswith("llvm.")
    return instruction.op not in ("load", "alloca", "atomicrmw", "cmpxchg")


def _is_undefined(value: Value) -> bool:
    if isinstance(value, ConstantAggregate):
        return any([_is_undefined(element) for element in value.elements])
    return isinstance(value, Undefined)


def _defined(value: Value) -> Value:
    if isinstance(value, ConstantAggregate):
        return ConstantAggregate(value.type, [_defined(element) for element in value.elements])
    return zero_of(value.type) if isinstance(value, Undefined) else value


class _Settling(Rewriter):
    """Gives each source some value where it would give poison, and the same value elsewhere."""

    __slots__ = ("native", "sources", "travel")

    def __init__(self, sources: set[Value], native: set[Value], travel: Travel) -> None:
        self.sources = sources
        self.native = native
        self.travel = travel

    def wants(self, instruction: Instruction) -> bool:
        return (
            instruction in self.sources
            or instruction in self.native
            or self._variable_begun_by(instruction) is not None
            or (
                instruction.op in ("store", "call", "ret")
                and not self.sources.isdisjoint(instruction.operands)
            )
        )

    def _variable_begun_by(self, instruction: Instruction) -> Instruction | None:
        """The variable that a freeze reads from, if it is undefined after this instruction."""
        address: Value = instruction
        if isinstance(instruction, Call) and is_lifetime_marker(instruction.callee):
            address = instruction.operands[-1] if ".start" in instruction.callee.name else instruction
        elif instruction.op != "alloca":
            return None
        cell = self.travel.cells.get(address)
        return self.travel.contents[cell] if cell is not None and cell in self.sources else None

    def replace(self, builder: Builder, instruction: Instruction) -> Value | None:
        if instruction in self.native:
            return builder.spirv(op.FreezeKHR, instruction.type, instruction.operands)
        variable = self._variable_begun_by(instruction)
        if variable is not None and variable.subject is not None:
            builder.add(instruction)
            builder.store(zero_of(variable.subject), variable)
            return None
        operands = instruction.operands
        operands[:] = [_defined(each) if each in self.sources else each for each in operands]
        if instruction.op == "freeze":
            return operands[0]
        if instruction in self.sources:
            instruction.flags = tuple([flag for flag in instruction.flags if flag not in _POISON_FLAGS])
            return _made_total(builder, instruction)
        return instruction


def _made_total(builder: Builder, instruction: Instruction) -> Value:
    """The instruction, with a result for the operands that gave it none."""
    name = instruction.callee.name if isinstance(instruction, Call) else instruction.op
    operands, type = instruction.operands, instruction.type
    if name in _SHIFTS or name.startswith(_SHIFTING_INTRINSICS):
        operands[-1] = _below(builder, operands[-1], scalar_width(type))
    elif name in _LANE_ACCESSES:
        operands[-1] = _below(builder, operands[-1], lanes_of(operands[0].type))
    elif name.startswith(_PARTIAL_INTRINSICS):
        operands[-1] = ConstantInt(I1, 0)
    elif name in ("fptosi", "fptoui"):
        source = operands[0].type
        saturated = f"llvm.{name}.sat.{type_suffix(type, False)}.{type_suffix(source, False)}"
        return builder.call(Function(function_of(type, (source,)), saturated), operands)
    return instruction


def _below(builder: Builder, number: Value, limit: int) -> Value:
    """The number itself if it is below the limit, and else some other that is."""
    if limit >> scalar_width(number.type) or _bound_of(number) < limit:
        return number
    if limit & (limit - 1):
        return builder.binary("urem", number, limit)
    return builder.binary("and", number, limit - 1)


def _bound_of(number: Value) -> int:
    """No lane of the number is greater than this."""
    if isinstance(number, ConstantInt):
        return number.value
    if isinstance(number, ConstantAggregate):
        return max([_bound_of(lane) for lane in number.elements])
    if (
        isinstance(number, Instruction)
        and number.op == "and"
        and not isinstance(number.operands[1], Instruction)
    ):
        return _bound_of(number.operands[1])
    return 1 << scalar_width(number.type)
