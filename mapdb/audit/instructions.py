"""What the tables do with each of the grammar's kernel instructions and builtin variables."""

import pandas as pd

from mapdb.generated import op
from mapdb.lookup.records import Entry
from mapdb.lookup.store import Store, entry_record
from mapdb.translate.extensions import READ_ON_USE
from mapdb.translate.to_llvm.handlers import HANDLERS

_STRUCTURAL_CLASSES = (
    "SELECT category FROM grammar_entry JOIN instruction ON entry_id = id WHERE NOT callable"
)
# The grammar leaves some vendors' types, constants and loops outside those classes.
_STRUCTURAL = f"""category IN ({_STRUCTURAL_CLASSES})
    OR kind = 'Op' AND (name GLOB 'OpType*' OR name GLOB 'OpConstant*' OR number = {op.LoopControlINTEL})"""
_COMPUTING_SETS = "SELECT name FROM grammar_kind JOIN instruction_set ON kind_id = id WHERE use = 'computing'"
GROUPS = ("Core", "OpenCL.std", "Builtin variables", "Khronos extensions", "Vendor extensions")
_USES = """
    SELECT kind, number, direction FROM rule_instructions JOIN mappings USING (rule_id)
    UNION SELECT kind, number, direction FROM bindings WHERE kind NOT NULL
    UNION SELECT value_kind, value_number, direction FROM correspondences
    WHERE key_kind = 'text' AND file IN ('data/llvm/instructions.yaml', 'data/llvm/intrinsics.yaml')
"""


def judge_instructions(store: Store) -> pd.DataFrame:
    """`name`, `group`, `status` and, for a gap, `why`. Types, control flow and the like are left out."""
    directions: dict[tuple[str, int], set[str]] = {}
    for kind, number, direction in store.rows(_USES):
        directions.setdefault((kind, number), set()).add(direction)
    capabilities = {row["name"]: entry_record(row) for row in store.entries("kind = 'Capability'")}
    kinds = f"kind IN ('Op', 'BuiltIn') OR kind IN ({_COMPUTING_SETS})"
    condition = f"({kinds}) AND NOT ({_STRUCTURAL})"
    for_kernels = set(store.texts("SELECT name FROM extension JOIN kernel_extension ON extension_id = id"))
    rows = []
    for entry in map(entry_record, store.entries(condition)):
        extensions = _kernel_extensions(entry, capabilities, for_kernels)
        if extensions is not None:
            status = _status(entry, directions.get((entry.kind, entry.number), set()))
            why = f"No row maps this part of {extensions[0] if extensions else 'core SPIR-V'}."
            rows.append((entry.name, _group(entry, extensions), status, why * (status == "missing")))
    return pd.DataFrame(rows, columns=["name", "group", "status", "why"])


def _kernel_extensions(
    entry: Entry, capabilities: dict[str, Entry], for_kernels: set[str]
) -> list[str] | None:
    """The extensions that let a kernel use it: none if it is in core, and None if no kernel can."""
    if entry.spirv_version and entry.name.startswith("Shader"):
        return None
    found = [_kernel_extensions(capabilities[name], capabilities, for_kernels) for name in entry.capabilities]
    usable = [each for each in found if each is not None]
    # A capability implies all of its own, and anything else needs just one.
    if len(usable) < (len(found) if entry.kind == "Capability" else bool(found)):
        return None
    enabling = min(usable, key=len, default=[])
    if (
        entry.spirv_version
        or entry.kind not in ("Op", "BuiltIn", "Capability")
        or (enabling and not entry.extensions)
    ):
        return enabling
    return [name for name in entry.extensions if name in for_kernels] or None


def _status(entry: Entry, directions: set[str]) -> str:
    if "both" in directions or len(directions) > 1:
        return "both_ways"
    if entry.kind == "Op" and (entry.number in HANDLERS or entry.number in READ_ON_USE):
        return "hooked"
    return "one_way" if directions else "missing"


def _group(entry: Entry, extensions: list[str]) -> str:
    if extensions:
        return GROUPS[3] if extensions[0].startswith(("SPV_KHR_", "SPV_EXT_")) else GROUPS[4]
    return dict(zip(("Op", "OpenCL.std", "BuiltIn"), GROUPS, strict=False)).get(entry.kind, GROUPS[4])
