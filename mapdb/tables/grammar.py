"""Records of the SPIR-V grammar, and the `kinds` section, which holds Khronos's."""

from dataclasses import dataclass, field
from difflib import get_close_matches

from mapdb.errors import TableError
from mapdb.tables.nodes import Faults, Node, Place, optional_text, optional_texts

CATEGORIES = ("Instructions", "ValueEnum", "BitEnum", "Id", "Literal", "Composite")
CORE = "Op"
OPENCL_STD = "OpenCL.std"
RESULT_KINDS = ("IdResultType", "IdResult")


@dataclass(slots=True)
class Operand:
    """`pointee` says what a pointer must point to, by the operand at `pointee_source` or else the result."""

    kind: str
    quantifier: str
    name: str
    unsigned: bool = False
    const: bool = False
    boolean: bool = False
    pointee: str = ""
    pointee_source: int | None = None
    # The type instruction of the handle that it is or, if `pointee` is "handle", that it points to.
    handle: "Entry | None" = None


@dataclass(slots=True)
class InstructionFacts:
    """What Khronos's grammar does not say of an instruction. None leaves it to the instruction's class."""

    convergent: bool | None = None
    callable: bool | None = None
    terminator: bool = False
    gives_bool: bool | None = None
    postfix: str = ""
    called_as: "Entry | None" = None
    continued_by: "Entry | None" = None
    result_handle: "Entry | None" = None
    derives_handle: bool = False
    llvm_function: str = ""


@dataclass(slots=True, eq=False)
class Entry:
    """An instruction or an enumerant. `version` is "" where only an extension provides it."""

    place: Place
    kind: str
    name: str
    number: int
    category: str
    version: str
    operands: tuple[Operand, ...]
    capabilities: tuple[str, ...]
    extensions: tuple[str, ...]
    aliases: tuple[str, ...]
    # Its name in llvm-spirv's text form and in SPV-IR, where that is another.
    written_as: str = ""
    facts: InstructionFacts = field(default_factory=InstructionFacts)

    def has_result(self) -> bool:
        return self.kind != CORE or any(operand.kind == "IdResult" for operand in self.operands)

    def arguments(self) -> list[Operand]:
        return [operand for operand in self.operands if operand.kind not in RESULT_KINDS]

    def position_of(self, name: str) -> int:
        """Of the operand with this name, counted from 0 after the result. One with none goes by its kind."""
        names = [operand.name or operand.kind for operand in self.arguments()]
        if name not in names:
            raise TableError(f"{self.name} has no operand '{name}'; it has {', '.join(names) or 'none'}")
        return names.index(name)


@dataclass(slots=True)
class Kind:
    place: Place
    name: str
    category: str
    bases: tuple[str, ...]
    entries: list[Entry] = field(default_factory=list)
    by_name: dict[str, Entry] = field(default_factory=dict)
    # Of an extended instruction set: rules call its instructions `prefix.name`.
    prefix: str = ""

    def add(self, entry: Entry) -> None:
        for name in (entry.name, *entry.aliases):
            self._give_name(entry, name)
        self.entries.append(entry)

    def add_alias(self, entry: Entry, name: str) -> None:
        self._give_name(entry, name)
        entry.aliases += (name,)

    def _give_name(self, entry: Entry, name: str) -> None:
        if name in self.by_name:
            raise TableError(f"the name {name} is taken by the entry at {self.by_name[name].place}")
        self.by_name[name] = entry

    def entry(self, name: str) -> Entry:
        if name not in self.by_name:
            what = "opcode" if self.name == "Op" else self.name
            near = "".join(f"; did you mean {each}?" for each in get_close_matches(name, self.by_name, 1))
            raise TableError(f"unknown {what} '{name}'{near}")
        return self.by_name[name]


Grammar = dict[str, Kind]


def kind_named(grammar: Grammar, name: str) -> Kind:
    if name not in grammar:
        raise TableError(f"the SPIR-V grammar has no operand kind '{name}'")
    return grammar[name]


def read_kinds(section: Node, grammar: Grammar, faults: Faults) -> None:
    """Adds to `grammar`. Several files may hold entries of one kind."""
    for name, node in section.mapping().items():
        with faults.at(node.place):
            fields = node.fields(["category"], ["bases", "entries"])
            category, bases = fields["category"].choice(CATEGORIES), optional_texts(fields, "bases")
            kind = grammar.setdefault(name, Kind(node.place, name, category, bases))
            for entry_name, entry in fields["entries"].mapping().items() if "entries" in fields else ():
                with faults.at(entry.place):
                    kind.add(_read_entry(name, entry_name, entry))


def _read_entry(kind: str, name: str, node: Node) -> Entry:
    fields = node.fields(
        ["number"], ["class", "version", "operands", "capabilities", "extensions", "aliases"]
    )
    return Entry(
        node.place,
        kind,
        name,
        fields["number"].number(),
        optional_text(fields, "class"),
        optional_text(fields, "version"),
        tuple(map(read_operand, optional_texts(fields, "operands"))),
        optional_texts(fields, "capabilities"),
        optional_texts(fields, "extensions"),
        optional_texts(fields, "aliases"),
    )


def read_operand(text: str) -> Operand:
    """As in `IdRef? Stride`: the kind, with ? if it is optional or * if it repeats, and then a name."""
    kind, _, name = text.partition(" ")
    bare = kind.rstrip("?*")
    return Operand(bare, kind[len(bare) :], name)


def check_grammar(grammar: Grammar, faults: Faults) -> None:
    for kind in grammar.values():
        numbered: dict[int, Entry] = {}
        for entry in kind.entries:
            with faults.at(entry.place):
                first = numbered.setdefault(entry.number, entry)
                if first is not entry:
                    raise TableError(f"{entry.name} has the number of {first.name}, at {first.place}")
                for operand in entry.operands:
                    kind_named(grammar, operand.kind)
                for capability in entry.capabilities:
                    kind_named(grammar, "Capability").entry(capability)
