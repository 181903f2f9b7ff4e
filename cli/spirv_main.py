"""The `mapdb-spirv` executable."""

import gc
import os
import sys

# Flags with which LLVM is not needed, so that loading it while the rest is imported would gain nothing.
WITHOUT_LLVM = ("to-text", "to-binary", "spec-const-info", "spirv-print-report", "help", "h", "version")


def main() -> None:
    # A translation's objects all live until it ends, so looking for cycles or freeing them is wasted time.
    gc.disable()
    try:
        if not any(word.lstrip("-") in WITHOUT_LLVM for word in sys.argv):
            from mapdb.llvm.isolation import start_early

            start_early()
        from .translator.running import run
    except KeyboardInterrupt:
        os._exit(130)
    status = run(sys.argv[1:], "mapdb-spirv")
    os._exit(status)


if __name__ == "__main__":
    main()
