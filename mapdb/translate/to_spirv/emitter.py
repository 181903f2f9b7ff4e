"""The step from the LLVM module to the SPIR-V module."""

from __future__ import annotations

from mapdb.generated import op
from mapdb.llvm.module import Module
from mapdb.spirv import module as spirv
from mapdb.translate.options import Options
from mapdb.translate.to_spirv.annotations import write_global_annotations
from mapdb.translate.to_spirv.bodies import HANDLERS, BodyWriter
from mapdb.translate.to_spirv.decorations import drop_overridden
from mapdb.translate.to_spirv.entry_points import has_relaxed_default, list_interfaces, write_entry_points
from mapdb.translate.to_spirv.preamble import write_preamble
from mapdb.translate.to_spirv.sections import Sections
from mapdb.translate.to_spirv.types import Types
from mapdb.translate.to_spirv.variables import write_variables
from mapdb.translate.to_spirv.writer import Writer


def emit_module(module: Module, options: Options) -> spirv.Module:
    """Capabilities and extensions are still to be declared, and the interfaces to be listed."""
    sections = Sections(options)
    sections.has_relaxed_default = has_relaxed_default(module, options)
    writer = Writer(sections, Types(sections, module), HANDLERS)
    write_preamble(sections, module)
    initialisers = write_variables(writer, module)
    is_described = any(node.kind == "DICompileUnit" for node in module.metadata.get("llvm.dbg.cu", []))
    _write_functions(writer, module, is_described)
    write_global_annotations(writer, module)
    if is_described:
        from mapdb.translate.debug.to_spirv import write_debug_information

        write_debug_information(writer, module)
    write_entry_points(writer, module)
    _place_functions(writer)
    if options.preserve_auxdata:
        from mapdb.translate.to_spirv.aux_data import write_aux_data

        write_aux_data(writer)
    if sections.overriding:
        drop_overridden(sections)
    assembled = sections.assemble()
    writer.types.require_same_offsets(assembled.instructions)
    assembled.list_interfaces = lambda version: list_interfaces(writer, initialisers, version)
    return assembled


def _write_functions(writer: Writer, module: Module, is_described: bool) -> None:
    for function in module.functions:
        # An intrinsic or a variadic function is declared only if a call of it is written.
        if not (function.blocks or function.signature.variadic or function.name.startswith("llvm.")):
            writer.declarations.of(function)
    for function in module.functions:
        if function.blocks:
            BodyWriter(writer, function, is_described).write()


def _place_functions(writer: Writer) -> None:
    """SPIR-V wants every declaration before the first definition."""
    functions = writer.sections.functions
    for defined in (False, True):
        for function, declared in writer.declarations.by_function.items():
            if bool(function.blocks) == defined:
                functions += declared.code
                functions.append(spirv.Instruction(op.FunctionEnd, 0, 0, []))
