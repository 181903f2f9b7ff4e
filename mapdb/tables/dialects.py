"""Records of the dialects, and of how each mangles names."""

from dataclasses import dataclass

from mapdb.errors import TableError
from mapdb.tables.nodes import Faults, Node, Place

HANDLE_SPELLINGS = ("struct", "pointer", "target")
MANGLING_CATEGORIES = ("syntax", "scalars", "names", "images", "access")


@dataclass(frozen=True, slots=True)
class Dialect:
    place: Place
    name: str
    llvm: int
    typed_pointers: bool
    opencl_handles: str
    spv_ir_handles: str
    is_default: bool


@dataclass(frozen=True, slots=True)
class ManglingRule:
    """`dialect` is "" in a rule that holds wherever a dialect has none of its own."""

    place: Place
    dialect: str
    category: str
    subject: str
    code: str


def read_dialects(section: Node, faults: Faults) -> list[Dialect]:
    found = []
    for name, node in section.mapping().items():
        with faults.at(node.place):
            fields = node.fields(["llvm", "pointers", "opencl_handles", "spv_ir_handles"], ["default"])
            found.append(
                Dialect(
                    node.place,
                    name,
                    fields["llvm"].number(),
                    fields["pointers"].choice(("typed", "opaque")) == "typed",
                    fields["opencl_handles"].choice(HANDLE_SPELLINGS),
                    fields["spv_ir_handles"].choice(HANDLE_SPELLINGS),
                    "default" in fields and fields["default"].flag(),
                )
            )
    if sum(dialect.is_default for dialect in found) != 1:
        faults.add(section.place, "exactly one dialect must say 'default: true'")
    return found


def read_mangling(section: Node, dialects: list[Dialect]) -> list[ManglingRule]:
    fields = section.fields(MANGLING_CATEGORIES, ["dialects"])
    groups = {"": {category: fields[category] for category in MANGLING_CATEGORIES}}
    for name, node in fields["dialects"].mapping().items() if "dialects" in fields else ():
        if name not in [dialect.name for dialect in dialects]:
            raise TableError(f"unknown dialect '{name}'", str(node.place))
        groups[name] = node.fields([], MANGLING_CATEGORIES)
    return [
        ManglingRule(code.place, dialect, category, subject, code.text())
        for dialect, categories in groups.items()
        for category, rules in categories.items()
        for subject, code in rules.mapping().items()
    ]
