"""One dialect's view of `data/mangling.yaml`."""

from __future__ import annotations

from typing import Final

from mapdb.generated.mangling import CODES


class Codes:
    __slots__ = ("names", "scalars", "syntax")

    def __init__(self, rules: dict[str, dict[str, dict[str, str]]], dialect: str) -> None:
        own = rules.get(dialect, {})
        merged = {category: codes | own.get(category, {}) for category, codes in rules[""].items()}
        self.syntax: dict[str, str] = merged["syntax"]
        self.scalars: dict[str, str] = merged["scalars"]
        self.names: dict[str, str] = merged["names"]
        for image, code in merged["images"].items():
            self.names[image] = code
            for access, suffix in merged["access"].items():
                self.names[f"{access} {image}"] = code + suffix


_by_dialect: Final = {dialect: Codes(CODES, dialect) for dialect in CODES}
COMMON: Final = _by_dialect[""]

# Read backwards, for all dialects at once. Where several types share a code, the first (an image
# with no access qualifier) stands for them all.
NAMES_BACK: Final = {
    code: name for codes in _by_dialect.values() for name, code in reversed(codes.names.items())
}
SCALARS_BACK: Final = {code: name.partition(" as ")[0] for name, code in COMMON.scalars.items()}


def codes_of(dialect: str) -> Codes:
    return _by_dialect.get(dialect, COMMON)
