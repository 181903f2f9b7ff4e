"""SPV_INTEL_memory_access_aliasing. LLVM's optimiser judges what the lists that come back permit."""

import pytest

import mapdb
from support import tools
from support.assembly import converted
from support.snippets import module_of
from support.trips import there_and_back

EXTENSION = "SPV_INTEL_memory_access_aliasing"
LISTS = "!0 = !{!1}\n!1 = distinct !{!1, !2}\n!2 = distinct !{!2}\n!3 = !{}\n"
START = "call void @llvm.experimental.noalias.scope.decl(metadata !0)"


def module(before="", after="ret void", convention="spir_kernel", noalias="!0"):
    """Stores 7 through %out if the store through %q is known to leave %p alone."""
    return f"""define {convention} void @f(ptr addrspace(1) %p, ptr addrspace(1) %q, ptr addrspace(1) %out) {{
      br label %body
    body:
      {before}
      store i32 7, ptr addrspace(1) %p, align 4, !alias.scope !0
      store volatile i32 8, ptr addrspace(1) %q, !noalias {noalias}
      %read = load i32, ptr addrspace(1) %p, align 4, !alias.scope !0
      store i32 %read, ptr addrspace(1) %out
      {after}
    }}
    {LISTS}"""


def is_forwarded(llvm):
    return b"store i32 7, ptr addrspace(1) %out" in tools.run("opt-22", "-passes=gvn", "-S", stdin=llvm)


def test_the_lists_travel_only_with_the_extension():
    assert is_forwarded(there_and_back(module(), EXTENSION)[1])
    assert not is_forwarded(there_and_back(module())[1])


def test_an_empty_list_says_nothing():
    assert not is_forwarded(there_and_back(module(noalias="!3"), EXTENSION)[1])


def test_a_scope_that_may_begin_twice_is_forgotten():
    loop = "%again = icmp eq i32 %read, 0\nbr i1 %again, label %body, label %end\nend:\nret void"
    assert "!noalias" in there_and_back(module(START), EXTENSION)[1]
    assert "!noalias" not in there_and_back(module(START, loop), EXTENSION)[1]
    assert "!noalias" not in there_and_back(module(START, convention="spir_func"), EXTENSION)[1]


def test_calls_and_atomics_are_decorated():
    llvm = """declare spir_func void @g(ptr addrspace(1))
    define spir_func void @f(ptr addrspace(1) %p) {
      call spir_func void @g(ptr addrspace(1) %p), !noalias !0
      %old = atomicrmw add ptr addrspace(1) %p, i32 1 monotonic, !alias.scope !0
      fence seq_cst, !noalias !0
      ret void
    }"""
    spirv, back = there_and_back(f"{llvm}\n{LISTS}", EXTENSION)
    assert spirv.count("DecorateId") == 2
    assert any("@g(" in line and "!noalias" in line for line in back.splitlines())


def test_an_id_that_is_no_list_is_named():
    with pytest.raises(mapdb.InputError, match="is not an OpAliasScopeListDeclINTEL"):
        converted("OpStore %p %c1 NoAliasINTELMask %c1", "p_i32 p")


@pytest.mark.parametrize("target_env", ["CL2.0", "SPV-IR"])
def test_a_builtin_keeps_its_lists(target_env):
    body = "%r = call float @_Z5frexpfPi(float %x, ptr %p), !noalias !0"
    spirv = mapdb.to_spirv(module_of("float %x, ptr %p", body, LISTS), extensions=EXTENSION)
    again = mapdb.to_spirv(mapdb.to_llvm(spirv, target_env=target_env), extensions=EXTENSION)
    tools.validate(again)
    assert "OpDecorateId %r NoAliasINTEL" in tools.disassemble(again)
