"""Converts attributes between LLVM 22's spelling, which the model holds, and that of earlier versions."""

from __future__ import annotations

from typing import Final

from mapdb.generated.syntax import ATTRIBUTE_SINCE
from mapdb.llvm.values import Attributes

# Before LLVM 16, `memory` was an attribute for the kind of access and another for the places accessed.
_ACCESSES: Final = {"readnone": "none", "readonly": "read", "writeonly": "write"}
_PLACES: Final = {
    "argmemonly": ["argmem"],
    "inaccessiblememonly": ["inaccessiblemem"],
    "inaccessiblemem_or_argmemonly": ["argmem", "inaccessiblemem"],
}


def upgrade_parameter_attributes(attributes: Attributes) -> Attributes:
    if "nocapture" not in attributes:
        return attributes
    return {**{name: value for name, value in attributes.items() if name != "nocapture"}, "captures": "none"}


def upgrade_function_attributes(attributes: Attributes) -> Attributes:
    kept = {
        name: value for name, value in attributes.items() if name not in _ACCESSES and name not in _PLACES
    }
    if len(kept) == len(attributes):
        return attributes
    accesses = [access for name, access in _ACCESSES.items() if name in attributes]
    access = "readwrite" if not accesses else accesses[0] if len(accesses) == 1 else "none"
    places = [place for name, listed in _PLACES.items() if name in attributes for place in listed]
    limited = places and access != "none"
    kept["memory"] = ", ".join([f"{place}: {access}" for place in places]) if limited else access
    return kept


def downgrade_attributes(attributes: Attributes, llvm: int) -> Attributes:
    """What that version cannot say is a promise about the code, and can be left out."""
    kept: Attributes = {}
    for name, value in attributes.items():
        if name == "memory" and isinstance(value, str):
            kept.update(_downgrade_memory(value, llvm))
        elif ATTRIBUTE_SINCE.get(name, 0) <= llvm:
            kept[name] = "" if name == "uwtable" and llvm < 15 else value
        elif name == "captures" and value == "none":
            kept["nocapture"] = ""
    return kept


def _downgrade_memory(effects: str, llvm: int) -> Attributes:
    # The place "" is all that is not named.
    accesses: dict[str, str] = {}
    for effect in effects.split(", "):
        place, _, access = effect.rpartition(": ")
        accesses[place] = access
    known = all(place in ("", "argmem", "inaccessiblemem") for place in accesses)
    if llvm >= 22 or (llvm >= 16 and known):
        return {"memory": effects}
    kinds = {access for access in accesses.values() if access != "none"}
    overall = "none" if not kinds else kinds.pop() if len(kinds) == 1 else "readwrite"
    if llvm >= 16:
        return {"memory": overall}
    places = [place for place, access in accesses.items() if access != "none"]
    names = [name for name, listed in _PLACES.items() if listed == sorted(places)]
    names += [name for name, access in _ACCESSES.items() if access == overall]
    return dict.fromkeys(names, "")
