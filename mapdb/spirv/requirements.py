"""Declares the fewest capabilities and extensions, and the lowest version, that serve a module."""

from __future__ import annotations

from typing import Final

from mapdb.errors import UnsupportedError
from mapdb.generated import op
from mapdb.generated.enums import Capability
from mapdb.generated.environment import PREFERRED_CAPABILITIES
from mapdb.spirv import grammar
from mapdb.spirv.grammar import NOT_IN_CORE, Entry
from mapdb.spirv.module import Instruction, Module, string_at, string_words, version_text, version_word
from mapdb.spirv.needs import Need, needs_of
from mapdb.spirv.operands import known_entry
from mapdb.spirv.places import place_of

_DECLARATIONS: Final = (op.Capability, op.Extension)


def declare_requirements(module: Module, max_version: int, extensions: frozenset[str]) -> None:
    """Adds to the module's OpCapability and OpExtension, and raises its version as far as it must.

    An extension stands in only for a version above the maximum.
    """
    plan = _Plan(module, max_version, extensions)
    declared = _declarations(module)
    for instruction in declared:
        if instruction.opcode == op.Capability:
            entry = _capability(instruction.operands[0])
            plan.needs.append(Need(f"Capability {entry.name}", instruction, (entry.number,), 0, ()))
        else:
            name = string_at(instruction.operands, 0)[0]
            plan.needs.append(Need("this module", instruction, (), NOT_IN_CORE, (name,)))
    plan.choose_capabilities()
    module.version = max(module.version, version_word(1, 0), plan.lowest_version())
    header = [Instruction(op.Capability, 0, 0, [number]) for number in sorted(plan.capabilities)]
    header += [
        Instruction(op.Extension, 0, 0, string_words(name)) for name in plan.extensions(module.version)
    ]
    module.instructions[: len(declared)] = header
    if module.list_interfaces is not None:
        module.list_interfaces(module.version)
        module.list_interfaces = None
    if module.version >= version_word(1, 6):
        _merge_equal_targets(module)


def _declarations(module: Module) -> list[Instruction]:
    for count, instruction in enumerate(module.instructions):
        if instruction.opcode not in _DECLARATIONS:
            return module.instructions[:count]
    return module.instructions[:]


def _capability(number: int) -> Entry:
    return known_entry(grammar.kind("Capability"), number)


def _with_implied(capability: Entry) -> list[Entry]:
    found = [capability]
    for number in capability.capabilities:
        found += _with_implied(_capability(number))
    return found


def _is_for_shaders(capability: Entry) -> bool:
    return Capability.Shader in [entry.number for entry in _with_implied(capability)]


class _Plan:
    __slots__ = ("allowed", "capabilities", "enabled", "max_version", "module", "needs")

    def __init__(self, module: Module, max_version: int, allowed: frozenset[str]) -> None:
        self.module = module
        self.max_version = max_version
        self.allowed = allowed
        self.needs = [need for need in needs_of(module) if not need.where_allowed or self.provides(need)]
        self.capabilities = {Capability.Kernel}
        # Those, and the ones that they imply.
        self.enabled = {Capability.Kernel}

    def choose_capabilities(self) -> None:
        needs = self.needs[:]
        for need in needs:
            if len(need.capabilities) == 1:
                self.declare(_capability(need.capabilities[0]), need)
        for need in needs:
            choices = [_capability(number) for number in need.capabilities]
            if choices and not any(choice.number in self.enabled for choice in choices):
                self.declare(min(choices, key=self.cost), need)
        if not any(need.instruction.opcode == op.EntryPoint for need in needs):
            self.capabilities.add(Capability.Linkage)

    def has(self, version: int, extensions: tuple[str, ...]) -> bool:
        return version <= self.max_version or not self.allowed.isdisjoint(extensions)

    def provides(self, need: Need) -> bool:
        choices = [_capability(number) for number in need.capabilities]
        enabled = not choices or any(self.has(choice.version, choice.extensions) for choice in choices)
        return enabled and self.has(need.version, need.extensions)

    def cost(self, capability: Entry) -> tuple[bool, bool, bool]:
        available = self.has(capability.version, capability.extensions)
        return _is_for_shaders(capability), capability.number not in PREFERRED_CAPABILITIES, not available

    def declare(self, capability: Entry, need: Need) -> None:
        self.capabilities.add(capability.number)
        for entry in _with_implied(capability):
            # Drivers know what core capabilities imply, but not always what an extension's do.
            if capability.version == NOT_IN_CORE:
                self.capabilities.add(entry.number)
            if entry.number not in self.enabled:
                self.enabled.add(entry.number)
                self.needs.append(Need(need.what, need.instruction, (), entry.version, entry.extensions))

    def lowest_version(self) -> int:
        lowest = 0
        for need in self.needs:
            if need.version <= self.max_version:
                lowest = max(lowest, need.version)
            # What only an extension's capability enables has no version or extension of its own.
            elif self.allowed.isdisjoint(need.extensions) and (
                need.extensions or need.version != NOT_IN_CORE
            ):
                raise UnsupportedError(self.remedy(need), place_of(self.module, need.instruction))
        return lowest

    def remedy(self, need: Need) -> str:
        for_kernels = [name for name in need.extensions if name in grammar.current().kernel_extensions()]
        if need.version == NOT_IN_CORE:
            name = (for_kernels or list(need.extensions))[0]
            return f"{need.what} needs the extension {name}; add --spirv-ext=+{name}"
        version = version_text(need.version)
        cause = f"{need.what} needs SPIR-V {version}, above the maximum of {version_text(self.max_version)}"
        otherwise = f" or add --spirv-ext=+{for_kernels[0]}" if for_kernels else ""
        return f"{cause}; use --spirv-max-version={version}{otherwise}"

    def extensions(self, version: int) -> list[str]:
        used: set[str] = set()
        for need in sorted(self.needs, key=lambda need: len(need.extensions)):
            if need.version > version and need.extensions and used.isdisjoint(need.extensions):
                used.add(next(name for name in need.extensions if name in self.allowed))
        return sorted({self.as_asked(name) for name in used})

    def as_asked(self, extension: str) -> str:
        """An extension goes by another of its names where the user allowed it by that one."""
        others = grammar.current().names_of(extension)[1:]
        return next((name for name in others if name in self.allowed), extension)


def _merge_equal_targets(module: Module) -> None:
    """From 1.6, a conditional branch must have two different targets."""
    instructions = module.instructions
    for index, branch in enumerate(instructions):
        if branch.opcode == op.BranchConditional and branch.operands[1] == branch.operands[2]:
            instructions[index] = Instruction(op.Branch, 0, 0, branch.operands[1:2])
            if instructions[index - 1].opcode == op.SelectionMerge:
                instructions[index - 1] = Instruction(op.Nop, 0, 0, [])
