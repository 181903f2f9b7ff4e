"""Every extension with its status, for the page."""

from dataclasses import dataclass

from mapdb.lookup.extensions import OF_FEATURE
from mapdb.lookup.store import Store


@dataclass(frozen=True, slots=True)
class Listed:
    name: str
    status: str
    about: str


def opencl_extensions(store: Store) -> list[Listed]:
    found = []
    for feature in store.rows("SELECT * FROM opencl_features ORDER BY name GLOB '__*', name"):
        name = feature["name"]
        mapped = _symbols(store, OF_FEATURE, name)
        kept = store.rows("SELECT 1 FROM kept_imports WHERE opencl_extension = ?", name)
        unmapped = "no builtins; allows SPIR-V" if feature["allows"] else "no row"
        status = f"{mapped:,} overloads mapped" if mapped else "stays an import" if kept else unmapped
        found.append(Listed(name, status, feature["about"]))
    return found


def spirv_extensions(store: Store) -> list[Listed]:
    found = []
    for extension in store.rows("SELECT * FROM kernel_extensions ORDER BY name"):
        name = extension["name"]
        mapped = _symbols(store, "id IN (SELECT overload_id FROM overload_needs WHERE need = ?1)", name)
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


def _symbols(store: Store, condition: str, name: str) -> int:
    sql = f"SELECT count(DISTINCT symbol) FROM overloads WHERE direction != 'reverse' AND ({condition})"
    return int(store.rows(sql, name)[0][0])
