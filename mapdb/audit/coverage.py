"""Counts the judged overloads and instructions, and lists the gaps."""

import pandas as pd

from mapdb.audit.instructions import GROUPS
from mapdb.audit.report import Report, Section, share, some

MAPPED = ["both_ways", "one_way", "hooked"]
STATUSES = [*MAPPED, "import", "missing"]
TITLES = {
    "chapter": "Overloads by chapter",
    "version": "Overloads by version of OpenCL C",
    "extension": "Overloads by extension or optional feature",
    "beyond": "Overloads of builtins that clang's header lacks, which the figure leaves out",
    "instructions": "Kernel instructions of the SPIR-V grammar",
}
NOTE = "A one-way overload comes back as another builtin that means the same, or as LLVM's own instructions."


def coverage_report(
    overloads: pd.DataFrame, beyond: pd.DataFrame, instructions: pd.DataFrame, every_gap: bool
) -> Report:
    """Each frame has been judged. With `every_gap`, the gaps stand alone and one to a line."""
    tallies = {
        "chapter": tally(overloads.chapter, overloads.status),
        "version": tally(overloads.versions.str.split().explode(), overloads.status),
        "extension": tally(overloads.extensions.replace("", "core").str.split().explode(), overloads.status),
        "beyond": tally(beyond.chapter, beyond.status),
        "instructions": tally(instructions.group, instructions.status).sort_values(
            "group", key=lambda groups: groups.map(GROUPS.index)
        ),
    }
    counts = pd.concat(tallies, names=["by"]).reset_index("by")
    coverage = Section("coverage", counts, {TITLES[by]: frame for by, frame in tallies.items()})
    gaps = _gaps(overloads, instructions)
    if every_gap:
        sections = [Section("gaps", gaps, {"Gaps": gaps}, {"Gaps": _one_by_one(gaps)})]
    else:
        brief = _brief(gaps)
        on_page = {"By reason": brief, f"Each of the {len(gaps):,} gaps": _one_by_one(gaps)}
        sections = [coverage, Section("gaps", gaps, {"Gaps; --gaps lists each": brief}, on_page)]
    count = int(overloads.status.isin(MAPPED).sum())
    return Report(count, len(overloads), "overloads that clang declares are mapped", sections, NOTE)


def tally(groups: "pd.Series[str]", statuses: "pd.Series[str]") -> pd.DataFrame:
    """An item that is in several groups repeats its index in `groups`."""
    pairs = pd.DataFrame({"group": groups.to_numpy(), "status": statuses[groups.index].to_numpy()})
    counts = pd.crosstab(pairs.group, pairs.status).reindex(columns=STATUSES, fill_value=0)
    counts.insert(0, "total", counts.sum(axis="columns"))
    counts["percent"] = list(map(share, counts[MAPPED].sum(axis="columns"), counts.total))
    return counts.rename_axis(columns=None).reset_index()


def _gaps(overloads: pd.DataFrame, instructions: pd.DataFrame) -> pd.DataFrame:
    overloads = overloads.assign(kind="overload", signature=overloads.name + "(" + overloads.parameters + ")")
    both = pd.concat([overloads, instructions.assign(kind="instruction")], ignore_index=True)
    gaps = both[~both.status.isin(MAPPED)].sort_values(["kind", "status"], ascending=False, kind="stable")
    return gaps[["kind", "status", "name", "signature", "symbol", "why"]]


def _brief(gaps: pd.DataFrame) -> pd.DataFrame:
    groups = gaps.groupby(["kind", "status", "why"], sort=False).name
    brief = groups.agg(count="size", names=lambda names: some(names, 1)).reset_index()
    return brief[["kind", "status", "count", "names", "why"]]


def _one_by_one(gaps: pd.DataFrame) -> pd.DataFrame:
    return gaps.assign(name=gaps.signature.fillna(gaps.name))[["name", "symbol", "status", "why"]]
