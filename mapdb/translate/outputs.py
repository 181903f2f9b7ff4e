"""The last steps of each direction, which make a module fit to hand out."""

from __future__ import annotations

from mapdb.errors import InputError
from mapdb.llvm.module import Module as LlvmModule
from mapdb.spirv.module import Module as SpirvModule
from mapdb.translate.options import Options


def declare_what_is_used(spirv: SpirvModule, options: Options) -> None:
    """Capabilities, extensions and the version."""
    from mapdb.spirv.requirements import declare_requirements

    spirv.version = max(spirv.version, options.min_version)
    extensions = options.extensions
    if options.preserve_auxdata:
        # Asking for the data is asking for the one extension that can hold it before 1.6.
        extensions |= {"SPV_KHR_non_semantic_info"}
    declare_requirements(spirv, options.max_version, extensions)


def print_text(module: LlvmModule, options: Options) -> str:
    from mapdb.llvm.printer import print_module

    return print_module(module, options.dialect, options.target_env == "SPV-IR")


def verify_text(text: str, options: Options) -> None:
    from mapdb.llvm.bitcode import verify

    try:
        verify(text, options.llvm_bin)
    except InputError as error:
        raise _rejected(error) from None


def assemble_text(text: str, options: Options) -> bytes:
    from mapdb.llvm.bitcode import assemble

    try:
        return assemble(text, options.llvm_bin)
    except InputError as error:
        raise _rejected(error) from None


def _rejected(error: InputError) -> InputError:
    return InputError(f"LLVM rejects the translation, so check the module with spirv-val: {error}")
