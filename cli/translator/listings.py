"""Listings about a SPIR-V module, laid out as scripts written for llvm-spirv expect."""

from __future__ import annotations

from mapdb.generated import op
from mapdb.spirv import grammar
from mapdb.spirv.module import Module, string_at, version_text
from mapdb.spirv.specialisation import size_of, specialisation_types


def spec_constants(module: Module) -> str:
    types = specialisation_types(module)
    lines = [f"Number of scalar specialization constants in the module = {len(types)}"]
    for spec_id, type in types.items():
        lines.append(f"Spec const id = {spec_id}, size in bytes = {size_of(type)}, type = {type}")
    return "\n".join(lines) + "\n"


def report(module: Module) -> str:
    def operands_of(opcode: int) -> list[list[int]]:
        return [instruction.operands for instruction in module.instructions if instruction.opcode == opcode]

    addressing, memory = operands_of(op.MemoryModel)[0]
    capabilities = [grammar.kind("Capability").name_of(words[0]) for words in operands_of(op.Capability)]
    extensions = [string_at(words, 0)[0] for words in operands_of(op.Extension)]
    sets = [string_at(words, 0)[0] for words in operands_of(op.ExtInstImport)]
    lines = [
        "SPIR-V module report:",
        f" Version: {version_text(module.version)}",
        f" Memory model: {grammar.kind('MemoryModel').name_of(memory)}",
        f" Addressing model: {grammar.kind('AddressingModel').name_of(addressing)}",
        *_counted("capabilities", "Capability", capabilities),
        *_counted("extensions", "Extension", extensions),
        *_counted("extended instruction sets", "Extended Instruction Set", sets),
    ]
    return "\n".join(lines) + "\n"


def _counted(plural: str, label: str, names: list[str]) -> list[str]:
    return [f" Number of {plural}: {len(names)}", *[f"  {label}: {name}" for name in names]]
