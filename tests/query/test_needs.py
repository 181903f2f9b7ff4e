"""What the database says that each overload needs."""

import sqlite3

import pytest

import mapdb
from mapdb.generated import op
from mapdb.lookup.store import Store, split
from mapdb.lookup.trials import Trials, least_translation
from mapdb.spirv import grammar
from mapdb.spirv.module import string_at, version_text
from mapdb.tables.overload_needs import IN_EVERY_MODULE
from mapdb.tables.sources import Sources
from support import tools
from support.commands import invoke

ACME = tools.ROOT / "examples/acme_extension.yaml"
# An overload for each set of needs in each chapter, and one for each row.
SAMPLES = """
    id IN (SELECT max(overload.id) FROM overload JOIN mappings USING (rule_id) WHERE need_set_id NOT NULL
        GROUP BY need_set_id, chapter)
    OR id IN (SELECT min(id) FROM overloads WHERE spirv_version NOT NULL GROUP BY file, line)"""


def declared(module):
    found = {version_text(module.version)}
    for each in module.instructions:
        if each.opcode == op.Capability:
            found.add(grammar.kind("Capability").name_of(each.operands[0]))
        elif each.opcode == op.Extension:
            found.add(string_at(each.operands, 0)[0])
    return found - set(IN_EVERY_MODULE)


def test_they_are_what_a_translation_declares():
    store = Store(Sources())
    trials = Trials(store, [])
    guarded = {row[0] for row in store.rows("SELECT rule_id FROM mappings WHERE tree GLOB 'if_allowed(*'")}
    stored, translated = {}, {}
    for row in store.overloads(SAMPLES):
        stored[row["symbol"]] = {row["spirv_version"], *split(row["capabilities"]), *split(row["extensions"])}
        # A guarded builtin stays an import until its extension is allowed.
        start = (row["spirv_version"], split(row["extensions"])) if row["rule_id"] in guarded else ()
        translated[row["symbol"]] = declared(least_translation(trials.calls([row]), trials.template, *start))
    assert len(stored) > 500
    assert stored == translated


def symbols(term, **options):
    return {each.symbol for mapping in mapdb.query(term, **options).mappings for each in mapping.overloads}


def test_sql_and_the_command_give_the_same_answer(tmp_path):
    invoke("build", "-o", tmp_path / "saved.db")
    database = sqlite3.connect(tmp_path / "saved.db")
    for need in ("Int64Atomics", "SPV_KHR_bit_instructions", "__opencl_c_pipes"):
        rows = database.execute("SELECT symbol FROM overload_needs WHERE need = ?", [need])
        assert {symbol for (symbol,) in rows} == symbols(need) != set()


@pytest.mark.parametrize(
    ("signature", "field", "expected"),
    [
        ("fabs(double)", "opencl_needs", ("__opencl_c_fp64 or cl_khr_fp64",)),
        ("vload_half(size_t, const global half *)", "capabilities", ("Float16Buffer", "Int64")),
        ("dot(char4, char4)", "spirv_version", "1.6"),
        ("dot(char4, char4)", "extensions_for_earlier_versions", ("SPV_KHR_integer_dot_product",)),
        ("work_group_all(int)", "opencl_needs", ("__opencl_c_work_group_collective_functions",)),
    ],
)
def test_the_needs_of_an_overload(signature, field, expected):
    assert getattr(mapdb.query(signature).mappings[0].overloads[0], field) == expected


@pytest.mark.parametrize(
    ("feature", "needing", "not_needing"),
    [
        ("cl_khr_fp64", "_Z3sind", "_Z3sinf"),
        ("__opencl_c_generic_address_space", "_Z5fractfPU3AS4f", "_Z5fractfPU3AS1f"),
        (
            "cl_khr_3d_image_writes",
            "_Z12write_imagef14ocl_image3d_woDv4_iDv4_f",
            "_Z15get_image_width14ocl_image3d_wo",
        ),
        ("__opencl_c_atomic_order_seq_cst", "_Z11atomic_loadPU3AS1VU7_Atomici", "_Z10atomic_addPU3AS1Vii"),
    ],
)
def test_a_feature_finds_the_overloads_that_need_it(feature, needing, not_needing):
    listed = invoke("query", feature, "--format=csv").stdout
    assert f",{needing}," in listed
    assert f",{not_needing}," not in listed


def test_every_extension_and_feature_that_clang_or_a_row_names_is_known():
    store = Store(Sources())
    lines = (tools.ROOT / "data/outside/clang.csv").read_text("utf-8").splitlines()[3:]
    named = {name for line in lines for name in line.rpartition(",")[2].split()}
    named |= set(store.texts("SELECT extension FROM rule WHERE extension GLOB 'cl*'"))
    assert named - set(store.texts("SELECT name FROM opencl_features")) == set()
    assert "host API" in invoke("query", "cl_khr_icd").stdout


def test_a_users_extension_is_queried_like_any_other():
    (mapping,) = mapdb.query("acme_widget(uint)", tables=ACME, example=True).mappings
    assert (mapping.overloads[0].capabilities, mapping.overloads[0].extensions) == (
        ("WidgetACME",),
        ("SPV_ACME_widget",),
    )
    assert {each.calls for each in mapping.reverse} == {("acme_widget",), ("__spirv_WidgetACME",)}
    assert "WidgetACME" in mapping.example.spirv
    answer = mapdb.query("SPV_ACME_widget", tables=ACME)
    assert {"OpWidgetACME", "WidgetCountACME", "blendACME"} <= {entry.name for entry in answer.entries}
    assert {each.name for each in answer.bindings} == {"acme_widget_count", "acme_widget_level"}
    for term in ("OpWidgetACME", "7001", "__spirv_WidgetACME", "SPV_ACME_widget"):
        assert "_Z11acme_widgetj" in symbols(term, tables=ACME)
    for term in ("acme.blendACME", "__spirv_acme_blendACME"):
        assert "_Z10acme_blendff" in symbols(term, tables=ACME)
    assert not mapdb.query("SPV_ACME_widget")


def test_overloads_that_are_tried_together_come_back_as_each_does_alone():
    store = Store(Sources())
    overloads = store.overloads(
        "id IN (SELECT min(id) FROM overloads WHERE name GLOB 'atomic_*' GROUP BY name)"
    )
    overloads = [row for row in overloads if row["direction"] != "reverse"]
    together, alone = Trials(store, []), Trials(store, [])
    together.try_together(overloads)
    assert len(together.tried) > 20
    assert list(map(together.reverse, overloads)) == list(map(alone.reverse, overloads))


def test_overloads_that_share_a_trial_come_back_as_each_does_alone():
    store = Store(Sources())
    trials = Trials(store, [])
    names = "name IN ('vstorea_half3_rte', 'vstorea_half4_rte', 'cross', 'abs_diff')"
    names += " OR name GLOB 'convert_uchar*_sat'"
    overloads = store.overloads(f"direction != 'reverse' AND ({names})")
    shared = trials.returns(overloads)
    assert all(trials.returns([row]) == {row["id"]: shared[row["id"]]} for row in overloads[::7])
    assert ["convert_uchar3_sat(float3)"] * 2 in shared.values()
