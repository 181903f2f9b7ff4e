"""The layouts of the debug instruction sets, and what one translation may write."""

from __future__ import annotations

from typing import Final

from mapdb.generated.debug_rows import LAYOUTS, Layout
from mapdb.generated.debug_sets import (
    BORROWED_INSTRUCTIONS,
    FORMATS,
    LLVM_SPIRV_INSTRUCTIONS,
    LLVM_SPIRV_SETS,
)
from mapdb.translate.options import Options

LEGACY: Final = FORMATS["legacy"]
SET_100: Final = FORMATS["nonsemantic-shader-100"]
SET_200: Final = FORMATS["nonsemantic-shader-200"]
MODULE_EXTENSION: Final = "SPV_INTEL_debug_module"

_layouts: Final[dict[str, dict[str, Layout]]] = {}
_llvm_spirv_layouts: Final[dict[str, dict[str, Layout]]] = {}


def layouts_of(name: str) -> dict[str, Layout]:
    if name not in _layouts:
        base, own = LAYOUTS[name]
        _layouts[name] = (layouts_of(base) if base else {}) | own
    return _layouts[name]


def llvm_spirv_layouts(name: str) -> dict[str, Layout]:
    """The set as llvm-spirv lays it out."""
    if name not in _llvm_spirv_layouts:
        theirs = layouts_of(LLVM_SPIRV_SETS.get(name, name))
        differing = {each: theirs[each] for each in theirs.keys() & LLVM_SPIRV_INSTRUCTIONS}
        _llvm_spirv_layouts[name] = layouts_of(name) | differing
    return _llvm_spirv_layouts[name]


def known_set(imported: str) -> str:
    """The set whose layouts serve for an import, or "". A later version of set 100 only adds to it."""
    if imported in LAYOUTS:
        return imported
    return SET_100 if imported.startswith(SET_100.removesuffix("100")) else ""


def is_non_semantic(name: str) -> bool:
    return name.startswith("NonSemantic.")


class Format:
    """What --spirv-debug-info-version and its companions ask for."""

    def __init__(self, options: Options) -> None:
        self.name = options.debug_format
        self.set = FORMATS[self.name]
        self.non_semantic = is_non_semantic(self.set)
        self.has_extras = self.set == SET_200
        self.has_extra_operations = self.has_extras or options.extra_debug_operations
        self.allows_modules = MODULE_EXTENSION in options.named_extensions and not self.non_semantic
        # Whether to write llvm-spirv's forms, although spirv-val rejects many of them.
        self.exact = options.exact_debug_info or self.set == LEGACY

    def takes_global_expressions(self) -> bool:
        """Whether an expression may stand for a global variable's memory."""
        return self.exact and self.non_semantic

    def set_of(self, instruction: str) -> str:
        borrows = self.has_extras and not self.exact and instruction in BORROWED_INSTRUCTIONS
        return SET_100 if borrows else self.set

    def layout(self, instruction: str) -> Layout | None:
        name = self.set_of(instruction)
        return (llvm_spirv_layouts(name) if self.exact else layouts_of(name)).get(instruction)

    def has_operand(self, instruction: str, operand: str) -> bool:
        layout = self.layout(instruction)
        return layout is not None and any(name == operand for name, _, _ in layout[1])
