"""Reads the sections that users may write too: sets, maps, builtins, imports and vendors."""

from dataclasses import dataclass, field
from pathlib import PurePath

from mapdb import limits
from mapdb.rules.type_scope import TypeFacts, facts_in
from mapdb.tables.correspondences import Correspondence
from mapdb.tables.grammar import Grammar
from mapdb.tables.images import Image, read_images
from mapdb.tables.maps import ValueMap, read_maps
from mapdb.tables.nodes import Faults, Node, Place, optional_text
from mapdb.tables.overlaps import check_instructions, settle_calls
from mapdb.tables.rows import PROVENANCE, CheckedRule, Row, Vocabulary, read_row
from mapdb.tables.vendors import Vendor, read_vendors

SECTIONS = ("chapter", *PROVENANCE, "sets", "enums", "masks", "builtins", "imports")


@dataclass(frozen=True, slots=True)
class TypeSet:
    place: Place
    name: str
    members: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Import:
    """Builtins, by glob, that stay calls on purpose."""

    place: Place
    chapter: str
    names: str
    extension: str
    why: str


@dataclass(slots=True)
class Chapters:
    images: dict[str, Image] = field(default_factory=dict)
    sets: dict[str, TypeSet] = field(default_factory=dict)
    maps: dict[str, ValueMap] = field(default_factory=dict)
    rows: list[Row] = field(default_factory=list)
    imports: list[Import] = field(default_factory=list)
    vendors: list[Vendor] = field(default_factory=list)

    def rules(self) -> list[CheckedRule]:
        return [rule for row in self.rows for rule in row.rules]


def read_chapters(
    documents: dict[str, dict[str, Node]],
    grammar: Grammar,
    correspondences: list[Correspondence],
    faults: Faults,
) -> Chapters:
    chapters = Chapters()
    # Sets and maps come first, so that any file may use those of any other.
    for fields in sorted(documents.values(), key=lambda fields: "builtins" in fields):
        with faults.at(fields["format"].place):
            chapters.images |= read_images(fields["images"], grammar) if "images" in fields else {}
            _read_sets(fields, chapters, faults)
            _read_maps(fields, chapters, grammar, faults)
    sets = {name: found.members for name, found in chapters.sets.items()}
    vocabulary = Vocabulary(grammar, chapters.maps, sets, _type_facts(correspondences, chapters.images))
    for name, fields in documents.items():
        with faults.at(fields["format"].place):
            _read_rows(
                fields, optional_text(fields, "chapter", PurePath(name).stem), chapters, vocabulary, faults
            )
    rules = chapters.rules()
    check_instructions(rules, faults)
    _check_calls_back(rules, faults)
    names = {each.name for rule in rules for group in rule.overloads.values() for each in group}
    settle_calls(rules, faults)
    sections = [fields["vendors"] for fields in documents.values() if "vendors" in fields]
    chapters.vendors = read_vendors(sections, vocabulary, names, faults)
    return chapters


def _read_sets(fields: dict[str, Node], chapters: Chapters, faults: Faults) -> None:
    for name, node in fields["sets"].mapping().items() if "sets" in fields else ():
        if name in chapters.sets:
            faults.add(node.place, f"the set '{name}' is also defined at {chapters.sets[name].place}")
            continue
        members = (
            member
            for item in node.texts()
            for member in (chapters.sets[item].members if item in chapters.sets else [item])
        )
        chapters.sets[name] = TypeSet(node.place, name, tuple(dict.fromkeys(members)))


def _read_maps(fields: dict[str, Node], chapters: Chapters, grammar: Grammar, faults: Faults) -> None:
    for heading in ("enums", "masks"):
        for found in (
            read_maps(fields[heading], heading == "masks", grammar, faults) if heading in fields else ()
        ):
            for other in chapters.maps.values():
                if found.name == other.name or found.helper == other.helper:
                    faults.add(
                        found.place,
                        f"the map '{found.name}' has the name or helper of the one at {other.place}",
                    )
            chapters.maps.setdefault(found.name, found)


def _read_rows(
    fields: dict[str, Node], title: str, chapters: Chapters, vocabulary: Vocabulary, faults: Faults
) -> None:
    inherited = {key: fields[key] for key in PROVENANCE if key in fields}
    splices = fields["format"].number() == 1
    size = 0
    for node in fields["builtins"].items() if "builtins" in fields else ():
        with faults.at(node.place):
            chapters.rows.append(read_row(node, title, inherited, vocabulary, splices))
            size += sum(len(group) for rule in chapters.rows[-1].rules for group in rule.overloads.values())
        if size > limits.ROW_OVERLOADS:
            raise node.fault(f"the file expands past the limit of {limits.ROW_OVERLOADS} overloads")
    for node in fields["imports"].items() if "imports" in fields else ():
        with faults.at(node.place):
            row = node.fields(["names", "why"], ["extension"])
            for names in row["names"].texts():
                chapters.imports.append(
                    Import(node.place, title, names, optional_text(row, "extension"), row["why"].text())
                )


def _check_calls_back(rules: list[CheckedRule], faults: Faults) -> None:
    callable_rules = [rule for rule in rules if rule.direction != "reverse"]
    known = {
        (each.name, len(each.parameters))
        for rule in callable_rules
        for group in rule.overloads.values()
        for each in group
    }
    for rule in rules:
        for term in rule.back.walk() if rule.back else ():
            if term.role == "call" and (term.name, len(term.children)) not in known:
                faults.add(
                    rule.row.place, f"no row has a builtin {term.name} of {len(term.children)} parameters"
                )


def _type_facts(correspondences: list[Correspondence], images: dict[str, Image]) -> TypeFacts:
    tables = {table.name: {pair.key: pair.value for pair in table.pairs} for table in correspondences}
    return facts_in(tables, {name: image.lanes for name, image in images.items()})
