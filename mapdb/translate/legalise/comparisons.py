"""Comparisons of pointers into different memories.

Clang casts one to the other's address space, which SPIR-V cannot. Both can be cast to the generic space.
"""

from __future__ import annotations

from mapdb.generated.address_spaces import STORAGE_CLASSES_BACK
from mapdb.generated.enums import StorageClass
from mapdb.llvm.builder import Builder
from mapdb.llvm.instructions import Instruction
from mapdb.llvm.types import PointerType, pointer_to
from mapdb.llvm.values import Value
from mapdb.translate.legalise.detection import before_foreign_cast


def compare_as_generic(builder: Builder, comparison: Instruction) -> Value:
    sides: list[Value] = []
    for operand in comparison.operands:
        pointer = before_foreign_cast(operand)
        assert isinstance(pointer.type, PointerType)
        generic = pointer_to(pointer.type.pointee, STORAGE_CLASSES_BACK[StorageClass.Generic])
        sides.append(builder.make("addrspacecast", generic, pointer))
    return builder.compare("icmp", comparison.predicate, sides[0], sides[1])
