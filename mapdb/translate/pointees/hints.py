"""What a function's mangled name and kernel metadata say of its pointer parameters."""

from __future__ import annotations

from mapdb.llvm.handles import OPENCL_HANDLES
from mapdb.llvm.module import Function, Module
from mapdb.llvm.types import PointerType, TargetType, Type, pointer_to
from mapdb.llvm.values import MetadataNode, MetadataString, Value
from mapdb.mangling import ctype
from mapdb.translate.erasure import llvm_type


def mangled_types(function: Function, structs: dict[str, Type]) -> list[Type | None]:
    """The type that the name gives each parameter, or nothing if the name does not fit the parameters."""
    if not function.name.startswith("_Z"):
        return []
    from mapdb.mangling.demangle import demangle, without_copy_number

    signature = demangle(without_copy_number(function.name)) or demangle(function.name.partition(".")[0])
    if signature is None:
        return []
    types = [_named_type(each, structs) for each in signature.parameters if each.name not in ("...", "void")]
    if function.arguments and "sret" in function.arguments[0].attributes:
        types.insert(0, None)
    return types if len(types) == len(function.arguments) else []


def _named_type(named: ctype.CType, structs: dict[str, Type]) -> Type | None:
    found = llvm_type(named)
    if not isinstance(found, PointerType):
        return found
    if found.pointee is None:
        name = named.element.name
        struct = structs.get(f"struct.{name}") or structs.get(f"class.{name}") or structs.get(name)
        return pointer_to(struct, found.space)
    return found


def listed_kernels(module: Module) -> dict[Value, dict[str, list[Value | None]]]:
    """The metadata of SPIR 1.2, which lists kernels in `!opencl.kernels` with their fields after them."""
    kernels: dict[Value, dict[str, list[Value | None]]] = {}
    for entry in module.metadata.get("opencl.kernels", []):
        if entry.operands and entry.operands[0] is not None:
            fields = kernels[entry.operands[0]] = {}
            for field in entry.operands[1:]:
                if isinstance(field, MetadataNode) and field.operands:
                    fields[_text(field.operands, 0)] = field.operands[1:]
    return kernels


def declared_types(
    function: Function, listed: dict[str, list[Value | None]], structs: dict[str, Type]
) -> list[Type | None]:
    """The handle or pointer type that a kernel's metadata gives each parameter."""
    fields = listed | {name: node.operands for name, node in function.metadata.items()}
    names = fields.get("kernel_arg_base_type") or fields.get("kernel_arg_type")
    if not names:
        return []
    accesses = fields.get("kernel_arg_access_qual", [])
    qualifiers = fields.get("kernel_arg_type_qual", [])
    types: list[Type | None] = []
    for index in range(len(function.arguments)):
        name = "pipe" if "pipe" in _text(qualifiers, index).split() else _text(names, index)
        types.append(
            _pointer(name[:-1], structs) if name.endswith("*") else _handle(name, _text(accesses, index))
        )
    return types


def _text(operands: list[Value | None], index: int) -> str:
    operand = operands[index] if index < len(operands) else None
    return operand.text if isinstance(operand, MetadataString) else ""


def _handle(name: str, access: str) -> TargetType | None:
    bare = name.rpartition(" ")[2]
    return (
        OPENCL_HANDLES.get(bare)
        or OPENCL_HANDLES.get(f"{access} {bare}")
        or OPENCL_HANDLES.get(f"read_only {bare}")
    )


def _pointer(pointee: str, structs: dict[str, Type]) -> Type | None:
    """Clang spells a vector as `float4`, or as `float __attribute__((ext_vector_type(4)))`."""
    bare = pointee.rpartition(" ")[2]
    for tag in ("struct", "union", "class"):
        if f"{tag}.{bare}" in structs:
            return pointer_to(structs[f"{tag}.{bare}"])
    spelt = pointee.replace(" __attribute__((ext_vector_type(", "").removesuffix(")))")
    scalar = spelt.rstrip("0123456789")
    lanes = spelt[len(scalar) :] or "1"
    if scalar not in ctype.SCALAR_NAMES[2:-1] or lanes not in ("1", "2", "3", "4", "8", "16"):
        return None
    return llvm_type(ctype.pointer(ctype.vector(ctype.simple(scalar), int(lanes))))
