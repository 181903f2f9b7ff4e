"""Feeds damaged bitcode to mapdb's reader and verifier, and keeps each input that they mishandle. Linux only.

An input is mishandled if it raises anything but a MapdbError, or takes over a second or a gibibyte.
With --ask-llvm, so is one that mapdb takes for valid and LLVM does not.
"""

import argparse
import faulthandler
import random
import resource
import signal
import sys
import time
from collections import Counter
from pathlib import Path

from mapdb.errors import InputError, MapdbError
from mapdb.llvm.bitcode import disassemble
from mapdb.llvm.bitcode.reading.module_reader import read_bitcode
from mapdb.llvm.verifying.module_verifier import verify_module

MEMORY_BYTES = 1 << 30
SLOW_SECONDS = 1
HUNG_SECONDS = 120
MAGIC_BYTES = 4


def mutated(seeds: list[bytes], chance: random.Random) -> bytes:
    """Mostly flips bits, since that often leaves the records in step and so reaches furthest."""
    data = bytearray(chance.choice(seeds))
    for _ in range(chance.choice((1, 1, 1, 2, 3, 8))):
        at = chance.randrange(MAGIC_BYTES, len(data))
        kind = chance.randrange(20)
        if kind < 14:
            data[at] ^= 1 << chance.randrange(8)
        elif kind < 16:
            data[at] = chance.randrange(256)
        elif kind == 16:
            data[at : at + 8] = chance.choice((b"\0", b"\xff")) * len(data[at : at + 8])
        elif kind < 19:
            other = chance.choice(seeds)
            piece = other[chance.randrange(len(other)) :][: chance.randrange(1, 40)]
            data[at : at + len(piece)] = piece
        else:
            del data[at + 1 : at + 1 + chance.choice((4, 64, len(data)))]
    return bytes(data)


def outcome_of(data: bytes, ask_llvm: bool) -> str:
    """A fault starts with "FAULT"."""
    start = time.process_time()
    try:
        outcome = "valid" if verify_module(read_bitcode(data)) else "left to LLVM"
    except MapdbError as error:
        outcome = type(error).__name__
    except Exception as error:
        return f"FAULT: {error!r}"
    if time.process_time() - start > SLOW_SECONDS:
        return "FAULT: slow"
    if ask_llvm and outcome == "valid":
        try:
            disassemble(data)
        except InputError as error:
            return f"FAULT: LLVM says: {error.cause}"
    return outcome


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+", help="small, valid files of bitcode")
    parser.add_argument("--count", type=int, default=1_000_000, help="default: a million")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--ask-llvm", action="store_true")
    parser.add_argument("--keep", type=Path, default=Path("fuzz-faults"), help="default: fuzz-faults")
    arguments = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_BYTES, resource.getrlimit(resource.RLIMIT_DATA)[1]))
    faulthandler.enable()
    seeds = [path.read_bytes() for path in arguments.files]
    outcomes: Counter[str] = Counter()
    for number in range(arguments.count):
        # Compiled code runs no signal handler, so a hang ends the process.
        signal.setitimer(signal.ITIMER_VIRTUAL, HUNG_SECONDS)
        data = mutated(seeds, random.Random(arguments.seed << 32 | number))
        outcome = outcome_of(data, arguments.ask_llvm)
        outcomes[outcome] += 1
        if outcome.startswith("FAULT") and outcomes[outcome] == 1:
            arguments.keep.mkdir(exist_ok=True)
            (arguments.keep / f"{number}.bc").write_bytes(data)
            print(f"{number}.bc: {outcome}", flush=True)
    for outcome, count in outcomes.most_common():
        print(f"{count:9,} {outcome}")
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10} MiB")
    sys.exit(any(outcome.startswith("FAULT") for outcome in outcomes))


if __name__ == "__main__":
    main()
