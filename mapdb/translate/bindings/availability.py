"""Whether the options allow what a binding gives, and what happens where they do not."""

from __future__ import annotations

from typing import Final

from mapdb.errors import UnsupportedError
from mapdb.generated import op
from mapdb.spirv import grammar
from mapdb.spirv.module import version_text
from mapdb.spirv.operands import known_entry
from mapdb.translate.bindings.operands import Enumerant, operand_kind, takes_ids
from mapdb.translate.bindings.table import Binding
from mapdb.translate.options import Options

# The instruction that holds an enumerant of each kind if that has ids. It needs a version of its own.
_CARRIERS_OF_IDS: Final = {"Decoration": op.DecorateId, "ExecutionMode": op.ExecutionModeId}


def extensions_of(entry: grammar.Entry) -> list[str]:
    """Any one of them provides the entry. Some entries name only a capability, which names them."""
    if entry.extensions or entry.version != grammar.NOT_IN_CORE:
        return list(entry.extensions)
    capabilities = grammar.kind("Capability")
    return [name for number in entry.capabilities for name in known_entry(capabilities, number).extensions]


def missing_flag(options: Options, enumerant: Enumerant, extension: str = "") -> str:
    """The flag that would allow the enumerant, or "" if it is allowed.

    `extension` is that of the binding's file. It counts where the grammar names none.
    """
    entry = known_entry(grammar.kind(enumerant.kind), enumerant.number)
    entries = [entry]
    if enumerant.kind in _CARRIERS_OF_IDS and takes_ids(enumerant):
        entries.append(known_entry(grammar.instructions(), _CARRIERS_OF_IDS[enumerant.kind]))
    for position, operand in enumerate(enumerant.operands):
        kind = grammar.kind(operand_kind(entry, position))
        named = kind.entry(operand) if kind.category == "ValueEnum" and isinstance(operand, int) else None
        if named is not None:
            entries.append(named)
    for each in entries:
        providers = extensions_of(each)
        if each.version > options.max_version and options.extensions.isdisjoint(providers):
            if each.version != grammar.NOT_IN_CORE:
                return f"--spirv-max-version={version_text(each.version)}"
            if providers:
                for_kernels = options.grammar.kernel_extensions()
                known = [name for name in providers if name == extension or name in for_kernels]
                return f"--spirv-ext=+{(known or providers)[0]}"
        if providers:
            extension = ""
    return f"--spirv-ext=+{extension}" if extension and extension not in options.extensions else ""


def leave_out(options: Options, binding: Binding, flag: str) -> None:
    if not binding.is_hint:
        raise UnsupportedError(f"{label(binding.site, binding.name)} needs {flag}")
    if not binding.quiet:
        options.warn(f"{label(binding.site, binding.name)} is left out; {flag} keeps it")


def label(site: str, name: str) -> str:
    """Names an LLVM form in a message."""
    if site.endswith("attribute"):
        return f'the attribute "{name}"'
    if site.endswith("annotation"):
        return f"the annotation {name}"
    if site == "loop_metadata":
        return f"the loop property {name}"
    return name if site == "intrinsic" else f"the attachment !{name}"
