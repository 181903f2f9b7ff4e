"""The overloads that clang's OpenCL header declares: asked of a clang, or as they were recorded."""

import json
import re
from bisect import bisect
from pathlib import Path
from typing import Any

import pandas as pd

from mapdb.audit.programs import ProgramError, find_program, run_program
from mapdb.errors import InputError
from mapdb.generated.dialects import DEFAULT_DIALECT

RECORD = "outside/clang.csv"
# `parameters` has commas between its items, and `versions` and `extensions` spaces.
COLUMNS = ["symbol", "name", "result", "parameters", "versions", "extensions"]
VERSIONS = ("CL1.2", "CL2.0", "CL3.0")
# Without the generic address space, OpenCL C 3.0 declares other overloads in place of some.
_NO_GENERIC = "-cl-ext=-__opencl_c_generic_address_space,-__opencl_c_pipes,-__opencl_c_device_enqueue"
_CONDITIONAL = re.compile(rb"^[ \t]*#[ \t]*(if|elif|else|endif)((?:\\\n|.)*)", re.MULTILINE)


class Clang:
    def __init__(self, program: str | None) -> None:
        names = [program] if program else [f"clang-{DEFAULT_DIALECT.llvm}", "clang"]
        self.program = find_program(names, "install clang, or name one with --clang")
        self.headers = Path(self._ask("-print-resource-dir"), "include")

    def _ask(self, *arguments: str) -> str:
        try:
            return run_program(self.program, *arguments).strip()
        except ProgramError as error:
            raise error.within(self.program) from None

    def release(self) -> str:
        return self._ask("-dumpversion")

    def flags(self, version: str) -> list[str]:
        target = ["-cc1", "-triple", "spir64", f"-cl-std={version}", "-x", "cl"]
        return [*target, "-internal-isystem", str(self.headers)]

    def declared(self, version: str, *flags: str) -> pd.DataFrame:
        header = self.headers / "opencl-c.h"
        if not header.is_file():
            raise InputError(f"this is no clang with OpenCL's header: {header} is missing", self.program)
        tree = json.loads(self._ask(*self.flags(version), *flags, "-ast-dump=json", str(header)))
        guards = Guards(header.read_bytes())
        rows = [
            (node["mangledName"], node["name"], *_types(node), version, guards.around(node["loc"]))
            for node in tree["inner"]
            if node["kind"] == "FunctionDecl" and not node.get("isImplicit")
        ]
        return pd.DataFrame(rows, columns=COLUMNS).drop_duplicates("symbol")

    def declared_anywhere(self) -> pd.DataFrame:
        frames = [*map(self.declared, VERSIONS), self.declared(VERSIONS[-1], _NO_GENERIC)]
        merging: dict[str, Any] = dict.fromkeys(COLUMNS[1:], "first")
        merging["versions"] = lambda versions: " ".join(dict.fromkeys(versions))
        return pd.concat(frames).groupby("symbol", as_index=False, sort=False).agg(merging)


def _types(function: dict[str, Any]) -> tuple[str, str]:
    parameters = [
        re.sub(r"^__private (?=[^*]*$)| ?__private$", "", each["type"]["qualType"])
        for each in function.get("inner", [])
        if each["kind"] == "ParmVarDecl"
    ]
    return function["type"]["qualType"].partition("(")[0].strip(), ", ".join(parameters)


class Guards:
    """The extensions that the header's `#if` lines name around a place, or else its optional features."""

    def __init__(self, header: bytes) -> None:
        self.offsets = [0]
        self.names = [""]
        conditions: list[str] = []
        for line in _CONDITIONAL.finditer(header):
            if line[1] != b"if":
                conditions.pop()
            if line[1] != b"endif":
                is_negated = line[1] == b"else" or line[2].startswith(b"ndef")
                conditions.append("" if is_negated else line[2].partition(b"//")[0].decode())
            self.offsets.append(line.end())
            self.names.append(" ".join(_required(conditions)))

    def around(self, location: dict[str, Any]) -> str:
        place = location.get("expansionLoc", location)
        # What is included from the header is in the base header, whose few functions need no extension.
        return "" if "includedFrom" in place else self.names[bisect(self.offsets, place["offset"]) - 1]


def _required(conditions: list[str]) -> list[str]:
    names: list[str] = []
    for condition in conditions:
        # A feature inside an extension's guard is a part of that extension.
        is_inside = any(name.startswith("cl_") for name in names)
        names += re.findall(r"\bcl_\w+" if is_inside else r"\b(?:cl|__opencl)_\w+", condition)
    return sorted(set(names))


def record_text(clang: Clang) -> str:
    credit = (
        f"# Written by `mapdb import clang` from clang {clang.release()}, for spir64; do not edit.\n"
        "# Its header is the LLVM Project's, under the Apache License 2.0 with LLVM Exceptions.\n"
    )
    return credit + clang.declared_anywhere().to_csv(index=False, lineterminator="\n")


def read_record(path: Path) -> pd.DataFrame:
    try:
        return pd.read_csv(path, comment="#", usecols=COLUMNS, dtype=str, keep_default_na=False)
    except (OSError, ValueError) as error:
        raise InputError(f"not a list that `mapdb import clang` wrote: {error}", str(path)) from None
