"""Runs llvmlite's LLVM for another process, which lives on if LLVM crashes or gives up on an input.

A request is the line "VERB SIZE" and that many bytes of text or bitcode. The reply is whatever LLVM
wrote to standard error, the line "MARK OUTCOME SIZE", and that many bytes. This file is run as a script,
and imports nothing of mapdb. It calls llvmlite's C functions itself, because importing
`llvmlite.binding` takes longer than translating a small module.
"""

from __future__ import annotations

import os
import sys

REPLY_MARK = b"\0reply"
BITCODE_MAGICS = (b"BC\xc0\xde", b"\xde\xc0\x17\x0b")

# Damaged bitcode can ask for any amount of memory or time. Each is a base and an allowance for each byte.
_MEMORY = (512 << 20, 400)
_SECONDS = (60, 1e-5)
# LLVM recurses along chains of metadata and of types.
_STACK_BYTES = 100 << 20
# From this size on, verifying takes longer than starting a process for it.
_LARGE_BYTES = 200_000


class Llvm:
    def __init__(self, path: str) -> None:
        import ctypes

        self.library = ctypes.CDLL(path)
        for name in ("ContextCreate", "ParseAssembly", "ParseBitcode"):
            getattr(self.library, f"LLVMPY_{name}").restype = ctypes.c_void_p

    def answer(self, verb: bytes, data: bytes) -> None:
        # LLVM can strip faulty debug information as it reads, but then aborts on any other fault.
        if not self._try(verb, data, False):
            self._try(verb, data, True)

    def _try(self, verb: bytes, data: bytes, strips: bool) -> bool:
        """Says whether it has replied."""
        from ctypes import byref, c_char_p, c_size_t, c_void_p

        library = self.library
        library.LLVMPY_SetCommandLine(b"mapdb", b"-disable-auto-upgrade-debug-info=%d" % (not strips))
        context = c_void_p(library.LLVMPY_ContextCreate())
        said = c_char_p()
        if data.startswith(BITCODE_MAGICS):
            module = c_void_p(library.LLVMPY_ParseBitcode(context, data, c_size_t(len(data)), byref(said)))
        else:
            module = c_void_p(library.LLVMPY_ParseAssembly(context, data, byref(said)))
        output = None
        if module and verb in (b"print", b"assemble") and len(data) >= _LARGE_BYTES and not said.value:
            output = self._output_while_verifying(verb, module)
        if module and verb != b"show" and output is None:
            library.LLVMPY_VerifyModule(module, byref(said))
        faults = _without_kernel_calls(said.value or b"")
        replies = not module or not faults or strips
        if module and not faults:
            _reply(b"done", self._output(verb, module) if output is None else output)
        elif replies:
            _reply(b"invalid" if module else b"unreadable", faults)
        library.LLVMPY_DisposeString(said)
        # The context owns the module.
        library.LLVMPY_ContextDispose(context)
        return replies

    def _output_while_verifying(self, verb: bytes, module: object) -> bytes | None:
        """None unless a copy of this process has meanwhile found the module valid."""
        from ctypes import byref, c_char_p

        try:
            verifier = os.fork()
            if not verifier:
                _end_with_input()
                os._exit(1 if self.library.LLVMPY_VerifyModule(module, byref(c_char_p())) else 0)
            output = self._output(verb, module)
            return None if os.waitpid(verifier, 0)[1] else output
        except (AttributeError, OSError):
            return None

    def _output(self, verb: bytes, module: object) -> bytes:
        from ctypes import byref, c_char_p, c_size_t, string_at

        output = c_char_p()
        if verb == b"assemble":
            size = c_size_t()
            self.library.LLVMPY_WriteBitcodeToString(module, byref(output), byref(size))
            data = string_at(output, size.value)
        else:
            if verb != b"verify":
                self.library.LLVMPY_PrintModuleToString(module, byref(output))
            data = output.value or b""
        self.library.LLVMPY_DisposeString(output)
        return data


def _without_kernel_calls(faults: bytes) -> bytes:
    """Before LLVM 21 a kernel could call a kernel. The line after each such fault is the call."""
    first, *others = faults.split(b"calling convention does not permit calls\n")
    return first + b"".join(other.partition(b"\n")[2] for other in others)


def _reply(outcome: bytes, data: bytes) -> None:
    with open(1, "wb", closefd=False) as replies:
        replies.write(b"\n%b %b %d\n" % (REPLY_MARK, outcome, len(data)))
        replies.write(data)


def _set_limits(size: int, inherited: dict[int, int]) -> None:
    """`inherited` keeps the limits that this process started with, which stay in force."""
    if sys.platform != "linux":
        return
    import resource

    spent = int(sum(os.times()[:2]))
    for kind, wanted in (
        (resource.RLIMIT_CORE, 0),
        (resource.RLIMIT_STACK, _STACK_BYTES),
        (resource.RLIMIT_DATA, _MEMORY[0] + _MEMORY[1] * size),
        (resource.RLIMIT_CPU, spent + int(_SECONDS[0] + _SECONDS[1] * size)),
    ):
        soft, hard = resource.getrlimit(kind)
        ceiling = hard if kind == resource.RLIMIT_STACK else inherited.setdefault(kind, soft)
        resource.setrlimit(
            kind, (wanted if ceiling == resource.RLIM_INFINITY else min(wanted, ceiling), hard)
        )


def _end_with_input() -> None:
    """Ends this process as soon as the one that it serves has gone, even while LLVM is busy."""
    if sys.platform == "win32":
        return
    import _thread
    import select

    def wait() -> None:
        watcher = select.poll()
        watcher.register(0, select.POLLHUP)
        watcher.poll()
        os._exit(0)

    _thread.start_new_thread(wait, ())


def serve(path: str) -> None:
    """Answers requests until standard input ends."""
    _end_with_input()
    llvm = Llvm(path)
    inherited: dict[int, int] = {}
    with open(0, "rb", closefd=False) as requests:
        while header := requests.readline():
            verb, size = header.split()
            _set_limits(int(size), inherited)
            llvm.answer(verb, requests.read(int(size)))


if __name__ == "__main__":
    serve(sys.argv[1])
    # Unloading LLVM in good order would only take time.
    os._exit(0)
