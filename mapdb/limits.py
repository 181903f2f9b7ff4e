"""Limits on input, far above real use. Past one comes a `LimitError`."""

from typing import Final

from mapdb.errors import LimitError

MODULE_BYTES: Final = 512 << 20
# Types, constants, metadata written inline, mangled names and rule expressions.
NESTING: Final = 100
# A translation nests a little deeper than its input, by a global's pointer type or a constant's casts.
# The way to SPIR-V writes at most the first of these, and the way back takes it and adds its own.
WRITTEN_NESTING: Final = NESTING + 12
TRANSLATED_NESTING: Final = NESTING + 20
# Elements that one constant may be spelt out to, however it was abbreviated.
CONSTANT_ELEMENTS: Final = 1 << 24
# Characters that LLVM's text may spend on spelling out long constants once more.
REPEATED_TEXT: Final = 32 << 20
SYMBOL_LENGTH: Final = 1 << 16
TABLE_BYTES: Final = 4 << 20
# YAML nodes in one file, counting an alias each time that it is used.
TABLE_NODES: Final = 500_000
ROW_OVERLOADS: Final = 20_000
VENDOR_RULES: Final = 2_000


def check_module_size(size: int) -> None:
    if size > MODULE_BYTES:
        raise LimitError(f"the module is larger than {MODULE_BYTES >> 20} MiB")
