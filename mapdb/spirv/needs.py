"""Collects what a module's instructions need, by the grammar and by the requirements in the tables."""

from __future__ import annotations

from typing import Final

from mapdb.errors import MapdbError, UnsupportedError
from mapdb.generated import op
from mapdb.generated.enums import Capability, GroupOperation
from mapdb.spirv import grammar
from mapdb.spirv.conditions import NOTHING, Inquiry, Requirement
from mapdb.spirv.continuation import is_too_long
from mapdb.spirv.grammar import Entry
from mapdb.spirv.module import Instruction, Module, version_word
from mapdb.spirv.operands import enumerants, fields, is_aligned_access, shape_of
from mapdb.spirv.places import place_of

CAPABILITIES: Final = grammar.kind("Capability")


class Need:
    """`what` needs any one of `capabilities`, if there are any, and `version` or any one of `extensions`.

    One that is `where_allowed` is left out if the user's choices do not provide it.
    """

    __slots__ = ("capabilities", "extensions", "instruction", "version", "what", "where_allowed")

    def __init__(
        self,
        what: str,
        instruction: Instruction,
        capabilities: tuple[int, ...],
        version: int,
        extensions: tuple[str, ...],
    ) -> None:
        self.what = what
        self.instruction = instruction
        self.capabilities = capabilities
        self.version = version
        self.extensions = extensions
        self.where_allowed = False


def needs_of(module: Module) -> list[Need]:
    """Each need once, with the first instruction that has it."""
    survey = _Survey(module)
    survey.scan()
    return survey.needs


class _Survey:
    __slots__ = ("current", "inquiry", "module", "needs", "pending", "walked")

    def __init__(self, module: Module) -> None:
        self.module = module
        self.current = NOTHING
        self.inquiry = Inquiry(module)
        self.needs: list[Need] = []
        # For each entry that was met, its requirements that have not applied yet.
        self.pending: dict[Entry, list[Requirement]] = {}
        self.walked: set[tuple[int, ...]] = set()

    def scan(self) -> None:
        # Nearly every instruction needs no more than the first one with its opcode and its type did.
        settled: set[int] = set()
        types = {0}
        too_long: list[Instruction] = []
        try:
            for instruction in self.module.instructions:
                if instruction.type not in types:
                    types.add(instruction.type)
                    self.current = instruction
                    self.result_type()
                if is_too_long(instruction):
                    too_long.append(instruction)
                if not is_aligned_access(instruction) and instruction.opcode not in settled:
                    self.current = instruction
                    if not self.inspect():
                        settled.add(instruction.opcode)
            if op.ImageQueryFormat in settled:
                self.channel_types()
        except MapdbError as error:
            raise error.within(place_of(self.module, self.current)) from None
        for instruction in too_long:
            if shape_of(instruction.opcode).entry.continued_by:
                self.current = instruction
                self.add("an instruction of over 65,535 words", (Capability.LongCompositesINTEL,))

    def add(
        self, what: str, capabilities: tuple[int, ...], version: int = 0, extensions: tuple[str, ...] = ()
    ) -> None:
        self.needs.append(Need(what, self.current, capabilities, version, extensions))

    def result_type(self) -> None:
        scalar = self.inquiry.scalar(self.inquiry.definition(self.current.type))
        if scalar.opcode == op.TypeFloat and scalar.operands == [16]:
            self.add("a half value", (Capability.Float16,))

    def inspect(self) -> bool:
        """Adds the current instruction's needs. False means that others of its opcode add nothing."""
        opcode, words = self.current.opcode, self.current.operands
        shape = shape_of(opcode)
        unsettled = self.meet(shape.entry, words)
        if shape.has_enumerants:
            key = (opcode, len(words), *words[shape.ids :])
            if key not in self.walked:
                self.walked.add(key)
                self.enumerants(shape.entry)
        elif opcode == op.ExtInst:
            extended = grammar.current().instruction_set(self.inquiry.sets[words[0]])
            entry = None if extended is None else extended.entry(words[1])
            if entry is not None:
                self.meet(entry, words[2:])
        elif opcode == op.ExtInstImport:
            if self.inquiry.sets[self.current.result].startswith("NonSemantic."):
                self.add(
                    "a non-semantic instruction set", (), version_word(1, 6), ("SPV_KHR_non_semantic_info",)
                )
        else:
            return unsettled
        return True

    def meet(self, entry: Entry, words: list[int]) -> bool:
        """Adds the needs of an entry with these operands. False means that it can have no others."""
        pending = self.pending.get(entry)
        if pending is None:
            pending = self.pending[entry] = self.inquiry.requirements_of(entry)
            # Which of its capabilities a reduction needs depends on its operation.
            capabilities = (
                () if Capability.GroupNonUniformClustered in entry.capabilities[1:] else entry.capabilities
            )
            prefix = "Op" if entry.kind.name == "Op" else f"{entry.kind.name} "
            self.add(prefix + entry.name, capabilities, entry.version, entry.extensions)
        for requirement in pending:
            if self.inquiry.applies(requirement, self.current.result, words):
                self.require(requirement, words)
                self.pending[entry] = [each for each in self.pending[entry] if each is not requirement]
        return bool(self.pending[entry])

    def require(self, requirement: Requirement, words: list[int]) -> None:
        what = self.inquiry.described(requirement, words)
        if requirement.refused:
            raise UnsupportedError(what)
        self.add(what, requirement.capabilities, requirement.version, requirement.extensions)
        self.needs[-1].where_allowed = requirement.where_allowed

    def enumerants(self, instruction: Entry) -> None:
        words = self.current.operands
        found = fields(self.current)
        for field in found:
            kind = grammar.kind(field.kind)
            if kind.category.endswith("Enum") and kind.name != "Capability":
                at = field.end
                for entry in enumerants(kind, words[field.start]):
                    self.meet(entry, words[at:])
                    at += len(entry.operands)
        if len([field for field in found if field.kind == "MemoryAccess"]) > 1:
            self.add("a copy with memory operands for each side", (), version_word(1, 4))
        # The capability for clusters enables only clustered reductions, whatever the grammar lets it.
        clusters = Capability.GroupNonUniformClustered in instruction.capabilities[1:]
        if clusters and words[1] != GroupOperation.ClusteredReduce:
            self.add(f"Op{instruction.name}", instruction.capabilities[:1])

    def channel_types(self) -> None:
        """Finds the values that an image's channel type is compared with, once OpenCL's offset is added."""
        constant = self.inquiry.constant
        offsets: dict[int, int] = {}
        for instruction in self.module.instructions:
            opcode, words = instruction.opcode, instruction.operands
            compared: list[int] = []
            if opcode == op.ImageQueryFormat:
                offsets[instruction.result] = 0
            elif opcode in (op.IAdd, op.ISub) and words[0] in offsets and constant(words[1]) >= 0:
                step = constant(words[1]) if opcode == op.IAdd else -constant(words[1])
                offsets[instruction.result] = offsets[words[0]] + step
            elif opcode == op.Switch and words[0] in offsets:
                compared = [case - offsets[words[0]] for case in words[2::2]]
            elif opcode in (op.IEqual, op.INotEqual):
                compared = [constant(b) - offsets[a] for a, b in (words, words[::-1]) if a in offsets]
            for value in compared:
                entry = grammar.kind("ImageChannelDataType").entry(value)
                for requirement in [] if entry is None else self.inquiry.requirements_of(entry):
                    self.current = instruction
                    self.require(requirement, [])
