"""Leaves the host, the program that calls the Python API, as it was."""

import gc
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from threading import Lock
from typing import ParamSpec, TypeVar

Parameters = ParamSpec("Parameters")
Result = TypeVar("Result")

# What mapdb and the libraries that it calls are imported as. Users' tables become packages of the prefix.
_OWN_PACKAGES = (__package__, "alembic", "llvmlite", "numpy", "pandas", "platformdirs", "sqlalchemy", "yaml")
_OWN_PREFIX = "_mapdb_"

# Holds an item while a call has the cycle collector paused.
_pauses: list[None] = []
_locks: dict[str, Lock] = {}


@contextmanager
def collector_paused() -> Iterator[None]:
    """Only the call that pauses the collector resumes it, so threads cannot leave it off."""
    if not gc.isenabled():
        yield
        return
    try:
        _pauses.append(None)
        gc.disable()
        yield
    finally:
        _resume_collector()


def _resume_collector() -> None:
    if _pauses:
        _pauses.clear()
        gc.enable()


def lock_for(name: str) -> Lock:
    """The same lock in every thread, and a free one in a forked child."""
    return _locks.setdefault(name, Lock())


# A forked child lacks the threads that would have resumed the collector and released the locks.
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_resume_collector)
    os.register_at_fork(after_in_child=_locks.clear)


def public(function: Callable[Parameters, Result]) -> Callable[Parameters, Result]:
    """What the host raises during a call, as a signal handler does for a timeout, reaches it unchanged."""

    @wraps(function)
    def call(*arguments: Parameters.args, **keywords: Parameters.kwargs) -> Result:
        earlier = sys.exception()
        try:
            return function(*arguments, **keywords)
        except Exception as error:
            own = _raised_by_host(error, earlier)
            if own is None or own is error:
                raise
        raise own

    return call


@contextmanager
def tolerating(*kinds: type[Exception]) -> Iterator[None]:
    """As `contextlib.suppress`, but not of the host's exceptions: its TimeoutError is an OSError too."""
    earlier = sys.exception()
    try:
        yield
    except kinds as error:
        if _raised_by_host(error, earlier):
            raise


def _raised_by_host(error: BaseException | None, earlier: BaseException | None) -> BaseException | None:
    """Among this error and those that led to it, back to the one that was being handled `earlier`."""
    while error is not None and error is not earlier:
        # An exception that another thread has sent has no frame of the host's, and is known by its class.
        modules = [type(error).__module__]
        traceback = error.__traceback__
        while traceback is not None:
            modules.append(traceback.tb_frame.f_globals.get("__name__", __name__))
            traceback = traceback.tb_next
        if any(map(_is_hosts, modules)):
            return error
        error = error.__context__
    return None


def _is_hosts(module: str) -> bool:
    package = module.partition(".")[0]
    return not (
        package in sys.stdlib_module_names or package in _OWN_PACKAGES or package.startswith(_OWN_PREFIX)
    )
