import pytest
from hypothesis import given
from hypothesis import strategies as st

import mapdb
from mapdb.generated.dialects import DIALECTS
from mapdb.mangling import ctype
from mapdb.mangling.demangle import demangle
from mapdb.mangling.mangle import mangle
from support import tools

NUMBERS = ["char", "uchar", "short", "ushort", "int", "uint", "long", "ulong", "half", "float", "double"]
NAMED = [
    "sampler_t",
    "event_t",
    "clk_event_t",
    "queue_t",
    "memory_scope",
    "read_only image2d_t",
    "write_only image3d_t",
]
scalars = st.sampled_from(NUMBERS).map(ctype.simple)
vectors = st.builds(ctype.vector, scalars, st.sampled_from([2, 3, 4, 8, 16]))
atomics = st.sampled_from(["int", "uint", "float"]).map(ctype.simple).map(ctype.atomic)


def pointers(pointees):
    return st.builds(ctype.pointer, pointees, st.integers(0, 4), st.booleans(), st.booleans())


types = (
    scalars
    | vectors
    | st.sampled_from(NAMED).map(ctype.simple)
    | pointers(st.recursive(scalars | vectors | atomics, pointers, max_leaves=2))
)
signatures = st.builds(
    ctype.Signature,
    st.from_regex(r"f_[a-z0-9_]{0,12}", fullmatch=True),
    st.lists(types, max_size=14).map(tuple),
)


@given(signatures)
def test_a_signature_survives_mangling_and_its_own_text(signature):
    symbol = mangle(signature)
    assert demangle(symbol).parameters == signature.parameters
    assert mapdb.mangle(mapdb.demangle(symbol)) == symbol


@given(signatures, st.sampled_from(list(DIALECTS)))
def test_every_dialects_names_are_read(signature, dialect):
    symbol = mangle(signature, dialect)
    assert mangle(demangle(symbol), dialect) == symbol


@given(signatures, st.data())
def test_a_damaged_symbol_is_read_or_refused(signature, data):
    symbol = mangle(signature)
    at = data.draw(st.integers(0, len(symbol)))
    damaged = (
        symbol[:at]
        + data.draw(st.text("0123456789SPKVUDvNEITL_é", max_size=4))
        + symbol[at + data.draw(st.integers(0, 3)) :]
    )
    found = demangle(damaged)
    assert found is None or found.name


@pytest.mark.parametrize(
    "parameters",
    [
        "private int *a, private int *b, memory_order c, memory_order d",
        "global float4 *global *a, const global float4 *b, float4 c",
        ", ".join(
            f"{name}{lanes} {name}{lanes}_{copy}"
            for copy in "ab"
            for name in NUMBERS[:8]
            for lanes in (2, 3, 4, 8, 16)
        ),
    ],
)
def test_substitutions_are_clangs(parameters):
    source = f"__attribute__((overloadable)) void f({parameters}) {{}}"
    assert f"@{mapdb.mangle(f'f({parameters})')}(" in tools.compile_opencl(source, "-S").decode()


@pytest.mark.parametrize(
    ("signature", "options", "symbol"),
    [
        ("int2 get_image_dim(image2d_array_t image);", {}, "_Z13get_image_dim20ocl_image2d_array_ro"),
        ("get_image_dim(image2d_array_t)", {"dialect": "spir12"}, "_Z13get_image_dim16ocl_image2darray"),
        ("vload4(size_t, const __global float *)", {"pointer_width": 32}, "_Z6vload4jPU3AS1Kf"),
        ("vload4(size_t, const __global float *)", {"dialect": "spir12"}, "_Z6vload4mPKU3AS1f"),
        ("unsigned int get_work_dim(void)", {}, "_Z12get_work_dimv"),
        ("f(struct point p, unsigned char sizes[2])", {}, "_Z1f5pointPh"),
    ],
)
def test_signatures_as_people_write_them(signature, options, symbol):
    assert mapdb.mangle(signature, **options) == symbol


@pytest.mark.parametrize(
    "symbol", ["", "sin", "_Z", "_Z3sin", "_Z3sinS_", "_Z1f" + "P" * 5000 + "i", "_Z99999999999f"]
)
def test_what_is_not_a_mangled_name_is_refused(symbol):
    with pytest.raises(mapdb.InputError, match="not the mangled name"):
        mapdb.demangle(symbol)


@given(st.text("fint4()*,^[] ={}<>.@|-é", max_size=24))
def test_any_text_is_mangled_or_refused(text):
    try:
        assert mapdb.mangle(text).startswith("_Z")
    except mapdb.InputError as error:
        assert str(error)


def test_a_vector_whose_element_was_numbered_in_its_place():
    assert mapdb.demangle("_Z3dotDv2_fDv2_S_") == "dot(float2, float2)"
