"""The `mapdb-spirv` executable."""

import gc
import os
import sys

from mapdb.compiled import use_memory_freely

from .startup import postpone_imports


def main() -> None:
    # A translation's objects all live until it ends, so looking for cycles or freeing them is wasted time.
    gc.disable()
    try:
        use_memory_freely()
        postpone_imports()
        from .translator.streams import guard_streams

        guard_streams()
        if "-r" not in sys.argv and any(word.endswith(".ll") for word in sys.argv):
            # Only text needs LLVM, which can load while the rest is imported.
            from mapdb.llvm.isolation import start_early

            start_early()
        from .translator.running import run
    except KeyboardInterrupt:
        os._exit(130)
    status = run(sys.argv[1:], "mapdb-spirv", sys.argv[0], ends_process=True)
    os._exit(status)


if __name__ == "__main__":
    main()
