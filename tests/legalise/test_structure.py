"""What legalisation does to blocks, variables and hints, what options change, and what it refuses."""

import pytest

from mapdb.errors import UnsupportedError
from mapdb.generated import op
from mapdb.generated.enums import Decoration, FPRoundingMode, MemoryAccess
from mapdb.llvm.instructions import SpirvInstruction
from mapdb.llvm.printer import type_text
from mapdb.llvm.values import ConstantInt
from mapdb.spirv import grammar
from support import host

PARAMETERS = "i1 %c, i32 %n, float %x, ptr %p, ptr addrspace(1) %g"


def legalised(body, extension="", **settings):
    text = f"declare void @use(ptr)\ndefine void @f({PARAMETERS}) {{\nentry:\n{body}\nret void\n}}"
    module, options = host.legalised_module(text, extensions=frozenset([extension]), **settings)
    return module, options


def instructions(body, extension="", **settings):
    function = legalised(body, extension, **settings)[0].symbols["f"]
    return [instruction for block in function.blocks for instruction in block.instructions][:-1]


def operations(body, extension="", **settings):
    def name(instruction):
        if not isinstance(instruction, SpirvInstruction):
            return instruction.op
        if instruction.opcode == op.ExtInst:
            return grammar.kind("OpenCL.std").name_of(instruction.extended)
        return grammar.instructions().name_of(instruction.opcode)

    return [name(instruction) for instruction in instructions(body, extension, **settings)]


def block_names(body):
    return [block.name for block in legalised(body)[0].symbols["f"].blocks]


def test_a_dominator_moves_up():
    assert block_names("br label %a\nb: br label %c1\na: br label %b\nc1:") == ["entry", "a", "b", "c1"]


def test_a_legal_order_is_kept():
    body = "br i1 %c, label %a, label %b\njoin: br label %end\nb: br label %join\na: br label %join\nend:"
    assert block_names(body) == ["entry", "join", "b", "a", "end"]


def test_unreachable_blocks_leave_phis_too():
    body = (
        "br label %end\ndead: %d = add i32 %d, 1\nbr label %end\nend: %r = phi i32 [1, %entry], [%d, %dead]"
    )
    assert block_names(body) == ["entry", "end"]
    assert [operand.name for operand in instructions(body)[-1].operands] == ["", "entry"]


def test_an_empty_unreachable_block_stays():
    assert block_names("br label %end\ndead: unreachable\nend:") == ["entry", "dead", "end"]


def test_an_unreachable_jump_stays_unless_it_passes_a_result():
    body = "%a = add i32 %n, 1\nbr label %end\ndead: br label %end\nend: phi i32 [1, %entry], [{}, %dead]"
    assert block_names(body.format("%n")) == ["entry", "dead", "end"]
    assert block_names(body.format("%a")) == ["entry", "end"]


def test_a_branch_with_one_target_twice_loses_its_condition():
    branch, phi = instructions("br i1 %c, label %end, label %end\nend: %r = phi i32 [1, %entry], [1, %entry]")
    assert (len(branch.operands), len(phi.operands)) == (1, 2)


def test_a_long_chain_of_reversed_blocks():
    count = 5000
    chain = "".join(f"b{index}: br label %b{index + 1}\n" for index in reversed(range(count)))
    assert block_names(f"br label %b0\n{chain}b{count}:")[1:] == [f"b{index}" for index in range(count + 1)]


def test_variables_move_to_the_entry_and_lose_their_count():
    body = "br label %l\nl: %v = alloca i16, i32 4\nstore i16 1, ptr %v\nbr i1 %c, label %l, label %e\ne:"
    variable = instructions(body)[0]
    assert (variable.op, variable.operands, type_text(variable.subject)) == ("alloca", [], "[4 x i16]")


@pytest.mark.parametrize("frozen", ["poison", "undef"])
def test_freeze_of_an_undefined_value_is_one_constant(frozen):
    (add,) = instructions(f"%f = freeze i32 {frozen}\n%r = add i32 %f, %f")
    assert [operand.value for operand in add.operands] == [0, 0]


def test_freeze_defines_what_reaches_it():
    add, select, other = instructions(
        "%a = add nsw i32 %n, 1\n%s = select i1 %c, i32 %a, i32 undef\n%f = freeze i32 %s\n"
        "%r = add nsw i32 %f, 1"
    )
    assert (add.flags, other.flags) == ((), ("nsw",))
    assert isinstance(select.operands[2], ConstantInt)


MULADD = "call float @llvm.fmuladd(float %x, float %x, float %x)"
COPY = "call void @llvm.memcpy(ptr align 8 %p, ptr addrspace(1) align 4 %g, i32 {}, i1 {})"
STRICT = 'metadata !"round.upward", metadata !"fpexcept.strict"'


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (MULADD, ["mad"]),
        ("call float @llvm.sin(float %x)", ["sin"]),
        ("call afn float @llvm.sin(float %x)", ["native_sin"]),
        ("call afn double @llvm.sin(double 1.0)", ["sin"]),
        ("call nnan nsz float @llvm.maximum(float %x, float %x)", ["fmax"]),
        ("call i64 @llvm.lround(float %x)", ["round", "fptosi"]),
        ("call float @llvm.canonicalize(float %x)", ["fmul"]),
        ("%v = alloca <2 x i1>\nload <2 x i1>, ptr %v", ["alloca", "load"]),
        ("fmul bfloat 1.0, 2.0", ["fpext", "fpext", "fmul", "fptrunc"]),
        (
            "call void @llvm.memmove(ptr addrspace(4) null, ptr %p, i32 %n, i1 0)",
            ["addrspacecast", "zext", "call"],
        ),
        (COPY.format(0, "false"), []),
        ("call void @llvm.memmove(ptr %p, ptr addrspace(1) %g, i32 %n, i1 false)", ["CopyMemorySized"]),
        ("%v = alloca i8\ncall void @llvm.lifetime.start(ptr %v)", ["alloca", "LifetimeStart"]),
        (
            "%t = call ptr @llvm.invariant.start(i64 4, ptr %p)\n"
            "call void @llvm.invariant.end(ptr %t, i64 4, ptr %p)",
            [],
        ),
        ("%s = call ptr @llvm.stacksave()\ncall void @llvm.stackrestore(ptr %s)", []),
    ],
)
def test_expansions(body, expected):
    assert operations(body) == expected


def test_fmuladd_can_stay_two_operations():
    assert operations(MULADD, fmuladd_as_mad=False) == ["fmul", "fadd"]


@pytest.mark.parametrize(
    ("extension", "body", "expected"),
    [
        ("SPV_KHR_expect_assume", "call void @llvm.assume(i1 %c)", "AssumeTrueKHR"),
        ("SPV_KHR_expect_assume", "call i32 @llvm.expect(i32 %n, i32 1)", "ExpectKHR"),
        ("SPV_KHR_bit_instructions", "call i32 @llvm.bitreverse(i32 %n)", "BitReverse"),
        ("SPV_KHR_poison_freeze", "freeze i32 %n", "FreezeKHR"),
        ("SPV_EXT_arithmetic_fence", "call float @llvm.arithmetic.fence(float %x)", "ArithmeticFenceEXT"),
        ("SPV_INTEL_arbitrary_precision_integers", "add i33 1, 2", "add"),
        ("SPV_INTEL_bfloat16_arithmetic", "fcmp olt bfloat 1.0, 2.0", "fcmp"),
        ("SPV_INTEL_int4", "add i4 1, 2", "add"),
        ("SPV_EXT_long_vector", "add <5 x i8> splat (i8 1), splat (i8 2)", "add"),
    ],
)
def test_an_extension_is_used_only_when_allowed(extension, body, expected):
    assert operations(body, extension) == [expected] != operations(body)


def test_pointers_to_different_memories_are_compared_as_generic_ones():
    *casts, comparison = instructions(
        "%cast = addrspacecast ptr addrspace(1) %g to ptr\nicmp ult ptr %p, %cast"
    )
    assert [(cast.operands[0].name, cast.type.space) for cast in casts] == [("p", 4), ("g", 4)]
    assert (comparison.predicate, comparison.operands) == ("ult", casts)


def test_so_is_one_that_is_cast_as_a_constant():
    body = "icmp eq ptr %p, addrspacecast (ptr addrspace(1) inttoptr (i64 8 to ptr addrspace(1)) to ptr)"
    assert operations(body) == ["addrspacecast", "addrspacecast", "icmp"]


def test_another_memorys_null_is_compared_without_the_generic_space():
    body = "icmp eq ptr addrspace(1) %g, addrspacecast (ptr null to ptr addrspace(1))"
    assert operations(body) == ["icmp"]


@pytest.mark.parametrize(("mask", "expected"), [(3, "IsNan"), (516, "IsInf"), (264, "IsNormal")])
def test_a_class_of_floats_that_spirv_can_test_is_one_instruction(mask, expected):
    assert operations(f"call i1 @llvm.is.fpclass(float 1.0, i32 {mask})") == [expected]


def test_a_copy_states_each_alignment_or_the_lesser_and_stays_volatile():
    access = MemoryAccess.Volatile | MemoryAccess.Aligned
    for version, expected in (0x10400, [access, 8, access, 4]), (0x10300, [access, 4]):
        (copy,) = instructions(COPY.format("%n", "true"), max_version=version)
        assert [word.value for word in copy.operands[3:]] == expected


def test_a_constrained_conversion_keeps_its_rounding():
    (conversion,) = instructions(f"call float @llvm.experimental.constrained.sitofp(i32 %n, {STRICT})")
    assert conversion.decorations == [(Decoration.FPRoundingMode, FPRoundingMode.RTP)]


@pytest.mark.parametrize(
    ("body", "warning"),
    [
        ("call void @llvm.trap()", "llvm.trap"),
        ("call float @llvm.arithmetic.fence(float %x)", "SPV_EXT_arithmetic_fence"),
        (f"call float @llvm.experimental.constrained.fadd(float %x, float %x, {STRICT})", "round.upward"),
    ],
)
def test_what_is_lost_gets_a_warning(body, warning):
    (given,) = legalised(body)[1].warnings
    assert warning in given


@pytest.mark.parametrize(
    ("call", "answer"),
    [
        ("i1 @llvm.is.constant(i32 3)", 1),
        ("i1 @llvm.is.constant(i32 %n)", 0),
        ("i32 @llvm.objectsize(ptr %p, i1 true, i1 false, i1 false)", 0),
        ("i32 @llvm.objectsize(ptr %p, i1 false, i1 false, i1 false)", 0xFFFFFFFF),
    ],
)
def test_questions_get_their_cautious_answer(call, answer):
    (store,) = instructions(f"%r = call {call}\nstore {call.split()[0]} %r, ptr %p")
    assert store.operands[0].value == answer


def test_only_intrinsics_that_are_still_called_stay_declared():
    body = f"{MULADD}\ncall i64 @llvm.readcyclecounter()"
    module, _ = legalised(body, unknown_intrinsics=("llvm.read",))
    assert [name for name in module.symbols if name.startswith("llvm.")] == ["llvm.readcyclecounter"]


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("call i64 @llvm.readcyclecounter()", "readcyclecounter.*--spirv-allow-unknown-intrinsics"),
        (
            "call void @llvm.memset.element.unordered.atomic(ptr align 4 %p, i8 0, i32 8, i32 4)",
            "nothing for this",
        ),
        ("%v = alloca i8, i32 %n", "%v = alloca.*SPV_INTEL_variable_length_array"),
        (
            "br label %l\nl: %v = alloca i8\ncall void @use(ptr %v)\nbr i1 %c, label %l, label %e\ne:",
            "in a loop",
        ),
        ("%r = load atomic i128, ptr %p monotonic, align 16", "%r = load.*cannot be split"),
        ("atomicrmw add ptr %p, i128 1 monotonic", "atomicrmw.*i128"),
        ("call void %p(i24 1)", "i24.*signature"),
        ("add i5000 1, 2", "i5000 is too large"),
    ],
)
def test_refusals(body, message):
    with pytest.raises(UnsupportedError, match=message):
        legalised(body)


@pytest.mark.parametrize(
    ("text", "extension"),
    [
        ("declare i24 @f()", "SPV_INTEL_arbitrary_precision_integers"),
        ("define void @f(<5 x float> %v) { ret void }", "SPV_EXT_long_vector"),
        ("define internal spir_kernel void @f(<1 x i8> %v) { ret void }", "SPV_EXT_long_vector"),
    ],
)
def test_a_signature_that_others_see_is_never_changed(text, extension):
    with pytest.raises(UnsupportedError, match=f"function @f.*{extension}"):
        host.legalised_module(text)
