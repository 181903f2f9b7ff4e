"""The audits of clang's overloads, each from start to report."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd

from mapdb.audit.clang import RECORD, Clang, read_record
from mapdb.audit.comparison import verification_report
from mapdb.audit.coverage import coverage_report
from mapdb.audit.instructions import judge_instructions
from mapdb.audit.overloads import judge_overloads, mapped_overloads
from mapdb.audit.programs import find_program
from mapdb.audit.report import Report
from mapdb.audit.vendors import vendors_section
from mapdb.audit.verifying import Translator, Verifier, own_translator
from mapdb.errors import InputError
from mapdb.lookup.store import Store

# From a title and a total, to what is told of each step forward.
Progress = Callable[[str, int], AbstractContextManager[Callable[[int], None]]]


@dataclass(frozen=True)
class Verification:
    """`peers` are the commands of other translators, by the name to show."""

    clang: str | None
    version: str
    tables: Sequence[str]
    peers: dict[str, list[str]]
    jobs: int


def audit_tables(store: Store, data: Path, only: str, every_gap: bool) -> Report:
    mapped = mapped_overloads(store)
    declared = _matching(read_record(data / RECORD), only)
    beyond = _matching(mapped[~mapped.name.isin(declared.name)], only)
    instructions = _matching(judge_instructions(store), only)
    vendors = vendors_section(store, only)
    if declared.empty and beyond.empty and instructions.empty and vendors.frame.empty:
        raise InputError(f"there is no builtin with a name like '{only}', and no such instruction")
    report = coverage_report(judge_overloads(declared, mapped, store), beyond, instructions, every_gap)
    if not every_gap:
        report.sections.insert(1, vendors)
    return report


def audit_translators(
    store: Store, plan: Verification, only: str, every_gap: bool, progress: Progress
) -> Report:
    translators = [own_translator(plan.tables)]
    for name, command in plan.peers.items():
        find_program(command[:1], "check --translator")
        translators.append(Translator(name, command))
    with TemporaryDirectory(prefix="mapdb-") as folder:
        verifier = Verifier(store, Clang(plan.clang), plan.version, Path(folder))
        overloads = judge_overloads(_named(verifier.declared, only), mapped_overloads(store), store)
        commands = {each.name: verifier.command_of(each) for each in translators}
        verdicts = {}
        for name, command in commands.items():
            with progress(name, len(overloads)) as advance:
                verdicts[name] = verifier.verify(command, overloads, plan.jobs, advance)
    return verification_report(overloads, verdicts, every_gap)


def _matching(frame: pd.DataFrame, glob: str) -> pd.DataFrame:
    return frame.loc[frame.name.map(lambda name: fnmatchcase(name, glob)).astype(bool)]


def _named(declared: pd.DataFrame, glob: str) -> pd.DataFrame:
    chosen = _matching(declared, glob)
    if chosen.empty:
        raise InputError(f"clang declares no builtin with a name like '{glob}'")
    return chosen
