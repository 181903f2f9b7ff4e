"""Builds the generated LLVM plugin, runs it, and compares what it writes."""

import fcntl
import re
import subprocess
from pathlib import Path

from support import tools
from support.commands import invoke
from support.probes import probe_tables

# Simplifies what two translators may spell differently: helpers, variables, constants and dead code.
SETTLING = "cgscc(inline),function(sroa,instsimplify,simplifycfg,dce)"


def built_plugin():
    """The build folder. It is unoptimised, and kept, so a later run compiles only what has changed."""
    llvm = tools.run("llvm-config-22", "--cmakedir").decode().strip()
    if not Path(llvm).exists():
        tools.missing("llvm-22-dev")
    folder = tools.ROOT / "build/tests/plugin"
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        invoke("generate", "--target", "pass", "-o", folder, *(f"--tables={each}" for each in probe_tables()))
        settings = f"-DLLVM_DIR={llvm}", "-DCMAKE_CXX_FLAGS=-Werror"
        tools.run("cmake", "-S", folder, "-B", folder / "build", *settings)
        tools.run("cmake", "--build", folder / "build", "-j2")
    return folder / "build"


def run_opt(build, passes, text):
    command = [
        tools.tool("opt-22"),
        f"-load-pass-plugin={build}/libmapdb_builtins.so",
        f"-passes={passes}",
        "-S",
    ]
    return subprocess.run(command, input=text, capture_output=True, text=True, check=False)


def transformed(build, passes, text):
    done = run_opt(build, passes, text)
    assert done.returncode == 0, done.stderr
    return done.stdout


def effects_of(text):
    """By function: its calls, stores and branches in order, each with its operands written out in full."""
    text = tools.run("opt-22", f"-passes={SETTLING}", "-S", stdin=text).decode()
    text = re.sub(r",? align \d+| #\d+|, ![\w.]+ !\d+| *;.*|\b(tail|noundef|nonnull|inbounds|nuw) ", "", text)
    # SPIR-V keeps no unnamed struct.
    text = re.sub(r"= alloca .*", "= alloca", text)
    functions = re.findall(r"^define [^@]*@([\w.]+)\((.*?)\n(.*?)^}", text, re.MULTILINE | re.DOTALL)
    return {name: _effects(header, body) for name, header, body in functions}


def _effects(header, body):
    names = re.findall(r"%[\w.]+(?=[,)])", header) + [
        "%" + label for label in re.findall(r"^([\w.]+):", body, re.M)
    ]
    values = {name: f"${index}" for index, name in enumerate(names)}
    effects = []
    for line in re.findall(r"^ +(.*)", body, re.MULTILINE):
        name, _, rest = line.partition(" = ") if line.startswith("%") else ("", "", line)
        written = re.sub(r"%[\w.]+", lambda use: values.get(use[0], use[0]), rest)
        if not name or rest.startswith("call "):
            effects.append(written)
        values[name] = f"(effect {len(effects)})" if rest.startswith("call ") else f"({written})"
    return effects
