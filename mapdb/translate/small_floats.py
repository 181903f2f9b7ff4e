"""Conversions to and from 8-bit and 4-bit floats, which LLVM spells as calls on integers."""

from __future__ import annotations

from typing import Final

from mapdb.errors import InputError, UnsupportedError
from mapdb.generated import op
from mapdb.generated.enums import Decoration
from mapdb.generated.small_floats import ENCODINGS_BACK, ORDINARY_FORMATS, ORDINARY_FORMATS_BACK, WIDTHS
from mapdb.llvm.builder import Builder
from mapdb.llvm.instructions import Call, Instruction
from mapdb.llvm.module import Function, Global, Module
from mapdb.llvm.rewriting import Rewriter
from mapdb.llvm.types import (
    BFLOAT,
    DOUBLE,
    FLOAT,
    HALF,
    I32,
    FloatType,
    TargetType,
    Type,
    function_of,
    lanes_of,
    scalar_of,
    scalar_width,
    shaped_like,
    target_type,
    vector_of,
)
from mapdb.llvm.values import Value
from mapdb.mangling.ctype import Signature
from mapdb.mangling.demangle import demangle
from mapdb.mangling.mangle import mangle
from mapdb.translate.erasure import c_type
from mapdb.translate.options import Options

PREFIX: Final = "__builtin_spirv_"
SATURATED: Final = Decoration.SaturatedToLargestFloat8NormalConversionEXT


def _formats() -> dict[str, FloatType]:
    ordinary = {type.keyword: type for type in (HALF, BFLOAT, FLOAT, DOUBLE)}
    formats = {name: ordinary[keyword] for name, keyword in ORDINARY_FORMATS.items()}
    # These types exist only on the way to SPIR-V. Their keyword is the format's name.
    return formats | {name: FloatType(name, width) for name, width in WIDTHS.items()}


_FORMATS: Final = _formats()


def _name(source: str, result: str, saturates: bool) -> str:
    """A vendor's format has the vendor's name at its end, and a call has it at the end of the whole."""
    formats = f"{source}To{result}"
    vendor = "INTEL" if saturates or "INTEL" in formats else "EXT"
    verb = "ClampConvert" if saturates else "Convert"
    return f"{PREFIX}{verb}{formats.replace('INTEL', '')}{vendor}"


class _Lowering(Rewriter):
    __slots__ = ("conversions",)

    def __init__(self, conversions: dict[Value, tuple[str, str, bool]]) -> None:
        self.conversions = conversions

    def wants(self, instruction: Instruction) -> bool:
        return isinstance(instruction, Call) and instruction.callee in self.conversions

    def replace(self, builder: Builder, instruction: Instruction) -> Value | None:
        assert isinstance(instruction, Call)
        source_name, result_name, saturates = self.conversions[instruction.callee]
        value = instruction.operands[0]
        source = _seen_as(value.type, _FORMATS[source_name])
        result = _seen_as(instruction.type, _FORMATS[result_name])
        if lanes_of(source) != lanes_of(result):
            raise InputError("its argument and its result hold different numbers of values")
        converted = builder.spirv(op.FConvert, result, [_reinterpret(builder, value, source)])
        if saturates:
            converted.decorations.append((SATURATED,))
        return _reinterpret(builder, converted, instruction.type)


def _seen_as(type: Type, format: FloatType) -> Type:
    """The same bits as values of the format. Several may be packed into one integer."""
    if isinstance(type, TargetType):
        return target_type(type.name, (format,), type.integers)
    lanes, leftover_bits = divmod(scalar_width(type) * lanes_of(type), format.width)
    if leftover_bits or not lanes:
        raise InputError(f"its types do not hold a whole number of {format.keyword} values")
    return format if lanes == 1 else vector_of(format, lanes)


def _reinterpret(builder: Builder, value: Value, type: Type) -> Value:
    return value if value.type is type else builder.spirv(op.Bitcast, type, [value])


def lower_conversions(module: Module, options: Options) -> None:
    known = {
        _name(source, result, saturates): (source, result, saturates)
        for source in _FORMATS
        for result in _FORMATS
        for saturates in (False, True)
        if source != result and (WIDTHS.get(result) == 8 or not saturates)
    }
    conversions: dict[Value, tuple[str, str, bool]] = {}
    for function in module.functions:
        signature = demangle(function.name) if PREFIX in function.name else None
        name = function.name if signature is None else signature.name
        if name in known and not function.blocks and len(function.arguments) == 1:
            conversions[function] = known[name]
    lowering = _Lowering(conversions)
    for function in module.functions:
        lowering.rewrite(function)
    unused: set[Global] = {function for function in module.functions if function in conversions}
    module.remove(unused)


def conversion_function(
    module: Module, source: Type, source_encoding: int, result: Type, result_encoding: int, saturates: bool
) -> Function:
    """The function that stands for an OpFConvert. A side that is not a small float has the encoding -1."""
    name = _name(_format_of(source, source_encoding), _format_of(result, result_encoding), saturates)
    # C has no 4-bit type, so the name says int.
    spelt = shaped_like(source, I32) if scalar_width(source) < 8 else source
    symbol = mangle(Signature(name, (c_type(spelt),)))
    found = module.symbols.get(symbol)
    if isinstance(found, Function):
        return found
    function = Function(function_of(result, (source,)), symbol)
    function.attributes = {"nounwind": ""}
    module.add(function)
    return function


def _format_of(type: Type, encoding: int) -> str:
    name = ENCODINGS_BACK.get(encoding) or ORDINARY_FORMATS_BACK.get(scalar_of(type).keyword)
    if name is None:
        raise UnsupportedError("LLVM has no conversion between these types")
    return name
