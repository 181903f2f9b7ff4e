"""Records of what an instruction or enumerant needs beyond the grammar, and under which condition."""

from dataclasses import dataclass

from mapdb.errors import TableError
from mapdb.tables.extensions import Extension
from mapdb.tables.grammar import CORE, OPENCL_STD, Entry, Grammar, kind_named
from mapdb.tables.nodes import Node, Place, optional_text, optional_texts

VERSIONS = ("1.1", "1.2", "1.3", "1.4", "1.5", "1.6")
# What a condition may ask of an operand or the result, and the kind that its answers come from.
PROPERTIES = {
    "value": "",
    "constant": "",
    "width": "",
    "lanes": "",
    "type": CORE,
    "scalar": CORE,
    "made_by": CORE,
    "made_by_function": OPENCL_STD,
    "encoding": "FPEncoding",
    "storage": "StorageClass",
}
# The encoding of a float that states none.
IEEE = -1
_OUTCOMES = ("capability", "extension", "version", "where_allowed", "refusal")


@dataclass(frozen=True, slots=True)
class Condition:
    """The `property` of an operand, or of the result if `position` is None, is one of `answers`."""

    is_exception: bool
    position: int | None
    property: str
    answers: tuple[int | Entry, ...]


@dataclass(frozen=True, slots=True)
class Requirement:
    """Any one of `capabilities`, and `version` or any one of `extensions`; or else a `refusal`.

    It applies where each plain condition holds, unless each exception holds too.
    """

    place: Place
    what: str
    entries: tuple[Entry, ...]
    conditions: tuple[Condition, ...]
    capabilities: tuple[Entry, ...]
    extensions: tuple[str, ...]
    version: str
    where_allowed: bool
    refusal: str


def read_requirement(node: Node, grammar: Grammar, extensions: list[Extension]) -> Requirement:
    fields = node.fields([], ["what", "of", "of_class", "except", "when", "unless", *_OUTCOMES])
    outcomes = [key for key in _OUTCOMES if key in fields]
    if not set(outcomes) - {"where_allowed"} or ("refusal" in outcomes and len(outcomes) > 1):
        raise TableError("a requirement has either a capability, extension or version, or else a refusal")
    if "what" not in fields and "refusal" not in fields:
        raise TableError("the key 'what' is missing")
    for name in optional_texts(fields, "extension"):
        if all(name != extension.name for extension in extensions):
            raise TableError(f"{name} is the spirv_extension of no file")
    entries = _subjects(fields, grammar)
    return Requirement(
        node.place,
        optional_text(fields, "what"),
        entries,
        tuple(
            _read_condition(key == "unless", operand, property, answers, entries, grammar)
            for key in ("when", "unless")
            for operand, tests in (fields[key].mapping().items() if key in fields else ())
            for property, answers in tests.fields([], list(PROPERTIES)).items()
        ),
        tuple(grammar["Capability"].entry(name) for name in optional_texts(fields, "capability")),
        optional_texts(fields, "extension"),
        fields["version"].choice(VERSIONS) if "version" in fields else "",
        "where_allowed" in fields and fields["where_allowed"].flag(),
        optional_text(fields, "refusal"),
    )


def _subjects(fields: dict[str, Node], grammar: Grammar) -> tuple[Entry, ...]:
    entries = [_entry_named(name, grammar) for name in optional_texts(fields, "of")]
    for name in optional_texts(fields, "of_class"):
        core = [entry for entry in grammar[CORE].entries if entry.category == name]
        members = grammar[name].entries if name in grammar else core
        if not members:
            raise TableError(f"'{name}' is neither a class of instructions nor an instruction set")
        entries += members
    if not entries:
        raise TableError("say what has the requirement, with 'of' or 'of_class'")
    excepted = [_entry_named(name, grammar) for name in optional_texts(fields, "except")]
    return tuple(dict.fromkeys(entry for entry in entries if entry not in excepted))


def _entry_named(name: str, grammar: Grammar) -> Entry:
    """`IAdd`, or with its set or kind: `OpenCL.std.printf`, `ImageOperands.Lod`."""
    kind, _, bare = name.rpartition(".")
    return kind_named(grammar, kind or CORE).entry(bare)


def _read_condition(
    is_exception: bool, operand: str, property: str, node: Node, entries: tuple[Entry, ...], grammar: Grammar
) -> Condition:
    position = None if operand == "result" else 0 if operand == "first" else _position(operand, entries)
    kind = PROPERTIES[property]
    if property == "value":
        if position is None or position >= len(entries[0].arguments()):
            raise node.fault("only a literal or an enumerant has a value")
        its_kind = grammar.get(entries[0].arguments()[position].kind)
        kind = its_kind.name if its_kind and its_kind.category.endswith("Enum") else ""
    answers = tuple(_answer(each, kind, grammar) for each in node.items())
    if not answers:
        raise node.fault(f"the list of '{property}' is empty")
    return Condition(is_exception, position, property, answers)


def _answer(node: Node, kind: str, grammar: Grammar) -> int | Entry:
    if kind == "FPEncoding" and node.text() == "IEEE":
        return IEEE
    return grammar[kind].entry(node.text()) if kind else node.number()


def _position(operand: str, entries: tuple[Entry, ...]) -> int:
    positions = {entry.position_of(operand) for entry in entries}
    if len(positions) > 1:
        raise TableError(f"these instructions have '{operand}' in different places; give each its own row")
    return positions.pop()
