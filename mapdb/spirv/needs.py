"""Collects what a module's instructions need: first what the grammar states, then what follows from types."""

from __future__ import annotations

from typing import Final

from mapdb.errors import MapdbError, UnsupportedError
from mapdb.generated import environment, op, std
from mapdb.generated.enums import (
    AccessQualifier,
    Capability,
    Decoration,
    FPEncoding,
    GroupOperation,
    ImageOperands,
    StorageClass,
)
from mapdb.spirv import grammar
from mapdb.spirv.continuation import too_long
from mapdb.spirv.grammar import NOT_IN_CORE, Entry
from mapdb.spirv.module import Instruction, Module, string_at, version_word
from mapdb.spirv.operands import enumerants, fields, is_aligned_access, shape_of
from mapdb.spirv.places import place_of

CAPABILITIES: Final = grammar.kind("Capability")
_NOTHING: Final = Instruction(op.Nop, 0, 0, [])
_ODD_INTEGERS: Final = Capability.ArbitraryPrecisionIntegersALTERA
_COMPUTING: Final = ("Arithmetic", "Relational_and_Logical")
_COMPOSITES: Final = (op.TypeStruct, op.TypeArray)


class Need:
    """`what` needs any one of `capabilities`, if there are any, and `version` or any one of `extensions`."""

    __slots__ = ("capabilities", "extensions", "instruction", "version", "what")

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


def needs_of(module: Module) -> list[Need]:
    """Each need once, with the first instruction that has it."""
    survey = _Survey(module)
    survey.scan()
    return list(survey.needs.values())


class _Survey:
    __slots__ = ("current", "definitions", "encoded_floats", "module", "needs", "opcodes", "walked")

    def __init__(self, module: Module) -> None:
        self.module = module
        self.current = _NOTHING
        self.definitions = {instruction.result: instruction for instruction in module.instructions}
        self.needs: dict[str, Need] = {}
        self.encoded_floats: set[int] = set()
        self.opcodes: set[int] = set()
        self.walked: set[tuple[int, ...]] = set()

    def scan(self) -> None:
        # Nearly every instruction needs no more than the first one with its opcode and its type did.
        settled: set[int] = set()
        types = {0}
        try:
            for instruction in self.module.instructions:
                if instruction.type not in types:
                    types.add(instruction.type)
                    self.current = instruction
                    self.result_type()
                if instruction.opcode not in settled and not is_aligned_access(instruction):
                    self.current = instruction
                    if not self.inspect():
                        settled.add(instruction.opcode)
            if op.ImageQueryFormat in self.opcodes:
                self.channel_types()
            if self.encoded_floats:
                self.refuse_encoded_arithmetic()
        except MapdbError as error:
            raise error.within(place_of(self.module, self.current)) from None
        for instruction in too_long(self.module):
            if instruction.opcode in environment.CONTINUATIONS:
                self.current = instruction
                self.capability("an instruction of over 65,535 words", Capability.LongCompositesINTEL)

    def add(
        self, what: str, capabilities: tuple[int, ...], version: int, extensions: tuple[str, ...]
    ) -> None:
        if what not in self.needs:
            self.needs[what] = Need(what, self.current, capabilities, version, extensions)

    def capability(self, what: str, number: int) -> None:
        self.add(what, (number,), 0, ())

    def version(self, what: str, minor: int) -> None:
        self.add(what, (), version_word(1, minor), ())

    def definition(self, number: int) -> Instruction:
        return self.definitions.get(number, _NOTHING) if number else _NOTHING

    def type_of(self, value: int) -> Instruction:
        return self.definition(self.definition(value).type)

    def scalar(self, type: Instruction) -> Instruction:
        return self.definition(type.operands[0]) if type.opcode == op.TypeVector else type

    def result_type(self) -> None:
        scalar = self.scalar(self.definition(self.current.type))
        if scalar.opcode == op.TypeFloat and scalar.operands == [16]:
            self.capability("a half value", Capability.Float16)

    def inspect(self) -> bool:
        """Adds the current instruction's needs. False means that others of its opcode add nothing."""
        opcode, words = self.current.opcode, self.current.operands
        shape = shape_of(opcode)
        if shape.has_enumerants:
            key = (opcode, len(words), *words[shape.ids :])
            if key not in self.walked:
                self.walked.add(key)
                self.own_needs(shape.entry)
                self.enumerants()
        elif opcode not in self.opcodes:
            self.opcodes.add(opcode)
            self.own_needs(shape.entry)
        if shape.entry.category == "Atomic":
            self.atomic(shape.entry.name)
        elif opcode in environment.INTEGER_DOT_PRODUCTS:
            self.integer_dot_product()
        elif opcode in _BY_OPERANDS:
            _BY_OPERANDS[opcode](self)
        else:
            return shape.has_enumerants
        return True

    def own_needs(self, entry: Entry) -> None:
        clusters = Capability.GroupNonUniformClustered in entry.capabilities
        if clusters and self.current.operands[1] == GroupOperation.ClusteredReduce:
            return
        # The capability for clusters enables only clustered reductions, whatever the grammar lets it.
        capabilities = entry.capabilities[:1] if clusters else entry.capabilities
        self.add(f"Op{entry.name}", capabilities, entry.version, entry.extensions)
        if entry.number in environment.INSTRUCTION_CAPABILITIES:
            self.capability(f"Op{entry.name} in OpenCL", environment.INSTRUCTION_CAPABILITIES[entry.number])

    def enumerants(self) -> None:
        words = self.current.operands
        for field in fields(self.current):
            kind = grammar.kind(field.kind)
            if kind.category.endswith("Enum") and kind is not CAPABILITIES:
                for entry in enumerants(kind, words[field.start]):
                    self.add(f"{kind.name} {entry.name}", entry.capabilities, entry.version, entry.extensions)
                if kind.name == "ImageOperands":
                    self.image_operands(words[field.start], words[field.end :])

    def image_operands(self, mask: int, parameters: list[int]) -> None:
        if mask & ImageOperands.Grad or (mask & ImageOperands.Lod and self.constant(parameters[0]) != 0):
            self.capability("a level of detail", Capability.ImageMipmap)

    def size_query(self) -> None:
        self.image_operands(ImageOperands.Lod, self.current.operands[1:])

    def image_type(self) -> None:
        if self.current.operands[7:] == [AccessQualifier.ReadWrite]:
            self.capability("a read-write image", Capability.ImageReadWrite)

    def integer_type(self) -> None:
        width = self.current.operands[0]
        what = f"a {width}-bit integer"
        if width in environment.INTEGER_CAPABILITIES:
            self.capability(what, environment.INTEGER_CAPABILITIES[width])
        elif width != 32:
            self.add(
                what, (Capability.Int4TypeINTEL, _ODD_INTEGERS) if width == 4 else (_ODD_INTEGERS,), 0, ()
            )

    def float_type(self) -> None:
        width = self.current.operands[0]
        if len(self.current.operands) > 1:
            self.encoded_floats.add(self.current.result)
        elif width in environment.FLOAT_CAPABILITIES:
            self.capability(f"a {width}-bit float", environment.FLOAT_CAPABILITIES[width])
        elif width != 32:
            raise UnsupportedError(f"SPIR-V has no {width}-bit floating-point type")

    def refuse_encoded_arithmetic(self) -> None:
        for instruction in self.module.instructions:
            category = shape_of(instruction.opcode).entry.category
            if category in _COMPUTING and instruction.opcode not in (op.Dot, op.Select):
                self.current = instruction
                if self.scalar(self.type_of(instruction.operands[0])).result in self.encoded_floats:
                    raise UnsupportedError("SPIR-V only stores and converts this type; compute in float")

    def channel_types(self) -> None:
        """Finds the values that an image's channel type is compared with, once OpenCL's offset is added."""
        offsets: dict[int, int] = {}
        for instruction in self.module.instructions:
            opcode, words = instruction.opcode, instruction.operands
            compared: list[int] = []
            if opcode == op.ImageQueryFormat:
                offsets[instruction.result] = 0
            elif opcode == op.IAdd and words[0] in offsets and self.constant(words[1]) >= 0:
                offsets[instruction.result] = offsets[words[0]] + self.constant(words[1])
            elif opcode == op.Switch and words[0] in offsets:
                compared = [case - offsets[words[0]] for case in words[2::2]]
            elif opcode in (op.IEqual, op.INotEqual):
                compared = [self.constant(b) - offsets[a] for a, b in (words, words[::-1]) if a in offsets]
            for value in compared:
                if value in environment.CHANNEL_TYPE_EXTENSIONS:
                    self.current = instruction
                    what = f"the channel type {grammar.kind('ImageChannelDataType').name_of(value)}"
                    self.add(what, (), NOT_IN_CORE, (environment.CHANNEL_TYPE_EXTENSIONS[value],))

    def constant(self, value: int) -> int:
        """The low word of a scalar constant, or -1."""
        definition = self.definition(value)
        if definition.opcode == op.ConstantNull:
            return 0
        return definition.operands[0] if definition.opcode == op.Constant else -1

    def vector_type(self) -> None:
        length = self.current.operands[1]
        what = f"a vector of length {length}"
        if length in environment.VECTOR_CAPABILITIES:
            self.capability(what, environment.VECTOR_CAPABILITIES[length])
        elif not 2 <= length <= 4:
            self.add(what, (Capability.LongVectorEXT, Capability.VectorAnyINTEL), 0, ())

    def matrix_type(self) -> None:
        component = self.definition(self.current.operands[0])
        if component.opcode == op.TypeInt and component.operands[0] == 4:
            self.capability("a matrix of 4-bit integers", Capability.Int4CooperativeMatrixINTEL)
        elif component.opcode == op.TypeFloat and component.operands[-1] in environment.MATRIX_CAPABILITIES:
            what = f"a matrix of {grammar.kind('FPEncoding').name_of(component.operands[-1])}"
            self.capability(what, environment.MATRIX_CAPABILITIES[component.operands[-1]])

    def atomic(self, name: str) -> None:
        instruction = self.current
        stores = instruction.opcode == op.AtomicStore
        type = self.type_of(instruction.operands[3]) if stores else self.definition(instruction.type)
        if type.opcode == op.TypeInt and type.operands[0] == 64:
            self.capability("a 64-bit atomic", Capability.Int64Atomics)
        elif instruction.opcode in (op.AtomicFAddEXT, op.AtomicFMinEXT, op.AtomicFMaxEXT):
            if type.opcode != op.TypeFloat or len(type.operands) > 1:
                raise UnsupportedError("a floating-point atomic must be on a half, a float or a double")
            adds = instruction.opcode == op.AtomicFAddEXT
            by_width = (
                environment.ATOMIC_ADD_CAPABILITIES if adds else environment.ATOMIC_MIN_MAX_CAPABILITIES
            )
            self.capability(f"a {type.operands[0]}-bit Op{name}", by_width[type.operands[0]])

    def integer_dot_product(self) -> None:
        type = self.type_of(self.current.operands[0])
        if type.opcode != op.TypeVector:
            self.capability("a dot product of packed bytes", Capability.DotProductInput4x8BitPacked)
        elif type.operands[1] == 4 and self.scalar(type).operands[:1] == [8]:
            self.capability("a dot product of four bytes", Capability.DotProductInput4x8Bit)
        else:
            self.capability("a dot product of integer vectors", Capability.DotProductInputAll)

    def float_dot_product(self) -> None:
        if self.definition(self.current.type).operands[1:] == [FPEncoding.BFloat16KHR]:
            self.capability("a dot product of bfloats", Capability.BFloat16DotProductKHR)

    def select(self) -> None:
        result = self.definition(self.current.type).opcode
        if result in _COMPOSITES:
            self.version("a selection between aggregates", 4)
        elif result == op.TypeVector and self.type_of(self.current.operands[0]).opcode == op.TypeBool:
            self.version("a selection between vectors by one condition", 4)

    def bitcast(self) -> None:
        ends = (self.definition(self.current.type).opcode, self.type_of(self.current.operands[0]).opcode)
        if op.TypeVector in ends and (op.TypePointer in ends or op.TypeUntypedPointerKHR in ends):
            self.version("a cast between a pointer and a vector", 5)

    def copy(self) -> None:
        if len([field for field in fields(self.current) if field.kind == "MemoryAccess"]) > 1:
            self.version("a copy with memory operands for each side", 4)

    def broadcast(self) -> None:
        if shape_of(self.definition(self.current.operands[2]).opcode).entry.category != "Constant-Creation":
            self.version("a broadcast from a work-item chosen at run time", 5)

    def decoration(self) -> None:
        words = self.current.operands
        if words[1] == Decoration.FPRoundingMode:
            target = self.definition(words[0])
            if target.opcode == op.FDiv or (target.opcode == op.ExtInst and target.operands[1] == std.sqrt):
                self.capability("a rounding mode on a division or root", Capability.RoundedDivideSqrtINTEL)

    def imported_set(self) -> None:
        if string_at(self.current.operands, 0)[0].startswith("NonSemantic."):
            self.add("a non-semantic instruction set", (), version_word(1, 6), ("SPV_KHR_non_semantic_info",))

    def extended(self) -> None:
        words = self.current.operands
        if words[1] == std.printf and string_at(self.definition(words[0]).operands, 0)[0] == "OpenCL.std":
            pointer = self.type_of(words[2])
            if pointer.operands[:1] != [StorageClass.UniformConstant]:
                extension = "SPV_EXT_relaxed_printf_string_address_space"
                self.add("a format string outside constant memory", (), NOT_IN_CORE, (extension,))


_BY_OPERANDS: Final = {
    op.Bitcast: _Survey.bitcast,
    op.CopyMemory: _Survey.copy,
    op.CopyMemorySized: _Survey.copy,
    op.Decorate: _Survey.decoration,
    op.Dot: _Survey.float_dot_product,
    op.ExtInst: _Survey.extended,
    op.ExtInstImport: _Survey.imported_set,
    op.GroupNonUniformBroadcast: _Survey.broadcast,
    op.ImageQuerySizeLod: _Survey.size_query,
    op.Select: _Survey.select,
    op.TypeCooperativeMatrixKHR: _Survey.matrix_type,
    op.TypeFloat: _Survey.float_type,
    op.TypeImage: _Survey.image_type,
    op.TypeInt: _Survey.integer_type,
    op.TypeVector: _Survey.vector_type,
}
