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
_MEMORY = (2 << 30, 400)
_SECONDS = (60, 1e-5)
# LLVM recurses along chains of metadata and of types.
_STACK_BYTES = 100 << 20


class Llvm:
    def __init__(self, path: str) -> None:
        import ctypes

        self.library = ctypes.CDLL(path)
        for name in ("ContextCreate", "ParseAssembly", "ParseBitcode"):
            getattr(self.library, f"LLVMPY_{name}").restype = ctypes.c_void_p

    def answer(self, verb: bytes, data: bytes) -> None:
        from ctypes import byref, c_char_p, c_size_t, c_void_p, string_at

        library = self.library
        context = c_void_p(library.LLVMPY_ContextCreate())
        output = c_char_p()
        if data.startswith(BITCODE_MAGICS):
            module = c_void_p(library.LLVMPY_ParseBitcode(context, data, c_size_t(len(data)), byref(output)))
        else:
            module = c_void_p(library.LLVMPY_ParseAssembly(context, data, byref(output)))
        if not module:
            _reply(b"unreadable", output.value or b"")
        elif library.LLVMPY_VerifyModule(module, byref(output)):
            _reply(b"invalid", output.value or b"")
        elif verb == b"verify":
            _reply(b"done", b"")
        else:
            library.LLVMPY_DisposeString(output)
            if verb == b"assemble":
                size = c_size_t()
                library.LLVMPY_WriteBitcodeToString(module, byref(output), byref(size))
                _reply(b"done", string_at(output, size.value))
            else:
                library.LLVMPY_PrintModuleToString(module, byref(output))
                _reply(b"done", output.value or b"")
        library.LLVMPY_DisposeString(output)
        # The context owns the module.
        library.LLVMPY_ContextDispose(context)


def _reply(outcome: bytes, data: bytes) -> None:
    with open(1, "wb", closefd=False) as replies:
        replies.write(b"\n%b %b %d\n" % (REPLY_MARK, outcome, len(data)))
        replies.write(data)


def _set_limits(size: int) -> None:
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
        hard = resource.getrlimit(kind)[1]
        resource.setrlimit(kind, (wanted if hard == resource.RLIM_INFINITY else min(wanted, hard), hard))


def serve(path: str) -> None:
    """Answers requests until standard input ends."""
    llvm = Llvm(path)
    with open(0, "rb", closefd=False) as requests:
        while header := requests.readline():
            verb, size = header.split()
            _set_limits(int(size))
            llvm.answer(verb, requests.read(int(size)))


if __name__ == "__main__":
    serve(sys.argv[1])
    # Unloading LLVM in good order would only take time.
    os._exit(0)
