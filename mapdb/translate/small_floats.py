"""Conversions to and from floats of 8 bits or fewer, and 4-bit integers, which LLVM spells as calls.

A function's name has a verb and two formats, as in `__builtin_spirv_ClampConvertFP16ToE4M3INTEL`. Its small
floats are held in integers, and several may be packed into one.
"""

from __future__ import annotations

import re
from typing import Final

from mapdb.errors import InputError, UnsupportedError
from mapdb.generated import op
from mapdb.generated.enums import Decoration
from mapdb.generated.small_floats import (
    CONVERSION_VERBS,
    ENCODINGS_BACK,
    ORDINARY_FORMATS_BACK,
    WIDTHS,
)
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
    IntegerType,
    PointerType,
    TargetType,
    Type,
    function_of,
    integer,
    lanes_of,
    pointer_to,
    scalar_of,
    scalar_width,
    shaped_like,
    target_type,
    vector_of,
)
from mapdb.llvm.values import Value
from mapdb.mangling.ctype import Signature
from mapdb.mangling.mangle import mangle
from mapdb.translate.erasure import c_type
from mapdb.translate.options import Options
from mapdb.translate.spv_ir.names import plain_name

PREFIX: Final = "__builtin_spirv_"
SATURATED: Final = Decoration.SaturatedToLargestFloat8NormalConversionEXT
_SATURATING: Final = ("E4M3", "E5M2")
_NAME: Final = re.compile(rf"{PREFIX}(Clamp)?(Convert|StochasticRound)(\w+?)To(\w+)(EXT|INTEL)")
_INTEGER: Final = re.compile(r"U?Int(4|8|16|32|64)")
# By whether the source and the result are signed (S), unsigned (U) or floats (F).
_PLAIN: Final = {
    "FF": op.FConvert,
    "SS": op.SConvert,
    "SF": op.ConvertSToF,
    "UF": op.ConvertUToF,
    "FS": op.ConvertFToS,
    "FU": op.ConvertFToU,
}
_OPCODES: Final = {
    "Convert": _PLAIN,
    "ClampConvert": {
        "FF": op.FConvert,
        "SF": op.ConvertSToF,
        "UF": op.ConvertUToF,
        "FS": op.ClampConvertFToSINTEL,
    },
    "StochasticRound": {"FF": op.StochasticRoundFToFINTEL},
    "ClampStochasticRound": {"FF": op.StochasticRoundFToFINTEL, "FS": op.ClampStochasticRoundFToSINTEL},
}
# The small ones exist only on the way to SPIR-V. Their keyword is the format's name.
_FLOATS: Final[dict[str, Type]] = {
    **{ORDINARY_FORMATS_BACK[type.keyword]: type for type in (HALF, BFLOAT, FLOAT, DOUBLE)},
    **{name: FloatType(name, width) for name, width in WIDTHS.items()},
}


class _Conversion:
    __slots__ = ("opcode", "result", "saturates", "source")

    def __init__(self, opcode: int, source: Type, result: Type, saturates: bool) -> None:
        self.opcode = opcode
        self.source = source
        self.result = result
        self.saturates = saturates


def _conversion_of(function: Function, options: Options) -> _Conversion | None:
    found = _NAME.fullmatch(plain_name(function.name))
    if found is None or function.blocks:
        return None
    clamp, verb, source_name, result_name, vendor = found.groups("")
    if len(function.arguments) not in ((1,) if verb == "Convert" else (2, 3)):
        return None
    # Intel's own conversions have its name whichever 4-bit float they give.
    is_older = vendor == "INTEL" and (
        verb == "Convert" or "SPV_EXT_ocp_microscaling_types" not in options.extensions
    )
    source, result = _format_named(source_name, is_older), _format_named(result_name, is_older)
    opcode = _OPCODES[clamp + verb].get(_letter(source_name) + _letter(result_name))
    saturates = bool(clamp) and isinstance(result, FloatType)
    if source is None or result is None or source is result or opcode is None:
        return None
    return (
        None
        if saturates and result_name not in _SATURATING
        else _Conversion(opcode, source, result, saturates)
    )


def _format_named(name: str, is_older: bool) -> Type | None:
    found = _INTEGER.fullmatch(name)
    if found is not None:
        return integer(int(found[1]))
    return _FLOATS.get(f"{name}INTEL" if is_older else name) or _FLOATS.get(name)


def _letter(format: str) -> str:
    return "U" if format.startswith("UInt") else "S" if format.startswith("Int") else "F"


class _Lowering(Rewriter):
    __slots__ = ("conversions",)

    def __init__(self, conversions: dict[Value, _Conversion]) -> None:
        self.conversions = conversions

    def wants(self, instruction: Instruction) -> bool:
        return isinstance(instruction, Call) and instruction.callee in self.conversions

    def replace(self, builder: Builder, instruction: Instruction) -> Value | None:
        assert isinstance(instruction, Call)
        conversion = self.conversions[instruction.callee]
        value, *seeds = instruction.operands
        source = _seen_as(value.type, conversion.source)
        result = _seen_as(instruction.type, conversion.result)
        if lanes_of(source) != lanes_of(result):
            raise InputError("its argument and its result hold different numbers of values")
        if len(seeds) == 2 and isinstance(seeds[1].type, PointerType):
            seeds[1] = builder.cast("retype", seeds[1], pointer_to(seeds[0].type, seeds[1].type.space))
        converted = builder.spirv(conversion.opcode, result, [_reinterpret(builder, value, source), *seeds])
        if conversion.saturates:
            converted.decorations.append((SATURATED,))
        return _reinterpret(builder, converted, instruction.type)


def _seen_as(type: Type, format: Type) -> Type:
    """The same bits as values of the format."""
    if isinstance(type, TargetType):
        return target_type(type.name, (format,), type.integers)
    lanes, leftover_bits = divmod(scalar_width(type) * lanes_of(type), scalar_width(format))
    if leftover_bits or not lanes:
        raise InputError(f"its types do not hold a whole number of {format.keyword} values")
    return format if lanes == 1 else vector_of(format, lanes)


def _reinterpret(builder: Builder, value: Value, type: Type) -> Value:
    return value if value.type is type else builder.spirv(op.Bitcast, type, [value])


def lower_conversions(module: Module, options: Options) -> None:
    conversions: dict[Value, _Conversion] = {}
    for function in module.functions:
        conversion = _conversion_of(function, options) if PREFIX in function.name else None
        if conversion is not None:
            conversions[function] = conversion
    lowering = _Lowering(conversions)
    for function in module.functions:
        lowering.rewrite(function)
    unused: set[Global] = {function for function in module.functions if function in conversions}
    module.remove(unused)


def format_name(type: Type, encoding: int, is_unsigned: bool) -> str:
    """Of one side of a conversion. `encoding` is -1 unless that is a small float."""
    scalar = type.types[0] if isinstance(type, TargetType) and type.types else scalar_of(type)
    if encoding < 0 and isinstance(scalar, IntegerType):
        name = f"{'UInt' if is_unsigned else 'Int'}{scalar.width}"
    else:
        name = ENCODINGS_BACK.get(encoding) or ORDINARY_FORMATS_BACK.get(scalar.keyword, "")
    if _format_named(name, False) is None:
        raise UnsupportedError("LLVM has no conversion between these types")
    return name


def conversion_name(opcode: int, source: str, result: str, saturates: bool) -> str:
    """Intel's format has its name at the end, and a function has it at the end of the whole."""
    verb = CONVERSION_VERBS[opcode]
    if saturates and verb.startswith("Clamp"):
        raise InputError("it clamps already, so it cannot be decorated to saturate")
    if result not in _SATURATING and _letter(result) == "F":
        if saturates or (verb.startswith("Clamp") and result not in ("E2M1", "E2M1INTEL")):
            raise UnsupportedError(f"LLVM has no conversion that saturates to {result}")
        # A 4-bit float has no infinity, so every conversion to it saturates.
        verb = verb.removeprefix("Clamp")
    formats = f"{source}To{result}"
    is_plain = verb == "Convert" and not saturates and "INTEL" not in formats and "Int4" not in formats
    clamp = "Clamp" if saturates else ""
    return f"{PREFIX}{clamp}{verb}{formats.replace('INTEL', '')}{'EXT' if is_plain else 'INTEL'}"


def conversion_function(module: Module, name: str, result: Type, arguments: list[Value]) -> Function:
    types = tuple([argument.type for argument in arguments])
    # C has no type below 8 bits, so the name says int.
    spelt = [shaped_like(type, I32) if 0 < scalar_width(type) < 8 else type for type in types]
    symbol = mangle(Signature(name, tuple([c_type(type) for type in spelt])))
    found = module.symbols.get(symbol)
    if isinstance(found, Function):
        return found
    function = Function(function_of(result, types), symbol)
    function.attributes = {"nounwind": ""}
    module.add(function)
    return function
