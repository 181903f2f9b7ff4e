"""SPV_INTEL_inline_assembly, with the host's own instructions."""

import platform

import pytest

import mapdb
from support.trips import exit_status, there_and_back

EXTENSION = "SPV_INTEL_inline_assembly"
PROGRAM = """define spir_func i32 @program() {
  %cell = alloca [2 x i32]
  %sum = call i32 asm "addl $2, $0", "=r,0,i,~{flags}"(i32 30, i32 12)
  call void asm sideeffect "movl $1, $0", "=*m,r"(ptr elementtype(i32) %cell, i32 %sum)
  %read = load i32, ptr %cell
  ret i32 %read
}"""


def test_text_constraints_and_side_effects_come_back():
    back = there_and_back(PROGRAM, EXTENSION)[1]
    assert 'call i32 asm "addl $2, $0", "=r,0,i,~{flags}"(i32 30, i32 12)' in back
    assert 'asm sideeffect "movl $1, $0", "=*m,r"(ptr elementtype(i32)' in back
    if platform.machine() == "x86_64":
        assert exit_status(back) == 42


def test_what_the_extension_lacks_is_refused():
    with pytest.raises(mapdb.UnsupportedError, match="has no inteldialect"):
        there_and_back(PROGRAM.replace("sideeffect", "inteldialect"), EXTENSION)
    with pytest.raises(mapdb.UnsupportedError, match=f"needs {EXTENSION}"):
        there_and_back(PROGRAM)
