"""What the tables do with each overload of an outside list."""

from fnmatch import fnmatchcase

import pandas as pd

from mapdb.lookup.store import Store
from mapdb.mangling.demangle import demangle
from mapdb.rules.family import recognised_as

NO_CHAPTER = "In no chapter"
# A forward row is two-way in effect if a reverse row, or a `back` expression, brings the builtin back.
_MAPPED = """
    SELECT symbol, name, result, parameters, overloads.tree, chapter,
        overloads.file || ':' || overloads.line AS row,
        CASE WHEN hook IS NOT NULL THEN 'hooked'
            WHEN overloads.direction = 'both'
                OR symbol IN (SELECT symbol FROM overloads WHERE direction = 'reverse')
                OR name IN (SELECT name FROM rule_term WHERE in_back AND role = 'call') THEN 'both_ways'
            ELSE 'one_way' END AS status
    FROM overloads JOIN mappings USING (rule_id)
    WHERE overloads.direction != 'reverse' AND pointer_width IS NOT 32 ORDER BY id
"""
_KEPT = "SELECT names, title, why FROM kept_import JOIN chapter ON chapter.id = chapter_id"


def mapped_overloads(store: Store) -> pd.DataFrame:
    return pd.read_sql_query(_MAPPED, store.database).drop_duplicates("symbol")


def kept_import(store: Store, name: str) -> tuple[str, str] | None:
    """The chapter and the reason, if the tables leave this builtin a call on purpose."""
    return next(((title, why) for glob, title, why in store.rows(_KEPT) if fnmatchcase(name, glob)), None)


def judge_overloads(declared: pd.DataFrame, mapped: pd.DataFrame, store: Store) -> pd.DataFrame:
    """Adds `status`, `chapter` and, for a gap, `why`."""
    unmatched = declared[~declared.symbol.isin(mapped.symbol)]
    namesakes = mapped[mapped.name.isin(unmatched.name)]
    by_call = dict(zip(namesakes.symbol.map(_call), namesakes.symbol, strict=True))
    same_call = unmatched.symbol.map(lambda symbol: by_call.get(_call(symbol), symbol))
    facts = mapped.set_index("symbol")[["status", "chapter"]]
    judged = declared.assign(ours=same_call.reindex(declared.index).fillna(declared.symbol))
    judged = judged.join(facts, on="ours").assign(why="")
    chapters = dict(zip(namesakes.name, namesakes.chapter, strict=True))
    for name, gaps in judged[judged.status.isna()].groupby("name"):
        if kept := kept_import(store, str(name)):
            verdict = ["import", *kept]
        elif name in chapters:
            verdict = ["missing", chapters[name], "No row of this name has these parameters."]
        else:
            verdict = ["missing", NO_CHAPTER, "No row has this name."]
        judged.loc[gaps.index, ["status", "chapter", "why"]] = verdict
    return judged


def _call(symbol: str) -> str:
    """What the translator tells calls apart by."""
    signature = demangle(symbol)
    return f"{signature.name}{list(map(recognised_as, signature.parameters))}" if signature else symbol
