"""A kernel that came back runs on this processor, under gdb."""

import re

import pytest

from support import tools
from support.debugging import FORMATS, for_this_processor, trip

CLASSES = """
namespace shapes {
struct Base { int id; };
enum class Kind : long { Flat = -5000000000, Round = 2 };
template <class T, int N> struct Row : Base { T cells[2][N]; Kind kind; Row *next; };
}
constexpr double scale = -1.25;
kernel void total(global float *out) {
    shapes::Row<short, 3> row{{7}, {{1, 2, 3}, {4, -5, 6}}, shapes::Kind::Flat, nullptr};
    row.next = &row;
    auto add = [&row](int more) {
        return row.id + more;
    };
    out[0] = add(2) * scale;
}"""


def gdb_prints(llvm, folder, *commands):
    code, program = folder / "kernel.o", folder / "program"
    flags = ["-O0", "-mtriple=x86_64-linux", "-relocation-model=pic", "-filetype=obj"]
    tools.run("llc-22", *flags, "-o", code, stdin=for_this_processor(llvm))
    host = "void total(float *); int main() { float out; total(&out); }"
    tools.run("clang-22", code, "-x", "c", "-", "-o", program, stdin=host)
    return tools.run("gdb", "-nx", "-batch", *(f"-ex={each}" for each in commands), program).decode()


def values(printed):
    return re.findall(r"^\$\d+ = (.*)", printed, re.M)


@pytest.mark.parametrize("format", FORMATS)
def test_a_local_a_member_and_an_inlined_frame(format, tmp_path):
    source = (tools.ROOT / "examples/weigh.cl").read_text()
    back = trip(tools.compile_opencl(source, "-g", "-O0", std="CL1.2"), format)
    commands = ["break <stdin>:8", "run", "print product", "print sample->count", "up", "print rounds"]
    printed = gdb_prints(back, tmp_path, *commands, "print sample", "down", "info frame")
    assert values(printed) == ["5", "3", "4", "{weight = 2.5, count = 3}"]
    assert re.search(r"Breakpoint 1, weigh \(sample=0x\w+, factor=2\) at .*:8", printed)
    assert "inlined into frame 1" in printed


@pytest.mark.parametrize("format", ["ocl-100", "nonsemantic-shader-100"])
def test_classes_templates_and_a_lambda(format, tmp_path):
    back = trip(tools.compile_opencl(CLASSES, "-g", "-O0", std="clc++2021"), format)
    shown = ["row.next->id", "row.cells", "row.kind", "scale"]
    commands = ["break <stdin>:12", "run", "print more", "up", *(f"print {each}" for each in shown)]
    # Only a gdb that knows of C++17 qualifies the names.
    printed = re.sub(r"\w+::", "", gdb_prints(back, tmp_path, *commands, "whatis row"))
    assert values(printed) == ["2", "7", "{{1, 2, 3}, {4, -5, 6}}", "Flat", "-1.25"]
    assert re.search("type = (struct )?Row<short, 3>", printed)
