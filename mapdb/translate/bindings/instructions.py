"""The bindings of instructions' attachments and calls' attributes, as a step in each direction.

Between these steps and SPIR-V, an instruction's decorations stand in its `!spirv.Decorations`. That
follows a call when a rule replaces it.
"""

from __future__ import annotations

from typing import Final

from mapdb.errors import InputError, MapdbError
from mapdb.llvm.instructions import Call, Instruction
from mapdb.llvm.module import Block, Function, Module
from mapdb.llvm.rewriting import place_of
from mapdb.llvm.types import I8, I32, VOID, PointerType, Type
from mapdb.llvm.values import Attributes, ConstantInt, MetadataNode, Value
from mapdb.translate.bindings.forward import Binder, Bound
from mapdb.translate.bindings.lists import DECORATIONS, decoration_list, item_operands, read_decorations
from mapdb.translate.bindings.reverse import Recovery
from mapdb.translate.bindings.table import BindingTable, binding_table
from mapdb.translate.bindings.unbound import report_attributes, report_metadata
from mapdb.translate.options import Options

_METADATA: Final = ("instruction_metadata",)
_ATTRIBUTES: Final = ("call_attribute",)
# A call repeats the attributes of its function, where they are translated.
_REPEATED: Final = ("call_attribute", "function_attribute", "kernel_attribute")
# A list of decorations, each of which ends in the position of the pointer operand that it is for.
_OPERAND_DECORATIONS: Final = "spirv.DecorationCacheControlINTEL"


def bind_instructions(module: Module, options: Options) -> None:
    binding = _InstructionBinder(options)
    for function in module.functions:
        for block in function.blocks:
            binding.bind_block(function, block)


class _InstructionBinder:
    __slots__ = ("binder", "plain_attributes", "plain_names")

    def __init__(self, options: Options) -> None:
        self.binder = Binder(options)
        # What has been seen to need no work: names of attachments, and the dicts that calls share, by id.
        self.plain_names: set[str] = set()
        self.plain_attributes: dict[int, Attributes] = {}

    def bind_block(self, function: Function, block: Block) -> None:
        addresses: dict[Instruction, list[Instruction]] = {}
        for instruction in block.instructions:
            try:
                if isinstance(instruction, Call) and instruction.attributes:
                    self._bind_attributes(instruction, instruction.attributes)
                metadata = instruction.metadata
                if metadata is not None and not self.plain_names.issuperset(metadata):
                    self._bind_metadata(instruction, metadata)
                    if _OPERAND_DECORATIONS in metadata:
                        addresses[instruction] = _decorate_operands(
                            instruction, metadata[_OPERAND_DECORATIONS]
                        )
            except MapdbError as error:
                raise error.within(place_of(function, instruction)) from None
        if addresses:
            block.instructions = [
                each for user in block.instructions for each in [*addresses.get(user, []), user]
            ]

    def _bind_attributes(self, call: Call, attributes: Attributes) -> None:
        if id(attributes) not in self.plain_attributes:
            report_attributes(self.binder, _REPEATED, attributes)
            bound = self.binder.attributes(_ATTRIBUTES, attributes)
            if bound:
                self._decorate(call, bound)
            else:
                self.plain_attributes[id(attributes)] = attributes

    def _bind_metadata(self, instruction: Instruction, metadata: dict[str, MetadataNode]) -> None:
        for name in metadata:
            if name == DECORATIONS and instruction.type is VOID and not isinstance(instruction, Call):
                self.binder.options.warn(f"!{name} on a {instruction.op} is left out, since it has no result")
            elif not self.binder.binds(_METADATA, name) and name not in (DECORATIONS, _OPERAND_DECORATIONS):
                report_metadata(self.binder, _METADATA, name)
                self.plain_names.add(name)
        bound = self.binder.metadata(_METADATA, metadata)
        if bound:
            self._decorate(instruction, bound)

    def _decorate(self, instruction: Instruction, bound: list[Bound]) -> None:
        """What is listed already overrides these."""
        metadata = instruction.metadata or {}
        listed = {each.number for each in read_decorations(metadata.get(DECORATIONS))}
        items: list[Value | None] = [
            MetadataNode(item_operands(self.binder.table, each))
            for each in bound
            if each.number not in listed
        ]
        earlier = metadata[DECORATIONS].operands if DECORATIONS in metadata else []
        instruction.metadata = {**metadata, DECORATIONS: MetadataNode(items + earlier)}


def _decorate_operands(user: Instruction, listing: MetadataNode) -> list[Instruction]:
    """Gives each decorated operand an address of its own, which no other use of the pointer shares."""
    by_position: dict[int, list[Value | None]] = {}
    for item in listing.operands:
        position = item.operands[-1] if isinstance(item, MetadataNode) and item.operands else None
        if not isinstance(item, MetadataNode) or not isinstance(position, ConstantInt):
            raise InputError(f"each item of !{_OPERAND_DECORATIONS} must end in the position of an operand")
        by_position.setdefault(position.value, []).append(MetadataNode(item.operands[:-1]))
    addresses: list[Instruction] = []
    for index, items in by_position.items():
        pointer = user.operands[index] if index < len(user.operands) else None
        if pointer is None or not isinstance(pointer.type, PointerType):
            raise InputError(f"!{_OPERAND_DECORATIONS} names operand {index}, which is not a pointer")
        address = Instruction("getelementptr", pointer.type, [pointer, ConstantInt(I32, 0)])
        address.subject = pointer.type.pointee or _accessed_type(user)
        address.metadata = {DECORATIONS: MetadataNode(items)}
        user.operands[index] = address
        addresses.append(address)
    return addresses


def _accessed_type(user: Instruction) -> Type:
    if user.op == "load":
        return user.type
    return user.operands[0].type if user.op == "store" else I8


def recover_instructions(module: Module, options: Options) -> None:
    table = binding_table(options)
    for function in module.functions:
        for block in function.blocks:
            for instruction in block.instructions:
                metadata = instruction.metadata
                if metadata is not None and DECORATIONS in metadata:
                    _recover(table, instruction, metadata)


def _recover(table: BindingTable, instruction: Instruction, metadata: dict[str, MetadataNode]) -> None:
    decorations = read_decorations(metadata[DECORATIONS])
    recovery = Recovery(table, decorations)
    if isinstance(instruction, Call):
        attributes = recovery.attributes("call_attribute")
        if attributes:
            instruction.attributes = {**(instruction.attributes or {}), **attributes}
    attachments = recovery.metadata("instruction_metadata")
    if len(recovery.left) < len(decorations):
        others = {name: node for name, node in metadata.items() if name != DECORATIONS}
        if recovery.left:
            attachments[DECORATIONS] = decoration_list(table, recovery.left)
        instruction.metadata = {**others, **attachments} or None
