"""What the `mapdb-spirv` executable does not load, since loading is most of a small translation."""

import re
import subprocess
import sys

import pytest

import mapdb
from support import tools

SLOW = {"collections", "ctypes", "enum", "functools", "subprocess", "mapdb.llvm.isolation"}
# An editable install has loaded some of them already.
PROGRAM = f"""
import os, sys
for name in {[*SLOW, "re", "typing"]}:
    sys.modules.pop(name, None)
leave = os._exit
os._exit = lambda status: (print(*sys.modules, flush=True), leave(status))
from mapdb.cli.spirv_main import main
main()
"""


def loaded_by(*words):
    return set(subprocess.check_output([sys.executable, "-P", "-c", PROGRAM, *words], text=True).split())


@pytest.fixture(scope="module")
def bitcode():
    return tools.compile_opencl((tools.ROOT / "examples/blur.cl").read_text(), "-O0")


def test_a_small_kernel_goes_there_and_back_without_the_slow_modules(bitcode, tmp_path):
    (tmp_path / "k.bc").write_bytes(bitcode)
    assert not SLOW & loaded_by(tmp_path / "k.bc")
    assert (tmp_path / "k.spv").read_bytes() == mapdb.to_spirv(bitcode)
    assert not SLOW & loaded_by("-r", tmp_path / "k.spv")


def test_what_compiled_code_has_imported_stays_loaded():
    whole_imports = {
        name
        for package in ("llvm", "mangling", "rules", "spirv", "translate")
        for path in (tools.ROOT / "mapdb" / package).rglob("*.py")
        for name in re.findall(r"(?m)^ *import (\S+)$", path.read_text("utf-8"))
    }
    program = f"""
import sys
for name in ("re", "struct", "typing", "bisect", "colorsys"):
    sys.modules.pop(name, None)
from mapdb.cli.startup import postpone_imports
postpone_imports()
loaded = {whole_imports} & sys.modules.keys()
import colorsys
assert "struct" in loaded and loaded <= sys.modules.keys()
"""
    subprocess.run([sys.executable, "-P", "-c", program], check=True)


def test_other_modules_get_the_real_typing_and_re():
    program = """
import sys
for name in ("re", "typing"):
    sys.modules.pop(name, None)
from mapdb.cli.startup import postpone_imports
postpone_imports()
import re
assert re.fullmatch("a+", "aa")
import dataclasses, typing
assert typing.get_origin(typing.Final[int]) is typing.Final
"""
    subprocess.run([sys.executable, "-P", "-c", program], check=True)
