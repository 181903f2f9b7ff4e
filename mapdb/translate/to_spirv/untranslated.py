"""Reports what a global or a call says to a driver or linker, and SPIR-V does not carry."""

from __future__ import annotations

from mapdb.errors import UnsupportedError
from mapdb.generated.attributes import DEFAULT_SETTINGS, IGNORED_ATTRIBUTES, REFUSED_ATTRIBUTES
from mapdb.generated.metadata import IGNORED_ATTACHMENTS
from mapdb.llvm.module import Global
from mapdb.llvm.values import Attributes
from mapdb.translate.options import Options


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
