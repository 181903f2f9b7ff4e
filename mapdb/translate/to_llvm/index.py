"""Sorts a module's instructions by what they are about, in one pass."""

from __future__ import annotations

from typing import Final

from mapdb import limits
from mapdb.errors import InputError, LimitError, MapdbError, UnsupportedError
from mapdb.generated import op
from mapdb.generated.enums import Capability, Decoration, ExecutionModel, SourceLanguage
from mapdb.spirv import grammar
from mapdb.spirv.module import Instruction, Module, string_at
from mapdb.spirv.places import instruction_name
from mapdb.translate.options import Options

# A decoration or an execution mode, followed by its operands.
Words = tuple[int, ...]

OPENCL_1_2: Final = 102_000
NO_DECORATIONS: Final[list[Words]] = []
EXTENDED_INSTRUCTIONS: Final = frozenset({op.ExtInst, op.ExtInstWithForwardRefsKHR})
_DECORATING: Final = frozenset({op.Decorate, op.DecorateId, op.DecorateString})
_MEMBER_DECORATING: Final = frozenset({op.MemberDecorate, op.MemberDecorateString})
_WITHOUT_EFFECT: Final = frozenset(
    {
        op.DecorationGroup,
        op.Extension,
        op.MemberName,
        op.Nop,
        op.SourceContinued,
        op.TypeForwardPointer,
    }
)


class FunctionText:
    """The instructions of one function. `line` is the OpLine that applies to its OpFunction."""

    __slots__ = ("body", "header", "line", "parameters")

    def __init__(self, header: Instruction, line: Instruction | None) -> None:
        self.header = header
        self.line = line
        self.parameters: list[Instruction] = []
        # From the first OpLabel on. Empty in a declaration.
        self.body: list[Instruction] = []


class Index:
    __slots__ = (
        "bound",
        "call_counts",
        "capabilities",
        "declarations",
        "decorations",
        "definitions",
        "entry_points",
        "functions",
        "generator",
        "grouped",
        "instruction_sets",
        "member_decorations",
        "memory_model",
        "merged",
        "modes",
        "names",
        "processes",
        "source",
        "source_extensions",
        "strings",
    )

    def __init__(self, module: Module) -> None:
        self.bound = module.bound
        self.generator = module.generator
        self.capabilities: set[int] = set()
        self.memory_model: Words = (0, 0)
        # Without an OpSource, consumers of LLVM still look for a version of OpenCL C.
        self.source: Words = (SourceLanguage.OpenCL_C, OPENCL_1_2)
        self.source_extensions: list[str] = []
        # The text of each OpModuleProcessed.
        self.processes: list[str] = []
        self.instruction_sets: dict[int, str] = {}
        self.strings: dict[int, str] = {}
        self.names: dict[int, str] = {}
        self.decorations: dict[int, list[Words]] = {}
        # How many decorations came by way of groups.
        self.grouped = 0
        # By struct, each member's number with a decoration.
        self.member_decorations: dict[int, list[tuple[int, Words]]] = {}
        # The names of each function that is an entry point, and the OpExecutionMode(Id)s of each.
        self.entry_points: dict[int, list[str]] = {}
        self.modes: dict[int, list[Instruction]] = {}
        # Types, constants and variables in order, and all that is outside functions by id.
        self.declarations: list[Instruction] = []
        self.definitions: dict[int, Instruction] = {}
        self.functions: dict[int, FunctionText] = {}
        self.call_counts: dict[int, int] = {}
        # For each wrapper that was merged away, the id of the function that now stands for it.
        self.merged: dict[int, int] = {}
        self._read(module.instructions)

    def decoration(self, target: int, kind: int) -> Words | None:
        for decoration in self.decorations.get(target, NO_DECORATIONS):
            if decoration[0] == kind:
                return decoration
        return None

    def decorate(self, target: int, decoration: Words) -> None:
        self.decorations.setdefault(target, []).append(decoration)

    def linkage_type(self, target: int) -> int:
        found = self.decoration(target, Decoration.LinkageAttributes)
        return -1 if found is None else found[-1]

    def linkage(self, target: int) -> tuple[str, int]:
        """The name and LinkageType by which other modules know an id, or ("", -1)."""
        found = self.decoration(target, Decoration.LinkageAttributes)
        return ("", -1) if found is None else (string_at(list(found), 1)[0], found[-1])

    def _read(self, instructions: list[Instruction]) -> None:
        line: Instruction | None = None
        at = 0
        while at < len(instructions):
            instruction = instructions[at]
            opcode = instruction.opcode
            at += 1
            if opcode == op.Function:
                at = self._read_function(FunctionText(instruction, line), instructions, at)
                line = None
            elif opcode == op.Line or opcode == op.NoLine:
                line = instruction if opcode == op.Line else None
            elif opcode not in _WITHOUT_EFFECT:
                try:
                    self._read_global(instruction)
                except MapdbError as error:
                    raise error.within(instruction_name(instruction)) from None

    def _read_function(self, function: FunctionText, instructions: list[Instruction], at: int) -> int:
        """Gives the position after the function's end."""
        self.functions[function.header.result] = function
        while instructions[at].opcode != op.Label and instructions[at].opcode != op.FunctionEnd:
            if instructions[at].opcode == op.FunctionParameter:
                function.parameters.append(instructions[at])
            at += 1
        start = at
        counts = self.call_counts
        while instructions[at].opcode != op.FunctionEnd:
            if instructions[at].opcode == op.FunctionCall:
                callee = instructions[at].operands[0]
                counts[callee] = counts.get(callee, 0) + 1
            at += 1
        function.body = instructions[start:at]
        return at + 1

    def _read_global(self, instruction: Instruction) -> None:
        opcode, words = instruction.opcode, instruction.operands
        if opcode in _DECORATING:
            self.decorate(words[0], tuple(words[1:]))
        elif opcode == op.Name:
            self.names[words[0]] = string_at(words, 1)[0]
        elif opcode in _MEMBER_DECORATING:
            self.member_decorations.setdefault(words[0], []).append((words[1], tuple(words[2:])))
        elif opcode == op.GroupDecorate or opcode == op.GroupMemberDecorate:
            self._apply_group(instruction)
        elif opcode == op.String:
            self.strings[instruction.result] = string_at(words, 0)[0]
        elif opcode == op.ExtInstImport:
            self.instruction_sets[instruction.result] = string_at(words, 0)[0]
        elif instruction.result:
            self.declarations.append(instruction)
            self.definitions[instruction.result] = instruction
        else:
            self._read_setting(instruction)

    def _apply_group(self, instruction: Instruction) -> None:
        words = instruction.operands
        decorations = list(self.decorations.get(words[0], NO_DECORATIONS))
        self.grouped += len(decorations) * len(words)
        if self.grouped > limits.CONSTANT_ELEMENTS:
            raise LimitError(f"groups give more than {limits.CONSTANT_ELEMENTS:,} decorations")
        for decoration in decorations:
            if instruction.opcode == op.GroupDecorate:
                for target in words[1:]:
                    self.decorate(target, decoration)
            else:
                for at in range(1, len(words) - 1, 2):
                    self.member_decorations.setdefault(words[at], []).append((words[at + 1], decoration))

    def _read_setting(self, instruction: Instruction) -> None:
        opcode, words = instruction.opcode, instruction.operands
        if opcode == op.Capability:
            self.capabilities.add(words[0])
        elif opcode == op.MemoryModel:
            self.memory_model = tuple(words)
            if Capability.Shader in self.capabilities and Capability.Kernel not in self.capabilities:
                raise UnsupportedError("this is a graphics or Vulkan shader; mapdb translates OpenCL kernels")
        elif opcode == op.EntryPoint:
            if words[0] != ExecutionModel.Kernel:
                model = grammar.kind("ExecutionModel").name_of(words[0])
                raise UnsupportedError(f"this is a {model} shader; mapdb translates OpenCL kernels")
            self.entry_points.setdefault(words[1], []).append(string_at(words, 2)[0])
        elif opcode == op.ExecutionMode or opcode == op.ExecutionModeId:
            self.modes.setdefault(words[0], []).append(instruction)
        elif opcode == op.Source:
            self.source = (words[0], words[1])
        elif opcode == op.ModuleProcessed:
            self.processes.append(string_at(words, 0)[0])
        elif opcode == op.SourceExtension:
            self.source_extensions.append(string_at(words, 0)[0])
        else:
            raise InputError("it cannot be translated outside a function")


def index_module(module: Module, options: Options) -> Index:
    return Index(module)
