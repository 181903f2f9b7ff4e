"""How one age of LLVM spells things. The rows are in `data/dialects.yaml`."""

from typing import Final

# The version in llvmlite, whose spelling the module model holds.
BUILT_IN_LLVM: Final = 22


class Dialect:
    """A handle is spelt as a "struct" pointer, an opaque "pointer" or a "target" type."""

    __slots__ = ("llvm", "name", "opencl_handles", "spv_ir_handles", "typed_pointers")

    def __init__(
        self, name: str, llvm: int, typed_pointers: bool, opencl_handles: str, spv_ir_handles: str
    ) -> None:
        self.name = name
        # The major version of LLVM whose syntax is printed.
        self.llvm = llvm
        self.typed_pointers = typed_pointers
        self.opencl_handles = opencl_handles
        self.spv_ir_handles = spv_ir_handles
