"""Measures the mapdb that is installed for this Python, and prints the figures as Markdown."""

import argparse
import os
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Iterator
from pathlib import Path

from comparison import Comparison
from corpus import HOW_TO_GET, Corpus
from processes import CommandError
from scaling import scaling_table


def program(name: str) -> str:
    found = shutil.which(name)
    if found is None:
        raise argparse.ArgumentTypeError(f"{name} is not installed; give its path")
    return found


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, epilog=HOW_TO_GET, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--corpus", type=Path, required=True, help="the folder of the unpacked packages")
    parser.add_argument("--dpnp", type=Path, help="the folder of the package dpnp, for its SPIR-V modules")
    for flag, default in ("--llvm-spirv", "llvm-spirv-19"), ("--llc", "llc-22"), ("--clang", "clang-15"):
        parser.add_argument(flag, type=program, default=default, help=f"default: {default}")
    parser.add_argument("--runs", type=int, choices=range(1, 100), default=5, metavar="N", help="default: 5")
    parser.add_argument("--only", choices=("comparison", "scaling"), help="print just this table")
    return parser.parse_args()


def machine(translator: Path) -> str:
    version = subprocess.check_output([translator, "--version"], text=True).splitlines()[0]
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    processor = model[1] if model else platform.machine()
    return f"{version}, Python {platform.python_version()}, Linux, {os.cpu_count()} cores of {processor}."


def report(arguments: argparse.Namespace, folder: Path) -> Iterator[str]:
    translator = Path(sysconfig.get_path("scripts"), "mapdb-spirv")
    yield machine(translator)
    if arguments.only != "scaling":
        corpus = Corpus(arguments.corpus, arguments.clang, folder)
        yield ""
        comparison = Comparison(translator, arguments.llvm_spirv, arguments.llc, folder, arguments.runs)
        yield from comparison.table(corpus)
        if arguments.dpnp:
            yield from comparison.dpnp_rows(arguments.dpnp)
    if arguments.only != "comparison":
        yield ""
        yield from scaling_table(translator, folder, min(arguments.runs, 3))


def main() -> None:
    arguments = parse_arguments()
    with tempfile.TemporaryDirectory() as folder:
        try:
            for line in report(arguments, Path(folder)):
                print(line, flush=True)
        except CommandError as error:
            sys.exit(str(error))


if __name__ == "__main__":
    main()
