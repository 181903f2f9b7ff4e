"""Compares mapdb's reader, verifier and writer of bitcode with those of each LLVM, on any modules.

Reading: mapdb's module from the bitcode is its module from what llvm-dis prints.
Writing: llvm-dis prints the same for mapdb's bitcode as for what llvm-as makes of mapdb's text.
Verifying: whatever mapdb takes for valid, llvm-as accepts.

Each LLVM gets the files that it can read. SPIR-V is translated first, and so tests only the last two.
"""

import argparse
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

from mapdb.errors import InputError, MapdbError
from mapdb.generated.dialects import DIALECTS
from mapdb.llvm.bitcode.reading.faults import UnfamiliarBitcodeError
from mapdb.llvm.bitcode.reading.module_reader import read_bitcode
from mapdb.llvm.bitcode.writing.module_writer import write_bitcode
from mapdb.llvm.fitting.steps import fit_module
from mapdb.llvm.module import Module
from mapdb.llvm.parsing.module_parser import ModuleParser
from mapdb.llvm.printer import print_fitted
from mapdb.llvm.text_reading import has_typed_pointers
from mapdb.llvm.upgrading import upgrade
from mapdb.llvm.verifying.module_verifier import verify_module
from mapdb.translate.options import Options
from mapdb.translate.pipeline import spirv_to_module

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))
first_difference: Callable[[Module, Module], str] = import_module("support.same_module").first_difference

# What depends on a file's name, or on the order in which a reader met the uses of a block.
_INCIDENTAL = re.compile(rb'(?m)^(; ModuleID|source_filename = "<).*\n| *; preds.*')


def through(tool: str, llvm: int, data: bytes) -> bytes | None:
    """None if the tool refuses the data."""
    done = subprocess.run([f"{tool}-{llvm}", "-o", "-"], input=data, capture_output=True)
    return None if done.returncode else done.stdout


def reading(bitcode: bytes, printed: bytes, llvm: int) -> tuple[str, Module | None]:
    text = printed.decode("utf-8", "surrogateescape")
    try:
        module = read_bitcode(bitcode)
    except UnfamiliarBitcodeError:
        return "left to LLVM", None
    except InputError as error:
        return f"FAULT: {error}", None
    expected = ModuleParser(DIALECTS[f"llvm{llvm}"].typed_pointers or has_typed_pointers(text)).parse_printed(
        text
    )
    upgrade(expected)
    difference = first_difference(module, expected)
    return f"FAULT: {difference}" if difference else "same", module


def writing(module: Module, llvm: int) -> str:
    dialect = DIALECTS[f"llvm{llvm}"]
    fit_module(module, dialect, False)
    is_valid = verify_module(module, dialect)
    text = print_fitted(module, dialect, False).encode("utf-8", "surrogateescape")
    assembled = through("llvm-as", llvm, text)
    if assembled is None:
        return "FAULT: llvm-as refuses what mapdb takes for valid" if is_valid else "refused by LLVM alone"
    ours = through("llvm-dis", llvm, write_bitcode(module, dialect, False))
    if ours is None:
        return "FAULT: llvm-dis refuses the bitcode"
    theirs = through("llvm-dis", llvm, assembled) or b""
    return "same" if _INCIDENTAL.sub(b"", ours) == _INCIDENTAL.sub(b"", theirs) else "FAULT: it differs"


def outcomes_of(path: Path, llvm: int) -> dict[str, str]:
    outcomes: dict[str, str] = {}
    data = path.read_bytes()
    module: Module | None = None
    try:
        if path.suffix == ".spv":
            options = Options()
            options.dialect = DIALECTS[f"llvm{llvm}"]
            module = spirv_to_module(data, options)
        else:
            # After one trip it is this version's own bitcode, in which LLVM finds nothing to upgrade.
            first = through("llvm-as", llvm, data) if path.suffix == ".ll" else data
            text = first and through("llvm-dis", llvm, first)
            bitcode = text and through("llvm-as", llvm, text)
            if bitcode and (printed := through("llvm-dis", llvm, bitcode)):
                outcomes["reading"], module = reading(bitcode, printed, llvm)
        if module is not None:
            outcomes["writing"] = writing(module, llvm)
    except MapdbError as error:
        outcomes["writing" if module else "reading"] = f"refused by mapdb: {error}"
    return outcomes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("files", type=Path, nargs="+", help=".ll, .bc or .spv")
    parser.add_argument("--llvm", type=int, action="append", help="default: 14, 15, 19 and 22")
    arguments = parser.parse_args()
    counts: Counter[tuple[int, str, str]] = Counter()
    for path in arguments.files:
        for llvm in arguments.llvm or (14, 15, 19, 22):
            for job, outcome in outcomes_of(path, llvm).items():
                counts[llvm, job, outcome.partition(":")[0]] += 1
                if ":" in outcome:
                    print(f"{path}: LLVM {llvm}, {job}: {outcome[:300]}", flush=True)
    for (llvm, job, outcome), count in sorted(counts.items()):
        print(f"LLVM {llvm}, {job}: {count:,} {outcome}")
    sys.exit(any(outcome == "FAULT" for _, _, outcome in counts))


if __name__ == "__main__":
    main()
