"""How one age of LLVM spells things. The rows are in `data/dialects.yaml`."""

from typing import Final

from mapdb.generated.dialects import Dialect as Dialect

# The version in llvmlite, whose spelling the module model holds.
BUILT_IN_LLVM: Final = 22
