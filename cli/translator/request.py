"""What a command line asks for: an action, its options, and an output for each input."""

from __future__ import annotations

import os
import sys
from typing import Final

from mapdb.errors import OptionError
from mapdb.translate import settings
from mapdb.translate.options import Options

from .flags import Arguments, dashed

_ACTIONS: Final = ("r", "s", "to-text", "to-binary", "spec-const-info", "spirv-print-report")
_SPEC_TYPES: Final = ("i1", "i8", "i16", "i32", "i64", "f16", "f32", "f64")


class Request:
    """`action` is the flag that chose it, or "" for LLVM IR to SPIR-V. `suffix` is "" for a listing."""

    __slots__ = ("action", "arguments", "jobs", "options", "outputs", "suffix")

    def __init__(self, arguments: Arguments) -> None:
        self.arguments = arguments
        self.action = _action(arguments)
        self.suffix = _suffix(self.action, arguments)
        self.jobs = _jobs(arguments.last("j", "0"))
        self.outputs = _outputs(arguments, self.suffix)
        self.options = _options(arguments)


def _action(arguments: Arguments) -> str:
    actions = [name for name in _ACTIONS if arguments.is_on(name)]
    if len(actions) > 1:
        raise OptionError(f"{dashed(actions[0])} and {dashed(actions[1])} cannot be used together")
    if actions not in (["r"], ["s"]) and arguments.is_on("S"):
        raise OptionError("-S goes with -r; for SPIR-V as text, use --spirv-text")
    if actions != ["r"] and arguments.every("spec-const"):
        raise OptionError("--spec-const goes with -r")
    if arguments.is_on("spirv-tools-dis") and actions not in ([], ["to-text"]):
        raise OptionError(f"--spirv-tools-dis and {dashed(actions[0])} cannot be used together")
    if actions and arguments.every("device"):
        raise OptionError(
            "--device is for translating to SPIR-V; `mapdb audit --device` judges SPIR-V itself"
        )
    return actions[0] if actions else ""


def _suffix(action: str, arguments: Arguments) -> str:
    if action == "r":
        return ".ll" if arguments.is_on("S") else ".bc"
    if action == "s":
        return ".regularized.ll" if arguments.is_on("S") else ".regularized.bc"
    if arguments.is_on("spirv-tools-dis"):
        return ".spvasm"
    if not action:
        return ".spt" if arguments.is_on("spirv-text") else ".spv"
    return {"to-text": ".spt", "to-binary": ".spv"}.get(action, "")


def _jobs(value: str) -> int:
    if not (value.isascii() and value.isdigit() and len(value) < 10):
        raise OptionError(f"-j needs a number of inputs to translate at a time, not {value!r}")
    processors = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    return int(value) or processors or 1


def _outputs(arguments: Arguments, suffix: str) -> list[tuple[str, str]]:
    """Pairs of input and output."""
    inputs = arguments.inputs or ["-"]
    folder = arguments.last("out-dir")
    if "o" in arguments.values:
        if len(inputs) > 1 or folder or not arguments.last("o"):
            raise OptionError("-o names the output of one input; for several, use only --out-dir")
        return [(inputs[0], arguments.last("o"))]
    if "-" in inputs and (len(inputs) > 1 or folder):
        raise OptionError("standard input cannot be used with other inputs or with --out-dir")
    if inputs == ["-"] or not suffix:
        return [(path, "-") for path in inputs]
    pairs: list[tuple[str, str]] = []
    taken = {os.path.realpath(path): f"it is the input {path}" for path in inputs}
    for path in inputs:
        stem = os.path.splitext(path)[0]
        output = (os.path.join(folder, os.path.basename(stem)) if folder else stem) + suffix
        real = os.path.realpath(output)
        if real in taken:
            raise OptionError(
                f"{path} would be written to {output}, but {taken[real]}; name an output with -o"
            )
        taken[real] = f"so would {path}"
        pairs.append((path, output))
    return pairs


def _options(arguments: Arguments) -> Options:
    options = Options()
    options.max_version = settings.version_named(arguments.last("spirv-max-version", "1.6"))
    options.target_env = arguments.last(
        "spirv-target-env", "SPV-IR" if arguments.is_on("s") else options.target_env
    )
    options.builtin_format = arguments.last("spirv-builtin-format", options.builtin_format)
    options.fp_contract = arguments.last("spirv-fp-contract", options.fp_contract)
    options.unknown_intrinsics = tuple(_split(arguments.every("spirv-allow-unknown-intrinsics")))
    options.fmuladd_as_mad = (
        arguments.last("spirv-ext-inst") != "none"
        and arguments.last("spirv-replace-fmuladd-with-ocl-mad") != "false"
    )
    options.preserve_argument_types = arguments.is_on("preserve-ocl-kernel-arg-type-metadata-through-string")
    options.debug_format = arguments.last("spirv-debug-info-version", options.debug_format)
    options.extra_debug_operations = arguments.is_on("spirv-allow-extra-diexpressions")
    options.exact_debug_info = arguments.is_on("exact-debug-info")
    options.preserve_auxdata = arguments.is_on("spirv-preserve-auxdata")
    options.promote_variables = arguments.is_on("spirv-mem2reg")
    options.linkable = arguments.is_on("linkable")
    options.function_address_space = arguments.is_on("spirv-emit-function-ptr-addr-space")
    options.argument_names = arguments.is_on("spirv-gen-kernel-arg-name-md")
    options.spec_values = _spec_values(" ".join(arguments.every("spec-const")))
    options.llvm_bin = arguments.last("llvm-bin", os.environ.get("MAPDB_LLVM_BIN", "")) or None
    dialect = arguments.last("dialect", os.environ.get("MAPDB_DIALECT", ""))
    if dialect:
        options.dialect = settings.dialect_named(dialect)
    tables = arguments.every("tables") or os.environ.get("MAPDB_TABLES", "").split(os.pathsep)
    settings.use_tables(options, [path for path in tables if path])
    settings.allow_extensions(options, _split(arguments.every("spirv-ext")))
    if arguments.every("device"):
        settings.use_device(options, arguments.last("device"), _split(arguments.every("spirv-ext")))
    return options


def _split(values: list[str]) -> list[str]:
    return [part for value in values for part in value.split(",")]


def _spec_values(text: str) -> dict[int, tuple[str, int | float | str]]:
    values: dict[int, tuple[str, int | float | str]] = {}
    for setting in text.split():
        try:
            spec_id, type, value = setting.split(":")
            settings.chosen("the type in --spec-const", type, _SPEC_TYPES)
            values[int(spec_id)] = (type, _number(value) if type.startswith("i") else value)
        except (ValueError, OverflowError):
            raise OptionError(f"--spec-const needs ID:TYPE:VALUE, as in 0:i32:7, not {setting!r}") from None
    return values


def _number(text: str) -> int:
    return int(text, 16 if "x" in text.lower() else 10)
