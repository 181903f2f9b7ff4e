"""The table of flags, and a parser that reads them as LLVM's tools do: with one dash or two."""

from __future__ import annotations

from typing import Final

from mapdb.errors import OptionError
from mapdb.translate import settings

# How a flag takes its value: `--flag[=true|false]`, `--flag=V` or `--flag V`, and `--flag[=V]`.
SWITCH: Final = 0
VALUE: Final = 1
OPTIONAL_VALUE: Final = 2
_TRUTHS: Final = {"true": "true", "1": "true", "false": "false", "0": "false"}


class Flag:
    """`value` names the value in the help, or lists its choices."""

    __slots__ = ("about", "choices", "name", "takes", "value")

    def __init__(self, spelling: str, about: str, choices: tuple[str, ...] = ()) -> None:
        name, equals, value = spelling.partition("=")
        self.name = name.removesuffix("[")
        self.takes = OPTIONAL_VALUE if name.endswith("[") else VALUE if equals or choices else SWITCH
        self.value = value.removesuffix("]") or "|".join(choices)
        self.about = about
        self.choices = choices

    def spelled(self) -> str:
        return dashed(self.name)

    def usage(self) -> str:
        if self.takes == VALUE:
            return f"{self.spelled()}{' ' if len(self.name) == 1 else '='}{self.value}"
        return self.spelled() + (f"[={self.value}]" if self.takes == OPTIONAL_VALUE else "")


SECTIONS: Final = {
    "What to do (LLVM IR to SPIR-V, unless one of these says otherwise)": (
        Flag("r", "Translate SPIR-V, in any form, to LLVM bitcode."),
        Flag("s", "Rewrite LLVM IR as the SPV-IR bitcode that a trip through SPIR-V gives."),
        Flag("to-text", "Rewrite SPIR-V as llvm-spirv's text."),
        Flag("to-binary", "Rewrite SPIR-V as a binary."),
        Flag("spec-const-info", "List a SPIR-V module's specialisation constants."),
        Flag("spirv-print-report", "List a SPIR-V module's version, capabilities and extensions."),
        Flag("version", "Print mapdb's version, and whether its core is compiled."),
        Flag("help", "Print this help."),
    ),
    "Output": (
        Flag("o=FILE", "Where to write, or - for standard output. Default: the input, with a new suffix."),
        Flag("out-dir=DIR", "Write the output of each input into this folder."),
        Flag("j=N", "Translate N inputs at a time. Default: 0, which is one for each processor."),
        Flag("S", "With -r or -s, write LLVM's text instead of bitcode."),
        Flag("spirv-text", "Write llvm-spirv's text instead of a binary."),
        Flag("spirv-tools-dis", "Write the assembly that spirv-as reads instead of a binary."),
    ),
    "Either way": (
        Flag("spirv-max-version", "The highest version to write or read. Default: 1.6.", settings.VERSIONS),
        Flag("spirv-ext=+NAME,-NAME", "Allow or forbid extensions, or `all`. Default: none, or all with -r."),
        Flag(
            "preserve-ocl-kernel-arg-type-metadata-through-string", "Carry kernel argument types as OpString."
        ),
        Flag("spirv-preserve-auxdata", "Carry other attributes and metadata as NonSemantic.AuxData."),
        Flag("spirv-emit-function-ptr-addr-space", "Keep pointers to functions in address space 9."),
        Flag("tables=PATH", "Add your own tables, a file or a folder. Repeatable. Or set MAPDB_TABLES."),
        Flag("llvm-bin=DIR", "Use this LLVM's llvm-as and llvm-dis for bitcode. Or set MAPDB_LLVM_BIN."),
    ),
    "To SPIR-V": (
        Flag(
            "device=PROFILE", "Translate for this device: clinfo's output, a YAML file, or such as opencl1.2."
        ),
        Flag(
            "spirv-fp-contract",
            "Let kernels fuse floating-point operations. Default: on.",
            settings.FP_CONTRACTS,
        ),
        Flag("spirv-allow-unknown-intrinsics[=PREFIX,...]", "Keep intrinsics with no translation as calls."),
        Flag(
            "spirv-ext-inst", "The extended instructions that intrinsics may become.", ("OpenCL.std", "none")
        ),
        Flag("linkable", "Type what other modules can see by its declaration alone, for spirv-link."),
        Flag("spirv-lower-const-expr", "Accepted. Constant expressions mean the same either way."),
        Flag("spirv-use-llvm-backend-target", "Accepted, as by an llvm-spirv whose LLVM lacks that target."),
        Flag("spirv-mem2reg", "Turn local variables into SSA values first."),
        Flag("spirv-replace-fmuladd-with-ocl-mad", "Turn llvm.fmuladd into one instruction. Default: true."),
        Flag(
            "spirv-debug-info-version",
            "The format of debug information. Default: ocl-100.",
            settings.DEBUG_FORMATS,
        ),
        Flag("spirv-allow-extra-diexpressions", "Let any format use all of DWARF's operations."),
        Flag("exact-debug-info", "Write it as llvm-spirv does, although spirv-val rejects that."),
    ),
    "To LLVM": (
        Flag("spirv-target-env", "How builtins come back. Default: CL1.2.", settings.TARGET_ENVS),
        Flag("dialect=NAME", "The age of LLVM to write for, such as llvm15. Or set MAPDB_DIALECT."),
        Flag("opaque-pointers", "With no dialect chosen, write opaque pointers or, with =false, typed ones."),
        Flag("spirv-builtin-format", "How SPV-IR spells builtin variables.", settings.BUILTIN_FORMATS),
        Flag("spirv-gen-kernel-arg-name-md", "Give kernels !kernel_arg_name metadata."),
        Flag("spec-const='ID:TYPE:VALUE ...'", "Set specialisation constants, as in '0:i32:7 1:f32:0.5'."),
    ),
}
FLAGS: Final = {flag.name: flag for flags in SECTIONS.values() for flag in flags}
FLAGS["h"] = FLAGS["help"]
FLAGS["emit-opaque-pointers"] = FLAGS["opaque-pointers"]

# llvm-spirv's other flags, with what to do instead where there is something.
NOT_IMPLEMENTED: Final = {
    "spirv-debug": "",
    "spirv-erase-cl-md": "",
    "spirv-expand-step": "",
    "spirv-verify-regularize-passes": "",
}


def dashed(name: str) -> str:
    return f"-{name}" if len(name) == 1 else f"--{name}"


class Arguments:
    """A parsed command line. Where a flag that takes one value is repeated, the last one counts."""

    __slots__ = ("inputs", "values")

    def __init__(self, words: list[str]) -> None:
        self.inputs: list[str] = []
        self.values: dict[str, list[str]] = {}
        rest = words[::-1]
        while rest:
            word = rest.pop()
            if word == "--":
                self.inputs += rest[::-1]
                break
            if word == "-" or not word.startswith("-"):
                self.inputs.append(word)
            else:
                self._read_flag(word, rest)

    def _read_flag(self, word: str, rest: list[str]) -> None:
        name, equals, value = word[1:].removeprefix("-").partition("=")
        if name.startswith("j") and name[1:].isdigit():
            name, equals, value = "j", "=", name[1:]
        flag = _flag_named(name)
        if flag.takes == SWITCH:
            value = _TRUTHS[
                settings.chosen(flag.spelled(), value.lower() if equals else "true", tuple(_TRUTHS))
            ]
        elif flag.takes == VALUE and not equals:
            if not rest:
                raise OptionError(f"{flag.spelled()} needs a value, as in {flag.usage()}")
            value = rest.pop()
        if flag.choices:
            settings.chosen(flag.spelled(), value, flag.choices)
        self.values.setdefault(flag.name, []).append(value)

    def every(self, name: str) -> list[str]:
        return self.values.get(name, [])

    def last(self, name: str, default: str = "") -> str:
        return self.values[name][-1] if name in self.values else default

    def is_on(self, name: str) -> bool:
        return self.last(name) == "true"


def _flag_named(name: str) -> Flag:
    if name in NOT_IMPLEMENTED:
        raise OptionError(f"llvm-spirv's {dashed(name)} is not implemented{NOT_IMPLEMENTED[name]}")
    if name not in FLAGS:
        hint = settings.suggestion(dashed(name), [dashed(known) for known in FLAGS])
        raise OptionError(f"unknown flag {dashed(name)}{hint or '; --help lists the flags'}")
    return FLAGS[name]


def help_text(program: str) -> str:
    lines = [
        f"Usage: {program} [FLAG]... [INPUT]...",
        "",
        "Translate between LLVM IR (.ll, .bc) and SPIR-V (.spv, .spt, .spvasm).",
        "Flags are llvm-spirv's, with one dash or two. No input, or -, is standard input.",
    ]
    for title, flags in SECTIONS.items():
        lines += ["", f"{title}:"]
        for flag in flags:
            usage = flag.usage()
            lines.append(
                f"  {usage:<22}{flag.about}" if len(usage) < 22 else f"  {usage}\n{'':24}{flag.about}"
            )
    lines += [
        "",
        "Examples:",
        f"  {program} examples/blur.ll -o blur.spv",
        f"  {program} -r -S --spirv-target-env=CL2.0 blur.spv -o back.ll",
        f"  {program} -j 2 --out-dir spirv examples/blur.ll back.ll",
    ]
    return "\n".join(lines) + "\n"
