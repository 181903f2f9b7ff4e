"""Reads SPIR-V of either form, and says what a file is when it is something else."""

from __future__ import annotations

from typing import Final

from mapdb import limits
from mapdb.errors import InputError, LimitError, UnsupportedError
from mapdb.generated import op
from mapdb.generated.enums import Capability, ExecutionModel
from mapdb.spirv import grammar
from mapdb.spirv.binary import is_binary, read_binary
from mapdb.spirv.module import Module, string_at, version_text

_BITCODE: Final = (b"BC\xc0\xde", b"\xde\xc0\x17\x0b")
_NOT_REVERSE: Final = "this is LLVM IR, not SPIR-V; to translate it, leave out -r, -to-text and -to-binary"
_MISTAKES: Final = (
    (r"^(; ModuleID|source_filename|target (triple|datalayout)|define |declare )", _NOT_REVERSE),
    (
        r"\b(__)?kernel\s+void\b|^#\s*(include|pragma)",
        "this is source code; compile it with clang -c -emit-llvm",
    ),
)


def read_spirv(data: bytes | str) -> Module:
    """A checked module, from a binary, from llvm-spirv's text, or from SPIRV-Tools' assembly."""
    if len(data) > limits.MODULE_BYTES:
        raise LimitError(f"it is larger than the limit of {limits.MODULE_BYTES >> 20} MiB")
    if isinstance(data, bytes) and is_binary(data):
        return read_binary(data)
    from mapdb.spirv.text import decoded, is_text, read_text

    if is_text(data):
        return read_text(data)
    from mapdb.spirv.assembly.parsing import is_assembly, read_assembly

    text = decoded(data)
    if is_assembly(text):
        return read_assembly(text)
    raise InputError(_what_it_is(data))


def _what_it_is(data: bytes | str) -> str:
    import re

    if isinstance(data, bytes) and data.startswith(_BITCODE):
        return _NOT_REVERSE
    if not data.strip():
        return "the file is empty"
    start = data[:16384] if isinstance(data, str) else data[:16384].decode("utf-8-sig", "replace")
    for pattern, verdict in _MISTAKES:
        if re.search(pattern, start, re.MULTILINE):
            return verdict
    return "this is not SPIR-V: it does not begin with the magic number"


def check_acceptable(module: Module, max_version: int, extensions: frozenset[str] | None) -> None:
    """Refuses shaders, and modules that use more than the user allows. None allows any extension."""
    if module.version > max_version:
        found, most = version_text(module.version), version_text(max_version)
        raise UnsupportedError(
            f"it is SPIR-V {found}, above the maximum of {most}; use --spirv-max-version={found}"
        )
    capabilities: set[int] = set()
    for instruction in module.instructions:
        opcode, words = instruction.opcode, instruction.operands
        if opcode == op.Function:
            break
        if opcode == op.Capability:
            capabilities.add(words[0])
        elif opcode == op.EntryPoint and words[0] != ExecutionModel.Kernel:
            stage = grammar.kind("ExecutionModel").name_of(words[0])
            raise _shader(f"{string_at(words, 2)[0]!r} is a {stage} entry point")
        elif opcode == op.Extension and extensions is not None:
            name = string_at(words, 0)[0]
            if extensions.isdisjoint(grammar.current().names_of(name)):
                raise UnsupportedError(f"it uses the extension {name}; add --spirv-ext=+{name}")
    if Capability.Shader in capabilities and Capability.Kernel not in capabilities:
        raise _shader("it declares the Shader capability and not Kernel")


def _shader(evidence: str) -> UnsupportedError:
    return UnsupportedError(
        f"this is a Vulkan or OpenGL shader ({evidence}); mapdb translates OpenCL kernels"
    )
