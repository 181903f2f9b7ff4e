"""Modules that were translated apart are joined by spirv-link."""

import pytest

import mapdb
from support import tools

SHARED = """
struct Pair { int first, second; };
template <class T> T twice(T value) { return value + value; }
extern global int *global cursor;
global int *next(global int *slot, Pair steps);
"""
LIBRARY = """
template int twice<int>(int);
global int cells[2];
global int *global cursor = &cells[1];
global int *next(global int *slot, Pair steps) { return slot + twice(steps.second); }
"""
PROGRAM = (
    "kernel void k(global int *p) { *(global short *)next(p, Pair{1, 2}) = twice(*(global int *)cursor); }"
)


@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_linkable_modules_link(level, tmp_path):
    paths = [tmp_path / "program.spv", tmp_path / "library.spv"]
    for path, source in zip(paths, (PROGRAM, LIBRARY), strict=True):
        bitcode = tools.compile_opencl(SHARED + source, level, std="clc++2021")
        path.write_bytes(
            mapdb.to_spirv(bitcode, linkable=True, max_version="1.2", extensions=["SPV_KHR_linkonce_odr"])
        )
    linked = tools.run("spirv-link", "--use-highest-version", *paths, "-o", "-")
    tools.validate(linked)
    assert "Import" not in tools.disassemble(linked).replace("ExtInstImport", "")
