"""The forms of numbers, text, flags and constants."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mapdb.generated import debug_values as values
from mapdb.generated.address_spaces import STORAGE_CLASSES, STORAGE_CLASSES_BACK
from mapdb.generated.dwarf import (
    CHECKSUM_KIND,
    CHECKSUM_KIND_BACK,
    DI_FLAG,
    DI_SP_FLAG,
    DW_ATE,
    DW_ATE_BACK,
    DW_LANG,
    DW_LANG_BACK,
    DW_TAG,
    DW_TAG_BACK,
)
from mapdb.llvm.types import I1, I32
from mapdb.llvm.values import Constant, ConstantFloat, ConstantInt, MetadataNode, MetadataString, Undefined
from mapdb.translate.debug.forms.form import Fields, Form, put
from mapdb.translate.debug.items import NO_STORAGE_CLASS, Operand, number_in, sized
from mapdb.translate.debug.sources import joined_path, split_path

if TYPE_CHECKING:
    from mapdb.translate.debug.describing import Describer
    from mapdb.translate.debug.restoring import Restorer

_FORMAT_VERSION: Final = 0x10000
# LLVM has fewer bits for these than for other numbers.
_SHORT_FIELDS: Final = ("column", "arg")
_PUBLIC: Final = DI_FLAG["DIFlagPublic"]
_DEFAULT_ACCESS: Final = {
    DW_TAG["DW_TAG_class_type"]: values.NODE_FLAGS["DIFlagPrivate"],
    DW_TAG["DW_TAG_structure_type"]: _PUBLIC,
    DW_TAG["DW_TAG_union_type"]: _PUBLIC,
}
# Each bit of a field beside the bit of SPIR-V's flags.
_BITS: Final = {
    "flags": [(DI_FLAG[name], bit) for name, bit in values.NODE_FLAGS.items()],
    "spFlags": [(DI_SP_FLAG[name], bit) for name, bit in values.FUNCTION_FLAGS.items()],
    **{field: [(1, bit)] for field, bit in values.FIELD_FLAGS.items()},
}
_EXTRA_BITS: Final = _BITS | {
    "flags": _BITS["flags"] + [(DI_FLAG[name], bit) for name, bit in values.EXTRA_NODE_FLAGS.items()]
}
_BITS_BACK: Final = _BITS | {
    "flags": [
        (DI_FLAG[name], bit) for bit, name in (values.NODE_FLAGS_BACK | values.EXTRA_NODE_FLAGS_BACK).items()
    ],
    "spFlags": [(DI_SP_FLAG[name], bit) for bit, name in values.FUNCTION_FLAGS_BACK.items()],
}
_TAGS: Final = values.COMPOSITE_TAGS | values.QUALIFIER_TAGS | values.IMPORT_TAGS
_TAGS_BACK: Final = (values.COMPOSITE_TAGS_BACK, values.QUALIFIER_TAGS_BACK, values.IMPORT_TAGS_BACK)


class Fixed(Form):
    def __init__(self, number: int) -> None:
        self.number = number

    def write(self, describer: Describer, node: MetadataNode, fields: Fields) -> Operand:
        return self.number


class Text(Form):
    def write(self, describer: Describer, node: MetadataNode, fields: Fields) -> Operand:
        return node.text(fields[0])

    def read(self, restorer: Restorer, node: MetadataNode, fields: Fields, operand: Operand) -> None:
        put(node, fields[0], operand if isinstance(operand, str) else None)


class OptionalText(Text):
    def write(self, describer: Describer, node: MetadataNode, fields: Fields) -> Operand:
        return node.text(fields[0]) or None


class Path(Form):
    def write(self, describer: Describer, node: MetadataNode, fields: Fields) -> Operand:
        return joined_path(node)

    def read(self, restorer: Restorer, node: MetadataNode, fields: Fields, operand: Operand) -> None:
        for field, part in zip(fields, split_path(operand if isinstance(operand, str) else ""), strict=True):
            put(node, field, part)


class Number(Form):
    def write(self, describer: Describer, node: MetadataNode, fields: Fields) -> Operand:
        return node.number(fields[0])

    def read(self, restorer: Restorer, node: MetadataNode, fields: Fields, operand: Operand) -> None:
        number = number_in(operand)
        put(node, fields[0], 0 if number >> (16 if fields[0] in _SHORT_FIELDS else 32) else number)


class OptionalNumber(Number):
    def write(self, describer: Describer, node: MetadataNode, fields: Fields) -> Operand:
        return node.number(fields[0]) or None


class Size(Form):
    def write(self, describer: Describer, node: MetadataNode, fields: Fields) -> Operand:
        if node.child(fields[0]) is not None:
            describer.lose("sizes and offsets that are computed at run time")
        return sized(node.number(fields[0]))

    def read(self, restorer: Restorer, node: MetadataNode, fields: Fields, operand: Operand) -> None:
        put(node, fields[0], number_in(operand) % (1 << 64))


class Boolean(Form):
    def write(self, describer: Describer, node: MetadataNode, fields: Fields) -> Operand:
        return ConstantInt(I1, node.number(fields[0]))

    def read(self, restorer: Restorer, node: MetadataNode, fields: Fields, operand: Operand) -> None:
        put(node, fields[0], int(number_in(operand) != 0))


class Flags(Form):
    def write(self, describer: Describer, node: MetadataNode, fields: Fields) -> Operand:
        return self.mask(describer, node, fields)

    def mask(self, describer: Describer, node: MetadataNode, fields: Fields) -> int:
        bits = _EXTRA_BITS if describer.format.has_extras else _BITS
        mask = 0
        for field in fields:
            number = node.number(field, int(field == "isDefinition"))
            mask |= sum(theirs for ours, theirs in bits[field] if number & ours)
        return mask

    def read(self, restorer: Restorer, node: MetadataNode, fields: Fields, operand: Operand) -> None:
        mask = number_in(operand)
        for field in fields:
            put(node, field, node.number(field) | sum(ours for ours, bit in _BITS_BACK[field] if mask & bit))


class MemberFlags(Flags):
    def mask(self, describer: Describer, node: MetadataNode, fields: Fields) -> int:
        mask, scope = super().mask(describer, node, fields), node.child("scope")
        return mask if mask & _PUBLIC or scope is None else mask | _DEFAULT_ACCESS.get(scope.number("tag"), 0)


class PointerFlags(Flags):
    def mask(self, describer: Describer, node: MetadataNode, fields: Fields) -> int:
        reference = values.REFERENCE_FLAGS.get(DW_TAG_BACK[node.number(fields[1])], 0)
        return super().mask(describer, node, fields[:1]) | reference

    def read(self, restorer: Restorer, node: MetadataNode, fields: Fields, operand: Operand) -> None:
        mask = number_in(operand)
        for tag, bit in values.REFERENCE_FLAGS.items():
            if mask & bit:
                put(node, fields[1], DW_TAG[tag])
                mask -= bit
        super().read(restorer, node, fields[:1], mask)


class Tag(Form):
    def write(self, describer: Describer, node: MetadataNode, fields: Fields) -> Operand:
        return _TAGS[DW_TAG_BACK[node.number(fields[0])]]

    def read(self, restorer: Restorer, node: MetadataNode, fields: Fields, operand: Operand) -> None:
        # The node has its row's first tag so far.
        first = DW_TAG_BACK[node.number(fields[0])]
        table = next(each for each in _TAGS_BACK if first in each.values())
        put(node, fields[0], DW_TAG[table.get(number_in(operand), first)])


class Encoding(Form):
    def write(self, describer: Describer, node: MetadataNode, fields: Fields) -> Operand:
        name = DW_ATE_BACK.get(node.number(fields[0]), "")
        if describer.format.has_extras and name in values.EXTRA_ENCODINGS:
            return values.EXTRA_ENCODINGS[name]
        if name and name not in values.ENCODINGS:
            describer.lose(f"values encoded as {name}")
        return values.ENCODINGS.get(name, 0)

    def read(self, restorer: Restorer, node: MetadataNode, fields: Fields, operand: Operand) -> None:
        name = (values.ENCODINGS_BACK | values.EXTRA_ENCODINGS_BACK).get(number_in(operand))
        if name is None:
            put(node, "tag", DW_TAG["DW_TAG_unspecified_type"])
        else:
            put(node, fields[0], DW_ATE[name])


class Language(Form):
    def write(self, describer: Describer, node: MetadataNode, fields: Fields) -> Operand:
        name = DW_LANG_BACK.get(node.number(fields[0]), "")
        if describer.format.has_extras and name in values.EXTRA_LANGUAGES:
            return values.EXTRA_LANGUAGES[name]
        return values.LANGUAGES.get(name, values.LANGUAGES["DW_LANG_OpenCL"])

    def read(self, restorer: Restorer, node: MetadataNode, fields: Fields, operand: Operand) -> None:
        names = values.LANGUAGES_BACK | values.EXTRA_LANGUAGES_BACK
        put(node, fields[0], DW_LANG[names.get(number_in(operand), "DW_LANG_OpenCL")])


class ChecksumKind(Form):
    def write(self, describer: Describer, node: MetadataNode, fields: Fields) -> Operand:
        return values.CHECKSUM_KINDS.get(CHECKSUM_KIND_BACK.get(node.number(fields[0]), ""))

    def read(self, restorer: Restorer, node: MetadataNode, fields: Fields, operand: Operand) -> None:
        if operand is not None and number_in(operand) in values.CHECKSUM_KINDS_BACK:
            put(node, fields[0], CHECKSUM_KIND[values.CHECKSUM_KINDS_BACK[number_in(operand)]])


class StorageClass(Form):
    def write(self, describer: Describer, node: MetadataNode, fields: Fields) -> Operand:
        return STORAGE_CLASSES.get(node.number(fields[0], -1), NO_STORAGE_CLASS)

    def read(self, restorer: Restorer, node: MetadataNode, fields: Fields, operand: Operand) -> None:
        put(node, "size", restorer.module.pointer_width())
        if restorer.has_address_spaces:
            put(node, fields[0], STORAGE_CLASSES_BACK.get(number_in(operand)))


class DwarfVersion(Form):
    def write(self, describer: Describer, node: MetadataNode, fields: Fields) -> Operand:
        return describer.dwarf_version

    def read(self, restorer: Restorer, node: MetadataNode, fields: Fields, operand: Operand) -> None:
        restorer.dwarf_version = max(restorer.dwarf_version, number_in(operand))


class BuildIdentifier(Form):
    """The specification asks for 32 hexadecimal digits or more, and llvm-spirv reads a decimal number."""

    def write(self, describer: Describer, node: MetadataNode, fields: Fields) -> Operand:
        number = node.number(fields[0])
        return str(number) if describer.format.exact else f"{number:032}"

    def read(self, restorer: Restorer, node: MetadataNode, fields: Fields, operand: Operand) -> None:
        text = operand if isinstance(operand, str) else ""
        is_decimal = text.isdecimal() and len(text.lstrip("0")) <= len(str(1 << 64))
        try:
            put(node, fields[0], (int(text) if is_decimal else int(text[-16:], 16)) % (1 << 64))
        except ValueError:
            restorer.lose("a build identifier that is no number")


class AnyConstant(Form):
    def write(self, describer: Describer, node: MetadataNode, fields: Fields) -> Operand:
        value = node.fields.get(fields[0])
        # With no value at all, the instruction would describe a type parameter.
        return value if isinstance(value, Constant) else Undefined(I32)

    def read(self, restorer: Restorer, node: MetadataNode, fields: Fields, operand: Operand) -> None:
        if isinstance(operand, Constant) and not isinstance(operand, Undefined):
            put(node, fields[0], operand)


class InitialValue(AnyConstant):
    def write(self, describer: Describer, node: MetadataNode, fields: Fields) -> Operand:
        # A bit field keeps the offset of its storage here.
        value = node.fields.get(fields[0]) if node.number("flags") & DI_FLAG["DIFlagStaticMember"] else None
        return value if isinstance(value, (ConstantInt, ConstantFloat)) else None


class TemplateName(Form):
    def write(self, describer: Describer, node: MetadataNode, fields: Fields) -> Operand:
        name = node.fields.get(fields[0])
        return name.text if isinstance(name, MetadataString) else ""

    def read(self, restorer: Restorer, node: MetadataNode, fields: Fields, operand: Operand) -> None:
        put(node, fields[0], MetadataString(operand if isinstance(operand, str) else ""))


FORMS: Final = {
    "boolean": Boolean(),
    "build_identifier": BuildIdentifier(),
    "checksum_kind": ChecksumKind(),
    "constant": AnyConstant(),
    "dwarf_version": DwarfVersion(),
    "encoding": Encoding(),
    "flags": Flags(),
    "format_version": Fixed(_FORMAT_VERSION),
    "initial_value": InitialValue(),
    "language": Language(),
    "member_flags": MemberFlags(),
    "nothing": Form(),
    "number": Number(),
    "optional_number": OptionalNumber(),
    "optional_text": OptionalText(),
    "path": Path(),
    "pointer_flags": PointerFlags(),
    "size": Size(),
    "storage_class": StorageClass(),
    "tag": Tag(),
    "template_name": TemplateName(),
    "text": Text(),
    "zero": Fixed(0),
}
