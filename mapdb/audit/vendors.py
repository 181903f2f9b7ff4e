"""How much of its own builtins, and of OpenCL's for images, each vendor's rows lower."""

from collections import defaultdict
from fnmatch import fnmatchcase
from sqlite3 import Row

import pandas as pd

from mapdb.audit.report import Section, some
from mapdb.lookup.store import Store, split

STATUSES = ["lowered", "partly", "kept", "missing"]
GROUPS = {
    "vendor": "Its own builtins",
    "opencl": "Khronos's builtins for images",
    "extension": "Other extensions' builtins for images",
}
_IMAGE_BUILTINS = """
    SELECT overloads.name,
        iif(max(coalesce(opencl_extension, '') NOT GLOB 'cl_*' OR opencl_extension GLOB 'cl_khr_*'),
            'opencl', 'extension') AS kind
    FROM parameters JOIN image_type ON type GLOB '* ' || image_type.name
    JOIN overloads ON overloads.id = overload_id GROUP BY overloads.name ORDER BY kind DESC"""


def vendors_section(store: Store, only: str) -> Section:
    """A `status` for each builtin of each vendor, and for each of OpenCL's that takes an image."""
    kinds: dict[str, str] = dict(map(tuple, store.rows(_IMAGE_BUILTINS)))
    rules: dict[tuple[str, str, str], list[Row]] = defaultdict(list)
    # A rule that overrides on every platform and in both modes leaves nothing of the others.
    everywhere = "override AND coalesce(mode, from_platform, before_platform) IS NULL"
    replaced = f"SELECT vendor, builtin FROM lowerings WHERE {everywhere}"
    for rule in store.rows(
        f"SELECT * FROM lowerings WHERE override OR (vendor, builtin) NOT IN ({replaced})"
    ):
        rules[rule["vendor"], "vendor", rule["builtin"]].append(rule)
        for name in split(rule["opencl_builtins"]):
            rules[rule["vendor"], kinds.get(name, "opencl"), name].append(rule)
    for vendor in store.texts("SELECT name FROM vendor"):
        for name, kind in kinds.items():
            rules.setdefault((vendor, kind, name), [])
    rows = [(*key, _status(own)) for key, own in rules.items() if fnmatchcase(key[2], only)]
    frame = pd.DataFrame(rows, columns=["vendor", "kind", "name", "status"])
    return Section("vendors", frame, {"Vendors' compilers, for `mapdb lower`": _summary(frame)})


def _status(rules: list[Row]) -> str:
    lowered = sum(rule["tree"] is not None for rule in rules)
    if not lowered:
        return "kept" if rules else "missing"
    return "lowered" if lowered == len(rules) else "partly"


def _summary(frame: pd.DataFrame) -> pd.DataFrame:
    return pd.DataFrame(
        {
            "vendor": group.vendor.iloc[0],
            "group": GROUPS[group.kind.iloc[0]],
            "total": len(group),
            **{status: int((group.status == status).sum()) for status in STATUSES},
            "no row for": some(group.name[group.status == "missing"], 1),
        }
        for _, group in frame.groupby(["vendor", "kind"], sort=False)
    )
