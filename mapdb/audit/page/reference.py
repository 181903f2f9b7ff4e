"""The part of the database that the page's search reads."""

import json
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import asdict
from sqlite3 import Row
from typing import Any

import pandas as pd

from mapdb.audit.report import Report
from mapdb.cache import cached
from mapdb.lookup import extensions
from mapdb.lookup.matching import NAMED, RULES_OF_ENTRIES, Match, kept_note, set_prefixes
from mapdb.lookup.store import AMONG, NEED_COLUMNS, Store, entry_record, listed, split
from mapdb.lookup.trials import Trials
from mapdb.mangling.demangle import NAMES_BACK, SCALARS_BACK
from mapdb.rules.facts import TYPE_FACTS
from mapdb.translate.spv_ir.names import PREFIX
from mapdb.version import VERSION

Json = dict[str, Any]


class Numbering:
    """Gives each distinct value a number, so that the page holds it once."""

    def __init__(self) -> None:
        self.numbers: dict[Hashable, int] = {}

    def __call__(self, value: Hashable) -> int:
        return self.numbers.setdefault(value, len(self.numbers))


def reference_for(
    report: Report, store: Store, tables: Sequence[str], only: str, announce: Callable[[], None]
) -> "Reference | None":
    """Of the builtins that the report's modules call, or else of those with a name like `only`."""
    trials = Trials(store, tables)
    for section in report.sections:
        if section.key == "needs":
            called = listed(overload["id"] for overload in _called(section.frame, store))
            return None if called == "[]" else Reference(store, trials, f"id {AMONG}", called)
    if only != "*":
        using = "SELECT rule_id FROM rule_instructions WHERE name GLOB ?1 AND kind != 'OpenCL.std'"
        return Reference(store, trials, f"name GLOB ?1 OR rule_id IN ({using})", only)
    whole = Reference(store, trials)
    whole.announce = announce
    return whole


def _called(needs: pd.DataFrame, store: Store) -> Iterator[Row]:
    for name in needs.name[(needs.kind == "builtin") & (needs.status == "mapped")]:
        if not name.startswith(PREFIX):
            yield from Match(store, name).overloads


class Reference:
    """`condition` chooses among the view `overloads`, with `values`. With none, the reference is whole."""

    def __init__(self, store: Store, trials: Trials, condition: str = "", *values: object) -> None:
        self.store = store
        self.trials = trials
        self.is_whole = not condition
        self.overloads = store.overloads(condition or "1", *values)
        self.announce: Callable[[], None] | None = None

    def as_json(self) -> Json:
        store = self.store
        own = listed({row["rule_id"] for row in self.overloads})
        rules = store.rows(f"SELECT * FROM mappings WHERE ? OR rule_id {AMONG}", self.is_whole, own)
        return {
            "isWhole": self.is_whole,
            "rules": {rule["rule_id"]: dict(rule) for rule in rules},
            **self._overloads(),
            "entries": self._entries({rule["rule_id"] for rule in rules}),
            "pairs": self._pairs() if self.is_whole else [],
            "loweredNames": {
                each.key: each.value for each in store.correspondences("name = 'lowered_names'")
            },
            "keptImports": [
                {"names": row["names"], "extension": row["opencl_extension"], "note": kept_note(row)}
                for row in store.rows("SELECT * FROM kept_imports")
            ],
            "extensions": self._extensions(),
            "setPrefixes": set_prefixes(store),
            "scalarCodes": SCALARS_BACK,
            "typeNames": NAMES_BACK,
            "typedefs": TYPE_FACTS.typedefs,
            "sizedTypedefs": TYPE_FACTS.sized_typedefs,
            "images": list(TYPE_FACTS.image_lanes),
        }

    def _overloads(self) -> Json:
        """Rows of numbers, as there are some 16,000. search.js gives them names."""
        parameters = defaultdict(list)
        for overload_id, type in self.store.rows(
            "SELECT overload_id, type FROM parameters ORDER BY 1, position"
        ):
            parameters[overload_id].append(type)
        returns = self._returns()
        texts, needs = Numbering(), Numbering()
        rows = [
            [
                texts(row["name"]),
                row["symbol"],
                texts(row["result"]),
                list(map(texts, parameters[row["id"]])),
                row["pointer_width"],
                row["rule_id"],
                needs(_needs(row)),
                list(map(texts, returns.get(str(row["id"]), ()))),
            ]
            for row in self.overloads
        ]
        return {"overloads": rows, "texts": list(texts.numbers), "needs": list(needs.numbers)}

    def _returns(self) -> dict[str, list[str]]:
        def survey() -> bytes:
            if self.is_whole and self.announce is not None:
                self.announce()
            forward = [row for row in self.overloads if row["direction"] != "reverse"]
            return json.dumps(self.trials.returns(forward)).encode()

        name = f"returns-{VERSION}-{self.store.sources.fingerprint()}"
        found: dict[str, list[str]] = json.loads(cached(name, survey) if self.is_whole else survey())
        return found

    def _entries(self, rule_ids: set[int]) -> list[Json]:
        rules: defaultdict[int, list[int]] = defaultdict(list)
        added_by = defaultdict(list)
        for entry_id, rule_id in self.store.rows(RULES_OF_ENTRIES):
            rules[entry_id] += [rule_id] if rule_id in rule_ids else []
        for entry_id, name in self.store.rows("SELECT entry_id, extension FROM extension_entries"):
            added_by[entry_id].append(name)
        return [
            asdict(entry_record(row))
            | {
                "id": row["id"],
                "aliases": split(row["aliases"]),
                "rules": rules[row["id"]],
                "addedBy": added_by[row["id"]],
            }
            for row in self.store.entries("1")
            if self.is_whole or rules[row["id"]] or row["kind"] == "Capability"
        ]

    def _pairs(self) -> list[Json]:
        """LLVM's instructions, intrinsics, attributes and metadata, each with the names that find it."""
        found = []
        sql = f"""
            SELECT correspondences.*, (SELECT grammar_entry.id FROM grammar_entry JOIN grammar_kind
                ON grammar_kind.id = kind_id WHERE grammar_kind.name = value_kind AND number = value_number)
                AS entry FROM correspondences WHERE {NAMED}"""
        for row in self.store.rows(sql):
            names = [
                row["key"],
                *([f"llvm.{row['key']}"] if row["file"].endswith("/intrinsics.yaml") else []),
            ]
            builtin = row["value"] if row["name"] == "opencl_builtins" else None
            found.append(
                _pair(row, names, row["about"], row["key"], row["value"])
                | {"entry": row["entry"], "builtin": builtin}
            )
        for row in self.store.rows("SELECT * FROM bindings"):
            names = self.store.texts("SELECT name FROM binding_name WHERE binding_id = ?", row["id"])
            about = f"Bound as {row['site'].replace('_', ' ')}."
            names += [row["extension"]] if row["extension"] else []
            found.append(_pair(row, names, about, row["llvm"], row["spirv"]) | {"entry": row["entry_id"]})
        for row in self.store.rows("SELECT *, 'forward' AS direction FROM lowerings WHERE tree NOT NULL"):
            intrinsics = [name.split(".") for name in split(row["intrinsics"])]
            endings = [".".join(words[start:]) for words in intrinsics for start in range(len(words))]
            about = f"Lowered for {row['vendor']}."
            found.append(_pair(row, [row["builtin"], *endings], about, row["builtin"], row["tree"]))
        return found

    def _extensions(self) -> list[Json]:
        features = self.store.rows("SELECT * FROM opencl_features")
        found: list[Json] = [
            {
                "names": [each["name"]],
                "needs": [
                    other["name"] for other in features if each["name"] in (other["name"], other["part_of"])
                ],
                "note": extensions.feature_note(each),
            }
            for each in features
        ]
        for name in extensions.host_extensions(self.store, "*"):
            found.append({"names": [name], "needs": [], "note": extensions.HOST_NOTE.format(name)})
        for each in self.store.rows("SELECT * FROM kernel_extensions"):
            names = [each["name"], *split(each["other_names"])]
            found.append({"names": names, "needs": names, "note": extensions.spirv_extension_note(each)})
        return found


def _needs(overload: Row) -> Hashable:
    return overload["spirv_version"], *(split(overload[column]) for column in NEED_COLUMNS)


def _pair(row: Row, names: list[str], about: str, key: str, value: str | None) -> Json:
    place = f"{row['file']}:{row['line']}"
    return {
        "names": names,
        "about": about,
        "key": key,
        "value": value,
        "direction": row["direction"],
        "row": place,
    }
