"""Reports what a global or a call says to a driver or linker, and SPIR-V does not carry."""

from __future__ import annotations

from mapdb.errors import UnsupportedError
from mapdb.generated.attributes import DEFAULT_SETTINGS, IGNORED_ATTRIBUTES, REFUSED_ATTRIBUTES
from mapdb.generated.metadata import IGNORED_ATTACHMENTS
from mapdb.llvm.module import Global, Module
from mapdb.llvm.values import Attributes
from mapdb.translate.options import Options
from mapdb.translate.to_spirv.metadata import strings_in


def report_attributes(options: Options, attributes: Attributes) -> None:
    for key, value in attributes.items():
        if key.startswith('"'):
            name = key[1:-1]
            if name in REFUSED_ATTRIBUTES:
                raise UnsupportedError(
                    f"the attribute {key} sets {REFUSED_ATTRIBUTES[name]}, and is not translated"
                )
            if name in IGNORED_ATTRIBUTES and value not in DEFAULT_SETTINGS:
                options.warn(f"the attribute {key} is not translated")


def report_properties(options: Options, member: Global) -> None:
    if member.section:
        options.warn(f'the section "{member.section}" is left out: SPIR-V has no sections')
    if member.linkage == "extern_weak":
        options.warn(f"@{member.name} must be defined when linking: SPIR-V has no weak imports")
    for name in member.metadata:
        if name in IGNORED_ATTACHMENTS:
            options.warn(f"the attachment !{name} is not translated")


def report_debug_information(module: Module, options: Options) -> None:
    if module.metadata.get("llvm.dbg.cu"):
        options.warn("debug information other than source lines is left out")
    elif any(
        "Debug Info Version" in strings_in(flag) for flag in module.metadata.get("llvm.module.flags", [])
    ):
        # LLVM strips what it finds faulty, and leaves only this flag.
        options.warn("the debug information is invalid or was stripped, so no source lines are kept")
