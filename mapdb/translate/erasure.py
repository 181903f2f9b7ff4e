"""Between OpenCL C's types and LLVM's, which forget signedness and qualifiers."""

from __future__ import annotations

from typing import Final

from mapdb.generated.types import ENUM_TYPES, JOINED_IMAGES
from mapdb.llvm import handles
from mapdb.llvm.types import (
    BFLOAT,
    DOUBLE,
    FLOAT,
    HALF,
    I1,
    I8,
    I16,
    I32,
    I64,
    VOID,
    ArrayType,
    PointerType,
    StructType,
    TargetType,
    Type,
    VectorType,
    array_of,
    pointer_to,
    target_type,
    vector_of,
)
from mapdb.mangling.ctype import CType, pointer, simple, vector

_SIGNED: Final[dict[str, Type]] = {
    "void": VOID,
    "bool": I1,
    "half": HALF,
    "float": FLOAT,
    "double": DOUBLE,
    "__bf16": BFLOAT,
    "char": I8,
    "short": I16,
    "int": I32,
    "long": I64,
}
_UNSIGNED: Final[dict[str, Type]] = {"uchar": I8, "ushort": I16, "uint": I32, "ulong": I64}
_SIGNED_NAMES: Final = {type: name for name, type in _SIGNED.items()}
_UNSIGNED_NAMES: Final = _SIGNED_NAMES | {type: name for name, type in _UNSIGNED.items()}
_SPV_IR_PREFIX: Final = "__spirv_"


def llvm_type(type: CType) -> Type | None:
    """The fully known LLVM type, or None for one that only its module defines, such as a struct."""
    if type.kind == "pointer":
        element = type.element
        pointee = llvm_type(element)
        # SPV-IR mangles a handle as a pointer to its struct.
        if isinstance(pointee, TargetType) and element.name.startswith(_SPV_IR_PREFIX):
            return pointee
        return pointer_to(I8 if pointee is VOID or pointee is I1 else pointee, type.space)
    if type.kind == "block":
        return pointer_to(I8, 4)
    if type.element is type:
        return _SIGNED.get(type.name) or _UNSIGNED.get(type.name) or _named_type(type.name)
    inner = llvm_type(type.element)
    if inner is None or type.kind == "atomic":
        return inner
    return vector_of(inner, type.length) if type.kind == "vector" else array_of(inner, type.length)


def _named_type(name: str) -> Type | None:
    if name in ENUM_TYPES:
        return I32
    joining, _, image_name = name.partition(" ")
    if joining in JOINED_IMAGES:
        image = _named_type(image_name) if image_name else None
        return (
            target_type(JOINED_IMAGES[joining], image.types, image.integers)
            if isinstance(image, TargetType)
            else None
        )
    if name.startswith(_SPV_IR_PREFIX):
        return handles.handle_of_struct("spirv." + name.removeprefix(_SPV_IR_PREFIX).replace("__", "._", 1))
    return handles.OPENCL_HANDLES.get(name) or handles.OPENCL_HANDLES.get(f"read_only {name}")


def c_type(type: Type, signed: bool = True) -> CType:
    """The type as SPV-IR mangles it."""
    if isinstance(type, VectorType):
        return vector(c_type(type.element, signed), type.length)
    if isinstance(type, PointerType):
        return pointer(c_type(type.pointee or I8, signed), type.space)
    if isinstance(type, ArrayType):
        return pointer(c_type(type.element, signed))
    if isinstance(type, TargetType):
        return pointer(spv_ir_struct(type), handles.handle_space(type))
    if isinstance(type, StructType):
        return simple(type.name or "structtype")
    return simple((_SIGNED_NAMES if signed else _UNSIGNED_NAMES).get(type, type.keyword or "void"))


def spv_ir_struct(handle: TargetType) -> CType:
    return simple("__" + handles.spv_ir_name(handle).replace(".", "_"))
