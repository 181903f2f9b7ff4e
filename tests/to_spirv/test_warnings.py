import pytest

import mapdb
from to_spirv.emitting import binary, function, kernel


def warnings_of(llvm):
    warnings = []
    binary(llvm, on_warning=warnings.append)
    return warnings


def parameters(count):
    return ", ".join(["i32"] * count)


@pytest.mark.parametrize(
    ("llvm", "subject"),
    [
        (kernel("", "", '"VCFunction"'), "VCFunction"),
        (kernel("", 'i32 "VCArgumentIOKind"="0" %a'), "VCArgumentIOKind"),
        (kernel("", "", '"denormal-fp-math-f32"="preserve-sign,preserve-sign"'), "denormal-fp-math-f32"),
        (kernel("", "", '"correctly-rounded-divide-sqrt-fp-math"="true"'), "correctly-rounded"),
        (function("") + kernel('call spir_func void @f() "fpbuiltin-max-error"="1.0"'), "max-error"),
        (kernel("", "", "!num_simd_work_items !{i32 4}"), "!num_simd_work_items"),
        (kernel("", "", "null_pointer_is_valid"), "null_pointer_is_valid"),
        (kernel("", "", 'section "fast"'), 'section "fast"'),
        ('@g = addrspace(1) global i32 0, section "slow"', 'section "slow"'),
        ("declare extern_weak spir_func void @f()", "@f must be defined"),
        ("@g = extern_weak addrspace(1) global i32", "@g must be defined"),
        ("@g = addrspace(4) global i32 0", "generic address space"),
        (function("", parameters(256)), "256 parameters"),
        ('target datalayout = "e-p:32:32"\n' + function("", "ptr %p"), "pointers different sizes"),
    ],
    ids=lambda value: value[:40],
)
def test_what_a_driver_would_miss_or_reject_gets_one_warning(llvm, subject):
    [warning] = warnings_of(llvm)
    assert subject in warning


@pytest.mark.parametrize(
    "llvm",
    [
        kernel("", "", '"frame-pointer"="all"'),
        kernel("", "", '"denormal-fp-math"="ieee,ieee" "correctly-rounded-divide-sqrt-fp-math"="false"'),
        '@note = addrspace(1) constant i8 0, section "llvm.metadata"',
        function("", parameters(255)),
        'target datalayout = "e-p3:32:32"\n' + kernel("alloca [2 x ptr addrspace(1)]"),
    ],
    ids=lambda value: value[:40],
)
def test_what_changes_nothing_gets_no_warning(llvm):
    assert warnings_of(llvm) == []


def test_warnings_come_once_each_in_the_order_first_met():
    sections = ["b", "a", "b", "c", "a"]
    llvm = "".join(
        f'@g{n} = addrspace(1) global i32 0, section "{name}"\n' for n, name in enumerate(sections)
    )
    assert [warning.split('"')[1] for warning in warnings_of(llvm)] == ["b", "a", "c"]


def test_a_variables_second_name_serves_only_its_own_module():
    warnings = []
    llvm = "@g = addrspace(1) global i32 0\n@h = alias i32, ptr addrspace(1) @g\n"
    spirv = binary(llvm + kernel("store i32 1, ptr addrspace(1) @h"), on_warning=warnings.append)
    assert "store i32 1, ptr addrspace(1) @g" in mapdb.to_llvm(spirv)
    assert warnings == ["the alias @h is not exported: SPIR-V gives a variable one name"]
