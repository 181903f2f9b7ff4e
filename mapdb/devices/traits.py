"""Describes an instruction in the terms of data/opencl/device_rules.yaml."""

from collections.abc import Iterator

from mapdb.devices.contents import Contents
from mapdb.devices.environment import AT_RUN_TIME, Traits
from mapdb.generated import op
from mapdb.generated.enums import ImageOperands
from mapdb.spirv import grammar
from mapdb.spirv.module import Instruction
from mapdb.spirv.operands import fields, shape_of

# From the weakest to the strongest.
ORDERS = ("Relaxed", "Acquire", "Release", "AcquireRelease", "SequentiallyConsistent")
_SCOPE_TRAITS = {"Execution": "execution_scope", "Memory": "memory_scope"}
_SCALARS = {
    op.TypeInt: {8: "char", 16: "short", 32: "int", 64: "long"},
    op.TypeFloat: {16: "half", 32: "float", 64: "double"},
}
_POINTERS = (op.TypePointer, op.TypeUntypedPointerKHR)
_VARIABLES = (op.Variable, op.UntypedVariableKHR)
_CLASSES = ("Atomic", "Barrier", "Group", "Non-Uniform", "Image", "Pipe")


def has_traits(opcode: int) -> bool:
    """Whether any rule may apply to such an instruction."""
    entry = shape_of(opcode).entry
    has_scope = any(operand.kind == "IdScope" for operand in entry.operands)
    return has_scope or entry.category in _CLASSES or opcode in (op.TypeInt, op.TypeImage, *_VARIABLES)


def order_in(semantics: int) -> str:
    numbers = grammar.kind("MemorySemantics").numbers
    return next((name for name in reversed(ORDERS) if semantics & numbers[name]), ORDERS[0])


def synchronising_operands(instruction: Instruction) -> Iterator[tuple[int, str]]:
    """The position of each scope and each memory semantics, and the trait that it gives."""
    operands = shape_of(instruction.opcode).entry.operands
    for position, operand in enumerate(operands[: len(instruction.operands)]):
        if operand.kind == "IdScope":
            yield position, _SCOPE_TRAITS.get(operand.name, "scope")
        elif operand.kind == "IdMemorySemantics":
            yield position, "order"


def traits_of(instruction: Instruction, contents: Contents) -> Traits:
    entry, capabilities = shape_of(instruction.opcode).entry, grammar.kind("Capability")
    pairs = [("instruction", entry.name), ("class", entry.category)]
    pairs += [("capability", capabilities.name_of(number)) for number in entry.capabilities]
    if entry.category == "Type-Declaration":
        pairs += _of_type(instruction)
    elif instruction.opcode in _VARIABLES:
        pairs += [_storage(instruction), ("builtin", contents.builtin_of(instruction.result))]
    else:
        pairs += _of_operands(instruction, contents)
    found: dict[str, frozenset[str]] = {}
    for trait, value in pairs:
        found[trait] = found.get(trait, frozenset()) | {value}
    return {trait: AT_RUN_TIME if values >= AT_RUN_TIME else values for trait, values in found.items()}


def _of_type(type: Instruction) -> Iterator[tuple[str, str]]:
    if type.opcode == op.TypeInt and type.operands[1]:
        yield "form", "signed"
    elif type.opcode == op.TypeImage:
        _, _, depth, _, multisampled = type.operands[:5]
        if depth == 1:
            yield "form", "depth"
        if multisampled:
            yield "form", "multisampled"


def _of_operands(instruction: Instruction, contents: Contents) -> Iterator[tuple[str, str]]:
    words = instruction.operands
    for position, trait in synchronising_operands(instruction):
        number = contents.constant(words[position])
        if number is None:
            yield from ((trait, value) for value in AT_RUN_TIME)
        else:
            yield trait, order_in(number) if trait == "order" else grammar.kind("Scope").name_of(number)
    types = [contents.type_of(id) for id in contents.ids_in(instruction)]
    if types and types[0].opcode in _POINTERS:
        yield _storage(types[0])
    if types and types[0].opcode == op.TypeImage:
        yield "dim", grammar.kind("Dim").name_of(types[0].operands[1])
    # An instruction with no result works on the value that it is given last.
    if instruction.type or types:
        yield from _of_value(
            contents.definition(instruction.type) if instruction.type else types[-1], contents
        )
    for field in fields(instruction):
        if field.kind == "ImageOperands":
            mask = words[field.start]
            if mask & ImageOperands.ConstOffset:
                yield "form", "offset"
            if mask & ImageOperands.Lod and contents.constant(words[field.end]) != 0:
                yield "form", "level"


def _of_value(type: Instruction, contents: Contents) -> Iterator[tuple[str, str]]:
    if type.opcode == op.TypeVector:
        yield "form", "vector"
        type = contents.definition(type.operands[0])
    has_encoding = type.opcode == op.TypeFloat and len(type.operands) > 1
    if type.opcode in _SCALARS and not has_encoding:
        yield "scalar", _SCALARS[type.opcode].get(type.operands[0], "")


def _storage(pointer_or_variable: Instruction) -> tuple[str, str]:
    return "storage", grammar.kind("StorageClass").name_of(pointer_or_variable.operands[0])
