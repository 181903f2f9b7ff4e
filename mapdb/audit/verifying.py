"""Sends a call of each overload through clang, a translator, spirv-val and back."""

import sys
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event

import pandas as pd

from mapdb.audit.clang import Clang
from mapdb.audit.modules import calls_in, imports_of
from mapdb.audit.programs import ProgramError, find_program, run_program
from mapdb.errors import MapdbError
from mapdb.files import read_input
from mapdb.llvm.reading import read_module
from mapdb.lookup.calls import constant_positions
from mapdb.lookup.store import Store
from mapdb.spirv.grammar import SHIPPED
from mapdb.spirv.reading import read_spirv

PASSED = "passed"
# In the order of the steps. `unlinkable` came back as a call of something that clang does not declare.
OUTCOMES = (PASSED, "not_compiled", "refused", "import", "invalid", "no_way_back", "unlinkable")
BATCH = 200
_PRAGMAS = "#pragma OPENCL EXTENSION all : enable\n#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n"
_EXTENSIONS_IN_USE = """
    SELECT DISTINCT name FROM extension JOIN entry_extension ON extension_id = extension.id
    WHERE entry_id IN (SELECT entry_id FROM rule_term
        UNION SELECT capability_id FROM entry_capability JOIN rule_term USING (entry_id))
"""

# The outcome and the reason for it, by symbol.
Verdicts = dict[str, tuple[str, str]]


@dataclass(frozen=True)
class Translator:
    """Anything that takes llvm-spirv's command line."""

    name: str
    command: Sequence[str]


def own_translator(tables: Sequence[str]) -> Translator:
    flags = [f"--tables={path}" for path in tables]
    return Translator("mapdb", [sys.executable, "-P", "-m", "mapdb.cli.spirv_main", *flags])


class Verifier:
    """`folder` holds its files. The outcome shows coverage and not meaning: a wrong opcode passes."""

    def __init__(self, store: Store, clang: Clang, version: str, folder: Path) -> None:
        self.store = store
        self.version = version
        self.folder = folder
        self.validator = find_program(["spirv-val"], "install SPIRV-Tools")
        self.declared = clang.declared(version)
        self.symbols = set(self.declared.symbol)
        self.compiler = [clang.program, *clang.flags(version), "-w", "-O1"]
        self.stopped = Event()
        # Parsing the header is most of a small compilation.
        run_program(*self.compiler, "-emit-pch", "-o", folder / "h.pch", clang.headers / "opencl-c.h")

    def verify(
        self, command: list[str], overloads: pd.DataFrame, jobs: int, advance: Callable[[int], None]
    ) -> Verdicts:
        calls = list(zip(overloads.symbol, self._callers(overloads), strict=True))
        batches = [dict(calls[start : start + BATCH]) for start in range(0, len(calls), BATCH)]
        verdicts: Verdicts = {}
        with ThreadPoolExecutor(jobs) as pool:
            try:
                for found in pool.map(lambda batch: self._judge(command, batch, advance), batches):
                    verdicts |= found
            except BaseException:
                self.stopped.set()
                raise
        return verdicts

    def command_of(self, translator: Translator) -> list[str]:
        """Allows those extensions that the rows use and the translator knows, unless its command chooses."""
        command = list(translator.command)
        probe, output = self.folder / "probe.bc", self.folder / "probe.spv"
        self._compile("kernel void copy(global int *p) { p[0] = p[1]; }", probe)
        try:
            run_program(*command, probe, "-o", output)
        except ProgramError as error:
            remedy = "if it is for another version of LLVM, name that one's clang with --clang"
            raise MapdbError(
                f"it fails on a kernel with no builtin ({error}); {remedy}", translator.name
            ) from None
        if any(word.lstrip("-").startswith("spirv-ext") for word in command):
            return command
        known = []
        for name in sorted(SHIPPED.kernel_extensions().intersection(self.store.texts(_EXTENSIONS_IN_USE))):
            with suppress(ProgramError):
                run_program(*command, f"--spirv-ext=+{name}", probe, "-o", output)
                known.append(f"+{name}")
        return [*command, f"--spirv-ext={','.join(known)}"] if known else command

    def _callers(self, overloads: pd.DataFrame) -> Iterable[str]:
        """Arguments are run-time values, unless the instruction takes only a constant."""
        constants = constant_positions(self.store)
        columns = zip(overloads.symbol, overloads.name, overloads.result, overloads.parameters, strict=True)
        for index, (symbol, name, result, parameters) in enumerate(columns):
            types = parameters.split(", ") if parameters else []
            declared = ", ".join(f"{type} a{at}" for at, type in enumerate(types))
            passed = ", ".join("2" if (symbol, at) in constants else f"a{at}" for at in range(len(types)))
            yield f"{result} call{index}({declared or 'void'}) {{ return {name}({passed}); }}\n"

    def _compile(self, source: str, output: Path) -> None:
        flags = ["-include-pch", str(self.folder / "h.pch"), "-emit-llvm-bc"]
        run_program(*self.compiler, *flags, "-o", output, "-", stdin=_PRAGMAS + source)

    def _judge(self, command: list[str], batch: dict[str, str], advance: Callable[[int], None]) -> Verdicts:
        """Halves a batch that fails until each failure stands alone."""
        if self.stopped.is_set():
            return {}
        with TemporaryDirectory(dir=self.folder) as folder:
            outcome, why, imports = self._round_trip(command, batch, Path(folder))
        if outcome == PASSED or len(batch) == 1:
            advance(len(batch))
            return {symbol: ("import", "") if symbol in imports else (outcome, why) for symbol in batch}
        calls, half = list(batch.items()), len(batch) // 2
        first, second = dict(calls[:half]), dict(calls[half:])
        return self._judge(command, first, advance) | self._judge(command, second, advance)

    def _round_trip(
        self, command: list[str], batch: dict[str, str], folder: Path
    ) -> tuple[str, str, set[str]]:
        source, spirv, back = folder / "in.bc", folder / "out.spv", folder / "back.bc"
        target = f"--spirv-target-env={'CL1.2' if self.version == 'CL1.2' else 'CL2.0'}"
        imports: set[str] = set()
        failure = "not_compiled"
        try:
            self._compile("".join(batch.values()), source)
            failure = "refused"
            run_program(*command, source, "-o", spirv)
            failure = "invalid"
            run_program(self.validator, spirv)
            imports = imports_of(read_spirv(read_input(spirv)))
            failure = "no_way_back"
            run_program(*command, "-r", target, spirv, "-o", back)
            names = [function.name for function in calls_in(read_module(read_input(back)))]
        except MapdbError as error:
            return failure, str(error).replace(str(folder), "."), imports
        unknown = [name for name in names if name not in self.symbols and not name.startswith("llvm.")]
        return ("unlinkable", f"it came back as {unknown[0]}", imports) if unknown else (PASSED, "", imports)
