"""Converts the instructions that change a value's type."""

from __future__ import annotations

from typing import Final

from mapdb.errors import InputError, UnsupportedError
from mapdb.generated import op
from mapdb.generated.enums import Capability, Decoration, FPRoundingMode
from mapdb.generated.instructions import CASTS_BACK
from mapdb.generated.reverse import SPACE_CASTS
from mapdb.generated.small_floats import CONVERSION_VERBS
from mapdb.llvm.printer import type_text
from mapdb.llvm.types import (
    BFLOAT,
    DOUBLE,
    FLOAT,
    HALF,
    I8,
    I16,
    I32,
    I64,
    PointerType,
    TargetType,
    Type,
    VectorType,
    integer,
    lanes_of,
    pointer_to,
    scalar_of,
    scalar_width,
    shaped_like,
)
from mapdb.llvm.values import Constant, Value
from mapdb.spirv.module import Instruction as Step
from mapdb.translate.to_llvm.generic import convert_generic
from mapdb.translate.to_llvm.scope import (
    Handler,
    Scope,
    differ_in_pointee,
    pointer_type,
    require_floats,
    require_integers,
    require_type,
)

_RESULT: Final = "its result type"
_OPERAND: Final = "the type of its operand"
_I4: Final = integer(4)
_OPENCL_LENGTHS: Final = (2, 3, 4, 8, 16)
_OPENCL_SCALARS: Final[frozenset[Type]] = frozenset({I8, I16, I32, I64, HALF, FLOAT, DOUBLE})
_FROM_FLOATS: Final = frozenset({op.FConvert, op.ConvertFToS, op.ConvertFToU})
_TO_FLOATS: Final = frozenset({op.FConvert, op.ConvertSToF, op.ConvertUToF})


def _convert(scope: Scope, step: Step) -> Value:
    opcode, type = step.opcode, scope.context.type(step.type)
    value = scope.value(step.operands[0])
    source = value.type
    if converts_small_floats(scope, step):
        return _convert_small_floats(scope, step, value, type)
    if isinstance(type, TargetType) or isinstance(source, TargetType):
        return value if opcode == op.Bitcast and source is type else convert_generic(scope, step)
    if opcode not in CASTS_BACK and opcode not in SPACE_CASTS:
        return convert_generic(scope, step)
    if (
        step.type in scope.context.untyped
        and not scope.context.typed_pointers
        and isinstance(source, PointerType)
    ):
        # The name of a builtin that takes the result can then still show the pointee.
        type = pointer_to(source.pointee, pointer_type(type, _RESULT).space)
    if opcode == op.Bitcast and _only_names_pointee(scope, step, value, type):
        return scope.cast("retype", value, type)
    if opcode == op.Bitcast:
        return _bitcast(scope, value, type)
    _check_side(source, opcode == op.ConvertPtrToU or opcode in SPACE_CASTS, opcode in _FROM_FLOATS, _OPERAND)
    _check_side(type, opcode == op.ConvertUToPtr or opcode in SPACE_CASTS, opcode in _TO_FLOATS, _RESULT)
    require_type(source, shaped_like(type, scalar_of(source)), _OPERAND)
    if opcode in SPACE_CASTS:
        return _between_pointers(scope, value, type)
    if source is type:
        return value
    if isinstance(type, VectorType) and _is_builtin_conversion(scope, value, type):
        return convert_generic(scope, step)
    if opcode == op.FConvert:
        return _between_floats(scope, value, type)
    narrows = (opcode == op.UConvert or opcode == op.SConvert) and scalar_width(type) < scalar_width(source)
    return scope.make("trunc" if narrows else CASTS_BACK[opcode], type, value)


def _only_names_pointee(scope: Scope, step: Step, value: Value, type: Type) -> bool:
    """Whether a cast gives an untyped pointer a pointee, which takes no instruction with opaque pointers."""
    if scope.context.typed_pointers or step.type in scope.context.untyped or isinstance(value, Constant):
        return False
    return scope.is_untyped(step.operands[0]) and differ_in_pointee(value.type, type)


def _is_builtin_conversion(scope: Scope, value: Value, type: VectorType) -> bool:
    """OpenCL C converts vectors only by calling a builtin, and SPIR's consumers expect no cast of one."""
    if scope.context.options.target_env == "SPV-IR" or isinstance(value, Constant):
        return False
    if not scope.context.index.entry_points:
        # A library may be where those builtins are defined.
        return False
    return type.length in _OPENCL_LENGTHS and {type.element, scalar_of(value.type)} <= _OPENCL_SCALARS


def _encodings(scope: Scope, step: Step) -> tuple[int, int]:
    """Those of the operand and of the result. Either is -1 unless it is a float of 8 bits or fewer."""
    encodings, operand = scope.context.encodings, scope.definition(step.operands[0])
    return -1 if operand is None else encodings.get(operand.type, -1), encodings.get(step.type, -1)


def converts_small_floats(scope: Scope, step: Step) -> bool:
    """Whether LLVM spells the conversion as one of the functions of `small_floats`."""
    context = scope.context
    has_int4 = Capability.Int4TypeINTEL in context.index.capabilities
    if not (context.encodings or has_int4) or step.opcode not in CONVERSION_VERBS:
        return False
    if _encodings(scope, step) != (-1, -1):
        return True
    if not has_int4 or step.opcode in (op.ConvertUToF, op.ConvertFToU):
        return False
    if context.index.decoration(step.result, Decoration.SaturatedConversion) is not None:
        return False
    sides = _component(scope.value(step.operands[0]).type), _component(context.type(step.type))
    return sides == (_I4, I8) or (_I4 in sides and (HALF in sides or BFLOAT in sides))


def _component(type: Type) -> Type:
    return type.types[0] if isinstance(type, TargetType) and type.types else scalar_of(type)


def _convert_small_floats(scope: Scope, step: Step, value: Value, type: Type) -> Value:
    from mapdb.translate.small_floats import SATURATED, conversion_function, conversion_name, format_name

    index, opcode, (source, result) = scope.context.index, step.opcode, _encodings(scope, step)
    if not isinstance(type, TargetType):
        require_type(value.type, shaped_like(type, scalar_of(value.type)), _OPERAND)
    rounding = index.decoration(step.result, Decoration.FPRoundingMode)
    usual = FPRoundingMode.RTZ if opcode in (op.ConvertFToS, op.ConvertFToU) else FPRoundingMode.RTE
    if (rounding is not None and rounding[1] != usual) or index.decoration(
        step.result, Decoration.SaturatedConversion
    ):
        raise UnsupportedError("mapdb converts small floats only with their usual rounding")
    name = conversion_name(
        opcode,
        format_name(value.type, source, opcode == op.ConvertUToF),
        format_name(type, result, opcode == op.ConvertFToU),
        index.decoration(step.result, SATURATED) is not None,
    )
    arguments = [value, *[scope.value(word) for word in step.operands[1:]]]
    return scope.call(conversion_function(scope.context.module, name, type, arguments), arguments)


def _check_side(type: Type, pointers: bool, floats: bool, what: str) -> None:
    if pointers:
        pointer_type(scalar_of(type), what)
    elif floats:
        require_floats(type, what)
    else:
        require_integers(type, what)


def _between_floats(scope: Scope, value: Value, type: Type) -> Value:
    if scalar_width(value.type) == scalar_width(type):
        # Between half and bfloat. A float holds either exactly.
        value = scope.make("fpext", shaped_like(type, FLOAT), value)
    return scope.make("fptrunc" if scalar_width(type) < scalar_width(value.type) else "fpext", type, value)


def _between_pointers(scope: Scope, value: Value, type: Type) -> Value:
    moves = (
        pointer_type(scalar_of(value.type), _OPERAND).space != pointer_type(scalar_of(type), _RESULT).space
    )
    return scope.make("addrspacecast" if moves else "bitcast", type, value)


def _bitcast(scope: Scope, value: Value, type: Type) -> Value:
    """SPIR-V also casts between pointers and numbers of the same size."""
    source = value.type
    from_pointer = isinstance(scalar_of(source), PointerType)
    to_pointer = isinstance(scalar_of(type), PointerType)
    if from_pointer and to_pointer and source is shaped_like(type, scalar_of(source)):
        return _between_pointers(scope, value, type)
    size = integer(scope.context.module.pointer_width())
    source_bits = shaped_like(source, size) if from_pointer else source
    result_bits = shaped_like(type, size) if to_pointer else type
    width = scalar_width(source_bits) * lanes_of(source_bits)
    if not width or width != scalar_width(result_bits) * lanes_of(result_bits):
        raise InputError(f"{type_text(source)} and {type_text(type)} are not numbers or pointers of one size")
    bits = scope.cast("bitcast", scope.cast("ptrtoint", value, source_bits), result_bits)
    return scope.cast("inttoptr", bits, type)


HANDLERS: Final[dict[int, Handler]] = dict.fromkeys([*CASTS_BACK, *SPACE_CASTS, *CONVERSION_VERBS], _convert)
