"""SPV_INTEL_masked_gather_scatter. The programs are run before and after the trip."""

import pytest

import mapdb
from support import tools
from support.trips import exit_status, there_and_back

EXTENSION = "SPV_INTEL_masked_gather_scatter"
PROGRAM = """@cells = addrspace(1) global [5 x i32] [i32 1, i32 2, i32 4, i32 8, i32 16]
define spir_func i32 @program() {
  %from = getelementptr i32, ptr addrspace(1) @cells, <4 x i64> <i64 3, i64 2, i64 1, i64 0>
  %generic = addrspacecast <4 x ptr addrspace(1)> %from to <4 x ptr addrspace(4)>
  %next = getelementptr i8, <4 x ptr addrspace(4)> %generic, i64 4
  %turned = shufflevector <4 x ptr addrspace(4)> %next, <4 x ptr addrspace(4)> poison,
                          <4 x i32> <i32 0, i32 2, i32 1, i32 3>
  %same = icmp eq <4 x ptr addrspace(4)> %next, %turned
  %read = call <4 x i32> @llvm.masked.gather(<4 x ptr addrspace(4)> align 4 %next, <4 x i1> %same,
                                             <4 x i32> splat (i32 32))
  call void @llvm.masked.scatter(<4 x i32> %read, <4 x ptr addrspace(1)> align 4 %from,
                                 <4 x i1> <i1 true, i1 true, i1 false, i1 true>)
  %first = extractelement <4 x ptr addrspace(1)> %from, i32 3
  %all = load <4 x i32>, ptr addrspace(1) %first, align 4
  %sum = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %all)
  ret i32 %sum
}"""
COPY = """define spir_func void @f(ptr %from, ptr %to) {
  %pair = load <2 x ptr addrspace(1)>, ptr %from
  store <2 x ptr addrspace(1)> %pair, ptr %to
  ret void
}"""


def program():
    return tools.run("opt-22", "-S", stdin=PROGRAM).decode()


@pytest.mark.parametrize("others", [(), ("SPV_KHR_untyped_pointers",)])
@pytest.mark.parametrize("dialect", ["llvm14", "llvm19", "llvm22"])
def test_values_are_the_same(dialect, others):
    # spirv-val refuses casts of vectors of pointers, which the extension allows.
    spirv, back = there_and_back(program(), EXTENSION, *others, valid=False, dialect=dialect)
    assert "MaskedGatherINTEL" in spirv
    assert exit_status(back) == exit_status(program()) == 2 + 2 + 32 + 16


def test_all_splits_the_vectors_of_pointers_that_it_can():
    assert EXTENSION not in there_and_back(COPY, "all")[0]
    assert EXTENSION in there_and_back(COPY, EXTENSION)[0]
    assert EXTENSION in there_and_back(program(), "all", valid=False)[0]


def test_without_the_extension_the_error_names_it():
    with pytest.raises(mapdb.UnsupportedError, match=f"needs {EXTENSION}"):
        there_and_back(program())
