"""What spirv-val passes and OpenCL does not allow is reported."""

import pytest
from to_spirv.emitting import binary, function, kernel

CALLS_ITSELF = function("call spir_func void @f()")
CALLS_F = kernel("call spir_func void @f()")


def warnings_of(llvm):
    warnings = []
    binary(llvm, on_warning=warnings.append)
    return warnings


@pytest.mark.parametrize(
    ("llvm", "subject"),
    [
        (
            kernel("%r = atomicrmw add ptr addrspace(1) %p, i8 1 monotonic", "ptr addrspace(1) %p"),
            "on 8 bits",
        ),
        (
            kernel("store atomic i16 1, ptr addrspace(1) %p release, align 2", "ptr addrspace(1) %p"),
            "on 16 bits",
        ),
        (
            kernel("%r = cmpxchg ptr addrspace(3) %p, i8 0, i8 1 acq_rel acquire", "ptr addrspace(3) %p"),
            "on 8 bits",
        ),
        (kernel("%v = alloca i32\n%r = load atomic i32, ptr %v acquire, align 4"), "private memory"),
        (kernel("", "i1 %flag"), "takes a bool"),
        (CALLS_ITSELF + CALLS_F, "@f is recursive"),
    ],
)
def test_a_broken_rule_gets_one_warning(llvm, subject):
    assert [subject in warning for warning in warnings_of(llvm)] == [True]


@pytest.mark.parametrize(
    "llvm",
    [
        kernel("%r = atomicrmw add ptr addrspace(1) %p, i64 1 monotonic", "ptr addrspace(1) %p"),
        function("", "i1 %flag"),
        CALLS_ITSELF,
        function("") + kernel("call spir_func void @f()\ncall spir_func void @f()"),
    ],
)
def test_what_keeps_the_rules_is_quiet(llvm):
    assert warnings_of(llvm) == []
