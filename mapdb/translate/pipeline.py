"""The steps of each translation, in order.

A step is a function under mapdb/translate/. One with a condition is run, and imported, only if that holds.
"""

from __future__ import annotations

from typing import Final

from mapdb.errors import InputError, LimitError, MapdbError
from mapdb.llvm.module import Module as LlvmModule
from mapdb.spirv.module import Module as SpirvModule
from mapdb.translate.options import Options
from mapdb.translate.steps import Step, run_steps


def _names_spirv_builtin(module: LlvmModule, options: Options) -> bool:
    return any("__builtin_spirv_" in function.name for function in module.functions)


TO_SPIRV: Final = [
    Step("inputs.read_llvm"),
    # On the LLVM module.
    Step("inputs.check_target"),
    Step("promotion.promote_variables", when=lambda module, options: options.promote_variables),
    Step("bindings.instructions.bind_instructions"),
    Step("builtins.lowering.lower_builtins"),
    Step("spv_ir.lowering.lower_spv_ir"),
    Step("legalise.passes.legalise"),
    Step("pointees.recovery.recover_pointees"),
    Step("to_spirv.aliases.export_aliases", when=lambda module, options: module.aliases),
    Step("small_floats.lower_conversions", when=_names_spirv_builtin),
    Step("to_spirv.kernels.prepare_kernels"),
    Step("to_spirv.untranslated.report_debug_information"),
    Step("to_spirv.emitter.emit_module"),
    # On the SPIR-V module.
    Step("outputs.declare_what_is_used"),
]

TO_LLVM: Final = [
    Step("inputs.read_accepted_spirv"),
    # On the SPIR-V module.
    Step("inputs.specialise", when=lambda spirv, options: options.spec_values),
    Step("to_llvm.index.index_module"),
    # On its index.
    Step("to_llvm.entry_points.settle_entry_points"),
    Step("to_llvm.converter.convert_module"),
    # On the LLVM module.
    Step("builtins.raising.raise_builtins", when=lambda module, options: options.target_env != "SPV-IR"),
    Step("spv_ir.raising.raise_spv_ir"),
    Step("to_llvm.untyped.drop_retypes"),
    Step("bindings.instructions.recover_instructions"),
]

# Either may follow TO_LLVM.
AS_TEXT: Final = [Step("outputs.print_text"), Step("outputs.verify_text")]
AS_BITCODE: Final = [Step("outputs.print_text"), Step("outputs.assemble_text")]


def llvm_to_spirv(data: bytes | str, options: Options) -> SpirvModule:
    spirv: SpirvModule = run_steps(TO_SPIRV, data, options)
    return spirv


def spirv_to_module(data: bytes | str, options: Options) -> LlvmModule:
    module: LlvmModule = run_steps(TO_LLVM, data, options)
    return module


def spirv_to_llvm(data: bytes | str, options: Options) -> str:
    """Verified text."""
    text: str = run_steps(TO_LLVM + AS_TEXT, data, options)
    return text


def spirv_to_bitcode(data: bytes | str, options: Options) -> bytes:
    """Verified bitcode."""
    bitcode: bytes = run_steps(TO_LLVM + AS_BITCODE, data, options)
    return bitcode


def unverified_llvm(data: bytes | str, options: Options) -> str:
    text: str = run_steps([*TO_LLVM, Step("outputs.print_text")], data, options)
    return text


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
