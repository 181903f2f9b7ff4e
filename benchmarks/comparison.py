"""mapdb beside llvm-spirv and LLVM's SPIR-V back end, on the same inputs and turn about."""

import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from corpus import Corpus
from embedded import sample_modules
from processes import Command, CommandError, Cost, measure, measure_in_turn

import mapdb

_BACK_END_SECONDS = 20
_MANY = 1000


@dataclass(frozen=True)
class Comparison:
    translator: Path
    peer: str
    llc: str
    folder: Path
    runs: int

    def table(self, corpus: Corpus) -> Iterator[str]:
        yield "| Work | llvm-spirv | mapdb: time | CPU time | memory | Limit | Back end: time | memory |"
        yield "|---|--:|--:|--:|--:|---|--:|--:|"
        large, small = "1x, memory 1x", "1.8x"
        yield self._process("hashcat to SPIR-V", corpus.hashcat, large)
        yield self._process("hashcat to LLVM", self._spirv(corpus.hashcat), large)
        yield self._process("libclc to LLVM", corpus.libclc, large)
        yield self._pure("hashcat to SPIR-V, pure core", corpus.hashcat)
        yield self._process("Small kernel to SPIR-V", corpus.sharpen, small)
        yield self._process("Small kernel to LLVM", self._spirv(corpus.sharpen), small)
        yield self._process("Kernels with `-g` to SPIR-V", corpus.described, small)
        yield self._process("Kernels with `-g` to LLVM", self._spirv(corpus.described), small)
        yield self._warm("Warm API call to SPIR-V", corpus.short)
        yield self._warm("Warm API call to LLVM", self._spirv(corpus.short))
        files = f"darktable's {len(corpus.darktable)} files"
        yield self._batch(f"{files} to SPIR-V", corpus.darktable)
        yield self._batch(f"{files} to SPIR-V, `-j 1`", corpus.darktable, "-j1")
        yield self._batch(f"{files} to LLVM", [self._spirv(path) for path in corpus.darktable])

    def dpnp_rows(self, dpnp: Path) -> Iterator[str]:
        """The loop is long enough to be timed once."""
        paths = sample_modules(dpnp, _MANY, self.folder)
        if not paths:
            raise CommandError(f"no library under {dpnp} holds SPIR-V")
        peers = measure_in_turn([self._command(self.peer, path) for path in paths])
        name = f"{len(paths):,} of dpnp's modules to LLVM"
        for suffix, flags, limit in ("", [], "0.15x"), (", `-j 1`", ["-j1"], ""):
            command = [self.translator, "-r", *flags, *paths, "--out-dir", self.folder / "many"]
            ours = _typical([measure(command) for _ in range(self.runs)])
            yield _row(name + suffix, _absolute(peers), *_times(ours, peers), "", limit, "", "")

    def _pure(self, name: str, path: Path) -> str:
        """Away from the compiled library, a copy of the package runs from its source."""
        copy = self.folder / "pure"
        shutil.copytree(Path(mapdb.__file__).parent, copy / "mapdb", dirs_exist_ok=True)
        program = ["env", f"PYTHONPATH={copy}", sys.executable, "-P", "-m", "mapdb.cli.spirv_main"]
        ours, peers = self._turn_about([*program, *self._command("", path)[1:]], [path])
        return _row(name, _absolute(peers), *_times(ours, peers), _memory(ours, peers), "", "", "")

    def _spirv(self, bitcode: Path) -> Path:
        spirv = bitcode.with_suffix(".spv")
        measure([self.peer, bitcode, "-o", spirv])
        return spirv

    def _command(self, program: object, path: Path) -> Command:
        return [program, *_direction(path), path, "-o", self.folder / "output"]

    def _process(self, name: str, path: Path, limit: str) -> str:
        ours, peers = self._turn_about(self._command(self.translator, path), [path])
        memory = _memory(ours, peers)
        return _row(
            name, _absolute(peers), *_times(ours, peers), memory, limit, *self._back_end([path], peers)
        )

    def _batch(self, name: str, paths: Sequence[Path], *flags: str) -> str:
        command = [self.translator, *flags, *_direction(paths[0]), *paths, "--out-dir", self.folder / "many"]
        ours, peers = self._turn_about(command, paths)
        back_end = ("", "") if flags else self._back_end(paths, peers)
        return _row(name, _absolute(peers), *_times(ours, peers), "", "1x", *back_end)

    def _warm(self, name: str, path: Path) -> str:
        peers = _typical([measure(self._command(self.peer, path)) for _ in range(4 * self.runs)])
        seconds = float(subprocess.check_output([sys.executable, Path(__file__).with_name("warm.py"), path]))
        return _row(name, _absolute(peers), f"{seconds / peers.seconds:.2f}x", "", "", "0.25x", "", "")

    def _turn_about(self, ours: Command, paths: Sequence[Path]) -> tuple[Cost, Cost]:
        loop = [self._command(self.peer, path) for path in paths]
        # The first turn only fills the caches.
        turns = [(measure(ours), measure_in_turn(loop)) for _ in range(1 + self.runs)][1:]
        return _typical([turn[0] for turn in turns]), _typical([turn[1] for turn in turns])

    def _back_end(self, paths: Sequence[Path], peers: Cost) -> tuple[str, str]:
        if _direction(paths[0]):
            return "", ""
        flags = ["-mtriple=spirv64", "-O0", "-filetype=obj"]
        loop = [[*self._command(self.llc, path), *flags] for path in paths]
        try:
            cost = measure_in_turn(loop, _BACK_END_SECONDS)
            if cost.seconds < 1:
                cost = _typical([measure_in_turn(loop) for _ in range(self.runs)])
        except CommandError as error:
            return f"over {_BACK_END_SECONDS} s" if "takes over" in str(error) else "fails", ""
        return f"{cost.seconds / peers.seconds:.2f}x", _memory(cost, peers)


def _direction(path: Path) -> list[str]:
    return ["-r"] if path.suffix == ".spv" else []


def _typical(costs: list[Cost]) -> Cost:
    return Cost(
        median(cost.seconds for cost in costs),
        median(cost.processor_seconds for cost in costs),
        int(median(cost.peak_bytes for cost in costs)),
    )


def _absolute(cost: Cost) -> str:
    return f"{cost.seconds * 1000:,.0f} ms, {cost.peak_bytes >> 20} MiB"


def _times(ours: Cost, peers: Cost) -> tuple[str, str]:
    return f"{ours.seconds / peers.seconds:.2f}x", f"{ours.processor_seconds / peers.processor_seconds:.2f}x"


def _memory(ours: Cost, peers: Cost) -> str:
    return f"{ours.peak_bytes / peers.peak_bytes:.2f}x"


def _row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"
