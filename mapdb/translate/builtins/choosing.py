"""Chooses the overload whose types are those of an instruction."""

from __future__ import annotations

from mapdb.llvm.types import I8, PointerType, Type
from mapdb.llvm.values import Literal, Value
from mapdb.mangling.ctype import CType
from mapdb.rules.family import Overload
from mapdb.rules.type_scope import ANY_SPACE
from mapdb.translate.erasure import llvm_type

# A type as a rule writes it, beside the value that must have it; or a variable beside its literal.
Demand = tuple[str, Value]


def chosen(overloads: list[Overload], demands: tuple[Demand, ...]) -> Overload | None:
    for overload in overloads:
        if _meets(overload, demands, True):
            return overload
    # An untyped pointer arrives as one to bytes. The other operands may still leave only one pointee.
    loose = [overload for overload in overloads if _meets(overload, demands, False)]
    pointees = {tuple([llvm_type(each.element) for each in overload.parameters]) for overload in loose}
    return loose[0] if len(pointees) == 1 else None


def _meets(overload: Overload, demands: tuple[Demand, ...], with_pointees: bool) -> bool:
    scope = overload.scope
    for text, value in demands:
        if isinstance(value, Literal):
            if scope.variables.get(text) != str(value.value):
                return False
        elif not fits(scope.type(text), value.type, with_pointees):
            return False
    return True


def fits(type: CType, actual: Type, with_pointees: bool = True) -> bool:
    expected = llvm_type(type)
    if expected is actual or expected is None:
        return True
    if not isinstance(expected, PointerType) or not isinstance(actual, PointerType):
        return False
    if expected.space not in (actual.space, ANY_SPACE):
        return False
    any_pointee = type.element.name == "void" or expected.pointee is None or actual.pointee is None
    return any_pointee or expected.pointee is actual.pointee or (not with_pointees and actual.pointee is I8)
