"""Converts variables in functions, addresses, loads, stores and copies."""

from __future__ import annotations

from typing import Final

from mapdb.errors import InputError, UnsupportedError
from mapdb.generated import op, std
from mapdb.generated.enums import Decoration, MemoryAccess, StorageClass
from mapdb.generated.instructions import UNTYPED_INSTRUCTIONS_BACK
from mapdb.llvm.instructions import Call, Instruction
from mapdb.llvm.intrinsics import type_suffix
from mapdb.llvm.types import (
    I1,
    I8,
    I32,
    I64,
    VOID,
    PointerType,
    StructType,
    TargetType,
    Type,
    pointer_to,
    scalar_of,
    shaped_like,
)
from mapdb.llvm.values import Attributes, ConstantInt, Value
from mapdb.spirv import grammar
from mapdb.spirv.module import Instruction as Step
from mapdb.translate.to_llvm.context import mismatch
from mapdb.translate.to_llvm.decorations import alignment, alignment_of
from mapdb.translate.to_llvm.generic import convert_generic
from mapdb.translate.to_llvm.scope import (
    Handler,
    Scope,
    differ_in_pointee,
    member_of,
    pointee_of,
    pointer_type,
)

_POINTER: Final = "the type of its pointer"
_RESULT: Final = "its result type"
_VOLATILE: Final = ("volatile",)
_IN_BOUNDS: Final = ("inbounds",)
_SCOPED: Final = MemoryAccess.AliasScopeINTELMask | MemoryAccess.NoAliasINTELMask
_KNOWN_ACCESS: Final = MemoryAccess.Volatile | MemoryAccess.Aligned | MemoryAccess.Nontemporal | _SCOPED
_CASTS: Final = ("bitcast", "addrspacecast", "retype")


def variable_parts(scope: Scope, step: Step) -> tuple[Type, int]:
    """What a variable holds, and the id of its initializer or 0."""
    words, declared = step.operands, scope.context.type(step.type)
    pointee = pointee_of(declared, _RESULT)
    if step.opcode == op.Variable:
        return pointee, words[1] if len(words) > 1 else 0
    return scope.context.type(words[1]) if len(words) > 1 else I8, words[2] if len(words) > 2 else 0


def _variable(scope: Scope, step: Step) -> Value:
    context = scope.context
    type, initializer = variable_parts(scope, step)
    if step.operands[0] != StorageClass.Function or pointer_type(context.type(step.type), _RESULT).space:
        raise InputError("a variable in a function must have the storage class Function")
    made = Instruction("alloca", pointer_to(context.storable(type)), [])
    made.subject = type
    made.align = alignment_of(context.index, step.result)
    made.name = context.index.names.get(step.result, "")
    scope.add(made)
    if context.index.decoration(step.result, Decoration.Volatile) is not None:
        context.volatile.append(made)
    if initializer:
        underaligned = made.align < context.layout.align_of(type)
        scope.store(scope.value_as(initializer, type), made, made.align if underaligned else 0)
    return scope.result(made, step)


def _variable_length_array(scope: Scope, step: Step) -> Value:
    context = scope.context
    untyped = step.opcode == op.UntypedVariableLengthArrayINTEL
    element = context.type(step.operands[0]) if untyped else pointee_of(context.type(step.type), _RESULT)
    made = scope.make("alloca", pointer_to(context.storable(element)), scope.integer(step.operands[-1]))
    made.subject = element
    made.align = alignment_of(context.index, step.result)
    return scope.result(made, step)


def _save_stack(scope: Scope, step: Step) -> Value:
    return scope.result(scope.call_intrinsic("stacksave", pointer_to(I8), [], pointer_to(I8)), step)


def _restore_stack(scope: Scope, step: Step) -> None:
    pointer = scope.value_as(step.operands[0], pointer_to(I8))
    scope.call(scope.context.intrinsic("llvm.stackrestore.p0", VOID, (pointer_to(I8),)), [pointer])


def _accessed(scope: Scope, number: int, type: Type) -> Value:
    """The pointer through which a value of the type is loaded or stored."""
    pointer = scope.value(number)
    actual = pointer.type
    if isinstance(actual, PointerType) and actual.pointee is type:
        return pointer
    pointee = pointee_of(actual, _POINTER)
    if not differ_in_pointee(pointee, type) and not scope.is_untyped(number):
        raise mismatch(_POINTER, pointer.type, pointer_to(type, pointer_type(pointer.type, _POINTER).space))
    return scope.pointing_to(pointer, type)


def _load(scope: Scope, step: Step) -> Value:
    context, words = scope.context, step.operands
    type = context.value_type(step.type)
    if context.held and words[0] in context.held:
        return scope.value_as(context.held[words[0]], type)
    pointer = _accessed(scope, words[0], type)
    return _with_access(scope, Instruction("load", type, [pointer]), words, 1)


def _store(scope: Scope, step: Step) -> None:
    words = step.operands
    value = scope.value(words[1])
    pointer = _accessed(scope, words[0], value.type)
    _with_access(scope, Instruction("store", VOID, [value, pointer]), words, 2)


def _with_access(scope: Scope, made: Instruction, words: list[int], at: int) -> Instruction:
    """Adds a load or store with the memory operands that begin at `at`."""
    made.metadata = scope.location
    scope.output.append(made)
    mask = _access_mask(words, at)
    if mask & MemoryAccess.Aligned:
        made.align = alignment(words[at + 1])
    if mask & MemoryAccess.Volatile:
        made.flags = _VOLATILE
    if mask & MemoryAccess.Nontemporal:
        made.metadata = {**(made.metadata or {}), "nontemporal": scope.context.node(1)}
    if mask & _SCOPED:
        from mapdb.translate.extensions.alias_scopes import attach_operand_scopes

        attach_operand_scopes(scope.context, made, mask, words[-(mask & _SCOPED).bit_count() :])
    return made


def _access_mask(words: list[int], at: int) -> int:
    mask = words[at] if at < len(words) else 0
    unknown = mask & ~_KNOWN_ACCESS
    if unknown:
        name = grammar.kind("MemoryAccess").name_of(unknown & -unknown)
        raise UnsupportedError(f"mapdb cannot express its memory operand {name} in LLVM")
    return mask


def _copy(scope: Scope, step: Step) -> None:
    """One set of memory operands is about both pointers. Of two, the second is about the source."""
    context, words = scope.context, step.operands
    target, source = scope.value(words[0]), scope.value(words[1])
    at = 3 if step.opcode == op.CopyMemorySized else 2
    size = scope.integer(words[2]) if at == 3 else _copied_size(scope, step, target, source)
    second = at + 1 + (_access_mask(words, at) & (MemoryAccess.Aligned | _SCOPED)).bit_count()
    second = second if second < len(words) else at
    volatile = bool((_access_mask(words, at) | _access_mask(words, second)) & MemoryAccess.Volatile)
    types = [pointer_to(I8, pointer_type(pointer.type, _POINTER).space) for pointer in (target, source)]
    suffixes = ".".join([type_suffix(type, False) for type in (*types, size.type)])
    function = context.intrinsic(f"llvm.memcpy.{suffixes}", VOID, (*types, size.type, I1))
    pointers = [scope.conform(target, types[0]), scope.conform(source, types[1])]
    call = scope.call(function, [*pointers, size, ConstantInt(I1, volatile)])
    assert isinstance(call, Call)
    call.argument_attributes = [_aligned(words, at), _aligned(words, second), {}, {}]


def _copied_size(scope: Scope, step: Step, target: Value, source: Value) -> Value:
    context, words = scope.context, step.operands
    type = pointee_of((source if scope.is_untyped(words[0]) else target).type, _POINTER)
    _accessed(scope, words[1], type)
    size = context.layout.size_of(context.storable(type))
    return ConstantInt(I64, size)


def _aligned(words: list[int], at: int) -> Attributes:
    align = alignment(words[at + 1]) if _access_mask(words, at) & MemoryAccess.Aligned else 0
    return {"align": str(align)} if align else {}


def _access_chain(scope: Scope, step: Step) -> Value:
    opcode, words = step.opcode, step.operands
    if opcode in UNTYPED_INSTRUCTIONS_BACK:
        opcode, source, words = UNTYPED_INSTRUCTIONS_BACK[opcode], scope.context.type(words[0]), words[1:]
        base = scope.pointing_to(scope.value(words[0]), source)
    else:
        base = scope.value(words[0])
        source = pointee_of(scalar_of(base.type), "the type of its base")
    operands = [base]
    if opcode == op.AccessChain or opcode == op.InBoundsAccessChain:
        operands.append(scope.lane_number(0))
    for at in range(1, len(words)):
        operands.append(scope.integer(words[at]))
    reached = _walk(scope.context.storable(source), operands)
    if reached is None:
        return _into_handle(scope, step, source)
    space = pointer_type(scalar_of(base.type), _POINTER).space
    made = Instruction("getelementptr", shaped_like(base.type, pointer_to(reached, space)), operands)
    made.subject = source
    if opcode == op.InBoundsAccessChain or opcode == op.InBoundsPtrAccessChain:
        made.flags = _IN_BOUNDS
    scope.add(made)
    return made if made.type is scope.context.type(step.type) else scope.result(made, step)


def _walk(type: Type, operands: list[Value]) -> Type | None:
    """The type that a getelementptr's indices reach, or None if they lead into a handle."""
    for at in range(2, len(operands)):
        index = operands[at]
        if isinstance(type, TargetType):
            return None
        if not isinstance(type, StructType):
            type = member_of(type, -1)
        elif not isinstance(index, ConstantInt):
            raise InputError("an index into a struct must be a constant")
        else:
            type = member_of(type, index.value)
            operands[at] = index if index.type is I32 else ConstantInt(I32, index.value)
    return type


def _into_handle(scope: Scope, step: Step, source: Type) -> Value:
    """Only the device knows where the elements of a cooperative matrix are."""
    made = convert_generic(scope, step)
    if step.opcode in UNTYPED_INSTRUCTIONS_BACK:
        scope.output.pop()
        base = made.operands[1]
        made.operands[1] = scope.cast(
            "retype", base, pointer_to(source, pointer_type(base.type, _POINTER).space)
        )
        scope.add(made)
    return made


def _lifetime(scope: Scope, step: Step) -> None:
    """LLVM marks only whole variables."""
    pointer = scope.value(step.operands[0])
    pointee = pointee_of(pointer.type, _POINTER)
    while isinstance(pointer, Instruction) and (pointer.op in _CASTS or _adds_nothing(pointer)):
        pointer = pointer.operands[0]
    if not isinstance(pointer, Instruction) or pointer.op != "alloca" or pointer.subject is None:
        scope.keeps_lifetimes = False
        return
    layout, size = scope.context.layout, step.operands[1]
    if not size and pointee is not I8:
        size = layout.size_of(scope.context.storable(pointee))
    if 0 < size < layout.size_of(pointer.subject):
        scope.keeps_lifetimes = False
        return
    name = "llvm.lifetime.start.p0" if step.opcode == op.LifetimeStart else "llvm.lifetime.end.p0"
    scope.call(scope.context.intrinsic(name, VOID, (pointer_to(I8),)), [scope.pointing_to(pointer, I8)])


def _prefetch(scope: Scope, step: Step) -> Value:
    """With no word on how to cache, it is OpenCL's prefetch of so many bytes."""
    if len(step.operands) > 2:
        return convert_generic(scope, step)
    pointer = scope.value(step.operands[0])
    bytes = scope.cast("retype", pointer, pointer_to(I8, pointer_type(pointer.type, _POINTER).space))
    size_type = I64 if scope.context.module.pointer_width() == 64 else I32
    count = scope.resize(scope.integer(step.operands[1]), size_type)
    return scope.spirv(op.ExtInst, VOID, [bytes, count], std.prefetch)


def _adds_nothing(pointer: Instruction) -> bool:
    zeros = [isinstance(index, ConstantInt) and not index.value for index in pointer.operands[1:]]
    return pointer.op == "getelementptr" and all(zeros)


_CHAINS: Final = (op.AccessChain, op.InBoundsAccessChain, op.PtrAccessChain, op.InBoundsPtrAccessChain)
HANDLERS: Final[dict[int, Handler]] = {
    **dict.fromkeys([*_CHAINS, *UNTYPED_INSTRUCTIONS_BACK], _access_chain),
    op.Variable: _variable,
    op.UntypedVariableKHR: _variable,
    op.VariableLengthArrayINTEL: _variable_length_array,
    op.UntypedVariableLengthArrayINTEL: _variable_length_array,
    op.SaveMemoryINTEL: _save_stack,
    op.RestoreMemoryINTEL: _restore_stack,
    op.Load: _load,
    op.Store: _store,
    op.CopyMemory: _copy,
    op.CopyMemorySized: _copy,
    op.LifetimeStart: _lifetime,
    op.LifetimeStop: _lifetime,
    op.UntypedPrefetchKHR: _prefetch,
}
