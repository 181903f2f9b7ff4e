"""The pointee that each kind of evidence gives an opaque pointer."""

import pytest

import mapdb
from mapdb.llvm.reading import read_module
from mapdb.llvm.types import FLOAT, I8, I16, I32, PointerType, array_of, pointer_to, vector_of
from mapdb.translate.options import Options
from mapdb.translate.pointees.recovery import recover_pointees
from mapdb.translate.pointees.slots import DEEPEST
from support.tools import validate

HEADER = 'target triple = "spir64-unknown-unknown"\n'


def recovered(text):
    module = read_module(HEADER + text)
    recover_pointees(module, Options())
    return module


def parameters(text, name="f"):
    return [each.pointee for each in recovered(text).symbols[name].signature.parameters]


def function(body, signature="ptr %p"):
    return f"define spir_func void @f({signature}) {{\nentry:\n{body}\nret void\n}}\n"


@pytest.mark.parametrize(
    ("body", "pointee"),
    [
        ("", I8),
        ("%v = load float, ptr %p", FLOAT),
        ("store i16 1, ptr %p", I16),
        ("%v = atomicrmw add ptr %p, i32 1 seq_cst", I32),
        ("%v = cmpxchg ptr %p, i32 1, i32 2 seq_cst seq_cst", I32),
        ("%q = getelementptr [4 x i16], ptr %p, i64 0, i64 1", array_of(I16, 4)),
        ("%q = addrspacecast ptr %p to ptr addrspace(4)\nstore i32 0, ptr addrspace(4) %q", I32),
        ("%a = alloca float\n%q = select i1 true, ptr %a, ptr %p", FLOAT),
        ("%a = alloca float\n%c = icmp eq ptr %a, %p", FLOAT),
        ("%a = alloca ptr\nstore ptr %p, ptr %a\n%q = load ptr, ptr %a\nstore i32 0, ptr %q", I32),
        ("%q = load ptr addrspace(1), ptr %p\nstore i32 0, ptr addrspace(1) %q", pointer_to(I32, 1)),
        ("store float 0.0, ptr %p\nstore i32 0, ptr %p", FLOAT),
        ("store ptr %p, ptr %p", I8),
    ],
)
def test_uses_give_the_pointee(body, pointee):
    assert parameters(function(body)) == [pointee]
    validate(mapdb.to_spirv(HEADER + function(body)))


def test_pointees_cross_calls_and_returns():
    text = "define spir_func ptr @same(ptr %x) {\nret ptr %x\n}\n"
    text += function("%q = call spir_func ptr @same(ptr %p)\nstore float 0.0, ptr %q")
    assert parameters(text) == parameters(text, "same") == [FLOAT]


def test_attributes_and_mangled_names_outrank_uses():
    assert parameters(function("store i8 0, ptr %p", "ptr byval(i32) %p")) == [I32]
    text = "%struct.S = type { i32 }\n@s = external addrspace(1) global %struct.S\n"
    text += "declare spir_func void @_Z1gPU3AS1Dv4_fP1SPPs(ptr addrspace(1), ptr, ptr)\n"
    vector, struct, nested = parameters(text, "_Z1gPU3AS1Dv4_fP1SPPs")
    assert (vector, struct.name, nested) == (vector_of(FLOAT, 4), "struct.S", pointer_to(I16))


def test_one_null_serves_several_types():
    text = "declare spir_func void @_Z1gPiPf(ptr, ptr)\n"
    text += function("call spir_func void @_Z1gPiPf(ptr null, ptr null)", "")
    call = recovered(text).symbols["f"].blocks[0].instructions[0]
    assert [operand.type.pointee for operand in call.operands] == [I32, FLOAT]


def test_a_global_array_follows_its_initializer_and_a_struct_member_does_not():
    module = recovered(
        "%S = type { ptr addrspace(1) }\n@x = addrspace(1) global float 0.0\n"
        "@a = addrspace(1) global [2 x ptr addrspace(1)] [ptr addrspace(1) null, ptr addrspace(1) @x]\n"
        "@s = addrspace(1) global %S { ptr addrspace(1) @x }\n"
    )
    assert module.symbols["a"].value_type is array_of(pointer_to(FLOAT, 1), 2)
    assert module.symbols["s"].value_type.members == (pointer_to(I8, 1),)


def test_walking_a_long_list_gives_shallow_types():
    steps = "\n".join(f"%p{n + 1} = load ptr, ptr %p{n}" for n in range(5000))
    for instruction in recovered(function(steps, "ptr %p0")).symbols["f"].blocks[0].instructions:
        type, depth = instruction.type, 0
        while isinstance(type, PointerType):
            type, depth = type.pointee, depth + 1
        assert type is not None
        assert depth <= DEEPEST + 1


def test_a_long_chain_of_structs_needs_no_recursion():
    structs = "".join(f"%s{n} = type {{ %s{n + 1} }}\n" for n in range(3000)) + "%s3000 = type { ptr }\n"
    module = recovered(structs + function("%a = alloca %s0", ""))
    assert next(each for each in module.structs if each.name == "s3000").members == (pointer_to(I8),)


def test_a_call_of_another_type_than_its_function_is_refused():
    text = "declare spir_func float @g(float)\n" + function("%r = call spir_func i32 @g(i32 %n)", "i32 %n")
    with pytest.raises(mapdb.UnsupportedError, match=r"@f: %r = call @g: .*another type"):
        mapdb.to_spirv(HEADER + text)
