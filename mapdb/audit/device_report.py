"""Lays out the verdicts on users' kernels."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import asdict, fields, replace
from itertools import groupby
from typing import Any

import pandas as pd

from mapdb.audit.kernels import judge_kernels
from mapdb.audit.modules import modules_report
from mapdb.audit.report import Report, Section
from mapdb.devices.device import Device
from mapdb.devices.verdicts import Lack, Verdict
from mapdb.lookup.store import Store, escaped
from mapdb.translate.pipeline import as_mapdb_error

COLUMNS = ["file", "kernel", "runs", *(field.name for field in fields(Lack))]
# Of the uses of one thing that is lacking, a table shows this many.
MOST_USES = 3


def device_report(
    modules: dict[str, bytes], device: Device, store: Store, tables: Sequence[str], only_gaps: bool
) -> Report:
    """What the modules need goes on the page and in the JSON."""
    judged = []
    for file, data in modules.items():
        try:
            judged += [(file, _escaped(each)) for each in judge_kernels(data, device, store, tables)]
        except Exception as error:
            raise as_mapdb_error(error).within(file) from None
    needs = modules_report(modules, store, tables, only_gaps)
    shown = [(file, verdict) for file, verdict in judged if verdict.lacks or not only_gaps]
    rows = [
        {"file": file, "kernel": verdict.kernel, "runs": verdict.runs, **lack}
        for file, verdict in shown
        for lack in list(map(asdict, verdict.lacks)) or [{}]
    ]
    kernels = [(file, verdict.kernel, verdict.runs) for file, verdict in shown]
    readable = {f"Kernels on {device.name}": pd.DataFrame(kernels, columns=COLUMNS[:3])}
    for file, verdict in shown:
        title = f"What {verdict.kernel}{f' of {file}' if len(modules) > 1 else ''} lacks"
        columns = ["runs", "lacks", "for", "needed by", "in"]
        readable[title] = pd.DataFrame(list(_brief(verdict.lacks)), columns=columns)
    answers = [verdict.runs for _, verdict in judged]
    unknown = answers.count("unknown")
    return Report(
        answers.count("yes"),
        len(answers),
        f"kernels can run on {device.name}",
        [
            Section("kernels", pd.DataFrame(rows, columns=COLUMNS, dtype=object), readable),
            *(Section(each.key, each.frame, page_tables=each.tables) for each in needs.sections),
        ],
        f"For {unknown:,} of the kernels the profile cannot tell." if unknown else "",
        needs.title,
        refused=answers.count("no"),
    )


def _escaped(verdict: Verdict) -> Verdict:
    lacks = []
    for lack in verdict.lacks:
        texts: dict[str, Any] = {
            key: escaped(each) for key, each in asdict(lack).items() if isinstance(each, str)
        }
        lacks.append(replace(lack, **texts))
    return Verdict(escaped(verdict.kernel), verdict.runs, tuple(lacks))


def _brief(lacks: tuple[Lack, ...]) -> Iterator[tuple[str, ...]]:
    for heading, group in groupby(lacks, lambda lack: (lack.verdict, lack.lacks, lack.reason)):
        uses = sorted(group, key=_rank)
        for index, use in enumerate(uses[:MOST_USES]):
            yield *(("",) * 3 if index else heading), use.needed_by or "", use.place()
        if len(uses) > MOST_USES:
            yield "", "", "", f"and {len(uses) - MOST_USES:,} more", ""


def _rank(lack: Lack) -> tuple[bool, bool]:
    """A builtin says more than an instruction, and a line more than none."""
    return bool(re.match("Op[A-Z]", lack.needed_by or "")), lack.line is None
