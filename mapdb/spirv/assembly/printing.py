"""Prints a module as assembly, laid out as spirv-dis does it."""

from __future__ import annotations

from typing import Final

from mapdb.errors import InputError
from mapdb.generated import op
from mapdb.spirv import grammar
from mapdb.spirv.assembly.id_names import IdNames
from mapdb.spirv.assembly.numbers import FLOAT, NumberTypes
from mapdb.spirv.continuation import in_pieces
from mapdb.spirv.grammar import Kind
from mapdb.spirv.module import Instruction, Module, string_at, version_text
from mapdb.spirv.operands import Field, enumerants, fields, shape_of

# The column in which each instruction's name starts.
_INDENT: Final = 15
# The one non-semantic set for kernels whose names spirv-as knows. It reads any other by numbers.
_NAMED_NON_SEMANTIC_SET: Final = "NonSemantic.Shader.DebugInfo.100"


def write_assembly(module: Module) -> str:
    instructions = in_pieces(module)
    printer = _Printer(instructions)
    header = [
        "; SPIR-V",
        f"; Version: {version_text(module.version)}",
        f"; Generator: {module.generator >> 16}; {module.generator & 0xFFFF}",
        f"; Bound: {module.bound}",
        "; Schema: 0",
    ]
    with grammar.InUse(grammar.current().with_debug_sets()):
        return "\n".join(header + [printer.line(instruction) for instruction in instructions]) + "\n"


class _Printer:
    def __init__(self, instructions: list[Instruction]) -> None:
        self._types = NumberTypes()
        self._set_names: dict[int, str] = {}
        for instruction in instructions:
            self._types.note(instruction)
            if instruction.opcode == op.ExtInstImport:
                self._set_names[instruction.result] = string_at(instruction.operands, 0)[0]
        self._names = IdNames(instructions, self._types)

    def line(self, instruction: Instruction) -> str:
        result = f"{self._id(instruction.result)} = " if instruction.result else ""
        parts = [f"{result:>{_INDENT}}Op{shape_of(instruction.opcode).entry.name}"]
        if instruction.type:
            parts.append(self._id(instruction.type))
        if instruction.opcode == op.ExtInst or instruction.opcode == op.ExtInstWithForwardRefsKHR:
            return " ".join(parts + self._extended_operands(instruction))
        words = instruction.operands
        case_words = self._types.of(words[0]).word_count() if instruction.opcode == op.Switch else 1
        return " ".join(
            parts + [self._operand(instruction, field) for field in fields(instruction, case_words)]
        )

    def _id(self, id: int) -> str:
        return "%" + self._names.of(id)

    def _extended_operands(self, instruction: Instruction) -> list[str]:
        words = instruction.operands
        name = self._set_names.get(words[0], "")
        known = grammar.current().instruction_set(name)
        is_non_semantic = name.startswith("NonSemantic.")
        if known is not None and (not is_non_semantic or name == _NAMED_NON_SEMANTIC_SET):
            try:
                rest = fields(instruction, 1, known)[2:]
                return [
                    self._id(words[0]),
                    known.name_of(words[1]),
                    *[self._operand(instruction, f) for f in rest],
                ]
            except InputError:
                # Producers add operands to non-semantic instructions, and those are always ids.
                if not is_non_semantic:
                    raise
        if not is_non_semantic:
            raise InputError(f"the operands of the instruction set {name!r} are unknown; --tables can add it")
        return [self._id(words[0]), str(words[1]), *map(self._id, words[2:])]

    def _operand(self, instruction: Instruction, field: Field) -> str:
        words = instruction.operands[field.start : field.end]
        if field.is_id:
            return self._id(words[0])
        if field.kind == "LiteralString":
            return '"' + string_at(words, 0)[0].replace("\\", "\\\\").replace('"', '\\"') + '"'
        if field.kind == "LiteralContextDependentNumber":
            return self._types.of(instruction.type).text(words)
        if instruction.opcode == op.Switch:
            return self._types.of(instruction.operands[0]).text(words)
        if field.kind == "LiteralSpecConstantOpInteger":
            return grammar.instructions().name_of(words[0])
        if field.kind == "LiteralFloat":
            return FLOAT.text(words)
        kind = grammar.kind(field.kind)
        return str(words[0]) if kind.category == "Literal" else _enumerants_text(kind, words[0])


def _enumerants_text(kind: Kind, word: int) -> str:
    return "|".join([entry.name for entry in enumerants(kind, word)]) or "None"
