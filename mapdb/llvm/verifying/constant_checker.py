"""Checks constants, each once, and that the globals they name are the module's."""

from __future__ import annotations

from typing import Final

from mapdb.llvm.dialect import Dialect
from mapdb.llvm.instructions import ConstantExpression
from mapdb.llvm.module import Function, Global, Module
from mapdb.llvm.types import I8, ArrayType, FloatType, IntegerType, StructType, TargetType, VectorType
from mapdb.llvm.values import (
    ConstantAggregate,
    ConstantBytes,
    ConstantFloat,
    ConstantInt,
    ConstantNull,
    Undefined,
    Value,
)
from mapdb.llvm.verifying.operation_checker import OperationChecker, expect_value_type
from mapdb.llvm.verifying.type_checker import described, invalid

_IMAGES: Final = ("spirv.Image", "spirv.SignedImage")
_NO_NULL_IMAGES_SINCE: Final = 19


class ConstantChecker(OperationChecker):
    def __init__(self, module: Module, dialect: Dialect, spv_ir: bool) -> None:
        super().__init__(dialect, spv_ir)
        self.module = module
        self.members: set[Value] = {*module.variables, *module.aliases, *module.functions}
        self._checked: set[Value] = set()

    def check_constant(self, constant: Value) -> None:
        if constant in self._checked:
            return
        waiting = [constant]
        while waiting:
            value = waiting.pop()
            if value not in self._checked:
                self._checked.add(value)
                waiting += self._checked_parts(value)

    def _checked_parts(self, value: Value) -> list[Value]:
        type = self.written(value.type)
        expect_value_type(type)
        if isinstance(value, ConstantAggregate):
            self._check_aggregate(value)
            return [element for element in value.elements if not isinstance(element, ConstantInt)]
        if isinstance(value, ConstantExpression):
            self.check_operation(value.expression)
            self.check_flags(value.expression)
            self.expect(value.expression.type, type, "a constant expression")
            return value.expression.operands
        if isinstance(value, Global):
            self.check_member(value)
            if isinstance(value, Function) and value.name.startswith("llvm."):
                raise invalid(f"the intrinsic @{value.name} can only be called")
        elif not self._fits_type(value):
            raise invalid(f"a constant does not fit its type {described(type)}, or is no constant")
        return []

    def check_member(self, member: Value) -> None:
        if member not in self.members:
            raise invalid(f"@{member.name} is not in the module")

    def _fits_type(self, value: Value) -> bool:
        type = self.written(value.type)
        if isinstance(value, ConstantInt):
            return isinstance(type, IntegerType)
        if isinstance(value, ConstantFloat):
            return isinstance(type, FloatType)
        if isinstance(value, ConstantBytes):
            return isinstance(type, ArrayType) and type.element is I8 and type.length == len(value.data)
        if isinstance(value, ConstantNull):
            is_image = isinstance(type, TargetType) and type.name in _IMAGES
            return not (is_image and self.llvm >= _NO_NULL_IMAGES_SINCE)
        return isinstance(value, Undefined)

    def _check_aggregate(self, aggregate: ConstantAggregate) -> None:
        type, elements = aggregate.type, aggregate.elements
        if isinstance(type, StructType) and not type.opaque and len(type.members) == len(elements):
            for index, element in enumerate(elements):
                self.expect(element.type, type.members[index], "a member of a constant")
        elif isinstance(type, (ArrayType, VectorType)) and type.length == len(elements):
            for element in elements:
                self.expect(element.type, type.element, "an element of a constant")
        else:
            raise invalid(f"a constant of {len(elements)} parts does not fit its type {described(type)}")
