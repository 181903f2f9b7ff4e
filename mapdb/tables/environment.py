"""Records of what OpenCL devices may have, and of the rules that say what a module needs of one."""

from collections import defaultdict
from dataclasses import dataclass, field

from mapdb.errors import TableError
from mapdb.tables.extensions import Extension
from mapdb.tables.grammar import Grammar, kind_named
from mapdb.tables.nodes import Faults, Node, Place, optional_text, optional_texts

SECTIONS = ("opencl_features", "device_rules")
# The traits whose values are entries of the grammar, and their kinds.
ENTRY_TRAITS = {
    "capability": "Capability",
    "instruction": "Op",
    "execution_scope": "Scope",
    "memory_scope": "Scope",
    "scope": "Scope",
    "order": "MemorySemantics",
    "storage": "StorageClass",
    "builtin": "BuiltIn",
    "dim": "Dim",
}
WORD_TRAITS = {
    "scalar": ("char", "short", "int", "long", "half", "float", "double"),
    "form": ("vector", "signed", "depth", "multisampled", "level", "offset", "recursive"),
}
TRAITS = (*ENTRY_TRAITS, *WORD_TRAITS, "class", "spirv_extension", "instruction_set")
# What a feature may grant, and the trait that each is.
_GRANTS = {
    "capabilities": "capability",
    "spirv_extensions": "spirv_extension",
    "instruction_sets": "instruction_set",
}


@dataclass(frozen=True, slots=True)
class Feature:
    """An OpenCL extension or optional feature. data/opencl/features.yaml explains the fields."""

    place: Place
    name: str
    about: str
    core: tuple[str, ...]
    since: str
    query: str
    bit: str
    part_of: str
    spirv_only: bool


@dataclass(frozen=True, slots=True, eq=False)
class DeviceRule:
    """A value under `when` is the name of an entry, if its trait is among `ENTRY_TRAITS`."""

    place: Place
    what: str
    when: dict[str, tuple[str, ...]]
    needs: tuple[str, ...]
    core: tuple[str, ...]


@dataclass(slots=True)
class Environment:
    features: dict[str, Feature] = field(default_factory=dict)
    rules: list[DeviceRule] = field(default_factory=list)


def read_environment(
    documents: dict[str, dict[str, Node]], grammar: Grammar, extensions: list[Extension], faults: Faults
) -> Environment:
    """What the features grant becomes a rule for each capability, SPIR-V extension and instruction set."""
    reader = _Reader(grammar, extensions)
    for fields in documents.values():
        for name, node in fields["opencl_features"].mapping().items() if "opencl_features" in fields else ():
            with faults.at(node.place):
                reader.read_feature(name, node)
    found = reader.environment
    for (trait, value), features in reader.grants.items():
        what = f"{trait.removeprefix('spirv_').replace('_', ' ')} {value}"
        found.rules.append(
            DeviceRule(found.features[features[0]].place, what, {trait: (value,)}, tuple(features), ())
        )
    for fields in documents.values():
        for node in fields["device_rules"].items() if "device_rules" in fields else ():
            with faults.at(node.place):
                reader.read_rule(node)
    return found


class _Reader:
    def __init__(self, grammar: Grammar, extensions: list[Extension]) -> None:
        self.grammar = grammar
        self.extensions = {name: each for each in extensions for name in (each.name, *each.other_names)}
        self.environment = Environment()
        self.grants: defaultdict[tuple[str, str], list[str]] = defaultdict(list)

    def read_feature(self, name: str, node: Node) -> None:
        fields = node.fields(["about"], ["core", "since", "query", "bit", "part_of", "spirv_only", *_GRANTS])
        self._check_features(optional_texts(fields, "part_of"))
        self.environment.features[name] = Feature(
            node.place,
            name,
            fields["about"].text(),
            optional_texts(fields, "core"),
            optional_text(fields, "since"),
            optional_text(fields, "query"),
            optional_text(fields, "bit"),
            optional_text(fields, "part_of"),
            "spirv_only" in fields and fields["spirv_only"].flag(),
        )
        for key, trait in _GRANTS.items():
            for value in self._values(trait, fields[key]) if key in fields else ():
                self.grants[trait, value].append(name)

    def read_rule(self, node: Node) -> None:
        fields = node.fields(["what", "when"], ["needs", "core"])
        when = {
            trait: self._values(trait, values) for trait, values in fields["when"].fields([], TRAITS).items()
        }
        needs = optional_texts(fields, "needs")
        self._check_features(needs)
        rule = DeviceRule(node.place, fields["what"].text(), when, needs, optional_texts(fields, "core"))
        self.environment.rules.append(rule)

    def _check_features(self, names: tuple[str, ...]) -> None:
        for name in names:
            if name not in self.environment.features:
                raise TableError(f"'{name}' is not among the opencl_features above")

    def _values(self, trait: str, node: Node) -> tuple[str, ...]:
        if trait in ENTRY_TRAITS:
            return tuple(
                kind_named(self.grammar, ENTRY_TRAITS[trait]).entry(name).name for name in node.texts()
            )
        if trait in WORD_TRAITS:
            return tuple(item.choice(WORD_TRAITS[trait]) for item in node.items())
        if trait == "class":
            classes = sorted({entry.category for entry in self.grammar["Op"].entries})
            return tuple(item.choice(classes) for item in node.items())
        if trait == "instruction_set":
            return tuple(kind_named(self.grammar, name).name for name in node.texts())
        for name in node.texts():
            if name not in self.extensions:
                raise node.fault(f"{name} is the spirv_extension of no file")
        return node.texts()
