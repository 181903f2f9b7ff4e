"""The steps of each translation, in order.

A step is a function under mapdb/translate/. One with a condition is run, and imported, only if that holds.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from mapdb.errors import InputError, LimitError, MapdbError
from mapdb.llvm.module import Module as LlvmModule
from mapdb.spirv.module import Module as SpirvModule
from mapdb.translate.options import Options
from mapdb.translate.steps import Step, run_steps


def _names_spirv_builtin(module: LlvmModule, options: Options) -> bool:
    return any("__builtin_spirv_" in function.name for function in module.functions)


def _allowing(extension: str) -> Callable[[LlvmModule, Options], bool]:
    return lambda module, options: extension in options.extensions


def _may_abort(module: LlvmModule, options: Options) -> bool:
    is_named = "SPV_KHR_abort" in options.named_extensions
    return is_named or any("__spirv_AbortKHR" in function.name for function in module.functions)


def _has_byref(module: LlvmModule, options: Options) -> bool:
    kernels = [function for function in module.functions if function.convention == "spir_kernel"]
    return any("byref" in argument.attributes for kernel in kernels for argument in kernel.arguments)


def _has_private_global(module: LlvmModule, options: Options) -> bool:
    return any(variable.space == 0 and variable.initializer is not None for variable in module.variables)


def _defines_variadic(module: LlvmModule, options: Options) -> bool:
    return any(function.signature.variadic and function.blocks for function in module.functions)


def _has_pipe_storage(module: LlvmModule, options: Options) -> bool:
    return any(struct.name == "spirv.ConstantPipeStorage" for struct in module.structs)


def _has_startup_list(module: LlvmModule, options: Options) -> bool:
    return "llvm.global_ctors" in module.symbols or "llvm.global_dtors" in module.symbols


def _for_opencl(module: LlvmModule, options: Options) -> bool:
    return options.target_env != "SPV-IR"


def _for_device(module: object, options: Options) -> bool:
    return options.device is not None


def _is_described_for_device(module: LlvmModule, options: Options) -> bool:
    return options.device is not None and "llvm.dbg.cu" in module.metadata


# `mapdb audit --device` stops before this step, and judges the module itself.
REFUSE_FOR_DEVICE: Final = Step("device.fitting.refuse_what_is_lacking", when=_for_device)

TO_SPIRV: Final = [
    Step("inputs.read_llvm"),
    # On the LLVM module.
    Step("inputs.check_target"),
    Step("promotion.promote_variables", when=lambda module, options: options.promote_variables),
    Step("bindings.instructions.bind_instructions"),
    Step("extensions.abort.lower_aborts", when=_may_abort),
    Step("builtins.lowering.lower_builtins"),
    Step("device.fitting.relax_opencl_barriers", when=_for_device),
    Step("spv_ir.lowering.lower_spv_ir"),
    Step("front_ends.pass_byref_by_value", when=_has_byref),
    Step("front_ends.move_private_globals", when=_has_private_global),
    Step("front_ends.drop_unread_arguments", when=_defines_variadic),
    Step("front_ends.type_pipe_storage_members", when=_has_pipe_storage),
    Step(
        "extensions.alias_scopes.forget_repeated_scopes", when=_allowing("SPV_INTEL_memory_access_aliasing")
    ),
    Step(
        "extensions.gather_scatter.lower_pointer_vectors", when=_allowing("SPV_INTEL_masked_gather_scatter")
    ),
    Step("priorities.order_by_priority", when=_has_startup_list),
    Step("freezing.remove_freezes", when=lambda module, options: module.has_instruction("freeze")),
    Step("environment_rules.report_broken_rules"),
    Step("legalise.passes.legalise"),
    Step("strict_floats.protect_strict_operations"),
    Step("pointees.recovery.recover_pointees"),
    Step("to_spirv.aliases.export_aliases", when=lambda module, options: module.aliases),
    Step("small_floats.lower_conversions", when=_names_spirv_builtin),
    Step("to_spirv.kernels.prepare_kernels"),
    Step("to_spirv.untranslated.report_debug_information"),
    Step("device.debugging.choose_debug_format", when=_is_described_for_device),
    Step("to_spirv.emitter.emit_module"),
    # On the SPIR-V module.
    Step("extensions.poison_freeze.give_every_kernel_the_mode", when=_allowing("SPV_KHR_poison_freeze")),
    Step("device.fitting.strengthen_synchronisation", when=_for_device),
    Step("device.debugging.drop_unreadable_instructions", when=_for_device),
    REFUSE_FOR_DEVICE,
    Step("outputs.check_nesting"),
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
    Step("opencl_target.unwrap_sampled_images", when=_for_opencl),
    Step("opencl_target.read_whole_builtin_variables", when=_for_opencl),
    Step("opencl_target.copy_builtin_variables", when=_for_opencl),
    Step("builtins.raising.raise_builtins", when=_for_opencl),
    Step("spv_ir.raising.raise_spv_ir"),
    Step("to_llvm.untyped.drop_retypes"),
    Step("bindings.instructions.recover_instructions"),
    Step("opencl_target.report_spv_ir_imports", when=_for_opencl),
]

# Either may follow TO_LLVM.
AS_TEXT: Final = [Step("outputs.fit_to_dialect"), Step("outputs.print_verified_text")]
AS_BITCODE: Final = [Step("outputs.fit_to_dialect"), Step("outputs.write_verified_bitcode")]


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
    text: str = run_steps(
        [*TO_LLVM, Step("outputs.fit_to_dialect"), Step("outputs.print_text")], data, options
    )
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
