"""Atomics and fences mean the same on both sides."""

import re

import pytest

import mapdb
from support import assembly, tools

SEMANTICS = "\n".join(f"%s{word} = OpConstant %i32 {word}" for word in (512, 514, 516, 528, 772, 784, 2564))


def back(body, parameters="g_i32 p", target_env="CL2.0", declarations="", **parts):
    """The calls that come back, each as its plain name and constant arguments, and the warnings."""
    spirv = assembly.function(body, parameters, declarations=SEMANTICS + "\n" + declarations, **parts)
    warnings = []
    text = mapdb.to_llvm(spirv, target_env=target_env, on_warning=warnings.append)
    calls = re.findall(r"call .*@(_Z\w+)\((.*)\)", text)
    named = [
        (mapdb.demangle(symbol).partition("(")[0], *re.findall(r"i32 (\d+)", rest)) for symbol, rest in calls
    ]
    return [" ".join(call) for call in named], warnings


@pytest.mark.parametrize(
    ("body", "calls"),
    [
        ("OpAtomicStore %p %c1 %s516 %c7", ["atomic_store_explicit 7 3 2"]),
        ("OpAtomicStore %p %c1 %s772 %c7", ["atomic_work_item_fence 3 3 2", "atomic_store_explicit 7 3 2"]),
        ("OpAtomicStore %p %c2 %s2564 %c7", ["atomic_work_item_fence 6 3 1", "atomic_store_explicit 7 3 1"]),
        (
            "%r = OpAtomicIAdd %i32 %p %c2 %s784 %c7",
            [
                "atomic_work_item_fence 3 5 1",
                "atomic_fetch_add_explicit 7 5 1",
                "atomic_work_item_fence 3 5 1",
            ],
        ),
    ],
)
def test_an_atomic_keeps_every_memory_that_it_orders(body, calls):
    assert back(body) == (calls, [])


def test_opencl_1_2_cannot_order_across_work_groups_and_says_so():
    calls, warned = back("OpAtomicStore %p %c1 %s516 %c7", target_env="CL1.2")
    assert calls == ["mem_fence 3", "atomic_xchg 7"]
    assert len(warned) == 1
    assert "work-group" in warned[0]


@pytest.mark.parametrize(
    ("body", "calls"),
    [
        ("%r = OpAtomicIAdd %i32 %p %c1 %s512 %c7", ["atomic_add 7"]),
        ("OpMemoryBarrier %c2 %s528", ["mem_fence 2"]),
        ("OpAtomicStore %p %c2 %s2564 %c7", ["mem_fence 7", "atomic_xchg 7"]),
    ],
)
def test_what_opencl_1_2_can_spell_comes_back_quietly(body, calls):
    assert back(body, target_env="CL1.2") == (calls, [])


@pytest.mark.parametrize("space", ["opencl_global_device", "opencl_global_host"])
def test_the_parts_of_global_memory_name_it(space):
    source = f"void f(__attribute__(({space})) atomic_int *p) {{ atomic_store(p, 7); }}"
    text = tools.disassemble(mapdb.to_spirv(tools.compile_opencl(source, "-O1")))
    assert re.search(r"OpAtomicStore \S+ %uint_1 %uint_528", text)


@pytest.mark.parametrize(("space", "conditional"), [("generic", True), ("global", True), ("private", False)])
def test_expected_is_written_only_on_failure_where_others_could_see_it(space, conditional):
    source = (
        f"bool f(global atomic_int *p, {space} int *e) {{ return atomic_compare_exchange_strong(p, e, 7); }}"
    )
    text = tools.disassemble(mapdb.to_spirv(tools.compile_opencl(source, "-O1")))
    assert ("OpBranchConditional" in text) == conditional
