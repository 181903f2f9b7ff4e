"""The language of bindings, as a user's table holds it."""

import json
import re

import pytest
from to_spirv.emitting import binary, emitted, function, kernel

import mapdb
from mapdb.tables.bindings import check_bindings, read_bindings
from mapdb.tables.nodes import Faults, read_document
from support import tools
from support.commands import invoke
from support.tables import shipped

OWN_ROWS = """\
- {kernel_attribute: acme-offsetless, spv: ExecutionMode.NoGlobalOffsetINTEL, back_with: Decoration.Patch}
- {global_metadata: acme.slot(slot), spv: Decoration.MaxByteOffset(slot), effect: meaning}
- {intrinsic: "llvm.acme.rotate(by, value)", spv: "std.rotate(value, by)"}
- {function_attribute: acme-note(text)}
- {intrinsic: llvm.acme.twist(value), spv: acme.twist(value), effect: meaning}
instruction_sets:
  ACME.bits: {prefix: acme, instructions: {twist: {number: 0, operands: [IdRef Value]}}}
"""


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    """The manual's examples and a few more."""
    manual = (tools.ROOT / "docs/bindings.md").read_text("utf-8")
    rows = re.findall(r"^```yaml\nformat: 2\nbindings:\n(.*?)^```", manual, re.MULTILINE | re.DOTALL)
    path = tmp_path_factory.mktemp("bindings") / "acme.yaml"
    path.write_text("format: 2\nbindings:\n" + "".join(rows) + OWN_ROWS)
    return path


def test_a_users_binding_goes_there_and_back(table):
    llvm = kernel("", "", "!acme.sub_groups !{i32 4}")
    assert "OpExecutionMode %k SubgroupsPerWorkgroup 4" in emitted(llvm, tables=table)
    back = mapdb.to_llvm(binary(llvm, tables=table), tables=table)
    node = re.search(r"!acme\.sub_groups (!\d+)", back)[1]
    assert f"{node} = !{{i32 4}}" in back


def test_without_its_table_the_form_gets_a_warning_and_the_entry_is_listed(table):
    llvm, warnings = kernel("", "", "!acme.sub_groups !{i32 4}"), []
    assert "SubgroupsPerWorkgroup" not in emitted(llvm, on_warning=warnings.append)
    assert warnings == ["the attachment !acme.sub_groups is not translated"]
    assert "!{ptr @k, i32 36, i32 4}" in mapdb.to_llvm(binary(llvm, tables=table))


def test_an_intrinsics_operands_are_rearranged_both_ways(table):
    llvm = function(
        "%r = call i32 @llvm.acme.rotate.i32(i32 %by, i32 %x)\nret i32 %r", "i32 %x, i32 %by", "i32"
    )
    llvm += "declare i32 @llvm.acme.rotate.i32(i32, i32)"
    assert "rotate %x %by" in emitted(llvm, tables=table)
    assert "@llvm.acme.rotate.i32(i32 %by, i32 %x)" in mapdb.to_llvm(binary(llvm, tables=table), tables=table)


def test_an_intrinsic_may_be_an_instruction_of_a_users_set(table):
    call = "@llvm.acme.twist.i32(i32 %x)"
    spirv = binary(function(f"%r = call i32 {call}", "i32 %x") + f"declare i32 {call}", tables=table)
    assert '"ACME.bits"' in mapdb.spirv_to_text(spirv, tables=table)
    assert call in mapdb.to_llvm(spirv, tables=table)


@pytest.mark.parametrize(
    ("attachments", "decorations"),
    [
        ("!acme.dsp !{i32 2}", ["2 0"]),
        ("!acme.dsp !{i32 2} !acme.dsp.inherited !{i32 1}", ["2 1"]),
        ("!acme.dsp !{i32 0}", []),
    ],
)
def test_several_names_make_one_entry_unless_a_closer_row_asks_for_nothing(table, attachments, decorations):
    text = emitted(kernel("", "", attachments), tables=table, extensions=["SPV_INTEL_fpga_dsp_control"])
    assert re.findall(r"MathOpDSPMode\w+ (.*)", text) == decorations


def test_a_hint_that_is_not_allowed_is_left_out_and_a_meaning_is_refused(table):
    warnings = []
    binary(kernel("", "", '"acme-offsetless" "acme-note"="x"'), tables=table, on_warning=warnings.append)
    flag = "--spirv-ext=+SPV_INTEL_kernel_attributes"
    assert warnings == [f'the attribute "acme-offsetless" is left out; {flag} keeps it']
    with pytest.raises(mapdb.UnsupportedError, match=r"@g: .*!acme.slot needs --spirv-max-version=1.1"):
        binary("@g = addrspace(1) global i32 0, !acme.slot !{i32 4}", tables=table, max_version="1.0")


@pytest.mark.parametrize("term", ["reqd_work_group_size", "!reqd_work_group_size", "LocalSize"])
def test_a_query_shows_a_binding_from_either_side(term):
    assert (
        "reqd_work_group_size(x, y=1, z=1) <-> ExecutionMode.LocalSize(x, y, z)"
        in invoke("query", term).output
    )
    answer = json.loads(invoke("query", term, "--format", "json").output)
    assert [(each["site"], each["effect"]) for each in answer["bindings"]] == [("kernel_metadata", "meaning")]
    assert [(each["key"], each["value"]) for each in answer["correspondences"]] == [
        ("reqd_work_group_size", "LocalSize")
    ]


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("{spv: Decoration.Restrict}", "a binding has one site"),
        (
            "{kernel_metadata: a, spv: Decoration.Restrict}",
            "binds to ExecutionMode, and Restrict is Decoration",
        ),
        ("{kernel_metadata: a, spv: ExecutionMode.LocalSiz}", "did you mean LocalSize"),
        ("{kernel_metadata: a(x), spv: ExecutionMode.LocalSize(x)}", "LocalSize is given 1 operands"),
        ("{kernel_metadata: a, spv: ExecutionMode.SubgroupSize(x)}", "nothing on the LLVM side gives 'x'"),
        ("{kernel_metadata: a(x), spv: ExecutionMode.Initializer}", "nothing gives 'x' on the way back"),
        ("{kernel_metadata: 'a(x', spv: ExecutionMode.Initializer}", "expected a name with operands"),
        ("{kernel_metadata: a(x y), spv: ExecutionMode.Initializer}", "cannot read the operands"),
        ("{kernel_metadata: a(open(x)), spv: ExecutionMode.SubgroupSize(x)}", "neither field"),
        ("{function_attribute: 'a(x, y)'}", "at most one operand"),
        ("{function_attribute: 'a(field(1, 2))'}", "outside its mask"),
        ("{function_attribute: a, effect: meaning, quiet: true}", "only a hint can be quiet"),
        ("{function_attribute: a, spv: Decoration.FuncParamAttr(Big)}", "unknown FunctionParameterAttribute"),
        ("{intrinsic: acme(x), spv: FNegate(x)}", "begins with llvm."),
        (
            "{annotation: a, spv: Decoration.Flat}\n- {annotation: b, spv: Decoration.Flat}",
            "2: .* row at t.yaml:1",
        ),
        ("{intrinsic: llvm.a(x), spv: Not(x)}\n- {intrinsic: llvm.a(x), spv: SNegate(x)}", "also bound"),
        ("{annotation: a}\n- {annotation: a}", "2: a is also bound at t.yaml:1"),
    ],
)
def test_a_faulty_row_is_reported_with_its_line(rows, cause, tmp_path):
    (tmp_path / "t.yaml").write_text(f"- {rows}\n")
    faults = Faults()
    section = read_document(tmp_path / "t.yaml", "t.yaml", faults)
    check_bindings(read_bindings(section, "", shipped().grammar, faults), faults)
    [fault] = faults.found
    assert fault.startswith("t.yaml:")
    assert re.search(cause, fault)


def test_a_lower_bound_and_an_upper_one_do_not_give_each_other():
    assert "MaxByteOffset" not in emitted(function("", "ptr dereferenceable(24) %p"))
    listed = function("", "ptr %p").replace(") {", ") !spirv.ParameterDecorations !{!{!{i32 45, i32 24}}} {")
    back = mapdb.to_llvm(binary(listed))
    assert "dereferenceable" not in back
    assert "!{i32 45, i32 24}" in back


@pytest.mark.parametrize("level", ["-O0", "-O3"])
def test_what_clang_writes_unasked_gets_no_warning(level):
    source = """kernel void k(global float *restrict out, constant int *in, int n) {
        __builtin_assume(n > 0);
        #pragma unroll 2
        for (int i = 0; __builtin_expect(i < n, 1); i++) out[i] /= sqrt((float)in[get_global_id(0)]);
    }"""
    warnings = []
    mapdb.to_spirv(tools.compile_opencl(source, level, "-cl-fast-relaxed-math"), on_warning=warnings.append)
    mapdb.to_spirv(tools.compile_opencl(source, level, "-cl-kernel-arg-info"), on_warning=warnings.append)
    assert warnings == []


@pytest.mark.parametrize(
    ("llvm", "subject"),
    [
        (kernel("", "", '"acme-fast"'), 'the attribute "acme-fast"'),
        (kernel("", 'i32 "acme-small" %a'), 'the attribute "acme-small"'),
        ('@g = addrspace(1) global i32 0 #0\nattributes #0 = { "acme-near" }', 'the attribute "acme-near"'),
        ("@g = addrspace(1) global i32 0, !acme !{}", "the attachment !acme"),
        (kernel("%b = add i32 %a, 1, !acme !{}", "i32 %a"), "the attachment !acme"),
        (function("") + kernel('call spir_func void @f() "acme-once"'), 'the attribute "acme-once"'),
        (kernel("", "", '"noinline"'), 'the attribute "noinline"'),
    ],
)
def test_what_has_no_binding_gets_a_warning(llvm, subject):
    warnings = []
    binary(llvm, on_warning=warnings.append)
    assert warnings == [f"{subject} is not translated"]
