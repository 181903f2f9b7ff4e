"""The first steps of each direction: reading a module, and checking that it can be translated as asked."""

from __future__ import annotations

from mapdb.errors import InputError, UnsupportedError
from mapdb.llvm.module import Module as LlvmModule
from mapdb.spirv.binary import is_binary
from mapdb.spirv.module import LATEST_VERSION, version_text, version_word
from mapdb.spirv.module import Module as SpirvModule
from mapdb.translate.options import Options


def read_llvm(data: bytes | str, options: Options) -> LlvmModule:
    from mapdb.llvm.reading import read_module

    if isinstance(data, bytes) and is_binary(data):
        raise InputError("this is SPIR-V, not LLVM IR; to translate it back, add -r")
    return read_module(data, options.llvm_bin)


def check_target(module: LlvmModule, options: Options) -> None:
    if not (module.triple or module.functions or module.variables):
        # Nothing in an empty module depends on its target.
        module.triple = "spir64"
    options.min_version = _version_in_triple(module.triple, options.max_version)
    options.max_version = options.min_version or options.max_version


def _version_in_triple(triple: str, max_version: int) -> int:
    """The version that a triple such as "spirv64v1.2-unknown-unknown" asks for, or 0. Refuses others."""
    architecture, _, minor = triple.partition("-")[0].partition("v1.")
    if architecture not in ("spir", "spir64", "spirv32", "spirv64"):
        found = f"its target triple is {triple}" if triple else "it has no target triple"
        raise UnsupportedError(f"{found}; compile it with --target=spir64, spir, spirv64 or spirv32")
    if not minor:
        return 0
    version = version_word(1, int(minor)) if len(minor) == 1 and minor in "0123456789" else -1
    if not 0 < version <= LATEST_VERSION:
        raise InputError(f"the target triple {triple} names an unknown version of SPIR-V")
    if version > max_version:
        cause = (
            f"the target triple asks for SPIR-V 1.{minor}, above the maximum of {version_text(max_version)}"
        )
        raise UnsupportedError(f"{cause}; use --spirv-max-version=1.{minor}")
    return version


def read_accepted_spirv(data: bytes | str, options: Options) -> SpirvModule:
    from mapdb.spirv.reading import check_acceptable, read_spirv

    spirv = read_spirv(data)
    check_acceptable(spirv, options.max_version, options.readable_extensions)
    return spirv


def specialise(spirv: SpirvModule, options: Options) -> None:
    from mapdb.spirv.specialisation import specialised_bits

    options.spec_constants = specialised_bits(spirv, options.spec_values)
