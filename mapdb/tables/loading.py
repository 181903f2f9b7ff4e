"""Loads and checks all the tables."""

from dataclasses import dataclass, field

from mapdb.tables.chapters import SECTIONS, Chapters, read_chapters
from mapdb.tables.correspondences import Correspondence, read_correspondences
from mapdb.tables.dialects import Dialect, ManglingRule, read_dialects, read_mangling
from mapdb.tables.grammar import Grammar, check_grammar, read_kinds
from mapdb.tables.nodes import Faults, Node, Place, read_document
from mapdb.tables.sources import Sources

FORMAT = 1
# What the translator's own code depends on, so users' tables cannot hold it.
CORE_SECTIONS = ("kinds", "correspondences", "dialects", "mangling")


@dataclass(slots=True)
class Tables:
    files: list[str]
    grammar: Grammar = field(default_factory=dict)
    correspondences: list[Correspondence] = field(default_factory=list)
    dialects: list[Dialect] = field(default_factory=list)
    mangling: list[ManglingRule] = field(default_factory=list)
    chapters: Chapters = field(default_factory=Chapters)


def load_tables(sources: Sources) -> Tables:
    """Raises one TableError that lists every fault."""
    faults = Faults()
    documents = _read_documents(sources, faults)
    tables = Tables(list(documents))

    def sections(name: str) -> list[Node]:
        return [fields[name] for fields in documents.values() if name in fields]

    for section in sections("kinds"):
        with faults.at(section.place):
            read_kinds(section, tables.grammar, faults)
    check_grammar(tables.grammar, faults)
    for section in sections("correspondences"):
        with faults.at(section.place):
            tables.correspondences += read_correspondences(section, tables.grammar, faults)
    for section in sections("dialects"):
        with faults.at(section.place):
            tables.dialects += read_dialects(section, faults)
    for section in sections("mangling"):
        with faults.at(section.place):
            tables.mangling += read_mangling(section, tables.dialects)
    tables.chapters = read_chapters(documents, tables.grammar, tables.correspondences, faults)
    faults.raise_any()
    return tables


def _read_documents(sources: Sources, faults: Faults) -> dict[str, dict[str, Node]]:
    documents = {}
    for name, path in (sources.shipped | sources.users).items():
        with faults.at(Place(name, 1)):
            document = read_document(path, name, faults)
            stated = document.mapping().get("format")
            if stated is not None and stated.number() != FORMAT:
                raise stated.fault(f"this is format {stated.value}, and this mapdb reads format {FORMAT}")
            documents[name] = document.fields(
                ["format"], SECTIONS + CORE_SECTIONS * (name in sources.shipped)
            )
    return documents
