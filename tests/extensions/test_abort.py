"""SPV_KHR_abort."""

import pytest

import mapdb
from support.trips import there_and_back

EXTENSION = "SPV_KHR_abort"


def checked(call, declaration=""):
    """The call is followed by code that it cuts off."""
    return f"""%pair = type {{ i32, i32 }}
    {declaration}
    define spir_func i32 @f(i1 %bad, i32 %code, ptr %pair) {{
    entry:
      br i1 %bad, label %stop, label %end
    stop:
      {call}
      %late = add i32 %code, 1
      br label %end
    end:
      %result = phi i32 [0, %entry], [%late, %stop]
      ret i32 %result
    }}"""


NUMBER = checked("call void @_Z16__spirv_AbortKHRj(i32 %code)", "declare void @_Z16__spirv_AbortKHRj(i32)")
STRUCT = checked("call void @__spirv_AbortKHR(ptr byval(%pair) %pair)", "declare void @__spirv_AbortKHR(ptr)")


def test_a_call_ends_its_block_and_comes_back():
    spirv, back = there_and_back(NUMBER, EXTENSION)
    assert " AbortKHR " in spirv
    assert "@_Z16__spirv_AbortKHRj(i32 %code)\n  unreachable" in back
    assert " AbortKHR " in there_and_back(back, "all")[0]


def test_a_struct_is_passed_by_value():
    assert "(%pair %" in there_and_back(STRUCT, EXTENSION)[1]


def test_a_trap_aborts_only_if_the_extension_is_named():
    trap = checked("call void @llvm.ubsantrap(i8 5)")
    assert "AbortKHRj(i32 5)" in there_and_back(trap, EXTENSION)[1]
    assert "Abort" not in there_and_back(trap, "all")[1]


def test_without_the_extension_the_error_names_it():
    with pytest.raises(mapdb.UnsupportedError, match=EXTENSION):
        there_and_back(NUMBER)
