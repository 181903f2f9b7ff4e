"""Numbers a module's globals and constants, and writes the constants.

All constants stand in the module's own block, each after its parts, and equal ones share a number.
"""

from __future__ import annotations

from typing import Final

from mapdb.errors import UnsupportedError
from mapdb.generated.keyword_codes import ASSEMBLY_MASK, CAST, UNARY_OPERATION
from mapdb.generated.record_codes import CONSTANT_RECORD, CONSTANT_RECORD_SINCE
from mapdb.llvm.bitcode.writing.bitstream import BitWriter, encoded, signed_words, with_sign_bit
from mapdb.llvm.bitcode.writing.keywords import BINARY_OPERATION, mask_of, optional_flags, predicate_code
from mapdb.llvm.bitcode.writing.type_table import TypeTable
from mapdb.llvm.fitting.features import OutdatedExpressionError, check_expression
from mapdb.llvm.fitting.written_types import check_depth
from mapdb.llvm.instructions import ConstantExpression, Instruction
from mapdb.llvm.module import Global
from mapdb.llvm.types import FunctionType, StructType, Type
from mapdb.llvm.values import (
    ConstantAggregate,
    ConstantBytes,
    ConstantFloat,
    ConstantInt,
    ConstantNull,
    InlineAssembly,
    Undefined,
    Value,
)

# A record's name and operands.
Record = tuple[str, list[int]]

_DATA_WIDTHS: Final = (8, 16, 32, 64)


def undefined_use(value: Value) -> UnsupportedError:
    sigil = "@" if isinstance(value, Global) else "%"
    return UnsupportedError(f"{sigil}{value.name or '_'} is used where it is not defined")


class ConstantPool:
    def __init__(self, types: TypeTable, llvm: int, members: list[Global]) -> None:
        self._types = types
        self._llvm = llvm
        # The version of LLVM whose constant expressions may be written.
        self.expressions_of = llvm
        self.ids: dict[Value, int] = {member: id for id, member in enumerate(members)}
        # Of globals and constants together.
        self.count = len(members)
        # Each key is a type, a record's code, and its operands.
        self._records: dict[tuple[int, ...], int] = {}

    def id_of(self, value: Value, depth: int = 0) -> int:
        id = self.ids.get(value)
        if id is None:
            check_depth(depth)
            id = self.ids[value] = self._add(value.type, self._record_of(value, depth + 1))
        return id

    def assembly_id(self, assembly: InlineAssembly, signature: FunctionType) -> int:
        text, constraints = encoded(assembly.text), encoded(assembly.constraints)
        head = [self._types.id_of(signature), mask_of(assembly.flags, ASSEMBLY_MASK)]
        return self._add(
            assembly.type, ("inline_assembly", [*head, len(text), *text, len(constraints), *constraints])
        )

    def _add(self, type: Type, record: Record) -> int:
        key = (self._types.id_of(type), CONSTANT_RECORD[record[0]], *record[1])
        id = self._records.setdefault(key, self.count)
        if id == self.count:
            self.count += 1
        return id

    def _record_of(self, value: Value, depth: int) -> Record:
        if isinstance(value, ConstantInt):
            if value.width > 64:
                return "wide_integer", signed_words(value.value, value.width)
            return "integer", [with_sign_bit(value.signed())]
        if isinstance(value, ConstantFloat):
            return "float", [value.bits]
        if isinstance(value, Undefined):
            return "poison" if value.poison else "undef", []
        if isinstance(value, ConstantNull):
            return "null", []
        if isinstance(value, ConstantBytes):
            return "string" if value.data else "null", list(value.data)
        if isinstance(value, ConstantAggregate):
            return self._aggregate(value, depth)
        if isinstance(value, ConstantExpression):
            return self._expression(value.expression, depth)
        raise undefined_use(value)

    def _aggregate(self, aggregate: ConstantAggregate, depth: int) -> Record:
        elements = aggregate.elements
        if not elements:
            return "null", []
        numbers = [] if isinstance(aggregate.type, StructType) else _leading_numbers(elements)
        if len(numbers) == len(elements):
            return "data", numbers
        return "aggregate", [self.id_of(element, depth) for element in elements]

    def _expression(self, expression: Instruction, depth: int) -> Record:
        op = expression.op
        check_expression(op, self.expressions_of)
        ids = [self.id_of(operand, depth) for operand in expression.operands]
        types = [self._types.id_of(operand.type) for operand in expression.operands]
        flags = optional_flags(expression, self._llvm)
        if op in CAST:
            return "cast", [CAST[op], types[0], ids[0]]
        if op in BINARY_OPERATION:
            return "binary", [BINARY_OPERATION[op], *ids, flags]
        if op in UNARY_OPERATION:
            return "unary", [UNARY_OPERATION[op], ids[0]]
        if expression.subject is not None:
            pairs = [number for pair in zip(types, ids, strict=True) for number in pair]
            return self._address(self._types.id_of(expression.subject), flags, pairs)
        if op == "icmp" or op == "fcmp":
            return "compare", [types[0], *ids, predicate_code(expression)]
        if op == "select":
            return op, ids
        if op == "extractelement":
            return op, [types[0], ids[0], types[1], ids[1]]
        if op == "insertelement":
            return op, [ids[0], ids[1], types[2], ids[2]]
        if op == "shufflevector":
            return "resizing_shufflevector", [types[0], *ids]
        raise OutdatedExpressionError(f"bitcode cannot hold '{op}' as a constant expression")

    def _address(self, source: int, flags: int, typed_operands: list[int]) -> Record:
        if self._llvm >= CONSTANT_RECORD_SINCE["getelementptr"]:
            return "getelementptr", [source, flags, *typed_operands]
        return "old_inbounds_getelementptr" if flags else "old_getelementptr", [source, *typed_operands]

    def write(self, stream: BitWriter) -> None:
        stream.enter("constants")
        type = -1
        for key in self._records:
            if key[0] != type:
                type = key[0]
                stream.record(CONSTANT_RECORD["set_type"], [type])
            stream.record(key[1], list(key[2:]))
        stream.leave()


def _leading_numbers(elements: list[Value]) -> list[int]:
    """The bits of the elements, as far as they can stand in a record themselves."""
    numbers: list[int] = []
    for element in elements:
        if isinstance(element, ConstantInt) and element.width in _DATA_WIDTHS:
            numbers.append(element.value)
        elif isinstance(element, ConstantFloat):
            numbers.append(element.bits)
        else:
            break
    return numbers
