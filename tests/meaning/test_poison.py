"""A frozen value is never poison. LLVM's optimiser is the judge, on the module that comes back."""

import re

import pytest
from to_spirv.emitting import binary, emitted, function, kernel

import mapdb
from support import assembly, tools

# Each gives poison in %x when %n is 40.
SOURCES = {
    "shift": "%x = lshr i32 5, %n",
    "vector shift": "%s = insertelement <2 x i32> zeroinitializer, i32 %n, i32 0\n"
    "%v = shl <2 x i32> splat (i32 1), %s\n%x = extractelement <2 x i32> %v, i32 0",
    "odd shift": "%m = trunc i32 %n to i24\n%s = ashr i24 5, %m\n%x = zext i24 %s to i32",
    "lane": "%x = extractelement <3 x i32> <i32 1, i32 2, i32 3>, i32 %n",
    "insertion": "%v = insertelement <2 x i32> zeroinitializer, i32 1, i32 %n\n"
    "%x = extractelement <2 x i32> %v, i32 0",
    "overflow": "%x = add nsw i32 2147483647, %n",
    "conversion": "%f = sitofp i32 %n to float\n%g = fmul float %f, 0x4630000000000000\n"
    "%x = fptosi float %g to i32",
    "variable": "%v = alloca i32\n%s = shl i32 1, %n\nstore i32 %s, ptr %v\n%x = load i32, ptr %v",
    "stored poison": "%v = alloca i32\nstore i32 poison, ptr %v\n%x = load i32, ptr %v",
    "result": "%x = call spir_func i32 @shifted(i32 %n)",
}
SHIFTED = "define internal spir_func i32 @shifted(i32 %n) {\n%s = shl i32 1, %n\nret i32 %s\n}\n"
MASKED = """define internal spir_func i32 @masked(i32 %x, i32 %mask) {
    %frozen = freeze i32 %x
    %r = and i32 %frozen, %mask
    ret i32 %r
}
define spir_func i32 @main() {
    %r = call spir_func i32 @f(i32 40, i32 0)
    ret i32 %r
}
"""


def optimised(text, passes="default<O2>"):
    return tools.run("opt-22", "-S", f"-passes={passes}", stdin=text).decode()


@pytest.mark.parametrize("source", SOURCES)
@pytest.mark.parametrize("extensions", [[], ["SPV_KHR_poison_freeze"]])
def test_a_frozen_value_masked_with_zero_is_zero(source, extensions):
    body = f"{SOURCES[source]}\n%r = call spir_func i32 @masked(i32 %x, i32 %mask)\nret i32 %r"
    spirv = binary(SHIFTED + MASKED + function(body, "i32 %n, i32 %mask", "i32"), extensions=extensions)
    main = optimised(mapdb.to_llvm(spirv)).partition("@main(")[2].partition("\n}")[0]
    assert main.endswith("ret i32 0")


def test_a_variable_that_was_never_written_freezes_to_one_value():
    text = emitted(
        function("%v = alloca i32\n%x = load i32, ptr %v\n%r = freeze i32 %x\nret i32 %r", "", "i32")
    )
    assert re.search(r"OpStore %v %uint_0", text)


def test_what_no_freeze_reads_keeps_its_flags_and_its_form():
    body = "%a = add nsw i32 %n, 1\n%b = shl i32 %a, %n\n%r = freeze i32 %n\nret i32 %b"
    text = emitted(function(body, "i32 %n", "i32"))
    assert "NoSignedWrap" in text
    assert "OpBitwiseAnd" not in text


def test_every_kernel_gets_the_extensions_mode_once_one_freezes():
    other = "define spir_kernel void @other() {\nret void\n}\n"
    text = emitted(kernel("%r = freeze i32 %n", "i32 %n") + other, extensions=["SPV_KHR_poison_freeze"])
    assert text.count("ArithmeticPoisonKHR") == 2
    assert "ArithmeticPoisonKHR" not in emitted(other, extensions=["SPV_KHR_poison_freeze"])


@pytest.mark.parametrize("opcode", ["UDiv", "SDiv", "UMod", "SRem", "SMod"])
@pytest.mark.parametrize(("dividend", "divisor"), [("%c7", "%c0"), ("%least", "%minus_one")])
def test_with_the_extension_a_bad_division_is_poison_that_can_be_frozen(opcode, dividend, divisor):
    text = assembly.converted(
        f"%q = Op{opcode} %i32 {dividend} {divisor}\n%x = OpFreezeKHR %i32 %q\nOpReturnValue %x",
        result="i32",
        header="OpCapability PoisonFreezeKHR",
        declarations="%least = OpConstant %i32 0x80000000\n%minus_one = OpConstant %i32 0xFFFFFFFF",
    )
    assert re.search(r"(div|rem) i32 %?[-\w.]+, %\w+", text)
    assert re.search(r"ret i32 -?\d+", optimised(text))
