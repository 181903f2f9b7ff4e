"""Reads inputs and replaces outputs. "-" is standard input or output."""

from __future__ import annotations

import errno
import os
import stat
import sys
from collections.abc import Iterable
from typing import BinaryIO, TextIO

from mapdb import limits
from mapdb.errors import InputError, LimitError, MapdbError, OptionError


def read_input(path: str | os.PathLike[str]) -> bytes:
    name = os.fspath(path)
    try:
        if name == "-":
            return _within_limit(_bytes_of(sys.stdin), 0, input_name(name))
        with open(name, "rb") as file:
            return _within_limit(file, os.fstat(file.fileno()).st_size, name)
    except OSError as error:
        raise InputError(f"cannot read it: {error.strerror}", input_name(name)) from None


def input_name(path: str) -> str:
    return "standard input" if path == "-" else path


def _bytes_of(stream: TextIO | None) -> BinaryIO:
    if stream is None:
        raise OSError(errno.EBADF, "it is closed")
    return stream.buffer


def _within_limit(file: BinaryIO, expected: int, name: str) -> bytes:
    pieces: list[bytes] = []
    size = 0
    while max(size, expected) <= limits.MODULE_BYTES:
        piece = file.read(max(expected - size, 1 << 16))
        if not piece:
            return b"".join(pieces)
        pieces.append(piece)
        size += len(piece)
    raise LimitError(f"it is larger than the limit of {limits.MODULE_BYTES >> 20} MiB", name)


def refuse_overwriting(sources: Iterable[str], target: str, flag: str = "-o") -> None:
    """By any name or link, or as standard input. A device, such as a terminal, may be both."""
    if target == "-" or not os.path.isfile(target):
        return
    for source in sources:
        try:
            is_same = os.path.samestat(os.stat(0 if source == "-" else source), os.stat(target))
        except OSError:
            continue
        if is_same:
            name = "the file that is standard input" if source == "-" else f"the input {source}"
            raise OptionError(f"{flag} names {name}, which would be lost; name another file")


def write_output(path: str | os.PathLike[str], data: bytes | str) -> None:
    """Replaces a file all at once, or not at all. Devices and pipes are written to, and may close early."""
    name = os.fspath(path)
    content = data.encode("utf-8", "surrogateescape") if isinstance(data, str) else data
    try:
        if name == "-":
            _write_standard_output(content)
        elif _is_stream(name):
            with open(name, "ab") as stream:
                stream.write(content)
        else:
            _replace(os.path.realpath(name), content)
    except BrokenPipeError:
        return
    except OSError as error:
        place = "standard output" if name == "-" else name
        raise MapdbError(f"cannot write it: {error.strerror}", place) from None


def _write_standard_output(content: bytes) -> None:
    output = _bytes_of(sys.stdout)
    try:
        sys.stdout.flush()
        unsent = memoryview(content)
        while unsent:
            # With PYTHONUNBUFFERED, a write may be partial.
            unsent = unsent[output.write(unsent) :]
        output.flush()
    except OSError:
        # Otherwise Python fails again, aloud, when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


def _is_stream(name: str) -> bool:
    names_descriptor = name.startswith(("/dev/stdout", "/dev/stderr", "/dev/fd/", "/proc/self/fd/"))
    return names_descriptor or name.endswith(os.sep) or (os.path.exists(name) and not os.path.isfile(name))


def _replace(name: str, content: bytes) -> None:
    mode = None
    if os.path.lexists(name):
        # A file that may not be written to is not replaced either.
        os.close(os.open(name, os.O_WRONLY))
        mode = stat.S_IMODE(os.stat(name).st_mode)
    temporary = os.path.join(os.path.dirname(name), f".mapdb-{os.urandom(8).hex()}.tmp")
    try:
        with open(temporary, "xb") as file:
            if mode is not None:
                os.chmod(temporary, mode)
            file.write(content)
        os.replace(temporary, name)
    except BaseException:
        if os.path.exists(temporary):
            os.unlink(temporary)
        raise
