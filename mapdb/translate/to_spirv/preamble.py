"""What a module says of itself: its memory model, source language, extensions and capabilities."""

from __future__ import annotations

from typing import Final

from mapdb.errors import InputError
from mapdb.generated import op
from mapdb.generated.enums import AddressingModel, MemoryModel, SourceLanguage
from mapdb.generated.metadata import EXTENSION_CAPABILITIES
from mapdb.llvm.module import Module
from mapdb.spirv.module import Instruction, string_words
from mapdb.translate.bindings.lists import listed_entry
from mapdb.translate.to_spirv.metadata import numbers_in, strings_in
from mapdb.translate.to_spirv.sections import Sections

# OpenCL 2.1 brought no new OpenCL C, only OpenCL C++.
_OPENCL_CPP: Final = 201000


def write_preamble(sections: Sections, module: Module) -> None:
    sections.memory_model.append(Instruction(op.MemoryModel, 0, 0, _memory_model(module)))
    capabilities = [
        listed_entry("Capability", node.operands).number
        for node in module.metadata.get("spirv.Capability", [])
    ]
    for name in _names(module, ["spirv.SourceExtension", "opencl.used.extensions"]):
        sections.sources.append(Instruction(op.SourceExtension, 0, 0, string_words(name)))
        if name in EXTENSION_CAPABILITIES:
            capabilities.append(EXTENSION_CAPABILITIES[name])
    sections.sources.append(Instruction(op.Source, 0, 0, _source(module)))
    for capability in sorted(set(capabilities)):
        sections.capabilities.append(Instruction(op.Capability, 0, 0, [capability]))
    for name in _names(module, ["spirv.Extension"]):
        sections.require_extension(name, "!spirv.Extension")
        sections.extensions.append(Instruction(op.Extension, 0, 0, string_words(name)))


def _names(module: Module, lists: list[str]) -> list[str]:
    return sorted(
        {text for name in lists for node in module.metadata.get(name, []) for text in strings_in(node)}
    )


def _pairs(module: Module, name: str) -> list[list[int]]:
    pairs = [numbers_in(node)[:2] for node in module.metadata.get(name, [])]
    if any(len(pair) < 2 or max(pair) >> 32 for pair in pairs):
        raise InputError(f"each entry of !{name} must hold two 32-bit numbers")
    return pairs


def _memory_model(module: Module) -> list[int]:
    addressing = AddressingModel.Physical64 if module.pointer_width() == 64 else AddressingModel.Physical32
    stated = _pairs(module, "spirv.MemoryModel")
    return [addressing, stated[0][1] if stated else MemoryModel.OpenCL]


def _source(module: Module) -> list[int]:
    stated = _pairs(module, "spirv.Source")
    if stated:
        return stated[0]
    version = _version(module, "opencl.cxx.version")
    if version:
        return [SourceLanguage.CPP_for_OpenCL, version]
    version = _version(module, "opencl.ocl.version")
    if not version:
        return [SourceLanguage.Unknown, 0]
    return [SourceLanguage.OpenCL_CPP if version == _OPENCL_CPP else SourceLanguage.OpenCL_C, version]


def _version(module: Module, name: str) -> int:
    """A linked module lists the version of each of its parts."""
    return max([0] + [(pair[0] * 100 + pair[1]) * 1000 & 0xFFFFFFFF for pair in _pairs(module, name)])
