"""Compares the verdicts of `mapdb audit --device` with whether a driver really builds each kernel.

Run it with OCL_ICD_VENDORS naming one driver. It needs clang, clinfo and pyopencl.
"""

import argparse
import json
import multiprocessing
import random
import sqlite3
import subprocess
import warnings
from collections import Counter, defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import mapdb
from mapdb.lookup.store import Store
from mapdb.lookup.trials import least_translation
from mapdb.spirv.binary import write_binary
from mapdb.tables.sources import Sources
from mapdb.translate.options import Options

OVERLOADS = """
    SELECT chapter, name, result, parameters FROM overloads JOIN mappings USING (rule_id)
    WHERE overloads.direction != 'reverse' AND pointer_width IS NOT 32 AND mangled
    AND NOT result || parameters GLOB '*ndrange_t*' AND NOT parameters GLOB '*__bf16*' ORDER BY id
"""
# Clang has these chapters' functions built in, so they cannot be declared.
BUILT_IN = [
    ("Pipes", "kernel void k(read_only pipe int p, global int *out) { read_pipe(p, out); }"),
    ("printf", 'kernel void k(int x) { printf("%d", x); }'),
    ("Address spaces", "kernel void k(global int *p) { *to_global((int *)p) = 1; }"),
    (
        "Device-side enqueue",
        "kernel void k(global int *p) { "
        "enqueue_kernel(get_default_queue(), 0, ndrange_1D(1), ^{ *p = 1; }); }",
    ),
]
CONSTANTS = {
    "memory_order": "memory_order_relaxed",
    "memory_scope": "memory_scope_work_group",
    "event_t": "0",
}
# What a kernel can neither take nor store.
PRIVATE_TYPES = ("bool", "event_t", "clk_event_t", "queue_t", "reserve_id_t")
PRAGMAS = "#pragma OPENCL EXTENSION all : enable\n#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n"


def kernel_calling(overload: sqlite3.Row) -> str:
    """Arguments are the kernel's own where they can be, so that no compiler folds the call away."""
    name, result = overload["name"], overload["result"]
    inputs, variables, arguments = ["global char *out"], [], []
    for position, type in enumerate(filter(None, overload["parameters"].split(", "))):
        argument = f"a{position}"
        pointee = type.removesuffix(" *").rpartition(" ")[2]
        if type in CONSTANTS:
            argument = CONSTANTS[type]
        elif type == "uint" and any(word in name for word in ("barrier", "fence", "clustered", "broadcast")):
            argument = "2"
        elif type.endswith("*") and ("private" in type or pointee in PRIVATE_TYPES):
            variables.append(f"{pointee} {argument};")
            argument = f"&{argument}"
        elif type in PRIVATE_TYPES:
            variables.append(f"{type} {argument} = *(global {type} *)out;")
        else:
            inputs.append(f"{type.replace('generic', 'global')} {argument}")
        arguments.append(argument)
    call = f"{name}({', '.join(arguments)})"
    statement = call if result in ("void", *PRIVATE_TYPES) else f"*(global {result} *)out = {call}"
    declaration = f"{result} __attribute__((overloadable)) {name}({overload['parameters'] or 'void'});"
    return f"{declaration}\nkernel void k({', '.join(inputs)}) {{ {' '.join(variables)} {statement}; }}"


def samples(per_chapter: int) -> Iterator[tuple[str, str, str]]:
    """The chapter, name and source of each. Names are drawn first, so no large family crowds out others."""
    chapters: defaultdict[str, defaultdict[str, list[sqlite3.Row]]] = defaultdict(lambda: defaultdict(list))
    for overload in Store(Sources()).rows(OVERLOADS):
        chapters[overload["chapter"]][overload["name"]].append(overload)
    draw = random.Random(0)
    for chapter, builtins in chapters.items():
        for name in draw.sample(list(builtins), min(per_chapter, len(builtins))):
            overload = draw.choice(builtins[name])
            yield chapter, f"{name}({overload['parameters']})", kernel_calling(overload)
    yield from ((chapter, source, source) for chapter, source in BUILT_IN)


def compiled(source: str, clang: str) -> bytes | None:
    headers = [] if source.startswith("kernel") else ["-cl-no-stdinc", "-include", "opencl-c-base.h"]
    command = [clang, "-c", "-emit-llvm", "--target=spir64", "-cl-std=CL3.0", "-O1", "-w", *headers]
    done = subprocess.run(
        [*command, "-x", "cl", "-", "-o", "-"], input=(PRAGMAS + source).encode(), capture_output=True
    )
    return None if done.returncode else done.stdout


def build(spirv: bytes) -> bool:
    cl = import_module("pyopencl")
    warnings.simplefilter("ignore")
    try:
        context = cl.Context(cl.get_platforms()[0].get_devices()[:1])
        return bool(cl.Program(context, spirv).build().all_kernels())
    except cl.Error:
        return False


class Driver:
    """Builds in a child process, since a driver may abort on what it does not know."""

    def __init__(self) -> None:
        self.child = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))

    def builds(self, spirv: bytes) -> bool:
        try:
            return self.child.submit(build, spirv).result()
        except BrokenProcessPool:
            self.child = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
            return False


def judged(llvm: bytes, profile: Path, driver: Driver) -> dict[str, object]:
    """What the device is said to lack is still translated, so that the driver can have its say."""
    verdicts = mapdb.check_device(llvm, profile)
    runs = min((each.runs for each in verdicts), key=("no", "unknown", "yes").index)
    if runs == "no":
        spirv = write_binary(least_translation(llvm, Options()))
    else:
        spirv = mapdb.to_spirv(llvm, device=profile, extensions=[] if runs == "yes" else ["+all"])
    lacks = sorted({lack.lacks for each in verdicts for lack in each.lacks})
    return {"runs": runs, "built": driver.builds(spirv), "lacks": lacks}


def compare(per_chapter: int, clang: str, profile: Path) -> Iterator[dict[str, object]]:
    driver = Driver()
    for chapter, name, source in samples(per_chapter):
        if llvm := compiled(source, clang):
            yield {"chapter": chapter, "sample": name, **judged(llvm, profile, driver)}
        else:
            print("clang refuses:", name, flush=True)
    driver.child.shutdown()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--per-chapter", type=int, default=12, help="how many builtins of each chapter to try"
    )
    parser.add_argument("--clang", default="clang-22")
    parser.add_argument("-o", "--output", type=Path, help="save each result here, as JSON")
    arguments = parser.parse_args()
    with TemporaryDirectory() as folder:
        profile = Path(folder, "clinfo.json")
        profile.write_bytes(subprocess.run(["clinfo", "--json"], capture_output=True, check=True).stdout)
        results = list(compare(arguments.per_chapter, arguments.clang, profile))
    if arguments.output:
        arguments.output.write_text(json.dumps(results, indent=1))
    for each in results:
        if each["runs"] == ("no" if each["built"] else "yes"):
            print("differs:", each)
    for (runs, built), count in sorted(Counter((each["runs"], each["built"]) for each in results).items()):
        print(f"verdict {runs}, {'built' if built else 'not built'}: {count}")


if __name__ == "__main__":
    main()
