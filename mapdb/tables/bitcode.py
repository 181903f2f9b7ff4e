"""Records of how bitcode lays out the nodes of debug information."""

from dataclasses import dataclass

from mapdb.tables.nodes import Faults, Node, Place

# data/bitcode/node_records.yaml explains them. A field that names none is "plain".
FORMS = (
    *("index", "optional", "ones_32", "ones_64", "trailing", "width", "words", "sized_words"),
    *("numbers", "references", "language", "authentication", "unused"),
)


@dataclass(frozen=True, slots=True)
class NodeRecord:
    place: Place
    kind: str
    code: int
    version: int
    metadata_sizes: int
    # The mask of each field that stands in the first word.
    bits: dict[str, int]
    # Each is a name and a form.
    fields: list[tuple[str, str]]


def read_node_records(section: Node, faults: Faults) -> list[NodeRecord]:
    found = []
    for kind, node in section.mapping().items():
        with faults.at(node.place):
            keys = node.fields(["code", "fields"], ["version", "metadata_sizes", "bits"])
            version, sizes = (
                keys[key].number() if key in keys else 0 for key in ("version", "metadata_sizes")
            )
            bits = keys["bits"].mapping() if "bits" in keys else {}
            masks = {name: mask.number() for name, mask in bits.items()}
            fields = [_read_field(field) for field in keys["fields"].items()]
            found.append(NodeRecord(node.place, kind, keys["code"].number(), version, sizes, masks, fields))
    return found


def _read_field(node: Node) -> tuple[str, str]:
    if isinstance(node.value, str):
        return node.value, "plain"
    if len(node.mapping()) != 1:
        raise node.fault("expected a field's name, or {name: form}")
    ((name, form),) = node.mapping().items()
    return name, form.choice(FORMS)
