"""Measures a built LLVM plugin: its time on hashcat, and what LLVM's SPIR-V back end makes of its output."""

import argparse
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from corpus import HOW_TO_GET, Corpus
from processes import CommandError, measure

_LOWER = "mapdb-lower"
_LOWER_FOR_LLC = "mapdb-lower<max-version=1.2;keep=__translate_sampler_*;keep=vload*;keep=get_image_*>"
_RAISE = "mapdb-raise<CL1.2>"


@dataclass(frozen=True)
class Bench:
    plugin: Path
    llvm: int
    folder: Path
    runs: int

    def times(self, hashcat: Path) -> Iterator[str]:
        yield "| CPU time on hashcat | `opt` alone | With the pass | Added, as a share of `opt` alone |"
        yield "|---|--:|--:|--:|"
        for name, module in (_LOWER, hashcat), (_RAISE, self._after(_LOWER, hashcat)):
            alone = [f"opt-{self.llvm}", module, "-o", self.folder / "output"]
            with_pass = [*alone, *self._flags(name)]
            # The first turn only fills the caches.
            turns = [(measure(alone), measure(with_pass)) for _ in range(1 + self.runs)][1:]
            before, after = (median(turn[side].processor_seconds for turn in turns) for side in (0, 1))
            share = after / before - 1
            yield f"| `{name}` | {before * 1000:,.0f} ms | {after * 1000:,.0f} ms | {share:.0%} |"

    def back_end(self, modules: list[Path]) -> Iterator[str]:
        yield f"| darktable's {len(modules)} files | `llc` compiles | And valid | And no builtin left |"
        yield "|---|--:|--:|--:|"
        rows = {"Without the plugin": "", f"`{_LOWER}`": _LOWER, "With the options for `llc`": _LOWER_FOR_LLC}
        for name, passes in rows.items():
            reached = [self._stages_passed(self._after(passes, path) if passes else path) for path in modules]
            counts = (sum(each >= stage for each in reached) for stage in (1, 2, 3))
            yield f"| {name} | {' | '.join(map(str, counts))} |"

    def _stages_passed(self, module: Path) -> int:
        spirv = self.folder / "output.spv"
        if _run(f"llc-{self.llvm}", "-mtriple=spirv64", "-O0", "-filetype=obj", module, "-o", spirv) is None:
            return 0
        if _run("spirv-val", spirv) is None:
            return 1
        # The back end imports a function that it does not know, and no driver will then find it.
        return 2 if re.search(r'LinkageAttributes "_Z\w+" Import', _run("spirv-dis", spirv) or "") else 3

    def _flags(self, passes: str) -> list[str]:
        return [f"-load-pass-plugin={self.plugin.resolve()}", f"-passes={passes}"]

    def _after(self, passes: str, module: Path) -> Path:
        result = self.folder / "transformed.bc"
        measure([f"opt-{self.llvm}", *self._flags(passes), module, "-o", result])
        return result


def _run(*command: str | Path) -> str | None:
    """What the command prints, or None if it fails."""
    done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    return None if done.returncode else done.stdout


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
