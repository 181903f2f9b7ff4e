"""mapdb's verifier refuses what LLVM's does, and says where and why."""

import random

import pytest

from mapdb.errors import InputError, MapdbError
from mapdb.generated.dialects import DIALECTS
from mapdb.llvm import bitcode
from mapdb.llvm.instructions import Instruction
from mapdb.llvm.parsing.module_parser import ModuleParser
from mapdb.llvm.text_reading import has_typed_pointers
from mapdb.llvm.verifying.module_verifier import verify_module
from support import tools
from support.llvm import OPAQUE, instructions_of, printed

DEBUG = """
!llvm.module.flags = !{!0}
!llvm.dbg.cu = !{!1}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C99, file: !2, emissionKind: FullDebug)
!2 = !DIFile(filename: "a.cl", directory: "")
!3 = distinct !DISubprogram(name: "f", spFlags: DISPFlagDefinition, unit: !1)
!4 = distinct !DISubprogram(name: "g", spFlags: DISPFlagDefinition, unit: !1)
!5 = !DIBasicType(name: "int", size: 32)
define void @g() !dbg !4 { ret void }
"""
BODIES = [
    ("%a = add i32 %b, 1  %b = add i32 %n, 1", "%a = add: .* does not dominate"),
    ("%a = add i32 %a, 1", "does not dominate"),
    ("br i1 %c, label %l, label %r  l: %a = add i32 %n, 1  br label %r  r: %b = add i32 %a, 1", "dominate"),
    ("br label %l  l: %a = add i32 %n, 1  %b = phi i32 [1, %entry]", "after an instruction that is no phi"),
    ("br i1 %c, label %l, label %l  l: %b = phi i32 [1, %entry]", "one value for each edge"),
    ("br i1 %c, label %l, label %l  l: %b = phi i32 [1, %entry], [2, %entry]", "two values for one block"),
    ("br label %entry  l:", "entry block is the target"),
    ("br i32 %n, label %l, label %l  l:", "has the type i32, and must have i1"),
    ("switch i32 %n, label %l [i32 1, label %l  i32 1, label %l]  l:", "different constants"),
    ("ret i32 %n  l:", "has the type i32, and must have void"),
    ("%a = add i64 %n, 1", "has the type i32, and must have i64"),
    ("%a = fadd i32 %n, 1", "works on floating-point numbers"),
    ("%a = udiv nsw i32 %n, 1", "cannot have the flag nsw"),
    ("%a = select fast i1 %c, i32 1, i32 2", "gives no floating-point value"),
    ("%a = icmp oeq i32 %n, 1", "no predicate 'oeq'"),
    ("%a = zext i32 %n to i16", "no zext from i32 to i16"),
    ("%a = bitcast ptr %p to ptr addrspace(1)", "no bitcast"),
    ("%a = load i32, i32 %n", "must be a pointer"),
    ("%a = load i32, ptr %p, align 3", "alignment 3"),
    ("%a = load %Opaque, ptr %p", "has no size"),
    ("%a = getelementptr {i8, i8}, ptr %p, i32 0, i32 %n", "index into a struct"),
    ("%a = extractvalue [2 x i8] undef, 2", "has no member 2"),
    ("%a = shufflevector <2 x i8> undef, <2 x i8> undef, <2 x i32> <i32 0, i32 4>", "name lanes that are"),
    ("%a = load atomic i32, ptr %p release, align 4", "cannot have the ordering 'release'"),
    ("%a = atomicrmw add ptr %p, i24 1 monotonic, align 4", "atomically on 24 bits"),
    ("%a = atomicrmw fadd ptr %p, i32 1 monotonic, align 4", "atomically on i32"),
    ("%a = cmpxchg ptr %p, i32 1, i32 2 seq_cst release, align 4", "where it fails"),
    ("call void (i32) @v(i64 1)", "an argument has the type i64"),
    ("call void @v(i32 noalias 1)", "noalias does not fit the type i32"),
    ("call void @llvm.memset.p0.i32(ptr %p, i8 0, i32 %n, i1 %c)", "argument 4 must be a constant"),
    ("store ptr @llvm.trap, ptr %p", "can only be called"),
    ("%a = load i32, ptr %p, !range !{i64 0, i64 1}", "its !range is malformed"),
    ("%a = load i32, ptr %p, !nonnull !{}", "its !nonnull"),
    ("%a = load i32, ptr %p, !noalias !{!{}}", "alias scope is malformed"),
    ("%a = fadd float 1.0, 1.0, !fpmath !{float -1.0}", "its !fpmath"),
]
MODULES = [
    ("declare internal void @f()", "function @f: .* declaration cannot have internal linkage"),
    ("@g = global [2 x i8] [i8 1]", "variable @g: .* does not fit its type"),
    ("@g = appending global i8 1", "only an array"),
    ("%a = type { %a }  @g = global %a zeroinitializer", "holds itself"),
    ("declare void @f(<0 x i8>)", "no vector type"),
    ("define spir_kernel i32 @f() { ret i32 0 }", "kernel must return void"),
    ("define void @f() optnone { ret void }", "optnone needs noinline"),
    ("define void @f(i8 zeroext signext %a) { ret void }", "exclude each other"),
    ("define i8 @f(ptr sret(i8) %a) { ret i8 0 }", "sret belongs"),
    ("define void @llvm.own() { ret void }", "intrinsic cannot have a body"),
    ('!llvm.module.flags = !{!0, !0}  !0 = !{i32 1, !"a", i32 1}', "flag 'a' twice"),
]
DESCRIBED = [
    ("ret void, !dbg !DILocation(scope: !4)", "subprogram of another function"),
    ("call void @g()  ret void", "needs a !dbg location"),
    ("ret void, !dbg !DILocation(scope: !2)", "wrong kind of node as its scope"),
    (
        "#dbg_value(i32 1, !DILocalVariable(scope: !4), !DIExpression(), !DILocation(scope: !3))  ret void",
        "in another subprogram",
    ),
    (
        "#dbg_value(i32 1, !DILocalVariable(scope: !3, type: !5), !DIExpression(DW_OP_LLVM_fragment, 8, 32), "
        "!DILocation(scope: !3))  ret void",
        "not a proper part",
    ),
]


def parsed(text):
    return ModuleParser(has_typed_pointers(text)).parse_written(text)


def with_body(body):
    declarations = "%Opaque = type opaque  declare void @v(i32)  declare void @llvm.trap()\n"
    return f"{declarations}define void @f(i32 %n, i1 %c, ptr %p) {{ entry: {body}  ret void }}"


@pytest.mark.parametrize(("text", "message"), [*[(with_body(body), said) for body, said in BODIES], *MODULES])
def test_both_verifiers_refuse(text, message):
    with pytest.raises(InputError, match=message):
        verify_module(parsed(text))
    with pytest.raises(InputError):
        bitcode.verify(text)


@pytest.mark.parametrize(("body", "message"), DESCRIBED)
def test_debug_information_that_llvm_would_drop_is_refused(body, message):
    text = f"{DEBUG}define void @f() !dbg !3 {{ {body} }}"
    with pytest.raises(InputError, match=message):
        verify_module(parsed(text))
    assert "DICompileUnit" not in bitcode.reprint(text)


def test_code_that_cannot_be_reached_may_use_values_in_any_order():
    assert verify_module(parsed(with_body("ret void  l: %a = add i32 %b, 1  %b = add i32 %a, 1")))


@pytest.mark.parametrize("body", ['call void asm "nop", ""()', "%a = call i32 @llvm.sqrt.i32(i32 1)"])
def test_what_only_llvm_can_judge_is_not_called_valid(body):
    assert not verify_module(parsed(with_body(body)))


def test_pointees_count_only_in_a_dialect_that_has_them():
    module = parsed("define i32 @f(float* %p) { %a = load i32, float* %p  ret i32 %a }")
    assert verify_module(module, DIALECTS["llvm22"])
    with pytest.raises(InputError, match="must point to i32"):
        verify_module(module, DIALECTS["llvm14"])


def test_a_value_that_a_pass_left_behind_is_found():
    module = parsed(with_body("%a = add i32 %n, 1  %b = add i32 %a, 1"))
    del module.symbols["f"].blocks[0].instructions[0]
    with pytest.raises(InputError, match="a value that the function does not define"):
        verify_module(module)


def test_it_leaves_no_marks():
    module = parsed(OPAQUE)
    verify_module(module)
    assert not any(each.mark for function in module.functions for each in instructions_of(function))


def test_it_agrees_with_llvm_on_modules_with_swapped_operands():
    source = (tools.ROOT / "benchmarks/short.cl").read_text()
    text = tools.compile_opencl(source, "-O1", "-S").decode()
    chance = random.Random(0)
    verdicts = []
    for _ in range(120):
        module = parsed(text)
        instructions = instructions_of(next(each for each in module.functions if each.blocks))
        operands = chance.choice([each.operands for each in instructions if each.operands])
        index = chance.randrange(len(operands))
        values = [each for user in instructions for each in user.operands]
        alike = [
            each for each in values if each.type is operands[index].type and isinstance(each, Instruction)
        ]
        operands[index] = chance.choice(alike or [operands[index]])
        verdicts.append(accepts(verify_module, module))
        assert verdicts[-1] == accepts(bitcode.verify, printed(module))
    assert 20 < sum(verdicts) < 110


def accepts(verify, module):
    try:
        verify(module)
    except MapdbError:
        return False
    return True
