"""SPV_INTEL_function_pointers. The programs are run before and after the trip."""

import pytest

import mapdb
from support.trips import HEADER, exit_status, opencl_text, there_and_back

EXTENSION = "SPV_INTEL_function_pointers"
TABLE = """
int twice(int x) { return 2 * x; }
int apply(int (*f)(int), int x) { return f(x); }
static int next(int x) { return x + 1; }
int again(int) __attribute__((alias("twice")));
struct step { int (*run)(int); int times; };
global struct step steps[] = {{twice, 2}, {next, 3}, {again, 1}};
int program(void) {
    int x = 3;
    for (volatile int i = 0; i < 3; i++)
        for (int n = 0; n < steps[i].times; n++) x = apply(steps[i].run, x);
    return x + (steps[0].run == twice);
}"""
COPIES = """
struct big { long a[5]; };
struct big spoil(struct big b, char c) { b.a[4] += c; return b; }
int program(void) {
    struct big (*volatile f)(struct big, char) = spoil;
    struct big b = {{0, 0, 0, 0, 20}};
    return f(b, -3).a[4] + b.a[4];
}"""
CALL = """define spir_func i32 @g(i32 %x) SPACE "referenced-indirectly" { ret i32 %x }
define spir_func i32 @f(i1 %c) SPACE {
  %chosen = select i1 %c, ptr SPACE @g, ptr SPACE null
  %first = call spir_func SPACE i32 %chosen(i32 1)
  %second = call spir_func SPACE i32 @g(i32 %first)
  ret i32 %second
}"""


@pytest.mark.parametrize("level", ["-O0", "-O2"])
@pytest.mark.parametrize("others", [(), ("SPV_KHR_untyped_pointers",)])
def test_a_table_of_functions(level, others):
    before = opencl_text(TABLE, level)
    assert exit_status(there_and_back(before, EXTENSION, *others)[1]) == exit_status(before) == 31


@pytest.mark.parametrize("dialect", ["llvm14", "llvm22"])
def test_arguments_are_copied_and_extended_as_the_call_says(dialect):
    # spirv-val does not know ArgumentAttributeINTEL.
    back = there_and_back(opencl_text(COPIES, "-O0"), EXTENSION, valid=False, dialect=dialect)[1]
    assert exit_status(back) == 37


def test_a_call_of_another_type_goes_through_the_address():
    llvm = "define spir_func i8 @g(i8 %x) { ret i8 %x }\n"
    llvm += "define spir_func i32 @f() {\n%r = call spir_func i32 @g(i32 0)\nret i32 %r\n}"
    assert "FunctionPointerCallINTEL" in there_and_back(llvm, EXTENSION)[0]


def test_functions_have_their_own_address_space_only_when_asked():
    llvm = CALL.replace("SPACE", "addrspace(9)")
    spirv, back = there_and_back(llvm, EXTENSION)
    assert " 5605 " not in spirv
    assert "addrspace(9)" not in back
    assert '"referenced-indirectly"' in back
    kept = mapdb.to_spirv(HEADER + llvm, extensions=[EXTENSION], function_address_space=True)
    assert " 5605 " in mapdb.spirv_to_text(kept)
    assert "addrspace(9)" not in mapdb.to_llvm(kept)
    assert "call spir_func addrspace(9) i32 %chosen" in mapdb.to_llvm(kept, function_address_space=True)


def test_without_the_extension_the_error_names_it():
    with pytest.raises(mapdb.UnsupportedError, match=f"the address of @g needs {EXTENSION}"):
        there_and_back(CALL.replace("SPACE", ""))
