"""The step from the LLVM module to the SPIR-V module."""

from __future__ import annotations

from mapdb.generated import op
from mapdb.llvm.module import Module
from mapdb.spirv import module as spirv
from mapdb.translate.options import Options
from mapdb.translate.to_spirv.annotations import write_global_annotations
from mapdb.translate.to_spirv.bodies import HANDLERS, Body
from mapdb.translate.to_spirv.entry_points import write_entry_points
from mapdb.translate.to_spirv.kernels import prepare_kernels
from mapdb.translate.to_spirv.lines import Lines
from mapdb.translate.to_spirv.metadata import strings_in
from mapdb.translate.to_spirv.preamble import write_preamble
from mapdb.translate.to_spirv.sections import Sections
from mapdb.translate.to_spirv.types import Types
from mapdb.translate.to_spirv.variables import write_variables
from mapdb.translate.to_spirv.writer import Writer


def emit_module(module: Module, options: Options) -> spirv.Module:
    """Capabilities and extensions are still to be declared, and each interface lists all its variables."""
    if module.aliases:
        from mapdb.translate.to_spirv.aliases import export_aliases

        export_aliases(module)
    if module.metadata.get("llvm.dbg.cu"):
        options.warn("debug information other than source lines is left out")
    elif any(
        "Debug Info Version" in strings_in(flag) for flag in module.metadata.get("llvm.module.flags", [])
    ):
        # LLVM strips what it finds faulty, and leaves only this flag.
        options.warn("the debug information is invalid or was stripped, so no source lines are kept")
    if any("__builtin_spirv_" in function.name for function in module.functions):
        from mapdb.translate.small_floats import lower_conversions

        lower_conversions(module)
    prepare_kernels(module)
    sections = Sections(options)
    writer = Writer(sections, Types(sections, module), HANDLERS)
    write_preamble(sections, module)
    initialisers = write_variables(writer, module)
    _write_functions(writer, module)
    write_global_annotations(writer, module)
    write_entry_points(writer, module, initialisers)
    _place_functions(writer)
    if options.preserve_auxdata:
        from mapdb.translate.to_spirv.aux_data import write_aux_data

        write_aux_data(writer)
    return sections.assemble()


def _write_functions(writer: Writer, module: Module) -> None:
    for function in module.functions:
        # An intrinsic or a variadic function is declared only if a call of it is written.
        if not (function.blocks or function.signature.variadic or function.name.startswith("llvm.")):
            writer.declarations.of(function)
    lines = Lines(writer.sections)
    for function in module.functions:
        if function.blocks:
            Body(writer, lines, function).write()


def _place_functions(writer: Writer) -> None:
    """SPIR-V wants every declaration before the first definition."""
    functions = writer.sections.functions
    for defined in (False, True):
        for function, declared in writer.declarations.by_function.items():
            if bool(function.blocks) == defined:
                functions += declared.code
                functions.append(spirv.Instruction(op.FunctionEnd, 0, 0, []))
