"""Sets the translators' verdicts side by side."""

import pandas as pd

from mapdb.audit.report import Report, Section, some
from mapdb.audit.verifying import OUTCOMES, PASSED, Verdicts


def verification_report(overloads: pd.DataFrame, verdicts: dict[str, Verdicts], every_gap: bool) -> Report:
    """`overloads` have been judged, and so have chapters. The figure is that of the first translator."""
    rows = [(name, symbol, *verdict) for name, each in verdicts.items() for symbol, verdict in each.items()]
    tried = pd.DataFrame(rows, columns=["translator", "symbol", "outcome", "why"])
    tried = tried.merge(overloads[["symbol", "name", "chapter"]], on="symbol")
    passed = tried.assign(passed=tried.outcome == PASSED).groupby(["chapter", "translator"]).passed
    counts = passed.agg(total="size", passed="sum").reset_index()
    by_chapter = counts.pivot(index=["chapter", "total"], columns="translator", values="passed")
    by_outcome = pd.crosstab(tried.outcome, tried.translator).reindex(OUTCOMES, fill_value=0)
    tables = {
        "Overloads that pass, by chapter": by_chapter[list(verdicts)].reset_index(),
        "Overloads by outcome": by_outcome[list(verdicts)].reset_index(),
    }
    failures = tried.loc[tried.outcome != PASSED, ["translator", "outcome", "name", "symbol", "why"]]
    if every_gap:
        sections = [Section("failures", failures, {"Failures": failures})]
    else:
        brief = {"Failures; --gaps lists each": _brief(failures)}
        sections = [Section("verified", counts, tables), Section("failures", failures, brief)]
    own = next(iter(verdicts))
    return Report(int(by_outcome[own][PASSED]), len(overloads), f"overloads pass with {own}", sections)


def _brief(failures: pd.DataFrame) -> pd.DataFrame:
    groups = failures.groupby(["translator", "outcome"], sort=False)
    return groups.agg(count=("name", "size"), names=("name", some), first=("why", "first")).reset_index()
