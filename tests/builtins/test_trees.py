"""Trees that nest an instruction in itself, and builtins that may stay imports."""

import re

import pytest

import mapdb
from support import tools

TREES = tools.ROOT / "tests/fixtures/trees.yaml"
DECLARATIONS = "uint __attribute__((overloadable)) maybe_shuffle(uint, uint);"


def there(source, **options):
    spirv = mapdb.to_spirv(tools.compile_opencl(DECLARATIONS + source, "-O1"), tables=TREES, **options)
    tools.validate(spirv)
    return spirv


@pytest.mark.parametrize(
    ("body", "called"),
    [
        ("return fmax(fmax(a, b), c);", ["max3"]),
        ("return fmax(fmax(fmax(a, b), c), *p);", ["fmax", "max3"]),
        ("return fmax(fmax(fmax(fmax(a, b), c), *p), a);", ["max3", "max3"]),
        ("*p = fmax(a, b); return fmax(*p, c);", ["fmax", "max3"]),
        ("return fmax(a, fmax(b, c));", ["fmax", "fmax"]),
        ("return (int)a + (int)b + (int)c;", ["sum3"]),
    ],
)
def test_an_instruction_inside_itself_comes_back(body, called):
    spirv = there(f"float f(float a, float b, float c, global float *p) {{ {body} }}")
    assert re.findall(r"call .*@_Z4(\w{4})", mapdb.to_llvm(spirv, tables=TREES)) == called


@pytest.mark.parametrize("allowed", [False, True])
def test_a_guarded_call_stays_an_import_without_its_extension(allowed):
    source = "uint f(uint x) { return maybe_shuffle(x, 1u); }"
    text = tools.disassemble(there(source, extensions=["SPV_INTEL_subgroups"] if allowed else []))
    assert ("OpSubgroupShuffleINTEL" in text) == allowed
    assert ('"_Z13maybe_shufflejj" Import' in text) != allowed
