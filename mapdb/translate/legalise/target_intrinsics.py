"""The `llvm.spv.*` intrinsics, which clang makes of `__builtin_spirv_*` and of <gpuintrin.h>."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from mapdb.errors import InputError
from mapdb.generated import intrinsics as table
from mapdb.generated import op
from mapdb.generated.address_spaces import GENERIC_CLASSES, STORAGE_CLASSES
from mapdb.generated.enums import MemorySemantics, Scope
from mapdb.llvm.instructions import Call
from mapdb.llvm.types import I8, I32, VOID, PointerType, pointer_to
from mapdb.llvm.values import ConstantInt, Literal, Value
from mapdb.translate.legalise.context import Site
from mapdb.translate.spv_ir.operands import pointing_to
from mapdb.translate.spv_ir.variables import read_variable

_FULL_FENCE: Final = (
    MemorySemantics.SequentiallyConsistent
    | MemorySemantics.WorkgroupMemory
    | MemorySemantics.CrossWorkgroupMemory
)


def _variable(site: Site) -> Value:
    assert isinstance(site.origin, Call)
    return read_variable(site.builder, site.context.module, table.TARGET_VARIABLES[site.name], site.origin)


def _over_subgroup(site: Site) -> Value:
    operands: list[Value] = [ConstantInt(I32, Scope.Subgroup), *site.operands]
    return site.builder.spirv(table.TARGET_SUBGROUP_INTRINSICS[site.name], site.type, operands)


def _math(site: Site) -> Value:
    return site.extended(table.TARGET_MATH_INTRINSICS[site.name], site.type, *site.operands)


def _barrier(site: Site) -> Value | None:
    """<gpuintrin.h> promises a fence too, as `__syncthreads` does."""
    scope = ConstantInt(I32, Scope.Workgroup)
    site.builder.spirv(op.ControlBarrier, VOID, [scope, scope, ConstantInt(I32, _FULL_FENCE)])
    return None


def _checked_cast(site: Site) -> Value:
    result = site.type
    if not isinstance(result, PointerType) or STORAGE_CLASSES.get(result.space) not in GENERIC_CLASSES:
        raise InputError("its result must point to global, local or private memory")
    operands = [pointing_to(site.builder, site.operands[0], I8), Literal(STORAGE_CLASSES[result.space])]
    return site.builder.spirv(op.GenericCastToPtrExplicit, pointer_to(I8, result.space), operands)


EXPANSIONS: Final[dict[str, Callable[[Site], Value | None]]] = {
    **dict.fromkeys(table.TARGET_VARIABLES, _variable),
    **dict.fromkeys(table.TARGET_SUBGROUP_INTRINSICS, _over_subgroup),
    **dict.fromkeys(table.TARGET_MATH_INTRINSICS, _math),
    "spv.generic.cast.to.ptr.explicit": _checked_cast,
    "spv.group.memory.barrier.with.group.sync": _barrier,
}
