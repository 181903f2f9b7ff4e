"""Makes a command's standard streams safe to use when they are closed or full."""

from __future__ import annotations

import errno
import io
import os
import sys

from mapdb.errors import MapdbError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from _typeshed import ReadableBuffer


class _Messages(io.FileIO):
    """A message that cannot be shown is lost, and the work goes on."""

    def write(self, data: ReadableBuffer, /) -> int:
        try:
            return super().write(data)
        except OSError:
            return len(memoryview(data))


class _Output(io.FileIO):
    """Fails once, so that Python does not fail again, aloud, when it flushes at exit."""

    has_failed = False

    def write(self, data: ReadableBuffer, /) -> int:
        if self.has_failed:
            return len(memoryview(data))
        try:
            return super().write(data)
        except OSError as error:
            self.has_failed = True
            if isinstance(error, BrokenPipeError):
                raise
            cause = "it is closed" if error.errno == errno.EBADF else error.strerror
            raise MapdbError(f"cannot write it: {cause}", "standard output") from None


def guard_streams() -> None:
    for descriptor in range(3):
        try:
            os.fstat(descriptor)
        except OSError:
            # Otherwise the next file to be opened would take its place. Writing to this one still fails.
            os.set_inheritable(os.open(os.devnull, os.O_RDONLY), True)
    sys.stdout = _as_text(_Output(1, "w", closefd=False), sys.stdout, os.isatty(1))
    sys.stderr = _as_text(_Messages(2, "w", closefd=False), sys.stderr, True)


def _as_text(raw: io.FileIO, original: object, by_lines: bool) -> io.TextIOWrapper:
    encoding, errors = getattr(original, "encoding", "utf-8"), getattr(original, "errors", "backslashreplace")
    return io.TextIOWrapper(io.BufferedWriter(raw), encoding, errors, line_buffering=by_lines)
