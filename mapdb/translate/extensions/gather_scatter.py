"""SPV_INTEL_masked_gather_scatter: vectors of pointers, and loads and stores through them under a mask.

Without the extension, legalisation splits a vector of pointers into its lanes.
"""

from __future__ import annotations

from typing import Final

from mapdb.errors import InputError
from mapdb.generated import op
from mapdb.llvm.builder import Builder
from mapdb.llvm.instructions import Call, Instruction
from mapdb.llvm.intrinsics import type_suffix
from mapdb.llvm.module import Module
from mapdb.llvm.rewriting import Rewriter
from mapdb.llvm.types import (
    I1,
    I32,
    VOID,
    PointerType,
    Type,
    VectorType,
    integer,
    lanes_of,
    pointer_to,
    scalar_of,
    shaped_like,
)
from mapdb.llvm.values import Attributes, ConstantInt, Literal, Value
from mapdb.spirv.module import Instruction as Step
from mapdb.translate.legalise.lanes import assemble, lane
from mapdb.translate.legalise.sizes import POINTER_VECTORS
from mapdb.translate.options import Options
from mapdb.translate.to_llvm.decorations import alignment
from mapdb.translate.to_llvm.scope import Scope, pointer_type, vector_type

_GATHER: Final = "llvm.masked.gather."
_SCATTER: Final = "llvm.masked.scatter."
# Before this LLVM the alignment is an operand, and from it on an attribute.
_ALIGNMENT_AS_ATTRIBUTE: Final = 22


def lower_pointer_vectors(module: Module, options: Options) -> None:
    if POINTER_VECTORS not in options.named_extensions and not _needs_extension(module):
        # Few drivers take a vector of pointers, so "all" splits those that it can.
        options.extensions -= {POINTER_VECTORS}
        return
    lowering = _Lowering(integer(module.pointer_width()))
    for function in module.functions:
        lowering.rewrite(function)


def _needs_extension(module: Module) -> bool:
    """Whether a function that cannot be changed, such as `llvm.masked.gather`, takes or gives one."""
    signatures = [each.signature for each in module.functions if each.linkage not in ("internal", "private")]
    return any(_is_pointer_vector(type) for each in signatures for type in (each.result, *each.parameters))


class _Lowering(Rewriter):
    __slots__ = ("size_type",)

    def __init__(self, size_type: Type) -> None:
        self.size_type = size_type

    def wants(self, instruction: Instruction) -> bool:
        if isinstance(instruction, Call):
            return instruction.callee.name.startswith((_GATHER, _SCATTER))
        if instruction.op == "getelementptr":
            return isinstance(instruction.type, VectorType) and not _steps_all_lanes_alike(instruction)
        return instruction.op == "icmp" and _is_pointer_vector(instruction.operands[0].type)

    def replace(self, builder: Builder, instruction: Instruction) -> Value | None:
        if isinstance(instruction, Call):
            return _lower_access(builder, instruction)
        if instruction.op == "icmp":
            addresses = shaped_like(instruction.type, self.size_type)
            left, right = [builder.make("ptrtoint", addresses, each) for each in instruction.operands]
            return builder.compare("icmp", instruction.predicate, left, right)
        steps = [_one_lane(builder, instruction, index) for index in range(lanes_of(instruction.type))]
        return assemble(builder, instruction.type, steps)


def _is_pointer_vector(type: Type) -> bool:
    return isinstance(type, VectorType) and isinstance(type.element, PointerType)


def _steps_all_lanes_alike(address: Instruction) -> bool:
    """An access chain may have a vector as its base, but not as an index."""
    return not any(isinstance(index.type, VectorType) for index in address.operands[1:])


def _one_lane(builder: Builder, address: Instruction, index: int) -> Value:
    assert address.subject is not None
    operands = [lane(builder, operand, index) for operand in address.operands]
    made = builder.element_pointer(scalar_of(address.type), address.subject, *operands)
    made.flags = address.flags
    return made


def _lower_access(builder: Builder, call: Call) -> Value | None:
    operands, gathers = list(call.operands), call.callee.name.startswith(_GATHER)
    at = 0 if gathers else 1
    stated = call.argument_attributes[at].get("align") if call.argument_attributes else None
    align = int(stated) if isinstance(stated, str) else 0
    if isinstance(operands[at + 1], ConstantInt):
        given = operands.pop(at + 1)
        assert isinstance(given, ConstantInt)
        align = given.value
    values = call.type if gathers else operands[0].type
    operands[at] = builder.cast("retype", operands[at], _pointers_to(values, operands[at].type))
    operands.insert(at + 1, Literal(align))
    made = builder.spirv(op.MaskedGatherINTEL if gathers else op.MaskedScatterINTEL, call.type, operands)
    return made if gathers else None


def _pointers_to(values: Type, pointers: Type) -> Type:
    space = pointer_type(scalar_of(pointers), "the component type of its pointers").space
    return shaped_like(values, pointer_to(scalar_of(values), space))


def convert_gather(scope: Scope, step: Step) -> Value:
    """The specification fills the lanes that are masked off with a scalar, and llvm-spirv with a vector."""
    type = vector_type(scope.context.type(step.type), "its result type")
    pointers, align, mask, fill = step.operands
    filling = scope.value(fill)
    if not isinstance(filling.type, VectorType):
        filling = scope.splat(scope.conform(filling, type.element), type)
    arguments = [_pointers(scope, pointers, type), _mask(scope, mask, type), scope.conform(filling, type)]
    return _call(scope, _GATHER, type, arguments, 0, align)


def convert_scatter(scope: Scope, step: Step) -> None:
    stored, pointers, align, mask = step.operands
    values = scope.value(stored)
    type = vector_type(values.type, "the type of its first operand")
    _call(
        scope, _SCATTER, type, [values, _pointers(scope, pointers, type), _mask(scope, mask, type)], 1, align
    )


def _pointers(scope: Scope, number: int, values: Type) -> Value:
    pointers = scope.value(number)
    if lanes_of(pointers.type) != lanes_of(values):
        raise InputError(f"it has {lanes_of(pointers.type)} pointers for {lanes_of(values)} values")
    return scope.conform(pointers, _pointers_to(values, pointers.type))


def _mask(scope: Scope, number: int, values: Type) -> Value:
    return scope.value_as(number, shaped_like(values, I1))


def _call(scope: Scope, prefix: str, values: Type, arguments: list[Value], at: int, align: int) -> Value:
    """The pointers are the argument `at`."""
    context = scope.context
    attributes: list[Attributes] | None = None
    if context.options.dialect.llvm < _ALIGNMENT_AS_ATTRIBUTE:
        arguments.insert(at + 1, ConstantInt(I32, alignment(align)))
    elif align:
        attributes = [
            {"align": str(alignment(align))} if each == at else {} for each in range(len(arguments))
        ]
    name = f"{prefix}{type_suffix(values, False)}.{type_suffix(arguments[at].type, False)}"
    parameters = tuple([argument.type for argument in arguments])
    call = scope.call(context.intrinsic(name, values if prefix == _GATHER else VOID, parameters), arguments)
    assert isinstance(call, Call)
    call.argument_attributes = attributes
    return call
