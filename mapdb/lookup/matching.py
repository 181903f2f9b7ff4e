"""Works out what a term names. One term may name several things, as `sqrt` does."""

import re
from collections import Counter
from fnmatch import fnmatchcase
from sqlite3 import Row

from mapdb.lookup import extensions
from mapdb.lookup.debug import debug_rows
from mapdb.lookup.lowerings import lowerings_named, lowerings_of
from mapdb.lookup.records import Binding, Correspondence, DebugRow, Lowering
from mapdb.lookup.store import AMONG, Store, listed, split
from mapdb.lookup.terms import words_in
from mapdb.mangling.ctype import Signature
from mapdb.mangling.demangle import demangle
from mapdb.names import read_signature
from mapdb.translate.builtins.recognition import same_types
from mapdb.translate.spv_ir import names as spv_ir

# The tables whose text keys are names that someone would look up, unlike internal words such as `root`.
_NAMING = "(file GLOB 'data/llvm/*' OR key GLOB '__*') AND key_kind = 'text'"
_DETAIL_FILES = ("data/llvm/syntax.yaml", "data/llvm/spv_ir.yaml", "data/llvm/reverse.yaml")
NAMED = f"{_NAMING} AND file NOT IN {_DETAIL_FILES}"
_DEBUG_VALUES = "file = 'data/debug/debug_values.yaml' AND value != ''"
_OLDER_NAMES = {"nocapture": "captures"}
_OVERLOADED_SUFFIX = re.compile(r"(\.(v\d+)?(bf|[ifp])\d+\w*)+$")
# A rule uses an entry by naming it, or through a map that has it.
RULES_OF_ENTRIES = """
    SELECT entry_id, rule_id FROM rule_term WHERE entry_id NOT NULL
    UNION SELECT map_value.entry_id, rule_id FROM rule_term JOIN map_value USING (map_id)"""


def set_prefixes(store: Store) -> dict[str, str]:
    """The instruction set that each word before a dot stands for."""
    own = store.rows(
        "SELECT prefix, name FROM instruction_set JOIN grammar_kind ON id = kind_id WHERE prefix NOT NULL"
    )
    return dict.fromkeys(("std", "OpenCL", "OpenCLstd"), "OpenCL.std") | dict(map(tuple, own))


def kept_note(kept: Row) -> str:
    source = f" ({kept['opencl_extension']})" if kept["opencl_extension"] else ""
    return f"{kept['names']}{source} stays an import. {kept['why']} [{kept['file']}:{kept['line']}]"


def is_glob(term: str) -> bool:
    return "(" not in term and any(mark in term for mark in "*?[")


class Match:
    """Everything in the database that a term names."""

    def __init__(self, store: Store, term: str) -> None:
        self.store = store
        self.overloads: list[Row] = []
        # Rules that are shown even without overloads: those that say what an instruction comes back as.
        self.rule_ids: set[int] = set()
        self.entries: list[Row] = []
        self.correspondences: list[Correspondence] = []
        self.bindings: list[Binding] = []
        self.debug_rows: list[DebugRow] = []
        self.lowerings: list[Lowering] = []
        self.notes: list[str] = []
        # Whether the notes alone are an answer.
        self.is_known = False
        self.near: list[str] = []
        self.name = term
        self._read(term)

    def found(self) -> bool:
        matches = (self.overloads, self.entries, self.correspondences, self.bindings, self.debug_rows)
        return any((*matches, self.lowerings)) or self.is_known

    def suggestions(self) -> list[str]:
        from difflib import get_close_matches

        if self.near:
            return self.near
        names = self.store.builtin_names() + self.store.texts(
            "SELECT name FROM binding_name UNION SELECT name FROM opencl_feature UNION "
            "SELECT kind FROM debug_node UNION "
            "SELECT name FROM grammar UNION SELECT name FROM extension UNION SELECT extension FROM rule "
            f"WHERE extension NOT NULL UNION SELECT key FROM correspondences WHERE {NAMED} "
            "UNION SELECT 'llvm.' || key FROM correspondences WHERE name GLOB '*_intrinsics'"
        )
        by_lower = {name.lower(): name for name in reversed(names)}
        wanted = self.name.lower().strip("*").removeprefix(spv_ir.PREFIX)
        close = get_close_matches(wanted, by_lower, 5, 0.75)
        holding = sorted((name for name in by_lower if len(wanted) > 2 and wanted in name), key=len)
        return [by_lower[name] for name in dict.fromkeys(close + holding)][:6]

    def _read(self, term: str) -> None:
        if "(" in term:
            signatures = [read_signature(term.rstrip("; "), width) for width in (64, 32)]
        else:
            signatures = [found] if (found := demangle(term)) else []
        self.name = signatures[0].name if signatures else spv_ir.plain_name(term) or term
        if self.name.startswith(spv_ir.PREFIX) and not is_glob(term):
            self._spv_ir_name(self.name)
        elif signatures:
            self._signature(signatures)
        elif term.startswith("_Z"):
            self.overloads = self.store.overloads("symbol GLOB ?", term)
            if not self.overloads:
                self.notes.append("It is not the mangled name of an OpenCL C function.")
        elif re.fullmatch(r"\d{1,9}|0x[0-9a-fA-F]{1,8}", term, re.ASCII):
            self._entries("kind = 'Op' AND number = ?", int(term, 16 if "x" in term else 10))
        elif len(term.split()) > 1 and self.store.texts(
            "SELECT name FROM builtin WHERE name = ?", term.split()[0]
        ):
            self.name = term.split()[0]
            self._types(words_in(term)[1:])
        else:
            self.name = term
            self._name(term)
        if not self.overloads:
            self._kept_imports(self.name)
        if self.found() and not self.lowerings:
            instructions = [row["name"] for row in self.entries if row["kind"] == "Op"]
            self.lowerings = lowerings_of(self.store, self.name, instructions)

    def _name(self, name: str) -> None:
        self.overloads += self.store.overloads("name GLOB ?", name)
        self._lowered_names(name)
        self._keys(name)
        self._bound_names(name)
        self.lowerings = lowerings_named(self.store, name)
        self._extensions(name)
        self._debug_name(name.removeprefix("!"))
        # `sqrt` and `select` are builtins first; `std.sqrt` and `OpSelect` ask about the instructions.
        if not self.overloads:
            self._grammar_name(name)
        if not self.found():
            self._grammar_name(name, fold="lower")

    def _types(self, words: list[str]) -> None:
        """As in `sqrt float4`: the overloads whose parameters have all these words."""
        candidates = self.store.overloads("name = ?", self.name)
        self.overloads = [row for row in candidates if Counter(words) <= Counter(words_in(row["parameters"]))]
        if not self.overloads:
            self.notes.append(
                f"{self.name} is a builtin, but none of its overloads takes {' and '.join(words)}."
            )

    def _signature(self, signatures: list[Signature]) -> None:
        name = signatures[0].name
        candidates = self.store.overloads("name = ?", name)
        for row in candidates:
            wanted = read_signature(f"f({row['parameters']})").parameters
            given = signatures[-1 if row["pointer_width"] == 32 else 0]
            if same_types(given.parameters, wanted):
                self.overloads.append(row)
        if candidates and not self.overloads:
            from difflib import get_close_matches

            self.notes.append(
                f"{name} is a builtin, but {signatures[0]} is none of its overloads. "
                "It is taken for the program's own function, and stays a call."
            )
            known = dict.fromkeys(f"{name}({row['parameters']})" for row in candidates)
            self.near = get_close_matches(str(signatures[0]), known, 4, 0)
        elif not candidates:
            self._lowered_names(name)
            self._keys(name)
            if not self.found():
                self.notes.append(f"No row maps {signatures[0]}, so it stays a call.")

    def _spv_ir_name(self, name: str) -> None:
        meaning = spv_ir.meaning_of(name)
        if (variable := spv_ir.builtin_of(name)) >= 0:
            self._entries("kind = 'BuiltIn' AND number = ?", variable)
        elif meaning is not None:
            kind = (
                "Op"
                if meaning.extended < 0
                else set_prefixes(self.store).get(name.split("_")[3], "OpenCL.std")
            )
            self._entries("kind = ? AND number = ?", kind, meaning.entry.number)
        self.notes += [f"{name} is SPV-IR's spelling of {row['name']}." for row in self.entries]

    def _lowered_names(self, name: str) -> None:
        for each in self.store.correspondences("name = 'lowered_names' AND key GLOB ?", name):
            lowered = self.store.overloads("name GLOB ?", each.value)
            self.overloads += lowered
            if not is_glob(name):
                names = " or ".join(dict.fromkeys(row["name"] for row in lowered))
                self.notes.append(f"clang lowers {each.key} to {names}.")

    def _keys(self, name: str) -> None:
        """LLVM's instructions and intrinsics, and vendors' builtins."""
        store = self.store
        if name.startswith("llvm."):
            stem = _OVERLOADED_SUFFIX.sub("", name)
            short = stem.removeprefix("llvm.")
            condition = "key GLOB ? OR (file GLOB '*/intrinsics.yaml' AND key GLOB ?)"
            self.correspondences += store.correspondences(condition, stem, short)
        elif not self.overloads:
            key = re.sub(r"^([if]cmp|atomicrmw) +", "", name)
            table = {"icmp": "[ilp]*_predicates", "fcmp": "float_predicates", "atomicrmw": "atomic_*"}
            condition = f"{NAMED} AND name GLOB ? AND (key GLOB ? OR ? GLOB key)"
            tables = table.get(name.partition(" ")[0], "*")
            found = store.correspondences(condition, tables, "*" if name in table else key, key)
            self.correspondences += found
            for each in found:
                if each.table == "opencl_builtins":
                    self.overloads += store.overloads("name = ?", each.value)

    def _bound_names(self, name: str) -> None:
        """An attachment may come with its "!", and an attribute with its quotes."""
        bare = _OVERLOADED_SUFFIX.sub("", name.removeprefix("!").strip('"'))
        condition = "id IN (SELECT binding_id FROM binding_name WHERE name GLOB ?) OR extension GLOB ?"
        if not self.overloads:
            self.bindings += self.store.bindings(condition, _OLDER_NAMES.get(bare, bare), name)

    def _debug_name(self, name: str) -> None:
        if not name.startswith(("DI", "DW_", "Debug", "GenericDI")):
            return
        self.debug_rows = debug_rows(self.store, name)
        self.correspondences += self.store.correspondences(f"{_DEBUG_VALUES} AND key GLOB ?", name)
        if not self.debug_rows and self.store.texts("SELECT kind FROM debug_node WHERE kind = ?", name):
            self.is_known = True
            self.notes.append(f"No row pairs {name} with an instruction. See docs/debugging.md.")

    def _extensions(self, name: str) -> None:
        store = self.store
        if not name.startswith(("cl_", "cles_", "__opencl_", "SPV_")):
            return
        notes = [extensions.HOST_NOTE.format(each) for each in extensions.host_extensions(store, name)]
        for feature in store.rows("SELECT * FROM opencl_features WHERE name GLOB ?", name):
            notes.append(extensions.feature_note(feature))
            self.overloads += store.overloads(extensions.OF_FEATURE, feature["name"])
        self.overloads += store.overloads("opencl_extension GLOB ?", name)
        names = []
        for extension in store.rows("SELECT * FROM kernel_extensions") if name.startswith("SPV_") else ():
            own = [extension["name"], *split(extension["other_names"])]
            if any(fnmatchcase(each, name) for each in own):
                notes.append(extensions.spirv_extension_note(extension))
                names += own
        added = f"SELECT entry_id FROM extension_entries WHERE extension GLOB ? OR extension {AMONG}"
        self.entries += store.entries(f"id IN ({added})", name, listed(names))
        self._needing(set(names))
        for each in store.correspondences("name = 'extension_capabilities' AND key GLOB ?", name):
            self.correspondences.append(each)
        self.notes += notes
        self.is_known = bool(notes)

    def _grammar_name(self, name: str, fold: str = "") -> None:
        """`fold` is the SQL function that both sides go through."""
        qualifier, _, rest = name.rpartition(".")
        kind = set_prefixes(self.store).get(qualifier, qualifier) or "*"
        if rest.isascii() and rest.isdigit() and len(rest) < 10:
            self._entries("kind = ? AND number = ?", kind, int(rest))
            return
        if not qualifier and re.match("BuiltIn[A-Z*]", rest):
            kind, rest = "BuiltIn", rest.removeprefix("BuiltIn")
        spellings = "SELECT id, name FROM grammar_entry UNION ALL SELECT entry_id, name FROM entry_alias"
        with_op = (
            "SELECT id, 'Op' || name FROM spelling JOIN (SELECT id FROM grammar WHERE kind = 'Op') USING (id)"
        )
        self._entries(
            f"{fold}(kind) GLOB {fold}(?) AND id IN (WITH spelling AS ({spellings}) "
            f"SELECT id FROM (SELECT * FROM spelling UNION ALL {with_op}) WHERE {fold}(name) GLOB {fold}(?))",
            *(kind, rest),
        )

    def _entries(self, condition: str, *values: object) -> None:
        store = self.store
        entries = store.entries(condition, *values)
        self.entries += entries
        ids = listed(row["id"] for row in entries)
        rules = store.rows(f"SELECT rule_id FROM ({RULES_OF_ENTRIES}) WHERE entry_id {AMONG}", ids)
        self.rule_ids |= {row[0] for row in rules}
        self.overloads += store.overloads(f"rule_id {AMONG}", listed(self.rule_ids))
        self.bindings += store.bindings(f"entry_id {AMONG}", ids)
        # An entry such as Zext is an operand of the decoration that is bound.
        for row in entries[:1]:
            self.bindings += store.bindings("spirv GLOB '*[( ]' || ? || '[,)]*'", row["name"])
        keys = listed(f"{row['kind']} {row['number']}" for row in entries)
        self.correspondences += store.correspondences(
            f"{NAMED} AND value_kind || ' ' || value_number {AMONG}", keys
        )
        self._needing({row["name"] for row in entries if row["kind"] == "Capability"})

    def _needing(self, names: set[str]) -> None:
        """Adds the overloads whose translations declare one of these capabilities or extensions."""
        if names:
            needing = f"SELECT overload_id FROM overload_needs WHERE need {AMONG}"
            self.overloads += self.store.overloads(f"id IN ({needing})", listed(names))

    def _kept_imports(self, name: str) -> None:
        sql = "SELECT * FROM kept_imports WHERE ? GLOB names OR names GLOB ? OR opencl_extension GLOB ?"
        for row in self.store.rows(sql, name, name, name):
            self.is_known = True
            self.notes.append(kept_note(row))
