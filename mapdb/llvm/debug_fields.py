"""The fields of LLVM's debug nodes. The rows are in `data/debug/nodes.yaml`."""

from __future__ import annotations

from typing import Final

from mapdb.generated import dwarf
from mapdb.generated.debug_nodes import FIELD_ROWS
from mapdb.generated.debug_nodes import NODE_SINCE as NODE_SINCE


class Field:
    __slots__ = ("always", "default", "names", "numbers", "optional", "since", "type")

    def __init__(self, type: str, default: int, optional: bool, always: bool, since: int, table: str) -> None:
        # unsigned, signed, bool, string, metadata, bound, size, enum or flags.
        self.type = type
        self.default = default
        # Whether having no value differs from having 0 or "".
        self.optional = optional or type == "bound"
        # Whether it is printed even at its default.
        self.always = always
        self.since = since
        # The values of an enum or of flags by their names, and the other way round.
        self.numbers: dict[str, int] = getattr(dwarf, table) if table else {}
        self.names: dict[int, str] = getattr(dwarf, f"{table}_BACK") if table else {}

    def is_default(self, value: object) -> bool:
        """A node leaves out a field that has such a value."""
        return value is None or (not self.optional and (value == self.default or value == ""))


# By kind and name, in the order in which LLVM prints them.
NODE_FIELDS: Final = {
    kind: {row[0]: Field(row[1], row[2], row[3], row[4], row[5], row[6]) for row in rows}
    for kind, rows in FIELD_ROWS.items()
}
