"""Compares what each rule emits with what llvm-spirv 19 does. docs/builtins.md explains each difference."""

import re

import pytest

import mapdb
from support import tools
from support.computations import computations
from support.tables import EXTENSIONS, calling_module, sampled_calls

# By the heading in docs/builtins.md: the builtins, and a rewrite that hides just that difference.
DIFFERENCES = {
    "Memory of an atomic": (r"atom", r"\b(\d{3})\b", lambda match: str(int(match[1]) & 0xFF)),
    "`expected` of a compare-exchange": (r"atomic_compare_exchange", r"^Store\(p1, .*", ""),
    "`max` and `min` of floats": (r"(max|min)\(", r"_common", ""),
    "Rounding between integers": (
        r"convert_u?(char|short|int|long)\w*\(u?[csil]",
        r", FPRoundingMode \w+",
        "",
    ),
    "Size of a multisampled image": (r"get_image.*msaa", r"SizeLod(\(\w+, p0), 0", r"Size\1"),
    "Signedness of a multisampled read": (r"read_imageu?i\(\w+ \w+msaa", r"\|\w+Extend", ""),
    "Gradients in 3D": (r"read_image.*3d", r"VectorShuffle\(\w+, (p\d), 0, 0, 1, 2\)", r"\1"),
    "Signed `upsample`": (r"upsample\([csi]", r"[su]_upsample", "upsample"),
}
# The same values, put together in another way.
SPELLINGS = [
    (r"get_", r"Select\(\w+, ConstantTrue\(bool\), (.*), [01]\)\)$", r"\1)"),
    (r"get_image_dim.*array", r"(, 0)?, 0, 1\)\)$", ", 0, 1))"),
    (r"work_group_broadcast", r"VectorShuffle\(\w+, (CompositeInsert\(\w+, p1, 0\))(, 0)+\)", r"\1"),
]
# llvm-spirv 19 leaves these as calls.
UNKNOWN_TO_PEER = r"intel_sub_group_(broadcast|reduce|scan)|work_group_\w+_(and|or|xor)\("


@pytest.fixture(scope="module")
def both():
    calls = sampled_calls()
    module = calling_module(calls)
    allowed = "--spirv-ext=" + ",".join(f"+{name}" for name in EXTENSIONS)
    peer = tools.run("llvm-spirv-19", allowed, "-", "-o", "-", stdin=tools.run("llvm-as-19", stdin=module))
    ours, theirs = computations(mapdb.to_spirv(module, extensions=EXTENSIONS)), computations(peer)
    return [(str(overload), ours[f"call{i}"], theirs[f"call{i}"]) for i, (_, overload) in enumerate(calls)]


def hidden(name, steps, rewrites):
    for builtins, pattern, replacement in rewrites:
        if re.match(builtins, name):
            steps = [re.sub(pattern, replacement, step) for step in steps]
    return [step for step in steps if step]


def differing(both, rewrites):
    return [
        (name, ours, theirs)
        for name, ours, theirs in both
        if not re.match(UNKNOWN_TO_PEER, name)
        and hidden(name, ours, rewrites) != hidden(name, theirs, rewrites)
    ]


def test_every_rule_emits_what_the_peer_does_but_for_the_listed_differences(both):
    assert len(both) > 1300
    assert all(ours for _, ours, _ in both)
    assert differing(both, [*DIFFERENCES.values(), *SPELLINGS]) == []


@pytest.mark.parametrize("heading", DIFFERENCES)
def test_each_listed_difference_is_real_and_documented(both, heading):
    others = [rewrite for key, rewrite in DIFFERENCES.items() if key != heading]
    assert differing(both, [*others, *SPELLINGS])
    assert f"| {heading} |" in (tools.ROOT / "docs/builtins.md").read_text()
