"""Prints the median seconds that the Python API takes to translate a file, once it is warm."""

import statistics
import sys
import timeit
from pathlib import Path

import mapdb


def main(path: Path) -> None:
    data = path.read_bytes()

    def translate() -> bytes:
        return mapdb.llvm_to_bitcode(mapdb.to_llvm(data)) if path.suffix == ".spv" else mapdb.to_spirv(data)

    print(statistics.median(timeit.repeat(translate, "import gc; gc.enable()", repeat=201, number=1)))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
