"""Writes a module's debug information, once all its code is written. So -g changes no instruction."""

from __future__ import annotations

from typing import Final

from mapdb.generated import op
from mapdb.generated.dwarf import DI_SP_FLAG
from mapdb.llvm.module import Module
from mapdb.llvm.records import records_of, settle_records
from mapdb.llvm.values import MetadataNode
from mapdb.spirv.module import Instruction, string_words, version_word
from mapdb.translate.debug.code_writing import Code, CodeWriter
from mapdb.translate.debug.decoding import PRODUCER_PREFIX
from mapdb.translate.debug.describing import Describer
from mapdb.translate.debug.encoding import Encoder
from mapdb.translate.debug.forms.form import is_definition
from mapdb.translate.debug.items import Item, Operand
from mapdb.translate.debug.sets import Format
from mapdb.translate.debug.sources import fit_sources, pieces_of
from mapdb.translate.debug.stand_ins import Fitter, needs_exact_forms
from mapdb.translate.to_spirv.declarations import Declaration, is_kernel
from mapdb.translate.to_spirv.writer import Writer

_POINTERS: Final = (op.TypePointer, op.TypeUntypedPointerKHR)
_NON_SEMANTIC: Final = "SPV_KHR_non_semantic_info"


def write_debug_information(writer: Writer, module: Module) -> None:
    describer = Describer(module, Format(writer.sections.options))
    format = describer.format
    if settle_records(module):
        describer.lose("values that the translation removed")
    _describe(describer, module)
    format.exact = format.exact or needs_exact_forms(_reachable(describer.roots), format)
    bodies = _describe_code(writer, describer)
    in_functions = [each for code in bodies.values() for each in code if isinstance(each, Item)]
    items = _reachable(describer.roots + in_functions)
    describer.roots += fit_sources(items, format)
    classes = {each.operands[0] for each in writer.sections.types if each.opcode in _POINTERS}
    fitter = Fitter(
        format, classes, {each for each in module.variables if writer.types.is_untyped(each.type)}
    )
    for item in items:
        fitter.fit(item)
    encoder = Encoder(writer, describer)
    for item in describer.roots:
        encoder.ordering.id_of(item)
    for declared, code in bodies.items():
        declared.code = [encoder.in_function(each) if isinstance(each, Item) else each for each in code]
    encoder.finish()
    _write_header(writer, describer)
    if describer.lost:
        what = "; ".join(describer.lost)
        writer.sections.options.warn(
            f"debug information in {format.name} shows these as optimised out: {what}"
        )


def _describe(describer: Describer, module: Module) -> None:
    """Asks for every node, since they decide which forms the code may use."""
    describer.describe_units(module)
    for function in module.functions:
        if function.blocks:
            describer.item(function.metadata.get("dbg"))
        for record in records_of(function):
            describer.item(record.variable)
    describer.describe_retained()


def _describe_code(writer: Writer, describer: Describer) -> dict[Declaration, Code]:
    bodies: dict[Declaration, Code] = {}
    for function, declared in writer.declarations.by_function.items():
        subprogram = function.metadata.get("dbg")
        if subprogram and not (is_definition(subprogram) and describer.functions.get(subprogram) is function):
            subprogram = None
        if function.blocks:
            bodies[declared] = CodeWriter(writer, describer, declared).write(subprogram)
        if subprogram and describer.format.non_semantic and (is_kernel(function) or _is_main(subprogram)):
            describer.roots.append(_entry_point(describer, subprogram))
    describer.describe_retained()
    return bodies


def _is_main(subprogram: MetadataNode) -> bool:
    return bool(subprogram.number("spFlags") & DI_SP_FLAG["DISPFlagMainSubprogram"])


def _entry_point(describer: Describer, subprogram: MetadataNode) -> Item:
    unit = subprogram.child("unit") or describer.units[0]
    operands: dict[str, Operand] = {
        "Entry Point": describer.item(subprogram),
        "Compilation Unit": describer.item(unit),
        "Compiler Signature": unit.text("producer"),
        "Command-line Arguments": unit.text("flags"),
    }
    return Item("DebugEntryPoint", operands)


def _reachable(roots: list[Item]) -> list[Item]:
    items = list(dict.fromkeys(roots))
    seen = set(items)
    for item in items:
        for _, other in item.references():
            if other not in seen:
                seen.add(other)
                items.append(other)
    return items


def _write_header(writer: Writer, describer: Describer) -> None:
    sections, format = writer.sections, describer.format
    if format.non_semantic:
        # Asking for such a set is asking for its extension, which spares the module SPIR-V 1.6.
        sections.options.extensions |= {_NON_SEMANTIC}
        sections.extensions.append(Instruction(op.Extension, 0, 0, string_words(_NON_SEMANTIC)))
    producer = describer.units[0].text("producer")
    if producer and not format.has_extras and sections.options.max_version >= version_word(1, 1):
        text = pieces_of(PRODUCER_PREFIX + producer)[0]
        processed = Instruction(op.ModuleProcessed, 0, 0, string_words(text))
        sections.decorations.insert(0, processed)
