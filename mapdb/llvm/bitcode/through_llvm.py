"""Has LLVM verify modules and convert between text and bitcode: llvmlite's, or the one in `llvm_bin`."""

from __future__ import annotations

import os
import re
from typing import Final

from mapdb.errors import InputError, LimitError, OptionError
from mapdb.llvm.bitcode import is_bitcode
from mapdb.llvm.children import tie_to_parent, without_sigpipe
from mapdb.llvm.isolation import Reply, ask_llvm

_QUOTED_LENGTH: Final = 160
# LLVM 21 renamed this in debug information, and no longer reads the old name.
_RENAMED_CONVENTION: Final = rb'(?m)^([^"\n]*cc: DW_CC_LLVM_)OpenCLKernel'


def assemble(text: str, llvm_bin: str | None = None) -> bytes:
    return _convert_text("assemble", text, llvm_bin)


def verify(text: str, llvm_bin: str | None = None) -> None:
    _convert_text("verify", text, llvm_bin)


def disassemble(bitcode: bytes, llvm_bin: str | None = None) -> str:
    """The text of verified bitcode."""
    if not llvm_bin:
        return _decoded(_result(ask_llvm("print", bitcode), bitcode))
    text = _disassemble_with(llvm_bin, bitcode)
    verify(text, llvm_bin)
    return text


def reprint(text: str, llvm_bin: str | None = None) -> str:
    """The text verified, upgraded and laid out as LLVM prints it."""
    if not llvm_bin:
        return _decoded(_convert_text("print", text, None))
    return _disassemble_with(llvm_bin, assemble(text, llvm_bin))


def _convert_text(verb: str, text: str, llvm_bin: str | None) -> bytes:
    data = text.encode("utf-8", "surrogateescape")
    if llvm_bin:
        return _result(_run(llvm_bin, "llvm-as", data), data)
    if b"_OpenCLKernel" in data:
        data = re.sub(_RENAMED_CONVENTION, rb"\1DeviceKernel", data)
    return _result(ask_llvm(verb, data), data)


def _disassemble_with(folder: str, bitcode: bytes) -> str:
    return _decoded(_result(_run(folder, "llvm-dis", bitcode), bitcode)).replace("\r\n", "\n")


def _decoded(data: bytes) -> str:
    return data.decode("utf-8", "surrogateescape")


def _run(folder: str, program: str, data: bytes) -> Reply:
    import subprocess

    path = os.path.join(folder, program)
    try:
        with without_sigpipe():
            command, tie = [path, "-o", "-", "-"], tie_to_parent(os.getpid())
            done = subprocess.run(command, input=data, capture_output=True, check=False, preexec_fn=tie)
    except OSError as error:
        cause = f"cannot run {path}: {error.strerror}; --llvm-bin names the folder of llvm-as and llvm-dis"
        raise OptionError(cause) from None
    # In a host that ignores SIGCHLD, every status reads as 0.
    if done.returncode == 0 and done.stdout:
        return Reply("done", done.stdout)
    _, invalid, faults = done.stderr.partition(b"does not verify as correct!\n")
    if invalid:
        return Reply("invalid", faults)
    return Reply("crashed" if done.returncode < 0 else "unreadable", done.stderr)


def _result(reply: Reply, data: bytes) -> bytes:
    if reply.outcome == "done":
        return reply.data
    said = reply.data.decode("utf-8", "replace").strip()
    # LLVM verifies a module with debug information while it reads it, and gives up on an invalid one.
    if reply.outcome == "invalid" or "Broken module found" in said:
        raise InputError(f"invalid LLVM IR: {_first_fault(said)}", _function_at_fault(said, data))
    if reply.outcome == "crashed":
        raise _crash(said, is_bitcode(data))
    if is_bitcode(data):
        raise InputError(_bitcode_fault(said))
    found = re.search(r":(\d+):(\d+): error: (.*)", said)
    if found is not None:
        raise InputError(_shortened(found[3]), f"line {found[1]}, column {found[2]}")
    raise InputError(f"LLVM cannot read this text: {_first_fault(said)}")


def _crash(said: str, was_bitcode: bool) -> InputError:
    suspicion = "the bitcode may be damaged" if was_bitcode else "it may be nested too deeply"
    if "out of memory" in said or "bad_alloc" in said:
        return LimitError(f"LLVM needs far more memory than a module of this size should; {suspicion}")
    # A failed assertion says nothing that a user could act on.
    reason = re.search(r"LLVM ERROR: (.*)", said)
    return InputError(f"LLVM gave up on this module: {_shortened(reason[1]) if reason else suspicion}")


def _shortened(line: str) -> str:
    line = "".join(character if character.isprintable() else "?" for character in line.strip())
    return line if len(line) <= _QUOTED_LENGTH else line[:_QUOTED_LENGTH] + "..."


def _first_fault(said: str) -> str:
    """The verifier follows each fault with the instructions or values at fault."""
    lines = said.splitlines()
    culprits = [line for line in lines[1:2] if re.match(r"  |[!@%]|ptr |label ", line)]
    return ": ".join(_shortened(line).rstrip("!") for line in lines[:1] + culprits)


def _function_at_fault(said: str, data: bytes) -> str:
    """The verifier names no function, but only one may hold the instruction that it quotes."""
    quoted = re.match(r".*\n  (.*?)(?:,? [#!].*)?(?:\n|$)", said)
    if quoted is None:
        return ""
    text = ask_llvm("show", data).data.decode("utf-8", "replace")
    functions = re.findall(r'(?ms)^define [^@\n]*(@"[^"]*"|@[^(]*)(.*?)^}', text)
    suspects = [name for name, body in functions if f"\n  {quoted[1]}" in body]
    return f"function {_shortened(suspects[0])}" if len(suspects) == 1 else ""


def _bitcode_fault(said: str) -> str:
    cause = _shortened(said.partition("\n")[0].rpartition("error: ")[2])
    versions = re.search(r"Producer: 'LLVM((\d+)[^']*)' Reader: 'LLVM ((\d+)[^']*)'", said)
    if versions is not None and int(versions[2]) > int(versions[4]):
        return (
            f"this bitcode is from LLVM {versions[1]}, and LLVM {versions[3]} cannot read it; "
            f"pass --llvm-bin with the folder of LLVM {versions[2]}'s llvm-dis"
        )
    return f"the bitcode is damaged or cut off: {cause}"
