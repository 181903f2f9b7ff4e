"""Converts type declarations."""

from __future__ import annotations

from typing import Final

from mapdb import limits
from mapdb.errors import InputError, LimitError, UnsupportedError
from mapdb.generated import op
from mapdb.generated.address_spaces import STORAGE_CLASSES_BACK
from mapdb.generated.enums import AccessQualifier, Decoration, FPEncoding, StorageClass
from mapdb.generated.reverse import CONVERTED_DECORATIONS, HINT_DECORATIONS
from mapdb.generated.small_floats import ENCODINGS_BACK, WIDTHS
from mapdb.llvm import types
from mapdb.llvm.types import ArrayType, FloatType, IntegerType, PointerType, StructType, TargetType, Type
from mapdb.spirv import grammar
from mapdb.spirv.module import Instruction as Step
from mapdb.spirv.module import string_at
from mapdb.spirv.operands import fields
from mapdb.translate.handle_types import handle_name
from mapdb.translate.to_llvm.context import Context, mismatch
from mapdb.translate.to_llvm.index import NO_DECORATIONS, Words

_FLOATS: Final = {16: types.HALF, 32: types.FLOAT, 64: types.DOUBLE}
_IMAGE_PARAMETERS: Final = 7
_LONGEST_VECTOR: Final = 1 << 16
_WIDEST_INTEGER: Final = 1 << 15


def declare_type(context: Context, step: Step, depth: int = 0) -> Type:
    """Converts a type. `depth` counts the types that are waiting for it, having named it ahead of time."""
    found = context.types.get(step.result)
    if found is None:
        found = context.types[step.result] = _new_type(context, step, depth)
    if step.opcode == op.TypeStruct and not depth:
        assert isinstance(found, StructType)
        _define_struct(context, step, found)
    if not depth:
        for decoration in context.index.decorations.get(step.result, NO_DECORATIONS):
            _check_decoration(context, found, decoration)
    return found


def address_space(storage_class: int) -> int:
    if storage_class not in STORAGE_CLASSES_BACK:
        name = grammar.kind("StorageClass").name_of(storage_class)
        raise UnsupportedError(f"the storage class {name} has no address space in OpenCL")
    return STORAGE_CLASSES_BACK[storage_class]


def function_space(context: Context) -> int:
    return address_space(StorageClass.CodeSectionINTEL) if context.options.function_address_space else 0


def _part(context: Context, number: int, depth: int) -> Type:
    """A type within another. It may come later in the module, as with OpTypeForwardPointer."""
    definition = context.index.definitions.get(number)
    if number in context.types or definition is None or definition.type:
        return context.type(number)
    if depth >= limits.TRANSLATED_NESTING:
        raise LimitError(f"it nests more than {limits.TRANSLATED_NESTING} deep")
    return declare_type(context, definition, depth + 1)


def _new_type(context: Context, step: Step, depth: int) -> Type:
    opcode, words = step.opcode, step.operands
    if opcode == op.TypePointer:
        pointee = _part(context, words[1], depth)
        context.measure(step.result, words[1:])
        space = address_space(words[0])
        is_code = isinstance(pointee, types.FunctionType) and words[0] == StorageClass.Function
        if is_code or words[0] == StorageClass.CodeSectionINTEL:
            space = function_space(context)
        return types.pointer_to(types.I8 if pointee is types.VOID else pointee, space)
    if opcode == op.TypeUntypedPointerKHR:
        context.untyped.add(step.result)
        return types.pointer_to(types.I8, address_space(words[0]))
    if opcode == op.TypeFunction:
        return _function(context, step, depth)
    if opcode == op.TypeStruct or opcode == op.TypeOpaque:
        name = string_at(words, 0)[0] if opcode == op.TypeOpaque else context.index.names.get(step.result, "")
        context.module.structs.append(StructType(name or "structtype"))
        return context.module.structs[-1]
    if opcode in (op.TypeVector, op.TypeVectorIdEXT, op.TypeArray, op.TypeRuntimeArray, op.TypeMatrix):
        element = _part(context, words[0], depth)
        context.measure(step.result, words[:1])
        if words[0] in context.encodings and opcode != op.TypeArray:
            context.encodings[step.result] = context.encodings[words[0]]
        return _sequence(context, step, element)
    if opcode in (op.TypeVoid, op.TypeBool, op.TypeInt, op.TypeFloat):
        return _scalar(context, step)
    return types.TOKEN if opcode == op.TypeTokenINTEL else _handle(context, step, depth)


def _scalar(context: Context, step: Step) -> Type:
    opcode, words = step.opcode, step.operands
    if opcode == op.TypeVoid or opcode == op.TypeBool:
        return types.VOID if opcode == op.TypeVoid else types.I1
    if opcode == op.TypeInt:
        if not 0 < words[0] <= _WIDEST_INTEGER:
            raise InputError(f"an integer has 1 to {_WIDEST_INTEGER} bits, not {words[0]}")
        return types.integer(words[0])
    if words == [16, FPEncoding.BFloat16KHR]:
        return types.BFLOAT
    if len(words) > 1 and WIDTHS.get(ENCODINGS_BACK.get(words[1], "")) == words[0]:
        context.encodings[step.result] = words[1]
        return types.integer(words[0])
    if len(words) > 1:
        encoding = grammar.kind("FPEncoding").name_of(words[1])
        raise UnsupportedError(f"LLVM has no {words[0]}-bit floating-point type in the encoding {encoding}")
    if words[0] not in _FLOATS:
        raise InputError(f"a floating-point number has 16, 32 or 64 bits, not {words[0]}")
    return _FLOATS[words[0]]


def _sequence(context: Context, step: Step, element: Type) -> Type:
    opcode, words = step.opcode, step.operands
    if opcode == op.TypeArray or opcode == op.TypeRuntimeArray:
        if not isinstance(element, (StructType, ArrayType)):
            context.storable(element)
        return types.array_of(element, _length(context, words[1]) if opcode == op.TypeArray else 0)
    length = _length(context, words[1]) if opcode == op.TypeVectorIdEXT else words[1]
    if not 0 < length <= _LONGEST_VECTOR:
        raise InputError(f"its length must be 1 to {_LONGEST_VECTOR:,}, not {length:,}")
    if opcode == op.TypeMatrix:
        if not isinstance(element, types.VectorType) or not isinstance(element.element, FloatType):
            raise mismatch("its column type", element, "a vector of floating-point numbers")
        return types.array_of(element, length)
    if not isinstance(element, (IntegerType, FloatType, PointerType)):
        raise mismatch("its component type", element, "a scalar")
    return types.vector_of(element, length)


def _length(context: Context, number: int) -> int:
    definition = context.index.definitions.get(number)
    if number not in context.values and definition is not None and definition.opcode == op.Constant:
        # A forward pointer can name an array before the array's length is converted.
        return sum([word << 32 * at for at, word in enumerate(definition.operands[:2])])
    return context.integer(number)


def _function(context: Context, step: Step, depth: int) -> Type:
    parts = [_part(context, word, depth) for word in step.operands]
    context.measure(step.result, step.operands)
    for part in parts if parts[0] is not types.VOID else parts[1:]:
        if not isinstance(part, (StructType, ArrayType)):
            context.storable(part)
    return types.function_of(parts[0], tuple(parts[1:]))


def _handle(context: Context, step: Step, depth: int) -> Type:
    """Its operands become the target type's parameters, in order."""
    name, words = handle_name(step.opcode), step.operands
    if not name:
        raise UnsupportedError("LLVM has no type for it")
    inner: list[Type] = []
    integers: list[int] = []
    for field in fields(step):
        word = words[field.start]
        if not field.is_id:
            integers.append(word)
        elif word in context.values:
            integers.append(context.integer(word))
        else:
            inner.append(_part(context, word, depth))
            if word in context.encodings:
                context.encodings[step.result] = context.encodings[word]
    context.measure(step.result, [words[field.start] for field in fields(step) if field.is_id])
    if step.opcode == op.TypeSampledImage or step.opcode == op.TypeVmeImageINTEL:
        image = inner[0] if inner else types.I32
        if not isinstance(image, TargetType) or image.name != handle_name(op.TypeImage):
            raise mismatch("its operand", image, "an image type")
        return types.target_type(name, image.types, image.integers)
    for part in inner:
        if part is not types.VOID and not isinstance(part, (IntegerType, FloatType)):
            raise mismatch("its component type", part, "a scalar")
    if step.opcode == op.TypeImage and not inner:
        raise InputError(f"id {words[0]} is not a type")
    if step.opcode == op.TypeImage and len(integers) < _IMAGE_PARAMETERS:
        integers.append(AccessQualifier.ReadOnly)
    return types.target_type(name, tuple(inner), tuple(integers))


def _define_struct(context: Context, step: Step, struct: StructType) -> None:
    index = context.index
    members = tuple([context.storable(_part(context, word, 0)) for word in step.operands])
    struct.define(members, index.decoration(step.result, Decoration.CPacked) is not None)
    for member, decoration in index.member_decorations.get(step.result, []):
        if member >= len(members):
            raise InputError(f"member {member} is decorated, but it has only {len(members)}")
        if decoration[0] in context.annotated:
            continue
        if decoration[0] != Decoration.Offset:
            refuse_unless_harmless(context, decoration)
        elif decoration[1] != context.layout.member_offsets(struct)[member]:
            raise UnsupportedError(
                f"member {member} has the Offset {decoration[1]}, unlike in OpenCL's layout"
            )


def _check_decoration(context: Context, type: Type, decoration: Words) -> None:
    element = type.element if isinstance(type, ArrayType) else None
    element = type.pointee if isinstance(type, PointerType) else element
    if decoration[0] != Decoration.ArrayStride or element is None:
        refuse_unless_harmless(context, decoration)
    elif decoration[1] != context.layout.size_of(context.storable(element)):
        raise UnsupportedError(f"its ArrayStride is {decoration[1]}, unlike in OpenCL's layout")


def refuse_unless_harmless(context: Context, decoration: Words) -> None:
    """For types and constants, to which LLVM can attach nothing."""
    if decoration[0] not in CONVERTED_DECORATIONS and decoration[0] not in HINT_DECORATIONS:
        name = grammar.kind("Decoration").name_of(decoration[0])
        bindings = context.bindings.of_entry("Decoration", decoration[0])
        if not bindings or not all(binding.is_hint for binding in bindings):
            raise UnsupportedError(f"LLVM cannot express its decoration {name}")
        context.options.warn(f"the decoration {name} of a type or constant is left out")
