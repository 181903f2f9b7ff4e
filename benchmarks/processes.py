"""Measures a command together with every process that it starts. Linux only."""

import ctypes
import os
import signal
import subprocess
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

Command = Sequence[object]

_PR_SET_CHILD_SUBREAPER = 36
_RESET_PEAK_MEMORY = "5"


class CommandError(Exception):
    pass


@dataclass(frozen=True)
class Cost:
    seconds: float
    processor_seconds: float
    # The sum of each process's own peak. They need not coincide, so this is an upper bound.
    peak_bytes: int


def measure(command: Command, timeout: float = 120) -> Cost:
    """mapdb does not wait for the process in which LLVM runs, so that is adopted and counted here."""
    ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    # A child starts with this process's peak memory as its own, so that is reset.
    Path("/proc/self/clear_refs").write_text(_RESET_PEAK_MEMORY)
    words = [str(word) for word in command]
    with tempfile.TemporaryFile("w+", errors="replace") as messages:
        start = time.perf_counter()
        process = subprocess.Popen(words, stderr=messages)
        signal.signal(signal.SIGALRM, lambda *_: os.kill(process.pid, signal.SIGKILL))
        signal.setitimer(signal.ITIMER_REAL, timeout)
        _, process.returncode, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        signal.setitimer(signal.ITIMER_REAL, 0)
        usages = [usage]
        try:
            while True:
                usages.append(os.wait4(-1, 0)[2])
        except ChildProcessError:
            pass
        if seconds >= timeout:
            raise CommandError(f"{' '.join(words)} takes over {timeout:g} s")
        if process.returncode:
            messages.seek(0)
            raise CommandError(f"{' '.join(words)} failed: {messages.read(500)}")
    return Cost(
        seconds,
        sum(each.ru_utime + each.ru_stime for each in usages),
        sum(each.ru_maxrss for each in usages) * 1024,
    )


def measure_in_turn(commands: Sequence[Command], timeout: float = 120) -> Cost:
    """What a loop over the commands costs."""
    costs = [measure(command, timeout) for command in commands]
    return Cost(
        sum(cost.seconds for cost in costs),
        sum(cost.processor_seconds for cost in costs),
        max(cost.peak_bytes for cost in costs),
    )
