"""The outside programs that tests compare against. A test that needs a missing one is skipped."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
TOOLS = Path(os.environ.get("MAPDB_TOOLS", Path.home() / ".cache/mapdb-tools"))
SEARCH_PATH = os.pathsep.join([str(TOOLS / "spirv/bin"), os.environ["PATH"], str(TOOLS / "pocl/bin")])


def missing(what):
    """Skips the test, or fails it where MAPDB_REQUIRE_TOOLS says that nothing may be missing."""
    (pytest.fail if os.environ.get("MAPDB_REQUIRE_TOOLS") else pytest.skip)(f"{what} is not installed")


def tool(name):
    """The path of a program such as "clang-22", "spirv-val" or "llvm-spirv-19"."""
    return shutil.which(name, path=SEARCH_PATH) or missing(name)


def run(name, *arguments, stdin=b""):
    """Runs a program that must succeed, and gives its output as bytes."""
    data = stdin.encode() if isinstance(stdin, str) else stdin
    done = subprocess.run([tool(name), *map(str, arguments)], input=data, capture_output=True, check=False)
    assert done.returncode == 0, f"{name}: {done.stderr.decode(errors='replace')}"
    return done.stdout


def compile_opencl(source, *flags, llvm=22, target="spir64", std="CL2.0"):
    """The bitcode of OpenCL C source, or its text if the flags hold "-S"."""
    options = ["-c", "-emit-llvm", f"--target={target}", f"-cl-std={std}", "-w", "-x", "cl"]
    return run(f"clang-{llvm}", *options, *flags, "-", "-o", "-", stdin=source)


def validate(spirv):
    run("spirv-val", "-", stdin=spirv)


def disassemble(spirv):
    return run("spirv-dis", "-", stdin=spirv).decode()


def assemble(text, version="1.0"):
    return run("spirv-as", "--target-env", f"spv{version}", "-", "-o", "-", stdin=text)
