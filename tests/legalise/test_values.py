"""Each operation computes the same bits before and after legalisation, as LLVM's own compiler runs them."""

import itertools
import math
import random
import re
import struct

import pytest

import mapdb
from support import host, tools

FLOATS = {"float": "<f", "double": "<d"}
NUMBERS = [
    0.0,
    1.0,
    0.5,
    1.5,
    2.5,
    7.9,
    255.5,
    3e9,
    2.0**63,
    2.0**64,
    1e25,
    2.0**127,
    1e-40,
    math.inf,
    math.nan,
]
WIDTHS = [1, 2, 4, 12, 24, 33, 48, 65, 96, 128, 200]
STANDARD = [8, 32, 64]
PREDICATES = ["eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge"]


def shape(type):
    """The scalar type, its width, and the number of lanes."""
    length, scalar = re.fullmatch(r"<?(?:(\d+) x )?(\w+)>?", type).groups()
    return (
        scalar,
        8 * struct.calcsize(FLOATS[scalar]) if scalar in FLOATS else int(scalar[1:]),
        int(length or 1),
    )


def like(type, scalar):
    return re.sub(r"\w+(>?)$", rf"{scalar}\1", type)


def signed(number, width):
    return number - (number >> (width - 1) << width)


def float_bits(scalar, number):
    return int.from_bytes(struct.pack(FLOATS[scalar], number), "little")


def edge_values(type, chance):
    scalar, width, length = shape(type)
    if scalar in FLOATS:
        edges = [float_bits(scalar, sign * number) for number in NUMBERS for sign in (1, -1)] + [1]
    else:
        powers = [1 << bit for bit in {width - 1, width // 2, min(width - 1, 64)}]
        edges = [
            0,
            1,
            2,
            -1,
            -2,
            width - 1,
            width,
            *[power + step for power in powers for step in (-1, 0, 1)],
        ]
        edges += [chance.getrandbits(width) >> chance.randrange(width) for _ in range(3)]
        edges = sorted({edge % (1 << width) for edge in [*edges, chance.getrandbits(width)]})
    if length == 1:
        return edges
    return [sum(chance.choice(edges) << width * lane for lane in range(length)) for _ in range(8)]


class Case:
    """`body` makes %r from %a, %b and %c. `expected` stands in where LLVM would need a run-time library."""

    def __init__(self, result, operands, body, defined=None, expected=None):
        self.result, self.operands, self.defined, self.expected = result, operands, defined, expected
        self.body = body if "%r =" in body else f"%r = {body}"

    def function(self, name):
        names = "abc"[: len(self.operands)]
        loads = [
            f"%{n} = load {type}, ptr %{n}.in, align 1" for n, type in zip(names, self.operands, strict=True)
        ]
        parameters = "".join(f", ptr %{n}.in" for n in names)
        lines = [*loads, self.body, f"store {self.result} %r, ptr %out, align 1", "ret void"]
        return f"define void @{name}(ptr %out{parameters}) {{\nentry:\n" + "\n".join(lines) + "\n}\n"

    def inputs(self):
        chance = random.Random(1)
        rows = list(itertools.product(*[edge_values(type, chance) for type in self.operands]))
        rows = [row for row in rows if not self.defined or self.defined(*row)]
        assert rows
        return chance.sample(rows, min(len(rows), 250))

    def run(self, program, name, row):
        _, width, length = shape(self.result)
        size = (width * length + 7) // 8
        out = program.run(name, b"\xa5" * (size + 8), *[number.to_bytes(256, "little") for number in row])[0]
        assert out[size:] == b"\xa5" * 8, f"{self.body} writes too far"
        return self.lanes(int.from_bytes(out[:size], "little"))

    def lanes(self, bits):
        scalar, width, length = shape(self.result)
        lanes = [(bits >> width * lane) % (1 << width) for lane in range(length)]
        infinity = float_bits(scalar, math.inf) if scalar in FLOATS else math.inf
        return ["nan" if lane % (1 << (width - 1)) > infinity else lane for lane in lanes]


def intrinsic(name, result, operands, further="", **details):
    arguments = ", ".join(f"{type} %{n}" for n, type in zip("abc", operands, strict=False))
    return Case(result, operands, f"call {result} @llvm.{name}({arguments}{further})", **details)


def assert_same(cases, **settings):
    functions = [case.function(f"f{index}") for index, case in enumerate(cases)]
    module, _ = host.legalised_module("".join(functions), **settings)
    assert host.faults(module) == []
    after = host.Program(host.modelled(module))
    before = host.Program(
        "".join(text for text, case in zip(functions, cases, strict=True) if not case.expected)
    )
    for index, case in enumerate(cases):
        for row in case.inputs():
            wanted = case.lanes(case.expected(*row)) if case.expected else case.run(before, f"f{index}", row)
            assert case.run(after, f"f{index}", row) == wanted, f"{case.body} of {[hex(n) for n in row]}"


def shifts(type, template):
    """The amount is first brought into range."""
    width = shape(type)[1]
    limit = f"splat (i{width} {width - 1})" if "<" in type else width - 1
    body = f"%n = call {type} @llvm.umin({type} %b, {type} {limit})\n%r = {template}"
    return Case(type, [type, type], body)


def arithmetic(type):
    yield from (
        Case(type, [type] * 2, f"{op} {type} %a, %b") for op in ("add", "sub", "mul", "and", "or", "xor")
    )
    yield from (shifts(type, f"{op} {type} %a, %n") for op in ("shl", "lshr", "ashr"))
    yield from (Case(like(type, "i1"), [type] * 2, f"icmp {test} {type} %a, %b") for test in PREDICATES)
    yield Case(type, [like(type, "i1"), type, type], f"select {like(type, 'i1')} %a, {type} %b, {type} %c")


def divisions(width):
    type = f"i{width}"

    def quotient(a, b):
        a, b = signed(a, width), signed(b, width)
        return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)

    def fits(a, b):
        return b and quotient(a, b) < 1 << (width - 1)

    yield Case(type, [type] * 2, f"udiv {type} %a, %b", lambda a, b: b, lambda a, b: a // b)
    yield Case(type, [type] * 2, f"urem {type} %a, %b", lambda a, b: b, lambda a, b: a % b)
    yield Case(type, [type] * 2, f"sdiv {type} %a, %b", fits, quotient)
    yield Case(type, [type] * 2, f"srem {type} %a, %b", fits, lambda a, b: a - quotient(a, b) * b)


def float_conversions(width):
    type = f"i{width}"

    def number(bits):
        return struct.unpack("<d", bits.to_bytes(8, "little"))[0]

    for sign, least, read in (("u", 0, int), ("s", -1 << (width - 1), lambda a: signed(a, width))):
        greatest = least + (1 << width) - 1

        def fits(a, least=least, greatest=greatest):
            return math.isfinite(number(a)) and least <= int(number(a)) <= greatest

        def saturated(a, least=least, greatest=greatest):
            return 0 if math.isnan(number(a)) else int(max(least, min(greatest, number(a))))

        def converted(a, read=read):
            return float_bits("double", float(read(a)))

        yield Case("double", [type], f"{sign}itofp {type} %a to double", expected=converted)
        yield Case(type, ["double"], f"fpto{sign}i double %a to {type}", fits, saturated)
        yield intrinsic(f"fpto{sign}i.sat", type, ["double"], expected=saturated)


def resizes(type):
    width = shape(type)[1]
    for other in (1, 3, 16, 40, 64, 70, 128):
        ops = ["trunc"] if other < width else ["zext", "sext"] if other > width else []
        result = like(type, f"i{other}")
        yield from (Case(result, [type], f"{op} {type} %a to {result}") for op in ops)


def integer_intrinsics(type):
    width, flag = shape(type)[1], like(type, "i1")
    for name in ("smax", "smin", "umax", "umin", "sadd.sat", "ssub.sat", "uadd.sat", "usub.sat"):
        yield intrinsic(name, type, [type] * 2)
    yield from (intrinsic(name, like(type, "i8"), [type] * 2) for name in ("scmp", "ucmp") if width > 1)
    yield from (intrinsic(name, type, [type], ", i1 false") for name in ("abs", "ctlz", "cttz"))
    yield from (
        intrinsic(name, type, [type]) for name in ["ctpop", "bitreverse"] + ["bswap"] * (width % 16 == 0)
    )
    yield from (shifts(type, f"call {type} @llvm.{sign}shl.sat({type} %a, {type} %n)") for sign in "su")
    for sign, name, half in itertools.product("su", ("add", "sub", "mul"), (0, 1)):
        call = f"%p = call {{{type}, {flag}}} @llvm.{sign}{name}.with.overflow({type} %a, {type} %b)"
        yield Case(
            flag if half else type, [type] * 2, f"{call}\n%r = extractvalue {{{type}, {flag}}} %p, {half}"
        )


def funnel_shifts(width):
    type = f"i{width}"
    for name, shifted in (
        ("fshl", lambda a, b, c: (a << width | b) << c % width >> width),
        ("fshr", lambda a, b, c: (a << width | b) >> c % width),
    ):
        yield intrinsic(name, type, [type] * 3, expected=shifted)
        for amount in ("%b", 1):
            yield Case(type, [type] * 2, f"call {type} @llvm.{name}({type} %a, {type} %a, {type} {amount})")
        for amount in {0, 1, width // 2 + 1, width} if width > 1 else {1}:
            yield intrinsic(name, type, [type] * 2, f", {type} {amount}")


@pytest.mark.parametrize("width", WIDTHS)
def test_integers_of_odd_widths(width):
    type = f"i{width}"
    constant_shifts = [
        Case(type, [type], f"{op} {type} %a, {amount}")
        for op in ("shl", "lshr", "ashr")
        for amount in {0, width // 3, min(64, width - 1), width - 1}
    ]
    assert_same(
        [*arithmetic(type), *constant_shifts, *divisions(width), *resizes(type), *float_conversions(width)]
    )


@pytest.mark.parametrize("width", [1, 4, 33, 48, 65, 128, *STANDARD])
def test_integer_intrinsics(width):
    assert_same([*integer_intrinsics(f"i{width}"), *funnel_shifts(width)])


def test_vector_intrinsics_and_a_product_of_three_words():
    assert_same([*integer_intrinsics("<2 x i32>"), Case("i192", ["i192"] * 2, "mul i192 %a, %b")])


@pytest.mark.parametrize("type", ["<1 x i32>", "<5 x i16>", "<4 x i1>", "<5 x i1>", "<3 x i24>", "<2 x i72>"])
def test_vectors(type):
    assert_same([*arithmetic(type), *resizes(type)])


@pytest.mark.parametrize("type", ["<4 x i16>", "<5 x i8>", "<2 x i12>"])
def test_integer_intrinsics_on_vectors(type):
    assert_same(
        [*integer_intrinsics(type), intrinsic("fshl", type, [type] * 3), intrinsic("fshr", type, [type] * 3)]
    )


def test_bitcasts():
    families = [
        ["i1", "<1 x i1>"],
        ["i4", "<4 x i1>", "<2 x i2>"],
        ["i8", "<8 x i1>", "<2 x i4>"],
        ["i24", "<3 x i8>", "<24 x i1>", "<2 x i12>"],
        ["float", "<32 x i1>", "<1 x float>", "<4 x i8>"],
        ["i96", "<3 x float>", "<6 x i16>", "<2 x i48>"],
        ["i256", "<32 x i8>", "<4 x double>", "<2 x i128>"],
    ]
    pairs = [each for family in families for each in itertools.permutations(family, 2)]
    assert_same([Case(new, [old], f"bitcast {old} %a to {new}") for old, new in pairs])


def test_lanes_of_odd_vectors():
    five, four = "<5 x i16>", "<4 x i16>"
    widening = "<5 x i32> <i32 7, i32 0, i32 3, i32 4, i32 0>"
    assert_same(
        [
            Case("i16", [five, "i8"], f"extractelement {five} %a, i8 %b", lambda a, b: b < 5),
            Case("i16", [five, "i2"], f"extractelement {five} %a, i2 %b"),
            Case("i16", [four, "i1"], f"extractelement {four} %a, i1 %b"),
            Case(five, [five, "i16", "i3"], f"insertelement {five} %a, i16 %b, i3 %c", lambda a, b, c: c < 5),
            Case(five, [four] * 2, f"shufflevector {four} %a, {four} %b, {widening}"),
            Case("<2 x i16>", [five] * 2, f"shufflevector {five} %a, {five} %b, <2 x i32> <i32 9, i32 4>"),
            Case(five, [five], f"shufflevector {five} %a, {five} poison, <5 x i32> zeroinitializer"),
            intrinsic("vector.reverse", five, [five]),
        ]
    )


@pytest.mark.parametrize("type", ["i1", "i3", "i33", "i100"])
def test_switches_and_phis(type):
    body = f"""
      switch {type} %a, label %other [{type} 0, label %join
                                      {type} -1, label %join]
    other:
      %sum = add {type} %a, %b
      br label %join
    join:
      %r = phi {type} [%b, %entry], [%sum, %other], [%b, %entry]"""
    loop = f"""
      br label %loop
    loop:
      %n = phi i8 [0, %entry], [%m, %loop]
      %p = phi {type} [-1, %entry], [%r, %loop]
      %r = sub {type} %p, %a
      %m = add i8 %n, 1
      %more = icmp ult i8 %m, 5
      br i1 %more, label %loop, label %end
    end:"""
    assert_same([Case(type, [type] * 2, body), Case(type, [type], loop)])


@pytest.mark.parametrize(
    "type", ["i3", "i24", "i96", "<1 x float>", "<5 x i16>", "<6 x i1>", "<3 x i12>", "<32 x i8>"]
)
def test_aggregates_hold_odd_members(type):
    holder = f"{{i8, [2 x {type}]}}"
    body = f"""
      %v = alloca {holder}
      %s = insertvalue {holder} zeroinitializer, {type} %a, 1, 0
      store {holder} %s, ptr %v
      %first = getelementptr {holder}, ptr %v, i32 0, i32 1, i1 0
      %second = getelementptr {type}, ptr %first, i3 1
      %x = load {type}, ptr %first
      store {type} %x, ptr %second
      %t = load {holder}, ptr %v
      %r = extractvalue {holder} %t, 1, 1"""
    assert_same([Case(type, [type], body, expected=lambda a: a)])


@pytest.mark.parametrize("type", ["float", "double", "<2 x float>", "<5 x float>"])
def test_float_intrinsics(type):
    whole = like(type, "i32")
    cases = [intrinsic(name, type, [type] * 2) for name in ("minimum", "maximum", "minimumnum", "maximumnum")]
    cases += [intrinsic(name, type, [type]) for name in ("fabs", "floor")]
    cases += [intrinsic("fptosi.sat", like(type, width), [type]) for width in ("i1", "i5", "i32", "i40")]
    cases += [intrinsic("fptoui.sat", like(type, width), [type]) for width in ("i1", "i5", "i64")]
    cases += [intrinsic("ldexp", type, [type, whole]), intrinsic("ldexp", type, [type, like(type, "i16")])]
    assert_same(cases)


def test_float_classes():
    masks = [
        0,
        1023,
        3,
        516,
        264,
        504,
        1020,
        *[1 << bit for bit in range(10)],
        *random.Random(1).sample(range(1024), 20),
    ]
    types = [("i32", "float"), ("i64", "double")]
    signalling = {"float": 0x7FA00000, "double": 0x7FF4 << 48}
    cases = [intrinsic("is.fpclass", "i1", [type], f", i32 {mask}") for mask in masks for _, type in types]
    for mask, (bits, type) in itertools.product(masks[7:11], types):
        nan = f"%n = or {bits} %a, {signalling[type]}\n%f = bitcast {bits} %n to {type}"
        cases.append(Case("i1", [bits], f"{nan}\n%r = call i1 @llvm.is.fpclass({type} %f, i32 {mask})"))
    assert_same(cases)


def test_reductions():
    names = ["add", "mul", "and", "or", "xor", "smax", "smin", "umax", "umin"]
    types = ["<3 x i32>", "<8 x i8>", "<7 x i16>", "<4 x i1>", "<1 x i64>", "<4 x i12>"]
    cases = [intrinsic(f"vector.reduce.{name}", shape(type)[0], [type]) for name in names for type in types]
    for type in ("<4 x float>", "<5 x float>"):
        cases += [intrinsic(f"vector.reduce.{name}", "float", ["float", type]) for name in ("fadd", "fmul")]
        cases += [intrinsic(f"vector.reduce.{name}", "float", [type]) for name in ("fmaximum", "fminimum")]
    assert_same(cases)


@pytest.mark.parametrize("length", [4, 5])
def test_lane_positions(length):
    mask, vector = f"<{length} x i1>", f"<{length} x i32>"

    def lowest(a):
        return ((a & -a) or 1 << length).bit_length() - 1

    def last(a, b, c):
        return a >> 32 * (b.bit_length() - 1) if b else c

    def active(a, b):
        return sum(1 << lane for lane in range(length) if a + lane < b)

    assert_same(
        [
            intrinsic("experimental.cttz.elts", "i64", [mask], ", i1 false", expected=lowest),
            intrinsic("experimental.vector.extract.last.active", "i32", [vector, mask, "i32"], expected=last),
            intrinsic("get.active.lane.mask", mask, ["i32", "i32"], expected=active),
            intrinsic("stepvector", vector, [], expected=lambda: sum(n << 32 * n for n in range(length))),
        ]
    )


def test_the_result_is_valid_spirv():
    types = ["i1", "i24", "i100", "<1 x i32>", "<4 x i1>", "<5 x i8>", "<2 x i12>"]
    cases = [
        case for type in types for kind in (arithmetic, resizes, integer_intrinsics) for case in kind(type)
    ]
    cases += [
        case for width in (1, 24, 100) for kind in (divisions, float_conversions) for case in kind(width)
    ]
    text = "".join(case.function(f"f{index}") for index, case in enumerate(cases))
    tools.validate(mapdb.to_spirv(host.HEADER + text))


def test_atomic_operations():
    def case(name, type, half):
        access = (
            f"%v = alloca {type}\nstore {type} %a, ptr %v\n%o = atomicrmw {name} ptr %v, {type} %b acq_rel"
        )
        return Case(
            type, [type] * 2, access + (f"\n%r = load {type}, ptr %v" if half else f"\n%r = freeze {type} %o")
        )

    operations = [(name, "i32") for name in ("nand", "uinc_wrap", "udec_wrap", "usub_cond", "usub_sat")]
    operations += [("nand", "i64"), ("fsub", "float"), ("fmaximum", "float"), ("fminimum", "double")]
    assert_same([case(name, type, half) for name, type in operations for half in (0, 1)])
