"""Decides whether a declared function is a builtin, by its whole signature."""

from __future__ import annotations

from mapdb.generated.image_types import IMAGE_LANES
from mapdb.generated.types import INTEGER_HANDLES, STRUCT_TYPES
from mapdb.llvm.module import Function
from mapdb.llvm.types import I32, VOID, PointerType, TargetType, Type
from mapdb.mangling.ctype import CType, pointer
from mapdb.mangling.demangle import demangle
from mapdb.rules.family import Overload, recognised_as
from mapdb.rules.syntax import REST
from mapdb.translate.builtins.rulebook import LoadedRule, RuleBook
from mapdb.translate.erasure import llvm_type


class Builtin:
    """`exact` is false where the name leaves an image's access qualifier open, as SPIR 1.2's do."""

    __slots__ = ("exact", "overload", "rule")

    def __init__(self, rule: LoadedRule, overload: Overload, exact: bool = True) -> None:
        self.rule = rule
        self.overload = overload
        self.exact = exact


def recognise(function: Function, book: RuleBook, pointer_width: int) -> Builtin | None:
    signature = demangle(function.name)
    name = function.name if signature is None else signature.name
    rules = [rule for rule in book.named(name) if signature is not None or not rule.code.mangled]
    given = _as_declared(signature.parameters, function) if signature is not None and rules else None
    # Hand-written IR sometimes has the size_t of the other width.
    for width in (pointer_width, 32 if pointer_width == 64 else 64):
        for rule in rules:
            for overload in rule.overloads(width, name):
                if (given is None or same_types(given, overload.parameters)) and _declared_as(
                    function, overload
                ):
                    return Builtin(
                        rule, overload, all([each.name not in IMAGE_LANES for each in given or ()])
                    )
    return None


def _as_declared(types: tuple[CType, ...], function: Function) -> tuple[CType, ...]:
    """A pass that changes a pointer's address space leaves the name as it was, so the declaration decides."""
    declared = function.signature.parameters
    if len(declared) != len(types):
        return types
    return tuple(
        [
            pointer(type.element, actual.space)
            if type.kind == "pointer" and isinstance(actual, PointerType)
            else type
            for type, actual in zip(types, declared, strict=True)
        ]
    )


def same_types(given: tuple[CType, ...], wanted: tuple[CType, ...]) -> bool:
    if len(given) != len(wanted):
        return False
    for one, other in zip(given, wanted, strict=True):
        any_access = one.name in IMAGE_LANES and other.name.endswith(f" {one.name}")
        if one is not other and not any_access and recognised_as(one) is not recognised_as(other):
            return False
    return True


def returns_in_memory(overload: Overload) -> bool:
    return overload.result.name in STRUCT_TYPES


def _declared_as(function: Function, overload: Overload) -> bool:
    declared = function.signature
    wanted = [each for each in overload.parameters if each.name != REST]
    if declared.variadic != (len(wanted) < len(overload.parameters)):
        return False
    parameters = declared.parameters
    if returns_in_memory(overload):
        if declared.result is not VOID or not parameters or "sret" not in function.arguments[0].attributes:
            return False
        parameters = parameters[1:]
    elif not _can_be(overload.result, declared.result):
        return False
    return len(parameters) == len(wanted) and all(
        [_can_be(wanted[i], parameters[i]) for i in range(len(wanted))]
    )


def _can_be(type: CType, declared: Type) -> bool:
    expected = llvm_type(type)
    if expected is declared:
        return True
    if isinstance(expected, TargetType):
        if isinstance(declared, TargetType):
            return declared.name == expected.name
        return isinstance(declared, PointerType) or (declared is I32 and type.name in INTEGER_HANDLES)
    return (
        isinstance(expected, PointerType)
        and isinstance(declared, PointerType)
        and expected.space == declared.space
    )
