"""Every extension with its status, for the page."""

from dataclasses import dataclass

import pandas as pd

from mapdb.lookup.extensions import OF_FEATURE
from mapdb.lookup.store import Store


@dataclass(frozen=True, slots=True)
class Listed:
    name: str
    status: str
    about: str


def opencl_extensions(store: Store, coverage: pd.DataFrame) -> list[Listed]:
    """`coverage` is the audit's, which knows the builtins that clang declares and no row maps."""
    declared = coverage[coverage.by == "extension"].set_index("group")
    found = []
    for feature in store.rows("SELECT * FROM opencl_features ORDER BY name GLOB '__*', name"):
        name = feature["name"]
        counts = {
            "overloads mapped": _overloads(store, OF_FEATURE, name),
            "stay imports": declared["import"].get(name, 0),
            "missing": declared["missing"].get(name, 0),
        }
        parts = [f"{count:,} {what}" for what, count in counts.items() if count]
        without_builtins = (
            "allows SPIR-V that no builtin becomes" if feature["allows"] else "no builtins in the tables"
        )
        found.append(Listed(name, ", ".join(parts) or without_builtins, feature["about"]))
    return found


def spirv_extensions(store: Store) -> list[Listed]:
    found = []
    for extension in store.rows("SELECT * FROM kernel_extensions ORDER BY name"):
        name = extension["name"]
        mapped = _overloads(store, "id IN (SELECT overload_id FROM overload_needs WHERE need = ?1)", name)
        counts = {
            "overload": mapped,
            "LLVM binding": len(store.bindings("extension = ?", name)),
            "instruction": len(
                store.rows("SELECT 1 FROM extension_entries WHERE extension = ? AND kind = 'Op'", name)
            ),
        }
        parts = [f"{count:,} {what}{'s' if count > 1 else ''}" for what, count in counts.items() if count]
        found.append(
            Listed(name, f"translated: {', '.join(parts)}" if parts else "translated", extension["about"])
        )
    return found


def _overloads(store: Store, condition: str, name: str) -> int:
    counted = "direction != 'reverse' AND pointer_width IS NOT 32"
    sql = f"SELECT count(*) FROM overloads WHERE {counted} AND ({condition})"
    return int(store.rows(sql, name)[0][0])
