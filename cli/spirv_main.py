"""The `mapdb-spirv` executable."""

import gc
import os
import sys


def main() -> None:
    # A translation's objects all live until it ends, so looking for cycles or freeing them is wasted time.
    gc.disable()
    try:
        from mapdb.cli.translator.running import run
    except KeyboardInterrupt:
        os._exit(130)
    status = run(sys.argv[1:], "mapdb-spirv")
    sys.stderr.flush()
    os._exit(status)


if __name__ == "__main__":
    main()
