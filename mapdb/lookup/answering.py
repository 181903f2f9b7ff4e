"""Turns what a term matches into an answer."""

import os
from collections.abc import Callable, Iterable
from contextlib import closing
from sqlite3 import Row

from mapdb.errors import LimitError, MapdbError, OptionError
from mapdb.generated.dialects import DEFAULT_DIALECT
from mapdb.hosting import public
from mapdb.lookup.matching import Match
from mapdb.lookup.records import Answer, Binding, Correspondence, Mapping, Overload, Reverse
from mapdb.lookup.store import AMONG, NEED_COLUMNS, Store, entry_record, escaped, listed, split
from mapdb.lookup.terms import term_in
from mapdb.lookup.trials import Trials, signature_of
from mapdb.names import mangle
from mapdb.spirv.grammar import InUse
from mapdb.tables.sources import Sources
from mapdb.translate.settings import dialect_named

Path = str | os.PathLike[str]
LONGEST_TERM = 4096


@public
def query(
    term: str,
    *,
    tables: Path | Iterable[Path] = (),
    dialect: str = DEFAULT_DIALECT.name,
    example: bool = False,
) -> Answer:
    """What `mapdb query` says of a builtin, signature, symbol, instruction, capability, extension or glob."""
    paths = [os.fspath(each) for each in ([tables] if isinstance(tables, str | os.PathLike) else tables)]
    return answer(term, paths, dialect, example)


def answer(
    term: str,
    tables: list[str],
    dialect: str,
    example: bool,
    most_rules_tried: int | None = None,
    on_build: Callable[[], None] | None = None,
) -> Answer:
    """With more rules than `most_rules_tried`, the answer does not say what comes back."""
    dialect_named(dialect)
    term = escaped(term.strip())
    if not term:
        raise OptionError("the term is empty")
    if len(term) > LONGEST_TERM:
        raise LimitError(f"a term may have {LONGEST_TERM:,} characters")
    term = term_in(term)
    with closing(Store(Sources(tables), on_build)) as store:
        trials = Trials(store, tables)
        with InUse(trials.template.grammar):
            match = Match(store, term)
        if not match.found():
            return Answer(term, False, tuple(match.notes), tuple(match.suggestions()))
        by_rule: dict[int, dict[int, Row]] = {rule_id: {} for rule_id in match.rule_ids}
        for row in match.overloads:
            by_rule.setdefault(row["rule_id"], {})[row["id"]] = row
        sql = f"SELECT * FROM mappings WHERE rule_id {AMONG} ORDER BY direction = 'reverse', rule_id"
        rules = store.rows(sql, listed(by_rule))
        forward = sum(rule["direction"] != "reverse" for rule in rules)
        tried = trials if most_rules_tried is None or forward <= most_rules_tried else None
        overloads = {
            id: sorted(rows.values(), key=lambda row: row["pointer_width"] == 32)
            for id, rows in by_rule.items()
        }
        if tried is not None:
            trials.try_together(
                [rows[0] for rows in overloads.values() if rows and rows[0]["direction"] != "reverse"]
            )
        return Answer(
            term,
            found=True,
            notes=tuple(match.notes),
            entries=tuple(map(entry_record, match.entries)),
            correspondences=tuple(dict.fromkeys([*match.correspondences, *map(_as_pair, match.bindings)])),
            bindings=tuple(dict.fromkeys(match.bindings)),
            debug_rows=tuple(match.debug_rows),
            lowerings=tuple(match.lowerings),
            mappings=tuple(
                _mapping(tried, rule, overloads[rule["rule_id"]], dialect, example) for rule in rules
            ),
        )


def _as_pair(binding: Binding) -> Correspondence:
    """Programs that know no `bindings` look for an attribute or attachment among the correspondences."""
    about = f"Bindings of {binding.site.replace('_', ' ')}."
    place = binding.file, binding.line
    return Correspondence(binding.site, about, binding.name, binding.entry, binding.direction, *place)


def _mapping(trials: Trials | None, rule: Row, rows: list[Row], dialect: str, example: bool) -> Mapping:
    notes = [note for note in (rule["why"], rule["warning"]) if note]
    reverse: tuple[Reverse, ...] = ()
    shown = None
    if trials is not None and rows and rule["direction"] != "reverse":
        try:
            reverse = trials.reverse(rows[0])
            shown = trials.example(rows[0]) if example else None
        except MapdbError as error:
            notes.append(f"A call with run-time arguments is refused: {error.cause}")
    return Mapping(
        signature=rule["signature"],
        tree=rule["tree"],
        direction=rule["direction"],
        back_in=rule["back_in"],
        comes_back_as=rule["comes_back_as"],
        chapter=rule["chapter"],
        section=rule["section"],
        opencl_version=rule["opencl_version"],
        opencl_extension=rule["opencl_extension"],
        file=rule["file"],
        line=rule["line"],
        notes=tuple(dict.fromkeys(notes)),
        overloads=tuple(_overload(row, dialect if rule["mangled"] else DEFAULT_DIALECT.name) for row in rows),
        reverse=reverse,
        example=shown,
    )


def _overload(row: Row, dialect: str) -> Overload:
    symbol = row["symbol"]
    if dialect != DEFAULT_DIALECT.name:
        symbol = mangle(f"{row['name']}({row['parameters']})", dialect=dialect)
    known = (row["name"], signature_of(row), symbol, row["pointer_width"])
    if row["spirv_version"] is None:
        return Overload(*known)
    return Overload(*known, row["spirv_version"], *(split(row[column]) for column in NEED_COLUMNS))
