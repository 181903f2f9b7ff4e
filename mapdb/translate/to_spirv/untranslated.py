"""Reports what a global says to a driver or linker, and SPIR-V does not carry."""

from __future__ import annotations

from typing import Final

from mapdb.llvm.module import Function, Global, GlobalVariable, Module
from mapdb.translate.bindings.forward import Binder
from mapdb.translate.bindings.unbound import report_attributes, report_metadata
from mapdb.translate.options import Options
from mapdb.translate.to_spirv.metadata import strings_in

_FUNCTION_ATTRIBUTES: Final = ("function_attribute", "kernel_attribute")
_FUNCTION_METADATA: Final = ("function_metadata", "kernel_metadata", "argument_metadata")


def report_function(binder: Binder, function: Function) -> None:
    _report_properties(binder.options, function)
    # Auxiliary data carries whatever the function itself says.
    if not binder.options.preserve_auxdata:
        report_attributes(binder, _FUNCTION_ATTRIBUTES, function.attributes)
        for name in function.metadata:
            report_metadata(binder, _FUNCTION_METADATA, name)
    report_attributes(binder, ("result_attribute",), function.result_attributes)
    for argument in function.arguments:
        report_attributes(binder, ("argument_attribute",), argument.attributes)


def report_variable(binder: Binder, variable: GlobalVariable) -> None:
    _report_properties(binder.options, variable)
    if not binder.options.preserve_auxdata:
        report_attributes(binder, ("global_attribute",), variable.attributes)
        for name in variable.metadata:
            report_metadata(binder, ("global_metadata",), name)


def _report_properties(options: Options, member: Global) -> None:
    if member.section:
        options.warn(f'the section "{member.section}" is left out: SPIR-V has no sections')
    if member.linkage == "extern_weak":
        options.warn(f"@{member.name} must be defined when linking: SPIR-V has no weak imports")


def report_debug_information(module: Module, options: Options) -> None:
    if not module.metadata.get("llvm.dbg.cu") and any(
        "Debug Info Version" in strings_in(flag) for flag in module.metadata.get("llvm.module.flags", [])
    ):
        # LLVM strips what it finds faulty, and leaves only this flag.
        options.warn("the debug information is invalid or was stripped, so none is kept")
