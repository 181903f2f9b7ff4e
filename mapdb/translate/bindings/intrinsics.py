"""The bindings of intrinsics and of annotated values, each of which is one SPIR-V instruction."""

from __future__ import annotations

from mapdb.errors import InputError
from mapdb.llvm.values import Value
from mapdb.translate.bindings.availability import leave_out, missing_flag
from mapdb.translate.bindings.operands import Enumerant
from mapdb.translate.bindings.table import Binding, Term
from mapdb.translate.options import Options


def is_usable(options: Options, binding: Binding) -> bool:
    """Where it is not, the binding is a hint, and the call stands for its first argument."""
    flag = missing_flag(options, Enumerant(binding.kind, binding.number, []), binding.extension)
    if flag:
        leave_out(options, binding, flag)
    return not flag


def spirv_operands(binding: Binding, arguments: list[Value]) -> list[Value]:
    return _rearranged(binding, binding.forms[binding.name], arguments, binding.terms)


def llvm_arguments(binding: Binding, operands: list[Value]) -> list[Value]:
    return _rearranged(binding, binding.terms, operands, binding.forms[binding.name])


def _rearranged(binding: Binding, given: list[Term], values: list[Value], wanted: list[Term]) -> list[Value]:
    if len(values) != len(given):
        raise InputError(f"it has {len(values)} operands, and {binding.name} takes {len(given)}")
    variables = {term.variable: value for term, value in zip(given, values, strict=True)}
    return [variables[term.variable] for term in wanted]
