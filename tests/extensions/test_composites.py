"""SPV_KHR_constant_data, SPV_EXT_replicated_composites and SPV_INTEL_long_composites."""

import pytest

import mapdb
from support import tools
from support.trips import HEADER, there_and_back

DATA = {
    '[5 x i8] c"abcd\\00"': "1684234849 0",
    "[3 x i16] [i16 1, i16 2, i16 -1]": "131073 65535",
    "[1 x i64] [i64 4294967298]": "2 1",
}
SPLAT = """@same = addrspace(1) global [3 x float] [float 1.5, float 1.5, float 1.5]
define spir_func <4 x i32> @f(i32 %x) {
  %one = insertelement <4 x i32> poison, i32 %x, i32 0
  %all = shufflevector <4 x i32> %one, <4 x i32> poison, <4 x i32> zeroinitializer
  ret <4 x i32> %all
}"""


@pytest.mark.parametrize(("array", "words"), DATA.items())
def test_data_is_packed_from_the_low_bits_up(array, words):
    spirv, back = there_and_back(f"@g = addrspace(1) constant {array}", "SPV_KHR_constant_data")
    (line,) = [
        line for line in spirv.splitlines() if " ConstantDataKHR " in line and "Capability" not in line
    ]
    assert line.strip().endswith(words)
    assert array in back


def test_data_of_the_wrong_length_is_refused():
    spirv = there_and_back('@g = addrspace(1) constant [5 x i8] c"abcde"', "SPV_KHR_constant_data")[0]
    (length,) = [line for line in spirv.splitlines() if line.startswith("5 Constant ")]
    with pytest.raises(mapdb.InputError, match="2 words of data, where its type needs 3"):
        mapdb.to_llvm(spirv.replace(length, length.replace(" 5 0", " 9 0")))


def test_equal_members_are_written_once():
    spirv, back = there_and_back(SPLAT, "SPV_EXT_replicated_composites")
    assert " ConstantCompositeReplicateEXT " in spirv
    assert " CompositeConstructReplicateEXT " in spirv
    assert back.count("float 1.5") == 3
    assert b"zeroinitializer" in tools.run("opt-22", "-passes=instcombine", "-S", stdin=back)


def test_all_does_not_choose_the_shorter_forms():
    spirv = there_and_back(SPLAT + '\n@g = addrspace(1) constant [2 x i8] c"ab"', "all")[0]
    assert "Replicate" not in spirv
    assert "ConstantData" not in spirv


def test_a_long_struct_and_its_constant_are_continued():
    count = 70_000
    llvm = f"%long = type {{ {'i8, ' * count}i32 }}\n"
    llvm += f"@g = addrspace(1) global %long {{ {'i8 1, ' * count}i32 9 }}"
    spirv, back = there_and_back(llvm, "SPV_INTEL_long_composites", valid=False)
    assert "TypeStructContinuedINTEL" in spirv
    assert "ConstantCompositeContinuedINTEL" in spirv
    assert back.count("i8 1,") == count
    with pytest.raises(mapdb.UnsupportedError, match="SPV_INTEL_long_composites"):
        mapdb.to_spirv(HEADER + llvm)
