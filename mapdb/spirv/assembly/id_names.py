"""Names for ids, as spirv-dis makes them: from OpName or BuiltIn, or from what a type or a constant is."""

from __future__ import annotations

import re
from typing import Final

from mapdb.generated import op
from mapdb.generated.enums import BuiltIn, Decoration
from mapdb.spirv import grammar
from mapdb.spirv.assembly.numbers import NumberTypes
from mapdb.spirv.module import Instruction, string_at

_INTEGERS: Final = {8: "char", 16: "short", 32: "int", 64: "long"}
_FLOATS: Final = {16: "half", 32: "float", 64: "double"}
_FIXED_NAMES: Final = {
    op.TypeVoid: "void",
    op.TypeBool: "bool",
    op.TypeEvent: "Event",
    op.TypeDeviceEvent: "DeviceEvent",
    op.TypeReserveId: "ReserveId",
    op.TypeQueue: "Queue",
    op.TypePipeStorage: "PipeStorage",
    op.TypeNamedBarrier: "NamedBarrier",
    op.ConstantTrue: "true",
    op.ConstantFalse: "false",
}
# Types made of other types would otherwise have names that grow with each level.
_LONGEST_MADE_UP: Final = 200


def _builtin_name(builtin: int) -> str:
    """Those that kernels share with compute shaders have GLSL's spelling."""
    name = grammar.kind("BuiltIn").name_of(builtin)
    if BuiltIn.NumWorkgroups <= builtin <= BuiltIn.LocalInvocationIndex:
        return "gl_" + name.replace("Workgroup", "WorkGroup").replace("Id", "ID")
    if BuiltIn.SubgroupEqMask <= builtin <= BuiltIn.SubgroupLtMask:
        return f"{name}KHR"
    return name if BuiltIn.WorkDim <= builtin <= BuiltIn.SubgroupLocalInvocationId else ""


class IdNames:
    def __init__(self, instructions: list[Instruction], types: NumberTypes) -> None:
        self._types = types
        self._names: dict[int, str] = {}
        self._taken: set[str] = set()
        # How many copies of each name have been numbered.
        self._copies: dict[str, int] = {}
        for instruction in instructions:
            if instruction.opcode == op.Name:
                self._claim(instruction.operands[0], string_at(instruction.operands, 1)[0])
            elif instruction.opcode == op.Decorate and instruction.operands[1] == Decoration.BuiltIn:
                if name := _builtin_name(instruction.operands[2]):
                    self._claim(instruction.operands[0], name)
            elif instruction.result:
                name = self._made_up(instruction)
                self._claim(
                    instruction.result, name if 0 < len(name) <= _LONGEST_MADE_UP else str(instruction.result)
                )

    def of(self, id: int) -> str:
        return self._names.get(id) or str(id)

    def _claim(self, id: int, wanted: str) -> None:
        if id in self._names:
            return
        name = stem = (
            re.sub(r"\W", "_", wanted.encode("utf-8", "surrogateescape").decode("latin-1"), flags=re.ASCII)
            or "_"
        )
        while name in self._taken:
            copy = self._copies[stem] = self._copies.get(stem, -1) + 1
            name = f"{stem}_{copy}"
        self._taken.add(name)
        self._names[id] = name

    def _made_up(self, instruction: Instruction) -> str:
        opcode, words = instruction.opcode, instruction.operands
        if opcode == op.TypeInt:
            sign = "" if words[1] else "u"
            return sign + _INTEGERS[words[0]] if words[0] in _INTEGERS else f"{sign or 'i'}{words[0]}"
        if opcode == op.TypeFloat:
            return _FLOATS.get(words[0], f"fp{words[0]}") if len(words) == 1 else ""
        if opcode == op.TypeVector:
            return f"v{words[1]}{self.of(words[0])}"
        if opcode == op.TypeArray:
            return f"_arr_{self.of(words[0])}_{self.of(words[1])}"
        if opcode == op.TypePointer or opcode == op.TypeUntypedPointerKHR:
            return "_".join(
                ["_ptr", grammar.kind("StorageClass").name_of(words[0]), *map(self.of, words[1:])]
            )
        if opcode == op.TypePipe:
            return "Pipe" + grammar.kind("AccessQualifier").name_of(words[0])
        if opcode == op.TypeOpaque:
            return "Opaque_" + string_at(words, 0)[0]
        if opcode == op.TypeStruct:
            return f"_struct_{instruction.result}"
        if opcode == op.Constant:
            number = self._types.of(instruction.type).text(words)
            return f"{self.of(instruction.type)}_{number.replace('-', 'n')}"
        return _FIXED_NAMES.get(opcode, "")
