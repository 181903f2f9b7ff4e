"""A SPIR-V module by function, as the checks against a device read it."""

from collections import defaultdict
from collections.abc import Iterator

from mapdb.generated import op
from mapdb.generated.enums import Decoration, LinkageType
from mapdb.spirv import grammar
from mapdb.spirv.module import Instruction, Module, string_at
from mapdb.spirv.operands import fields, shape_of

NOTHING = Instruction(op.Nop, 0, 0, [])
_ANNOTATIONS = (op.Decorate, op.DecorateId, op.DecorateString, op.ExecutionMode, op.ExecutionModeId)
# Clang puts a kernel's body in a function of this prefix.
_KERNEL_BODY = "__clang_ocl_kern_imp_"


class Contents:
    def __init__(self, module: Module) -> None:
        self.module = module
        self.definitions = {each.result: each for each in module.instructions if each.result}
        # The instructions outside any function, and those of each function from its OpFunction on.
        self.globals: list[Instruction] = []
        self.functions: dict[int, list[Instruction]] = {}
        self.annotations: defaultdict[int, list[Instruction]] = defaultdict(list)
        self.names: dict[int, str] = {}
        self.kernels: dict[int, str] = {}
        self.imports: set[int] = set()
        place = self.globals
        for each in module.instructions:
            if each.opcode == op.Function:
                place = self.functions[each.result] = []
            place.append(each)
            self._note(each)
        self.global_ids = {each.result for each in self.globals} - {0}

    def _note(self, instruction: Instruction) -> None:
        words = instruction.operands
        if instruction.opcode == op.Name:
            self.names[words[0]] = string_at(words, 1)[0]
        elif instruction.opcode == op.EntryPoint:
            self.kernels[words[1]] = string_at(words, 2)[0]
        elif instruction.opcode in _ANNOTATIONS:
            self.annotations[words[0]].append(instruction)
            if instruction.opcode == op.Decorate and words[1] == Decoration.LinkageAttributes:
                self.names[words[0]] = string_at(words, 2)[0]
                if words[-1] == LinkageType.Import:
                    self.imports.add(words[0])

    def name_of(self, function: int) -> str:
        return source_name(self.kernels.get(function) or self.names.get(function, f"%{function}"))

    def definition(self, id: int) -> Instruction:
        return self.definitions.get(id, NOTHING)

    def type_of(self, value: int) -> Instruction:
        return self.definition(self.definition(value).type)

    def text_of(self, id: int) -> str:
        """Of an OpString or an OpExtInstImport."""
        return string_at(self.definition(id).operands, 0)[0]

    def constant(self, id: int) -> int | None:
        definition = self.definition(id)
        if definition.opcode == op.ConstantNull:
            return 0
        return definition.operands[0] if definition.opcode == op.Constant else None

    def builtin_of(self, variable: int) -> str:
        for each in self.annotations.get(variable, ()):
            if each.opcode == op.Decorate and each.operands[1] == Decoration.BuiltIn:
                return grammar.kind("BuiltIn").name_of(each.operands[2])
        return ""

    def ids_in(self, instruction: Instruction) -> list[int]:
        """The operands that are ids, less a switch's labels and what another set than OpenCL.std takes."""
        words, shape = instruction.operands, shape_of(instruction.opcode)
        if instruction.opcode == op.Switch:
            return words[:1]
        if shape.plain:
            return words[: shape.ids]
        is_std = instruction.opcode == op.ExtInst and self.text_of(words[0]) == "OpenCL.std"
        found = fields(instruction, 1, grammar.kind("OpenCL.std") if is_std else None)
        return [words[field.start] for field in found if field.is_id]

    def with_parts(self, type: int, found: dict[int, Instruction]) -> None:
        """Adds a type to `found`, with all that it is made of."""
        waiting = [type]
        while waiting:
            id = waiting.pop()
            if id in self.global_ids and id not in found:
                definition = found[id] = self.definitions[id]
                waiting += [definition.type, *self.ids_in(definition)]

    def placed(self, function: int) -> Iterator[tuple[Instruction, str, int]]:
        """Each instruction of a function, with its source file and line, or "" and 0."""
        file, line = "", 0
        for each in self.functions[function]:
            if each.opcode == op.Line:
                file, line = self.text_of(each.operands[0]), each.operands[1]
            elif each.opcode in (op.NoLine, op.Label):
                file, line = "", 0
            else:
                yield each, file, line

    def instruction_name(self, instruction: Instruction) -> str:
        words = instruction.operands
        if instruction.opcode == op.ExtInst and self.text_of(words[0]) == "OpenCL.std":
            return f"OpenCL.std {grammar.kind('OpenCL.std').name_of(words[1])}"
        return f"Op{shape_of(instruction.opcode).entry.name}"


def source_name(function: str) -> str:
    return function.removeprefix(_KERNEL_BODY)
