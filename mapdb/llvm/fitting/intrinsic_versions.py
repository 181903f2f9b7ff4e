"""Gives intrinsics the signatures that they have in the dialect's version of LLVM."""

from __future__ import annotations

from typing import Final

from mapdb.generated.syntax import OVERLOADED_SINCE
from mapdb.llvm.builder import Builder
from mapdb.llvm.instructions import Call, ConstantExpression, Instruction
from mapdb.llvm.intrinsics import is_lifetime_marker, marked_variable, type_suffix
from mapdb.llvm.module import Function, Module
from mapdb.llvm.rewriting import Rewriter
from mapdb.llvm.types import I8, I64, PointerType, Type, function_of, pointer_to
from mapdb.llvm.values import Constant, ConstantInt, ConstantNull, Value

_SIZELESS_MARKERS_SINCE: Final = 22


def downgrade_intrinsics(module: Module, llvm: int) -> None:
    versions: dict[Value, Function] = {}
    for function in module.functions:
        version = _version_of(function, llvm) if function.name.startswith("llvm.") else None
        if version is not None:
            versions[function] = version
    if versions:
        module.functions = [versions.get(function, function) for function in module.functions]
        downgrader = Downgrader(versions)
        for function in module.functions:
            downgrader.rewrite(function)


def _version_of(intrinsic: Function, llvm: int) -> Function | None:
    """The declaration to call instead, or None if calls need no change."""
    signature = intrinsic.signature
    if is_lifetime_marker(intrinsic) and len(signature.parameters) == 1:
        if llvm >= _SIZELESS_MARKERS_SINCE:
            return intrinsic
        return _declared(intrinsic, intrinsic.name, signature.result, [I64, *signature.parameters])
    for name, since in OVERLOADED_SINCE.items():
        if llvm < since and intrinsic.name.startswith(name + "."):
            parameters = [_bytes_pointer(type, False) for type in signature.parameters]
            result = _bytes_pointer(signature.result, bool(parameters))
            if parameters and signature.result is signature.parameters[0]:
                # It was already overloaded on the value that it passes through.
                parameters[0] = result
                return _declared(intrinsic, f"{name}.{type_suffix(result, False)}", result, parameters)
            return _declared(intrinsic, name, result, parameters)
    return None


def _bytes_pointer(type: Type, keeps_space: bool) -> Type:
    return pointer_to(I8, type.space if keeps_space else 0) if isinstance(type, PointerType) else type


def _declared(original: Function, name: str, result: Type, parameters: list[Type]) -> Function:
    function = Function(function_of(result, tuple(parameters)), name)
    function.convention = original.convention
    function.attributes = original.attributes
    return function


class Downgrader(Rewriter):
    __slots__ = ("_versions",)

    def __init__(self, versions: dict[Value, Function]) -> None:
        self._versions = versions

    def wants(self, instruction: Instruction) -> bool:
        return isinstance(instruction, Call) and instruction.callee in self._versions

    def replace(self, builder: Builder, instruction: Instruction) -> Value | None:
        assert isinstance(instruction, Call)
        callee = self._versions[instruction.callee]
        if callee is instruction.callee:
            variable = marked_variable(instruction)
            if variable is None:
                return None
            instruction.operands = [variable]
            return instruction
        # A size of -1 stands for the whole variable.
        size: list[Value] = [ConstantInt(I64, -1)] if is_lifetime_marker(callee) else []
        pairs = zip(size + instruction.operands, callee.signature.parameters, strict=False)
        call = builder.call(callee, [_converted(builder, value, type) for value, type in pairs])
        return _converted(builder, call, instruction.type)


def _converted(builder: Builder, value: Value, type: Type) -> Value:
    """A pointer in another address space. Where only the pointee differs, a later step casts it."""
    if not (isinstance(type, PointerType) and isinstance(value.type, PointerType)):
        return value
    if isinstance(value, ConstantNull):
        return ConstantNull(type)
    if type.space == value.type.space:
        return value
    if isinstance(value, Constant):
        return ConstantExpression(Instruction("addrspacecast", type, [value]))
    return builder.cast("addrspacecast", value, type)
