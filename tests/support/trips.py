"""Takes LLVM text to SPIR-V and back, and runs C programs on this processor."""

import re
import subprocess

import mapdb
from support import tools

HEADER = 'target triple = "spir64-unknown-unknown"\n'
C_PRELUDE = "#pragma OPENCL EXTENSION __cl_clang_function_pointers : enable\n"


def there_and_back(llvm, *extensions, valid=True, **options):
    """The SPIR-V as llvm-spirv's text, and the LLVM that comes back. With `valid`, spirv-val judges."""
    spirv = mapdb.to_spirv(llvm if "target triple" in llvm else HEADER + llvm, extensions=extensions)
    if valid:
        tools.validate(spirv)
    return mapdb.spirv_to_text(spirv), mapdb.to_llvm(spirv, **options)


def exit_status(llvm, entry="program"):
    """Runs a function of a SPIR module as the host's own code."""
    text = re.sub(r"^target triple.*|\bspir_(func|kernel) ", "", llvm, flags=re.M)
    command = [tools.tool("lli-22"), "--jit-kind=mcjit", f"--entry-function={entry}"]
    done = subprocess.run(command, input=text, capture_output=True, text=True, check=False)
    assert not done.stderr, done.stderr
    return done.returncode


def opencl_text(source, *flags, std="CL2.0"):
    return tools.compile_opencl(C_PRELUDE + source, "-S", *flags, std=std).decode()
