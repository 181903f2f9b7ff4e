"""SPV_INTEL_variable_length_array."""

import pytest

from support.trips import exit_status, there_and_back

EXTENSION = "SPV_INTEL_variable_length_array"
# Each turn makes a node that points to the one before, so no two may share their memory.
LIST = """define spir_func i32 @program() {
entry:
  br label %grow
grow:
  %before = phi ptr [null, %entry], [%node, %grow]
  %count = phi i32 [0, %entry], [%next, %grow]
  %node = alloca ptr, SIZE
  store ptr %before, ptr %node
  %next = add i32 %count, 1
  %more = icmp ult i32 %next, 2
  br i1 %more, label %grow, label %end
end:
  %first = load ptr, ptr %node
  %none = load ptr, ptr %first
  %ends = icmp eq ptr %none, null
  %status = select i1 %ends, i32 7, i32 1
  ret i32 %status
}"""


@pytest.mark.parametrize("size", ["i32 1", "i32 %size"])
@pytest.mark.parametrize("others", [(), ("SPV_KHR_untyped_pointers",)])
def test_each_turn_gets_its_own_memory(size, others):
    llvm = LIST.replace("SIZE", size).replace("  %node =", "  %size = add i32 %count, 1\n  %node =")
    spirv, back = there_and_back(llvm, EXTENSION, *others, valid=not others)
    instruction = " UntypedVariableLengthArrayINTEL " if others else " VariableLengthArrayINTEL "
    assert spirv.index(" SaveMemoryINTEL ") < spirv.rindex(instruction)
    assert exit_status(back) == 7
