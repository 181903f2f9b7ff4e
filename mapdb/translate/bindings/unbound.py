"""Warns of an attribute or attachment that has no binding, and is not known to be the compiler's own."""

from __future__ import annotations

from mapdb.generated.attributes import DEFAULT_SETTINGS, PASSED_OVER_ATTRIBUTES, RESTRICTING_ATTRIBUTES
from mapdb.generated.metadata import PASSED_OVER_METADATA, TRANSLATED_METADATA
from mapdb.llvm.values import Attributes
from mapdb.translate.bindings.attributes import attribute_name
from mapdb.translate.bindings.availability import label
from mapdb.translate.bindings.forward import Binder


def report_attributes(binder: Binder, sites: tuple[str, ...], attributes: Attributes) -> None:
    """Most of LLVM's own attributes, which have no quotes, are the optimiser's promises to itself."""
    for spelling, value in attributes.items():
        if spelling in RESTRICTING_ATTRIBUTES:
            binder.options.warn(f"{label(sites[0], spelling)} is not translated")
        elif spelling.startswith('"') and value not in DEFAULT_SETTINGS:
            name = spelling[1:-1]
            if not (binder.binds(sites, attribute_name(spelling)) or _is_among(name, PASSED_OVER_ATTRIBUTES)):
                binder.options.warn(f"{label(sites[0], name)} is not translated")


def report_metadata(binder: Binder, sites: tuple[str, ...], name: str) -> None:
    if not (
        name in TRANSLATED_METADATA or binder.binds(sites, name) or _is_among(name, PASSED_OVER_METADATA)
    ):
        binder.options.warn(f"{label(sites[0], name)} is not translated")


def _is_among(name: str, names: frozenset[str]) -> bool:
    """A name that ends in * stands for all that begin like it."""
    return name in names or any(each.endswith("*") and name.startswith(each[:-1]) for each in names)
