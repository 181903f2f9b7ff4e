"""Deep and cyclic descriptions neither recurse nor grow faster than the input."""

import re
import subprocess
import sys

import pytest

import mapdb
from support import tools
from support.debugging import module

MEMBER = '!DIDerivedType(tag: DW_TAG_member, name: "{}", scope: !{}, baseType: {}, size: 64)'
POINTER = "!DIDerivedType(tag: DW_TAG_pointer_type, baseType: !{}, size: 64)"
FIRST = 10


def typedefs(this, following, last):
    base = 4 if this == last else following
    return f'!DIDerivedType(tag: DW_TAG_typedef, name: "t{this}", baseType: !{base})'


def structure(this, targets, scope="null"):
    members = ", ".join(MEMBER.format(f"to{each}", this, POINTER.format(each)) for each in targets)
    return (
        f'!DICompositeType(tag: DW_TAG_class_type, name: "t{this}", scope: {scope}, elements: !{{{members}}})'
    )


def ring(this, following, last):
    return structure(this, {FIRST, following, max(this - 1, FIRST)})


def nested_classes(this, following, last):
    return structure(this, [following], "null" if this == last else f"!{following}")


def methods(this, following, last):
    if this == FIRST:
        listed = ", ".join(f"!{each}" for each in range(FIRST + 1, last + 1))
        return f'!DICompositeType(tag: DW_TAG_class_type, name: "t{this}", elements: !{{{listed}}})'
    type = f"!DISubroutineType(types: !{{null, {POINTER.format(FIRST)}}})"
    return f'!DISubprogram(name: "t{this}", scope: !{FIRST}, type: {type}, spFlags: 0)'


def described(shape, count):
    last = FIRST + count - 1
    nodes = [f"!{n} = {shape(n, n + 1 if n < last else FIRST, last)}" for n in range(FIRST, last + 1)]
    return module(type=f"!{FIRST}", nodes="\n".join(nodes))


@pytest.mark.parametrize("format", ["ocl-100", "nonsemantic-shader-100"])
@pytest.mark.parametrize("shape", [typedefs, ring, nested_classes, methods])
def test_four_times_the_types_make_four_times_the_module(shape, format):
    small, large = (mapdb.to_spirv(described(shape, count), debug_format=format) for count in (300, 1200))
    assert len(large) < 4.2 * len(small)
    tools.validate(small)
    assert len(re.findall(r'name: "t\d', mapdb.to_llvm(large))) == 1200


def test_a_module_without_debug_information_imports_none_of_this():
    program = """import sys, mapdb
mapdb.to_llvm(mapdb.to_spirv(open(sys.argv[1]).read()))
print([name for name in sys.modules if name.startswith("mapdb.translate.debug")])"""
    done = subprocess.run(
        [sys.executable, "-c", program, tools.ROOT / "examples/blur.ll"], capture_output=True, check=True
    )
    assert done.stdout.strip() == b"[]"
