"""Runs work for the Python API, and leaves the program that called it as it was."""

from __future__ import annotations

import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from mapdb.translate.pipeline import as_mapdb_error

# Holds an item while a call has the cycle collector paused.
_pauses: list[None] = []


@contextmanager
def collector_paused() -> Iterator[None]:
    """Only the call that pauses the collector resumes it, so threads cannot leave it off."""
    if not gc.isenabled():
        yield
        return
    _pauses.append(None)
    try:
        gc.disable()
        yield
    finally:
        _resume_collector()


def _resume_collector() -> None:
    if _pauses:
        _pauses.clear()
        gc.enable()


# A forked child lacks the thread that would have resumed it.
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_resume_collector)


def error_for_host(error: Exception, handled: BaseException | None) -> BaseException:
    """A `MapdbError`, unless the host's own code raised something, as a signal handler does for a timeout.

    `handled` is what the host was already handling when it called.
    """
    link: BaseException | None = error
    while link is not None and link is not handled:
        if _passed_through_host(link):
            return link
        link = link.__context__
    return as_mapdb_error(error)


def _passed_through_host(error: BaseException) -> bool:
    own = __name__.partition(".")[0]
    traceback = error.__traceback__
    while traceback is not None:
        package = str(traceback.tb_frame.f_globals.get("__name__")).partition(".")[0]
        # The rules of users' tables are in packages named after mapdb.
        if package not in sys.stdlib_module_names and package != own and not package.startswith(f"_{own}_"):
            return True
        traceback = traceback.tb_next
    return False
