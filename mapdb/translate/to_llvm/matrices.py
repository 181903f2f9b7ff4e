"""Converts products of scalars, vectors and matrices. A matrix is an array of its columns."""

from __future__ import annotations

from typing import Final

from mapdb.generated import op
from mapdb.llvm.types import I64, ArrayType, TargetType, Type, VectorType, array_of, vector_of
from mapdb.llvm.values import ConstantInt, Undefined, Value, constant_of
from mapdb.spirv.module import Instruction as Step
from mapdb.translate.to_llvm.context import mismatch
from mapdb.translate.to_llvm.generic import convert_generic
from mapdb.translate.to_llvm.scope import Handler, Scope, require_floats, require_type, vector_type

_RESULT: Final = "its result type"
_OPERAND: Final = "the type of an operand"
_LARGEST: Final = 16


def _shape(type: Type, what: str) -> tuple[VectorType, int]:
    """A matrix's column type, and its number of columns."""
    if not isinstance(type, ArrayType) or not isinstance(type.element, VectorType):
        raise mismatch(what, type, "a matrix")
    require_floats(type.element, "its column type")
    if max(type.length, type.element.length) > _LARGEST:
        raise mismatch(what, type, f"a matrix of at most {_LARGEST} rows and columns")
    return type.element, type.length


def _vector_result(scope: Scope, step: Step) -> VectorType:
    type = vector_type(scope.context.type(step.type), _RESULT)
    require_floats(type, _RESULT)
    return type


def _splat(scope: Scope, scalar: Value, type: VectorType) -> Value:
    undefined = Undefined(type, True)
    first = scope.insert_element(undefined, scalar, ConstantInt(I64, 0))
    return scope.shuffle(first, undefined, [0] * type.length)


def _row(scope: Scope, matrix: Value, row: int, type: VectorType) -> Value:
    whole: Value = Undefined(type, True)
    for at in range(type.length):
        whole = scope.insert_element(whole, scope.extract_element(scope.extract_value(matrix, at), row), at)
    return whole


def _weighted_sum(scope: Scope, weights: Value, matrix: Value, type: VectorType, of_rows: bool) -> Value:
    """The sum of a matrix's columns, or of its rows, each times a component of `weights`."""
    total: Value = constant_of(type, 0)
    for at in range(vector_type(weights.type, _OPERAND).length):
        weight = _splat(scope, scope.extract_element(weights, at), type)
        line = _row(scope, matrix, at, type) if of_rows else scope.extract_value(matrix, at)
        total = scope.binary("fadd", total, scope.binary("fmul", weight, line))
    return total


def _vector_times_scalar(scope: Scope, step: Step) -> Value:
    type = _vector_result(scope, step)
    vector, scalar = scope.value_as(step.operands[0], type), scope.value_as(step.operands[1], type.element)
    return scope.binary("fmul", vector, _splat(scope, scalar, type))


def _matrix_times_scalar(scope: Scope, step: Step) -> Value:
    type = scope.context.type(step.type)
    if isinstance(type, TargetType):
        return convert_generic(scope, step)
    column, columns = _shape(type, _RESULT)
    matrix = scope.value_as(step.operands[0], type)
    factor = _splat(scope, scope.value_as(step.operands[1], column.element), column)
    whole: Value = Undefined(type, True)
    for at in range(columns):
        whole = scope.insert_value(whole, scope.binary("fmul", scope.extract_value(matrix, at), factor), at)
    return whole


def _vector_times_matrix(scope: Scope, step: Step) -> Value:
    type, vector = _vector_result(scope, step), scope.value(step.operands[0])
    column = vector_of(type.element, vector_type(vector.type, _OPERAND).length)
    require_type(vector.type, column, _OPERAND)
    matrix = scope.value_as(step.operands[1], array_of(column, type.length))
    _shape(matrix.type, _OPERAND)
    return _weighted_sum(scope, vector, matrix, type, of_rows=True)


def _matrix_times_vector(scope: Scope, step: Step) -> Value:
    type, matrix = _vector_result(scope, step), scope.value(step.operands[0])
    column, columns = _shape(matrix.type, _OPERAND)
    require_type(type, column, _RESULT)
    vector = scope.value_as(step.operands[1], vector_of(type.element, columns))
    return _weighted_sum(scope, vector, matrix, type, of_rows=False)


def _matrix_times_matrix(scope: Scope, step: Step) -> Value:
    type, left = scope.context.type(step.type), scope.value(step.operands[0])
    column, columns = _shape(type, _RESULT)
    inner = _shape(left.type, _OPERAND)[1]
    require_type(left.type, array_of(column, inner), _OPERAND)
    right = scope.value_as(step.operands[1], array_of(vector_of(column.element, inner), columns))
    whole: Value = Undefined(type, True)
    for at in range(columns):
        product = _weighted_sum(scope, scope.extract_value(right, at), left, column, of_rows=False)
        whole = scope.insert_value(whole, product, at)
    return whole


def _outer_product(scope: Scope, step: Step) -> Value:
    type = scope.context.type(step.type)
    column, columns = _shape(type, _RESULT)
    left = scope.value_as(step.operands[0], column)
    right = scope.value_as(step.operands[1], vector_of(column.element, columns))
    whole: Value = Undefined(type, True)
    for at in range(columns):
        factor = _splat(scope, scope.extract_element(right, at), column)
        whole = scope.insert_value(whole, scope.binary("fmul", left, factor), at)
    return whole


def _transpose(scope: Scope, step: Step) -> Value:
    type = scope.context.type(step.type)
    column, columns = _shape(type, _RESULT)
    matrix = scope.value_as(step.operands[0], array_of(vector_of(column.element, columns), column.length))
    sources: list[Value] = [scope.extract_value(matrix, at) for at in range(column.length)]
    whole: Value = Undefined(type, True)
    for at in range(columns):
        whole = scope.insert_value(whole, _gathered(scope, sources, at), at)
    return whole


def _gathered(scope: Scope, vectors: list[Value], lane: int) -> Value:
    """The same lane of each vector."""
    type = vector_type(vectors[0].type, _OPERAND)
    if len(vectors) == 2:
        return scope.shuffle(vectors[0], vectors[1], [lane, lane + type.length])
    if len(vectors) == 4:
        return scope.shuffle(
            _gathered(scope, vectors[:2], lane), _gathered(scope, vectors[2:], lane), [0, 1, 2, 3]
        )
    whole: Value = Undefined(vector_of(type.element, len(vectors)), True)
    for at, vector in enumerate(vectors):
        whole = scope.insert_element(whole, scope.extract_element(vector, lane), ConstantInt(I64, at))
    return whole


HANDLERS: Final[dict[int, Handler]] = {
    op.VectorTimesScalar: _vector_times_scalar,
    op.MatrixTimesScalar: _matrix_times_scalar,
    op.VectorTimesMatrix: _vector_times_matrix,
    op.MatrixTimesVector: _matrix_times_vector,
    op.MatrixTimesMatrix: _matrix_times_matrix,
    op.OuterProduct: _outer_product,
    op.Transpose: _transpose,
}
