"""Prints constants, metadata and references to values."""

from __future__ import annotations

from typing import Final

from mapdb import limits
from mapdb.errors import LimitError, UnsupportedError
from mapdb.llvm.dialect import Dialect
from mapdb.llvm.floats import float_text
from mapdb.llvm.instructions import ConstantExpression, Instruction
from mapdb.llvm.module import Global
from mapdb.llvm.printing.names import identifier, metadata_identifier, quoted, quoted_bytes
from mapdb.llvm.printing.type_printer import TypePrinter, braced
from mapdb.llvm.types import METADATA, TOKEN, FloatType, IntegerType, PointerType, StructType, VectorType
from mapdb.llvm.values import (
    Constant,
    ConstantAggregate,
    ConstantBytes,
    ConstantFloat,
    ConstantInt,
    ConstantNull,
    InlineAssembly,
    MetadataNode,
    MetadataString,
    Undefined,
    Value,
    zero_of,
)

_INLINE_NODES: Final = ("DIExpression", "DIArgList")
_SPLAT_SINCE: Final = 20
# Python refuses to write very long numbers in decimal.
_WIDEST_DECIMAL: Final = 2000
# A text this short may be repeated freely, as the input had to name it each time.
_SHORT: Final = 1024


class ValuePrinter(TypePrinter):
    def __init__(self, dialect: Dialect | None, spv_ir: bool) -> None:
        super().__init__(dialect, spv_ir)
        self.locals: dict[Value, str] = {}
        # The texts of globals, constants and metadata.
        self.shared: dict[Value, str] = {}
        # The metadata nodes that have a number, in its order.
        self.nodes: list[MetadataNode] = []
        self._repeated = 0
        self._leaves: dict[str, str] = {}

    def expression(self, expression: Instruction) -> str:
        raise NotImplementedError

    def typed(self, value: Value) -> str:
        return f"{self.type(value.type)} {self.value(value)}"

    def typed_list(self, values: list[Value]) -> str:
        return ", ".join([self.typed(value) for value in values])

    def value(self, value: Value) -> str:
        text = self.locals.get(value)
        if text is None:
            text = self.shared.get(value)
            if text is not None and len(text) > _SHORT:
                self._count_repeat(text)
        if text is None:
            self.enter()
            text = self._new_value(value)
            self.depth -= 1
            if len(text) > limits.MODULE_BYTES // 4:
                raise LimitError(f"a constant takes more than {limits.MODULE_BYTES >> 22} MiB to spell out")
            self.shared[value] = text
        return text

    def _count_repeat(self, text: str) -> None:
        self._repeated += len(text)
        if self._repeated > limits.REPEATED_TEXT:
            cause = f"repeating its shared constants takes more than {limits.REPEATED_TEXT >> 20} MiB of text"
            raise LimitError(f"{cause}; write bitcode, which shares them")

    def _new_value(self, value: Value) -> str:
        if isinstance(value, Constant) and not isinstance(value, Global):
            return self._constant(value)
        if isinstance(value, MetadataNode):
            return self._node_reference(value)
        if isinstance(value, MetadataString):
            return "!" + quoted(value.text)
        if isinstance(value, InlineAssembly):
            return " ".join(["asm", *value.flags, f"{quoted(value.text)}, {quoted(value.constraints)}"])
        text = ("@" if isinstance(value, Global) else "%") + (identifier(value.name) if value.name else "_")
        if self.dialect is not None:
            raise UnsupportedError(f"{text} is used where it is not defined")
        return text

    def _constant(self, value: Constant) -> str:
        type = self.spelled(value.type)
        if isinstance(value, ConstantInt):
            if value.width == 1:
                return "true" if value.value else "false"
            return str(value.signed()) if value.width <= _WIDEST_DECIMAL else f"u0x{value.value:X}"
        if isinstance(value, ConstantFloat) and isinstance(type, FloatType):
            return float_text(type, value.bits)
        if isinstance(value, Undefined):
            return "poison" if value.poison else "undef"
        if isinstance(value, ConstantNull):
            if isinstance(type, (IntegerType, FloatType)):
                return self._constant(zero_of(type))
            return "null" if isinstance(type, PointerType) else "none" if type is TOKEN else "zeroinitializer"
        if isinstance(value, ConstantBytes):
            return "c" + quoted_bytes(value.data)
        if isinstance(value, ConstantExpression):
            return self.expression(value.expression)
        return self._aggregate(value) if isinstance(value, ConstantAggregate) else self.type(type)

    def _aggregate(self, value: ConstantAggregate) -> str:
        type = value.type
        elements = [self.typed(element) for element in value.elements]
        if isinstance(type, StructType):
            return braced(elements, type.packed)
        if all(_is_zero(element) for element in value.elements):
            return "zeroinitializer"
        if not isinstance(type, VectorType):
            return f"[{', '.join(elements)}]"
        numbers = isinstance(value.elements[0], (ConstantInt, ConstantFloat))
        if self.llvm >= _SPLAT_SINCE and numbers and len(set(elements)) == 1:
            return f"splat ({elements[0]})"
        return f"<{', '.join(elements)}>"

    def metadata(self, value: Value | None) -> str:
        if value is None:
            return "null"
        return self.value(value) if value.type is METADATA else self.typed(value)

    def _node_reference(self, node: MetadataNode) -> str:
        if node.kind in _INLINE_NODES:
            return self.node_body(node)
        reference = f"!{len(self.nodes)}"
        if not (node.distinct or node.kind or any(isinstance(each, MetadataNode) for each in node.operands)):
            known = self._leaves.setdefault(self.node_body(node), reference)
            if known != reference:
                return known
        self.nodes.append(node)
        return reference

    def node_body(self, node: MetadataNode) -> str:
        if node.kind and node.kind != "DIArgList":
            from mapdb.llvm.printing.debug_printer import fields_text

            listed = fields_text(self, node)
        else:
            listed = ", ".join([self.metadata(operand) for operand in node.operands])
        text = f"!{node.kind}({listed})" if node.kind else f"!{{{listed}}}"
        return f"distinct {text}" if node.distinct else text

    def attachments(self, attachments: dict[str, MetadataNode], separator: str) -> str:
        """Each follows the separator."""
        texts = [
            f"{separator}!{metadata_identifier(name)} {self.value(node)}"
            for name, node in attachments.items()
        ]
        return "".join(texts)


def _is_zero(value: Value) -> bool:
    if isinstance(value, ConstantInt):
        return value.value == 0
    return value.bits == 0 if isinstance(value, ConstantFloat) else isinstance(value, ConstantNull)
