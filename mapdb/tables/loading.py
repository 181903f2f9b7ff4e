"""Loads and checks all the tables."""

from dataclasses import dataclass, field

from mapdb.tables import debug, environment, grammar_additions
from mapdb.tables.bindings import Binding, check_bindings, read_bindings
from mapdb.tables.bitcode import NodeRecord, read_node_records
from mapdb.tables.chapters import SECTIONS, Chapters, read_chapters
from mapdb.tables.correspondences import Correspondence, read_correspondences
from mapdb.tables.debug import DebugTables, read_debug_tables
from mapdb.tables.dialects import Dialect, ManglingRule, read_dialects, read_mangling
from mapdb.tables.environment import Environment, read_environment
from mapdb.tables.grammar import Grammar, check_grammar, read_kinds
from mapdb.tables.grammar_additions import GrammarAdditions, read_additions
from mapdb.tables.nodes import Faults, Node, Place, optional_text, read_document
from mapdb.tables.sources import Sources

# The newest format, and the sections that it added to the first.
FORMAT = 2
FORMAT_2_SECTIONS = (
    "bindings",
    "vendors",
    *grammar_additions.SECTIONS,
)
# What the translator's own code depends on, so users' tables cannot hold it.
CORE_SECTIONS = (
    "kinds",
    "correspondences",
    "dialects",
    "mangling",
    "node_records",
    "images",
    *debug.SECTIONS,
    *grammar_additions.CORE_SECTIONS,
    *environment.SECTIONS,
)


@dataclass(slots=True)
class Tables:
    files: list[str]
    grammar: Grammar = field(default_factory=dict)
    additions: GrammarAdditions = field(default_factory=GrammarAdditions)
    correspondences: list[Correspondence] = field(default_factory=list)
    bindings: list[Binding] = field(default_factory=list)
    debug: DebugTables = field(default_factory=DebugTables)
    dialects: list[Dialect] = field(default_factory=list)
    node_records: list[NodeRecord] = field(default_factory=list)
    mangling: list[ManglingRule] = field(default_factory=list)
    environment: Environment = field(default_factory=Environment)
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
    tables.additions = read_additions(documents, tables.grammar, faults)
    check_grammar(tables.grammar, faults)
    for section in sections("correspondences"):
        with faults.at(section.place):
            tables.correspondences += read_correspondences(section, tables.grammar, faults)
    for fields in documents.values():
        if "bindings" in fields:
            with faults.at(fields["bindings"].place):
                extension = optional_text(fields, "spirv_extension")
                tables.bindings += read_bindings(fields["bindings"], extension, tables.grammar, faults)
    check_bindings(tables.bindings, faults)
    tables.debug = read_debug_tables(documents, tables.grammar, tables.correspondences, faults)
    for section in sections("dialects"):
        with faults.at(section.place):
            tables.dialects += read_dialects(section, faults)
    for section in sections("node_records"):
        with faults.at(section.place):
            tables.node_records += read_node_records(section, faults)
    for section in sections("mangling"):
        with faults.at(section.place):
            tables.mangling += read_mangling(section, tables.dialects)
    tables.environment = read_environment(documents, tables.grammar, tables.additions.extensions, faults)
    tables.chapters = read_chapters(documents, tables.grammar, tables.correspondences, faults)
    faults.raise_any()
    return tables


def _read_documents(sources: Sources, faults: Faults) -> dict[str, dict[str, Node]]:
    documents = {}
    for name, path in (sources.shipped | sources.users).items():
        with faults.at(Place(name, 1)):
            document = read_document(path, name, faults)
            _check_format(document.mapping())
            core = CORE_SECTIONS if name in sources.shipped else ()
            documents[name] = document.fields(["format"], [*SECTIONS, *FORMAT_2_SECTIONS, *core])
    return documents


def _check_format(fields: dict[str, Node]) -> None:
    stated = fields.get("format")
    if stated is None:
        return
    if not 1 <= stated.number() <= FORMAT:
        raise stated.fault(f"this is format {stated.value}, and this mapdb reads formats 1 to {FORMAT}")
    for key in FORMAT_2_SECTIONS:
        if key in fields and stated.number() == 1:
            raise fields[key].fault(f"'{key}' came with format 2; write 'format: 2'")
