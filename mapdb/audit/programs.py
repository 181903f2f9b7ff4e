"""Runs the outside programs that an audit measures, or measures with."""

import os
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

from mapdb.errors import MapdbError
from mapdb.llvm.children import tie_to_parent

SECONDS = 300


class ProgramError(MapdbError):
    """A program ran and failed. The cause is its own first complaint."""


def find_program(names: Sequence[str], remedy: str) -> str:
    """The first of these that exists."""
    for name in names:
        if path := shutil.which(name):
            return path
    raise MapdbError(f"cannot find the program {names[-1]}; {remedy}")


def run_program(*command: str | Path, stdin: str = "") -> str:
    try:
        done = subprocess.run(
            command,
            input=stdin,
            capture_output=True,
            timeout=SECONDS,
            encoding="utf-8",
            errors="replace",
            preexec_fn=tie_to_parent(os.getpid()),
        )
    except OSError as error:
        raise MapdbError(f"cannot run it: {error.strerror}", str(command[0])) from None
    except subprocess.TimeoutExpired:
        raise ProgramError(f"it did not end in {SECONDS} seconds") from None
    if done.returncode:
        lines = [line.strip() for line in done.stderr.splitlines() if line.strip()]
        errors = [line for line in lines if "error" in line.lower()]
        raise ProgramError([*errors, *lines, f"exit status {done.returncode}"][0])
    return done.stdout
