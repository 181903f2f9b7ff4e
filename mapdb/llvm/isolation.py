"""Keeps the processes in which LLVM runs: one for each thread that needs it at the same time."""

from __future__ import annotations

import atexit
import os
import sys
from typing import TYPE_CHECKING, Final

import mapdb.llvm
from mapdb.errors import MapdbError
from mapdb.llvm.children import private_pipe, without_sigpipe
from mapdb.llvm.worker import REPLY_MARK, serve

if TYPE_CHECKING:
    from subprocess import Popen

_LIBRARY: Final = {"darwin": "libllvmlite.dylib", "win32": "llvmlite.dll"}.get(sys.platform, "libllvmlite.so")
_KEPT_DIAGNOSTICS: Final = 20


class Reply:
    """`outcome` is "done", "unreadable", "invalid" or "crashed". Unless it is "done", `data` says why."""

    __slots__ = ("data", "outcome")

    def __init__(self, outcome: str, data: bytes) -> None:
        self.outcome = outcome
        self.data = data


def _library_path() -> str:
    for finder in sys.meta_path:
        found = finder.find_spec("llvmlite", None)
        if found is not None and found.origin:
            return os.path.join(os.path.dirname(found.origin), "binding", _LIBRARY)
    raise MapdbError("llvmlite is not installed; reinstall mapdb with its dependencies")


class Worker:
    def __init__(self, forked: bool) -> None:
        library = _library_path()
        its_input, requests = private_pipe()
        replies, its_output = private_pipe()
        self.requests = os.fdopen(requests, "wb", buffering=0)
        self.replies = os.fdopen(replies, "rb")
        self.used = False
        self.process: Popen[bytes] | None = None
        try:
            if forked:
                _fork(library, its_input, its_output)
            else:
                self.process = _spawn(library, its_input, its_output)
        finally:
            os.close(its_input)
            os.close(its_output)

    def ask(self, verb: str, data: bytes) -> Reply:
        self.used = True
        try:
            unsent = memoryview(f"{verb} {len(data)}\n".encode() + data)
            with without_sigpipe():
                while unsent:
                    unsent = unsent[self.requests.write(unsent) :]
        except BrokenPipeError:
            pass  # What it said before it ended is still to be read.
        diagnostics: list[bytes] = []
        while line := self.replies.readline():
            if line.startswith(REPLY_MARK):
                _, outcome, size = line.split()
                answer = self.replies.read(int(size))
                if len(answer) == int(size):
                    return Reply(outcome.decode(), answer)
            elif len(diagnostics) < _KEPT_DIAGNOSTICS:
                diagnostics.append(line)
        return Reply("crashed", b"".join(diagnostics))

    def disconnect(self) -> None:
        """The process ends by itself when its input does."""
        self.requests.close()
        self.replies.close()

    def stop(self) -> None:
        self.disconnect()
        if self.process is not None:
            self.process.kill()
            self.process.wait()


def _spawn(library: str, its_input: int, its_output: int) -> Popen[bytes]:
    import subprocess

    command = [sys.executable, "-I", "-S", os.path.join(mapdb.llvm.__path__[0], "worker.py"), library]
    try:
        # In a session of its own, a Ctrl-C that the host survives does not reach it.
        return subprocess.Popen(
            command, stdin=its_input, stdout=its_output, stderr=its_output, start_new_session=True
        )
    except OSError as error:
        raise MapdbError(f"cannot start '{sys.executable}' to run LLVM: {error.strerror}") from None


def _fork(library: str, its_input: int, its_output: int) -> None:
    if os.fork():
        return
    try:
        os.dup2(its_input, 0)
        os.dup2(its_output, 1)
        os.dup2(its_output, 2)
        os.closerange(3, os.sysconf("SC_OPEN_MAX"))
        serve(library)
    except OSError as error:
        os.write(2, str(error).encode())
    finally:
        os._exit(0)


_idle: Final[list[Worker]] = []
_busy: Final[set[Worker]] = set()


def start_early() -> None:
    """For a program that has no threads yet: LLVM loads in a copy of it while it goes on importing."""
    if hasattr(os, "fork") and not _idle:
        _idle.append(Worker(forked=True))


def ask_llvm(verb: str, data: bytes) -> Reply:
    """Has LLVM read a module and "verify", "print" or "assemble" it, or "show" it without verifying."""
    try:
        worker = _idle.pop()
    except IndexError:
        return _ask(Worker(forked=False), verb, data)
    was_used = worker.used
    reply = _ask(worker, verb, data)
    # An earlier input may have harmed this process, so only a fresh one can blame the present input.
    return _ask(Worker(forked=False), verb, data) if was_used and reply.outcome == "crashed" else reply


def _ask(worker: Worker, verb: str, data: bytes) -> Reply:
    reusable = False
    try:
        _busy.add(worker)
        reply = worker.ask(verb, data)
        reusable = reply.outcome != "crashed"
        return reply
    finally:
        _busy.discard(worker)
        if reusable:
            _idle.append(worker)
        else:
            worker.stop()


def _stop_all() -> None:
    while _idle:
        _idle.pop().stop()


def _leave_to_parent() -> None:
    while _idle:
        _idle.pop().disconnect()
    while _busy:
        # The thread that reads its replies is not in this copy, but may still hold their lock.
        _busy.pop().requests.close()


atexit.register(_stop_all)
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_leave_to_parent)
