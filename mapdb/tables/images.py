"""Records of OpenCL C's image types."""

from dataclasses import dataclass

from mapdb.tables.grammar import Entry, Grammar, kind_named
from mapdb.tables.nodes import Node, Place

# In the order of OpTypeImage's operands.
FLAGS = ("depth", "arrayed", "multisampled")
VECTORS = ("coordinate", "gradient", "size")


@dataclass(frozen=True, slots=True)
class Image:
    """`lanes` has the length of each of its `VECTORS`."""

    place: Place
    name: str
    dim: Entry
    flags: tuple[str, ...]
    lanes: dict[str, int]


def read_images(section: Node, grammar: Grammar) -> dict[str, Image]:
    found = {}
    for name, node in section.mapping().items():
        fields = node.fields(["dim", "lanes"], ["is"])
        flags = tuple(item.choice(FLAGS) for item in fields["is"].items()) if "is" in fields else ()
        lanes = {vector: count.number() for vector, count in fields["lanes"].fields(VECTORS).items()}
        found[name] = Image(
            node.place, name, kind_named(grammar, "Dim").entry(fields["dim"].text()), flags, lanes
        )
    return found
