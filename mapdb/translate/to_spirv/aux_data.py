"""Carries the attributes and metadata of globals as instructions of the set NonSemantic.AuxData."""

from __future__ import annotations

from typing import Final

from mapdb.generated import op
from mapdb.llvm.module import Function, Global, GlobalVariable
from mapdb.llvm.types import VOID
from mapdb.llvm.values import Constant, MetadataNode, MetadataString
from mapdb.spirv import grammar
from mapdb.spirv.module import Instruction
from mapdb.translate.to_spirv.writer import Writer

_CARRIED_OTHERWISE: Final = frozenset({"dbg", "spirv.Decorations", "spirv.ParameterDecorations"})


def write_aux_data(writer: Writer) -> None:
    """It goes after the functions, so that it names none ahead of its definition."""
    targets: list[tuple[Global, int]] = [
        (variable, result) for variable, result in writer.variable_ids.items() if isinstance(variable, Global)
    ]
    targets += [(function, declared.id) for function, declared in writer.declarations.by_function.items()]
    records = [record for member, target in targets for record in _records(writer, member, target)]
    if records:
        sections = writer.sections
        imported = sections.import_set("NonSemantic.AuxData")
        void = writer.types.id_of(VOID)
        for record in records:
            sections.functions.append(Instruction(op.ExtInst, void, sections.new_id(), [imported, *record]))


def _records(writer: Writer, member: Global, target: int) -> list[list[int]]:
    records: list[list[int]] = []
    numbers = grammar.kind("NonSemantic.AuxData").numbers
    owner = "Function" if isinstance(member, Function) else "GlobalVariable"
    number = numbers[f"NonSemanticAuxData{owner}Attribute"]
    for name, value in member.attributes.items() if isinstance(member, (Function, GlobalVariable)) else ():
        if isinstance(value, str):
            records.append([number, target, *[writer.sections.string(text) for text in _texts(name, value)]])
    number = numbers[f"NonSemanticAuxData{owner}Metadata"]
    for name, node in member.metadata.items():
        if name in _CARRIED_OTHERWISE:
            continue
        if _is_flat(node):
            records.append([number, target, writer.sections.string(name), *_operands(writer, node)])
        else:
            writer.sections.options.warn(
                f"!{name} is left out: auxiliary data holds only strings and constants"
            )
    return records


def _texts(name: str, value: str) -> list[str]:
    """A string attribute travels as its name and value, and any other as LLVM spells it."""
    if name.startswith('"'):
        return [name[1:-1], value] if value else [name[1:-1]]
    return [f"{name}({value})" if value else name]


def _is_flat(node: MetadataNode) -> bool:
    return not node.kind and all(
        isinstance(operand, (MetadataString, Constant)) and not isinstance(operand, Function)
        for operand in node.operands
    )


def _operands(writer: Writer, node: MetadataNode) -> list[int]:
    return [
        writer.sections.string(operand.text) if isinstance(operand, MetadataString) else writer.value(operand)
        for operand in node.operands
        if operand is not None
    ]
