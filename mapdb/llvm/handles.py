"""Handles (images, samplers, events, pipes, ...) in each of their spellings.

The module model holds a handle as LLVM 22's target type. Older LLVMs point to an opaque struct, named
as OpenCL C has it (`opencl.image2d_ro_t`) or as SPV-IR has it (`spirv.Image._void_1_0_0_0_0_0_0`).
"""

from __future__ import annotations

from typing import Final

from mapdb.generated import types as tables
from mapdb.generated.image_types import IMAGE_SHAPES
from mapdb.llvm.dialect import Dialect
from mapdb.llvm.types import (
    BFLOAT,
    DOUBLE,
    FLOAT,
    HALF,
    I8,
    I16,
    I32,
    I64,
    VOID,
    StructType,
    TargetType,
    Type,
    integer,
    pointer_to,
    target_type,
)
from mapdb.mangling.codes import codes_of

# The types that can stand in a struct's name.
_PARAMETER_TYPES: Final[dict[str, Type]] = {
    "void": VOID,
    "half": HALF,
    "i4": integer(4),
    "bfloat16": BFLOAT,
    "float": FLOAT,
    "double": DOUBLE,
    "uchar": I8,
    "ushort": I16,
    "uint": I32,
    "ulong": I64,
    "char": I8,
    "short": I16,
    "int": I32,
    "long": I64,
}
_PARAMETER_NAMES: Final = {type: name for name, type in _PARAMETER_TYPES.items()} | {I32: "uint"}
_ACCESS_INFIXES: Final = {"read_only": "_ro", "write_only": "_wo", "read_write": "_rw"}


def handle_opcode(handle: TargetType) -> int:
    return tables.HANDLE_OPCODES.get(handle.name, -1)


def handle_name(opcode: int) -> str:
    return tables.HANDLE_OPCODES_BACK.get(opcode, "")


def handle_space(handle: TargetType) -> int:
    return tables.HANDLE_SPACES.get(handle.name, 0)


def spv_ir_name(handle: TargetType) -> str:
    parameters = [_PARAMETER_NAMES.get(each, each.keyword) for each in handle.types]
    parameters += [str(each) for each in handle.integers]
    return f"{handle.name}._{'_'.join(parameters)}" if parameters else handle.name


def _handle_of_spv_ir_name(name: str) -> TargetType | None:
    base, _, rest = name.partition("._")
    words = rest.split("_") if rest else []
    types = tuple([_PARAMETER_TYPES[word] for word in words if word in _PARAMETER_TYPES])
    integers = tuple([int(word) for word in words if word.isascii() and word.isdigit() and len(word) < 11])
    # The types that users' tables add end in their vendor's capitals, as those of any extension do.
    is_handle = base in tables.HANDLE_OPCODES or (base.startswith("spirv.") and base[-2:].isupper())
    known = is_handle and len(types) + len(integers) == len(words)
    return target_type(base, types, integers) if known else None


def _opencl_handles() -> dict[str, TargetType]:
    named = {c_name: _handle_of_spv_ir_name(name) for c_name, name in tables.OPENCL_HANDLES.items()}
    found = {c_name: handle for c_name, handle in named.items() if handle is not None}
    for image, (dim, depth, arrayed, multisampled) in IMAGE_SHAPES.items():
        for access, number in tables.ACCESS_QUALIFIERS.items():
            # OpenCL leaves the use and the format unknown, which are both 0.
            operands = (dim, depth, arrayed, multisampled, 0, 0, number)
            found[f"{access} {image}"] = target_type("spirv.Image", (VOID,), operands)
    return found


def _opencl_struct_name(c_name: str, with_access: bool = True) -> str:
    access, _, bare = c_name.rpartition(" ")
    infix = _ACCESS_INFIXES[access] if access and with_access else ""
    return f"opencl.{bare.removesuffix('_t')}{infix}_t"


# By the name in OpenCL C, such as "read_only image2d_t".
OPENCL_HANDLES: Final = _opencl_handles()
OPENCL_NAMES: Final = {handle: c_name for c_name, handle in OPENCL_HANDLES.items()}
# A struct name with no access qualifier means the first, read_only.
_OPENCL_STRUCTS: Final = {
    _opencl_struct_name(c_name, with_access): handle
    for c_name, handle in reversed(OPENCL_HANDLES.items())
    for with_access in (False, True)
}
_structs: Final[dict[str, StructType]] = {}


def handle_of_struct(name: str) -> TargetType | None:
    """The handle that a pointer to the opaque struct of this name stands for."""
    stem, _, copy = name.rpartition(".")
    # Linking modules numbers the second struct of a name.
    bare = stem if copy.isdigit() else name
    return _OPENCL_STRUCTS.get(bare) or _handle_of_spv_ir_name(bare)


def spelled(handle: TargetType, dialect: Dialect, spv_ir: bool) -> Type:
    """The type that a dialect writes for a handle."""
    style = dialect.spv_ir_handles if spv_ir else dialect.opencl_handles
    # A constant pipe storage is a cast of a global, and only a pointer can be that.
    if handle.name == "spirv.PipeStorage" and style != "struct":
        return pointer_to(None, handle_space(handle))
    if style == "target" or (
        style == "pointer" and dialect.spv_ir_handles == "target" and _only_in_spirv(handle)
    ):
        return handle
    if style == "pointer":
        return pointer_to(None, handle_space(handle))
    name = spv_ir_name(handle) if spv_ir else _struct_name_in_opencl(handle, dialect)
    return pointer_to(_structs.setdefault(name, StructType(name)), handle_space(handle))


def _only_in_spirv(handle: TargetType) -> bool:
    return handle not in OPENCL_NAMES


def _struct_name_in_opencl(handle: TargetType, dialect: Dialect) -> str:
    c_name = OPENCL_NAMES.get(handle)
    if c_name is None:
        return spv_ir_name(handle)
    names = codes_of(dialect.name).names
    if names["read_only image2d_t"] != names["image2d_t"]:
        return _opencl_struct_name(c_name)
    # A dialect that keeps access qualifiers out of its names is SPIR 1.2, which also has no pipes.
    return spv_ir_name(handle) if handle.name == "spirv.Pipe" else _opencl_struct_name(c_name, False)
