"""Instructions that LLVM lacks, or spells otherwise, compute what the SPIR-V specification says."""

import itertools
import math

import numpy as np
import pytest

import mapdb
from support.assembly import converted, module
from support.host import Program

NUMPY = {"i8": "i1", "i16": "i2", "i32": "i4", "i64": "i8", "f16": "f2", "f32": "f4", "f64": "f8"}


def runner(instruction, result, *operands, declarations=""):
    """A Python function of arrays that computes `instruction`, whose operands are %x0, %x1 and so on."""
    pointers = "".join(
        f"\n%to_{at} = OpTypePointer Function %{type}" for at, type in enumerate([*operands, result])
    )
    loads = "".join(f"%x{at} = OpLoad %{type} %a{at} Aligned 1\n" for at, type in enumerate(operands))
    parameters = ", ".join(f"to_{at} a{at}" for at in range(len(operands) + 1))
    body = f"{loads}%r = {instruction}\nOpStore %a{len(operands)} %r Aligned 1"
    program = Program(converted(body, parameters, declarations=declarations + pointers))

    def run(kind, count, *arrays):
        buffers = [array.tobytes().ljust(256, b"\0") for array in arrays]
        return np.frombuffer(program.run("f", *buffers, bytes(256))[-1], kind)[:count].tolist()

    return run


def test_signed_modulo_has_the_sign_of_the_divisor():
    run = runner("OpSMod %i32 %x0 %x1", "i32", "i32", "i32")
    for left, right in itertools.product(
        [-(2**31), -7, -6, 0, 6, 7, 2**31 - 1], [-(2**31), -3, 3, 2**31 - 1]
    ):
        assert run("i4", 1, np.int32(left), np.int32(right)) == [left % right]


def test_float_modulo_has_the_sign_of_the_divisor():
    run = runner("OpFMod %f64 %x0 %x1", "f64", "f64", "f64")
    for left, right in itertools.product([-7.5, -6.0, 0.0, 6.0, 7.5], [-2.0, 2.0]):
        [found] = run("f8", 1, np.float64(left), np.float64(right))
        assert (found, math.copysign(1, found)) == (left % right, math.copysign(1, right))


@pytest.mark.parametrize("amount", ["i8", "i64"])
def test_shift_by_another_width(amount):
    run = runner("OpShiftRightArithmetic %v2i32 %x0 %x1", "v2i32", "v2i32", f"v2{amount}")
    assert run("i4", 2, np.array([-64, 64], "i4"), np.array([3, 2], NUMPY[amount])) == [-8, 16]


def test_shuffle_of_unequal_vectors():
    short, long = np.array([1, 2], "i4"), np.array([3, 4, 5, 6], "i4")
    assert runner("OpVectorShuffle %v3i32 %x0 %x1 5 1 2", "v3i32", "v2i32", "v4i32")(
        "i4", 3, short, long
    ) == [6, 2, 3]
    assert runner("OpVectorShuffle %v3i32 %x0 %x1 5 3 4", "v3i32", "v4i32", "v2i32")(
        "i4", 3, long, short
    ) == [2, 6, 1]


def test_vector_built_from_vectors_and_scalars():
    run = runner("OpCompositeConstruct %v4i32 %c7 %x0 %x1", "v4i32", "v2i32", "i32")
    assert run("i4", 4, np.array([1, 2], "i4"), np.int32(3)) == [7, 1, 2, 3]


def test_indices_reach_into_a_vector_in_an_array():
    array = "%pair = OpTypeArray %v2i32 %c2"
    values = np.array([1, 2, 3, 4], "i4")
    assert runner("OpCompositeExtract %i32 %x0 1 0", "i32", "pair", declarations=array)("i4", 1, values) == [
        3
    ]
    insert = runner("OpCompositeInsert %pair %c8 %x0 1 1", "pair", "pair", declarations=array)
    assert insert("i4", 4, values) == [1, 2, 3, 8]


MATRICES = "%m4x2 = OpTypeMatrix %v4f32 2\n%m2x4 = OpTypeMatrix %v2f32 4\n%m4x4 = OpTypeMatrix %v4f32 4"
TALL, WIDE = np.arange(1, 9, dtype="f4").reshape(4, 2), np.arange(3, 11, dtype="f4").reshape(2, 4)
TWO, FOUR = np.array([2, -3], "f4"), np.array([1, -2, 3, 5], "f4")


@pytest.mark.parametrize(
    ("name", "types", "operands", "expected"),
    [
        ("MatrixTimesVector", "v4f32 m4x2 v2f32", (TALL, TWO), TALL @ TWO),
        ("VectorTimesMatrix", "v2f32 v4f32 m4x2", (FOUR, TALL), FOUR @ TALL),
        ("MatrixTimesMatrix", "m4x4 m4x2 m2x4", (TALL, WIDE), TALL @ WIDE),
        ("MatrixTimesScalar", "m4x2 m4x2 f32", (TALL, np.float32(3)), TALL * 3),
        ("VectorTimesScalar", "v4f32 v4f32 f32", (FOUR, np.float32(3)), FOUR * 3),
        ("OuterProduct", "m4x2 v4f32 v2f32", (FOUR, TWO), np.outer(FOUR, TWO)),
        ("Transpose", "m2x4 m4x2", (TALL,), TALL.T),
        ("Transpose", "m4x2 m2x4", (WIDE,), WIDE.T),
    ],
)
def test_matrices_are_arrays_of_columns(name, types, operands, expected):
    result, *rest = types.split()
    ids = " ".join(f"%x{at}" for at in range(len(rest)))
    run = runner(f"Op{name} %{result} {ids}", result, *rest, declarations=MATRICES)
    assert run("f4", expected.size, *[operand.T for operand in operands]) == expected.T.flatten().tolist()


@pytest.mark.parametrize(
    ("packing", "expected"), [("", b"\1...\2\0\0\0"), ("OpDecorate %b CPacked", b"\1\2\0\0\0")]
)
def test_logical_copy_goes_by_member(packing, expected):
    types = "%a = OpTypeStruct %i8 %i32\n%b = OpTypeStruct %i8 %i32\n"
    types += "%p_a = OpTypePointer Function %a\n%p_b = OpTypePointer Function %b"
    body = "%x = OpLoad %a %from\n%y = OpCopyLogical %b %x\nOpStore %to %y"
    program = Program(converted(body, "p_a from, p_b to", declarations=types, header=packing))
    assert program.run("f", b"\1...\2\0\0\0", b"." * len(expected))[1] == expected


def test_pointer_difference_counts_elements():
    body = """%far = OpPtrAccessChain %p_v3f32 %p %c5
        %back = OpPtrDiff %i32 %p %far
        OpStore %out %back"""
    assert (
        Program(converted(body, "p_v3f32 p, p_i32 out")).run("f", bytes(4), bytes(4))[1]
        == np.int32(-5).tobytes()
    )


def test_copy_takes_the_size_of_the_pointee():
    program = Program(converted("OpCopyMemory %to %from", "p_v3i16 from, p_v3i16 to"))
    assert program.run("f", b"abcdefghij", b"." * 10)[1] == b"abcdefgh.."


INTEGERS = ["-7 2", "7 -2", "2147483647 5", "-2147483648 31"]
FLOATS = ["-7.5 2", "1e30 1e-30", "0.1 -0.3", "1 0", "0 0"]
INTEGER_OPERATIONS = "IAdd ISub IMul UDiv SDiv UMod SRem SMod BitwiseAnd BitwiseOr BitwiseXor"
ORDERS = ("LessThan", "LessThanEqual", "GreaterThan", "GreaterThanEqual")
OPERATIONS = [
    *[(name, "i32", "i32", INTEGERS) for name in INTEGER_OPERATIONS.split()],
    *[
        (f"Shift{name}", "i32", "i32", ["-7 2", "9 31"])
        for name in ("LeftLogical", "RightLogical", "RightArithmetic")
    ],
    *[(sign + name, "bool", "i32", [*INTEGERS, "3 3"]) for sign in "SU" for name in ORDERS],
    *[(name, "f32", "f32", FLOATS) for name in ("FAdd", "FSub", "FMul", "FDiv", "FRem", "FMod")],
    *[(name, "i32", "i32", ["5", "-2147483648"]) for name in ("SNegate", "Not")],
    *[(name, "i64", "i16", ["-5", "300"]) for name in ("SConvert", "UConvert")],
    ("UConvert", "i8", "i32", ["300"]),
    ("FNegate", "f32", "f32", ["0", "1.5"]),
    ("FConvert", "f32", "f64", ["0.1", "1e300"]),
    ("ConvertFToS", "i32", "f32", ["-2.9", "2.9"]),
    # Rounding to a double first would round this one the wrong way.
    ("ConvertUToF", "f32", "i64", [str(2**62 + 2**38 + 1), "-1"]),
    ("ConvertSToF", "f32", "i64", ["-1"]),
    ("Bitcast", "v2i16", "f32", ["0.1"]),
]


@pytest.mark.parametrize(("name", "result", "type", "cases"), OPERATIONS)
def test_a_constant_expression_has_the_value_that_the_instruction_computes(name, result, type, cases):
    stored = "i32" if result == "bool" else result
    declarations, body = f"%signature = OpTypeFunction %void %p_{stored} %p_{stored}\n", ""
    for at, case in enumerate(cases):
        numbers = [_literal(type, word) for word in case.split()]
        declarations += "".join(f"%x{at}_{n} = OpConstant %{type} {word}\n" for n, word in enumerate(numbers))
        ids = " ".join(f"%x{at}_{n}" for n in range(len(numbers)))
        declarations += f"%folded{at} = OpSpecConstantOp %{result} {name} {ids}\n"
        # Going through memory keeps the instruction's operands from being constants.
        for n in range(len(numbers)):
            body += f"%m{at}_{n} = OpVariable %p_{type} Function %x{at}_{n}\n"
            body += f"%y{at}_{n} = OpLoad %{type} %m{at}_{n}\n"
        body += f"%run{at} = Op{name} %{result} {ids.replace('%x', '%y')}\n"
        for way in ("folded", "run"):
            pick = (
                f"OpSelect %i32 %{way}{at} %c1 %c0"
                if result == "bool"
                else f"OpCopyObject %{result} %{way}{at}"
            )
            body += f"%{way}_v{at} = {pick}\n%{way}_p{at} = OpPtrAccessChain %p_{stored} %{way} %c{at}\n"
            body += f"OpStore %{way}_p{at} %{way}_v{at}\n"
    start = (
        f"%folded = OpFunctionParameter %p_{stored}\n%run = OpFunctionParameter %p_{stored}\n%entry = OpLabel"
    )
    spirv = module(
        f"%f = OpFunction %void None %signature\n{start}\n{body}OpReturn\nOpFunctionEnd",
        declarations=declarations,
        header='OpDecorate %f LinkageAttributes "f" Export',
    )
    text = mapdb.to_llvm(spirv)
    folded, run = Program(text).run("f", bytes(64), bytes(64))
    if result == "f32":
        folded, run = [repr(np.frombuffer(each, "f4").tolist()) for each in (folded, run)]
    assert folded == run


def _literal(type, word):
    return int(word) % 2 ** int(type[1:]) if type.startswith("i") else word
