"""The mangled name of the function that stands for an instruction."""

from __future__ import annotations

from mapdb.generated import op
from mapdb.generated import spv_ir as tables
from mapdb.generated.enums import Decoration
from mapdb.llvm.instructions import SpirvInstruction
from mapdb.llvm.module import Function
from mapdb.llvm.types import I32, ArrayType, IntegerType, PointerType, StructType, TargetType, Type
from mapdb.llvm.values import Literal, Value
from mapdb.mangling import ctype
from mapdb.mangling.mangle import mangle
from mapdb.spirv import grammar
from mapdb.translate.erasure import c_type
from mapdb.translate.options import Options
from mapdb.translate.spv_ir.names import PREFIX, SATURATED
from mapdb.translate.spv_ir.texels import extends_with_zeros


def symbol_of(
    instruction: SpirvInstruction, entry: grammar.Entry, arguments: list[Value], options: Options
) -> str:
    """For the OpenCL targets, most core instructions take signed operands, as from llvm-spirv."""
    dialect = options.dialect.name
    prefix = f"{PREFIX}{entry.kind.prefix}_" if entry.kind.prefix else PREFIX
    name = prefix + entry.called_as + _postfixes(instruction, entry.postfix, dialect)
    all_signed = instruction.extended < 0 and options.target_env != "SPV-IR" and entry.category != "Image"
    parameters = [
        _parameter(argument, entry.operands[index] if index < len(entry.operands) else None, all_signed)
        for index, argument in enumerate(arguments)
    ]
    if instruction.opcode == op.ImageWrite and extends_with_zeros(op.ImageWrite, instruction.operands):
        parameters[2] = c_type(arguments[2].type, False)
    return mangle(ctype.Signature(name, tuple(parameters)), dialect)


def _parameter(argument: Value, operand: grammar.Operand | None, all_signed: bool) -> ctype.CType:
    if isinstance(argument, Function):
        is_block = operand is not None and operand.name == "Invoke"
        return ctype.block(ctype.simple("void"), ()) if is_block else ctype.pointer(ctype.simple("int"))
    type = argument.type
    is_range = operand is not None and operand.name == "ND Range"
    if is_range and isinstance(type, PointerType) and isinstance(type.pointee, StructType):
        return ctype.simple(type.pointee.name.removeprefix("struct.") or "ndrange_t")
    if isinstance(type, IntegerType) and type.width not in (1, 8, 16, 32, 64):
        # C++ has no such type. A pointer to one keeps its exact name, which tells its size.
        type = I32
    if operand is None or all_signed:
        return c_type(type)
    named = c_type(type, not operand.unsigned)
    if operand.const and isinstance(type, PointerType):
        return ctype.pointer(named.element, named.space, const=True)
    return named


def _postfixes(instruction: SpirvInstruction, postfix: str, dialect: str) -> str:
    result, operands = instruction.type, instruction.operands
    text = ""
    if postfix in ("result", "unsigned_result"):
        signed = postfix == "result" and not extends_with_zeros(instruction.opcode, operands)
        text = _result_postfix(result, signed, dialect)
    elif postfix == "storage" and isinstance(operands[-1], Literal):
        text = f"_{tables.STORAGE_POSTFIXES_BACK.get(operands[-1].value, '')}"
    elif postfix == "access" and isinstance(result, TargetType) and result.integers:
        text = f"_{tables.ACCESS_POSTFIXES_BACK.get(result.integers[0], '')}"
    elif postfix == "dimensions":
        sizes = operands[0].type
        text = (
            f"_{tables.DIMENSION_POSTFIXES_BACK.get(sizes.length if isinstance(sizes, ArrayType) else 1, '')}"
        )
    if instruction.extended >= 0:
        return text
    if (Decoration.SaturatedConversion,) in instruction.decorations:
        text += f"_{SATURATED}"
    for decoration in instruction.decorations:
        if decoration[0] == Decoration.FPRoundingMode:
            text += f"_{tables.ROUNDING_POSTFIXES_BACK[decoration[1]]}"
    return text


def _result_postfix(result: Type, signed: bool, dialect: str) -> str:
    named = c_type(result, signed)
    if named.kind != "pointer":
        return f"_R{named.text.replace('__bf16', 'DF16b')}"
    # OpenCL C has no word for such a type, so it is mangled.
    return "_R" + mangle(ctype.Signature("R", (named,)), dialect).removeprefix("_Z1R")
