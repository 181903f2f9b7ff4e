"""A module that reaches every rule.

Nothing in OpenCL C makes the instruction of a reverse-only rule, so each gets a probe: a builtin in a user's
table whose forward row has the same tree.
"""

import functools
import json
import re

from mapdb.files import write_output
from mapdb.rules.syntax import parse_signature
from mapdb.tables.loading import load_tables
from mapdb.tables.sources import Sources
from support import tools
from support.tables import calling_module, overloads_of, shipped

# Only clang lays out blocks and ranges.
ENQUEUE = """
kernel void enqueue(global int *out, queue_t q) {
  clk_event_t done;
  size_t sizes[3] = {4, 4, 4};
  ndrange_t range = ndrange_1D(8);
  enqueue_kernel(q, 0, range, ^{ *out = 1; });
  enqueue_kernel(q, 0, ndrange_1D(1, 8, 2), 0, 0, &done, ^{ *out = 2; });
  enqueue_kernel(q, 0, range, ^(local void *a, local void *b) { *out = 3; }, 4u, 8u);
  enqueue_kernel(q, 0, range, 1, &done, 0, ^(local void *a) {}, 4u);
  out[1] = get_kernel_work_group_size(^{}) + get_kernel_preferred_work_group_size_multiple(^{});
  out[2] = get_kernel_sub_group_count_for_ndrange(ndrange_1D(8, 2), ^{});
  out[3] = get_kernel_max_sub_group_size_for_ndrange(ndrange_2D(sizes), ^{});
  out[4] = get_kernel_max_sub_group_size_for_ndrange(ndrange_2D(sizes, sizes), ^{});
  out[5] = get_kernel_max_sub_group_size_for_ndrange(ndrange_3D(sizes, sizes, sizes), ^{});
}"""
# Vector conversions come back as builtins only where there is a kernel.
KERNEL = "define spir_kernel void @kernel() { ret void }\n"


def _probe(index, rule):
    overload = overloads_of(rule)[-1]
    used = {term.name for term in rule.tree.walk() if term.role == "parameter"}
    parameters = [
        f"{type.text} {each.name}"
        for each, type in zip(parse_signature(rule.signature).parameters, overload.parameters, strict=True)
        if each.name in used
    ]
    result = "void" if rule.tree.type == "void" else overload.result.text
    return {
        "cl": f"{result} probe_{index}({', '.join(parameters)})",
        "for": overload.scope.variables,
        "spv": re.sub(
            r"\b_\b", "Relaxed", rule.tree_text.replace("FPRoundingMode(_)", "FPRoundingMode(RTE)")
        ),
        "only": "forward",
    }


@functools.cache
def probe_tables():
    """The probes, and tables with a private extension and with unusual trees."""
    rules = [rule for rule in shipped().chapters.rules() if rule.direction == "reverse"]
    # Generated code cites the path, so a new one each time would have the plugin compiled again.
    path = tools.ROOT / "build/tests/probes.yaml"
    path.parent.mkdir(parents=True, exist_ok=True)
    write_output(path, json.dumps({"format": 1, "builtins": [_probe(*each) for each in enumerate(rules)]}))
    return [path, tools.ROOT / "examples/acme_extension.yaml", tools.ROOT / "tests/fixtures/trees.yaml"]


@functools.cache
def probed_rules():
    return load_tables(Sources(probe_tables())).chapters.rules()


def probing_modules():
    """LLVM IR that calls the first and the last overload of every forward rule and of every probe."""
    calls = [
        (rule, overload)
        for rule in probed_rules()
        if rule.direction != "reverse" and not rule.row.hook and "ndrange_t" not in rule.signature
        for overload in dict.fromkeys([overloads_of(rule)[0], overloads_of(rule)[-1]])
    ]
    # A module declares printf in one way only.
    apart = [call for call in calls if call[1].name == "printf"]
    # And a builtin variable with one type only.
    wide = [call for call in calls if call[1].name.startswith("probe") and call[1].result.text == "ulong"]
    modules = [[call for call in calls if call not in apart + wide], wide, *([call] for call in apart)]
    return [
        *(calling_module(each) + KERNEL for each in modules),
        tools.compile_opencl(ENQUEUE, "-O1", "-S").decode(),
    ]
