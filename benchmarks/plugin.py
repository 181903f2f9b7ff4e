"""Measures a built LLVM plugin: its time on hashcat, and what LLVM's SPIR-V back end makes of its output."""

import argparse
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from corpus import HOW_TO_GET, Corpus
from processes import Command, CommandError, measure

_LOWER = "mapdb-lower"
_RAISE = "mapdb-raise<CL1.2>"


@dataclass(frozen=True)
class Bench:
    plugin: Path
    llvm: int
    folder: Path
    runs: int

    def times(self, hashcat: Path) -> Iterator[str]:
        yield "| Pass, on hashcat | `opt` alone | With the pass | Added, as a share of `opt` alone |"
        yield "|---|--:|--:|--:|"
        for name, module in (_LOWER, hashcat), (_RAISE, self._lowered(hashcat)):
            alone = [f"opt-{self.llvm}", module, "-o", self.folder / "output"]
            with_pass = [*alone, *self._flags(name)]
            # The first turn only fills the caches.
            turns = [(measure(alone), measure(with_pass)) for _ in range(1 + self.runs)][1:]
            before, after = (median(cost.seconds for cost in costs) for costs in zip(*turns, strict=True))
            share = after / before - 1
            yield f"| `{name}` | {before * 1000:,.0f} ms | {after * 1000:,.0f} ms | {share:.0%} |"

    def back_end(self, modules: list[Path]) -> Iterator[str]:
        yield f"| darktable's {len(modules)} files | `llc` compiles | spirv-val accepts |"
        yield "|---|--:|--:|"
        for name, inputs in ("Without", modules), ("With", list(map(self._lowered, modules))):
            flags = ["-mtriple=spirv64", "-O0", "-filetype=obj"]
            compiled = [
                path.with_suffix(".spv")
                for path in inputs
                if _succeeds([f"llc-{self.llvm}", *flags, path, "-o", path.with_suffix(".spv")])
            ]
            valid = sum(_succeeds(["spirv-val", path]) for path in compiled)
            yield f"| {name} the plugin | {len(compiled)} | {valid} |"

    def _flags(self, name: str) -> list[str]:
        return [f"-load-pass-plugin={self.plugin.resolve()}", f"-passes={name}"]

    def _lowered(self, module: Path) -> Path:
        lowered = module.with_suffix(".lowered.bc")
        measure([f"opt-{self.llvm}", *self._flags(_LOWER), module, "-o", lowered])
        return lowered


def _succeeds(command: Command) -> bool:
    return subprocess.run(list(map(str, command)), capture_output=True, check=False).returncode == 0


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, epilog=HOW_TO_GET, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("plugin", type=Path, help="libmapdb_builtins.so, from a release build")
    parser.add_argument("--corpus", type=Path, required=True, help="the folder of the unpacked packages")
    parser.add_argument("--llvm", type=int, default=22, help="the plugin's LLVM; default: 22")
    parser.add_argument("--runs", type=int, choices=range(1, 100), default=9, metavar="N", help="default: 9")
    parser.add_argument("--only", choices=("times", "back-end"), help="print just this table")
    return parser.parse_args()


def main() -> None:
    arguments = parse_arguments()
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(arguments.plugin, arguments.llvm, Path(folder), arguments.runs)
        try:
            corpus = Corpus(arguments.corpus, f"clang-{arguments.llvm}", Path(folder))
            if arguments.only != "back-end":
                print(*bench.times(corpus.hashcat), "", sep="\n", flush=True)
            if arguments.only != "times":
                print(*bench.back_end(corpus.darktable), sep="\n")
        except (CommandError, FileNotFoundError) as error:
            sys.exit(str(error))


if __name__ == "__main__":
    main()
