"""Describes a kernel's arguments in the metadata that OpenCL runtimes read."""

from __future__ import annotations

from typing import Final

from mapdb.generated import op
from mapdb.generated.enums import Decoration
from mapdb.generated.metadata import QUALIFIER_ATTRIBUTES_BACK, QUALIFIER_DECORATIONS_BACK
from mapdb.generated.reverse import ARGUMENT_TYPE_NAMES, IMAGE_TYPE_NAMES
from mapdb.generated.types import ACCESS_QUALIFIERS_BACK
from mapdb.llvm.handles import handle_opcode
from mapdb.llvm.module import Function
from mapdb.llvm.types import ArrayType, PointerType, StructType, TargetType, Type, VectorType
from mapdb.llvm.values import Argument
from mapdb.translate.to_llvm.context import Context
from mapdb.translate.to_llvm.index import NO_DECORATIONS, FunctionText, Index, Words

_TYPES: Final = "kernel_arg_type"
_QUALIFIERS: Final = "kernel_arg_type_qual"
_GLOBAL: Final = 1


def recorded_lists(index: Index) -> dict[str, str]:
    """The lists in strings such as "kernel_arg_type.NAME.int*,float,", by "kernel_arg_type.NAME"."""
    kernels = {names[0] for names in index.entry_points.values()}
    lengths = {len(name) for name in kernels}
    lists: dict[str, str] = {}
    for text in index.strings.values():
        kind, _, rest = text.partition(".")
        end = rest.find(".") if kind in (_TYPES, _QUALIFIERS) else -1
        while end >= 0:
            if end in lengths and rest[:end] in kernels:
                lists[f"{kind}.{rest[:end]}"] = rest[end + 1 :]
            end = rest.find(".", end + 1)
    return lists


def describe_arguments(context: Context, text: FunctionText, kernel: Function, lists: dict[str, str]) -> None:
    arguments = kernel.arguments
    decorations = [context.index.decorations.get(each.result, NO_DECORATIONS) for each in text.parameters]
    names = [_argument_type_name(argument) for argument in arguments]
    qualifiers = [_qualifiers(each.type, found) for each, found in zip(arguments, decorations, strict=True)]
    described = {
        "kernel_arg_addr_space": context.node(*[_space(argument.type) for argument in arguments]),
        "kernel_arg_access_qual": context.node(*[_access(argument.type) for argument in arguments]),
        _TYPES: context.node(*_recorded(lists.get(f"{_TYPES}.{kernel.name}", ""), names)),
        _QUALIFIERS: context.node(*_recorded(lists.get(f"{_QUALIFIERS}.{kernel.name}", ""), qualifiers)),
        "kernel_arg_base_type": context.node(*names),
    }
    if context.options.argument_names:
        described["kernel_arg_name"] = context.node(*[argument.name for argument in arguments])
    kernel.metadata = described | kernel.metadata


def _recorded(listed: str, derived: list[str]) -> list[str]:
    """The items of a recorded list, if it has one for each argument. Commas within <> separate nothing."""
    items: list[str] = []
    start = depth = 0
    for at, character in enumerate(listed):
        depth += (character == "<") - (character == ">")
        if character == "," and not depth:
            items.append(listed[start:at])
            start = at + 1
    return items if len(items) == len(derived) else derived


def _is_memory_object(type: Type) -> bool:
    return isinstance(type, TargetType) and handle_opcode(type) in (op.TypeImage, op.TypePipe)


def _space(type: Type) -> int:
    return type.space if isinstance(type, PointerType) else _GLOBAL if _is_memory_object(type) else 0


def _access(type: Type) -> str:
    if isinstance(type, TargetType) and _is_memory_object(type):
        return ACCESS_QUALIFIERS_BACK[type.integers[-1]]
    return "none"


def _qualifiers(type: Type, decorations: list[Words]) -> str:
    words = [word for kind, word in QUALIFIER_DECORATIONS_BACK.items() if (kind,) in decorations]
    for attribute, word in QUALIFIER_ATTRIBUTES_BACK.items():
        if (Decoration.FuncParamAttr, attribute) in decorations:
            words.append(word)
    if isinstance(type, TargetType) and handle_opcode(type) == op.TypePipe:
        words.append("pipe")
    return " ".join(words)


def _argument_type_name(argument: Argument) -> str:
    copied = argument.attributes.get("byval")
    name = _type_name(copied if isinstance(copied, Type) else argument.type)
    return (
        f"u{name}" if "zeroext" in argument.attributes and name in ("char", "short", "int", "long") else name
    )


def _type_name(type: Type) -> str:
    if isinstance(type, PointerType):
        return f"{'void' if type.pointee is None else _type_name(type.pointee)}*"
    if isinstance(type, VectorType):
        return f"{_type_name(type.element)}{type.length}"
    if isinstance(type, StructType):
        tag, dot, name = type.name.partition(".")
        return f"{tag} {name}" if dot and tag in ("struct", "union") else type.name
    if isinstance(type, TargetType):
        return _image_name(type) if handle_opcode(type) == op.TypeImage else _listed_name(type.name)
    return "array" if isinstance(type, ArrayType) else _listed_name(type.keyword or "function")


def _listed_name(name: str) -> str:
    return ARGUMENT_TYPE_NAMES.get(name, name)


def _image_name(image: TargetType) -> str:
    dimension, depth, arrayed, multisampled = image.integers[:4]
    traits = {"_array": arrayed, "_msaa": multisampled, "_depth": depth}
    kinds = "".join([suffix for suffix, value in traits.items() if value == 1])
    return f"{IMAGE_TYPE_NAMES.get(dimension, 'image')}{kinds}_t"
