"""The steps of each translation, in order. Each direction imports only its own."""

from __future__ import annotations

from mapdb.errors import InputError, LimitError, MapdbError, UnsupportedError
from mapdb.spirv.binary import is_binary
from mapdb.spirv.module import LATEST_VERSION, Module, version_text, version_word
from mapdb.translate.options import Options


def llvm_to_spirv(data: bytes | str, options: Options) -> Module:
    from mapdb.llvm.reading import read_module
    from mapdb.spirv.requirements import declare_requirements
    from mapdb.translate.builtins.lowering import lower_builtins
    from mapdb.translate.legalise.passes import legalise
    from mapdb.translate.pointees.recovery import recover_pointees
    from mapdb.translate.spv_ir.lowering import lower_spv_ir
    from mapdb.translate.to_spirv.emitter import emit_module

    if isinstance(data, bytes) and is_binary(data):
        raise InputError("this is SPIR-V, not LLVM IR; to translate it back, add -r")
    module = read_module(data, options.llvm_bin)
    if not (module.triple or module.functions or module.variables):
        # Nothing in an empty module depends on its target.
        module.triple = "spir64"
    fixed_version = _version_in_triple(module.triple, options.max_version)
    options.max_version = fixed_version or options.max_version
    if options.promote_variables:
        from mapdb.translate.promotion import promote_variables

        promote_variables(module)
    lower_builtins(module, options)
    lower_spv_ir(module, options)
    legalise(module, options)
    recover_pointees(module, options)
    spirv = emit_module(module, options)
    spirv.version = max(spirv.version, fixed_version)
    extensions = options.extensions
    if options.preserve_auxdata:
        # Asking for the data is asking for the one extension that can hold it before 1.6.
        extensions |= {"SPV_KHR_non_semantic_info"}
    declare_requirements(spirv, options.max_version, extensions)
    return spirv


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


def spirv_to_llvm(data: bytes | str, options: Options) -> str:
    """Verified text."""
    from mapdb.llvm.bitcode import verify

    text = unverified_llvm(data, options)
    try:
        verify(text, options.llvm_bin)
    except InputError as error:
        raise _rejected(error) from None
    return text


def spirv_to_bitcode(data: bytes | str, options: Options) -> bytes:
    """Verified bitcode."""
    from mapdb.llvm.bitcode import assemble

    text = unverified_llvm(data, options)
    try:
        return assemble(text, options.llvm_bin)
    except InputError as error:
        raise _rejected(error) from None


def _rejected(error: InputError) -> InputError:
    return InputError(f"LLVM rejects the translation, so check the module with spirv-val: {error}")


def _accepted_spirv(data: bytes | str, options: Options) -> Module:
    from mapdb.spirv.reading import check_acceptable, read_spirv

    spirv = read_spirv(data)
    check_acceptable(spirv, options.max_version, options.readable_extensions)
    if options.spec_values:
        from mapdb.spirv.specialisation import specialised_bits

        options.spec_constants = specialised_bits(spirv, options.spec_values)
    return spirv


def unverified_llvm(data: bytes | str, options: Options) -> str:
    spirv = _accepted_spirv(data, options)
    from mapdb.llvm.printer import print_module
    from mapdb.translate.spv_ir.raising import raise_spv_ir
    from mapdb.translate.to_llvm.converter import convert_module
    from mapdb.translate.to_llvm.untyped import drop_retypes

    module = convert_module(spirv, options)
    del spirv
    spv_ir = options.target_env == "SPV-IR"
    if not spv_ir:
        from mapdb.translate.builtins.raising import raise_builtins

        raise_builtins(module, options)
    raise_spv_ir(module, options)
    drop_retypes(module)
    return print_module(module, options.dialect, spv_ir)


def as_mapdb_error(error: Exception) -> MapdbError:
    """The last net: whatever a malformed module made a step raise, callers see a `MapdbError`."""
    if isinstance(error, MapdbError):
        return error
    if isinstance(error, MemoryError):
        return LimitError("there is not enough memory to translate it")
    found = InputError(
        f"translation failed unexpectedly ({type(error).__name__}: {str(error)[:200]}); "
        "if spirv-val or llvm-as accepts the module, this is a fault in mapdb"
    )
    found.__cause__ = error
    return found
