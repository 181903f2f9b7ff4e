"""Finds the chains from an OpenCL builtin to a vendor's intrinsic that a term is a link of."""

import re
from collections.abc import Iterable
from typing import Any

from mapdb.lookup.records import Lowering
from mapdb.lookup.store import AMONG, Store, listed, split

# What an overloaded intrinsic's name ends with.
_TYPE_SUFFIXES = re.compile(r"(\.(v\d+)?[ifp]\d+\w*)+$")


def lowerings_named(store: Store, name: str) -> list[Lowering]:
    """By the vendor's builtin, or by an intrinsic: `llvm.genx.GenISA.ldptr`, or any end of that name."""
    intrinsic = _TYPE_SUFFIXES.sub("", name)
    links = "kind = 'intrinsic' AND (name GLOB ? OR name GLOB '*.' || ?)"
    condition = f"builtin GLOB ? OR id IN (SELECT lowering_id FROM lowering_links WHERE {links})"
    return _lowerings(store, condition, name, intrinsic, intrinsic)


def lowerings_of(store: Store, builtin: str, instructions: Iterable[str]) -> list[Lowering]:
    """By an OpenCL builtin that the vendor's implements, or by an instruction."""
    links = f"kind = 'opencl' AND name GLOB ? OR kind = 'spirv' AND name {AMONG}"
    condition = f"id IN (SELECT lowering_id FROM lowering_links WHERE {links})"
    return _lowerings(store, condition, builtin, listed(instructions))


def _lowerings(store: Store, condition: str, *values: object) -> list[Lowering]:
    lists = ("opencl_builtins", "spirv_instructions", "intrinsics")
    found = []
    for row in store.rows(f"SELECT * FROM lowerings WHERE {condition} ORDER BY id", *values):
        columns: dict[str, Any] = dict(row) | {name: tuple(dict.fromkeys(split(row[name]))) for name in lists}
        del columns["id"]
        columns["override"] = bool(row["override"])
        found.append(Lowering(**columns))
    return found
