"""One dialect's view of `data/mangling.yaml`."""

from __future__ import annotations

from typing import Final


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

    def source_name(self, name: str) -> str:
        """How a named type stands in a mangled name. A pipe's access qualifier does not."""
        return self.names.get(name) or self.names.get(name.rpartition(" ")[2], name)


_by_dialect: Final[dict[str, Codes]] = {}


def codes_by_dialect() -> dict[str, Codes]:
    """Read on first use: the generator mangles with the codes in its database, and may have written none."""
    if not _by_dialect:
        from mapdb.generated.mangling import CODES

        _by_dialect.update({dialect: Codes(CODES, dialect) for dialect in CODES})
    return _by_dialect


def codes_of(dialect: str) -> Codes:
    known = _by_dialect or codes_by_dialect()
    return known.get(dialect) or known[""]
