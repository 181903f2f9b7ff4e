"""The translator's Python API."""

import doctest
import gc
import operator
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from pathlib import Path

import pytest

import mapdb
from mapdb.translate import pipeline
from support import tools
from support.spirv_modules import KERNEL, LLVM_KERNEL, counted


def test_the_manuals_examples():
    text = (tools.ROOT / "docs/python-api.md").read_text().replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, "python-api.md", None, 0)
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert result.attempted
    assert not result.failed


def test_text_bitcode_and_buffers_are_the_same_input():
    bitcode = mapdb.llvm_to_bitcode(LLVM_KERNEL)
    results = {
        mapdb.to_spirv(data) for data in (LLVM_KERNEL, LLVM_KERNEL.encode(), bitcode, memoryview(bitcode))
    }
    assert len(results) == 1
    tools.validate(results.pop())


def test_a_path_is_not_a_module():
    with pytest.raises(TypeError, match="contents as bytes or str"):
        mapdb.to_spirv(Path("kernel.ll"))


def test_threads_with_different_options_do_not_mix():
    def specialised(value):
        return mapdb.to_spirv(mapdb.to_llvm(KERNEL, spec_constants={5: value}))

    expected = [specialised(value) for value in range(12)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(specialised, range(12))) == expected
    assert len(set(expected)) == 12


def test_warnings_go_to_the_caller_and_nothing_is_printed(capfd):
    bitcode = tools.compile_opencl("kernel void k(global int *p) { a: *p = 1; }", "-O0", "-g")
    warnings = []
    assert mapdb.to_spirv(bitcode, on_warning=warnings.append) == mapdb.to_spirv(bitcode)
    assert len(warnings) == 1
    assert "debug information" in warnings[0]
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("triple", "outcome"),
    [("x86_64-linux-gnu", "--target=spir64"), ("", "no target triple"), ("spirv64v1.5", "max-version=1.5")],
)
def test_refused_triples(triple, outcome):
    with pytest.raises(mapdb.UnsupportedError, match=outcome):
        mapdb.to_spirv(LLVM_KERNEL.replace("spir64-unknown-unknown", triple), max_version="1.4")


def test_a_triple_fixes_the_version():
    assert mapdb.to_spirv(LLVM_KERNEL.replace("spir64", "spirv64v1.2"))[4:8] == b"\0\2\1\0"


def test_a_module_above_the_maximum_version_is_not_read():
    with pytest.raises(mapdb.UnsupportedError, match=r"it is SPIR-V 1\.1, above the maximum of 1\.0"):
        mapdb.to_llvm(counted("MemoryModel 2 2", version=0x10100), max_version="1.0")


def test_ill_typed_spirv_never_comes_back_as_invalid_llvm():
    with pytest.raises(mapdb.InputError):
        mapdb.to_llvm(KERNEL.replace("IAdd 3 13 6 7", "IAdd 3 13 6 11"))


def test_an_unexpected_exception_is_still_a_mapdb_error(monkeypatch):
    monkeypatch.setattr(pipeline, "llvm_to_spirv", operator.getitem)
    with pytest.raises(mapdb.MapdbError, match=r"unexpectedly \(TypeError") as caught:
        mapdb.to_spirv(LLVM_KERNEL)
    assert isinstance(caught.value.__cause__, TypeError)


@pytest.mark.parametrize("collecting", [True, False])
@pytest.mark.parametrize("ending", ["", "not LLVM"])
def test_a_large_module_leaves_the_garbage_collector_as_it_was(collecting, ending):
    (gc.enable if collecting else gc.disable)()
    try:
        with pytest.raises(mapdb.InputError) if ending else nullcontext():
            mapdb.to_spirv(LLVM_KERNEL + "\n" * 100_000 + ending)
        assert gc.isenabled() == collecting
    finally:
        gc.enable()
