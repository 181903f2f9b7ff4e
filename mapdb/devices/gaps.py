"""Finds what a device lacks for each instruction of a module, and for the module as a whole."""

from collections.abc import Iterator
from math import prod

from mapdb.devices.contents import Contents
from mapdb.devices.device import NO_DEVICE_HAS, Device, Gap
from mapdb.devices.traits import has_traits, traits_of
from mapdb.generated import op
from mapdb.generated.enums import AddressingModel, ExecutionMode, MemoryModel
from mapdb.spirv import grammar
from mapdb.spirv.module import Instruction, Module, string_at, version_text, version_word
from mapdb.spirv.needs import needs_of

_ADDRESS_BITS = {AddressingModel.Physical32: 32, AddressingModel.Physical64: 64}


class GapFinder:
    def __init__(self, contents: Contents, device: Device) -> None:
        self.contents = contents
        self.device = device
        self.everywhere = {*self._in_needs(contents.module.instructions), *self._in_uses(contents.globals)}
        self.by_likeness: dict[tuple[object, ...], set[Gap]] = {}
        self.opcodes_with_traits = set(
            filter(has_traits, {each.opcode for each in contents.module.instructions})
        )

    def of_instruction(self, instruction: Instruction) -> set[Gap]:
        """With the gaps in its types, its decorations and the global values that it uses."""
        if not self.everywhere and instruction.opcode not in self.opcodes_with_traits:
            return set()
        contents = self.contents
        ids = contents.ids_in(instruction)
        annotations = contents.annotations.get(instruction.result, [])
        # Instructions that differ only in their local values have the same gaps.
        local = {id: -contents.definition(id).type for id in ids if id not in contents.global_ids}
        likeness = (
            instruction.opcode,
            instruction.type,
            *(local.get(word, word) for word in instruction.operands),
            *(tuple(each.operands[1:]) for each in annotations),
        )
        if likeness not in self.by_likeness:
            around = self._surroundings(instruction, ids) + annotations
            gaps = {*self._in_uses([*around, instruction])}
            if self.everywhere:
                gaps |= {*self._in_needs([*around, instruction])} & self.everywhere
            self.by_likeness[likeness] = {
                gap for gap in gaps if not any(_says_more(other, gap) for other in gaps)
            }
        return self.by_likeness[likeness]

    def _surroundings(self, instruction: Instruction, ids: list[int]) -> list[Instruction]:
        contents = self.contents
        found: dict[int, Instruction] = {}
        contents.with_parts(instruction.type, found)
        annotations = []
        for id in ids:
            definition = contents.definition(id)
            contents.with_parts(definition.type or id, found)
            if id in contents.global_ids:
                found[id] = definition
                annotations += contents.annotations.get(id, [])
            elif definition.type:
                found[id] = Instruction(op.Undef, definition.type, id, [])
        return [*found.values(), *annotations]

    def _in_needs(self, instructions: list[Instruction]) -> Iterator[Gap]:
        module = self.contents.module
        needs = needs_of(Module(instructions, module.bound, module.version))
        return (gap for need in needs if not need.where_allowed for gap in self.device.gaps_in_need(need))

    def _in_uses(self, instructions: list[Instruction]) -> Iterator[Gap]:
        for each in instructions:
            if has_traits(each.opcode):
                yield from self.device.gaps_in_use(traits_of(each, self.contents))

    def of_header(self) -> Iterator[Gap]:
        """What holds back every kernel."""
        device, version = self.device, self.contents.module.version
        if not device.spirv:
            yield Gap("cl_khr_il_program", "a program in SPIR-V", True)
        elif version > max(device.spirv, version_word(1, 0)):
            yield Gap(f"SPIR-V {version_text(version)}", "the module's version", True)
        for each in self.contents.globals:
            if each.opcode == op.MemoryModel:
                bits = _ADDRESS_BITS.get(each.operands[0])
                if bits is None or each.operands[1] != MemoryModel.OpenCL:
                    yield Gap(NO_DEVICE_HAS, "a memory or addressing model for shaders", True)
                elif bits not in (device.numbers("CL_DEVICE_ADDRESS_BITS") or [bits]):
                    yield Gap(f"{bits}-bit addresses", f"addressing model Physical{bits}", True)

    def of_declarations(self) -> Iterator[Gap]:
        """In the capabilities, extensions and instruction sets that the module declares, used or not."""
        device, kind = self.device, grammar.kind("Capability")
        numbers = [each.operands[0] for each in self.contents.globals if each.opcode == op.Capability]
        capabilities = [entry for number in numbers if (entry := kind.entry(number))]
        implied = {number for entry in capabilities for number in entry.capabilities}
        found = [device.gap_in_capability(entry) for entry in capabilities if entry.number not in implied]
        for each in self.contents.globals:
            if each.opcode in (op.Extension, op.ExtInstImport):
                name = string_at(each.operands, 0)[0]
                # A driver may ignore any non-semantic set, once it takes their extension.
                if not name.startswith("NonSemantic."):
                    trait = "spirv_extension" if each.opcode == op.Extension else "instruction_set"
                    found.append(device.gap_in_declaring(trait, name))
        return filter(None, found)

    def of_sizes(self, kernel: int, variables: set[int]) -> Iterator[Gap]:
        """Against the limits that the profile states. `variables` are the local ones that it reaches."""
        device = self.device
        annotations = self.contents.annotations.get(kernel, ())
        modes = {
            each.operands[1]: each.operands[2:] for each in annotations if each.opcode == op.ExecutionMode
        }
        work_items = prod(modes.get(ExecutionMode.LocalSize, ()))
        for most in device.numbers("CL_DEVICE_MAX_WORK_GROUP_SIZE"):
            if work_items > most:
                yield Gap(
                    f"work-groups of {work_items}", f"its required size; the device's limit is {most}", True
                )
        for lanes in modes.get(ExecutionMode.SubgroupSize, ()):
            if lanes not in (device.numbers("CL_DEVICE_SUB_GROUP_SIZES_INTEL") or [lanes]):
                yield Gap(f"sub-groups of {lanes}", "its required size", True)
        pointers = map(self.contents.type_of, variables)
        size = sum(self._size(each.operands[1]) for each in pointers if each.opcode == op.TypePointer)
        for most in device.numbers("CL_DEVICE_LOCAL_MEM_SIZE")[:1]:
            if size > most:
                yield Gap(f"{size} bytes of local memory", f"its variables; the device has {most}", True)

    def _size(self, id: int) -> int:
        """In bytes, without padding, so never too much."""
        type = self.contents.definition(id)
        if type.opcode in (op.TypeInt, op.TypeFloat):
            return type.operands[0] // 8
        if type.opcode == op.TypeVector:
            return self._size(type.operands[0]) * (4 if type.operands[1] == 3 else type.operands[1])
        if type.opcode == op.TypeArray:
            return self._size(type.operands[0]) * (self.contents.constant(type.operands[1]) or 0)
        return sum(map(self._size, type.operands)) if type.opcode == op.TypeStruct else 0


def _says_more(gap: Gap, other: Gap) -> bool:
    """Whether whatever closes this gap closes the other too."""
    return gap.is_certain and set(gap.lacks.split(" or ")) < set(other.lacks.split(" or "))
