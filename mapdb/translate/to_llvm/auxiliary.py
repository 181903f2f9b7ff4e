"""Restores the attributes and metadata that travel as instructions of the set NonSemantic.AuxData."""

from __future__ import annotations

from mapdb.errors import InputError, MapdbError
from mapdb.generated.reverse import KEYWORD_ATTRIBUTES
from mapdb.llvm.module import Function, Global, GlobalVariable
from mapdb.llvm.values import Value
from mapdb.spirv import grammar
from mapdb.spirv.places import instruction_name
from mapdb.translate.to_llvm.context import Context
from mapdb.translate.to_llvm.index import EXTENDED_INSTRUCTIONS


def restore_auxiliary_data(context: Context) -> None:
    index = context.index
    auxiliary = grammar.kind("NonSemantic.AuxData")
    for step in index.declarations:
        if (
            step.opcode in EXTENDED_INSTRUCTIONS
            and index.instruction_sets[step.operands[0]] == auxiliary.name
        ):
            try:
                _restore(context, auxiliary.name_of(step.operands[1]), step.operands[2:])
            except MapdbError as error:
                raise error.within(instruction_name(step)) from None


def _restore(context: Context, kind: str, words: list[int]) -> None:
    strings = context.index.strings
    if len(words) < 2 or words[1] not in strings:
        raise InputError("it must name a function or variable, and then a string")
    target, name = context.values.get(words[0]), strings[words[1]]
    if not isinstance(target, Global):
        return
    if kind.endswith("Metadata") and name and name != "dbg":
        target.metadata.setdefault(name, context.node(*[_operand(context, word) for word in words[2:]]))
    elif kind.endswith("Attribute") and isinstance(target, (Function, GlobalVariable)):
        _restore_attribute(target, name, strings.get(words[2], "") if len(words) > 2 else "")
    else:
        context.options.warn(f"the auxiliary data {name} of {target.name} is left out")


def _operand(context: Context, number: int) -> str | Value:
    if number in context.index.strings:
        return context.index.strings[number]
    if number not in context.values:
        raise InputError(f"id {number} is neither a string nor a constant")
    return context.values[number]


def _restore_attribute(member: Function | GlobalVariable, text: str, value: str) -> None:
    keyword, _, argument = text.removesuffix(")").partition("(")
    is_plain = all(character.isalnum() or character in " ,:" for character in argument)
    # A function's calls share the old dict.
    if isinstance(member, Function) and keyword in KEYWORD_ATTRIBUTES and is_plain and not value:
        member.attributes = {**member.attributes, keyword: argument}
    else:
        member.attributes = {**member.attributes, f'"{text}"': value}
