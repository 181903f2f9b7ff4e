"""Whether an image's integer texels are signed, which only the name of a `__spirv_*` call says."""

from __future__ import annotations

from typing import Final

from mapdb.generated import op
from mapdb.generated.enums import ImageOperands
from mapdb.llvm.values import Literal, Value
from mapdb.translate.spv_ir.names import plain_name

# The position of each instruction's image operands.
MASK_POSITIONS: Final = {op.ImageRead: 2, op.ImageSampleExplicitLod: 2, op.ImageWrite: 3}
_EXTENDING: Final = ImageOperands.SignExtend | ImageOperands.ZeroExtend
_INTEGERS: Final = ("char", "short", "int", "long")


def stated_extension(opcode: int, symbol: str) -> int:
    """SignExtend or ZeroExtend, by the texel's type in a postfix, a template or a parameter; or else 0."""
    from mapdb.mangling.demangle import demangle, template_result, without_copy_number

    name = plain_name(symbol).partition("_R")[2].rstrip("0123456789")
    mangled = without_copy_number(symbol)
    if opcode == op.ImageWrite:
        signature = demangle(mangled)
        name = signature.parameters[2].element.name if signature and len(signature.parameters) > 2 else ""
    elif not name:
        result = template_result(mangled)
        name = "" if result is None else result.element.name
    if name.removeprefix("u") not in _INTEGERS:
        return 0
    return ImageOperands.ZeroExtend if name.startswith("u") else ImageOperands.SignExtend


def extend_texels(opcode: int, operands: list[Value], bit: int) -> None:
    """Adds the bit to the image operands, unless they have one of their own."""
    position = MASK_POSITIONS[opcode]
    mask = operands[position] if position < len(operands) else Literal(0)
    if isinstance(mask, Literal) and not mask.value & _EXTENDING:
        operands[position : position + 1] = [Literal(mask.value | bit)]


def extends_with_zeros(opcode: int, operands: list[Value]) -> bool:
    position = MASK_POSITIONS.get(opcode, len(operands))
    mask = operands[position] if position < len(operands) else None
    return isinstance(mask, Literal) and mask.value & ImageOperands.ZeroExtend != 0
