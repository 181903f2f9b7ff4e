"""`--spirv-mem2reg`: promoted code computes what the original does, when LLVM's interpreter runs both."""

import re

import pytest

import mapdb
from mapdb.generated.dialects import DEFAULT_DIALECT
from mapdb.llvm.printer import print_module
from mapdb.llvm.reading import read_module
from mapdb.translate.options import Options
from mapdb.translate.promotion import promote_variables
from support import tools

SOURCE = """
int printf(const char *, ...);
void bump(int *p) { *p += 3; }
int main(void) {
    int a = 0, b = 1, indirect = 5, escapes = 0, *p = &indirect;
    volatile int watched = 2;
    *p += 2;
    for (int i = 0; i < 20; i++) {
        int t = a; a = b; b = t + b;
        switch (i % 4) { case 0: case 1: indirect += a; break; case 2: continue; default: bump(&escapes); }
        if (i == 17) goto inside;
        while (t > 9) { t /= 2; inside: indirect ^= t + watched; }
    }
    printf("%d %d %d %d", a, b, indirect, escapes);
}
"""


@pytest.mark.parametrize("level", ["-O0", "-O1"])
def test_values_are_the_same_and_only_needed_variables_remain(level):
    flags = ["-x", "c", "-S", "-emit-llvm", level, "-Xclang", "-disable-llvm-passes", "-", "-o", "-"]
    original = tools.run("clang-22", *flags, stdin=SOURCE)
    module = read_module(original)
    promote_variables(module, Options())
    promoted = print_module(module, DEFAULT_DIALECT)
    assert promoted.count(" = alloca ") == 2
    assert tools.run("lli-22", "-", stdin=promoted) == tools.run("lli-22", "-", stdin=original)


def test_the_option_leaves_no_variable_in_a_kernel():
    bitcode = tools.compile_opencl(
        "kernel void k(global int *p) { for (int i = 0; i < 9; i++) p[i] = i; }", "-O0"
    )
    spirv = mapdb.to_spirv(bitcode, mem2reg=True)
    tools.validate(spirv)
    assert "OpVariable" not in tools.disassemble(spirv)
    assert "OpVariable" in tools.disassemble(mapdb.to_spirv(bitcode))


def test_a_function_pointer_that_is_only_called_gets_its_phi():
    source = """
        #pragma OPENCL EXTENSION __cl_clang_function_pointers : enable
        int one(void) { return 1; }
        int two(void) { return 2; }
        kernel void k(global int *p) { int (*f)(void) = one; if (*p) f = two; *p = f(); }"""
    llvm = tools.compile_opencl(source, "-O0")
    back = mapdb.to_llvm(mapdb.to_spirv(llvm, mem2reg=True, extensions="SPV_INTEL_function_pointers"))
    assert re.search(r"(%\S+) = phi ptr .*\n.* call .* i32 \1\(\)", back)
