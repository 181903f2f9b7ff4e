"""Keeps child processes from outliving their parent, and from harming it when they die."""

from __future__ import annotations

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Final

_SET_PARENT_DEATH_SIGNAL: Final = 1


def tie_to_parent(parent: int) -> Callable[[], None] | None:
    """What a child calls to be killed when the thread that started it ends. Only Linux has that."""
    if sys.platform != "linux":
        return None
    import ctypes

    control = ctypes.CDLL(None).prctl

    def tie() -> None:
        control(_SET_PARENT_DEATH_SIGNAL, int(signal.SIGKILL), 0, 0, 0)
        if os.getppid() != parent:
            os._exit(1)

    return tie


@contextmanager
def without_sigpipe() -> Iterator[None]:
    """Writing to a dead child then raises BrokenPipeError, even in a host that lets SIGPIPE kill it."""
    if sys.platform == "win32":
        yield
        return
    was_blocked = signal.SIGPIPE in signal.pthread_sigmask(signal.SIG_BLOCK, [])
    was_pending = signal.SIGPIPE in signal.sigpending()
    try:
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGPIPE])
        yield
    finally:
        if not was_pending and signal.SIGPIPE in signal.sigpending():
            signal.sigwait([signal.SIGPIPE])
        if not was_blocked:
            signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGPIPE])


def private_pipe() -> tuple[int, int]:
    """Its ends are none of the standard streams, which the host may have closed and still write to."""
    placeholders: list[int] = []
    while min(ends := os.pipe()) <= 2:
        placeholders += ends
    for descriptor in placeholders:
        os.close(descriptor)
    return ends
