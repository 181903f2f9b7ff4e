"""The mangled name of the function that stands for an instruction."""

from __future__ import annotations

from mapdb.generated import op
from mapdb.generated import spv_ir as tables
from mapdb.generated.enums import Decoration, ImageOperands
from mapdb.llvm.instructions import SpirvInstruction
from mapdb.llvm.module import Function
from mapdb.llvm.types import ArrayType, PointerType, StructType, TargetType, Type
from mapdb.llvm.values import Literal, Value
from mapdb.mangling import ctype
from mapdb.mangling.mangle import mangle
from mapdb.spirv import grammar
from mapdb.translate.erasure import c_type
from mapdb.translate.options import Options
from mapdb.translate.spv_ir.names import EXTENDED_PREFIX, PREFIX, SATURATED


def symbol_of(
    instruction: SpirvInstruction, entry: grammar.Entry, arguments: list[Value], options: Options
) -> str:
    """For the OpenCL targets, llvm-spirv's consumers expect core instructions to take signed operands."""
    dialect = options.dialect.name
    if instruction.extended >= 0:
        letters = tables.EXTENDED_SIGNEDNESS.get(entry.number, "u" if entry.name.startswith("u_") else "s")
        name = EXTENDED_PREFIX + entry.name
        if entry.number in tables.EXTENDED_RESULT_POSTFIXES:
            name += _result_postfix(instruction.type, True, dialect)
    else:
        letters = tables.SIGNEDNESS.get(entry.number, "s") if options.target_env == "SPV-IR" else "s"
        name = PREFIX + tables.OTHER_NAMES.get(entry.number, entry.name) + _postfixes(instruction, dialect)
    parameters: list[ctype.CType] = []
    for index, argument in enumerate(arguments):
        is_range = index < len(entry.operands) and entry.operands[index].name == "ND Range"
        parameters.append(_parameter(argument, letters[min(index, len(letters) - 1)], is_range))
    return mangle(ctype.Signature(name, tuple(parameters)), dialect)


def _parameter(argument: Value, letter: str, is_range: bool) -> ctype.CType:
    if isinstance(argument, Function):
        return ctype.block(ctype.simple("void"), ())
    type = argument.type
    if is_range and isinstance(type, PointerType) and isinstance(type.pointee, StructType):
        return ctype.simple(type.pointee.name.removeprefix("struct.") or "ndrange_t")
    named = c_type(type, letter in "sS")
    if letter.isupper() and isinstance(type, PointerType):
        return ctype.pointer(named.element, named.space, const=True)
    return named


def _postfixes(instruction: SpirvInstruction, dialect: str) -> str:
    opcode, result, operands = instruction.opcode, instruction.type, instruction.operands
    text = ""
    if opcode in tables.RESULT_POSTFIXES:
        signed = tables.RESULT_POSTFIXES[opcode] == "signed" and not _extends_with_zeros(instruction)
        text = _result_postfix(result, signed, dialect)
    elif opcode == op.GenericCastToPtrExplicit and isinstance(operands[1], Literal):
        text = f"_{tables.STORAGE_POSTFIXES_BACK.get(operands[1].value, '')}"
    elif opcode == op.CreatePipeFromPipeStorage and isinstance(result, TargetType) and result.integers:
        text = f"_{tables.ACCESS_POSTFIXES_BACK.get(result.integers[0], '')}"
    elif opcode == op.BuildNDRange:
        sizes = operands[0].type
        text = (
            f"_{tables.DIMENSION_POSTFIXES_BACK.get(sizes.length if isinstance(sizes, ArrayType) else 1, '')}"
        )
    if (Decoration.SaturatedConversion,) in instruction.decorations:
        text += f"_{SATURATED}"
    for decoration in instruction.decorations:
        if decoration[0] == Decoration.FPRoundingMode:
            text += f"_{tables.ROUNDING_POSTFIXES_BACK[decoration[1]]}"
    return text


def _extends_with_zeros(instruction: SpirvInstruction) -> bool:
    if instruction.opcode not in (op.ImageRead, op.ImageSampleExplicitLod) or len(instruction.operands) < 3:
        return False
    mask = instruction.operands[2]
    return isinstance(mask, Literal) and mask.value & ImageOperands.ZeroExtend != 0


def _result_postfix(result: Type, signed: bool, dialect: str) -> str:
    named = c_type(result, signed)
    if named.kind != "pointer":
        return f"_R{named.text.replace('__bf16', 'bfloat16')}"
    # OpenCL C has no word for such a type, so it is mangled.
    return "_R" + mangle(ctype.Signature("R", (named,)), dialect).removeprefix("_Z1R")
