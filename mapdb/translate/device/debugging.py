"""Keeps only the source lines of debug information that a device is not known to read."""

from __future__ import annotations

from typing import Final

from mapdb.devices.contents import Contents
from mapdb.devices.device import Gap
from mapdb.generated import op
from mapdb.generated.debug_sets import FORMATS
from mapdb.llvm.module import Module as LlvmModule
from mapdb.spirv.module import Module, version_word
from mapdb.translate.options import Options

_NON_SEMANTIC: Final = "SPV_KHR_non_semantic_info"
# An OpenCL extension offers this format, and its lines are OpLine, which every device takes.
_PLAIN_FORMAT: Final = "ocl-100"
# The fields through which a compile unit or a subprogram leads to variables and types.
_DETAILS: Final = (
    "enums",
    "globals",
    "imports",
    "macros",
    "retainedNodes",
    "retainedTypes",
    "templateParams",
)


def _gap_in_format(options: Options) -> Gap | None:
    assert options.device is not None
    name = FORMATS[options.debug_format]
    if not name.startswith("NonSemantic."):
        return options.device.gap_in_declaring("instruction_set", name)
    if _NON_SEMANTIC in options.extensions:
        return None
    return options.device.gap_in_version(name, version_word(1, 6), (_NON_SEMANTIC,))


def choose_debug_format(module: LlvmModule, options: Options) -> None:
    """Values that only a debugger would see are forgotten too, since their types could need a capability."""
    assert options.device is not None
    gap = _gap_in_format(options)
    if gap is None:
        return
    asked = FORMATS[options.debug_format]
    options.debug_format = _PLAIN_FORMAT
    is_kept = _gap_in_format(options) is None
    outcome = f"gives way to {FORMATS[_PLAIN_FORMAT]}" if is_kept else "is left out"
    options.warn(f"{asked} {outcome}, since {options.device.name} does not state {gap.lacks}")
    if is_kept:
        return
    subprograms = [each.metadata["dbg"] for each in module.functions if "dbg" in each.metadata]
    for node in module.metadata["llvm.dbg.cu"] + subprograms:
        for field in _DETAILS:
            node.fields.pop(field, None)
    for variable in module.variables:
        variable.metadata.pop("dbg", None)
    for function in module.functions:
        for block in function.blocks:
            block.records = None


def drop_unreadable_instructions(spirv: Module, options: Options) -> None:
    """Those of the scopes, which the lines were written with."""
    if _gap_in_format(options) is None:
        return
    contents = Contents(spirv)
    imports = [each.result for each in contents.globals if each.opcode == op.ExtInstImport]
    gone = {each for each in imports if contents.text_of(each) == FORMATS[_PLAIN_FORMAT]}
    gone |= {
        each.result for each in spirv.instructions if each.opcode == op.ExtInst and each.operands[0] in gone
    }
    spirv.instructions = [
        each
        for each in spirv.instructions
        if (each.operands[0] if each.opcode == op.Name else each.result) not in gone
    ]
