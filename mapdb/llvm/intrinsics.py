"""What differs between dialects in the names and signatures of intrinsics."""

from __future__ import annotations

import re
from typing import Final

from mapdb.llvm.dialect import Dialect
from mapdb.llvm.instructions import Call, Instruction
from mapdb.llvm.module import Function
from mapdb.llvm.types import (
    I8,
    VOID,
    ArrayType,
    FloatType,
    PointerType,
    StructType,
    Type,
    VectorType,
    scalar_of,
)
from mapdb.llvm.values import ConstantInt, Value

# The suffix for a pointer or a vector of them: its lanes, its address space, and any pointee.
_POINTER_SUFFIX: Final = r"\.(v\d+|)p(\d+)(?:\w*?s_.*?s(?=\.[ipv]\d|$)|\w*)"


def is_lifetime_marker(callee: Value) -> bool:
    return isinstance(callee, Function) and callee.name.startswith(
        ("llvm.lifetime.start", "llvm.lifetime.end")
    )


def marked_variable(marker: Call) -> Instruction | None:
    """The alloca that a lifetime marker is about. LLVM 22 allows markers on nothing else."""
    pointer = marker.operands[-1]
    seen: set[Instruction] = set()
    while isinstance(pointer, Instruction) and pointer not in seen:
        if pointer.op == "alloca":
            return pointer
        zeros = all(isinstance(index, ConstantInt) and not index.value for index in pointer.operands[1:])
        if not (pointer.op in ("bitcast", "getelementptr") and zeros):
            break
        seen.add(pointer)
        pointer = pointer.operands[0]
    return None


def type_suffix(type: Type, typed_pointers: bool) -> str:
    """A type as LLVM spells it in the name of an overloaded intrinsic."""
    if isinstance(type, PointerType):
        pointee = I8 if type.pointee is None or type.pointee is VOID else type.pointee
        return f"p{type.space}{type_suffix(pointee, True) if typed_pointers else ''}"
    if isinstance(type, (VectorType, ArrayType)):
        kind = "v" if isinstance(type, VectorType) else "a"
        return f"{kind}{type.length}{type_suffix(type.element, typed_pointers)}"
    if isinstance(type, StructType):
        members = [type_suffix(member, typed_pointers) for member in type.members] if type.literal else []
        return f"sl_{''.join(members)}s" if type.literal else f"s_{type.name}s"
    if isinstance(type, FloatType):
        return f"{'bf' if type.keyword == 'bfloat' else 'f'}{type.width}"
    return type.keyword


def intrinsic_name(function: Function, dialect: Dialect) -> str:
    """The name with its pointer suffixes as the dialect has them."""
    signature = function.signature
    pointers = [scalar_of(part) for part in (signature.result, *signature.parameters)]
    unused = [pointer for pointer in pointers if isinstance(pointer, PointerType)]
    if not unused:
        return function.name
    pieces: list[str] = re.split(_POINTER_SUFFIX, function.name)
    name = pieces[0]
    for index in range(1, len(pieces), 3):
        space = pieces[index + 1]
        fitting = [pointer for pointer in unused if str(pointer.space) == space]
        if not fitting:
            return function.name
        unused.remove(fitting[0])
        name += f".{pieces[index]}{type_suffix(fitting[0], dialect.typed_pointers)}{pieces[index + 2]}"
    return name


def is_reserved(name: str) -> bool:
    """Whether LLVM keeps the name for itself. @llvm.cmdline is plain data: options for AMD's runtime."""
    return name.startswith("llvm.") and name != "llvm.cmdline"
