"""The last steps of each direction, which make a module fit to hand out."""

from __future__ import annotations

from typing import Final

from mapdb import limits
from mapdb.errors import InputError, LimitError
from mapdb.generated import op
from mapdb.llvm.module import Module as LlvmModule
from mapdb.spirv.module import Module as SpirvModule
from mapdb.translate.options import Options

_NON_SEMANTIC: Final = "SPV_KHR_non_semantic_info"
# The types and constants that are built of others, each with the position of its first id.
_NESTING: Final = {
    op.ConstantComposite: 0,
    op.SpecConstantComposite: 0,
    op.SpecConstantOp: 1,
    op.TypeArray: 0,
    op.TypeFunction: 0,
    op.TypePointer: 1,
}


def check_nesting(spirv: SpirvModule, options: Options) -> None:
    """Refuses what the way back would find too deep."""
    depths: dict[int, int] = {}
    for instruction in spirv.instructions:
        if instruction.opcode == op.Function:
            break
        if instruction.opcode in _NESTING:
            parts = depths.keys() & instruction.operands[_NESTING[instruction.opcode] :]
            depth = depths[instruction.result] = 1 + max([depths[part] for part in parts], default=0)
            if depth > limits.WRITTEN_NESTING:
                raise LimitError(
                    f"with its casts, a constant is nested more than {limits.NESTING} levels deep"
                )


def declare_what_is_used(spirv: SpirvModule, options: Options) -> None:
    """Capabilities, extensions and the version."""
    from mapdb.spirv.requirements import declare_requirements

    spirv.version = max(spirv.version, options.min_version)
    extensions = options.extensions
    # Asking for the data is asking for the extension that holds it before 1.6, unless that is forbidden.
    not_forbidden = options.readable_extensions
    if options.preserve_auxdata and (not_forbidden is None or _NON_SEMANTIC in not_forbidden):
        extensions |= {_NON_SEMANTIC}
    declare_requirements(spirv, options.max_version, extensions)


def fit_to_dialect(module: LlvmModule, options: Options) -> None:
    from mapdb.llvm.fitting.steps import fit_module

    fit_module(module, options.dialect, options.target_env == "SPV-IR")


def print_text(module: LlvmModule, options: Options) -> str:
    from mapdb.llvm.printer import print_fitted

    return print_fitted(module, options.dialect, options.target_env == "SPV-IR")


def print_verified_text(module: LlvmModule, options: Options) -> str:
    is_valid = not options.llvm_bin and _is_known_valid(module, options)
    text = print_text(module, options)
    if not is_valid:
        _verified_by_llvm(text, options)
    return text


def write_verified_bitcode(module: LlvmModule, options: Options) -> bytes:
    """With `llvm_bin` the bitcode is that LLVM's own."""
    if options.llvm_bin:
        return _assembled_by_llvm(print_text(module, options), options)
    from mapdb.llvm.bitcode.writing.module_writer import write_bitcode

    if not _is_known_valid(module, options):
        _verified_by_llvm(print_text(module, options), options)
    return write_bitcode(module, options.dialect, options.target_env == "SPV-IR")


def _is_known_valid(module: LlvmModule, options: Options) -> bool:
    """False for the rare module that only LLVM can judge."""
    from mapdb.llvm.verifying.module_verifier import verify_module

    try:
        return verify_module(module, options.dialect, options.target_env == "SPV-IR")
    except LimitError:
        raise
    except InputError as error:
        raise _rejected(error) from None


def _verified_by_llvm(text: str, options: Options) -> None:
    from mapdb.llvm.bitcode.through_llvm import verify

    try:
        verify(text, options.llvm_bin)
    except InputError as error:
        raise _rejected(error) from None


def _assembled_by_llvm(text: str, options: Options) -> bytes:
    from mapdb.llvm.bitcode.through_llvm import assemble

    try:
        return assemble(text, options.llvm_bin)
    except InputError as error:
        raise _rejected(error) from None


def _rejected(error: InputError) -> InputError:
    return InputError(f"LLVM rejects the translation, so check the module with spirv-val: {error}")
