"""Finds the expansion of each `llvm.*` call, and holds those of hints and reductions."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from mapdb.errors import UnsupportedError
from mapdb.generated import intrinsics as table
from mapdb.generated import op
from mapdb.generated.instructions import BINARY_OPERATORS_BACK
from mapdb.llvm.builder import Builder
from mapdb.llvm.instructions import Call, ConstantExpression
from mapdb.llvm.module import Global
from mapdb.llvm.types import I1, I8, I32, VOID, StructType, Type, lanes_of, pointer_to, scalar_of, struct_of
from mapdb.llvm.values import Constant, ConstantInt, MetadataString, Value, constant_of, zero_of
from mapdb.spirv import grammar
from mapdb.spirv.operands import known_entry
from mapdb.translate.bindings.intrinsics import is_usable, spirv_operands
from mapdb.translate.bindings.table import Binding, BindingTable, binding_table
from mapdb.translate.legalise import (
    float_intrinsics,
    integer_intrinsics,
    memory_intrinsics,
    target_intrinsics,
    vector_intrinsics,
)
from mapdb.translate.legalise.context import Context, Site
from mapdb.translate.legalise.lanes import assemble, lane, lanes, pair
from mapdb.translate.legalise.sizes import POINTER_VECTORS

_CONSTRAINED: Final = "experimental.constrained."
# Type suffixes that have no digit in them.
_TYPE_WORDS: Final = ("half", "bfloat", "float", "double", "isVoid")


def expand_intrinsic(context: Context, builder: Builder, call: Call) -> Value | None:
    name = _known_name(binding_table(context.options), call.callee.name)
    if not name:
        if call.callee.name.startswith(context.options.unknown_intrinsics):
            return call
        if call.callee.name.startswith(("llvm.masked.gather.", "llvm.masked.scatter.")):
            raise UnsupportedError(
                f"it needs {POINTER_VECTORS}; allow it with --spirv-ext=+{POINTER_VECTORS}"
            )
        raise UnsupportedError(
            "SPIR-V has nothing for this intrinsic; --spirv-allow-unknown-intrinsics keeps it as an import"
        )
    return _expand(Site(context, builder, call, name, call.type, call.operands))


def _known_name(bindings: BindingTable, symbol: str) -> str:
    """The intrinsic's name without "llvm." and the type suffixes, or "" if it has no translation."""
    name, suffix = symbol.removeprefix("llvm."), ""
    while name and name not in _EXPANSIONS and not bindings.has("intrinsic", f"llvm.{name}"):
        name, _, suffix = name.rpartition(".")
    return "" if suffix.isalpha() and suffix not in _TYPE_WORDS else name


def _expand(site: Site) -> Value | None:
    if binding_table(site.context.options).has("intrinsic", f"llvm.{site.name}"):
        return _bound(site)
    if site.name in _LANEWISE and site.context.sizes.odd_length(site.operands[0].type):
        return _by_lane(site)
    return _EXPANSIONS[site.name](site)


def _value(site: Site) -> Value:
    value = _expand(site)
    assert value is not None
    return value


def _by_lane(site: Site) -> Value:
    builder, type = site.builder, site.type
    halves = type.members if isinstance(type, StructType) else ()
    lane_type = struct_of(tuple([scalar_of(half) for half in halves])) if halves else scalar_of(type)
    results = [
        _value(site.step(site.name, lane_type, [lane(builder, operand, index) for operand in site.operands]))
        for index in range(lanes_of(site.operands[0].type))
    ]
    if not halves:
        return assemble(builder, type, results)
    first = assemble(builder, halves[0], [builder.extract_value(result, 0) for result in results])
    second = assemble(builder, halves[1], [builder.extract_value(result, 1) for result in results])
    return pair(builder, type, first, second)


def _reduction(site: Site) -> Value:
    builder, vector = site.builder, site.operands[-1]
    values: list[Value]
    if site.context.sizes.odd(vector.type):
        values = lanes(builder, vector)
    else:
        indices = [ConstantInt(I32, index) for index in range(lanes_of(vector.type))]
        values = [builder.spirv(op.VectorExtractDynamic, site.type, [vector, index]) for index in indices]
    if len(site.operands) == 2:
        # Rounding makes the order matter, so these go from the start value through each lane in turn.
        total = site.operands[0]
        for value in values:
            total = _combine(site, total, value)
        return total
    while len(values) > 1:
        paired = len(values) & ~1
        values = [_combine(site, values[at], values[at + 1]) for at in range(0, paired, 2)] + values[paired:]
    return values[0]


def _combine(site: Site, left: Value, right: Value) -> Value:
    step = table.REDUCTION_STEPS[site.name]
    if step in _EXPANSIONS:
        return _value(site.step(step, site.type, [left, right]))
    return site.flagged(site.builder.binary(step, left, right))


def _constrained(site: Site) -> Value:
    """The rounding argument says what the mode is known to be. Exceptions are invisible in a kernel."""
    name = site.name.removeprefix(_CONSTRAINED)
    operands = [operand for operand in site.operands if not isinstance(operand, MetadataString)]
    texts = [operand.text for operand in site.operands if isinstance(operand, MetadataString)]
    plain = site.step(name, site.type, operands)
    if name in ("fcmp", "fcmps"):
        return site.flagged(site.builder.compare("fcmp", texts[0], operands[0], operands[1]))
    mode = texts[0] if texts[0].startswith("round.") else "round.dynamic"
    rounded = float_intrinsics.with_rounding(plain, mode)
    if rounded is not None:
        return rounded
    if mode not in ("round.dynamic", "round.tonearest"):
        site.context.options.warn(f"llvm.{site.name} expects {mode}, but it will round to the nearest even")
    if name == "fmuladd":
        return float_intrinsics.multiply_then_add(plain)
    if name in _EXPANSIONS:
        return _value(plain)
    return site.flagged(site.builder.make(name, site.type, *operands))


def _hint(site: Site) -> Value | None:
    return None if site.type is VOID else zero_of(site.type)


def _identity(site: Site) -> Value:
    return site.operands[0]


def _needs_host(site: Site) -> Value | None:
    site.context.options.warn(f"calls of llvm.{site.name} are left out, because SPIR-V has nothing for them")
    return None


def _bound(site: Site) -> Value | None:
    """An intrinsic that the tables bind to an instruction."""
    options, sizes = site.context.options, site.context.sizes
    binding = binding_table(options).named("intrinsic", f"llvm.{site.name}")[0]
    operands = spirv_operands(binding, site.operands)
    if is_usable(options, binding):
        if sizes.odd_length(site.type) and not binding.quiet:
            return _by_lane(site)
        if not (binding.is_hint and sizes.odd(site.type)):
            return _bound_instruction(site, binding, operands)
    if site.type is VOID:
        return None
    if not site.operands or site.operands[0].type is not site.type:
        raise UnsupportedError("it cannot be left out, since it does not give back its first argument")
    return site.operands[0]


def _bound_instruction(site: Site, binding: Binding, operands: list[Value]) -> Value:
    if binding.kind != "Op":
        entry = known_entry(grammar.kind(binding.kind), binding.number)
        return site.extended(entry.extended, site.type, *operands)
    if binding.number in BINARY_OPERATORS_BACK and all(each.type is site.type for each in operands):
        # As LLVM's own operator, it keeps its fast-math flags, and is not fused unless they allow it.
        return site.flagged(site.builder.make(BINARY_OPERATORS_BACK[binding.number], site.type, *operands))
    return site.flagged(site.builder.spirv(binding.number, site.type, operands))


def _sine_and_cosine_in_memory(site: Site) -> None:
    value, sine_place, cosine_place = site.operands
    for function, place in (("sin", sine_place), ("cos", cosine_place)):
        site.builder.store(_value(site.step(f"fpbuiltin.{function}", value.type, [value])), place)


def _is_constant(site: Site) -> Value:
    value = site.operands[0]
    return ConstantInt(
        I1, int(isinstance(value, Constant) and not isinstance(value, (Global, ConstantExpression)))
    )


def _object_size(site: Site) -> Value:
    """The answer for an object that is not known: no least size, and no greatest."""
    least = site.operands[1]
    return constant_of(site.type, 0 if isinstance(least, ConstantInt) and least.value else -1)


def _one(site: Site) -> Value:
    return constant_of(site.type, 1)


def _stack(site: Site) -> Value | None:
    """Without the extension every variable lives as long as its function, so nothing is to be freed."""
    if not site.context.allows("SPV_INTEL_variable_length_array"):
        return _hint(site)
    byte_pointer: Type = pointer_to(I8)
    if site.name == "stacksave":
        return site.builder.spirv(op.SaveMemoryINTEL, byte_pointer, [])
    site.builder.spirv(
        op.RestoreMemoryINTEL, VOID, [site.builder.cast("retype", site.operands[0], byte_pointer)]
    )
    return None


_LANEWISE: Final[dict[str, Callable[[Site], Value | None]]] = {
    **integer_intrinsics.EXPANSIONS,
    **float_intrinsics.EXPANSIONS,
}
_INSTRUCTIONS: Final = "fadd fsub fmul fdiv frem fcmp fcmps fpext fptrunc fptosi fptoui sitofp uitofp"
_LANEWISE.update({_CONSTRAINED + name: _constrained for name in _INSTRUCTIONS.split()})
_LANEWISE.update({_CONSTRAINED + name: _constrained for name in float_intrinsics.EXPANSIONS})

_EXPANSIONS: Final[dict[str, Callable[[Site], Value | None]]] = {
    **_LANEWISE,
    **memory_intrinsics.EXPANSIONS,
    **target_intrinsics.EXPANSIONS,
    **vector_intrinsics.EXPANSIONS,
    **dict.fromkeys(table.REDUCTION_STEPS, _reduction),
    **dict.fromkeys(table.HINT_INTRINSICS, _hint),
    **dict.fromkeys(table.IDENTITY_INTRINSICS, _identity),
    **dict.fromkeys(table.HOST_INTRINSICS, _needs_host),
    "allow.runtime.check": _one,
    "allow.ubsan.check": _one,
    "fpbuiltin.sincos": _sine_and_cosine_in_memory,
    # 1 stands for rounding to the nearest even.
    "get.rounding": _one,
    "is.constant": _is_constant,
    "objectsize": _object_size,
    "stackrestore": _stack,
    "stacksave": _stack,
}
