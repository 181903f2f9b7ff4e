"""A row claims only the directions that the translator takes."""

import sys
from pathlib import Path

import mapdb
from support.probes import probe_tables, probing_modules
from support.tables import shipped


def rules_used(work):
    """The generated functions that ran to their end, by chapter and name."""
    used = set()

    def watch(frame, event, result):
        code = frame.f_code
        if event == "return" and result is not None and code.co_name.endswith(("_forward", "_reverse")):
            used.add((Path(code.co_filename).stem, code.co_name))

    sys.setprofile(watch)
    try:
        work()
    finally:
        sys.setprofile(None)
    return used


def test_every_rule_is_taken_in_each_direction_that_it_claims():
    def translate():
        for module in modules:
            spirv = mapdb.to_spirv(module, extensions=allowed, tables=probe_tables())
            for target in ("CL1.2", "CL2.0"):
                mapdb.to_llvm(spirv, target_env=target, tables=probe_tables())

    modules = probing_modules()
    # These two put other instructions, and other pointers, in the place of those that rules name.
    allowed = ["all", "-SPV_KHR_fma", "-SPV_KHR_untyped_pointers"]
    mapdb.to_spirv('target triple = "spir64"', tables=probe_tables())
    claimed = {
        (path.stem, line[4 : line.index("(")])
        for path in (Path(mapdb.__file__).parent / "generated/builtins").glob("[a-z]*.py")
        for line in path.read_text().splitlines()
        if line.startswith("def ") and "_matches(" not in line
    }
    assert len(claimed) > len(shipped().chapters.rules())
    assert not (unused := sorted(claimed - rules_used(translate))), "\n".join(map(str, unused))
